"""The data of a constant: an array, a mapped view or a computation that runs when it is read."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterator

import numpy as np

from bridge.ir.types import PACKED, Array, DataType, Type

# Constants up to this size may be read, hashed and compared at any time. Larger ones are weights.
SMALL_BYTES = 4096
_CHUNK_BYTES = 8 << 20


class Tensor:
    """Constant data. Tensors with equal keys hold the same bytes, so exporters store them once."""

    __slots__ = ("_load", "_packed", "depth", "key", "type")

    def __init__(self, type: Type, load: Callable[[], Array], key: Hashable | None = None) -> None:
        self.type = type
        self.key: Hashable = object() if key is None else key
        # How many deferred tensors reading this one goes through.
        self.depth = 0
        self._load = load
        self._packed: Array | None = None

    @staticmethod
    def of(array: Array, dtype: DataType | None = None) -> Tensor:
        """Wrap an array without copying it. Views of the same memory get the same key."""
        type = Type(dtype or DataType.of(array.dtype), array.shape)
        if array.dtype == bool:
            array = array.view(np.uint8)
        if array.nbytes <= SMALL_BYTES:
            return Tensor(type, lambda: array, (type, array.tobytes()))
        address = array.__array_interface__["data"][0]
        return Tensor(type, lambda: array, (type, address, array.strides))

    @staticmethod
    def lazy(type: Type, load: Callable[[], Array], key: Hashable | None = None) -> Tensor:
        """Data that, unless it is small, is computed only when it is read."""
        is_large = type.nbytes > SMALL_BYTES
        return Tensor(type, load, key) if is_large else Tensor.of(load(), type.dtype)

    @staticmethod
    def from_bytes(type: Type, data: Array) -> Tensor:
        """Wrap `type.nbytes` of uint8 in storage order, without copying them."""
        if type.dtype not in PACKED:
            return Tensor.of(data.view(type.dtype.numpy).reshape(type.shape))
        tensor = Tensor(type, lambda: unpack_nibbles(data, type), (type, Tensor.of(data).key))
        tensor._packed = data
        return tensor

    def array(self) -> Array:
        """The values, which must not be changed. A deferred tensor computes them on each call."""
        return self._load()

    def chunks(self) -> Iterator[memoryview]:
        """The bytes in storage order (row-major, 4-bit values packed), in bounded pieces."""
        data = self._packed
        if data is None:
            data = self.array()
            if self.type.dtype in PACKED:
                data = pack_nibbles(data)
        for block in _blocks(data):
            yield np.ascontiguousarray(block).reshape(-1).view(np.uint8).data


def _blocks(array: Array) -> Iterator[Array]:
    if array.nbytes <= _CHUNK_BYTES:
        yield array
        return
    rows = _CHUNK_BYTES // (math.prod(array.shape[1:]) * array.itemsize)
    if rows:
        yield from (array[start : start + rows] for start in range(0, len(array), rows))
    else:
        for row in array:
            yield from _blocks(row)


def pack_nibbles(values: Array) -> Array:
    """Two 4-bit values a byte, the first in the low half, as in ONNX, OpenVINO and Chromium."""
    nibbles = values.reshape(-1).astype(np.uint8) & 0x0F
    packed: Array = nibbles[0::2].copy()
    packed[: nibbles.size // 2] |= nibbles[1::2] << 4
    return packed


def unpack_nibbles(packed: Array, type: Type) -> Array:
    high_aligned = np.stack([packed << 4, packed & 0xF0], axis=-1).view(type.dtype.numpy)
    values: Array = high_aligned.reshape(-1)[: type.size] >> 4
    return values.reshape(type.shape)
