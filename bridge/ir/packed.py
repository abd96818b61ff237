"""Float constants that a bundle ships as quantized values, for its loader to unpack."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from bridge.ir import ops
from bridge.ir.evaluate import static
from bridge.ir.node import Value
from bridge.ir.tensor import Tensor
from bridge.ir.types import Type, float32


@dataclass(frozen=True)
class Packing:
    """The operands of `dequantizeLinear`. A constant may be only some rows of its result."""

    quantized: Tensor
    scale: Tensor
    zero_point: Tensor | None = None
    first_row: int = 0

    @property
    def parts(self) -> dict[str, Tensor]:
        """By their names in the JSON form."""
        named = {"steps": self.quantized, "scale": self.scale, "zeroPoint": self.zero_point}
        return {name: tensor for name, tensor in named.items() if tensor}

    @property
    def has_rows(self) -> bool:
        """Whether it can be cut between any two rows."""
        return self.scale.type.shape[:1] in ((1,), self.quantized.type.shape[:1])

    def dequantized(self, type: Type) -> Value:
        """The constant of this type, in operators."""

        def cut(part: Tensor) -> Value:
            if type.shape == self.quantized.type.shape or part.type.shape[0] == 1:
                return ops.constant(part)
            rows = slice(self.first_row, self.first_row + type.shape[0])
            piece = Type(part.type.dtype, (type.shape[0], *part.type.shape[1:]))
            key = (piece, rows.start, part.key)
            return ops.constant(Tensor(piece, lambda: part.array()[rows], key))

        quantized, scale = cut(self.quantized), cut(self.scale)
        zeros = np.broadcast_to(quantized.dtype.numpy.type(0), scale.shape)
        zero_point = (
            cut(self.zero_point) if self.zero_point else ops.constant(zeros, quantized.dtype)
        )
        if scale.dtype != type.dtype == float32:
            scale = ops.cast(scale, float32)
        value = ops.dequantize_linear(quantized, scale, zero_point)
        return value if value.dtype == type.dtype else ops.cast(value, type.dtype)


class PackedTensor(Tensor):
    __slots__ = ("packing",)

    def __init__(self, type: Type, packing: Packing) -> None:
        key = (type, packing.first_row, *(part.key for part in packing.parts.values()))
        super().__init__(type, lambda: static(packing.dequantized(type)), key)
        self.packing = packing

    def rows(self, start: int, stop: int) -> PackedTensor:
        piece = Type(self.type.dtype, (stop - start, *self.type.shape[1:]))
        return PackedTensor(piece, replace(self.packing, first_row=self.packing.first_row + start))


def packed_in(value: Value) -> PackedTensor | None:
    tensor = value.node.args["tensor"] if value.is_constant else None
    return tensor if isinstance(tensor, PackedTensor) else None


def as_shipped(constant: Value) -> Iterator[Tensor]:
    """The tensors that a bundle holds for a constant."""
    packed = packed_in(constant)
    yield from packed.packing.parts.values() if packed else [constant.node.args["tensor"]]
