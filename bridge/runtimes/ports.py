"""Checks a caller's inputs against a converted model's ports, alike for every runtime."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

import numpy as np

from bridge.errors import GraphError, InputError, UsageError, did_you_mean, it_has
from bridge.ir import Graph, Model, dynamic, ops
from bridge.ir.shapes.scope import Scope
from bridge.ir.shapes.serialization import read_scope, write_scope
from bridge.ir.types import PACKED, Array, DataType

T = TypeVar("T")
Run = Callable[[Mapping[str, Any]], dict[str, Array]]
_SIZES, SEEDED = "flexibleSizes", "seeded"


@dataclass(frozen=True)
class Port:
    """An input or output. `dtype` is the source's type: a NumPy name, "int4" or "uint4".

    `inner` is the type in which the graph holds the values, if that may be a narrower one. An axis
    that is not a number is dynamic.
    """

    dtype: str
    shape: Sequence[int | str | None]
    inner: str | None = None

    @property
    def numpy(self) -> np.dtype[Any]:
        """The type of the caller's array, in which a 4-bit value takes a byte."""
        return DataType(self.dtype).numpy if self.dtype in PACKED else np.dtype(self.dtype)

    def takes(self, shape: Sequence[int]) -> bool:
        """Whether a shape has the port's rank and fixed sizes. `sizes_in` judges the others."""
        fixed = [(axis, size) for axis, size in enumerate(self.shape) if isinstance(size, int)]
        return len(shape) == len(self.shape) and all(shape[axis] == size for axis, size in fixed)

    def __str__(self) -> str:
        return f"{self.dtype}[{','.join('?' if n is None else str(n) for n in self.shape)}]"


@dataclass(frozen=True)
class OpenGraph:
    """A graph that a runtime has loaded, and can run any number of times.

    `start` gives a faster way to run it again and again, for one caller. That checks no input, and
    may write an output over the input that it updates.
    """

    inputs: Mapping[str, Port]
    run: Run
    start: Callable[[], Run]


class Signature(NamedTuple):
    """A graph's inputs, with names for their dynamic axes, and the sizes that those may have."""

    ports: Mapping[str, Port]
    scope: Scope | None


def input_ports(graph: Graph) -> dict[str, Port]:
    return {name: Port(graph.input_types[name], v.shape) for name, v in graph.inputs.items()}


def zeros(
    ports: Mapping[str, Port], names: Iterable[str], size_of: Callable[[Any], int]
) -> dict[str, Array]:
    """Linked inputs before the first run. `size_of` gives the size of a dynamic axis."""
    shapes = {
        name: [n if type(n) is int else size_of(n) for n in ports[name].shape] for name in names
    }
    return {name: np.zeros(shape, ports[name].numpy) for name, shape in shapes.items()}


def first_state(
    graph: Graph, feed: Mapping[str, Any], inputs: Iterable[str], otherwise: int = 1
) -> dict[str, Any]:
    """Zeros for those of these inputs that a graph has, at the sizes that its other inputs have."""
    sizes: dict[str, int] = {}
    for name in graph.inputs.keys() & feed.keys():
        # The check of the inputs explains a ragged list later.
        given = np.array(x, object) if isinstance(x := feed[name], list | tuple) else x
        sizes |= dict(zip(map(str, graph.inputs[name].shape), np.shape(given), strict=False))
    own = (name for name in inputs if name in graph.inputs)
    return zeros(input_ports(graph), own, lambda axis: sizes.get(str(axis), otherwise))


def check_inputs(ports: Mapping[str, Port], inputs: Mapping[str, Any]) -> dict[str, Array]:
    """The inputs as C-contiguous arrays in port order, or a UsageError that lists each mistake.

    An array must have its port's type. Python numbers and lists take it, if they fit.
    """
    if not isinstance(inputs, Mapping):
        expected = ", ".join(f"{name!r}: {port}" for name, port in ports.items())
        raise UsageError(f"inputs must be a dict of arrays by name: {{{expected}}}")
    mistakes = [
        f"the model has no input {name!r}.{did_you_mean(str(name), ports)}"
        for name in inputs
        if name not in ports
    ]
    arrays = {}
    for name, port in ports.items():
        if name not in inputs:
            mistakes.append(f"input {name!r} ({port}) is missing")
            continue
        try:
            arrays[name] = _as_array(inputs[name], port)
        except (TypeError, ValueError, OverflowError, RuntimeError) as error:
            mistakes.append(f"input {name!r} must be {port}: {error}")
    if mistakes:
        raise UsageError("\n".join(mistakes))
    return arrays


