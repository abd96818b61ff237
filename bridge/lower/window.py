"""A sliding window over any number of spatial axes, and the conventions that decide its padding."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from bridge.ir import Array
from bridge.ir.ops.window import check_window, window_counts, window_slack, window_spans
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import is_dynamic, maximum
from bridge.ir.types import Shape
from bridge.lower.padding import Pairs


@dataclass(frozen=True)
class Window:
    shape: Shape
    strides: Shape
    dilations: Shape
    padding: tuple[tuple[int, int], ...]

    @staticmethod
    def of(
        shape: Ints,
        strides: Ints | None = None,
        dilations: Ints | None = None,
        padding: Pairs | None = None,
    ) -> Window:
        ones = (1,) * len(shape)
        pairs = tuple((before, after) for before, after in padding or [(0, 0)] * len(shape))
        window = Window(tuple(shape), tuple(strides or ones), tuple(dilations or ones), pairs)
        # Only the count is checked: the padding of a transposed convolution may be negative.
        check_window(len(shape), shape, (0, 0) * len(pairs), window.strides, window.dilations)
        return window

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def spans(self) -> Shape:
        """How many cells the dilated window covers on each axis."""
        return window_spans(self.shape, self.dilations)

    @property
    def options(self) -> dict[str, Any]:
        """The window as the options of a convolution or a pool."""
        return {"padding": self.flat_padding, "strides": self.strides, "dilations": self.dilations}

    @property
    def flat_padding(self) -> Shape:
        """The padding in WebNN's order."""
        return tuple(width for pair in self.padding for width in pair)

    def padded(self, padding: Pairs) -> Window:
        return replace(self, padding=tuple(padding))

    def unpadded(self) -> Window:
        return self.padded([(0, 0)] * self.rank)

    def part(self, start: int, stop: int) -> Window:
        """The window on some of its axes."""
        axes = slice(start, stop)
        return Window(
            self.shape[axes], self.strides[axes], self.dilations[axes], self.padding[axes]
        )

    def __add__(self, other: Window) -> Window:
        """The window over this one's axes and then the other's."""
        return Window(
            self.shape + other.shape,
            self.strides + other.strides,
            self.dilations + other.dilations,
            self.padding + other.padding,
        )

    def counts(self, sizes: Ints) -> Shape:
        """The output's spatial sizes."""
        return window_counts(sizes, self.shape, self.flat_padding, self.strides, self.dilations)

    def same(self, sizes: Ints, lower: bool = False) -> Window:
        """Padded to give ceil(size / stride) outputs. An odd cell is last, or first if `lower`."""
        axes = zip(sizes, self.strides, self.spans, strict=True)
        totals = [
            maximum(0, (-(-size // step) - 1) * step + span - size) for size, step, span in axes
        ]
        pairs = [(total // 2, total - total // 2) for total in totals]
        return self.padded([(after, before) for before, after in pairs] if lower else pairs)

    def ceiled(self, sizes: Ints) -> Window:
        """Padded at the end for ceil mode, which adds no window that starts past the input."""
        slack = window_slack(sizes, self.shape, self.flat_padding, self.dilations)
        pairs = []
        for axis, (before, after) in enumerate(self.padding):
            step = self.strides[axis]
            if is_dynamic(sizes[axis]):
                # One width serves every size: room for one more step, short of a whole window.
                pairs.append((before, min(after + step - 1, max(self.spans[axis], after) - 1)))
                continue
            last_start = -(-slack[axis] // step) * step
            if last_start >= sizes[axis] + before:
                last_start -= step
            needed = last_start + self.spans[axis] - before - sizes[axis]
            as_given = slack[axis] // step * step == last_start
            pairs.append((before, after if as_given else max(needed, 0)))
        return self.padded(pairs)

    def cells(self, sizes: Ints) -> list[Array]:
        """For each axis, the input cell at [output, tap]. Padding lies outside 0..size."""
        return [
            np.arange(int(count))[:, None] * self.strides[axis]
            + np.arange(self.shape[axis]) * self.dilations[axis]
            - self.padding[axis][0]
            for axis, count in enumerate(self.counts(sizes))
        ]


# Leaves one axis as it is.
UNIT = Window.of([1])
