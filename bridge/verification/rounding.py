"""How far rounding alone moves a graph's outputs, measured by rounding at random on the kernels."""

import math
from collections.abc import Callable, Iterator, Mapping

import numpy as np

from bridge.ir import Array, Graph, Node, Value, evaluate, ops
from bridge.ir.evaluate import bind_inputs, for_inputs, run_node, trace
from bridge.legalize.ranges import MOVES

_MOST_RUNS = 8
# Runtimes approximate float32 functions to a few units in the last place.
_FLOAT32_UNITS = 4
# A source that rounds where the IR does not, to bfloat16 or to bytes, keeps about eight bits.
_EIGHT_BITS = 2.0**-7
_EXACT = frozenset({
    *MOVES, ops.abs, ops.ceil, ops.clamp, ops.floor, ops.max, ops.max_pool2d, ops.min, ops.neg,
    ops.pad, ops.relu, ops.round_even, ops.sign, ops.top_k, ops.triangular,
})  # fmt: skip
# Their formulas add or subtract 1, so that a result near 0 is no more exact than one near 1.
_EXACT_ONLY_NEAR_ONE = frozenset({
    ops.elu, ops.erf, ops.gelu, ops.gelu_tanh, ops.gru, ops.gru_cell, ops.hard_sigmoid, ops.lstm,
    ops.lstm_cell, ops.sigmoid, ops.softplus,
})  # fmt: skip


class Noise:
    """Runs are made when they are first needed. `coarse` rounds every value to eight bits."""

    def __init__(self, graph: Graph, feed: Mapping[str, Array], coarse: bool = False) -> None:
        self._graph, self._feed, self._coarse = for_inputs(graph, feed), feed, coarse
        self._rng = np.random.default_rng(0)
        self._plain: Mapping[str, Array] = {}
        self._runs: list[Mapping[str, Array]] = []

    def estimates(self, output: str) -> Iterator[Array]:
        """How far each element has moved, after one run, after two, and so on."""
        self._plain = self._plain or evaluate(self._graph, self._feed)
        furthest = np.zeros(1)
        for count in range(_MOST_RUNS):
            if count == len(self._runs):
                self._runs.append(self._run())
            shaken, plain = self._runs[count][output], self._plain[output]
            if shaken.shape == plain.shape:  # rounding may change a count
                furthest = np.maximum(furthest, distance(shaken, plain))
            yield furthest

    def _run(self) -> dict[str, Array]:
        given = bind_inputs(self._graph, self._feed)
        given = {value: self._shaken(array, value.node) for value, array in given.items()}
        outputs = self._graph.outputs
        wanted = {value.node for value in outputs.values()}
        results = trace(list(outputs.values()), given, self._run_node, self._graph.binders)
        found = {node: arrays for node, arrays in results if node in wanted}
        return {name: found[value.node][value.index] for name, value in outputs.items()}

    def _run_node(self, node: Node, read: Callable[[Value], Array]) -> tuple[Array, ...]:
        if node.is_static or node.op in _EXACT:
            return run_node(node, read)
        if node.op is ops.quantize_linear:
            # Once one step falls the other way, all that follow are rounded afresh.
            x, scale = node.args["input"], read(node.args["scale"])
            shape = read(x).shape
            steps = (self._spread(shape) / 2).astype(scale.dtype)
            for axis, count in enumerate(scale.shape):
                scale = scale.repeat(shape[axis] // count, axis) if count > 1 else scale
            return run_node(node, lambda v: read(v) + steps * scale if v is x else read(v))
        count = read(node.operands[0]).size if node.operands else 0
        return tuple(self._shaken(array, node, count) for array in run_node(node, read))

    def _shaken(self, array: Array, node: Node, elements_read: int = 0) -> Array:
        if array.dtype.kind != "f" or not array.size:
            return array
        limits, exact = np.finfo(array.dtype), array.astype(np.float32)
        terms = elements_read / array.size
        unit = float(np.finfo(np.float32).eps) * max(_FLOAT32_UNITS, math.sqrt(terms))
        unit = max(unit, _EIGHT_BITS if self._coarse else float(limits.eps))
        with np.errstate(all="ignore"):
            size = np.abs(exact)
            # A whole number with bits to spare is not the result of a rounding.
            size = np.where((size == np.rint(size)) & (size * limits.eps < 1 / 16), 0, size)
            reach = size * unit
            if node.op in _EXACT_ONLY_NEAR_ONE:
                reach += np.finfo(np.float32).eps
            shaken = np.asarray(exact + reach * self._spread(array.shape), array.dtype)
        return np.where(np.isfinite(shaken), shaken, array)

    def _spread(self, shape: tuple[int, ...]) -> Array:
        return np.asarray(self._rng.random(shape, np.float32) * 2 - 1)


def distance(a: Array, b: Array) -> Array:
    """Element by element. NaN and the infinities are 0 from themselves and far from all else."""
    a, b = np.atleast_1d(a, b)
    with np.errstate(all="ignore"):
        apart = np.abs(a.astype(np.float64) - b.astype(np.float64))
    if b.dtype.kind != "f":
        # float64 cannot tell large integers apart.
        return np.asarray(np.maximum(apart, a != b))
    same = (a == b) | (np.isnan(a) & np.isnan(b))
    return np.where(same, 0, np.where(np.isnan(apart), np.inf, apart))
