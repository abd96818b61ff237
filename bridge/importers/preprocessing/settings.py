"""Checks the user's own description of an image's preprocessing."""

import math
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any, get_args

import numpy as np

from bridge.errors import UsageError, it_has
from bridge.ir.ops.image import Filter

# The processor's transforms, in a graph beside the one that takes the model's own input.
OPTIONAL = "optional"
_LARGEST_SIDE = 8192
_FILTERS, _FITS = get_args(Filter), ("stretch", "letterbox", "corner", "inside")


def _sides(given: Any, most: int) -> Any:
    sides = np.ravel(given).tolist()
    if 0 < len(sides) <= most and all(type(n) is int and 0 < n <= _LARGEST_SIDE for n in sides):
        return [sides[0], sides[-1]] if most > 1 else sides[0]
    return None


def _numbers(given: Any, counts: Collection[int], low: float) -> Any:
    numbers = np.ravel(given).tolist()
    if len(numbers) in counts and all(
        type(n) in (int, float) and low < n < math.inf for n in numbers
    ):
        return numbers if 3 in counts else numbers[0]
    return None


def _levels(given: Any) -> Any:
    levels = _numbers(given, [1, 3], -math.inf)
    return levels if levels and min(levels) >= 0 and max(levels) <= 255 else None


def _among(choices: Collection[str], given: Any) -> Any:
    return str(given).lower() if str(given).lower() in choices else None


# What each must be, and its canonical form, which is None if it is not that.
_SETTINGS: dict[str, tuple[str, Callable[[Any], Any]]] = {
    "size": (f"a side, or a height and a width, up to {_LARGEST_SIDE}", partial(_sides, most=2)),
    "resize": (f"a side up to {_LARGEST_SIDE}", partial(_sides, most=1)),
    "filter": (" or ".join(_FILTERS), partial(_among, _FILTERS)),
    "fit": (" or ".join(_FITS), partial(_among, _FITS)),
    "crop": ("down or torchvision", partial(_among, ("down", "torchvision"))),
    "fill": ("one level from 0 to 255, or three", _levels),
    "multiple": (f"a whole number up to {_LARGEST_SIDE}", partial(_sides, most=1)),
    "scale": ("a positive number", partial(_numbers, counts=[1], low=0)),
    "mean": ("one number or three", partial(_numbers, counts=[1, 3], low=-math.inf)),
    "std": ("one positive number or three", partial(_numbers, counts=[1, 3], low=0)),
    "channels": ("rgb or bgr", partial(_among, ("rgb", "bgr"))),
}


def checked_preprocess(given: Any) -> bool | str | dict[str, Any]:
    if isinstance(given, str) and given == OPTIONAL:
        return given
    if isinstance(given, bool | None):
        return bool(given)
    if not (isinstance(given, Mapping) and given):
        raise UsageError(f"preprocess must be True or a dict of settings, not {given!r}")
    settings = {}
    for name, value in given.items():
        if name not in _SETTINGS:
            raise UsageError(f"preprocess has no setting {name!r}.{it_has(name, _SETTINGS)}")
        wanted, checked = _SETTINGS[name]
        if (found := checked(value)) is None:
            raise UsageError(f"--image-{name} must be {wanted}, not {value!r}")
        settings[name] = found
    fit = settings.get("fit", "stretch")
    if "resize" in settings and "fit" in settings:
        raise UsageError("--image-resize and --image-fit both say how to resize. Give one.")
    if "fill" in settings and fit not in ("letterbox", "corner"):
        raise UsageError("--image-fill colours the bars of --image-fit letterbox or corner")
    if "multiple" in settings and fit == "stretch" and "resize" not in settings:
        raise UsageError("--image-multiple needs an --image-fit that keeps proportions")
    if "scale" not in settings and max(settings.get("mean", []) + settings.get("std", [0])) > 1:
        raise UsageError(
            "a mean or deviation above 1 is for levels from 0 to 255, but they are scaled to the "
            "range 0 to 1 first. Add --image-scale 1."
        )
    return settings
