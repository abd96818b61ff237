"""Checks a caller's inputs against a converted model's ports, alike for every runtime."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np

from bridge.errors import UsageError, did_you_mean
from bridge.ir import Graph
from bridge.ir.types import PACKED, Array, DataType, Shape

T = TypeVar("T")


@dataclass(frozen=True)
class Port:
    """An input or output. `dtype` is the source's type: a NumPy name, "int4" or "uint4".

    `inner` is the type in which the graph holds the values, if that may be a narrower one.
    """

    dtype: str
    shape: Shape
    inner: str | None = None

    @property
    def numpy(self) -> np.dtype[Any]:
        """The type of the caller's array, in which a 4-bit value takes a byte."""
        return DataType(self.dtype).numpy if self.dtype in PACKED else np.dtype(self.dtype)

    def takes(self, shape: Shape) -> bool:
        """Whether a shape has the port's rank and fixed sizes. `sizes_in` judges the others."""
        fixed = [(axis, size) for axis, size in enumerate(self.shape) if isinstance(size, int)]
        return len(shape) == len(self.shape) and all(shape[axis] == size for axis, size in fixed)

    def __str__(self) -> str:
        return f"{self.dtype}[{','.join(map(str, self.shape))}]"


def input_ports(graph: Graph) -> dict[str, Port]:
    return {name: Port(graph.input_types[name], v.shape) for name, v in graph.inputs.items()}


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
    if wanted is not None or len(known) == 1:
        return run(choose_graph(known, wanted))
    refusals = []
    for name in known:
        try:
            return run(name)
        except UsageError as error:
            refusals += [f"  {name}: {line}" for line in str(error).splitlines()]
    raise UsageError("\n".join(["no graph of the model takes these inputs:", *refusals]))


def choose_graph(names: Iterable[str], wanted: str | None) -> str:
    """The graph to run: the one that is asked for, or else the first."""
    known = list(names)
    if wanted is None:
        return known[0]
    if wanted not in known:
        listed = ", ".join(map(repr, known))
        hint = did_you_mean(str(wanted), known)
        raise UsageError(f"the model has no graph {wanted!r}.{hint} Graphs: {listed}.")
    return wanted
