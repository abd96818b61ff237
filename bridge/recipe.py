"""How a file was made. It carries this in its metadata, so that `verify` can repeat the steps."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bridge.formats import NATIVE_TARGETS
from bridge.legalize import builtin_targets
from bridge.pipeline import FitOptions


@dataclass(frozen=True)
class Recipe:
    target: str
    dims: Mapping[str, Sequence[int]]
    shapes: Mapping[str, Sequence[int]]
    fitting: FitOptions

    def to_json(self) -> dict[str, Any]:
        conversion = {
            "dims": {name: list(sizes) for name, sizes in self.dims.items()},
            "shapes": {name: list(sizes) for name, sizes in self.shapes.items()},
            "allowLossy": self.fitting.allow_lossy,
            "weights": self.fitting.weights,
            "precision": self.fitting.precision,
        }
        return {"target": self.target, "conversion": conversion}

    @staticmethod
    def from_json(metadata: Mapping[str, Any]) -> Recipe:
        """A file that was written by hand, or by another tool, has the default recipe."""
        given = metadata.get("conversion")
        made = given if isinstance(given, dict) else {}
        fitting = FitOptions(
            allow_lossy=bool(made.get("allowLossy")),
            weights=made.get("weights"),
            precision=made.get("precision"),
        )
        target = str(metadata.get("target", ""))
        return Recipe(target, made.get("dims", {}), made.get("shapes", {}), fitting)

    def builtin(self, format: str) -> str:
        """The target if it is built in, and otherwise the one that runs the file's format."""
        is_builtin = set(self.target.split("+")) <= set(builtin_targets())
        return self.target if is_builtin else NATIVE_TARGETS[format]
