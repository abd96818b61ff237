"""Makes a graph fit a target, node by node."""

from collections.abc import Sequence

from bridge.ir import Graph, Node, Value, ops, originating, rebuild
from bridge.ir.graph import Replacement
from bridge.ir.node import Args
from bridge.legalize.casts import converted
from bridge.legalize.constants import can_fold, folded
from bridge.legalize.findings import Finding, Legalized
from bridge.legalize.profile import Profile, Violation
from bridge.legalize.ranges import Ranges
from bridge.legalize.retyping import port_type, replace_missing_types, widen_inputs
from bridge.legalize.search import Rewrite, Search

_ADVICE = {
    "operator": "Replace this layer in the source model",
    "data type": "Give this layer another data type in the source model",
    "rank": "Use fewer axes here in the source model",
    "size": "Bind smaller dimensions",
    "refused": "Change this layer's options in the source model",
    "wrong": "Change this layer's options in the source model",
}


def legalize(
    graph: Graph, profile: Profile, *, emulate: bool = True, allow_lossy: bool = False
) -> Legalized:
    """Rewrite what the target cannot take. What cannot be rewritten is a finding, not an error."""
    retyped = replace_missing_types(graph, profile)
    ranges = Ranges()
    driver = _Driver(Search(profile, ranges), emulate, allow_lossy)
    graph = widen_inputs(retyped.graph, profile, ranges)
    graph = driver.with_legal_outputs(rebuild(graph, driver.visit))
    return Legalized(graph, (*retyped.findings, *driver.findings), retyped.assumptions)


class _Driver:
    def __init__(self, search: Search, emulate: bool, allow_lossy: bool) -> None:
        self.search = search
        self.profile = search.profile
        self.emulate = emulate
        self.allow_lossy = allow_lossy
        self.findings: list[Finding] = []

    def visit(self, node: Node, args: Args) -> Replacement:
        return self._settle(node.with_args(args))

    def with_legal_outputs(self, graph: Graph) -> Graph:
        """WebNN wants each output to be a computed value, under one name."""
        outputs: dict[str, Value] = {}
        taken: set[Value] = set()
        for name, value in graph.outputs.items():
            value = self._in_port_type(value)
            violations = self.profile.port_violations("output", value)
            if not violations and value.node.operands and self.profile.is_pending(value):
                violations = self.profile.shortfalls(value.node, self.search.ranges)
            if violations:
                self._refuse(value.node, violations, f"Change the output {name!r} in the source")
            elif value in taken or not value.node.operands:
                value = self._copy(value)
            taken.add(value)
            outputs[name] = value
        return graph if outputs == graph.outputs else graph.with_outputs(outputs)

    def _in_port_type(self, value: Value) -> Value:
        with originating(value.node.origin):
            wide = converted(value, port_type("output", value, self.profile), self.search.ranges)
        return wide if wide.node in self.search.settled else self._settle(wide.node)[0]

    def _copy(self, value: Value) -> Value:
        """A node of its own for a value. The search would fold it away if that is a constant."""
        with originating(value.node.origin):
            copies = [ops.identity(value), ops.reshape(value, value.shape)]
        for copy in copies:
            if not self.profile.shortfalls(copy.node, self.search.ranges):
                return copy
        violations = self.profile.shortfalls(copies[0].node, self.search.ranges)
        self._refuse(copies[0].node, violations, "Remove this output from the source model")
        return copies[0]

    def _settle(self, node: Node) -> tuple[Value, ...]:
        """The legal values of a node, or its own if it has none."""
        if violations := self.search.violations(node):
            found = self.search.solve(node, self.allow_lossy)
            if found and found.is_emulation and not self.emulate and can_fold(node, self.profile):
                found = Rewrite(folded(node))
            if found and (self.emulate or not found.is_emulation):
                return self._accept(node, violations, found)
            self.findings.append(
                Finding(node, tuple(violations), None, self._advice(node, violations, found))
            )
        self.search.settled.add(node)
        return node.outputs

    def _accept(
        self, node: Node, violations: Sequence[Violation], found: Rewrite
    ) -> tuple[Value, ...]:
        added = tuple(self.search.unsettled(found.values))
        self.search.settled.update(added)
        if found.is_emulation:
            self.findings.append(
                Finding(node, tuple(violations), found.rules, after=found.values, added=added)
            )
        return found.values

    def _refuse(self, node: Node, violations: Sequence[Violation], first_resort: str) -> None:
        advice = f"{first_resort}, or choose another target."
        self.findings.append(Finding(node, tuple(violations), None, advice))

    def _advice(self, node: Node, violations: Sequence[Violation], found: Rewrite | None) -> str:
        if found:
            how = found.rules[0].description
            return f"Choose another target, or drop --no-emulate to allow this rewrite: {how}"
        if not self.allow_lossy and (found := self.search.solve(node, allow_lossy=True)):
            caveats = " ".join(rule.assumption for rule in found.rules if rule.lossy)
            flags = "Pass --allow-lossy" + ("" if self.emulate else " and drop --no-emulate")
            return f"{flags} to accept a rewrite that can change results. {caveats}".strip()
        if any(value.size == 0 for value in (*node.operands, *node.outputs)):
            return "Bind dimensions that leave no tensor empty, or remove this part of the model."
        if node.op is ops.input:
            return "Change this input in the source model, or choose another target."
        return _ADVICE[violations[0].kind] + ", choose another target, or register a rule for it."
