"""From an image of any size to a model's input: resize, crop, scale and normalize."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal

import numpy as np

from bridge.errors import UsageError
from bridge.extras import require_module
from bridge.importers.preprocessing.resizing import LongerSide, Resize, ShorterSide, Size, resized
from bridge.importers.preprocessing.transforms import Transforms
from bridge.ir import Array, DataType, Model, Value, ops
from bridge.ir.ops.image import Filter
from bridge.ir.shapes.data_dependent import new_dimension
from bridge.ir.shapes.dim import is_dynamic, same
from bridge.ir.types import float32, int32, uint8
from bridge.lower import padding, shapes

# Some backends take no longer axis.
_LONGEST_SIDE = 16384
_FOLLOWING = ("resized_height", "resized_width")


@dataclass(frozen=True)
class ImageTransforms(Transforms):
    """The result is (level * scale - mean) / std, whose channels are in the model's order."""

    raw: ClassVar[str] = "image"
    dtype: ClassVar[DataType] = uint8
    axes: ClassVar[tuple[int | str, ...]] = ("height", "width", 3)

    port: str = ""
    resize: Resize | None = None
    crop: Size | None = None
    filter: Filter = "bilinear"
    scale: float = 1 / 255
    mean: Sequence[float] = (0,)
    std: Sequence[float] = (1,)
    channels: str = "rgb"
    is_channels_last: bool = False
    port_type: DataType = float32
    processor: Callable[[Array], Array] | None = None
    # The size to which the normalized image is filled with zeros, below and to the right.
    pad: Size | None = None

    @staticmethod
    def from_settings(settings: Mapping[str, Any]) -> ImageTransforms:
        """The user's own transforms, from what `checked_preprocess` gives."""
        given = dict(settings)
        size, side = given.pop("size", None), given.pop("resize", None)
        return ImageTransforms(
            resize=side and ShorterSide(side), crop=size and tuple(size), **given
        )

    @property
    def port_shapes(self) -> Mapping[str, Sequence[int | str]]:
        resized = self.resize if isinstance(self.resize, tuple) else _FOLLOWING
        size = self.pad or self.crop or resized
        return {self.port: (1, 3, *size)} if self.processor else {}

    @property
    def rounding(self) -> Literal["pixels"]:
        return "pixels"

    def completed(self, model: Model) -> ImageTransforms:
        if self.processor:
            return self
        port, value = _image_input(model)
        is_last = not same(value.shape[1], 3)
        own = value.shape[1:3] if is_last else value.shape[2:]
        if not self.crop and is_dynamic(own):
            raise UsageError(f"{port!r} takes images of any size. Choose one with --image-size.")
        height, width = self.crop or own
        if isinstance(self.resize, ShorterSide) and self.resize.size < max(height, width):
            raise UsageError(
                f"--image-resize {self.resize.size} leaves too little to cut {height}x{width} from"
            )
        if not value.dtype.is_float and not (value.dtype == uint8 and self._keeps_levels):
            advice = "Give --image-scale 1, and no mean or deviation." * (value.dtype == uint8)
            raise UsageError(f"{port!r} takes {value.dtype}, not floats. {advice}".strip())
        size = (height, width)
        steps = replace(self, crop=size, resize=self.resize or size)
        return replace(steps, port=port, is_channels_last=is_last, port_type=value.dtype)

    @property
    def _keeps_levels(self) -> bool:
        return self.scale == 1 and not any(self.mean) and set(self.std) == {1}

    def _size_for(self, height: int, width: int) -> Size:
        if self.resize is None or isinstance(self.resize, tuple):
            return self.resize or (height, width)
        return self.resize.of(height, width)

    def build(self, raw: Value) -> Value:
        size = self._size_for(*raw.shape[:2])
        if not self.crop and is_dynamic(size):
            most = getattr(self.resize, "longest", None) or _LONGEST_SIDE
            limits = self.resize.size if isinstance(self.resize, LongerSide) else (most, most)
            # Under names of their own, images of one proportion share one build of the model.
            height, width = (
                new_dimension(ops.constant(side, int32), name, 1, limit)
                for side, name, limit in zip(size, _FOLLOWING, limits, strict=True)
            )
            size = (height, width)
        x = resized(raw, size, self.crop or size, self.filter)
        x = shapes.flip(x, [0]) if self.channels == "bgr" else x
        mean, std = (
            ops.constant(np.reshape(n, (-1, 1, 1)), float32) for n in (self.mean, self.std)
        )
        x = (x * self.scale - mean) / std
        if self.pad:
            x = padding.pad(x, [(0, 0), (0, self.pad[0] - size[0]), (0, self.pad[1] - size[1])])
        x = shapes.transpose(x, [1, 2, 0]) if self.is_channels_last else x
        return shapes.reshape(x, (1, *x.shape))

    def reference(self, raw: Array) -> Array:
        if self.processor:
            return self.processor(raw)
        pillow = require_module("PIL.Image", "Verifying an image's preprocessing")
        size = self._size_for(*raw.shape[:2])
        image = pillow.fromarray(raw).resize(size[::-1], pillow.Resampling[self.filter.upper()])
        height, width = self.crop or size
        top, left = (size[0] - height) // 2, (size[1] - width) // 2
        levels = np.asarray(image.crop((left, top, left + width, top + height)))
        x = (
            levels[..., :: -1 if self.channels == "bgr" else 1] * self.scale - self.mean
        ) / self.std
        x = x if self.is_channels_last else x.transpose(2, 0, 1)
        return np.ascontiguousarray(x[None], self.port_type.numpy)

    def __str__(self) -> str:
        def listed(numbers: Sequence[float]) -> str:
            return ", ".join(f"{n:.4g}" for n in numbers)

        size = "x".join(map(str, self.resize)) if isinstance(self.resize, tuple) else self.resize
        steps = [f"resized to {size} ({self.filter})"] if size else []
        if self.crop and self.crop != self.resize:
            steps.append(f"cut to {self.crop[0]}x{self.crop[1]} in the middle")
        steps += ["turned to BGR"] if self.channels == "bgr" else []
        steps.append(f"brought to the range 0 to {255 * self.scale:.4g}")
        if any(self.mean) or set(self.std) != {1}:
            steps.append(f"normalized (mean {listed(self.mean)}; deviation {listed(self.std)})")
        steps += ["padded to {}x{}".format(*self.pad)] if self.pad else []
        return f"The RGB image is {', '.join(steps)}, and becomes {self.port}."


def _image_input(model: Model) -> tuple[str, Value]:
    inputs = {name: x for graph in model.graphs.values() for name, x in graph.inputs.items()}
    found = [
        (name, x)
        for name, x in inputs.items()
        if x.rank == 4 and (same(x.shape[1], 3) or same(x.shape[3], 3))
    ]
    if len(found) != 1:
        listed = ", ".join(f"{name} {x.type}" for name, x in inputs.items())
        raise UsageError(
            "preprocessing needs one input of [batch, 3, height, width] or "
            f"[batch, height, width, 3]. The model has: {listed}. --shape gives an axis its size."
        )
    return found[0]
