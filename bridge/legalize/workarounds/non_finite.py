"""Keeps NaN and the infinities before a model's own test for them, and NaN near its inputs."""

import math
from collections.abc import Sequence
from functools import reduce

import numpy as np

from bridge.ir import Node, Value, ops, static
from bridge.ir.graph import topological
from bridge.ir.matching import number
from bridge.ir.types import float16, float32
from bridge.legalize.conditions import Neighbours, condition
from bridge.legalize.conditions.windows import window_of
from bridge.legalize.ranges import COMPARISONS, is_readable
from bridge.legalize.rule import NAMED, workaround
from bridge.lower import shapes
from bridge.lower.formulas import is_nan

_TESTS = {ops.is_nan, ops.is_infinite, *COMPARISONS}
_REDUCTIONS = (ops.reduce_log_sum, ops.reduce_log_sum_exp, ops.reduce_max, ops.reduce_min)
_POSITIONS = (ops.arg_max, ops.arg_min, ops.top_k)
_LAYERS = (*ops.PRODUCTS, *ops.POOLS, ops.gru, ops.gru_cell, ops.lstm, ops.lstm_cell)
_ELEMENTWISE = (
    ops.clamp, ops.exp, ops.hard_sigmoid, ops.log, ops.max, ops.min, ops.relu, ops.sigmoid,
    ops.softplus,
)  # fmt: skip


def _is_test(node: Node) -> bool:
    """Whether a node is isNaN or isInfinite, or a comparison that stands for one."""
    if node.op not in COMPARISONS:
        return node.op in _TESTS
    a, b = node.operands
    return a is b or any(math.isinf(number(x) or 0) for x in (a, b))


def _is_attention_guard(test: Node) -> bool:
    """Attention tests its own mask, scores or weights for rows that are wholly masked."""
    tested = test.operands[0].node.op
    return tested in (ops.softmax, ops.reduce_max) or (
        test.op is ops.not_equal and number(test.operands[1]) == -math.inf
    )


def _tested(nodes: list[Node], guards: bool = False) -> set[Node]:
    """The float nodes before the source's tests, or its `guards`. A rule's tests do not count."""
    of_tests = {rule.name for rule in NAMED.values() if _TESTS.intersection(rule.ops)}
    tests = (node for node in nodes if _is_test(node) and of_tests.issuperset(node.origin.rules))
    roots = (x for test in tests if _is_attention_guard(test) == guards for x in test.operands)

    def ends(node: Node) -> bool:
        return not node.output.dtype.is_float or (guards and node.op in ops.PRODUCTS)

    return set(topological(roots, ends))


def _tested_or_guarded(nodes: list[Node]) -> set[Node]:
    return _tested(nodes) | _tested(nodes, guards=True)


def _near_inputs(nodes: list[Node]) -> set[Node]:
    """The float nodes that an input's values reach, and no layer's."""
    of_layers = {rule.name for rule in NAMED.values() if {*rule.ops} <= {*_LAYERS}}
    near, mixed = set[Node](), set[Node]()
    for node in nodes:
        sources = {x.node for x in node.operands if x.dtype.is_float}
        is_layer = node.op in _LAYERS or not of_layers.isdisjoint(node.origin.rules)
        if is_layer or not mixed.isdisjoint(sources):
            mixed.add(node)
        elif node.op is ops.input or not near.isdisjoint(sources):
            near.add(node)
    # Quantization has no result for NaN.
    quantized = (x for node in near if node.op is ops.quantize_linear for x in node.operands)
    return near.difference(topological(quantized))


def _is_among(node: Node, chosen: set[Node]) -> bool:
    return node.reads_data and "keeping nan" not in node.origin.rules and node in chosen


@condition("the model later tests for NaN or infinity")
def tested_for_non_finite(node: Node, neighbours: Neighbours) -> bool:
    return _is_among(node, neighbours.analysis(_tested_or_guarded))


@condition("the model later tests whether its float16 result has overflowed")
def tested_for_overflow(node: Node, neighbours: Neighbours) -> bool:
    is_due = node.output.dtype is float16 and "overflowing" not in node.origin.rules
    return is_due and _is_among(node, neighbours.analysis(_tested))


@condition("an input's NaN reaches it before any pool or layer with weights")
def near_input(node: Node, neighbours: Neighbours) -> bool:
    return _is_among(node, neighbours.analysis(_near_inputs))


@condition("the model masks its input with minus infinity")
def masked_input(input: Value) -> bool:
    def passes(node: Node) -> bool:
        return node.op.moves_data or node.op in (ops.add, ops.cast)

    return any(
        node.args.get("value") == -math.inf
        or (is_readable(node.output) and (static(node.output) == -math.inf).any())
        for node in topological([input], lambda node: not passes(node))
    )


