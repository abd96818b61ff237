"""Opens the .npy and .npz files that a user gives to the page of `serve`."""

import io
import json
from collections.abc import Callable
from functools import partial
from typing import Any
from zipfile import ZipFile

import numpy as np

from bridge.bundle.format import PORT_TYPES

_MAX_BYTES = 2**30


def unpack_arrays(file: bytes) -> bytes:
    """A line of JSON that describes each array, and then their bytes in row-major order."""
    data = bytearray()

    def described(name: str | None, open: Callable[[], Any]) -> dict[str, Any]:
        try:
            array = np.lib.format.read_array(open(), allow_pickle=False)
        except Exception as error:  # NumPy, zipfile and each decompressor have their own errors.
            return {"name": name, "error": f"NumPy cannot read it: {error}"}
        if array.dtype.name not in PORT_TYPES:
            advice = "Save an array of numbers, such as float32"
            return {"name": name, "error": f"it holds the type {array.dtype}. {advice}"}
        data.extend(array.astype(array.dtype.newbyteorder("<")).tobytes())
        span = [len(data) - array.nbytes, len(data)]
        return {"name": name, "type": array.dtype.name, "shape": array.shape, "span": span}

    reply: dict[str, Any]
    try:
        reply = {"arrays": [described(*member) for member in _members(file)]}
    except Exception as error:
        reply = {"error": str(error)}
    return json.dumps(reply).encode() + b"\n" + data


def _members(file: bytes) -> list[tuple[str | None, Callable[[], Any]]]:
    if not file.startswith(b"PK"):
        return [(None, partial(io.BytesIO, file))]
    archive = ZipFile(io.BytesIO(file))
    members = [member for member in archive.infolist() if member.filename.endswith(".npy")]
    if not members:
        raise ValueError("it is a zip archive that holds no NumPy array")
    if sum(member.file_size for member in members) > _MAX_BYTES:
        raise ValueError("it holds more than 1 GiB, which is this page's limit")
    return [(member.filename[:-4], partial(archive.open, member)) for member in members]
