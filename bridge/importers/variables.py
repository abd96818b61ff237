"""The variables that a source changes as it runs. Each becomes a pair of ports.

All state is zeros at first, so that no runtime needs first values. Where a variable starts
otherwise, one more pair tells the first run from the later ones, and the graph holds that value.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from bridge.errors import GraphError, Unsupported
from bridge.ir import Graph, Model, Value, ops, static
from bridge.ir.checks import computable_from
from bridge.ir.graph import reached, topological
from bridge.ir.links import Link
from bridge.ir.shapes import data_dependent
from bridge.ir.shapes.scope import assume_equal
from bridge.ir.types import int32
from bridge.lower import shapes

PAST, PRESENT = "past.", "present."


class Variables:
    """The variables of one graph."""

    def __init__(self) -> None:
        self._past: dict[str, Value] = {}
        self._present: dict[str, Value] = {}

    def before(self, first: Mapping[str, Value]) -> dict[str, Value]:
        """Each variable's value as a run starts, given its value before the first run."""
        self._past = {name: ops.input(PAST + name, x.dtype, x.shape) for name, x in first.items()}
        values = dict(self._past)
        if preset := [name for name, x in first.items() if not _is_zeros(x)]:
            flag = free_name("started", first)
            self._past[flag] = ops.input(PAST + flag, int32, [1])
            self._present[flag] = ops.constant([1], int32)
            started = ops.greater(shapes.reshape(self._past[flag], ()), ops.constant(0, int32))
            values |= {name: ops.where(started, values[name], first[name]) for name in preset}
        return values

    def after(self, name: str, value: Value) -> None:
        """Record a variable's value as a run ends."""
        past = self._past[name]
        if value.dtype != past.dtype or not assume_equal(value.shape, past.shape):
            raise Unsupported(
                f"state must keep its type and shape, but goes from {past.type} to {value.type}",
                "Give it its full shape from the start, or pass it in as an input and return it.",
            )
        self._present[name] = value

    def graph(
        self,
        outputs: Mapping[str, Value],
        inputs: Iterable[Value],
        input_types: Mapping[str, str],
        output_types: Mapping[str, str],
        binders: Collection[Value],
    ) -> Graph:
        """A graph with a pair for each variable that the outputs come to depend on."""
        names = {value.node: name for name, value in self._past.items()}

        def read_by(values: Iterable[Value]) -> list[str]:
            return [names[node] for node in topological(values) if node in names] if names else []

        inputs = list(inputs)
        checks = computable_from(
            {*inputs, *self._past.values()}, data_dependent.current.get().checks
        )
        roots = read_by([*outputs.values(), *binders, *checks])
        live = set(reached(roots, lambda name: read_by([self._present[name]])))
        kept = [name for name in self._past if name in live]
        present = {PRESENT + name: self._present[name] for name in kept}
        if name := min(present.keys() & outputs.keys(), default=None):
            raise GraphError(f"the output {name!r} has the name that its state needs. Rename it.")
        past = [self._past[name] for name in kept]
        types = input_types, output_types
        return Graph({**outputs, **present}, [*inputs, *past], *types, binders, checks)


def _is_zeros(x: Value) -> bool:
    while x.node.op in (ops.expand, ops.reshape):
        x = x.node.operands[0]
    return x.is_static and not static(x).any()


def free_name(name: str, taken: Collection[str]) -> str:
    numbered = (f"{name}_{number}" for number in range(1, len(taken) + 1))
    return next(tried for tried in (name, *numbered) if tried not in taken)


def present_of(past: str) -> str:
    return PRESENT + past.removeprefix(PAST)


def with_variables(model: Model, own_inputs: Collection[str]) -> Model:
    """A model that knows its variables' ports: the inputs that are not the source's own."""
    inputs = (name for graph in model.graphs.values() for name in graph.inputs)
    added = tuple(dict.fromkeys(name for name in inputs if name not in own_inputs))
    links = tuple(Link(present_of(name), name) for name in added)
    return replace(model, links=links, variables=added)
