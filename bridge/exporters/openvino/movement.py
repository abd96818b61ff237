"""Constants, and operators that move or pick data. Booleans pass through them as booleans."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from bridge.exporters.openvino.network import ENTRIES, Network, Output, exports
from bridge.exporters.restated import indexed_sizes
from bridge.ir import DataType, Tensor, Value, ops, static
from bridge.ir.ops.indexing import positions
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import is_dynamic, is_zero, may_be_empty, same
from bridge.ir.types import int32, int64
from bridge.lower.sizes import decomposed, is_named, reshape_pattern, slice_cuts


def _carried(net: Network, value: Value) -> Output:
    return net.as_type(value, "bool" if net.is_boolean(value) else value.dtype)


@exports(ops.stored)
def stored(net: Network, tensor: Tensor) -> Output:
    return net.constant(tensor)


@exports(ops.sizes)
def sizes(net: Network, **args: Any) -> Output:
    if (key := tuple(args.values())) not in net.sizes:
        if is_named(**args):
            x, axis = net.named_axes[str(args["numbers"][0])]
            made = net.op("Gather", net.op("ShapeOf", net.native(x), output_type="i64"), [axis], 0)
        else:
            made = net.native(decomposed(**args))
        net.sizes[key] = made
    return net.sizes[key]


@exports(ops.iota)
def iota(net: Network, length: int, data_type: DataType) -> Output:
    return net.as_type(net.op("Range", 0, length, 1, output_type="i32"), data_type)


@exports(ops.identity)
def identity(net: Network, input: Value) -> Output:
    return _carried(net, input)


@exports(ops.reshape)
def reshape(net: Network, input: Value, new_shape: Ints) -> Output:
    if input.is_constant and not is_dynamic(new_shape):
        return net.constant(input.node.args["tensor"], new_shape)
    if same(input.shape, new_shape):
        return _carried(net, input)
    pattern = reshape_pattern(input.shape, new_shape)
    copies = is_dynamic(new_shape) and not may_be_empty(new_shape)
    return net.op("Reshape", _carried(net, input), pattern, special_zero=copies)


@exports(ops.expand)
def expand(net: Network, input: Value, new_shape: Ints) -> Output:
    if same(input.size, math.prod(new_shape)):
        return ops.reshape(input, new_shape)
    return net.op("Broadcast", _carried(net, input), new_shape, mode="numpy")


@exports(ops.transpose)
def transpose(net: Network, input: Value, permutation: Ints) -> Output:
    if list(permutation) == sorted(permutation):
        return _carried(net, input)
    return net.op("Transpose", _carried(net, input), permutation)


@exports(ops.concat)
def concat(net: Network, inputs: Sequence[Value], axis: int) -> Output:
    if all(map(net.is_boolean, inputs)):
        return net.op("Concat", *map(net.native, inputs), axis=axis)
    return net.op("Concat", *inputs, axis=axis)


@exports(ops.split)
def split(net: Network, input: Value, splits: Ints, axis: int) -> list[Output]:
    return net.outputs("VariadicSplit", _carried(net, input), axis, splits)


@exports(ops.slice)
def slice(net: Network, input: Value, starts: Ints, sizes: Ints, strides: Ints) -> Output:
    cuts = slice_cuts(input.shape, starts, sizes, strides)
    return _sliced(net, input, [(start, stop, step, axis) for start, stop, axis, step in cuts])


@exports(ops.reverse)
def reverse(net: Network, input: Value, axes: Ints) -> Output:
    return _sliced(net, input, [(-1, -input.shape[axis] - 1, -1, axis) for axis in axes])


def _sliced(net: Network, input: Value, cuts: Sequence[Ints]) -> Output:
    """A Slice of cuts that are each a start, a stop, a step and an axis."""
    whole = _carried(net, input)
    return net.op("Slice", whole, *zip(*cuts, strict=True)) if cuts else whole


@exports(ops.pad)
def pad(
    net: Network,
    input: Value,
    beginning_padding: Ints,
    ending_padding: Ints,
    mode: str,
    value: float,
) -> Output:
    if is_zero((*beginning_padding, *ending_padding)):
        return _carried(net, input)
    fill = [input.scalar(value)] if mode == "constant" else []
    mode = mode.removesuffix("ion")
    return net.op("Pad", input, beginning_padding, ending_padding, *fill, pad_mode=mode)


@exports(ops.tile)
def tile(net: Network, input: Value, repetitions: Ints) -> Output:
    return net.op("Tile", _carried(net, input), repetitions) if input.rank else input


def _clamped(indices: Value, sizes: int | tuple[int, ...]) -> Value:
    """Indices within [-size, size). Beyond that, OpenVINO gives zeros or reads other memory."""
    if indices.is_static and not is_dynamic(sizes):
        return ops.constant(positions(static(indices), sizes), int32)
    signed = indices if indices.dtype.is_signed else ops.cast(indices, int64)
    limit = np.array(sizes, object)
    low, high = (ops.constant(bound, signed.dtype) for bound in (-limit, limit - 1))
    capped = ops.where(ops.lesser(high, signed), high, signed)
    return ops.where(ops.lesser(signed, low), low, capped)


def _positions(indices: Value, sizes: int | tuple[int, ...]) -> Value:
    """Indices within [0, size)."""
    at = _clamped(indices, sizes)
    if at.is_constant:
        return at
    negative = ops.cast(ops.lesser(at, at.scalar(0)), at.dtype)
    return at + negative * ops.constant(sizes, at.dtype)


@exports(ops.gather)
def gather(net: Network, input: Value, indices: Value, axis: int) -> Output:
    return net.op("Gather", _carried(net, input), _clamped(indices, input.shape[axis]), axis)


def _indexed(kind: str, net: Network, input: Value, indices: Value, **rest: Any) -> Output:
    at = _positions(indices, indexed_sizes(input, indices, rest.get("axis")))
    if "updates" in rest:  # A scatter's axis is an input too.
        return net.op(kind, input, at, *rest.values())
    return net.op(kind, input if rest else _carried(net, input), at, **rest)


ENTRIES[ops.gather_elements] = partial(_indexed, "GatherElements")
ENTRIES[ops.gather_nd] = partial(_indexed, "GatherND")
ENTRIES[ops.scatter_elements] = partial(_indexed, "ScatterElementsUpdate")
ENTRIES[ops.scatter_nd] = partial(_indexed, "ScatterNDUpdate")
