"""Reductions, extremes and cumulative sums."""

from functools import partial

from bridge.exporters.openvino.network import ENTRIES, Network, Output, exports
from bridge.ir import DataType, Value, ops
from bridge.ir.schema import Ints

_KINDS = {
    ops.reduce_l1: "ReduceL1", ops.reduce_l2: "ReduceL2", ops.reduce_max: "ReduceMax",
    ops.reduce_mean: "ReduceMean", ops.reduce_min: "ReduceMin", ops.reduce_product: "ReduceProd",
    ops.reduce_sum: "ReduceSum",
}  # fmt: skip


def _reduce(kind: str, net: Network, input: Value, axes: Ints, keep_dimensions: bool) -> Output:
    return net.op(kind, input, axes, keep_dims=keep_dimensions)


ENTRIES.update({op: partial(_reduce, kind) for op, kind in _KINDS.items()})


@exports(ops.top_k)
def top_k(net: Network, input: Value, k: int, axis: int, largest: bool) -> list[Output]:
    mode = "max" if largest else "min"
    return net.outputs(
        "TopK", input, k, axis=axis, mode=mode, sort="value", index_element_type="i32", stable=True
    )


def _arg_extreme(
    largest: bool,
    net: Network,
    input: Value,
    axis: int,
    keep_dimensions: bool,
    output_data_type: DataType,
) -> Value:
    _, at = ops.top_k(input, 1, axis, largest=largest)
    shape = at.shape if keep_dimensions else at.shape[:axis] + at.shape[axis + 1 :]
    return ops.cast(ops.reshape(at, shape), output_data_type)


ENTRIES[ops.arg_max] = partial(_arg_extreme, True)
ENTRIES[ops.arg_min] = partial(_arg_extreme, False)


@exports(ops.cumulative_sum)
def cumulative_sum(
    net: Network, input: Value, axis: int, exclusive: bool, reversed: bool
) -> Output:
    return net.op("CumSum", input, axis, exclusive=exclusive, reverse=reversed)
