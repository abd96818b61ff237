"""Makes a graph fit a target, node by node."""

from collections.abc import Sequence

from bridge.ir import Graph, Node, Value, ops, originating, rebuild
from bridge.ir.graph import Replacement, topological
from bridge.ir.node import Args
from bridge.legalize.findings import Finding, Legalized
from bridge.legalize.profile import Profile, Violation
from bridge.legalize.ranges import Range, Ranges
from bridge.legalize.search import Rewrite, Search


def legalize(
    graph: Graph, profile: Profile, *, emulate: bool = True, allow_lossy: bool = False
) -> Legalized:
    """Rewrite what the target cannot take. What cannot be rewritten is a finding, not an error."""
    driver = _Driver(profile, emulate, allow_lossy)
    graph = driver.run(graph)
    return Legalized(graph, tuple(driver.findings))


class _Driver:
    def __init__(self, profile: Profile, emulate: bool, allow_lossy: bool) -> None:
        self.profile = profile
        self.emulate = emulate
        self.allow_lossy = allow_lossy
        self.search = Search(profile, Ranges())
        self.findings: list[Finding] = []

    def run(self, graph: Graph) -> Graph:
        for name, value in graph.inputs.items():
            if graph.input_types[name] == "bool":
                self.search.ranges.assume(value, Range(0, 1))
        graph = rebuild(graph, self._visit)
        outputs: dict[str, Value] = {}
        taken: set[Value] = set()
        for name, value in graph.outputs.items():
            with originating(value.node.origin):
                # WebNN wants each output to be a result of its own.
                if value in taken or not value.node.operands:
                    (value,) = self._settle(ops.identity(value).node)
            taken.add(value)
            outputs[name] = value
        return graph if outputs == graph.outputs else graph.with_outputs(outputs)

    def _visit(self, node: Node, args: Args) -> Replacement:
        return self._settle(node.with_args(args))

    def _settle(self, node: Node) -> tuple[Value, ...]:
        """The legal values of a node, or its own if it has none."""
        violations = self.search.violations(node)
        found = self.search.solve(node, self.allow_lossy) if violations else None
        if found is None or (not self.emulate and _is_emulation(found)):
            if violations:
                advice = self._advice(node, violations, found)
                self.findings.append(Finding(node, tuple(violations), None, advice))
            self.search.settled.add(node)
            return node.outputs
        settled = self.search.settled
        added = [n for n in topological(found.values, settled.__contains__) if n not in settled]
        settled.update(added)
        if _is_emulation(found):
            self.findings.append(
                Finding(node, tuple(violations), found.rules, "", found.values, tuple(added))
            )
        return found.values

    def _advice(self, node: Node, violations: Sequence[Violation], found: Rewrite | None) -> str:
        if found:
            how = found.rules[0].description
            return f"Drop --no-emulate to have it rewritten, or choose another target. {how}"
        if not self.allow_lossy and (found := self.search.solve(node, allow_lossy=True)):
            caveats = " ".join(rule.assumption for rule in found.rules if rule.lossy)
            flags = "Pass --allow-lossy" + ("" if self.emulate else " and drop --no-emulate")
            return f"{flags} to accept a rewrite that can change results. {caveats}".strip()
        if any(value.size == 0 for value in (*node.operands, *node.outputs)):
            return "Bind dimensions that leave no tensor empty, or remove this part of the model."
        return _ADVICE[violations[0].kind] + ", choose another target, or register a rule for it."


_ADVICE = {
    "operator": "Replace this layer in the source model",
    "data type": "Give this layer another data type in the source model",
    "rank": "Reshape around this layer in the source model",
    "size": "Bind smaller dimensions",
    "refused": "Change this layer's options in the source model",
    "wrong": "Change this layer's options in the source model",
}


def _is_emulation(rewrite: Rewrite) -> bool:
    return any(rule.cost > 0 for rule in rewrite.rules)
