"""Expand and tile."""

from bridge.ir import Value, ops
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import is_empty, maximum
from bridge.legalize.rule import rewrites
from bridge.lower import shapes


@rewrites(ops.expand, cost=2)
def expand_by_tile(input: Value, new_shape: Ints) -> Value:
    """Tiles the axes of size 1."""
    aligned = shapes.unsqueeze(input, range(len(new_shape) - input.rank))
    counts = [new // maximum(old, 1) for old, new in zip(aligned.shape, new_shape, strict=True)]
    return shapes.tile(aligned, counts)


@rewrites(ops.tile, cost=6)
def tile_by_concat(input: Value, repetitions: Ints) -> Value | None:
    """Joins copies, doubling them at each step."""
    if is_empty(repetitions):
        return None
    for axis, count in enumerate(map(int, repetitions)):
        copies = input
        for bit in f"{count:b}"[1:]:
            copies = ops.concat([copies, copies] + [input] * int(bit), axis)
        input = copies
    return input
