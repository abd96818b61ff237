"""Reading and writing a strided view of flat storage: by slices where that is possible."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import cast

import numpy as np
import torch

from bridge.errors import Unsupported
from bridge.importers.torch.dynamic_shapes.symbols import plain
from bridge.ir import Value, ops, static
from bridge.ir.folding import as_constant
from bridge.ir.origin import DISTINCT_INDICES, current_origin, originating
from bridge.ir.shapes.dim import possibly, same, surely, typical
from bridge.ir.shapes.dynamic import substituted
from bridge.ir.shapes.scope import assume
from bridge.ir.types import Shape, int32
from bridge.lower import indexing, shapes


@dataclass(frozen=True)
class _Box:
    """A view as a slice of its storage, once the storage has this shape."""

    shape: Shape
    starts: Shape
    sizes: Shape


@dataclass(frozen=True)
class Layout:
    shape: Shape
    strides: Shape
    offset: int

    @staticmethod
    def of(tensor: torch.Tensor) -> Layout:
        return Layout(tuple(tensor.shape), tensor.stride(), cast(int, tensor.storage_offset()))

    def plain(self) -> Layout:
        """The layout with our sizes for PyTorch's symbolic integers. This is slow."""
        shape, strides = (tuple(map(plain, numbers)) for numbers in (self.shape, self.strides))
        return Layout(shape, strides, plain(self.offset))

    def read(self, storage: Value) -> Value:
        box = self._checked(storage).box(storage.size)
        if box is None:
            return indexing.gather(storage, self._positions())
        ranges = {a: slice(start, start + box.sizes[a]) for a, start in enumerate(box.starts)}
        part = shapes.strided_slice(shapes.reshape(storage, box.shape), ranges)
        stored = [self.shape[axis] if self.strides[axis] else 1 for axis in self._order]
        part = shapes.transpose(shapes.reshape(part, stored), np.argsort(self._order).tolist())
        return shapes.expand(part, self.shape)

    def write(self, storage: Value, value: Value) -> Value:
        box = self._checked(storage).box(storage.size)
        if box is not None and same(math.prod(box.sizes), value.size):
            part = shapes.reshape(shapes.transpose(value, self._order), box.sizes)
            return shapes.flatten(_replace(shapes.reshape(storage, box.shape), box.starts, part))
        positions = shapes.reshape(self._positions(), (-1, 1))
        if self._overlaps(positions):
            raise Unsupported("it writes to a view whose elements overlap", "Clone the view first.")
        with originating(current_origin.get().through(DISTINCT_INDICES)):
            return ops.scatter_nd(storage, positions, shapes.flatten(value))

    def _overlaps(self, positions: Value) -> bool:
        if positions.is_static:
            return len(np.unique(static(positions))) < positions.size
        steps = [
            (self.strides[a], self.shape[a]) for a in self._order if possibly(self.shape[a] > 1)
        ]
        return not all(
            surely(stride > sum((n - 1) * inner for inner, n in steps[place + 1 :]))
            for place, (stride, _) in enumerate(steps)
        )

    @property
    def _order(self) -> list[int]:
        """The axes from the outermost in storage to the innermost."""
        return sorted(range(len(self.shape)), key=lambda axis: -typical(self.strides[axis]))

    def box(self, total: int) -> _Box | None:
        axes = [
            axis for axis in self._order if possibly(self.shape[axis] != 1) and self.strides[axis]
        ]
        steps = [(self.strides[axis], self.shape[axis]) for axis in axes]
        if not steps or possibly(steps[-1][0] > 1):
            steps.append((1, 1))
        shape, starts, outer = [], [], total
        for stride, size in steps:
            start = self.offset % outer // stride
            if possibly(outer % stride != 0) or possibly(start + size > outer // stride):
                return None
            shape.append(outer // stride)
            starts.append(start)
            outer = stride
        return _Box(tuple(shape), tuple(starts), tuple(size for _, size in steps))

    def _positions(self) -> Value:
        positions = ops.constant(self.offset, int32)
        for axis, (size, stride) in enumerate(zip(self.shape, self.strides, strict=True)):
            positions = positions + shapes.iota(size, axis, len(self.shape)) * stride
        return as_constant(positions) if positions.is_static else positions

    def _checked(self, storage: Value) -> Layout:
        reach = sum((n - 1) * step for n, step in zip(self.shape, self.strides, strict=True))
        if not assume(self.offset + reach < storage.size):
            raise Unsupported("it reaches beyond the memory of its tensor")
        # That may have shown a size not to be 0, which takes max(size, 1) out of the strides.
        return replace(self, strides=substituted(tuple(self.strides), {}))


def _replace(whole: Value, starts: Shape, part: Value, axis: int = 0) -> Value:
    if axis == whole.rank:
        return part
    start, size = starts[axis], part.shape[axis]
    before, middle, after = shapes.split(
        whole, [start, size, whole.shape[axis] - start - size], axis
    )
    return shapes.concat([before, _replace(middle, starts, part, axis + 1), after], axis)
