"""Reads torchvision's transforms for a classifier, as timm and Ultralytics compose them."""

from dataclasses import replace
from typing import Any, get_args

import numpy as np

from bridge.errors import InputError
from bridge.extras import require_module
from bridge.importers.preprocessing.image import ImageTransforms
from bridge.importers.preprocessing.resizing import ShorterSide
from bridge.ir import Array
from bridge.ir.ops.image import Filter


def from_torchvision(port: str, composed: Any) -> ImageTransforms:
    def run(image: Array) -> Array:
        pillow = require_module("PIL.Image", "--preprocess").fromarray(image)
        return np.asarray(composed(pillow)[None], np.float32)

    found, names = ImageTransforms(port, processor=run, anchor="torchvision"), []
    for step in composed.transforms:
        names.append(name := type(step).__name__.removeprefix("Maybe"))
        if name == "Resize" and step.interpolation.value in get_args(Filter) and not step.max_size:
            size = ShorterSide(step.size) if isinstance(step.size, int) else tuple(step.size)
            found = replace(found, resize=size, filter=step.interpolation.value)
        elif name == "CenterCrop":
            found = replace(found, crop=tuple(step.size))
        elif name == "Normalize" and len(step.mean) == 3:
            found = replace(
                found, mean=np.ravel(step.mean).tolist(), std=np.ravel(step.std).tolist()
            )
        elif name != "ToTensor":
            raise InputError(f"--preprocess does not know {step}. Use the --image- flags.")
    least: Any = found.resize.size if isinstance(found.resize, ShorterSide) else found.resize
    if (
        names != ["Resize", "CenterCrop", "ToTensor", "Normalize"]
        or np.less(least, found.crop or 0).any()
    ):
        raise InputError(f"--preprocess does not know {composed}. Use the --image- flags.")
    return found
