"""Checks that stop a run where float32, in place of float64, has lost the digits of a result.

A running error analysis: a value whose digits may cancel gets an estimate of its absolute error,
which the graph computes beside it. Other values are exact or merely rounded, and cost nothing.
"""

from collections.abc import Iterator
from functools import reduce

import numpy as np

from bridge.ir import Graph, Node, Value, checks, ops, originating, static
from bridge.ir.matching import number
from bridge.ir.shapes.dim import is_empty
from bridge.ir.types import float32, float64, int32
from bridge.legalize.ranges import COMPARISONS, Ranges, is_readable
from bridge.lower import shapes

RTOL, ATOL = 1e-3, 1e-4
_ROUNDOFF = 2**-24
_LEAST, _LARGEST = float(np.finfo(np.float32).tiny), float(np.finfo(np.float32).max)
# A greater error is that of a mask, such as the lowest float, which swamps float64's digits too.
_MASKED = 1e25
# A larger constant of a product is a layer's weights.
_FEW_WEIGHTS = 4096
_SUMS = (ops.cumulative_sum, ops.reduce_mean, ops.reduce_sum)
_PRODUCTS = tuple(op for op in ops.PRODUCTS if op is not ops.gather_matmul)
_CHOICES = (ops.max_pool2d, ops.reduce_max, ops.reduce_min)
_NORMALIZATIONS = (ops.instance_normalization, ops.layer_normalization)
_EXACT = (ops.abs, ops.clamp, ops.max, ops.min, ops.neg, ops.relu, ops.where, *_CHOICES)
_ILL_CONDITIONED = (ops.batch_normalization, ops.cos, ops.linear, ops.log, ops.sin, ops.tan)
_SMOOTH = (
    ops.abs, ops.clamp, ops.div, ops.elu, ops.erf, ops.exp, ops.gelu, ops.gelu_tanh,
    ops.hard_sigmoid, ops.hard_swish, ops.leaky_relu, ops.max, ops.min, ops.mul, ops.neg, ops.pow,
    ops.prelu, ops.reciprocal, ops.relu, ops.sigmoid, ops.softplus, ops.softsign, ops.sqrt,
    ops.tanh, *_ILL_CONDITIONED,
)  # fmt: skip
_SQUARING = (ops.mul, ops.pow, ops.reduce_l2, ops.reduce_product, ops.reduce_sum_square)
_REASON = (
    "needs float64's {} for these inputs, and the target has only float32. Convert for "
    "onnxruntime, or with --allow-lossy to accept that"
)


def precision_checks(graph: Graph) -> list[Value]:
    """The checks under which a graph's float64 values may be computed in float32."""
    analysis, found = _Analysis(), list[Value]()
    for node in graph.nodes:
        if not (node.is_static or any(is_empty(x.shape) for x in (*node.operands, *node.outputs))):
            with originating(node.origin):
                found += analysis.visit(node)
    return [*found, *(check for y in graph.outputs.values() for check in analysis.settle(y))]


def _never(condition: Value, what: str) -> Value:
    return checks.make(ops.cast(condition, int32), 0, 0, _REASON.format(what))


def _between(low: Value, x: Value, high: float) -> Value:
    return ops.logical_and(ops.lesser(low, x), ops.lesser(x, x.scalar(high)))


