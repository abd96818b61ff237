"""A limit on the size of a converted model's files."""

import math
import re
from collections.abc import Iterable
from pathlib import Path

from bridge.errors import BridgeError, UsageError

_UNITS = {"": 2**20, "b": 1, "kb": 1e3, "mb": 1e6, "gb": 1e9}
_UNITS |= {"kib": 2**10, "mib": 2**20, "gib": 2**30}


class TooLargeError(BridgeError):
    """The files would be larger than `--max-size`."""

    exit_status = 1


def read_budget(given: float | str | None) -> int | None:
    """In bytes. A number alone counts MiB, as that of `--shard-size` does."""
    if given is None:
        return None
    found = re.fullmatch(r"(\d+\.?\d*|\.\d+)(e[-+]?\d\d?)?\s*([a-z]*)", str(given).strip().lower())
    size = float(found[1] + (found[2] or "")) * _UNITS.get(found[3], 0) if found else 0
    if not 1 <= size < math.inf:
        raise UsageError(
            f"--max-size must be a size such as 25MB, 1.5GiB or 24 (MiB), not {given!r}"
        )
    return round(size)


def size_of(files: Iterable[Path]) -> int:
    return sum(file.stat().st_size for file in files)
