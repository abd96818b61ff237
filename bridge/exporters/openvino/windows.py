"""Convolution, pooling and resampling. OpenVINO has them channels first only."""

import math
from functools import partial
from typing import Any

import numpy as np

from bridge.exporters.openvino.network import ENTRIES, Network, Output, exports
from bridge.ir import Value, ops
from bridge.ir.op import AnyOp
from bridge.ir.ops.movement import relaid
from bridge.ir.ops.pool import real_cells
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import is_dynamic, same
from bridge.ir.types import float32
from bridge.lower.resampling import nearest_along

_REAL_CELLS: dict[str, Any] = {"exclude-pad": True}


def _pads(padding: Ints) -> dict[str, Any]:
    return {"pads_begin": padding[0::2], "pads_end": padding[1::2], "auto_pad": "explicit"}


def _convolve(
    net: Network,
    kind: str,
    input: Value,
    filter: Value,
    groups: int,
    bias: Value | None,
    padding: Ints,
    **geometry: Any,
) -> Output:
    if groups > 1:
        kind = f"Group{kind}"
        filter = ops.reshape(filter, [groups, filter.shape[0] // groups, *filter.shape[1:]])
    output = net.op(kind, input, filter, **_pads(padding), **geometry)
    if bias is None:
        return output
    return net.op("Add", output, ops.reshape(bias, [1, bias.size] + [1] * (input.rank - 2)))


@exports(ops.conv3d)
def conv3d(net: Network, **args: Any) -> Output:
    return _convolve(net, "Convolution", **args)


def _convolution(
    op: AnyOp, kind: str, own_layout: str, net: Network, input: Value, filter: Value, **args: Any
) -> Output:
    layout = args.pop("input_layout")
    x, w = relaid(input, layout, "nchw"), relaid(filter, args.pop("filter_layout"), own_layout)
    if layout != "nchw":
        return relaid(op(x, w, **args), "nchw", layout)
    return _convolve(net, kind, x, w, **args)


ENTRIES[ops.conv2d] = partial(_convolution, ops.conv2d, "Convolution", "oihw")
ENTRIES[ops.conv_transpose2d] = partial(
    _convolution, ops.conv_transpose2d, "ConvolutionBackpropData", "iohw"
)


def _pool(
    net: Network,
    kind: str,
    input: Value | Output,
    window_dimensions: Ints,
    padding: Ints,
    strides: Ints,
    dilations: Ints,
    **settings: Any,
) -> Output:
    # AvgPool has had dilations since opset 16; older releases read the rest.
    if kind == "MaxPool" or dilations != (1, 1):
        settings |= {"dilations": dilations, "opset": 14 if kind == "MaxPool" else 16}
    geometry = {"kernel": window_dimensions, "strides": strides, **_pads(padding)}
    return net.op(kind, input, rounding_type="floor", **geometry, **settings)


@exports(ops.average_pool2d)
def average_pool2d(net: Network, input: Value, layout: str, **geometry: Any) -> Output:
    if layout != "nchw":
        return relaid(ops.average_pool2d(relaid(input, layout, "nchw"), **geometry), "nchw", layout)
    return _pool(net, "AvgPool", input, **geometry, **_REAL_CELLS)


@exports(ops.l2_pool2d)
def l2_pool2d(net: Network, input: Value, layout: str, padding: Ints, **geometry: Any) -> Output:
    x = ops.cast(relaid(input, layout, "nchw"), float32)
    squares = ops.pad(x * x, [0, 0, *padding[0::2]], [0, 0, *padding[1::2]])
    sums = ops.average_pool2d(squares, **geometry) * math.prod(geometry["window_dimensions"])
    return relaid(ops.cast(ops.sqrt(sums), input.dtype), "nchw", layout)


@exports(ops.max_pool2d)
def max_pool2d(net: Network, input: Value, layout: str, **geometry: Any) -> Output:
    if layout != "nchw":
        return relaid(ops.max_pool2d(relaid(input, layout, "nchw"), **geometry), "nchw", layout)
    peaks = _pool(net, "MaxPool", input, **geometry, index_element_type="i32", axis=0)
    if is_dynamic(input.shape[2:]):  # importers allow those no window of only padding
        return peaks
    filled = real_cells(input.shape[2:], *geometry.values()) > 0
    if filled.all():
        return peaks
    return net.op("Select", net.as_type(ops.constant(filled), "bool"), peaks, input.scalar(0))


@exports(ops.resample2d)
def resample2d(net: Network, input: Value, mode: str, sizes: Ints, axes: Ints) -> Output:
    if mode == "nearest-neighbor":
        return _nearest(net, input, sizes, axes)
    if not input.dtype.is_float:
        real = ops.resample2d(ops.cast(input, float32), mode="linear", sizes=sizes, axes=axes)
        return ops.cast(ops.round_even(real), input.dtype)
    if axes != (2, 3):
        order = [axis for axis in range(4) if axis not in axes] + list(axes)
        moved = ops.resample2d(ops.transpose(input, permutation=order), mode="linear", sizes=sizes)
        return ops.transpose(moved, permutation=np.argsort(order).tolist())
    return _interpolate(net, input, sizes, "linear_onnx")


def _nearest(net: Network, input: Value, sizes: Ints, axes: Ints) -> Output:
    """Interpolate finds cells in float32, which is sure to agree only for whole factors."""
    pairs = list(zip(axes, sizes, strict=True))
    if axes == (2, 3) and all(same(size % input.shape[axis], 0) for axis, size in pairs):
        return _interpolate(net, input, sizes, "nearest")
    for axis, size in pairs:
        input = nearest_along(input, axis, size)
    return input


def _interpolate(net: Network, input: Value, sizes: Ints, mode: str) -> Output:
    return net.op(
        "Interpolate",
        input,
        sizes,
        [2, 3],
        mode=mode,
        shape_calculation_mode="sizes",
        coordinate_transformation_mode="half_pixel",
        nearest_mode="round_prefer_floor",
        pads_begin=[0] * 4,
        pads_end=[0] * 4,
    )