def check_graph_inputs(graph: Graph, inputs: Mapping[str, Any]) -> dict[str, Array]:
    """`check_inputs` for a graph, whose dynamic sizes they must suit."""
    return _at_allowed_sizes(input_ports(graph), dynamic.scope_of(graph), inputs)


def size_notes(model: Model) -> dict[str, Any]:
    """Metadata for a format that cannot say which sizes its dynamic axes may have."""
    notes = {
        name: write_scope(scope)
        | {"inputs": {port: dynamic.declared(v.shape) for port, v in graph.inputs.items()}}
        for name, graph in model.graphs.items()
        if (scope := dynamic.scope_of(graph)) and scope.given
    }
    return {_SIZES: notes} if notes else {}


def seed_notes(model: Model) -> dict[str, Any]:
    """Metadata for a model that draws the same numbers only if it is opened anew."""
    draws = (
        node for graph in model.graphs.values() for node in graph.nodes if node.op is ops.random
    )
    return {SEEDED: True} if any(node.args["seed"] is not None for node in draws) else {}


def check_file_inputs(
    ports: Mapping[str, Port], inputs: Mapping[str, Any], metadata: Mapping[str, Any], graph: str
) -> dict[str, Array]:
    """`check_inputs` for one graph of a file whose metadata may hold `size_notes`."""
    return _at_allowed_sizes(*file_signature(ports, metadata, graph), inputs)


def file_signature(ports: Mapping[str, Port], metadata: Mapping[str, Any], graph: str) -> Signature:
    try:
        if (notes := metadata.get(_SIZES, {}).get(graph)) is None:
            return Signature(ports, None)
        scope = read_scope(notes)
        named = {
            name: replace(port, shape=[*notes["inputs"][name]]) for name, port in ports.items()
        }
    except (AttributeError, LookupError, TypeError, GraphError) as error:
        raise InputError(f"the model's notes on its sizes are damaged: {error}") from error
    return Signature(named, scope)


def _at_allowed_sizes(
    ports: Mapping[str, Port], scope: Scope | None, inputs: Mapping[str, Any]
) -> dict[str, Array]:
    arrays = check_inputs(ports, inputs)
    if scope:
        declared = {name: port.shape for name, port in ports.items()}
        dynamic.sizes_in(scope, declared, {name: array.shape for name, array in arrays.items()})
    return arrays


def _as_array(given: Any, port: Port) -> Array:
    array = np.asarray(given)
    if isinstance(given, list | tuple | int | float) and array.dtype.kind in "biuf":
        with np.errstate(all="ignore"):
            typed = array.astype(port.numpy)
        if port.numpy.kind not in "biu" or np.array_equal(typed, array):
            array = typed
    if not port.takes(array.shape) or array.dtype.name != port.numpy.name:
        raise ValueError(f"it is {Port(array.dtype.name, array.shape)}")
    held = port.dtype if port.dtype in PACKED else port.inner
    if held and array.size and array.dtype.kind in "iu":
        low, high = DataType(held).bounds
        if int(array.min()) < low or int(array.max()) > high:
            raise ValueError(f"it has values outside {low} to {high}, the range of {held} inside")
    return np.asarray(array, port.numpy, order="C")


def on_the_graph_that_takes(names: Iterable[str], wanted: str | None, run: Callable[[str], T]) -> T:
    """Run the graph that is asked for, or else the first that does not refuse the inputs."""
    known = list(names)
    if wanted is not None and wanted not in known:
        raise UsageError(f"the model has no graph {wanted!r}.{it_has(str(wanted), known)}")
    if wanted is not None or len(known) == 1:
        return run(known[0] if wanted is None else wanted)
    refusals = []
    for name in known:
        try:
            return run(name)
        except UsageError as error:
            refusals += [f"  {name}: {line}" for line in str(error).splitlines()]
    raise UsageError("\n".join(["no graph of the model takes these inputs:", *refusals]))