@condition("its window has none of the sizes that depthwise kernels are written for")
def uncommon_window(node: Node, groups: int) -> bool:
    return math.prod(window_of(node)) not in (3, 4, 9, 25)


@workaround(*_ELEMENTWISE, *ops.POOLS, *_REDUCTIONS, *_POSITIONS, ops.softmax, ops.gru, ops.lstm)
def keeping_nan(node: Node) -> Sequence[Value]:
    """Sets the results that depend on a NaN to NaN, and ranks NaN as the most extreme."""
    x = node.operands[0]
    if node.op in _POSITIONS:
        limit, sign = (ops.max, -1) if node.op is ops.arg_min else (ops.min, 1)
        finite = limit(x, x.scalar(sign * float(np.finfo(x.dtype.numpy).max)))
        keys = ops.where(is_nan(x), x.scalar(sign * math.inf), finite)
        *values, at = node.op.node({**node.args, "input": keys}).outputs
        return [*(ops.gather_elements(x, at, axis=node.args["axis"]) for _ in values), at]
    results = node.op.node(node.args).outputs
    return [ops.where(_depends_on_nan(node, y), y.scalar(math.nan), y) for y in results]


def _depends_on_nan(node: Node, result: Value) -> Value:
    if node.op in _ELEMENTWISE:
        return reduce(ops.logical_or, (is_nan(x) for x in node.operands if not x.is_static))
    x = node.operands[0]
    # Softmax subtracts the maximum, which makes NaN of an infinity too.
    is_softmax = node.op is ops.softmax
    found = ops.logical_not(ops.lesser(x, x.scalar(math.inf))) if is_softmax else is_nan(x)
    marks = ops.cast(found, float32)
    if is_softmax:
        counts = ops.reduce_sum(marks, axes=[node.args["axis"]], keep_dimensions=True)
    elif node.op in (ops.gru, ops.lstm):
        counts = _steps_with_nan(marks, node.args["direction"], is_sequence=result.rank == 4)
    else:
        op = ops.max_pool2d if node.op in ops.POOLS else ops.reduce_sum
        counts = op.node({**node.args, "input": marks}).output
    return ops.lesser(counts.scalar(0), counts)


def _steps_with_nan(marks: Value, direction: str, is_sequence: bool) -> Value:
    """A count of the NaNs that a recurrence has read: after each step, or in all."""
    steps = shapes.unsqueeze(ops.reduce_sum(marks, axes=[2], keep_dimensions=True), [1])
    if not is_sequence:
        return ops.reduce_sum(steps, axes=[0])
    backward = [False, True] if direction == "both" else [direction == "backward"]
    return shapes.concat([ops.cumulative_sum(steps, 0, reversed=back) for back in backward], 1)


@condition("its weights are computed from an input")
def computed_weights(node: Node) -> bool:
    return any(not weights.is_static for weights in node.operands[1:2])


@workaround(ops.pow, ops.conv2d, ops.conv_transpose2d, ops.gemm)
def unsaturated(node: Node) -> Value:
    """Takes a result that is the largest finite float for the infinity or NaN that it was."""
    y = node.output
    largest = y.scalar(float(np.finfo(y.dtype.numpy).max))
    restored = ops.where(ops.equal(ops.abs(y), largest), y * 2, y)
    if node.op is ops.pow:
        return restored
    # With the input negated, an infinity changes its sign and NaN does not.
    negated = node.with_args({node.op.operand_names[0]: -node.operands[0]}).output
    return ops.where(ops.equal(ops.min(y, negated), largest), y.scalar(math.nan), restored)


@workaround()
def overflowing(node: Node) -> Value:
    """Makes an infinity of a result that is beyond float16, in case it is held in more bits."""
    y = node.op.node(node.args).output
    # From half a step beyond the largest number, a value rounds to infinity.
    is_beyond = ops.lesser_or_equal(y.scalar(16), ops.abs(y) - float(np.finfo(np.float16).max))
    return ops.where(is_beyond, y * math.inf, y)


@workaround(ops.gelu)
def keeping_infinity(input: Value) -> Value:
    """Passes an infinite input on."""
    return ops.where(ops.equal(input, input.scalar(math.inf)), input, ops.gelu(input))


@workaround(ops.conv2d)
def without_spreading(node: Node, input: Value, filter: Value) -> Value:
    """Computes the windows of finite cells from a copy that has zeros for the others."""
    is_finite = ops.lesser(ops.abs(input), input.scalar(math.inf))
    marks = ops.cast(ops.logical_not(is_finite), input.dtype)
    ones = shapes.full(filter.shape, 1, filter.dtype)
    counts = node.with_args({"input": marks, "filter": ones, "bias": None}).output
    clean = node.with_args({"input": ops.where(is_finite, input, input.scalar(0))}).output
    return ops.where(ops.lesser(counts, counts.scalar(0.5)), clean, node.output)
