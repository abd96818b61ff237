"""The search for a legal way to compute one node."""

from collections.abc import Container, Hashable, Sequence
from dataclasses import dataclass

from bridge.errors import UsageError
from bridge.ir import Node, Value
from bridge.ir.graph import as_values, topological
from bridge.ir.op import AnyOp
from bridge.ir.shapes.dim import Undecided, possibly, same
from bridge.ir.tensor import SMALL_BYTES
from bridge.legalize.constants import can_fold, folded, folds_for_free
from bridge.legalize.profile import Profile, Violation
from bridge.legalize.ranges import Ranges
from bridge.legalize.rule import RULES, Rule


@dataclass(frozen=True)
class Rewrite:
    values: tuple[Value, ...]
    rules: tuple[Rule, ...] = ()

    @property
    def is_emulation(self) -> bool:
        return any(rule.cost > 0 for rule in self.rules)


class Search:
    """Tries rules from cheapest to dearest, and legalizes each expansion in turn."""

    def __init__(self, profile: Profile, ranges: Ranges) -> None:
        self.profile = profile
        self.ranges = ranges
        # The nodes of the new graph so far. An expansion ends where it reaches them.
        self.settled: set[Node] = set()
        self._legal: set[Node] = set()
        # Why a rule could not serve a dynamic dimension, in the latest search.
        self.undecided: Undecided | None = None
        self._allow_lossy = self._spares_weights = False
        self._active: set[tuple[Rule, AnyOp]] = set()
        self._hopeless: dict[Hashable, None] = {}

    def violations(self, node: Node) -> list[Violation]:
        if all(map(self.profile.is_pending, node.outputs)):
            return []
        return self.profile.shortfalls(node, self.ranges)

    def solve(self, node: Node, allow_lossy: bool, rule: Rule | None = None) -> Rewrite | None:
        """A legal rewrite of a node, or None. A given `rule` rewrites even a legal node.

        Its result is not canonicalized, so weights stay as they are: folding would untie them.
        """
        self._allow_lossy, self._spares_weights = allow_lossy, rule is not None
        self.undecided = None
        self._hopeless.clear()
        self._legal.clear()
        return self._expand(rule, node) if rule else self._legalize(node)

    def unsettled(self, values: Sequence[Value], known: Container[Node] = ()) -> list[Node]:
        """The new nodes behind some values, operands first."""

        def is_old(node: Node) -> bool:
            return node in self.settled or node in known

        return [node for node in topological(values, stop=is_old) if not is_old(node)]

    def _legalize(self, node: Node) -> Rewrite | None:
        is_spared = self._spares_weights and any(
            possibly(x.type.nbytes > SMALL_BYTES) for x in node.operands
        )
        if not is_spared and folds_for_free(node, self.profile):
            return Rewrite(folded(node))
        violations = self.violations(node)
        if not violations:
            return Rewrite(node.outputs)
        # A node like one that has failed, or like one that is still being solved, is not tried.
        signature = _signature(node, violations)
        if signature in self._hopeless:
            return None
        known = len(self._hopeless)
        self._hopeless[signature] = None
        found = self._by_rules(node)
        if found is None and can_fold(node, self.profile):
            found = Rewrite(folded(node))
        while found and len(self._hopeless) > known:
            # What failed for want of this node may succeed now.
            self._hopeless.popitem()
        return found

    def _by_rules(self, node: Node) -> Rewrite | None:
        if any(same(value.size, 0) for value in node.operands):
            return None
        for rule in RULES.get(node.op, ()):
            if (rule, node.op) in self._active or (rule.lossy and not self._allow_lossy):
                continue
            self._active.add((rule, node.op))
            found = self._expand(rule, node)
            self._active.remove((rule, node.op))
            if found:
                return found
        return None

    def _expand(self, rule: Rule, node: Node) -> Rewrite | None:
        try:
            result = rule.apply(node, self.profile, self.ranges)
        except Undecided as error:  # the rule would hold at some sizes only
            self.undecided = error
            return None
        if result is None:
            return None
        values = as_values(result)
        if [value.type for value in values] != [value.type for value in node.outputs]:
            made, wanted = (", ".join(str(v.type) for v in vs) for vs in (values, node.outputs))
            raise UsageError(f"the rule {rule.name!r} gives {made} for {wanted}")
        new: dict[Value, Value] = {}
        rules = {rule: None}
        for step in self.unsettled(values, self._legal):
            found = self._legalize(step.with_args(step.map_operands(lambda v: new.get(v, v))))
            if found is None:
                return None
            self._legal.update(value.node for value in found.values)
            new.update(zip(step.outputs, found.values, strict=True))
            rules.update(dict.fromkeys(found.rules))
        return Rewrite(tuple(new.get(value, value) for value in values), tuple(rules))


def _signature(node: Node, violations: list[Violation]) -> Hashable:
    args = node.map_operands(lambda value: (value.type, value.is_constant))
    return node.op, repr(args), tuple(violations)
