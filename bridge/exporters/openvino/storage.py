"""The bytes of every constant at once, as OpenVINO wants them, in little memory."""

import hashlib
import re
import tempfile
from collections.abc import Hashable
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import IO

import numpy as np

from bridge.ir import Array, Tensor
from bridge.ir.tensor import SMALL_BYTES
from bridge.ir.types import PACKED

_SCRATCH_BYTES = 1 << 30
_PLACE = re.compile(rb'(<data [^<>]* )offset="(\d+)" size="(\d+)"')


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


class SharedWeights:
    """The main graph's .bin file. OpenVINO writes one for each graph, and those move into it."""

    def __init__(self, main: Path) -> None:
        self._main, self.path = main, main.with_suffix(".bin")

    @cached_property
    def _offsets(self) -> dict[bytes, int]:
        data, found = _mapped(self.path), _PLACE.findall(self._main.read_bytes())
        places = {(int(at), int(size)) for _, at, size in found}
        return {
            hashlib.sha256(data[at : at + size].data).digest(): at for at, size in sorted(places)
        }

    def take_over(self, graph: Path) -> None:
        offsets, data = self._offsets, _mapped(own := graph.with_suffix(".bin"))
        with self.path.open("ab") as file:

            def moved(place: re.Match[bytes]) -> bytes:
                piece = data[int(place[2]) :][: int(place[3])].data
                if (key := hashlib.sha256(piece).digest()) not in offsets:
                    offsets[key] = file.tell()
                    file.write(piece)
                return b'%soffset="%d" size="%s"' % (place[1], offsets[key], place[3])

            graph.write_bytes(_PLACE.sub(moved, graph.read_bytes()))
        data = np.empty(0, np.uint8)  # Windows deletes no file that is mapped.
        own.unlink()


def _mapped(path: Path) -> Array:
    return np.memmap(path, np.uint8, "r") if path.stat().st_size else np.empty(0, np.uint8)


class _Writable:
    """Presents read-only memory as writable, which OpenVINO demands although it only reads."""

    def __init__(self, array: Array) -> None:
        self.array = array
        address = array.__array_interface__["data"][0]
        self.__array_interface__ = {**array.__array_interface__, "data": (address, False)}
