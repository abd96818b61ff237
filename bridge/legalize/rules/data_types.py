"""Nodes in a data type that the target has, but not for their operator."""

from collections.abc import Iterable, Sequence
from functools import partial

from bridge.ir import DataType, Node, Value, ops
from bridge.ir.op import AnyOp
from bridge.ir.types import float32, float64, int32, int64, uint32, uint64
from bridge.legalize.casts import WIDER, converted
from bridge.legalize.profile import Profile
from bridge.legalize.ranges import COMPARISONS, MOVES, Ranges, is_readable
from bridge.legalize.rule import COMPUTED, improves, rewrites

# These have rules of their own.
_APART = (ops.cast, ops.quantize_linear, ops.dequantize_linear)
_TYPED = tuple(op for op in COMPUTED if op not in _APART)
# Their results are among their operands, or say how those are ordered.
_ORDERING = (
    *MOVES, *COMPARISONS, ops.arg_max, ops.arg_min, ops.clamp, ops.max, ops.max_pool2d, ops.min,
    ops.pad, ops.relu, ops.sign, ops.top_k, ops.triangular,
)  # fmt: skip
# Their results have the same bits whether the integers are signed or not.
_MODULAR = (ops.add, ops.sub, ops.mul, ops.equal, ops.not_equal, ops.cumulative_sum, ops.reduce_sum)
_OTHER_SIGN = {int32: uint32, uint32: int32, int64: uint64, uint64: int64}


def _results_of_data(node: Node) -> Sequence[Value]:
    """The results that have the type of the data because they are data."""
    if node.op in (*COMPARISONS, ops.arg_max, ops.arg_min, ops.is_nan, ops.is_infinite):
        return ()
    return node.outputs[:1] if node.op is ops.top_k else node.outputs


def _in_first_that_helps(
    node: Node, candidates: Iterable[DataType], profile: Profile, ranges: Ranges
) -> list[Value] | None:
    given = node.data[0].dtype
    for dtype in candidates:
        if dtype == given or dtype not in node.op.dtypes or not profile.takes(node.op, dtype):
            continue
        args = node.map_operands(partial(converted, dtype=dtype, ranges=ranges))
        recast = node.op.node(args | {name: node.args[name] for name in node.op.own_type})
        if not profile.takes(node.op, given) or improves(node, recast, profile, ranges):
            pairs = zip(recast.outputs, node.outputs, strict=True)
            return [converted(new, old.dtype, ranges) for new, old in pairs]
    return None


def _holds(node: Node, dtype: DataType, ranges: Ranges) -> bool:
    return all(ranges.of(v).fits(dtype) for v in (*node.data, *_results_of_data(node)))


def _is_exact_in(node: Node, dtype: DataType, ranges: Ranges) -> bool:
    """Whether a node computes the same in another type that holds its operands."""
    given = node.data[0].dtype
    if given.is_float or node.op in _ORDERING:
        return True
    if node.op is ops.resample2d:
        return bool(node.args["mode"] != "linear")
    if dtype.is_float:
        may_wrap = ranges.of(node.output) == given.bounds
        return node.op in _MODULAR and not may_wrap and _holds(node, dtype, ranges)
    return True


@rewrites(*_TYPED, cost=1.5)
def in_a_wider_type(node: Node, profile: Profile, ranges: Ranges) -> list[Value] | None:
    """Casts to a type that holds every value, and back."""
    given = node.data[0].dtype
    exact = (dtype for dtype in WIDER[given] if _is_exact_in(node, dtype, ranges))
    return _in_first_that_helps(node, exact, profile, ranges)


@rewrites(*_TYPED, cost=1.5)
def in_a_type_that_suffices(node: Node, profile: Profile, ranges: Ranges) -> list[Value] | None:
    """Casts to a type that holds the values that can occur here, and back."""
    if node.data[0].dtype.is_float:
        return None
    exact = (
        dtype
        for dtype in (int32, int64, float32)
        if _holds(node, dtype, ranges) and _is_exact_in(node, dtype, ranges)
    )
    return _in_first_that_helps(node, exact, profile, ranges)


_BITWISE: tuple[AnyOp, ...] = (*(op for op in MOVES if op.moves_data), ops.triangular, *_MODULAR)


@rewrites(*_BITWISE, cost=1.5)
def with_the_other_sign(node: Node, profile: Profile, ranges: Ranges) -> list[Value] | None:
    """Reads the same bits as a signed or an unsigned integer."""
    other = _OTHER_SIGN.get(node.data[0].dtype)
    return _in_first_that_helps(node, [other], profile, ranges) if other else None


@rewrites(*_TYPED, cost=60, assumption="A run stops unless its integers fit in int32.")
def in_32_bits(node: Node, profile: Profile, ranges: Ranges) -> list[Value] | None:
    """Casts to int32 and back."""
    data = node.data
    if data[0].dtype not in (uint32, int64, uint64) or node.op in (ops.clamp, ops.pad):
        return None
    if any(is_readable(value) and not ranges.of(value).fits(int32) for value in data):
        return None
    return _in_first_that_helps(node, [int32], profile, ranges)


@rewrites(ops.arg_max, ops.arg_min, cost=1)
def with_the_other_index_type(
    node: Node, output_data_type: DataType, profile: Profile
) -> Value | None:
    """Casts the indices afterwards."""
    limits = profile.limits.get(node.op.name)
    if not limits or output_data_type in limits["output"].data_types:
        return None
    other = int64 if output_data_type == int32 else int32
    return ops.cast(node.with_args({"output_data_type": other}).output, output_data_type)


@rewrites(*_TYPED, cost=100, assumption="Its results have only float32's digits.", lossy=True)
def in_float32(node: Node, profile: Profile, ranges: Ranges) -> list[Value] | None:
    """Computes float64 in float32."""
    is_wide = node.data[0].dtype is float64
    return _in_first_that_helps(node, [float32], profile, ranges) if is_wide else None
