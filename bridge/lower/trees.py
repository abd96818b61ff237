"""Decision trees, all walked at once by gathers, one level at each step."""

from dataclasses import dataclass

import numpy as np

from bridge.ir import Array, Value, ops
from bridge.ir.op import require
from bridge.ir.types import int32
from bridge.lower import shapes

# What comparing a feature with a threshold can give: the columns of `Forest.children`.
OUTCOMES = ("less", "equal", "greater", "missing")


@dataclass(frozen=True)
class Forest:
    """One row for each node of every tree. A leaf is its own child, whatever the outcome."""

    roots: Array
    features: Array
    thresholds: Array
    children: Array

    @property
    def depth(self) -> int:
        level, steps = self.roots, 0
        while (level := level[(self.children[level] != level[:, None]).any(axis=1)]).size:
            level, steps = np.unique(self.children[level]), steps + 1
            require(steps <= len(self.children), "its nodes form a cycle")
        return steps


def leaves(x: Value, forest: Forest) -> Value:
    """The node at which each row of x [rows, features] ends, as [rows, trees]."""
    require(forest.features.max(initial=0) < x.shape[1], f"{x.type} has too few features")
    features = ops.constant(forest.features, int32)
    thresholds = ops.constant(forest.thresholds, x.dtype)
    children = ops.constant(forest.children.reshape(-1), int32)
    at = shapes.expand(ops.constant(forest.roots, int32), (x.shape[0], len(forest.roots)))
    flat, starts = shapes.flatten(x), shapes.iota(x.shape[0], 0, 2) * x.shape[1]
    for _ in range(forest.depth):
        seen = ops.gather(flat, ops.gather(features, at) + starts)
        limit = ops.gather(thresholds, at)
        outcome = ops.cast(ops.greater_or_equal(seen, limit), int32)
        outcome = outcome + ops.cast(ops.greater(seen, limit), int32)
        outcome = ops.where(ops.is_nan(seen), outcome.scalar(OUTCOMES.index("missing")), outcome)
        at = ops.gather(children, at * len(OUTCOMES) + outcome)
    return at
