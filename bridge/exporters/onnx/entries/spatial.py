"""Convolution, pooling and resampling, which ONNX has for channels-first data only."""

from collections.abc import Callable
from typing import Any

import numpy as np

from bridge.errors import Unsupported
from bridge.exporters.onnx.builder import Builder, Entry, Result, Wire, exports, ints
from bridge.ir import DataType, Value, ops
from bridge.ir.ops.checks import layout_permutation
from bridge.ir.ops.movement import relaid
from bridge.ir.ops.pool import real_cells
from bridge.ir.ops.resample import nearest_cells
from bridge.ir.schema import Ints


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


def _channels_first(pool: Callable[..., Wire]) -> Entry:
    def entry(g: Builder, input: Value, window_dimensions: Ints, layout: str, **rest: Ints) -> Wire:
        x = relaid(input, layout, "nchw")
        y = pool(g, x, window_dimensions, rest["padding"], rest["strides"], rest["dilations"])
        return g.transpose(y, layout_permutation("nchw", layout))

    return entry


def _pads_itself(x: Value, window: Ints, padding: Ints, strides: Ints, dilations: Ints) -> bool:
    """Whether ONNX Runtime takes this padding: each pad below the window, and no window empty."""
    if any(pad >= window[i // 2] for i, pad in enumerate(padding)):
        return False
    is_dilated_and_padded = max(dilations) > 1 and any(padding)
    return not is_dilated_and_padded or bool(
        real_cells(x.shape[2:], window, padding, strides, dilations).all()
    )


def _unfusable(g: Builder, x: Value) -> Wire:
    """A copy. Without it ONNX Runtime fuses a Pad or a DequantizeLinear into a pool it refuses."""
    return g.op("Concat", x, axis=0)


def _pool_padded(
    g: Builder, op_type: str, x: Value, fill: float, window: Ints, padding: Ints, *steps: Ints
) -> Wire:
    padded = ops.pad(x, [0, 0, *padding[0::2]], [0, 0, *padding[1::2]], value=fill)
    return g.op(op_type, _unfusable(g, padded), **_window(window, (0, 0, 0, 0), *steps))


@exports(ops.average_pool2d)
@_channels_first
def average_pool2d(g: Builder, x: Value, window: Ints, padding: Ints, *steps: Ints) -> Wire:
    if window == x.shape[2:] and not any(padding):
        return g.op("GlobalAveragePool", x)
    if _pads_itself(x, window, padding, *steps):
        attributes = _window(window, padding, *steps)
        return g.op("AveragePool", _unfusable(g, x) if attributes["dilations"] else x, **attributes)
    cells = np.maximum(real_cells(x.shape[2:], window, padding, *steps), 1)
    correction = ops.constant(window[0] * window[1] / cells, x.dtype)
    return g.op("Mul", _pool_padded(g, "AveragePool", x, 0, window, padding, *steps), correction)


@exports(ops.l2_pool2d)
@_channels_first
def l2_pool2d(g: Builder, x: Value, *geometry: Ints) -> Wire:
    if _pads_itself(x, *geometry):
        return g.op("LpPool", x, **_window(*geometry))
    return _pool_padded(g, "LpPool", x, 0, *geometry)


@exports(ops.max_pool2d)
@_channels_first
def max_pool2d(g: Builder, x: Value, *geometry: Ints) -> Wire:
    if x.dtype.bits == 64:
        raise Unsupported(f"ONNX cannot pool {x.dtype}", "Add `+onnxruntime` to the target.")
    if _pads_itself(x, *geometry):
        return g.op("MaxPool", x, **_window(*geometry))
    peaks = _pool_padded(g, "MaxPool", x, x.dtype.bounds[0], *geometry)
    has_cells = g.cast(ops.constant(real_cells(x.shape[2:], *geometry) > 0), "bool")
    return g.op("Where", has_cells, peaks, x.scalar(0))


@exports(ops.resample2d)
def resample2d(g: Builder, input: Value, mode: str, sizes: Ints, axes: Ints) -> Result:
    old_sizes = [input.shape[axis] for axis in axes]
    if mode == "linear":
        if not input.dtype.is_float:
            floats = ops.cast(input, DataType.float32)
            blended = ops.resample2d(floats, mode="linear", sizes=sizes, axes=axes)
            return g.cast(ops.round_even(blended), input.dtype)
        return _resize(g, input, sizes, axes, mode="linear")
    if all(new % old == 0 for old, new in zip(old_sizes, sizes, strict=True)):
        # Whole factors mean the same in the form for which ONNX Runtime has a fast path.
        form = {"coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}
        if max(sizes) < 2**16:
            return _resize(g, input, sizes, axes, mode="nearest", **form)
    # Resize finds its cells in float32, which can fall on the wrong side of a tie.
    for axis, old, new in zip(axes, old_sizes, sizes, strict=True):
        if old != new:
            input = ops.gather(input, ints(nearest_cells(old, new)), axis=axis)
    return input


def _resize(g: Builder, input: Value, sizes: Ints, axes: Ints, **attributes: str) -> Wire:
    order = [*(axis for axis in range(4) if axis not in axes), *axes]
    x = ops.transpose(input, permutation=order)
    shape = [*x.shape[:2], *sizes]
    if attributes["mode"] == "linear" and _last_permutation(x) == (0, 2, 3, 1):
        # ONNX Runtime would move that transpose behind the Resize, and then refuse its axes.
        planes = ops.reshape(x, [shape[0] * shape[1], *x.shape[2:]])
        resized = g.op("Resize", planes, None, None, ints([planes.shape[0], *sizes]), **attributes)
        y = g.reshape(resized, shape)
    else:
        y = g.op("Resize", x, None, None, ints(shape), **attributes)
    return g.transpose(y, [order.index(axis) for axis in range(4)])


def _last_permutation(x: Value) -> Ints | None:
    """That of the latest transpose on the way to x, since the last convolution."""
    while x.rank == 4 and x.node.operands and x.node.op is not ops.conv2d:
        if x.node.op is ops.transpose and x.node.args["permutation"] != (0, 1, 2, 3):
            return tuple(x.node.args["permutation"])
        x = max(x.node.operands, key=lambda operand: (not operand.is_static, operand.size))
    return None
