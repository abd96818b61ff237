"""What the preprocessing of images and that of audio have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Literal

from bridge.ir import Array, DataType, Model, Value


class Transforms(ABC):
    """The transforms that turn the new input, `raw`, into the model's own, `port`."""

    raw: ClassVar[str]
    dtype: ClassVar[DataType]
    axes: ClassVar[tuple[int | str, ...]]
    port: str

    @property
    def port_shapes(self) -> Mapping[str, Sequence[int | str]]:
        """The input shapes with which the model is imported."""
        return {}

    @property
    def rounding(self) -> Literal["pixels"] | None:
        """The precision that the source's library rounds to between transforms."""
        return None

    @property
    def grids(self) -> list[tuple[int, int]]:
        """Each number of rows and columns of tiles that an input can be cut into."""
        return [(1, 1)]

    def with_grid(self, raw: Value) -> tuple[Value, tuple[int, int]]:
        """The tiles, and the number of their rows and columns."""
        return self.build(raw), (1, 1)

    def completed(self, model: Model) -> Transforms:
        """These transforms, with the settings that only the model's input tells."""
        return self

    @abstractmethod
    def build(self, raw: Value) -> Value: ...

    @abstractmethod
    def reference(self, raw: Array) -> Array:
        """The result of the library that the transforms come from."""
