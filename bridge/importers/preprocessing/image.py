"""From an image of any size to a model's input: resize, crop or pad, scale and normalize."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Literal

import numpy as np

from bridge.errors import UsageError
from bridge.extras import require_module
from bridge.importers.preprocessing.resizing import (
    LONGEST_SIDE,
    LongerSide,
    Resize,
    ShorterSide,
    Size,
)
from bridge.importers.preprocessing.transforms import Transforms
from bridge.ir import Array, DataType, Model, Value, ops
from bridge.ir.ops.image import Filter
from bridge.ir.shapes.data_dependent import new_dimension, size_from
from bridge.ir.shapes.dim import is_dynamic, same
from bridge.ir.types import float32, int32, uint8
from bridge.lower import shapes
from bridge.lower.image import resize_by_products

# A camera's frame of a fixed size stays in one graph, and so on the device.
_MAX_PIXELS_IN_GRAPH = 1920 * 1080
_FOLLOWING = ("resized_height", "resized_width")
_SCALED = ("scaled_height", "scaled_width")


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
    # The size of a letterbox. With a `multiple`, the bars only reach the next multiple of that.
    pad: Size | None = None
    multiple: int = 1
    # Where a crop or a letterbox has the image. An odd margin rounds down, or as in torchvision.
    anchor: Literal["center", "torchvision", "corner"] = "center"
    # The bars' RGB levels. Without any, the bars are zero after the normalization.
    fill: Sequence[float] | None = (0,)
    # What `completed` makes the geometry from.
    settings: Mapping[str, Any] = field(default_factory=dict)

    @staticmethod
    def from_settings(settings: Mapping[str, Any]) -> ImageTransforms:
        """The user's own transforms, from what `checked_preprocess` gives."""
        plain = {k: x for k, x in settings.items() if k not in ("size", "resize", "crop", "fit")}
        return ImageTransforms(settings=settings, **plain)

    @property
    def port_shapes(self) -> Mapping[str, Sequence[int | str]]:
        return {self.port: (1, 3, *(self._fixed_size or _FOLLOWING))} if self.processor else {}

    @property
    def _fixed_size(self) -> Size | None:
        """The size that the model gets, unless that follows the image's."""
        if self.pad:
            return self.pad if self.multiple == 1 else None
        return self.crop or (self.resize if isinstance(self.resize, tuple) else None)

    @property
    def rounding(self) -> Literal["pixels"]:
        return "pixels"

    def completed(self, model: Model) -> ImageTransforms:
        if self.processor:
            return self
        port, value = _image_input(model)
        is_last = not same(value.shape[1], 3)
        own = value.shape[1:3] if is_last else value.shape[2:]
        if not value.dtype.is_float and not (value.dtype == uint8 and self._keeps_levels):
            advice = "Give --image-scale 1, and no mean or deviation." * (value.dtype == uint8)
            raise UsageError(f"{port!r} takes {value.dtype}, not floats. {advice}".strip())
        steps = self._fitted(self.settings.get("size") or (None if is_dynamic(own) else own), port)
        return replace(steps, port=port, is_channels_last=is_last, port_type=value.dtype)

    def _fitted(self, given: Sequence[int] | None, port: str) -> ImageTransforms:
        side, fit, step = self.settings.get("resize"), self.settings.get("fit"), self.multiple
        if side and not given:
            return replace(self, resize=ShorterSide(side, multiple=step))
        if not given:
            raise UsageError(f"{port!r} takes images of any size. Choose one with --image-size.")
        height, width = size = (given[0], given[1])
        if height % step or width % step:
            raise UsageError(f"{height}x{width} is no multiple of --image-multiple {step}")
        if side and side < max(size):
            raise UsageError(
                f"--image-resize {side} leaves too little to cut {height}x{width} from"
            )
        if side:
            cut = replace(self, resize=ShorterSide(side), crop=size)
            return (
                replace(cut, anchor="torchvision")
                if self.settings.get("crop") == "torchvision"
                else cut
            )
        if fit == "inside":
            return replace(self, resize=LongerSide(size, multiple=step))
        if fit == "letterbox":
            return replace(self, resize=LongerSide(size), pad=size)
        if fit == "corner":
            return replace(self, resize=LongerSide(size, "half_up"), pad=size, anchor="corner")
        return replace(self, resize=size)

    @property
    def _keeps_levels(self) -> bool:
        return self.scale == 1 and not any(self.mean) and set(self.std) == {1}

    def placement(self, height: int, width: int) -> tuple[Size, Size, Size]:
        """The resized image's size, and the start and size of the model's window on it."""
        size, limits = self.resize or (height, width), (LONGEST_SIDE, LONGEST_SIDE)
        if not isinstance(size, tuple):
            sides, limits = shapes.unstack(size.of(height, width), 0), size.limits
            names = _SCALED if self.pad or self.crop else _FOLLOWING
            size = _pair(size_from(sides[i], names[i], 1, limits[i]) for i in (0, 1))
        window = self._fixed_size or size
        if self.pad and self.multiple > 1:
            window = _pair(
                n + (most - n) % self.multiple for n, most in zip(size, self.pad, strict=True)
            )
        if is_dynamic(window) and tuple(map(str, window)) != _FOLLOWING:
            # Under names of their own, images of one proportion share one build of the model.
            named = _pair(
                new_dimension(ops.constant(window[i], int32), _FOLLOWING[i], 1, limits[i])
                for i in (0, 1)
            )
            size, window = size if self.pad else named, named
        return size, _pair(map(self._start, size, window)), window

    def _start(self, size: int, window: int) -> int:
        if self.pad:
            return 0 if self.anchor == "corner" else -((window - size) // 2)
        margin = size - window
        return (margin + (margin // 2 % 2 if self.anchor == "torchvision" else 0)) // 2

    @property
    def _bars(self) -> Array:
        zero = np.divide(self.mean, self.scale)[:: -1 if self.channels == "bgr" else 1]
        return np.broadcast_to(zero if self.fill is None else self.fill, 3)

    def build(self, raw: Value) -> Value:
        height, width, _ = raw.shape
        is_small = not is_dynamic(raw.shape) and height * width <= _MAX_PIXELS_IN_GRAPH
        resize = resize_by_products if is_small else ops.resize_image
        placement = self.placement(height, width)
        return self.normalized(resize(raw, *placement, self.filter, self._bars.tolist()))

    def normalized(self, x: Value) -> Value:
        """The model's input, from the planes of a resized image."""
        x = shapes.flip(x, [0]) if self.channels == "bgr" else x
        mean, std = (
            ops.constant(np.reshape(n, (-1, 1, 1)), float32) for n in (self.mean, self.std)
        )
        x = (x * self.scale - mean) / std
        x = shapes.transpose(x, [1, 2, 0]) if self.is_channels_last else x
        return shapes.reshape(x, (1, *x.shape))

    def reference(self, raw: Array) -> Array:
        if self.processor:
            return self.processor(raw)
        pillow = require_module("PIL.Image", "Verifying an image's preprocessing")
        size, (top, left), (height, width) = self.placement(*raw.shape[:2])
        image = pillow.fromarray(raw)
        if self.filter == "linear":
            image = pillow.fromarray(_interpolated(_interpolated(raw, size[1], 1), size[0], 0))
        else:
            image = image.resize(size[::-1], pillow.Resampling[self.filter.upper()])
        box = (left, top, left + width, top + height)
        inside = np.asarray(pillow.new("1", image.size, 1).crop(box))[..., None]
        levels = np.where(inside, np.asarray(image.crop(box)), self._bars)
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
        if self.pad:
            box = "{}x{}".format(*self.pad) if self._fixed_size else f"multiples of {self.multiple}"
            steps.append(
                f"padded to {box} {'at its end' if self.anchor == 'corner' else 'all round'}"
            )
        steps += ["turned to BGR"] if self.channels == "bgr" else []
        steps.append(f"brought to the range 0 to {255 * self.scale:.4g}")
        if any(self.mean) or set(self.std) != {1}:
            steps.append(f"normalized (mean {listed(self.mean)}; deviation {listed(self.std)})")
        return f"The RGB image is {', '.join(steps)}, and becomes {self.port}."


def _interpolated(image: Array, size: int, axis: int) -> Array:
    """Linear resizing of one axis without antialiasing, which Pillow lacks."""
    old = np.arange(image.shape[axis])
    centres = (np.arange(size) + 0.5) * len(old) / size - 0.5
    levels = np.apply_along_axis(lambda line: np.interp(centres, old, line), axis, image)
    return np.asarray(levels + 0.5, np.uint8)


def _pair(sides: Iterable[int]) -> Size:
    height, width = sides
    return height, width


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