class _Analysis:
    def __init__(self) -> None:
        self._ranges = Ranges()
        self._exact, self._unsigned, self._settled = set[Value](), set[Value](), set[Value]()
        # A value's error, beyond that of rounding it once.
        self._excess: dict[Value, Value] = {}

    def visit(self, node: Node) -> Iterator[Value]:
        wide = [x for x in node.operands if x.dtype is float64]
        is_wide = node.output.dtype is float64
        if not (is_wide and wide and self._follows(node, wide)):
            for x in wide:
                yield from self.settle(x, is_mixed=node.op in ops.PRODUCTS)
        if is_wide and self._gives_exact(node, wide):
            self._exact.update(node.outputs)
        if is_wide and self._gives_unsigned(node, wide):
            self._unsigned.add(node.output)
        is_computed = bool(wide) and not any(x.is_static for x in wide[: 1 + (node.op is ops.mul)])
        if is_computed and node.op in _SQUARING and not self._ranges.of(node.output).is_finite:
            yield self._stays_in_range(node, wide)
        if is_wide and _has_vanishing_floor(node):
            yield _never(ops.lesser(ops.abs(node.output), node.output.scalar(_LEAST)), "range")
        if is_computed and node.op in COMPARISONS and not (wide[1].is_static or wide[0] is wide[1]):
            yield from self._is_no_tie(*wide)

    def settle(self, x: Value, is_mixed: bool = False) -> Iterator[Value]:
        """Checks a value whose error is not followed further. A layer may mix its elements."""
        if x in self._excess and x not in self._settled:
            self._settled.add(x)
            with originating(x.node.origin):
                # The harmonic mean spares a rare element that has cancelled by chance.
                size = ops.abs(x) + 1
                scale = ops.reduce_mean(size) if is_mixed else 1 / ops.reduce_mean(1 / size)
                allowed = ops.abs(x) * RTOL + scale * ATOL
                yield _never(_between(allowed, self._excess[x], _MASKED), "precision")

    def _is_exact(self, x: Value) -> bool:
        with np.errstate(over="ignore"):
            is_held = is_readable(x) and np.array_equal(np.float32(static(x)), static(x))
        return is_held or x in self._exact

    def _is_unsigned(self, x: Value) -> bool:
        return x in self._unsigned or self._ranges.of(x).low >= 0

    def _gives_exact(self, node: Node, wide: list[Value]) -> bool:
        if node.op in (ops.cast, ops.iota, ops.sizes) and not wide:
            is_float = any(x.dtype.is_float for x in node.operands)
            return is_float or self._ranges.of(node.output).fits(float32)
        return (node.op.moves_data or node.op in _EXACT) and all(map(self._is_exact, wide))

    def _gives_unsigned(self, node: Node, wide: list[Value]) -> bool:
        keeps = node.op in (ops.add, ops.div, ops.mul, ops.reshape, *_SUMS)
        is_square = node.op is ops.mul and wide[0] is wide[1]
        return is_square or (keeps and all(map(self._is_unsigned, wide)))

    def _error(self, x: Value, is_rounded: bool = False) -> Value:
        """A value's whole error. With `is_rounded`, even an exact one is about to be rounded."""
        if self._is_exact(x) and not is_rounded:
            return shapes.full(x.shape, 0, float64)
        rounding = ops.abs(x) * _ROUNDOFF
        return rounding + self._excess[x] if x in self._excess else rounding

    def _follows(self, node: Node, wide: list[Value]) -> bool:
        """Notes the errors of a node's results, if there is a rule for them."""
        op, x, y = node.op, wide[0], node.output
        inherits = any(value in self._excess for value in wide)
        if op.moves_data or op in (ops.where, *_CHOICES):
            if inherits:
                self._excess.update(zip(node.outputs, self._moved(node), strict=True))
        elif op in (ops.add, ops.sub):
            cancels = op is ops.sub or not all(map(self._is_unsigned, wide))
            if (inherits or cancels) and not all(map(self._is_exact, wide)):
                self._excess[y] = self._error(x) + self._error(wide[1])
        elif op in _SUMS:
            if inherits or not self._is_unsigned(x):
                # Independent errors add up as their squares do.
                total = node.with_args({"input": _square(self._error(x, True))}).output
                self._excess[y] = ops.sqrt(total * _share(node))
        elif op in _SMOOTH:
            if inherits or op in _ILL_CONDITIONED:
                inexact = [v for v in dict.fromkeys(wide) if not (v.is_static or v in self._exact)]
                terms = [self._change(node, v) for v in inexact]
                self._excess |= {y: reduce(ops.add, terms)} if terms else {}
        elif op is ops.softmax:
            self._excess |= {} if self._is_exact(x) else {y: y * (1 - y) * self._error(x)}
        elif op in _NORMALIZATIONS:
            spatial = [1, 2] if node.args.get("layout") == "nhwc" else [2, 3]
            axes = node.args.get("axes", spatial)
            centred = x - ops.reduce_mean(x, axes=axes, keep_dimensions=True)
            variance = ops.reduce_mean(_square(centred), axes=axes, keep_dimensions=True)
            self._excess[y] = self._error(x, True) / ops.sqrt(variance + node.args["epsilon"])
        elif op in _PRODUCTS and not any(v.is_static and v.size > _FEW_WEIGHTS for v in wide):
            self._excess[y] = self._of_product(node, x, wide[1])
        else:
            return False
        return True

    def _moved(self, node: Node) -> tuple[Value, ...]:
        def excess(x: Value) -> Value:
            if x.dtype is not float64 or x in self._excess:
                return self._excess.get(x, x)
            return shapes.full(x.shape, 0, float64)

        op = ops.reduce_max if node.op is ops.reduce_min else node.op
        filling = {"value": 0} if op is ops.pad else {}
        return op.node(node.map_operands(excess) | filling).outputs

    def _change(self, node: Node, x: Value) -> Value:
        """What an operand's error does to a result, by a difference that float32 can resolve."""
        error = self._error(x)
        step = ops.max(error, ops.abs(x) * 2**-12) + 1e-30
        step = step if node.op not in (ops.cos, ops.sin, ops.tan) else error + 2**-12
        moved = x + step
        other = node.with_args(node.map_operands(lambda v: moved if v is x else v)).output
        return ops.abs(other - node.output) * (error / step)

    def _of_product(self, node: Node, a: Value, b: Value) -> Value:
        def squares(first: Value, second: Value) -> Value:
            args = dict.fromkeys(node.op.operand_names)  # without a bias
            args.update(zip(node.op.operand_names, map(_square, (first, second)), strict=False))
            args |= {"alpha": node.args["alpha"] ** 2} if "alpha" in node.args else {}
            return node.with_args(args).output

        total = squares(self._error(a, True), b)
        return ops.sqrt(total + squares(a, self._excess[b]) if b in self._excess else total)

    def _stays_in_range(self, node: Node, wide: list[Value]) -> Value:
        """No finite operands may give an infinity, nor may a product or all squares vanish."""
        given = [ops.reduce_max(ops.abs(x)) for x in dict.fromkeys(wide) if not x.is_static]
        largest, limit = reduce(ops.max, given), given[0].scalar(_LARGEST)
        is_infinite = ops.lesser(limit, ops.reduce_max(ops.abs(node.output)))
        is_lost = ops.logical_and(is_infinite, ops.lesser_or_equal(largest, limit))
        if len(given) == 1 and node.op not in (ops.pow, ops.reduce_product):
            is_lost = ops.logical_or(is_lost, _between(largest.scalar(0), largest, _LEAST**0.5))
        if node.op is ops.reduce_product:
            least = ops.reduce_min.node({**node.args, "input": ops.abs(wide[0])}).output
            vanishes = ops.lesser(ops.abs(node.output), least.scalar(_LEAST))
            has_no_zero = ops.lesser(least.scalar(0), least)
            is_lost = ops.logical_or(is_lost, ops.logical_and(vanishes, has_no_zero))
        return _never(is_lost, "range")

    def _is_no_tie(self, a: Value, b: Value) -> Iterator[Value]:
        """Two values must not lie within their errors, where those reach whole numbers."""
        if not (self._is_exact(a) and self._is_exact(b)):
            gap = ops.max(ops.abs(a - b), a.scalar(1))
            yield _never(_between(gap, self._error(a) + self._error(b), _MASKED), "precision")


def _has_vanishing_floor(node: Node) -> bool:
    """Whether a node keeps its result from 0 by a number that is 0 in float32."""
    floors = map(number, node.operands) if node.op in (ops.add, ops.max) else ()
    return any(0 < abs(n or 0) < _LEAST for n in (*floors, node.args.get("min_value")))


def _square(x: Value) -> Value:
    return x * x


def _share(node: Node) -> Value:
    """A mean of squares has its count once in the divisor, and the square of a mean twice."""
    x = node.operands[0]
    count = np.prod([x.shape[axis] for axis in node.args.get("axes", ())], dtype=object)
    return 1 / ops.sizes([count if node.op is ops.reduce_mean else 1], [], float64)
