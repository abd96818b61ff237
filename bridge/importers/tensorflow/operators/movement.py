"""Constants, shapes, and operators that rearrange data."""

from typing import Any

import numpy as np

from bridge.errors import Unsupported
from bridge.importers import control
from bridge.importers.common import named
from bridge.importers.operands import arange, number, numbers
from bridge.importers.tensorflow.protos import constant
from bridge.importers.tensorflow.registry import REGISTRY, handles
from bridge.importers.tensorflow.walker import Context
from bridge.importers.tf_conventions import slicing, tensors
from bridge.ir import Value, checks, ops
from bridge.ir.shapes.scope import assume_all
from bridge.ir.types import int64
from bridge.lower import shapes

REGISTRY.adopts(named("ExpandDims Pack Tile"))
handles("Concat")(lambda axis, *parts: shapes.concat(parts, number(axis, "the axis")))
handles("IdentityN")(lambda *values: values)
handles("MirrorPad")(lambda x, widths, *, mode: tensors.pad(x, widths, mode=mode.lower()))
handles("Split")(lambda axis, x, *, num_split: slicing.split_evenly(axis, x, num_split))
handles("SplitV")(lambda x, sizes, axis, *, num_split: slicing.split_sizes(x, sizes, axis))
handles("Squeeze")(lambda x, *, squeeze_dims: control.squeeze(x, squeeze_dims))
handles("OnesLike")(lambda x: shapes.full(x.shape, 1, x.dtype))


@handles("Range")
def tf_range(start: Value, limit: Value, delta: Value) -> Value:
    if any(x.node.reads_data for x in (start, limit, delta)):
        is_rising = ops.lesser(delta.scalar(0), delta)
        low, high = ops.where(is_rising, start, limit), ops.where(is_rising, limit, start)
        checks.that(ops.lesser_or_equal(low, high), "a range must step towards its end")
    return arange(start, limit, delta, rounds=True)


handles("Reshape")(tensors.reshape)
handles("ShapeN")(lambda *values: tuple(map(tensors.shape_of, values)))
handles("Size")(lambda x: ops.constant(x.size, int64))
handles("Slice", note="its size must be constant")(slicing.sized_slice)
handles("StridedSlice", note="ranges must be constant; single indices need not be")(
    slicing.strided_slice
)
handles("XlaDynamicUpdateSlice")(slicing.update_slice)


@handles("Const")
def const(*, value: Any, context: Context) -> Value:
    return context.scope.weights.once(context.layer, lambda: constant(value))


@handles("Identity", "ReadVariableOp", "Snapshot", "StopGradient", "DeepCopy")
@handles("PreventGradient", "PlaceholderWithDefault", "GuaranteeConst")
def identity(x: Any, *, message: str = "", shape: Any = None) -> Any:
    return x


@handles("CheckNumerics", "CheckNumericsV2")
def check_numerics(x: Value, *, message: str = "") -> Value:
    checks.that(ops.logical_not(ops.logical_or(ops.is_nan(x), ops.is_infinite(x))), message)
    return x


# A variable stands for its value, so a write gives the next one. See `writes.threaded`.
_STATE = "the variable becomes state; not in a branch or loop"
handles("AssignVariableOp", note=_STATE)(lambda old, new, *, validate_shape=False: new)
handles("AssignAddVariableOp", note=_STATE)(lambda old, change: old + change)
handles("AssignSubVariableOp", note=_STATE)(lambda old, change: old - change)


@handles("EnsureShape")
def ensure_shape(x: Value, *, shape: tuple[int, ...] | None) -> Value:
    sizes = zip(shape or (), x.shape, strict=False)
    fits = (size == wanted for wanted, size in sizes if wanted != -1)
    if shape is not None and not (len(shape) == x.rank and assume_all(fits)):
        raise Unsupported(f"it needs the shape {list(shape)}, but is given {x.type}")
    return x


@handles("ConcatV2")
def concat(*operands: Value) -> Value:
    return shapes.concat(operands[:-1], number(operands[-1], "the axis"))


@handles("Unpack")
def unstack(x: Value, *, num: int, axis: int) -> tuple[Value, ...]:
    parts = shapes.split(x, [1] * num, axis)
    return tuple(shapes.squeeze(part, [axis]) for part in parts)


@handles("Roll")
def roll(x: Value, shifts: Value, axes: Value) -> Value:
    for shift, axis in zip(numbers(shifts, "the shift"), numbers(axes, "the axis"), strict=True):
        x = shapes.roll(x, shift, axis)
    return x


@handles("InvertPermutation", note="of a constant")
def invert_permutation(order: Value) -> Value:
    return ops.constant(np.argsort(numbers(order, "the permutation")))


@handles("ListDiff", note="of constants")
def difference(x: Value, y: Value) -> tuple[Value, Value]:
    items = np.array(numbers(x, "the list"), x.dtype.numpy)
    kept = np.flatnonzero(~np.isin(items, numbers(y, "the list")))
    return ops.constant(items[kept]), ops.constant(kept)
