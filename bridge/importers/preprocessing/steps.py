"""What the preprocessing of pictures and that of sound have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Literal

from bridge.ir import Array, DataType, Model, Value


class Steps(ABC):
    """The way from the new input, `raw`, to the model's own, `port`."""

    raw: ClassVar[str]
    dtype: ClassVar[DataType]
    axes: ClassVar[tuple[int | str, ...]]
    port: str

    @property
    def port_shapes(self) -> Mapping[str, Sequence[int | str]]:
        """What to tell the importer."""
        return {}

    @property
    def rounding(self) -> Literal["pixels"] | None:
        """What the library rounds to on the way."""
        return None

    def completed(self, model: Model) -> Steps:
        """With what was left for the model to say."""
        return self

    @abstractmethod
    def build(self, raw: Value) -> Value: ...

    @abstractmethod
    def reference(self, raw: Array) -> Array:
        """The result of the library that the steps come from."""
