"""How a file was made. It carries this in its metadata, so that `verify` can repeat the steps."""

import json
from collections.abc import Collection, Mapping
from dataclasses import fields, replace
from typing import Any

from bridge.compile import CompileOptions
from bridge.importers.options import OPTIONS, ImportOptions
from bridge.importers.renaming import undoing
from bridge.ir import Model, dynamic
from bridge.ir.op import camel_case
from bridge.version import __version__

# Never trust_code: a file must not be able to grant that.
_READING = [one.name for one in OPTIONS if one.name not in ("trust_code", "example_inputs")]
_COMPILING = [one.name for one in fields(CompileOptions) if one.name != "plan"]


def recipe(
    target: str, reading: ImportOptions, compiling: CompileOptions, model: Model
) -> dict[str, Any]:
    """The keys of the metadata. A later conversion may replace a file that has `writtenBy`."""
    made = _changed(reading, _READING) | _changed(compiling, _COMPILING)
    if ranges := {name: f"{low}..{high}" for name, (low, high) in reading.ranges.items()}:
        made["dims"] = {**reading.dims, **ranges}
    if reading.fix:
        made["fix"] = {name: json.dumps(x.tolist()) for name, x in reading.fix.items()}
    if reading.example_inputs is not None and len(model.graphs) == (len(reading.components) or 1):
        old_names = undoing(reading.rename)
        made["shapes"] = {
            f"{name}:" * bool(reading.components) + old_names.get(port, port): dynamic.declared(
                x.shape
            )
            for name, graph in model.graphs.items()
            for port, x in graph.inputs.items()
            if port not in model.variables
        }
    conversion = {camel_case(name): value for name, value in made.items()}
    return {"target": target, "conversion": conversion, "writtenBy": f"webnn-bridge {__version__}"}


def recalled(
    metadata: Mapping[str, Any], given: ImportOptions
) -> tuple[ImportOptions, CompileOptions]:
    """A caller's options, with the file's for those that were left out, and how it was compiled.

    A file that was written by hand, or by another tool, has the defaults.
    """
    made = found if isinstance(found := metadata.get("conversion"), dict) else {}

    def stored(names: Collection[str]) -> dict[str, Any]:
        return {name: made[camel_case(name)] for name in names if camel_case(name) in made}

    own = ImportOptions.of(**stored(_READING))
    # To a file with dynamic shapes, an example is one size among many.
    fixes_sizes = given.example_inputs is not None and not (own.ranges or own.axis_names)
    has_sizes = given.dims or given.ranges or given.shapes or fixes_sizes
    replaced = {"trust_code", "example_inputs", *_changed(given, _READING)}
    replaced |= {"dims", "ranges", "shapes"} if has_sizes else set()
    reading = replace(own, **{name: getattr(given, name) for name in replaced})
    return reading, CompileOptions(**stored(_COMPILING))


def _changed(options: Any, names: Collection[str]) -> dict[str, Any]:
    defaults = type(options)()
    return {n: getattr(options, n) for n in names if getattr(options, n) != getattr(defaults, n)}
