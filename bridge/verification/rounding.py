"""How far rounding alone moves a graph's outputs, measured by rounding at random on the kernels."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np

from bridge.ir import Array, Graph, Node, Value, evaluate, ops
from bridge.ir.evaluate import bind_inputs, compute, for_inputs, run_node
from bridge.ir.graph import topological
from bridge.ir.ops.quantization import spread
from bridge.ir.packed import packed_in
from bridge.legalize.ranges import MOVES

_MOST_RUNS = 8
# Runtimes approximate float32 functions to a few units in the last place.
_FLOAT32_UNITS = 4
# A source that rounds where the IR does not, to bfloat16 or to bytes, keeps about eight bits.
_EIGHT_BITS = 2.0**-7
# The built-in engine rounds each block of 32 activations to a step of at most 2^-14 of the largest,
# which is at most sqrt(32) times their root mean square. A uniform error is step / sqrt(12). This
# is the error of a product as a share of its root mean square, where weights are of like size.
_BLOCK, _INT16_STEP = 32, 2.0**-14
INT16_ERROR = _INT16_STEP * math.sqrt(_BLOCK / 12)
_PRODUCTS = (ops.matmul, ops.gemm, ops.conv2d, ops.conv_transpose2d, ops.gather_matmul)
_EXACT = frozenset({
    *MOVES, ops.abs, ops.ceil, ops.clamp, ops.floor, ops.max, ops.max_pool2d, ops.min, ops.neg,
    ops.pad, ops.relu, ops.round_even, ops.sign, ops.top_k, ops.triangular,
})  # fmt: skip
# Their formulas add or subtract 1, so that a result near 0 is no more exact than one near 1.
_EXACT_ONLY_NEAR_ONE = frozenset({
    ops.elu, ops.erf, ops.gelu, ops.gelu_tanh, ops.gru, ops.gru_cell, ops.hard_sigmoid, ops.lstm,
    ops.lstm_cell, ops.sigmoid, ops.softplus,
})  # fmt: skip


@dataclass
class RoundingNoise:
    """Runs are made when they are first needed. `coarse` rounds every value to eight bits."""

    graph: Graph
    feed: Mapping[str, Array]
    coarse: bool
    int16_activations: bool

    def __post_init__(self) -> None:
        self._rng = np.random.default_rng(0)
        self._plain: Mapping[str, Array] = {}
        self._runs: list[Mapping[str, Array]] = []

    def estimates(self, output: str) -> Iterator[Array]:
        """How far each element has moved, after one run, after two, and so on."""
        self._plain = self._plain or evaluate(self.graph, self.feed)
        furthest = np.zeros(1)
        for count in range(_MOST_RUNS):
            if count == len(self._runs):
                self._runs.append(self._run())
            shaken, plain = self._runs[count][output], self._plain[output]
            if shaken.shape == plain.shape:  # rounding may change a count
                furthest = np.maximum(furthest, distance(shaken, plain))
            yield furthest

    def _run(self) -> dict[str, Array]:
        graph = for_inputs(self.graph, self.feed)
        given = {
            x: self._shaken(array, x.node) for x, array in bind_inputs(graph, self.feed).items()
        }
        arrays = compute(list(graph.outputs.values()), given, graph.binders, self._run_node)
        return dict(zip(graph.outputs, arrays, strict=True))

    def _run_node(self, node: Node, read: Callable[[Value], Array]) -> tuple[Array, ...]:
        if node.is_static or node.op in _EXACT:
            return run_node(node, read)
        if node.op is ops.quantize_linear:
            # Once one step falls the other way, all that follow are rounded afresh.
            x, scale = node.args["input"], read(node.args["scale"])
            moved = read(x) + (self._spread(read(x).shape) / 2).astype(scale.dtype) * spread(
                scale, read(x)
            )
            return run_node(node, lambda v: moved if v is x else read(v))
        count = read(node.operands[0]).size if node.operands else 0
        if self.int16_activations and has_integer_weights(node):
            read = partial(self._in_int16, node, read)
        return tuple(self._shaken(array, node, count) for array in run_node(node, read))

    def _in_int16(self, node: Node, read: Callable[[Value], Array], value: Value) -> Array:
        """A product's operand. An activation moves by up to half the step of its block."""
        array, axis = read(value), -1
        if value is not node.operands[0] or value.is_static or not array.size:
            return array
        if layout := node.args.get("input_layout"):
            axis = layout.index("c")
        cells = np.arange(array.shape[axis])
        largest = np.maximum.reduceat(np.abs(array), cells[::_BLOCK], axis).take(
            cells // _BLOCK, axis
        )
        return np.asarray(
            array + largest * _INT16_STEP / 2 * self._spread(array.shape), array.dtype
        )

    def _shaken(self, array: Array, node: Node, elements_read: int = 0) -> Array:
        if array.dtype.kind != "f" or not array.size:
            return array
        limits, exact = np.finfo(array.dtype), array.astype(np.float32)
        terms = elements_read / array.size
        unit = float(np.finfo(np.float32).eps) * max(_FLOAT32_UNITS, math.sqrt(terms))
        unit = max(unit, _EIGHT_BITS if self.coarse else float(limits.eps))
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


def has_integer_weights(node: Node) -> bool:
    """Whether this is a product whose weights are already rounded to 8 bits or fewer."""
    if node.is_static or node.op not in _PRODUCTS:
        return False
    sources = topological(value for value in node.operands if value.is_static)
    dequantized = (x.args["input"] for x in sources if x.op is ops.dequantize_linear)
    return any(x.dtype.bits <= 8 for x in dequantized) or any(packed_in(x.output) for x in sources)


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
