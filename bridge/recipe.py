"""How a file was made. It carries this in its metadata, so that `verify` can repeat the steps."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from bridge.compile import CompileOptions
from bridge.formats import NATIVE_TARGETS
from bridge.importers.dispatch import import_options
from bridge.importers.options import ImportOptions
from bridge.importers.renaming import undoing, with_keys
from bridge.ir import Model
from bridge.ir.dim import Dim
from bridge.ir.op import camel_case
from bridge.legalize import builtin_targets
from bridge.version import __version__

# Never trust_code: a file must not be able to grant that.
_READING = (
    "inputs",
    "outputs",
    "signature",
    "image_layout",
    "kv_cache",
    "rename",
    "fix",
    "state",
    "preprocess",
)
_FITTING = ("allow_lossy", "weights", "precision", "opset", "calibrated")


@dataclass(frozen=True)
class Recipe:
    target: str
    reading: ImportOptions
    fitting: CompileOptions

    @staticmethod
    def of(target: str, reading: ImportOptions, fitting: CompileOptions, model: Model) -> Recipe:
        if reading.example_inputs is not None and len(model.graphs) == 1:
            shapes = {
                name: [str(size) if isinstance(size, Dim) else size for size in value.shape]
                for name, value in model.graph.inputs.items()
                if name not in model.variables
            }
            reading = replace(reading, shapes=with_keys(shapes, undoing(reading.rename)))
        return Recipe(target, reading, fitting)

    def added_to(self, metadata: Mapping[str, Any]) -> dict[str, Any]:
        """A later conversion may replace a file that has `writtenBy`."""
        settings = {name: getattr(self.reading, name) for name in ("dims", "shapes", *_READING)}
        ranges = {name: f"{low}..{high}" for name, (low, high) in self.reading.ranges.items()}
        settings["dims"] = {**self.reading.dims, **ranges}
        settings["fix"] = {name: json.dumps(x.tolist()) for name, x in self.reading.fix.items()}
        settings |= {name: getattr(self.fitting, name) for name in _FITTING}
        ours = {
            "target": self.target,
            "conversion": {camel_case(name): value for name, value in settings.items() if value},
            "writtenBy": f"webnn-bridge {__version__}",
        }
        return {key: value for key, value in metadata.items() if key not in ours} | ours

    @staticmethod
    def from_json(metadata: Mapping[str, Any]) -> Recipe:
        """A file that was written by hand, or by another tool, has the default recipe."""
        given = metadata.get("conversion")
        made = given if isinstance(given, dict) else {}

        def settings(names: tuple[str, ...]) -> dict[str, Any]:
            return {name: made[camel_case(name)] for name in names if camel_case(name) in made}

        reading = import_options(made.get("dims"), made.get("shapes"), None, **settings(_READING))
        return Recipe(
            str(metadata.get("target", "")), reading, CompileOptions(**settings(_FITTING))
        )

    def completing(self, given: ImportOptions) -> ImportOptions:
        """A caller's options, with the recipe's for those that were left out."""
        # To a flexible file, an example is one size among many.
        is_flexible = self.reading.ranges or self.reading.axis_names
        fixes_sizes = given.example_inputs is not None and not is_flexible
        has_sizes = given.dims or given.ranges or given.shapes or fixes_sizes
        names = _READING if has_sizes else ("dims", "ranges", "shapes", *_READING)
        return replace(given, **{n: getattr(given, n) or getattr(self.reading, n) for n in names})

    def builtin(self, format: str) -> str:
        """The target if it is built in, and otherwise the one that runs the file's format."""
        is_builtin = set(self.target.split("+")) <= set(builtin_targets())
        return self.target if is_builtin else NATIVE_TARGETS[format]
