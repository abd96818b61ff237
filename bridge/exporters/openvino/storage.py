"""The bytes of every constant at once, as OpenVINO wants them, in little memory."""

import tempfile
from collections.abc import Hashable
from contextlib import ExitStack
from pathlib import Path
from typing import IO

import numpy as np

from bridge.ir import Array, Tensor
from bridge.ir.tensor import SMALL_BYTES
from bridge.ir.types import PACKED

_SCRATCH_BYTES = 1 << 30


class Storage(ExitStack):
    """A weight that is already in storage order is shared. Others go to mapped scratch files.

    OpenVINO does not keep shared memory alive, so this must stay open until a model is written.
    """

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._held: dict[Hashable, Array] = {}
        self._scratch: IO[bytes] | None = None
        self._free: Array = np.empty(0, np.uint8)

    def bytes_of(self, tensor: Tensor) -> Array:
        if tensor.key not in self._held:
            self._held[tensor.key] = np.asarray(_Writable(self._gather(tensor)))
        return self._held[tensor.key]

    def _gather(self, tensor: Tensor) -> Array:
        if tensor.type.nbytes <= SMALL_BYTES:
            return np.frombuffer(b"".join(tensor.chunks()), np.uint8)
        if tensor.type.dtype not in PACKED:
            array = tensor.array()
            tensor, given = Tensor.of(array), tensor
            if array.flags.c_contiguous and tensor.key == given.key:
                return array.reshape(-1).view(np.uint8)
        return self._spill(tensor)

    def _spill(self, tensor: Tensor) -> Array:
        size = tensor.type.nbytes
        if self._scratch is None or len(self._free) < size:
            # Weights share a sparse file, since each mapping holds a file descriptor.
            self._scratch = self.enter_context(tempfile.TemporaryFile(dir=self._folder))  # noqa: SIM115
            self._scratch.truncate(max(size, min(_SCRATCH_BYTES, 64 * size)))
            self._free = np.memmap(self._scratch, np.uint8, "r")
            self._scratch.seek(0)
        self._scratch.writelines(tensor.chunks())
        self._scratch.flush()
        written, self._free = self._free[:size], self._free[size:]
        return written


class _Writable:
    """Presents read-only memory as writable, which OpenVINO demands although it only reads."""

    def __init__(self, array: Array) -> None:
        self.array = array
        address = array.__array_interface__["data"][0]
        self.__array_interface__ = {**array.__array_interface__, "data": (address, False)}
