"""Finds the first layer that diverges, and the stage at fault.

The NumPy kernels stand between the stages. If they disagree with the source on the imported graph,
the import is wrong. If they disagree on the compiled graph, a rewrite is. Otherwise the backend is.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from bridge.compile import compile_model
from bridge.errors import BridgeError, UnsupportedModelError
from bridge.formats import run_file, temporary_file
from bridge.ir import Array, Graph, Model, Value, evaluate
from bridge.ir.graph import topological
from bridge.ir.loops import Bodies
from bridge.legalize import Profile
from bridge.verification.comparison import compare, compare_closely
from bridge.verification.expectations import Expectation
from bridge.verification.result import Divergence, Stage


@dataclass(frozen=True)
class Locator:
    """Parts of the graph are compiled again for `profile`, and run as files with this `suffix`."""

    expectation: Expectation
    profile: Profile
    suffix: str

    @property
    def graph(self) -> Graph:
        return self.expectation.graph

    def _compiled(self, part: Graph) -> Graph:
        made = compile_model(Model({"main": part}), "", self.profile, self.expectation.options)
        if made.problems:
            raise UnsupportedModelError(f"it does not fit {self.profile.name}", made.problems)
        return made.model.graph

    def _on_runtime(self, part: Graph) -> Mapping[str, Array]:
        with temporary_file(Model({"main": part}), self.suffix) as path:
            return run_file(path, self.expectation.feed)

    def locate(
        self, output: str, layers: Callable[[], Mapping[str, Sequence[Array]]]
    ) -> Divergence:
        """`layers` runs the source again for its layers' values, which only some faults need."""
        wrong, values = self.graph.outputs[output], self._layer_values()

        def is_wrong(actual: Array) -> bool:
            return not self.expectation.difference(output, actual).passed

        if is_wrong(values[wrong]):
            culprit = self._first_misread(wrong, values, layers())
            why = "the imported graph differs from the source here, before any rewrite."
            return Divergence("import", str(culprit.node.origin), why)

        def differs(value: Value, run: Callable[[Graph], Mapping[str, Array]]) -> bool:
            actual = run(self._compiled(self.graph.with_outputs({"probed": value})))["probed"]
            return is_wrong(actual) if value is wrong else not self._agree(actual, values[value])

        def on_kernels(part: Graph) -> Mapping[str, Array]:
            return evaluate(part, self.expectation.feed)

        if differs(wrong, on_kernels):
            culprit = _bisect(wrong, values, lambda value: differs(value, on_kernels))
            return self._blame_rewrite(culprit)
        if differs(wrong, self._on_runtime):
            culprit = _bisect(wrong, values, lambda value: differs(value, self._on_runtime))
            why = (
                f"the converted {culprit.node.op.name} is right on the reference kernels, but not "
                "on the runtime. `webnn-bridge probe` can write a profile that knows its faults."
            )
            return Divergence("backend", str(culprit.node.origin), why)
        if len(self.graph.outputs) > 1 and is_wrong(
            self._on_runtime(whole := self._compiled(self.graph))[output]
        ):
            stage: Stage = "rewrite" if is_wrong(on_kernels(whole)[output]) else "backend"
            why = "this output is right on its own, but not together with the model's others."
            return Divergence(stage, str(wrong.node.origin), why)
        why = (
            "this output is right when it is converted again. The file may come from another "
            "source, other options or another version."
        )
        return Divergence("file", "", why)

    def _agree(self, actual: Array, expected: Array) -> bool:
        tolerance = self.expectation.row.tolerance
        if not compare(actual, expected, tolerance).passed:
            return False
        is_close = self.expectation.row.close and not tolerance.overall and expected.size
        return not is_close or compare_closely(actual, expected, None, tolerance).passed

    def _layer_values(self) -> dict[Value, Array]:
        """On the kernels, each value that leaves a source layer."""
        leaving = set(self.graph.outputs.values()) | {
            value
            for node in self.graph.nodes
            for value in node.operands
            if value.node.origin != node.origin and value.node.operands and not value.is_static
        }
        bodies = Bodies(self.graph.nodes)
        named = {str(index): x for index, x in enumerate(leaving) if x.node not in bodies}
        inner = self.graph.replace(outputs=named, output_types={}, checks=())
        arrays = evaluate(inner, self.expectation.feed)
        return {value: arrays[name] for name, value in named.items()}

    def _first_misread(
        self, wrong: Value, values: Mapping[Value, Array], layers: Mapping[str, Sequence[Array]]
    ) -> Value:
        for value in _leading_to(wrong, values):
            ours = values[value].ravel()
            alike = [a for a in layers.get(value.node.origin.name, ()) if a.size == ours.size]
            if alike and not any(self._agree(ours, a.ravel()) for a in alike):
                return value
        return wrong

    def _blame_rewrite(self, culprit: Value) -> Divergence:
        part = self._compiled(self.graph.with_outputs({"probed": culprit}))
        origins = [
            node.origin for node in part.nodes if node.origin.name == culprit.node.origin.name
        ]
        rules = ", ".join(dict.fromkeys(repr(rule) for origin in origins for rule in origin.rules))
        by = f"by the rule {rules}" if rules else "by an optimization"
        if self.expectation.options.rounds:
            by = "by rounding to fewer bits. Use more bits, or accept it with --rtol and --atol"
        why = f"the import is right, but the result is changed {by}."
        return Divergence("rewrite", str(culprit.node.origin), why)


def _leading_to(value: Value, among: Mapping[Value, Array]) -> list[Value]:
    nodes = topological([value])
    used = {operand for node in nodes for operand in node.operands} | {value}
    return [v for node in nodes for v in node.outputs if v in among and v in used]


def _bisect(wrong: Value, among: Mapping[Value, Array], differs: Callable[[Value], bool]) -> Value:
    """A wrong value that only right ones lead to."""
    cleared: set[Value] = set()
    while suspects := [v for v in _leading_to(wrong, among) if v is not wrong and v not in cleared]:
        middle = suspects[len(suspects) // 2]
        try:
            if differs(middle):
                wrong = middle
            else:
                cleared.update(_leading_to(middle, among))
        except BridgeError:
            # The target cannot return this value as an output, so it tells nothing.
            cleared.add(middle)
    return wrong
