"""Tensors with more axes than a target takes. Neighbouring axes that move together are merged."""

import itertools
import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

from bridge.ir import Node, Value, ops
from bridge.ir.graph import Replacement, as_values
from bridge.ir.op import AnyOp
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import possibly, same
from bridge.legalize.profile import Profile
from bridge.legalize.ranges import Ranges
from bridge.legalize.rule import rewrites
from bridge.lower import shapes

# Some backends claim higher ranks that they then refuse.
_SAFE_RANK = 5

Lowering = Callable[[Node, int], Value | Sequence[Value] | None]


def _lowers(*operators: AnyOp) -> Callable[[Lowering], Lowering]:
    """Register a function of a node and the rank to keep to, whose results are reshaped back."""

    def register(lower: Lowering) -> Lowering:
        def rule(node: Node, profile: Profile, ranges: Ranges) -> Replacement:
            if all(violation.kind != "rank" for violation in profile.shortfalls(node, ranges)):
                return None
            most = min(profile.max_rank(node.op), profile.max_rank(ops.reshape), _SAFE_RANK)
            result = lower(node, int(most))
            if result is None:
                return None
            pairs = zip(as_values(result), node.outputs, strict=True)
            return [shapes.reshape(new, old.shape) for new, old in pairs]

        rule.__name__, rule.__doc__ = lower.__name__, lower.__doc__
        rewrites(*operators, cost=0.5)(rule)
        return lower

    return register


def _runs(kinds: Sequence[Hashable], shape: Ints) -> list[list[int]]:
    """Neighbouring axes of one kind. Axes of size 1 are left out."""
    axes = [axis for axis, size in enumerate(shape) if possibly(size > 1)]
    return [list(run) for _, run in itertools.groupby(axes, kinds.__getitem__)]


def _broadcast_runs(operands: Iterable[Ints], shape: Ints) -> list[list[int]]:
    return _runs(
        [tuple(possibly(n > 1) for n in sizes) for sizes in zip(*operands, strict=True)], shape
    )


def _merged(shape: Ints, runs: Sequence[Ints]) -> list[int]:
    return [math.prod(shape[axis] for axis in run) for run in runs] or [1]


def _aligned(shape: Ints, rank: int) -> tuple[int, ...]:
    return (1,) * (rank - len(shape)) + tuple(shape)


def _around(x: Value, axis: int) -> Value:
    """Three axes: all before `axis`, itself, and all after it."""
    return shapes.reshape(x, (math.prod(x.shape[:axis]), x.shape[axis], -1))


def _on(node: Node, convert: Callable[[Value], Value], **options: Any) -> tuple[Value, ...]:
    return node.op.node(node.map_operands(convert) | options).outputs


@_lowers(*ops.ELEMENTWISE)
def elementwise_on_merged_axes(node: Node, most: int) -> Sequence[Value]:
    """Merges the axes that broadcast alike."""
    shape = node.output.shape
    aligned = {value: _aligned(value.shape, len(shape)) for value in node.operands}
    runs = _broadcast_runs(aligned.values(), shape)
    if len(runs) > most:
        return _on(node, lambda x: shapes.reshape(shapes.expand(x, shape), [-1]))
    return _on(node, lambda x: shapes.reshape(x, _merged(aligned[x], runs)))


@_lowers(ops.quantize_linear, ops.dequantize_linear)
def quantization_on_merged_axes(node: Node, most: int) -> Sequence[Value]:
    """Merges the axes that share their scales alike."""
    shape, blocks = node.operands[0].shape, node.operands[1].shape
    kinds = [
        "shared" if count == 1 else "own" if same(count, size) else axis
        for axis, (size, count) in enumerate(zip(shape, blocks, strict=True))
    ]
    return _on(node, lambda x: shapes.reshape(x, _merged(x.shape, _runs(kinds, shape))))


@_lowers(ops.expand)
def expand_on_merged_axes(node: Node, most: int) -> Value:
    """Merges the axes that grow, and those that do not."""
    x, shape = node.operands[0], node.output.shape
    given = _aligned(x.shape, len(shape))
    runs = _runs([possibly(size > 1) for size in given], shape)
    sizes, wanted = _merged(given, runs), _merged(shape, runs)
    if len(runs) <= most:
        return shapes.expand(shapes.reshape(x, sizes), wanted)
    for axis in range(len(runs)):
        x = shapes.reshape(x, (math.prod(wanted[:axis]), sizes[axis], -1))
        x = shapes.expand(x, (x.shape[0], wanted[axis], x.shape[2]))
    return x


@_lowers(ops.transpose)
def transpose_on_merged_axes(node: Node, most: int) -> Value:
    """Merges the axes that stay neighbours, and if need be moves one at a time."""
    x = node.operands[0]
    order = [axis for axis in node.args["permutation"] if possibly(x.shape[axis] > 1)]
    offsets = {axis: order.index(axis) - place for place, axis in enumerate(sorted(order))}
    runs = _runs([offsets.get(axis) for axis in range(x.rank)], x.shape)
    sizes = _merged(x.shape, runs)
    wanted = sorted(range(len(runs)), key=lambda run: order.index(runs[run][0]))
    if len(runs) <= most:
        return shapes.transpose(shapes.reshape(x, sizes), wanted or [0])
    waiting, placed = list(range(len(runs))), 1
    for run in wanted:
        skipped = math.prod(sizes[other] for other in waiting[: waiting.index(run)])
        x = shapes.swap_axes(shapes.reshape(x, (placed, skipped, sizes[run], -1)), 1, 2)
        waiting.remove(run)
        placed *= sizes[run]
    return x


