"""Files that people make themselves: JSON, and arrays."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from bridge.errors import InputError
from bridge.reads import note_read


def read_json(path: Path, content: bytes | None = None) -> Any:
    """Parse a file in UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        members: dict[str, Any] = {}
        for key, value in pairs:
            if key in members:
                raise InputError(f"{path} has the key {key!r} twice in one object")
            members[key] = value
        return members

    note_read(path)
    try:
        return json.loads(content or path.read_bytes(), object_pairs_hook=unique)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"{path} is not valid JSON: {error.msg} at {where}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 or UTF-16 text. Save it as UTF-8.") from error
    except (RecursionError, ValueError) as error:
        raise InputError(f"{path} nests too deeply, or holds too long a number") from error


def read_arrays(path: Path) -> dict[str, Any]:
    """The arrays of a .npz file, by name. That of a .npy file is named as `savez` would."""
    try:
        with path.open("rb") as file:
            loaded = np.load(file, allow_pickle=False)
            return dict(loaded) if isinstance(loaded, Mapping) else {"arr_0": loaded}
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror or error}") from error
    except Exception as error:  # NumPy, zipfile and each decompressor have their own errors.
        raise InputError(
            f"{path} is damaged, or is not a .npz file of arrays. "
            "Write one with numpy.savez(file, name=array)."
        ) from error
