"""Constants that are larger than a target takes, and operands that it wants constant."""

import math
from functools import reduce

from bridge.ir import Node, Value, ops
from bridge.ir.folding import as_constant
from bridge.ir.graph import Replacement
from bridge.ir.packed import packed_in
from bridge.legalize.constants import can_fold
from bridge.legalize.profile import Profile
from bridge.legalize.ranges import Ranges
from bridge.legalize.rule import COMPUTED, improves, rewrites
from bridge.legalize.rules.indexing import in_range
from bridge.lower import formulas, shapes


def _pieces(weight: Value, profile: Profile) -> list[Value]:
    """A constant cut along its first axis; nothing if that is not needed, or not enough.

    Every user cuts alike, so that a tied weight is still stored once.
    """
    if not profile.is_oversized(weight) or not weight.rank:
        return []
    rows = weight.shape[0]
    most = int(profile.constant_room * 8 // (weight.size // rows * weight.dtype.bits))
    if not most:
        return []
    # Kernels read rows in groups, which a cut would part.
    group = min(most, 8)
    groups = math.ceil(rows / group)
    step = group * math.ceil(groups / math.ceil(groups / (most // group)))
    if (packed := packed_in(weight)) and packed.packing.has_rows:
        return [ops.constant(packed.rows(at, min(at + step, rows))) for at in range(0, rows, step)]
    cuts = ({0: slice(start, start + step)} for start in range(0, rows, step))
    return [as_constant(shapes.strided_slice(weight, cut)) for cut in cuts]


@rewrites(*COMPUTED, cost=0)
def with_constant_operands(node: Node, profile: Profile, ranges: Ranges) -> Replacement:
    """Computes at conversion the operands that the target wants constant."""

    def folded(value: Value) -> Value:
        return as_constant(value) if can_fold(value.node, profile) else value

    candidate = node.with_args(node.map_operands(folded))
    return candidate.outputs if improves(node, candidate, profile, ranges) else None


@rewrites(ops.gather, cost=3)
def gather_from_pieces(
    input: Value, indices: Value, axis: int, profile: Profile, ranges: Ranges
) -> Value | None:
    """Cuts the table into pieces, and selects from what each of them gives."""
    pieces = _pieces(input, profile)
    if not pieces:
        return None
    if axis > 0:
        return ops.concat([ops.gather(piece, indices, axis=axis) for piece in pieces], 0)
    at = in_range(indices, input.shape[:1], ranges)
    beside = shapes.reshape(at, (*at.shape, *[1] * (input.rank - 1)))
    result, start = None, 0
    for piece in pieces:
        rows = piece.shape[0]
        found = ops.gather(piece, ops.min(ops.max(at - start, at.scalar(0)), at.scalar(rows - 1)))
        is_earlier = ops.lesser(beside, at.scalar(start))
        result = found if result is None else ops.where(is_earlier, result, found)
        start += rows
    return result


def _product(rows: Value, pieces: list[Value], transposed: bool) -> Value:
    if transposed:
        return ops.concat([ops.gemm(rows, piece, b_transpose=True) for piece in pieces], 1)
    parts = ops.split(rows, [piece.shape[0] for piece in pieces], axis=1)
    return reduce(ops.add, map(ops.matmul, parts, pieces))


def _matrix_pieces(b: Value, profile: Profile) -> tuple[list[Value], bool]:
    """The pieces of a matrix, and whether they are those of its transpose."""
    transposed = b.node.op is ops.transpose and b.node.args["permutation"] == (1, 0)
    stored = b.node.operands[0] if transposed else b
    return _pieces(stored, profile) if b.rank == 2 else [], transposed


@rewrites(ops.matmul, cost=1)
def matmul_with_pieces(node: Node, a: Value, b: Value, profile: Profile) -> Value | None:
    """Cuts the weight into pieces, and multiplies by each."""
    pieces, transposed = _matrix_pieces(b, profile)
    if not pieces:
        return None
    product = _product(shapes.reshape(a, (-1, a.shape[-1])), pieces, transposed)
    return shapes.reshape(product, node.output.shape)


@rewrites(ops.gemm, cost=1)
def gemm_with_pieces(
    node: Node, a: Value, b: Value, a_transpose: bool, b_transpose: bool, profile: Profile
) -> Value | None:
    """Cuts the weight into pieces, and multiplies by each."""
    pieces, transposed = _matrix_pieces(b, profile)
    if not pieces:
        return None
    y = _product(ops.transpose(a) if a_transpose else a, pieces, transposed != b_transpose)
    return formulas.finished_gemm(y, **node.args)


@rewrites(*COMPUTED, cost=3.5)
def with_weights_joined_at_run_time(node: Node, profile: Profile) -> Replacement:
    """Stores a constant in pieces, and joins them in the graph."""

    def joined(value: Value) -> Value:
        if value.node.op is ops.transpose and profile.is_pending(value):
            return value.node.with_args(value.node.map_operands(joined)).output
        if not profile.is_oversized(value):
            return value
        pieces = _pieces(value, profile) or _pieces(as_constant(shapes.flatten(value)), profile)
        return shapes.reshape(ops.concat(pieces, 0), value.shape) if pieces else value

    rejoined = node.with_args(node.map_operands(joined))
    return None if rejoined is node else rejoined.outputs
