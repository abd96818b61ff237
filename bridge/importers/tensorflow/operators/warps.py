"""Reading an image at places that are known only at run time."""

from bridge.importers.operands import choose, numbers
from bridge.importers.tensorflow.registry import handles
from bridge.ir import Value, checks, ops
from bridge.ir.shapes.dim import maximum
from bridge.ir.types import float32
from bridge.lower import arithmetic, sampling, shapes
from bridge.lower.resize import Mode

_MODES: dict[str, Mode] = {"bilinear": "linear", "nearest": "nearest"}
_PADDINGS: dict[str, sampling.Padding] = {
    "constant": "zeros",
    "nearest": "border",
    "reflect": "reflection",
    "wrap": "border",
}


@handles("CropAndResize")
def crop_and_resize(
    x: Value, boxes: Value, images: Value, size: Value, *, method: str, extrapolation_value: float
) -> Value:
    """A box is [y1, x1, y2, x2], where 0 and 1 are the centres of the first and last cells."""
    checks.index(images, x.shape[0], negative=False)
    corners = shapes.split(shapes.unsqueeze(boxes, [2]), [1] * 4, 1)
    points = []
    for axis, count in enumerate(numbers(size, "the crop's size"), 1):
        start, end, last = corners[axis - 1], corners[axis + 1], x.shape[axis] - 1
        if count == 1:
            points.append((start + end) * 0.5 * last)
        else:
            step = (end - start) * last / (count - 1)
            points.append(start * last + shapes.iota(count, axis, 3, float32) * step)
    wide, mode = shapes.cast(x, float32), choose(_MODES, method, "method")
    return sampling.sample_inside(wide, points, mode, images=images, fill=extrapolation_value)


def _wrapped(at: Value, size: int) -> Value:
    """TensorFlow counts the turns in lengths of one cell less, and then takes whole ones off."""
    turns = arithmetic.trunc(at / maximum(size - 1, 1))
    beyond = ops.where(ops.greater(at, at.scalar(size - 1)), turns, at.scalar(0))
    return at - ops.where(arithmetic.is_negative(at), turns - 1, beyond) * size


@handles("ImageProjectiveTransformV2", "ImageProjectiveTransformV3")
def projective_transform(
    x: Value,
    transforms: Value,
    size: Value,
    fill: Value | None = None,
    *,
    interpolation: str,
    fill_mode: str,
) -> Value:
    """A transform is the first eight numbers of the matrix from output cells to input cells."""
    mode = choose(_MODES, interpolation.lower(), "interpolation")
    padding = choose(_PADDINGS, fill_mode.lower(), "fill mode")
    height, width = numbers(size, "the output's size")
    rows, columns = shapes.iota(height, 1, 3, float32), shapes.iota(width, 2, 3, float32)
    t = shapes.split(shapes.unsqueeze(shapes.expand(transforms, (x.shape[0], 8)), [2]), [1] * 8, 1)
    depth = t[6] * columns + t[7] * rows + 1
    at_infinity = ops.equal(depth, depth.scalar(0))
    depth = ops.where(at_infinity, depth.scalar(1), depth)
    points = [(t[i] * columns + t[i + 1] * rows + t[i + 2]) / depth for i in (3, 0)]
    if fill_mode == "WRAP":
        points = list(map(_wrapped, points, x.shape[1:3]))
    outside = shapes.cast(shapes.cast(fill or x.scalar(0), x.dtype), float32)
    seen = sampling.sample(
        shapes.cast(x, float32), points, mode, padding, fill=outside, ties="away"
    )
    return ops.where(shapes.unsqueeze(at_infinity, [3]), outside, seen)
