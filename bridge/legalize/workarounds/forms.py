"""Other forms of single nodes that a runtime refuses or gets wrong."""

from bridge.ir import Node, Value, ops
from bridge.ir.ops.window import window_spans
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import is_dynamic, surely
from bridge.ir.types import float32, int8, int32, int64, uint32, uint64
from bridge.legalize.conditions import condition
from bridge.legalize.conditions.windows import window_axes, window_of
from bridge.legalize.rule import workaround
from bridge.legalize.rules.convolution import cropped_like, enlarged
from bridge.legalize.rules.pooling import finished, neutral
from bridge.lower import shapes
from bridge.lower.formulas import opaque

_SORTING = (ops.arg_max, ops.arg_min, ops.reduce_max, ops.reduce_min, ops.top_k)


@workaround()
def never_negative(node: Node) -> Value:
    """Takes the magnitude of the result."""
    return ops.abs(node.output)


@condition("each axis that it works on has one element")
def single_elements(input: Value, axes: Ints) -> bool:
    return all(surely(input.shape[axis] == 1) for axis in axes)


@workaround(*ops.REDUCTIONS)
def without_reducing(node: Node, input: Value) -> Value:
    """Reshapes the elements, or their magnitudes."""
    is_norm = node.op in (ops.reduce_l1, ops.reduce_l2) and input.dtype.is_signed
    return ops.reshape(ops.abs(input) if is_norm else input, node.output.shape)


@workaround(ops.max_pool2d, ops.reduce_max, ops.reduce_min)
def of_halves(node: Node, input: Value) -> Value:
    """Halves the input and doubles the result, which takes the last finite float to infinity."""
    return node.with_args({"input": input * 0.5}).output * 2


@workaround(ops.reduce_mean)
def with_axes_kept(node: Node) -> Value:
    """Keeps the axes, and drops them by a reshape."""
    return ops.reshape(node.with_args({"keep_dimensions": True}).output, node.output.shape)


@workaround(*ops.POOLS, ops.conv2d, ops.conv3d)
def after_hidden_padding(node: Node, input: Value, padding: Ints) -> Value:
    """Pads first, behind a node that changes no value."""
    before, after = ([0] * input.rank for _ in range(2))
    for i, axis in enumerate(window_axes(node)):
        before[axis], after[axis] = padding[2 * i : 2 * i + 2]
    padded = opaque(ops.pad(input, before, after, value=neutral(node)))
    result = node.with_args({"input": padded, "padding": (0,) * len(padding)}).output
    return result if "filter" in node.args else finished(node, result)


@condition("a stride leaves one column")
def one_strided_column(node: Node, strides: Ints, dilations: Ints) -> bool:
    return strides[-1] > 1 and node.output.shape[window_axes(node)[-1]] == 1


@workaround(ops.conv2d, ops.conv3d)
def on_one_window(node: Node, input: Value, strides: Ints, dilations: Ints) -> Value:
    """Cuts the input down to that column's window, or gives a dynamic width a second column."""
    if is_dynamic(node.output.shape[(across := window_axes(node)[-1])]):
        if set(window_of(node)) == {1} and not any(node.args["padding"]):
            # A pointwise convolution needs no stride once the cells between are gone.
            cuts = {
                a: slice(None, None, n) for a, n in zip(window_axes(node), strides, strict=True)
            }
            cells = shapes.strided_slice(input, cuts)
            return node.with_args({"input": cells, "strides": (1,) * len(strides)}).output
        wider = enlarged(node, [across], 1)
        # The runtime would take a bare pad back into the convolution.
        hidden = wider.with_args({"input": opaque(wider.operands[0])})
        return cropped_like(hidden.output, node.output)
    span = window_spans(window_of(node), dilations)[-1]
    window = shapes.narrow(input, across, 0, span)
    return node.with_args({"input": window, "strides": (*strides[:-1], 1)}).output


@condition("it chooses between int8, uint32 or uint64 values")
def chooses_rare_integers(true_value: Value) -> bool:
    return true_value.dtype in (int8, uint32, uint64)


@workaround()
def in_a_common_type(node: Node) -> list[Value]:
    """Casts to int32, int64 or float32, and back."""
    data = {n: x for n, x in node.op.operands_in(node.args) if n not in node.op.own_type}
    given = next(iter(data.values())).dtype
    common = float32 if given.is_float else int32 if given.bits < 32 else int64

    def flipped(x: Value) -> Value:
        """With its top bit flipped, a uint64 sorts as its bits do in int64."""
        return x + x.scalar(2**63) if given == uint64 and node.op in _SORTING else x

    results = node.with_args({name: ops.cast(flipped(x), common) for name, x in data.items()})
    pairs = zip(results.outputs, node.outputs, strict=True)
    return [new if new.type == old.type else flipped(ops.cast(new, given)) for new, old in pairs]
