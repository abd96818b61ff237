"""A .tflite file as plain objects. Its weights stay mapped."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from bridge.errors import InputError
from bridge.importers.detect import mapped
from bridge.importers.tflite.flatbuffer import Table, part
from bridge.importers.tflite.schema import ELEMENTS, OPERATORS, OPTIONS
from bridge.importers.tflite.sparsity import Level, read_levels
from bridge.ir import Array
from bridge.ir.graph import reached

ABSENT = -1  # an optional input that is left out
_BLOCKWISE = 2
_CALLS = ("then", "otherwise", "condition", "body", "subgraph")


@dataclass(frozen=True)
class Blocks:
    """Quantization with a scale for each block. The scales and zero points are other tensors."""

    scales: int
    zero_points: int
    shape: tuple[int, ...]  # of a block, on the last axes


@dataclass(frozen=True, eq=False)
class Slot:
    """One tensor of a subgraph. A size of -1 in `declared` is free."""

    name: str
    element: str
    shape: tuple[int, ...]
    declared: tuple[int, ...]
    data: Array  # bytes; none unless it is a constant
    scale: Array  # none unless it is quantized
    zero_point: Array
    axis: int
    blocks: Blocks | None
    levels: Sequence[Level]  # none unless it is sparse
    is_state: bool
    encoding: str  # a way of storing it that is not supported

    @property
    def is_quantized(self) -> bool:
        return bool(self.scale.size or self.blocks)


@dataclass(frozen=True, eq=False)
class Layer:
    name: str
    op: str
    version: int
    inputs: tuple[int, ...]
    outputs: tuple[int, ...]
    options: Mapping[str, Any]
    custom_options: bytes


@dataclass(frozen=True, eq=False)
class Subgraph:
    slots: Sequence[Slot]
    inputs: tuple[int, ...]
    outputs: tuple[int, ...]
    layers: Sequence[Layer]

    def needed(self, outputs: Iterable[int], given: Collection[int] = ()) -> list[Layer]:
        """The layers that lead to these tensors, and those that are run for their effects."""
        makers = {i: layer for layer in self.layers for i in layer.outputs if i not in given}
        roots = [*map(makers.get, outputs), *(x for x in self.layers if not x.outputs)]
        kept = set(reached(roots, lambda layer: map(makers.get, layer.inputs) if layer else ()))
        return [layer for layer in self.layers if layer in kept]

    @cached_property
    def indices(self) -> dict[str, int]:
        """Tensors by their names and by the names of the layers that compute them."""
        by_layer = {layer.name: layer.outputs[0] for layer in self.layers if layer.outputs}
        return {slot.name: index for index, slot in enumerate(self.slots)} | by_layer


@dataclass(frozen=True)
class Entry:
    """A signature: a subgraph, and the tensors behind its named inputs and outputs."""

    subgraph: Subgraph
    inputs: Mapping[str, int]
    outputs: Mapping[str, int]
    index: int = 0


@dataclass(frozen=True)
class Source:
    description: str
    subgraphs: Sequence[Subgraph]
    signatures: Mapping[str, Entry]  # one named "" if the file has none

    def assigns(self, layer: Layer) -> bool:
        """Whether a layer is a branch or a loop that may write to a variable."""

        def inner(outer: Layer) -> list[Layer]:
            called = {outer.options.get(name) for name in _CALLS}
            return [x for i, part in enumerate(self.subgraphs) if i in called for x in part.layers]

        return any(x.op == "ASSIGN_VARIABLE" for x in reached(inner(layer), inner))


def read(path: Path) -> Source:
    try:
        return _source(mapped(path))
    except (ValueError, IndexError) as error:
        raise InputError(f"{path} is a truncated or damaged TFLite model: {error}") from error


def _named(names: Sequence[str], number: int, kind: str) -> str:
    return names[number] if 0 <= number < len(names) else f"{kind} number {number}"


def _source(data: Array) -> Source:
    model = Table(data)
    # Past 2 GB, a buffer gives its place in the file instead of holding its bytes.
    buffers = [
        part(data, x.number(1, "Q"), x.number(2, "Q")) if x.number(1, "Q") > 1 else x.vector(0, "B")
        for x in model.tables(4)
    ]
    ops = [(_op_name(x), x.number(2, "i", 1)) for x in model.tables(1)]
    subgraphs = [_subgraph(table, ops, buffers) for table in model.tables(2)]
    signatures = {table.text(2): _entry(table, subgraphs) for table in model.tables(7)}
    main = subgraphs[0]
    unnamed = Entry(main, _by_name(main, main.inputs), _by_name(main, main.outputs))
    return Source(model.text(3), subgraphs, signatures or {"": unnamed})


def _op_name(code: Table) -> str:
    # The operator's number was one byte at first, and has been given a second, wider field.
    number = max(code.number(0, "b"), code.number(3, "i"))
    return code.text(1) or _named(OPERATORS, number, "operator")


def _by_name(subgraph: Subgraph, indices: Sequence[int]) -> dict[str, int]:
    named: dict[str, int] = {}
    for index in indices:
        name = subgraph.slots[index].name
        named[f"{name}_{len(named)}" if name in named else name] = index
    return named


def _entry(table: Table, subgraphs: Sequence[Subgraph]) -> Entry:
    index = table.number(4, "I")
    inputs, outputs = ({x.text(0): x.number(1, "I") for x in table.tables(s)} for s in (0, 1))
    _check_tensors([*inputs.values(), *outputs.values()], subgraphs[index].slots)
    return Entry(subgraphs[index], inputs, outputs, index)


def _check_tensors(indices: Iterable[int], slots: Sequence[Slot]) -> None:
    if not all(0 <= index < len(slots) for index in indices):
        raise ValueError("it refers to a tensor that it does not have")


def _ints(table: Table, slot: int) -> tuple[int, ...]:
    return tuple(table.vector(slot, "i").tolist())


def _subgraph(table: Table, ops: Sequence[tuple[str, int]], buffers: Sequence[Array]) -> Subgraph:
    slots = [_slot(tensor, index, buffers) for index, tensor in enumerate(table.tables(0))]
    layers: dict[str, Layer] = {}
    for position, operator in enumerate(table.tables(3)):
        op, version = ops[operator.number(0, "I")]
        inputs, outputs = _ints(operator, 1), _ints(operator, 2)
        _check_tensors([*(index for index in inputs if index != ABSENT), *outputs], slots)
        # A fused operator's tensor lists everything that went into it.
        name = slots[outputs[0]].name.partition(";")[0] if outputs else op
        while name in layers or not name:
            name = f"{name}#{position}"
        options = _options(op, operator.table(4) or operator.table(12))
        custom = operator.vector(5, "B").tobytes()
        layers[name] = Layer(name, op, version, inputs, outputs, options, custom)
    inputs, outputs = _ints(table, 1), _ints(table, 2)
    _check_tensors([*inputs, *outputs], slots)
    return Subgraph(slots, inputs, outputs, list(layers.values()))


def _slot(table: Table, index: int, buffers: Sequence[Array]) -> Slot:
    element, parameters = _named(ELEMENTS, table.number(1, "b"), "type"), table.table(4)
    quantized = (
        parameters if "int" in element and parameters and parameters.vector(2, "f").any() else None
    )
    blocks, sparsity = _blocks(parameters) if parameters else None, table.table(6)
    encodings = {
        "an external file": table.number(10, "I"),
        "custom or multi-axis quantization": parameters
        and parameters.number(4, "B")
        and not blocks,
    }
    return Slot(
        name=table.text(3) or f"tensor_{index}",
        element=element,
        shape=_ints(table, 0),
        declared=_ints(table, 7) or _ints(table, 0),
        data=buffers[table.number(2, "I")] if buffers else np.empty(0, np.uint8),
        scale=quantized.vector(2, "f") if quantized else np.empty(0, np.float32),
        zero_point=quantized.vector(3, "q") if quantized else np.empty(0, np.int64),
        axis=quantized.number(6, "i") if quantized else 0,
        blocks=blocks,
        levels=read_levels(sparsity, len(_ints(table, 0))) if sparsity else (),
        is_state=table.number(5, "?"),
        encoding=next((name for name, used in encodings.items() if used), ""),
    )


def _blocks(parameters: Table) -> Blocks | None:
    if parameters.number(4, "B") != _BLOCKWISE or not (details := parameters.table(5)):
        return None
    shape = _ints(details, 3) or (details.number(2, "i"),)
    return Blocks(details.number(0, "i"), details.number(1, "i"), shape)


def _options(op: str, table: Table | None) -> dict[str, Any]:
    """Fields that this reader does not know are listed too, so that the layer is refused."""
    fields = OPTIONS.get(op, [])
    options: dict[str, Any] = (
        {f"field {x}": None for x in table.slots if x >= len(fields)} if table else {}
    )
    for slot, field in enumerate(fields):
        name, _, declaration = field.partition(":")
        code, _, default = declaration.partition("=")
        if code.startswith("["):
            options[name] = tuple(table.vector(slot, code[1:]).tolist()) if table else ()
        elif code == "s":
            options[name] = table.text(slot) if table else ""
        elif code:
            options[name] = (
                table.number(slot, code, int(default or 0)) if table else int(default or 0)
            )
    return options
