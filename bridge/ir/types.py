"""Data types and tensor types."""

from __future__ import annotations

import math
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from bridge.errors import GraphError
from bridge.ir.shapes.dim import same

Array = NDArray[Any]
Shape = tuple[int, ...]


class DataType(StrEnum):
    """WebNN's data types, Chromium's two 4-bit ones, and float64. Booleans are uint8."""

    float32 = "float32"
    float16 = "float16"
    int32 = "int32"
    uint32 = "uint32"
    int64 = "int64"
    uint64 = "uint64"
    int8 = "int8"
    uint8 = "uint8"
    int4 = "int4"
    uint4 = "uint4"
    float64 = "float64"

    @staticmethod
    def of(dtype: DTypeLike) -> DataType:
        """The data type that holds a NumPy type's values."""
        found = _FROM_NUMPY.get(np.dtype(dtype))
        if found is None:
            raise GraphError(f"WebNN has no data type {np.dtype(dtype).name}")
        return found

    @property
    def numpy(self) -> np.dtype[Any]:
        """The type of this data in an array, where a 4-bit value takes a byte."""
        return _TO_NUMPY[self]

    @property
    def bits(self) -> int:
        return 4 if self in PACKED else self.numpy.itemsize * 8

    @property
    def is_float(self) -> bool:
        return self in FLOATS

    @property
    def full_float(self) -> DataType:
        """The type for float arithmetic on this one: float32, unless it is float64."""
        return self if self is float64 else float32

    @property
    def is_signed(self) -> bool:
        return self.numpy.kind != "u"

    @property
    def bounds(self) -> tuple[float, float]:
        """The lowest and highest values; the infinities for a float."""
        if self.is_float:
            return -math.inf, math.inf
        span = 1 << self.bits
        return (-span // 2, span // 2 - 1) if self.is_signed else (0, span - 1)

    def saturate(self, number: float) -> float:
        """A number as WebNN casts an option to this type."""
        if self.is_float:
            with np.errstate(over="ignore"):
                return float(self.numpy.type(number))
        low, high = self.bounds
        return 0 if math.isnan(number) else int(min(max(number, low), high))


float32, float16, int32, uint32, int64, uint64, int8, uint8, int4, uint4, float64 = DataType

ANY = frozenset(DataType)
WEBNN_TYPES = tuple(dtype for dtype in DataType if dtype is not float64)
PACKED = frozenset({int4, uint4})
NUMBERS = ANY - PACKED
FLOATS = frozenset({float32, float16, float64})
SIGNED = FLOATS | {int64, int32, int8}
SUMMABLE = FLOATS | {int32, uint32, int64, uint64}
INDICES = frozenset({int32, uint32, int64})
QUANTIZED = PACKED | {int8, uint8, int32, uint32}

_TO_NUMPY: dict[DataType, np.dtype[Any]] = {t: np.dtype(t.replace("int4", "int8")) for t in ANY}
_FROM_NUMPY = {_TO_NUMPY[t]: t for t in NUMBERS} | {np.dtype(bool): uint8}


@dataclass(frozen=True, slots=True, eq=False)
class Type:
    """A data type and a shape, whose sizes may be `Dim`s."""

    dtype: DataType
    shape: Shape

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Type) and same(
            (self.dtype, self.shape), (other.dtype, other.shape)
        )

    def __hash__(self) -> int:
        return hash((self.dtype, self.shape))

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return (self.size * self.dtype.bits + 7) // 8

    def __str__(self) -> str:
        return f"{self.dtype}[{','.join(map(str, self.shape))}]"
