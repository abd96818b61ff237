"""Keeps NaN and the infinities in the layers before a model's own test for them."""

import math
from collections.abc import Sequence
from functools import reduce

import numpy as np

from bridge.ir import Node, Value, ops, static
from bridge.ir.graph import topological
from bridge.ir.matching import number
from bridge.ir.types import float32
from bridge.legalize.conditions import Neighbours, condition
from bridge.legalize.conditions.windows import window_of
from bridge.legalize.ranges import COMPARISONS, is_readable
from bridge.legalize.rule import NAMED, workaround
from bridge.lower import shapes
from bridge.lower.formulas import is_nan

_TESTS = {ops.is_nan, ops.is_infinite, *COMPARISONS}
_REDUCTIONS = (ops.reduce_log_sum, ops.reduce_log_sum_exp, ops.reduce_max, ops.reduce_min)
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


def _tested(nodes: list[Node]) -> set[Node]:
    """The float nodes before the source's tests. A rule's own tests are not the source's."""
    of_tests = {rule.name for rule in NAMED.values() if _TESTS.intersection(rule.ops)}
    tests = [node for node in nodes if _is_test(node) and of_tests.issuperset(node.origin.rules)]

    def before(guards: bool) -> list[Node]:
        roots = (x for test in tests if _is_attention_guard(test) == guards for x in test.operands)
        return topological(
            roots,
            lambda node: not node.output.dtype.is_float or (guards and node.op in ops.PRODUCTS),
        )

    return {*before(True), *before(False)}


@condition("the model later tests for NaN or infinity")
def tested_for_non_finite(node: Node, neighbours: Neighbours) -> bool:
    is_done = "keeping nan" in node.origin.rules
    return node.reads_data and not is_done and node in neighbours.analysis(_tested)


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


@workaround(*_ELEMENTWISE, *ops.POOLS, *_REDUCTIONS, ops.softmax, ops.top_k, ops.gru, ops.lstm)
def keeping_nan(node: Node) -> Sequence[Value]:
    """Sets the results that depend on a NaN to NaN."""
    x = node.operands[0]
    if node.op is ops.top_k:
        finite = ops.min(x, x.scalar(float(np.finfo(x.dtype.numpy).max)))
        keys = ops.where(is_nan(x), x.scalar(math.inf), finite)
        _, at = node.op.node({**node.args, "input": keys}).outputs
        return [ops.gather_elements(x, at, axis=node.args["axis"]), at]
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
