"""Conditions on patterns that a runtime takes for others, or fuses wrongly. Barriers break them."""

import math

from bridge.ir import Node, Value, ops
from bridge.ir.graph import topological
from bridge.ir.matching import made_by, number
from bridge.ir.shapes.dim import same, surely, typical
from bridge.ir.types import uint8
from bridge.legalize.conditions import Neighbours, condition
from bridge.legalize.ranges import Ranges

_NEUTRAL = {ops.add: 0, ops.sub: 0, ops.mul: 1, ops.div: 1}


@condition("its input has one axis")
def of_one_axis(input: Value) -> bool:
    return input.rank == 1


@condition("one of its bounds is infinite")
def infinite_bound(node: Node) -> bool:
    given = (node.args.get("min_value"), node.args.get("max_value"), *map(number, node.operands))
    return any(bound is not None and math.isinf(bound) for bound in given)


@condition("an operand is computed from a factor or a dividend of zero")
def after_zero_factor(a: Value, b: Value) -> bool:
    products = (ops.mul, ops.div)
    chain = topological([a, b], lambda node: len(node.operands) > 1 and node.op not in products)
    return any(number(x) == 0 for node in chain if node.op in products for x in node.operands)


@condition("it has a head for each query")
def head_for_each_query(input: Value, axis: int) -> bool:
    """The confusion is made at compilation, so sizes that coincide only in a run are safe."""
    return input.rank == 4 and same(*input.shape[1:3]) and input.shape[1] > 1


@condition("it ends attention, and is not transposed or reshaped next")
def attention_before_arithmetic(a: Value, b: Value, node: Node, neighbours: Neighbours) -> bool:
    moves = (ops.transpose, ops.reshape, ops.matmul)
    if b.rank < 3 or all(reader.op in moves for reader in neighbours.readers[node.output]):
        return False
    sources = [a, b]
    for value in sources:
        if value.node.op is ops.softmax:
            return True
        if value.node.op is not ops.matmul:
            alike = {x for x in value.node.operands if same(x.size, value.size)}
            sources += alike.difference(sources)
    return False


def _meets_constants(node: Node) -> bool:
    return any(value.is_static and value.size > 1 for value in node.operands)


def _keeps_size(node: Node) -> bool:
    return any(same(value.size, node.output.size) for value in node.operands)


@condition("it reduces a tensor of three axes, and its result meets a constant of several elements")
def reduction_before_channels(node: Node, input: Value, neighbours: Neighbours) -> bool:
    return input.rank == 3 and neighbours.reaches(node, _spreads_constants, _keeps_size)


def _spreads_constants(node: Node) -> bool:
    return _meets_constants(node) and _keeps_size(node)


@condition("its input is scaled by a constant of several elements")
def after_scaling(input: Value) -> bool:
    return input.node.op in (ops.mul, ops.div) and _meets_constants(input.node)


@condition("its input is scaled by a number that is not a constant")
def after_varying_factor(input: Value) -> bool:
    factors = made_by(input, ops.mul) or {}
    return any(same(factor.size, 1) and not factor.is_static for factor in factors.values())


@condition("its input is a power other than a square")
def after_other_power(input: Value) -> bool:
    return input.node.op is ops.pow and number(input.node.args["b"]) != 2


@condition("it multiplies a reciprocal by the result of a node that does nothing")
def reciprocal_times_no_op(a: Value, b: Value) -> bool:
    pairs = ((a.node, b.node), (b.node, a.node))
    return any(x.op is ops.div and number(x.args["a"]) == 1 and _is_no_op(y) for x, y in pairs)


def _is_no_op(node: Node) -> bool:
    if node.op in _NEUTRAL:
        return _NEUTRAL[node.op] in map(number, node.operands)
    return node.op in (ops.expand, ops.identity, ops.slice) and _keeps_size(node)


@condition("it joins a relu and a product")
def like_prelu(a: Value, b: Value) -> bool:
    return {a.node.op, b.node.op} in ({ops.relu, ops.mul}, {ops.relu, ops.neg})


@condition("its slopes are not one for each channel of a convolution")
def slopes_across_channels(input: Value, slope: Value) -> bool:
    shape = (1,) * (input.rank - slope.rank) + slope.shape
    after_channels = input.node.op is ops.conv2d and input.node.args["input_layout"] == "nchw"
    return slope.size > 1 and not (after_channels and shape == (1, input.shape[1], 1, 1))


@condition("it is part of a Mish after a convolution")
def in_mish(node: Node, input: Value, neighbours: Neighbours) -> bool:
    readers = [reader.op for reader in neighbours.readers[node.output]]
    return input.node.op is ops.conv2d and readers == [ops.tanh] * neighbours.uses[node.output]


def _is_view(node: Node) -> bool:
    """Whether a node can be computed by giving its operand's memory another shape."""
    if len(node.operands) != 1 or not node.op.moves_data or not _keeps_size(node):
        return False
    wide = [
        axis
        for axis in node.args.get("permutation", ())
        if surely(node.operands[0].shape[axis] > 1)
    ]
    return wide == sorted(wide)


@condition("it only reshapes a value that has other readers, on the way to an output")
def shared_view(node: Node, neighbours: Neighbours) -> bool:
    views = [node] if neighbours.uses[node.operands[0]] > 1 else []
    for view in filter(_is_view, views):
        if view.output in neighbours.outputs:
            return True
        views += neighbours.readers[view.output]
    return False


@condition("the last transpose before it puts the channels last")
def after_channels_last(input: Value) -> bool:
    while input.rank == 4 and input.node.operands and input.node.op is not ops.conv2d:
        if input.node.op is ops.transpose:
            return bool(input.node.args["permutation"] == (0, 2, 3, 1))
        input = max(
            input.node.operands, key=lambda operand: (not operand.is_static, typical(operand.size))
        )
    return False


@condition("it normalizes the sum of two tensors of its shape")
def after_residual_sum(input: Value) -> bool:
    return input.node.op is ops.add and all(same(x.shape, input.shape) for x in input.node.operands)


@condition("an operand only reshapes a value that has other readers")
def reads_shared_memory(node: Node, neighbours: Neighbours) -> bool:
    def is_shared(value: Value) -> bool:
        while value.node.op in (ops.identity, ops.reshape):
            value = value.node.operands[0]
            if neighbours.uses[value] > 1:
                return True
        return False

    return any(is_shared(value) for value in node.operands if not value.is_static)


@condition("it chooses between booleans")
def chooses_booleans(true_value: Value, false_value: Value, ranges: Ranges) -> bool:
    computed = (x for x in (true_value, false_value) if x.dtype == uint8 and not x.is_static)
    return any(ranges.of(x).within(0, 1) for x in computed)


@condition("a constant or a single element has more axes than the computed operand")
def adds_axes(a: Value, b: Value) -> bool:
    short, long = sorted((a, b), key=lambda x: x.rank)
    return short.rank < long.rank and not short.is_static and (long.is_static or same(long.size, 1))
