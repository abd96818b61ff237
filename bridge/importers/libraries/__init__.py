"""Models whose library is not transformers, and knows their inputs, preprocessing and task."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bridge.errors import UsageError

if TYPE_CHECKING:
    from bridge.importers.options import ImportOptions
    from bridge.importers.preprocessing.transforms import Transforms
    from bridge.ir import Model


class LibraryModel(ABC):
    name: str
    # A file that has an importer of its own. Without one, the model is its `parts`.
    exported: Path | None = None

    @abstractmethod
    def parts(self, options: ImportOptions) -> Mapping[str, Any]:
        """A `ModuleSource` for each component."""

    @abstractmethod
    def task(self, model: Model, options: ImportOptions) -> dict[str, Any]:
        """The bundle's `metadata.task`. It raises `Unusable` if there is none."""

    def plans(self, options: ImportOptions) -> Iterable[Any]:
        """Each `Plan` that gives it its task, the best first."""
        return ()

    def transforms(self, options: ImportOptions) -> Transforms:
        raise UsageError(f"{self.name} has no preprocessing of its own. Use the --image- flags.")

    def finished(self, model: Model) -> Model:
        """The imported model, with what the files know and the modules do not."""
        return model
