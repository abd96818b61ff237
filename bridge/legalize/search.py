"""The search for a legal way to compute one node."""

from collections.abc import Hashable
from dataclasses import dataclass

from bridge.ir import Node, Value, ops, originating
from bridge.ir.folding import as_constant, worth_folding
from bridge.ir.graph import as_values, topological
from bridge.ir.op import AnyOp
from bridge.legalize.profile import Profile, Violation
from bridge.legalize.ranges import Ranges
from bridge.legalize.rule import RULES, Rule


@dataclass(frozen=True)
class Rewrite:
    values: tuple[Value, ...]
    rules: tuple[Rule, ...] = ()


class Search:
    """Tries rules from cheapest to dearest, and legalizes each expansion in turn."""

    def __init__(self, profile: Profile, ranges: Ranges) -> None:
        self.profile = profile
        self.ranges = ranges
        # The nodes of the new graph so far. An expansion ends where it reaches them.
        self.settled: set[Node] = set()
        self._allow_lossy = False
        self._active: set[tuple[Rule, AnyOp]] = set()
        self._hopeless: dict[Hashable, None] = {}

    def is_pending(self, node: Node) -> bool:
        """Whether a node is judged only where it is used, since a rule for its user may absorb it.

        Those are constants, and reshapes to a rank that the target lacks.
        """
        if node.op is ops.reshape and ops.reshape.name in self.profile.limits:
            return node.output.rank > self.profile.max_rank(ops.reshape)
        return node.op is ops.stored

    def violations(self, node: Node) -> list[Violation]:
        if self.is_pending(node):
            return []
        found = self.profile.violations(node, self.ranges)
        for value in node.operands:
            if not found and self.is_pending(value.node):
                found = self.profile.violations(value.node, self.ranges)
        return found

    def solve(self, node: Node, allow_lossy: bool) -> Rewrite | None:
        self._allow_lossy = allow_lossy
        self._hopeless.clear()
        return self._legalize(node)

    def _legalize(self, node: Node) -> Rewrite | None:
        if _folds_for_free(node):
            return _folded(node)
        violations = self.violations(node)
        if not violations:
            return Rewrite(node.outputs)
        # A node like one that has failed, or like one that is still being solved, is not tried.
        signature = _signature(node, violations)
        if signature in self._hopeless:
            return None
        known = len(self._hopeless)
        self._hopeless[signature] = None
        found = self._by_rules(node) or (_folded(node) if _can_fold(node) else None)
        while found and len(self._hopeless) > known:
            # What failed for want of this node may succeed now.
            self._hopeless.popitem()
        return found

    def _by_rules(self, node: Node) -> Rewrite | None:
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
        with originating(node.origin.through(rule.name)):
            result = rule.apply(node, self.profile, self.ranges)
        if result is None:
            return None
        values = as_values(result)
        made, wanted = ([value.type for value in group] for group in (values, node.outputs))
        assert made == wanted, f"the rule {rule.name!r} gives {made} for {wanted}"
        earlier = {value.node for value in node.operands}
        new: dict[Value, Value] = {}
        rules = {rule: None}
        for step in topological(values, stop=lambda n: n in earlier or n in self.settled):
            if step in earlier or step in self.settled:
                continue
            found = self._legalize(step.with_args(step.map_operands(lambda v: new.get(v, v))))
            if found is None:
                return None
            new.update(zip(step.outputs, found.values, strict=True))
            rules.update(dict.fromkeys(found.rules))
        return Rewrite(tuple(new.get(value, value) for value in values), tuple(rules))


def _signature(node: Node, violations: list[Violation]) -> Hashable:
    args = node.map_operands(lambda value: (value.type, value.is_constant))
    return node.op, repr(args), tuple(violations)


def _can_fold(node: Node) -> bool:
    """Quantized weights stay quantized."""
    if not node.is_static or not node.output.size:
        return False
    return all(step.op is not ops.dequantize_linear for step in topological(node.outputs))


def _folds_for_free(node: Node) -> bool:
    if not node.operands or not all(value.is_constant for value in node.operands):
        return False
    return node in worth_folding([*(value.node for value in node.operands), node])


def _folded(node: Node) -> Rewrite:
    with originating(node.origin):
        return Rewrite(tuple(map(as_constant, node.outputs)))
