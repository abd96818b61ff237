"""Operators that no WebNN graph can hold: sizes that the data decides, random numbers and loops.

ONNX and OpenVINO have their own. A bundle's loader runs them itself, between two graphs.
"""

import zlib
from collections.abc import Sequence
from typing import Literal

import numpy as np

from bridge.errors import CheckError
from bridge.ir.node import Value
from bridge.ir.op import multi_op, op, require
from bridge.ir.ops.checks import check_ints, check_rank, check_shape
from bridge.ir.ops.extensions import top_k
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import Dim
from bridge.ir.types import Array, Type, float32, int32

Distribution = Literal["uniform", "normal"]


@op(lambda value, size: value, frozenset({int32}), staged=True)
def bind(value: Value, size: int) -> Type:
    """Gives a named size its value. Nothing reads the result: nodes name the size."""
    check_shape((1,), value=value)
    is_named = isinstance(size, Dim) and size.name in size.scope.data_dependent
    require(is_named, f"{size} is not the name of a size that the graph binds")
    return value.type


def _check(value: Array, low: int, high: int, message: str) -> Array:
    if value.size and (value.min().item() < low or value.max().item() > high):
        raise CheckError(f"on these inputs {message}")
    return np.zeros(1, np.int32)


@op(_check, staged=True)
def check(value: Value, low: int, high: int, message: str) -> Type:
    """Fails the run unless each integer lies from `low` to `high`. Nothing reads the result."""
    require(not value.dtype.is_float, f"{value.type} holds no integers")
    return Type(int32, (1,))


@op(lambda x: x, staged=True)
def boundary(input: Value) -> Type:
    """Ends the preprocessing, which is never rounded, and which a loader builds on its own."""
    return input.type


@op(lambda x, count: np.array(np.nonzero(x)), frozenset({int32}), staged=True)
def nonzero(input: Value, count: int) -> Type:
    """The coordinates of the elements that are not 0, in order. There must be `count` of them."""
    require(input.rank > 0, "the input is a scalar")
    return Type(int32, (input.rank, count))


def _kept(
    boxes: Array, scores: Array, iou_threshold: float, score_threshold: float, max_output: int
) -> list[int]:
    low, high = np.minimum(boxes[:, :2], boxes[:, 2:]), np.maximum(boxes[:, :2], boxes[:, 2:])
    areas, order = (high - low).prod(1), np.argsort(-scores, kind="stable")
    left, kept = order[scores[order] > score_threshold], list[int]()
    while left.size and len(kept) < max_output:
        best, left = left[0], left[1:]
        sides = np.minimum(high[left], high[best]) - np.maximum(low[left], low[best])
        shared = np.maximum(sides, 0).prod(1)
        left = left[~(shared / (areas[left] + areas[best] - shared) > iou_threshold)]
        kept.append(best)
    return kept


def _suppress(
    boxes: Array, scores: Array, iou_threshold: Array, score_threshold: Array, max_output: int
) -> Array:
    groups = list(np.ndindex(scores.shape[:2]))
    found = [
        (batch, kind, box)
        for batch, kind in groups
        for box in _kept(
            boxes[batch], scores[batch, kind], iou_threshold[0], score_threshold[0], max_output
        )
    ]
    return np.array(found + [(-1, -1, -1)] * (len(groups) * max_output - len(found)))


@op(_suppress, frozenset({float32}), staged=True)
def non_max_suppression(
    boxes: Value, scores: Value, iou_threshold: Value, score_threshold: Value, max_output: int
) -> Type:
    """Rows of batch, class and box, in that order and by falling score. Rows of -1 follow.

    Boxes [batch, n, 4] are two opposite corners, and scores are [batch, classes, n]. A class keeps
    `max_output` at most: those that score above `score_threshold`, and whose IoU with no better
    kept one is above `iou_threshold`. Of equal scores the first is the better.
    """
    check_rank(3, scores=scores)
    batch, classes, count = scores.shape
    check_shape((batch, count, 4), boxes=boxes)
    check_shape((1,), iou_threshold=iou_threshold, score_threshold=score_threshold)
    check_ints(1, 0, max_output=[max_output])
    return Type(int32, (batch * classes * max_output, 3))


@op(
    lambda x, k, largest: top_k.kernel(x, k, 1, largest)[1],
    staged=True,
)
def argsort(input: Value, k: int, largest: bool) -> Type:
    """The indices that `top_k` gives for each row of a matrix."""
    check_rank(2, input=input)
    return top_k(input, k, 1)[1].type


def stream_seed(seed: int, stream: int) -> int:
    """A generator's own seed, which float32 holds and which is not 0."""
    return 1 + zlib.crc32(f"{stream} {seed}".encode()) % (2**24 - 1)


def _draw(shape: Ints, distribution: Distribution, stream: int, seed: int | None) -> Array:
    generator = np.random.default_rng(None if seed is None else stream_seed(seed, stream))
    draw = generator.random if distribution == "uniform" else generator.standard_normal
    return np.asarray(draw(shape, np.float32))


@op(_draw, staged=True)
def random(
    shape: Ints, distribution: Distribution, stream: int, *, seed: int | None = None
) -> Type:
    """Uniform from 0 up to 1, or standard normal. `stream` tells one node from another."""
    check_ints(len(shape), 0, shape=shape)
    return Type(float32, tuple(shape))


@op(lambda initial, loop, slot: initial, staged=True)
def carried(initial: Value, loop: int, slot: int) -> Type:
    """A loop's state before a step. The nodes that depend on it are that loop's body.

    A loop inside another has the higher number.
    """
    return initial.type


@multi_op(lambda before, after: before, own_type=("before", "after"), staged=True)
def loop(before: Sequence[Value], after: Sequence[Value]) -> list[Type]:
    """The last state. While the first item, an int32, is not 0, `after` takes `before`'s place."""
    require(before and all(x.node.op is carried for x in before), "its state is not carried")
    require(len({x.node.args["loop"] for x in before}) == 1, "its state is of several loops")
    require(before[0].type == Type(int32, (1,)), "its condition is not an int32 of shape [1]")
    require([x.type for x in before] == [x.type for x in after], "its state changes its type")
    return [x.type for x in before]
