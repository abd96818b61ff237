"""Operators that rearrange data."""

from collections.abc import Sequence
from typing import Any

from bridge.exporters.onnx.builder import Builder, Result, Wire, exports, ints
from bridge.exporters.onnx.kernels import signature
from bridge.ir import DataType, Value, ops
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import is_zero, same
from bridge.lower.sizes import decomposed, expand_pattern, is_named, slice_cuts

_PADDING_MODES = {"constant": "constant", "edge": "edge", "reflection": "reflect"}
_BEFORE_THE_START = -(2**63)


def _size_of(g: Builder, x: Value, axis: int) -> Wire:
    if "start" in signature("Shape", g.opset).attributes:
        return g.call("Shape", [g.held(x)], ["int64"], {"start": axis, "end": axis + 1})[0]
    return g.op("Gather", *g.call("Shape", [g.held(x)], ["int64"], {}), ints([axis]))


@exports(ops.sizes)
def sizes(g: Builder, **args: Any) -> Wire:
    if (key := tuple(args.values())) not in g.shared:
        if is_named(**args):
            made = _size_of(g, *g.named_axes[str(args["numbers"][0])])
        else:
            made = g.held(decomposed(**args))
        g.shared[key] = made
    return g.shared[key]


@exports(ops.iota)
def iota(g: Builder, length: int, data_type: DataType) -> Wire:
    return g.cast(g.op("Range", ints(0), ints(length), ints(1)), data_type)


@exports(ops.identity)
def identity(g: Builder, input: Value) -> Value:
    return input


@exports(ops.reshape)
def reshape(g: Builder, input: Value, new_shape: Ints) -> Wire:
    return g.reshape(input, new_shape)


@exports(ops.expand)
def expand(g: Builder, input: Value, new_shape: Ints) -> Result:
    pattern = ints(expand_pattern(input.shape, new_shape))
    return input if same(new_shape, input.shape) else g.move("Expand", input, pattern)


@exports(ops.transpose)
def transpose(g: Builder, input: Value, permutation: Ints) -> Wire:
    return g.transpose(input, permutation)


@exports(ops.concat)
def concat(g: Builder, inputs: Sequence[Value], axis: int) -> Wire:
    held = [g.held(value) for value in inputs]
    are_alike = len({wire.dtype for wire in held}) == 1
    return g.op("Concat", *(held if are_alike else inputs), axis=axis)


@exports(ops.split)
def split(g: Builder, input: Value, splits: Ints, axis: int) -> list[Wire]:
    return g.multi_op("Split", len(splits), g.held(input), ints(splits), axis=axis)


@exports(ops.slice)
def slice(g: Builder, input: Value, starts: Ints, sizes: Ints, strides: Ints) -> Result:
    ranges = slice_cuts(input.shape, starts, sizes, strides)
    return g.move("Slice", input, *map(ints, zip(*ranges, strict=True))) if ranges else input


@exports(ops.reverse)
def reverse(g: Builder, input: Value, axes: Ints) -> Result:
    last, end = ints([-1] * len(axes)), ints([_BEFORE_THE_START] * len(axes))
    return g.move("Slice", input, last, end, ints(axes), last) if axes else input


@exports(ops.pad)
def pad(
    g: Builder, input: Value, beginning_padding: Ints, ending_padding: Ints, mode: str, value: float
) -> Result:
    widths = [*beginning_padding, *ending_padding]
    if is_zero(widths):
        return input
    fill = input.scalar(value) if mode == "constant" else None
    return g.op("Pad", input, ints(widths), fill, mode=_PADDING_MODES[mode])


@exports(ops.tile)
def tile(g: Builder, input: Value, repetitions: Ints) -> Result:
    return g.move("Tile", input, ints(repetitions)) if repetitions else input
