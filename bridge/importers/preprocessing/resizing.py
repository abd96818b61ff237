"""The size that an image is resized to, and how."""

from dataclasses import dataclass

from bridge.ir import Value, ops
from bridge.ir.ops.image import Filter
from bridge.ir.shapes.dim import is_dynamic, maximum, minimum
from bridge.lower.image import resize_by_products

Size = tuple[int, int]
# A camera's frame of a fixed size stays in one graph, and so on the device.
_MAX_PIXELS_IN_GRAPH = 1920 * 1080


@dataclass(frozen=True)
class ShorterSide:
    """Keeps an image's proportions. `longest` limits the other side, and both round down."""

    size: int
    longest: int | None = None
    multiple: int = 1

    def of(self, height: int, width: int) -> Size:
        short, long = minimum(height, width), maximum(height, width)

        def side(old: int) -> int:
            new = self.size * old // short
            new = minimum(new, _nearest(self.longest * old, long)) if self.longest else new
            return new // self.multiple * self.multiple

        return side(height), side(width)

    def __str__(self) -> str:
        limit = f", or less to keep the longer within {self.longest}" if self.longest else ""
        steps = f", in multiples of {self.multiple}" if self.multiple > 1 else ""
        return f"{self.size} on the shorter side{limit}{steps}"


@dataclass(frozen=True)
class NearestSide:
    """Keeps an image's proportions, and gives one side its size: that which changes less."""

    size: Size
    multiple: int = 1

    def of(self, height: int, width: int) -> Size:
        (rows, columns), step = self.size, self.multiple
        # 1 where |1 - columns / width| < |1 - rows / height|, and otherwise 0.
        lead = _distance(rows, height) * width - _distance(columns, width) * height
        by_width = minimum(1, maximum(0, lead))

        def side(old: int) -> int:
            one, other = _nearest(columns * old, width * step), _nearest(rows * old, height * step)
            return (by_width * one + (1 - by_width) * other) * step

        return side(height), side(width)

    def __str__(self) -> str:
        rows, columns = self.size
        return f"{rows} high or {columns} wide, in multiples of {self.multiple}"


@dataclass(frozen=True)
class LongerSide:
    """Keeps an image's proportions, and fits it within `size`, as for a letterbox."""

    size: Size

    def of(self, height: int, width: int) -> Size:
        rows, columns = self.size

        def side(most: int, top: int, bottom: int) -> int:
            return maximum(1, minimum(most, (2 * top + bottom) // (2 * bottom)))

        return side(rows, columns * height, width), side(columns, rows * width, height)

    def __str__(self) -> str:
        return "fit {}x{}".format(*self.size)


Resize = Size | ShorterSide | NearestSide | LongerSide


def _distance(a: int, b: int) -> int:
    return maximum(a - b, b - a)


def _nearest(top: int, bottom: int) -> int:
    """Python's round(top / bottom), which takes a half to the even number."""
    return (2 * top + bottom - 1 + top // bottom % 2) // (2 * bottom)


def resized(image: Value, size: Size, crop: Size, filter: Filter) -> Value:
    """The planes of the resized image's middle."""
    height, width, _ = image.shape
    is_small = not is_dynamic(image.shape) and height * width <= _MAX_PIXELS_IN_GRAPH
    return (resize_by_products if is_small else ops.resize_image)(image, size, crop, filter)
