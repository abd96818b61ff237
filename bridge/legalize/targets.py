"""Finds the profile that a target names."""

import operator
import os
from dataclasses import replace
from functools import cache, reduce
from pathlib import Path

from bridge.errors import InputError, UsageError, did_you_mean
from bridge.legalize.profile import Profile
from bridge.legalize.reader import read_profile
from bridge.textfile import read_json

_BUILTIN = Path(__file__).with_name("profiles")


def builtin_targets() -> list[str]:
    return sorted(path.stem for path in _BUILTIN.glob("*.json"))


def load_profile(target: str | Path) -> Profile:
    """A built-in target by name, a profile file by path, or several of them joined by `+`."""
    if not isinstance(target, str | os.PathLike):
        raise UsageError(f"a target is a name or a path, not {type(target).__name__}")
    return _find(target, Path(), ())


def _find(target: str | Path, folder: Path, loading: tuple[Path, ...]) -> Profile:
    if target in builtin_targets():
        return _builtin(str(target))
    path = folder / target
    if isinstance(target, str) and not os.path.isfile(path):
        if "+" in target:
            parts = (_find(part.strip(), folder, loading) for part in target.split("+"))
            return reduce(operator.add, (replace(p, faults=p.faults_elsewhere()) for p in parts))
        if (not target.endswith(".json") and path.name == target) or not target:
            names = builtin_targets()
            raise UsageError(
                f"there is no target {target!r}.{did_you_mean(target, names)} "
                f"Give a profile's path, or one of {', '.join(names)}."
            )
    return _read(path, loading)


@cache
def _builtin(name: str) -> Profile:
    return _read(_BUILTIN / f"{name}.json", ())


def _read(path: Path, loading: tuple[Path, ...]) -> Profile:
    document = read_json(path)
    if path.resolve() in loading:
        raise InputError(f"{path} extends itself")
    within = (*loading, path.resolve())
    return read_profile(document, path, lambda target: _find(target, path.parent, within))
