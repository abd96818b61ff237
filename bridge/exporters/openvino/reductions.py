"""Reductions, extremes and cumulative sums."""

from functools import partial
from typing import Any

from bridge.exporters.openvino.network import ENTRIES, Network, Output, exports
from bridge.ir import DataType, Value, ops
from bridge.ir.schema import Ints
from bridge.lower import formulas

_KINDS = {
    ops.reduce_l1: "ReduceL1", ops.reduce_l2: "ReduceL2", ops.reduce_max: "ReduceMax",
    ops.reduce_mean: "ReduceMean", ops.reduce_min: "ReduceMin", ops.reduce_product: "ReduceProd",
    ops.reduce_sum: "ReduceSum",
}  # fmt: skip


def _reduce(kind: str, net: Network, input: Value, axes: Ints, keep_dimensions: bool) -> Output:
    if any(input.shape[axis] != 1 for axis in axes):
        if kind in ("ReduceMax", "ReduceMin") and input.dtype == DataType.float32:
            # These start from the last finite float, which doubling takes to infinity.
            half = net.op(kind, input * 0.5, axes, keep_dims=keep_dimensions)
            return net.op("Multiply", half, input.scalar(2))
        return net.op(kind, input, axes, keep_dims=keep_dimensions)
    # OpenVINO drops a reduction of single elements, even one that takes their magnitude.
    magnitude = kind in ("ReduceL1", "ReduceL2") and input.dtype.is_signed
    shape = [size for axis, size in enumerate(input.shape) if keep_dimensions or axis not in axes]
    return ops.reshape(ops.abs(input) if magnitude else input, shape)


ENTRIES.update({op: partial(_reduce, kind) for op, kind in _KINDS.items()})


@exports(ops.reduce_sum_square)
def reduce_sum_square(net: Network, input: Value, axes: Ints, keep_dimensions: bool) -> Value:
    return ops.reduce_sum(input * input, axes=axes, keep_dimensions=keep_dimensions)


@exports(ops.reduce_log_sum)
def reduce_log_sum(net: Network, input: Value, axes: Ints, keep_dimensions: bool) -> Value:
    return ops.log(ops.reduce_sum(input, axes=axes, keep_dimensions=keep_dimensions))


@exports(ops.reduce_log_sum_exp)
def reduce_log_sum_exp(net: Network, **args: Any) -> Value:
    return formulas.log_sum_exp(**args)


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
