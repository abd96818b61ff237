"""Convolution, pooling and resampling, which ONNX has for channels-first data only."""

from typing import Any

from bridge.errors import Unsupported
from bridge.exporters.onnx.builder import Builder, Entry, Result, Wire, exports, ints
from bridge.ir import DataType, Value, ops
from bridge.ir.ops.checks import layout_permutation
from bridge.ir.ops.movement import relaid
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import possibly, same
from bridge.lower.resampling import nearest_along


def _window(window: Ints, padding: Ints, strides: Ints, dilations: Ints) -> dict[str, Any]:
    return {
        "kernel_shape": window,
        "pads": [*padding[0::2], *padding[1::2]],
        "strides": strides,
        "dilations": dilations if max(dilations) > 1 else None,
    }


def _convolution(op_type: str, onnx_filter_layout: str) -> Entry:
    def entry(
        g: Builder,
        input: Value,
        filter: Value,
        groups: int,
        bias: Value | None,
        input_layout: str = "nchw",
        filter_layout: str = onnx_filter_layout,
        output_padding: Ints | None = None,
        **geometry: Ints,
    ) -> Wire:
        x = relaid(input, input_layout, "nchw")
        w = relaid(filter, filter_layout, onnx_filter_layout)
        window = _window(w.shape[2:], **geometry)
        y = g.op(op_type, x, w, bias, group=groups, output_padding=output_padding, **window)
        return g.transpose(y, layout_permutation("nchw", input_layout))

    return entry


exports(ops.conv2d)(_convolution("Conv", "oihw"))
exports(ops.conv3d)(_convolution("Conv", "oihw"))
exports(ops.conv_transpose2d)(_convolution("ConvTranspose", "iohw"))


def _pool(op_type: str) -> Entry:
    def entry(g: Builder, input: Value, window_dimensions: Ints, layout: str, **rest: Ints) -> Wire:
        x = relaid(input, layout, "nchw")
        if x.dtype.bits == 64:
            raise Unsupported(f"ONNX cannot pool {x.dtype}", "Add `+onnxruntime` to the target.")
        is_global = same(window_dimensions, x.shape[2:]) and not any(rest["padding"])
        if is_global and op_type == "AveragePool":
            y = g.op("GlobalAveragePool", x)
        else:
            y = g.op(op_type, x, **_window(window_dimensions, **rest))
        return g.transpose(y, layout_permutation("nchw", layout))

    return entry


exports(ops.average_pool2d)(_pool("AveragePool"))
exports(ops.l2_pool2d)(_pool("LpPool"))
exports(ops.max_pool2d)(_pool("MaxPool"))


@exports(ops.resample2d)
def resample2d(g: Builder, input: Value, mode: str, sizes: Ints, axes: Ints) -> Result:
    old_sizes = [input.shape[axis] for axis in axes]
    if mode == "linear":
        if not input.dtype.is_float:
            floats = ops.cast(input, DataType.float32)
            blended = ops.resample2d(floats, mode="linear", sizes=sizes, axes=axes)
            return g.cast(ops.round_even(blended), input.dtype)
        return _resize(g, input, sizes, axes, mode="linear")
    if all(same(new % old, 0) for old, new in zip(old_sizes, sizes, strict=True)):
        # Whole factors mean the same in the form for which ONNX Runtime has a fast path.
        form = {"coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}
        if all(possibly(size < 2**16) for size in sizes):
            return _resize(g, input, sizes, axes, mode="nearest", **form)
    # Resize finds its cells in float32, which can fall on the wrong side of a tie.
    for axis, old, new in zip(axes, old_sizes, sizes, strict=True):
        if not same(old, new):
            input = nearest_along(input, axis, new)
    return input


def _resize(g: Builder, input: Value, sizes: Ints, axes: Ints, **attributes: str) -> Wire:
    order = [*(axis for axis in range(4) if axis not in axes), *axes]
    x = ops.transpose(input, permutation=order)
    y = g.op("Resize", x, None, None, ints([*x.shape[:2], *sizes]), **attributes)
    return g.transpose(y, [order.index(axis) for axis in range(4)])
