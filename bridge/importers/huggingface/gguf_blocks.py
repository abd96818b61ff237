"""Gives a model back the quantized weights of its GGUF file.

transformers dequantizes them, and then reorders, splits or transposes their rows. So a weight is
found by its content: each of its rows, or each of its columns, is a row of one of the file's.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import md5
from typing import Any, NamedTuple

import numpy as np

from bridge.ir import Array, DataType, Model, Node, Tensor, Value, ops, rebuild
from bridge.ir.graph import Replacement
from bridge.ir.matching import made_by
from bridge.ir.node import Args
from bridge.ir.types import float32, int8, uint4
from bridge.lower import shapes

_ONE = np.array([1], "<f2").view(np.uint8)


class _Layout(NamedTuple):
    """Where a block has its float16 scale, its float16 offset, and int8 scales for its parts."""

    dtype: DataType
    zero_point: int = 0
    scale: slice = slice(0, 2)
    offset: slice | None = None
    parts: slice | None = None


_LAYOUTS = {
    "Q4_0": _Layout(uint4, 8),
    "Q4_1": _Layout(uint4, offset=slice(2, 4)),
    "Q5_0": _Layout(int8),
    "Q5_1": _Layout(int8, offset=slice(2, 4)),
    "Q8_0": _Layout(int8),
    # Files of the types above mostly have their embedding or their head in this one.
    "Q6_K": _Layout(int8, scale=slice(208, 210), parts=slice(192, 208)),
}


@dataclass(frozen=True)
class _Kept:
    """A weight as `scaled` plus one of `offsets` for each block. Blocks lie along `axis`."""

    scaled: Value
    offsets: Value | None
    axis: int

    @cached_property
    def whole(self) -> Value:
        if self.offsets is None:
            return self.scaled
        shape, offsets = self.scaled.shape, shapes.unsqueeze(self.offsets, [self.axis + 1])
        blocks = [*offsets.shape[: self.axis + 1], -1, *offsets.shape[self.axis + 2 :]]
        return shapes.reshape(shapes.reshape(self.scaled, blocks) + offsets, shape)


class Blocks:
    def __init__(self, gguf: Any, tensors: Sequence[Any]) -> None:
        self._gguf, self._found = gguf, dict[Hashable, _Kept | None]()
        self._others = sorted({x.tensor_type.name for x in tensors if x.data.dtype == np.uint8})
        self._tensors = [x for x in tensors if x.tensor_type.name in _LAYOUTS]
        self._rows = [
            {key: at for at, key in enumerate(_keys(gguf.dequantize(x.data, x.tensor_type)))}
            for x in self._tensors
        ]

    def restored(self, model: Model) -> Model:
        widened = ", ".join(name for name in self._others if name not in _LAYOUTS)
        note = f"Its {widened} weights become float32. --weights rounds them again."
        model = model.map(lambda graph: rebuild(graph, self._visit))
        return replace(model, assumptions=(*model.assumptions, *[note] * bool(widened)))

    def _visit(self, node: Node, args: Args) -> Replacement:
        if node.op is ops.gemm and args["b_transpose"] and not args["a_transpose"]:
            kept = self._kept(node.args["b"])
            if kept and kept.offsets is not None and kept.axis == 1:
                # x (s q + o)' = x (s q)' + (x summed by block) o', and runtimes fuse the first.
                x, offsets = args["a"], kept.offsets
                blocks = (x.shape[0], offsets.shape[1], x.shape[1] // offsets.shape[1])
                sums = ops.reduce_sum(shapes.reshape(x, blocks), axes=[2])
                rest = ops.gemm(sums, offsets, alpha=args["alpha"], b_transpose=True)
                return node.with_args({**args, "b": kept.scaled}).output + rest
        if node.op is ops.gather and args["axis"] == 0 and (rows := _rows(args)):
            return rows
        kept = self._kept(node.outputs[0])
        return kept.whole if kept else None

    def _kept(self, weight: Value) -> _Kept | None:
        if not weight.is_constant or weight.dtype != float32 or weight.rank < 2:
            return None
        tensor: Tensor = weight.node.args["tensor"]
        if tensor.key not in self._found:
            found = (self._along(tensor.array(), weight.rank - n) for n in (1, 2))
            self._found[tensor.key] = next(filter(None, found), None)
        return self._found[tensor.key]

    def _along(self, weight: Array, axis: int) -> _Kept | None:
        rows = np.swapaxes(weight, axis, -1)
        if not rows.size or not any(x.shape[0] == rows.shape[-1] for x in self._tensors):
            return None
        keys = _keys(rows)
        for tensor, places in zip(self._tensors, self._rows, strict=True):
            if all(key in places for key in keys):
                stored = tensor.data.reshape(-1, tensor.data.shape[-1])[[places[k] for k in keys]]
                return self._unpacked(stored, tensor.tensor_type, rows.shape[:-1], axis)
        return None

    def _unpacked(self, stored: Array, kind: Any, shape: Sequence[int], axis: int) -> _Kept:
        def constant(array: Array, dtype: DataType | None = None) -> Value:
            placed = np.swapaxes(array.reshape(*shape, -1), axis, -1)
            return ops.constant(Tensor.of(np.ascontiguousarray(placed), dtype))

        layout = _LAYOUTS[kind.name]
        blocks = stored.reshape(-1, self._gguf.GGML_QUANT_SIZES[kind][1])
        halves, offsets = blocks[:, layout.scale].copy().view("<f2"), None
        scales = ops.cast(constant(halves), float32)
        # With scales of 1 and offsets of 0, the library's dequantization gives the integers.
        blocks[:, layout.scale] = _ONE
        if layout.parts:
            scales = constant(halves.astype(np.float32) * blocks[:, layout.parts].view(np.int8))
            blocks[:, layout.parts] = 1
        if layout.offset:
            offsets = ops.cast(constant(blocks[:, layout.offset].copy().view("<f2")), float32)
            blocks[:, layout.offset] = 0
        integer = layout.dtype.numpy.type
        levels = (self._gguf.dequantize(blocks, kind) + layout.zero_point).astype(integer)
        zeros = ops.constant(
            np.broadcast_to(integer(layout.zero_point), scales.shape), layout.dtype
        )
        return _Kept(
            ops.dequantize_linear(constant(levels, layout.dtype), scales, zeros), offsets, axis
        )


def _rows(args: Args) -> Value | None:
    """Dequantizes the rows that an embedding picks, and not its whole table."""
    table = made_by(args["input"], ops.dequantize_linear)
    if not table or table["input"].dtype != int8:
        return None
    if table["scale"].shape[:-1] != table["input"].shape[:-1]:
        return None
    levels, scales = (ops.gather(table[name], args["indices"]) for name in ("input", "scale"))
    blocks = (*scales.shape, levels.shape[-1] // scales.shape[-1])
    scaled = shapes.reshape(ops.cast(levels, float32), blocks) * shapes.unsqueeze(scales, [-1])
    return shapes.reshape(scaled, levels.shape)


def _keys(rows: Array) -> list[bytes]:
    """Adding 0 turns -0 into 0."""
    return [
        md5((row + 0).data, usedforsecurity=False).digest()
        for row in rows.reshape(-1, rows.shape[-1])
    ]
