"""Finds the contents of lookup tables that never change."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bridge.importers.tensorflow.layers import Body, Library
from bridge.importers.tensorflow.runtime import module
from bridge.ir import Array

_FILLS = ("InitializeTable", "InitializeTableV2", "LookupTableImport", "LookupTableImportV2")
_CHANGES = ("LookupTableImport", "LookupTableInsert", "LookupTableRemove")


@dataclass(frozen=True)
class Table:
    keys: Array
    values: Array


def _numeric(contents: Mapping[str, list[Array]]) -> dict[str, Table]:
    return {
        name: Table(keys, values)
        for name, (keys, values) in contents.items()
        if keys.dtype.kind == "i" and values.dtype.kind in "bif"
    }


def initialized(body: Body) -> dict[str, Table]:
    """The immutable tables that a graph fills from constants, by the names of their nodes."""
    contents = {}
    for layer in (layer for layer in body.layers.values() if layer.op in _FILLS):
        table, *parts = (body.layer(body.resolve(x, ["Identity"])[0]) for x in layer.inputs)
        if table.op in ("HashTable", "HashTableV2") and [x.op for x in parts] == ["Const"] * 2:
            contents[table.name] = [module().make_ndarray(x.attributes["value"]) for x in parts]
    return _numeric(contents)


def captured(body: Body, library: Library, handles: Mapping[str, Any]) -> dict[str, Table]:
    """What the tables among a function's handles hold now, unless the function changes one."""
    inner = (node for function in library.functions.values() for node in function.node_def)
    if any(node.op.startswith(_CHANGES) for node in (*body.layers.values(), *inner)):
        return {}
    contents = {}
    # Only a lookup tells a table's types, and TensorFlow aborts if it is read as any others.
    for layer in (layer for layer in body.layers.values() if layer.op == "LookupTableFindV2"):
        if (name := body.resolve(layer.inputs[0], ["Identity"])[0]) in handles:
            types = {"Tkeys": layer.attributes["Tin"], "Tvalues": layer.attributes["Tout"]}
            parts = module().raw_ops.LookupTableExportV2(table_handle=handles[name], **types)
            contents[name] = [part.numpy() for part in parts]
    return _numeric(contents)
