"""Other ways to say the same thing. None adds work, so none counts as emulation."""

from bridge.ir import Node, Value, ops
from bridge.ir.ops.window import window_slack
from bridge.ir.schema import Ints
from bridge.legalize.conditions.windows import channels_first, window_of
from bridge.legalize.profile import Profile
from bridge.legalize.ranges import Ranges
from bridge.legalize.rule import improves, rewrites
from bridge.lower import shapes


@rewrites(ops.identity, cost=0)
def without_identity(input: Value) -> Value:
    """Uses the operand itself."""
    return input


@rewrites(ops.reshape, cost=0)
def as_one_reshape(input: Value, new_shape: Ints) -> Value | None:
    """Skips the shapes on the way."""
    source = input
    while source.node.op is ops.reshape:
        source = source.node.operands[0]
    return None if source is input else shapes.reshape(source, new_shape)


@rewrites(ops.softmax, cost=0)
def behind_a_reshape(
    node: Node, input: Value, axis: int, profile: Profile, ranges: Ranges
) -> Value | None:
    """Hides the transpose before it, which the target would cancel against a later one."""
    shielded = ops.softmax(ops.reshape(input, input.shape), axis)
    return shielded if improves(node, shielded.node, profile, ranges) else None


@rewrites(ops.add, ops.sub, ops.mul, ops.div, ops.max, ops.min, ops.pow, cost=0)
def with_the_results_rank(node: Node, a: Value, profile: Profile, ranges: Ranges) -> Value | None:
    """Gives a scalar operand axes of size 1."""
    if a.rank:
        return None
    aligned = node.with_args({"a": shapes.reshape(a, (1,) * node.output.rank)})
    return aligned.output if improves(node, aligned, profile, ranges) else None


@rewrites(ops.slice, cost=0)
def without_idle_strides(node: Node, sizes: Ints, strides: Ints) -> Value | None:
    """Shortens each stride that is never taken."""
    plain = node.with_args({"strides": tuple(map(min, sizes, strides))})
    return None if plain is node else plain.output


@rewrites(*ops.POOLS, ops.conv2d, ops.conv_transpose2d, cost=0)
def without_idle_steps(
    node: Node, padding: Ints, strides: Ints, dilations: Ints, profile: Profile, ranges: Ranges
) -> Value | None:
    """Shortens each stride and dilation that is never taken."""
    sizes, window = channels_first(node, node.operands[0])[2:], window_of(node)
    if node.op is ops.conv_transpose2d:
        extras = zip(sizes, node.args["output_padding"], strides, strict=True)
        longest = [extra + 1 if size == 1 else stride for size, extra, stride in extras]
    else:
        longest = [slack + 1 for slack in window_slack(sizes, window, padding, dilations)]
    gaps = tuple(gap if cells > 1 else 1 for gap, cells in zip(dilations, window, strict=True))
    plain = node.with_args({"strides": tuple(map(min, strides, longest)), "dilations": gaps})
    return plain.output if improves(node, plain, profile, ranges) else None