@_lowers(
    ops.softmax, ops.cumulative_sum, ops.arg_max, ops.arg_min, ops.top_k, ops.concat, ops.split,
    ops.gather_elements, ops.scatter_elements,
)  # fmt: skip
def around_its_axis(node: Node, most: int) -> Sequence[Value]:
    """Merges the axes before its axis, and those after it."""
    axis = node.args["axis"]
    if same(math.prod(node.operands[0].shape[axis + 1 :]), 1):
        return _on(node, lambda x: shapes.reshape(x, (-1, x.shape[axis])), axis=1)
    return _on(node, lambda x: _around(x, axis), axis=1)


@_lowers(ops.batch_normalization)
def batch_normalization_of_images(node: Node, most: int) -> Value:
    """Reshapes the input to four axes."""
    x = shapes.unsqueeze(_around(node.operands[0], node.args["axis"]), [3])
    return node.with_args({"input": x, "axis": 1}).output


@_lowers(ops.gather)
def gather_around_its_axis(node: Node, most: int) -> Value:
    """Flattens the indices, and merges the axes on either side."""
    x, indices = node.operands
    return ops.gather(_around(x, node.args["axis"]), shapes.reshape(indices, [-1]), axis=1)


@_lowers(ops.scatter_nd)
def scatter_with_listed_indices(node: Node, most: int) -> Value | None:
    """Lists the indices along one axis, and merges the axes that they leave whole."""
    x, indices, updates = node.operands
    depth = indices.shape[-1]
    if depth >= most:
        return None
    rest = math.prod(x.shape[depth:])
    return ops.scatter_nd(
        shapes.reshape(x, (*x.shape[:depth], rest)),
        shapes.reshape(indices, (-1, depth)),
        shapes.reshape(updates, (-1, rest)),
    )


@_lowers(*ops.REDUCTIONS)
def reduction_on_merged_axes(node: Node, most: int) -> Value:
    """Merges the reduced axes, and the others."""
    x, axes = node.operands[0], node.args["axes"]
    runs = _runs([axis in axes for axis in range(x.rank)], x.shape)
    reduced = [place for place, run in enumerate(runs) if run[0] in axes]
    if reduced and len(runs) <= most:
        return node.with_args(
            {"input": shapes.reshape(x, _merged(x.shape, runs)), "axes": reduced}
        ).output
    return node.with_args({"input": shapes.to_the_end(x, axes)[0], "axes": [1]}).output


@_lowers(ops.layer_normalization)
def layer_normalization_of_rows(node: Node, most: int) -> Value:
    """Moves the normalized axes to the end and merges them."""
    x = node.operands[0]
    rows, order = shapes.to_the_end(x, node.args["axes"])
    flat = node.map_operands(lambda value: shapes.reshape(value, [-1]))
    y = node.with_args(flat | {"input": rows, "axes": [1]}).output
    unmerged = shapes.reshape(y, (x.shape[axis] for axis in order))
    return shapes.transpose(unmerged, map(order.index, range(x.rank)))


# The options that have an item for each axis, and what an item is on an axis that is left alone.
_PER_AXIS: dict[AnyOp, Callable[[int], dict[str, int]]] = {
    ops.slice: lambda size: {"starts": 0, "sizes": size, "strides": 1},
    ops.pad: lambda size: {"beginning_padding": 0, "ending_padding": 0},
    ops.tile: lambda size: {"repetitions": 1},
}


@_lowers(*_PER_AXIS)
def axis_by_axis(node: Node, most: int) -> Value:
    """Works on one axis at a time, with those on either side merged."""
    x, idle = node.operands[0], _PER_AXIS[node.op]
    shape = list(x.shape)
    for axis, size in enumerate(node.output.shape):
        if same(size, shape[axis]):
            continue
        x = shapes.reshape(x, (math.prod(shape[:axis]), shape[axis], -1))
        before, after = idle(x.shape[0]), idle(x.shape[2])
        options = {name: (before[name], node.args[name][axis], after[name]) for name in before}
        x, shape[axis] = node.with_args({"input": x, **options}).output, size
    return x


@_lowers(ops.reverse)
def reverse_axis_by_axis(node: Node, most: int) -> Value:
    """Reverses one axis at a time, with those on either side merged."""
    x, shape = node.operands[0], node.output.shape
    for axis in node.args["axes"]:
        x = shapes.flip(shapes.reshape(x, (math.prod(shape[:axis]), shape[axis], -1)), [1])
    return x


@_lowers(ops.matmul, ops.triangular)
def with_merged_batches(node: Node, most: int) -> Sequence[Value]:
    """Merges the batch axes that broadcast alike."""
    batch = node.output.shape[:-2]
    aligned = {x: _aligned(x.shape[:-2], len(batch)) for x in node.operands}
    runs = _broadcast_runs(aligned.values(), batch)

    def merged(x: Value) -> Value:
        matrix = x.shape[-2:]
        if len(runs) + 2 > most:
            return shapes.reshape(shapes.expand(x, (*batch, *matrix)), (-1, *matrix))
        return x if x.rank == 2 else shapes.reshape(x, (*_merged(aligned[x], runs), *matrix))

    return _on(node, merged)
