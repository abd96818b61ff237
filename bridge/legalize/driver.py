"""Makes a graph fit a target, node by node."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, reduce

from bridge.ir import Graph, Node, Value, ops, originating, rebuild, rewrite
from bridge.ir.graph import Replacement
from bridge.ir.node import Args
from bridge.ir.shapes.dim import same
from bridge.legalize.casts import converted
from bridge.legalize.conditions import Neighbours
from bridge.legalize.constants import can_fold, folded
from bridge.legalize.findings import Finding, Legalized
from bridge.legalize.fused import decompose
from bridge.legalize.profile import EFFECTS, Fault, Profile, Violation
from bridge.legalize.ranges import Ranges
from bridge.legalize.retyping import port_type, replace_missing_types, widen_inputs
from bridge.legalize.rule import NAMED
from bridge.legalize.search import Rewrite, Search

_ADVICE = {
    "operator": "Replace this layer in the source model",
    "data type": "Give this layer another data type in the source model",
    "rank": "Use fewer axes here in the source model",
    "size": "Bind smaller dimensions",
    **dict.fromkeys(EFFECTS, "Change this layer's options in the source model"),
}


def legalize(
    graph: Graph,
    profile: Profile,
    *,
    emulate: bool = True,
    allow_lossy: bool = False,
    canonicalize: Callable[[Graph], Graph] | None = None,
) -> Legalized:
    """Rewrite what the target cannot take. What cannot be rewritten is a finding, not an error.

    `canonicalize` cancels what neighbouring rewrites leave. Workarounds follow, or it undoes them.
    """
    retyped = replace_missing_types(graph, profile)
    driver = _Driver(profile, emulate, allow_lossy)
    plain = decompose(retyped.graph, profile)
    graph = driver.fitted(plain)
    result = Legalized(graph, (*retyped.findings, *driver.findings), retyped.assumptions)
    if result.problems:
        return result
    if canonicalize and (result.findings or result.assumptions or plain.fused):
        again = _Driver(profile, emulate, allow_lossy)
        canonical = again.fitted(canonicalize(graph))
        graph = graph if again.findings else canonical
    graph = driver.with_workarounds(graph)
    return replace(result, graph=graph, findings=(*retyped.findings, *driver.findings))


def _read_by_the_loader(graph: Graph) -> set[Node]:
    """The inputs that no backend sees, and that so need not have a type which it takes."""
    images = {node.operands[0] for node in graph.nodes if node.op is ops.resize_image}
    others = (x for node in graph.nodes if node.op is not ops.resize_image for x in node.operands)
    return {
        x.node for x in images.difference(others, graph.outputs.values()) if x.node.op is ops.input
    }


class _Driver:
    def __init__(self, profile: Profile, emulate: bool, allow_lossy: bool) -> None:
        self.search = Search(profile, Ranges())
        self.profile = profile
        self.emulate = emulate
        self.allow_lossy = allow_lossy
        self.findings: list[Finding] = []

    def fitted(self, graph: Graph) -> Graph:
        unbound = _read_by_the_loader(graph) if self.profile.default_format == "webnn" else set()
        graph = widen_inputs(graph, self.profile, self.search.ranges, unbound)
        self.search.settled |= unbound
        return self._with_legal_outputs(rewrite(graph, self._settle))

    def with_workarounds(self, legal: Graph) -> Graph:
        """The graph with each fault's workaround applied, in the profile's order."""
        faults = (fault for fault in self.profile.faults if fault.workaround)
        graph = reduce(self._worked_around, faults, legal)
        if graph is legal or any(finding.rules is None for finding in self.findings):
            return graph
        # One backend's workaround can lead its readers into another's fault.
        return self._with_legal_outputs(rewrite(graph, partial(self._settle, is_workaround=True)))

    def _worked_around(self, graph: Graph, fault: Fault) -> Graph:
        suspects = [node for node in graph.nodes if node.op.name in fault.ops]
        neighbours = Neighbours(graph, self.profile.max_quantized_weight)
        ranges = self.search.ranges
        affected = {node for node in suspects if fault.applies(node, ranges, neighbours)}

        def visit(old: Node, args: Args) -> Replacement:
            values = replaced(old.with_args(args), old in affected)
            for before, after in zip(old.outputs, values, strict=True):
                if after is not before:  # The values are the same, however they are computed.
                    ranges.assume(after, ranges.of(before))
            return values

        def replaced(node: Node, is_affected: bool) -> tuple[Value, ...]:
            if is_affected:
                violations = (fault.violation_by(node),)
                if found := self.search.solve(node, self.allow_lossy, NAMED[fault.workaround]):
                    finding = Finding(node, violations, found.rules, is_workaround=True)
                    return self._accept(finding, found)
                if fault.effect != "slow":
                    advice = self.search.undecided and self.search.undecided.advice
                    self._refuse(node, violations, advice or _ADVICE["operator"])
            self.search.settled.add(node)
            return node.outputs

        return self._with_legal_outputs(rebuild(graph, visit)) if affected else graph

    def _with_legal_outputs(self, graph: Graph) -> Graph:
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

    def _settle(self, node: Node, is_workaround: bool = False) -> tuple[Value, ...]:
        """The legal values of a node, or its own if it has none."""
        is_kept = node.op is ops.input and node in self.search.settled
        if not is_kept and (violations := self.search.violations(node)):
            found = self.search.solve(node, self.allow_lossy)
            emulate = self.emulate or is_workaround
            if found and found.is_emulation and not emulate and can_fold(node, self.profile):
                found = Rewrite(folded(node))
            if found and (emulate or not found.is_emulation):
                finding = Finding(node, tuple(violations), found.rules, is_workaround=is_workaround)
                return self._accept(finding, found)
            self.findings.append(
                Finding(node, tuple(violations), None, self._advice(node, violations, found))
            )
        self.search.settled.add(node)
        return node.outputs

    def _accept(self, finding: Finding, found: Rewrite) -> tuple[Value, ...]:
        added = tuple(self.search.unsettled(found.values))
        self.search.settled.update(added)
        if found.is_emulation or finding.is_workaround:
            self.findings.append(replace(finding, after=found.values, added=added))
        return found.values

    def _refuse(self, node: Node, violations: Sequence[Violation], first_resort: str) -> None:
        advice = f"{first_resort.rstrip('.')}, or choose another target."
        self.findings.append(Finding(node, tuple(violations), None, advice))

    def _advice(self, node: Node, violations: Sequence[Violation], found: Rewrite | None) -> str:
        if found:
            how = found.rules[0].description
            return f"Choose another target, or drop --no-emulate to allow this rewrite: {how}"
        if not self.allow_lossy and (found := self.search.solve(node, allow_lossy=True)):
            caveats = " ".join(rule.assumption for rule in found.rules if rule.lossy)
            flags = "Pass --allow-lossy" + ("" if self.emulate else " and drop --no-emulate")
            return f"{flags} to accept a rewrite that can change results. {caveats}".strip()
        if self.search.undecided:
            return f"Its rewrite needs fixed sizes. {self.search.undecided.advice}"
        if any(same(value.size, 0) for value in (*node.operands, *node.outputs)):
            return "Bind dimensions that leave no tensor empty, or remove this part of the model."
        if node.op is ops.input:
            return "Change this input in the source model, or choose another target."
        return _ADVICE[violations[0].kind] + ", choose another target, or register a rule for it."
