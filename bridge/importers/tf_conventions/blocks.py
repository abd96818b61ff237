"""Moves blocks of space into the batch or the channels, and back.

TensorFlow writes a dilated convolution or pool as space-to-batch, a plain window, batch-to-space.
`Dilations` follows those three steps and gives the dilated operator instead.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bridge.ir import Value
from bridge.ir.matching import unreshaped
from bridge.ir.op import require
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import same
from bridge.ir.shapes.scope import assume, assume_all
from bridge.ir.types import Shape
from bridge.lower import shapes
from bridge.lower.padding import Pairs, pad
from bridge.lower.window import Window

Slide = Callable[[Value, Window], Value]


def _pad_space(x: Value, widths: Pairs) -> Value:
    return pad(x, [(0, 0), *widths, *[(0, 0)] * (x.rank - 1 - len(widths))])


def space_to_batch(x: Value, block: Ints, padding: Pairs) -> Value:
    x = _pad_space(x, padding)
    # One axis at a time keeps the rank low. The first axis's cell ends up outermost.
    for axis in range(len(block), 0, -1):
        size, step = x.shape[axis], block[axis - 1]
        require(step > 0 and assume(size % step == 0), f"{x.type} is not blocks of {list(block)}")
        before, after = x.shape[:axis], x.shape[axis + 1 :]
        cells = shapes.reshape(shapes.flatten(x, 0, axis), (-1, step, *after))
        cells = shapes.swap_axes(cells, 0, 1)
        x = shapes.reshape(cells, (before[0] * step, *before[1:], size // step, *after))
    return x


def batch_to_space(x: Value, block: Ints, crops: Pairs) -> Value:
    for axis, step in enumerate(block, 1):
        require(
            step > 0 and assume(x.shape[0] % step == 0), f"{x.type} is not blocks of {list(block)}"
        )
        between, after = x.shape[1:axis], x.shape[axis + 1 :]
        cells = shapes.swap_axes(shapes.reshape(x, (step, -1, *after)), 0, 1)
        x = shapes.reshape(cells, (x.shape[0] // step, *between, x.shape[axis] * step, *after))
    return _pad_space(x, [(-first, -last) for first, last in crops])


def space_to_depth(x: Value, block: int) -> Value:
    batch, height, width, channels = x.shape
    require(
        assume_all((height % block == 0, width % block == 0)), f"{x.type} is not blocks of {block}"
    )
    rows = shapes.reshape(x, (batch * height // block, block, width // block, block * channels))
    shape = (batch, height // block, width // block, block * block * channels)
    return shapes.reshape(shapes.swap_axes(rows, 1, 2), shape)


def depth_to_space(x: Value, block: int) -> Value:
    batch, height, width, channels = x.shape
    rows = shapes.reshape(x, (batch * height, width, block, channels // block))
    shape = (batch, height * block, width * block, channels // block**2)
    return shapes.reshape(shapes.swap_axes(rows, 1, 2), shape)


@dataclass(frozen=True)
class _Batched:
    """A value of `shape` that holds, in blocks, `source` padded and perhaps slid over."""

    source: Value
    block: Shape
    padding: Pairs
    shape: Shape
    slid: tuple[Slide, Window] | None = None


class Dilations:
    def __init__(self) -> None:
        # By the data behind any reshapes, which come between the steps of a 1-d window.
        self._batched: dict[Value, _Batched] = {}

    def space_to_batch(self, x: Value, block: Ints, padding: Pairs) -> Value:
        y = space_to_batch(x, block, padding)
        if len(block) == x.rank - 2:
            self._batched[unreshaped(y)] = _Batched(x, tuple(block), padding, y.shape)
        return y

    def slide(self, slide: Slide, x: Value, window: Window) -> Value:
        """Convolve or pool a channels-last value."""
        y = slide(x, window)
        batched = self._batched.get(unreshaped(x))
        if batched is None or batched.slid or not same(window, Window.of(window.shape)):
            return y
        added = x.rank - len(batched.shape)
        if added in (0, 1) and same(x.shape, (batched.shape[0], *[1] * added, *batched.shape[1:])):
            shape = (y.shape[0], *y.shape[1 + added :])
            self._batched[unreshaped(y)] = replace(batched, shape=shape, slid=(slide, window))
        return y

    def batch_to_space(self, x: Value, block: Ints, crops: Pairs) -> Value:
        literal = batch_to_space(x, block, crops)
        batched = self._batched.get(unreshaped(x))
        if not batched or not batched.slid or not literal.size:
            return literal
        if not same((batched.block, batched.shape), (tuple(block), x.shape)):
            return literal
        slide, window = batched.slid
        # These are real zeros, which a pool counts. A convolution absorbs them later.
        sides = zip(batched.padding, crops, strict=True)
        source = _pad_space(batched.source, [(p[0] - c[0], p[1] - c[1]) for p, c in sides])
        added = window.rank - len(block)
        dilated = Window.of(window.shape, dilations=[1] * added + list(block))
        return shapes.reshape(slide(shapes.unsqueeze(source, [1] * added), dilated), literal.shape)
