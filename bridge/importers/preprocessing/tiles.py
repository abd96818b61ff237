"""An image as square tiles, row by row, and then the whole of it as one more, as in Idefics3."""

from dataclasses import dataclass
from typing import ClassVar

from bridge.importers.preprocessing.image import ImageTransforms
from bridge.importers.preprocessing.resizing import Size
from bridge.importers.preprocessing.transforms import Transforms
from bridge.ir import Array, DataType, Value, ops
from bridge.ir.shapes.data_dependent import new_dimension
from bridge.ir.shapes.dim import is_dynamic, maximum
from bridge.ir.types import int32, uint8
from bridge.lower import shapes


@dataclass(frozen=True)
class Tiling(Transforms):
    """`whole` makes one tile of an image. That is first resized to `longer` on its longer side."""

    raw: ClassVar[str] = ImageTransforms.raw
    dtype: ClassVar[DataType] = ImageTransforms.dtype
    axes: ClassVar[tuple[int | str, ...]] = ImageTransforms.axes

    port: str
    whole: ImageTransforms
    side: int
    longer: int
    splits: bool

    @property
    def _most(self) -> int:
        return -(-self.longer // self.side) if self.splits else 1

    @property
    def grids(self) -> list[Size]:
        most = self._most
        return [(most, n) for n in range(1, most + 1)] + [(n, most) for n in range(1, most)]

    def _resized(self, height: int, width: int) -> Size:
        def even(old: int) -> int:
            return maximum(1, (self.longer * old // maximum(height, width) + 1) // 2 * 2)

        return even(height), even(width)

    def _count(self, size: int, name: str) -> int:
        count = (self._most * self.side * size // self.longer + self.side - 1) // self.side
        # Under names of their own, images of one grid share their builds.
        is_fixed = not is_dynamic(count)
        return count if is_fixed else new_dimension(ops.constant(count, int32), name, 1, self._most)

    def _planes(self, image: Value, size: Size) -> Value:
        return ops.resize_image(image, size, (0, 0), size, self.whole.filter, (0, 0, 0))

    def with_grid(self, raw: Value) -> tuple[Value, Size]:
        size, side = self._resized(*raw.shape[:2]), self.side
        image = _as_image(self._planes(raw, size))
        if self._most == 1:
            return self.whole.build(image), (1, 1)
        rows, columns = self._count(size[0], "rows"), self._count(size[1], "columns")
        planes = self._planes(image, (rows * side, columns * side))
        cut = shapes.reshape(self.whole.normalized(planes), (3, rows, side, columns, side))
        tiles = shapes.reshape(
            shapes.transpose(cut, [1, 3, 0, 2, 4]), (rows * columns, 3, side, side)
        )
        return ops.concat([tiles, self.whole.build(_as_image(planes))], 0), (rows, columns)

    def build(self, raw: Value) -> Value:
        return self.with_grid(raw)[0]

    def reference(self, raw: Array) -> Array:
        return self.whole.reference(raw).squeeze(0)


def _as_image(planes: Value) -> Value:
    return shapes.transpose(ops.cast(planes, uint8), [1, 2, 0])
