"""Turns a graph into an ONNX graph whose weights have not been read yet."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from onnx import GraphProto, NodeProto, TensorProto, ValueInfoProto, helper

from bridge.errors import Problem, Unsupported, UnsupportedModelError
from bridge.exporters.onnx import entries as _entries  # noqa: F401 (this registers them)
from bridge.exporters.onnx.builder import MICROSOFT, Builder, Call, Subgraph, Wire
from bridge.exporters.onnx.kernels import OPSET, QUANTIZED_OPSET
from bridge.exporters.onnx.notes import Notes
from bridge.ir import Graph, Tensor, Value, ops
from bridge.ir.loops import Bodies
from bridge.ir.shapes.dim import Dim
from bridge.ir.types import PACKED
from bridge.lower.sizes import named_axes

_ONNX_NAMES = {"float32": "FLOAT", "float64": "DOUBLE"}
# The operands that a kernel does not copy if they are in the memory of these results.
_IN_PLACE = {"ScatterND": {0: 0}, f"{MICROSOFT}.GroupQueryAttention": {3: 1, 4: 2}}


@dataclass(frozen=True)
class Translated:
    graph: GraphProto
    initializers: dict[str, Tensor]
    opsets: dict[str, int]
    notes: Notes


def element_type(dtype: str) -> int:
    return int(TensorProto.DataType.Value(_ONNX_NAMES.get(dtype, dtype.upper())))


class _Names:
    """Hands out names that are unique, not empty, and valid in protobuf and in C."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._repeats: dict[str, int] = {}

    def reserve(self, name: str) -> bool:
        """Take exactly this name, if that is possible."""
        if name in self._taken or _printable(name) != name:
            return False
        self._taken.add(name)
        return True

    def fresh(self, hint: str, separator: str = "#") -> str:
        """A repeat must not look like another layer, such as PyTorch's `linear_1`."""
        name = stem = _printable(hint)
        while not self.reserve(name):
            self._repeats[stem] = self._repeats.get(stem, 0) + 1
            name = f"{stem}{separator}{self._repeats[stem]}"
        return name


def _printable(name: str) -> str:
    return name.encode(errors="replace").decode().replace("\0", "?") or "unnamed"


def translate(graph: Graph, name: str, opset: int | None = None) -> Translated:
    """A graph in ONNX. The default opset is the usual one, or the next if the graph needs it."""
    builder = Builder(opset or QUANTIZED_OPSET)
    builder.named_axes, builder.bodies = named_axes(graph), Bodies(graph.nodes)
    inputs = {port: _input(builder, port, graph) for port in graph.inputs}
    _export_nodes(builder, graph)
    outputs = _outputs(builder, graph, inputs)
    builder.keep_only([*outputs.values(), *map(builder.held, graph.checks)])

    names = _Names()
    ports = [*inputs.items(), *outputs.items()]
    named = {wire: port for port, wire in ports if names.reserve(port)}
    named |= {wire: names.fresh(port, "_") for port, wire in ports if wire not in named}
    for wire in (*builder.initializers, *_wires(builder.calls)):
        if wire not in named:
            named[wire] = names.fresh(wire.hint)

    def infos(wires: dict[str, Wire], values: dict[str, Value]) -> list[ValueInfoProto]:
        return [
            helper.make_tensor_value_info(
                named[wire], element_type(wire.dtype), _axes(values[port])
            )
            for port, wire in wires.items()
        ]

    node_names = _Names()
    proto = GraphProto(
        name=_printable(name),
        node=[_node(call, node_names, named) for call in builder.calls],
        input=infos(inputs, graph.inputs),
        output=infos(outputs, graph.outputs),
    )
    notes = Notes(
        inputs={named[wire]: port for port, wire in inputs.items() if named[wire] != port},
        outputs={named[wire]: port for port, wire in outputs.items() if named[wire] != port},
        inner={port: x.dtype for port, x in graph.inputs.items() if x.dtype != inputs[port].dtype},
        in_place={named[x]: named[y] for x, y in _in_place(builder.calls, inputs, outputs)},
    )
    standard = (call for call in builder.calls if "." not in call.op_type)
    has_blocks = any("block_size" in call.attributes for call in standard)
    needs_later = has_blocks or any(wire.dtype in PACKED for wire in named)
    opsets = {"": opset or (QUANTIZED_OPSET if needs_later else OPSET)}
    opsets |= dict.fromkeys(builder.domains, 1)
    return Translated(proto, {named[w]: t for w, t in builder.initializers.items()}, opsets, notes)


def _axes(value: Value) -> list[int | str]:
    return [_printable(str(size)) if isinstance(size, Dim) else size for size in value.shape]


def _input(builder: Builder, port: str, graph: Graph) -> Wire:
    value, wire = graph.inputs[port], Wire(graph.input_types[port], port)
    builder.layer = port
    as_it_is = wire.dtype == "bool" or not graph.use_counts[value]
    builder.bind(value, wire if as_it_is else builder.cast(wire, value.dtype))
    return wire


def _export_nodes(builder: Builder, graph: Graph) -> None:
    problems = []
    for node in graph.nodes:
        if node.op in (ops.input, ops.stored) or node in builder.bodies:
            continue
        builder.layer = node.origin.name or node.op.name
        try:
            builder.export(node)
        except Unsupported as error:
            problems.append(Problem(str(node.origin), node.op.name, error.reason, error.advice))
            for value in node.outputs:
                builder.bind(value, Wire(value.dtype, builder.layer))
    if problems:
        raise UnsupportedModelError("The model cannot be written as ONNX", problems)


def _outputs(builder: Builder, graph: Graph, inputs: dict[str, Wire]) -> dict[str, Wire]:
    """A wire for each output. A wire has one name, so one that has a name already is copied."""
    outputs = {}
    taken = set(inputs.values())
    for port, value in graph.outputs.items():
        builder.layer = port
        wire = builder.cast(value, graph.output_types[port])
        if wire is not inputs.get(port) and (wire in taken or wire in builder.initializers):
            wire = builder.op("Identity", wire)
        outputs[port] = wire
        taken.add(wire)
    return outputs


def _in_place(
    calls: Sequence[Call], inputs: dict[str, Wire], outputs: dict[str, Wire]
) -> Iterator[tuple[Wire, Wire]]:
    """Each input that only one node uses, with the output that this node can write over it."""
    readers = (call for call in calls if call.op_type != "Shape")
    uses = Counter([*outputs.values(), *(wire for call in readers for wire in call.reads())])
    for call in calls:
        for at, to in _IN_PLACE.get(call.op_type, {}).items():
            x, y = call.inputs[at], call.outputs[to]
            if x and uses[x] == 1 and x in inputs.values() and y in outputs.values():
                yield x, y


def _wires(calls: Iterable[Call]) -> Iterator[Wire]:
    for call in calls:
        for body in call.subgraphs().values():
            yield from (*body.inputs, *_wires(body.calls))
        yield from call.outputs


def _body(body: Subgraph, names: _Names, named: dict[Wire, str]) -> GraphProto:
    """A branch, or a loop's body, in which the iteration's number and conditions are scalars."""

    def infos(wires: Sequence[Wire], scalars: int) -> list[ValueInfoProto]:
        return [
            helper.make_tensor_value_info(named[x], element_type(x.dtype), shape)
            for x, shape in zip_longest(wires, [()] * scalars)
        ]

    nodes = [_node(call, names, named) for call in body.calls]
    if not body.inputs:
        return helper.make_graph(nodes, "branch", [], infos(body.outputs, 0))
    return helper.make_graph(nodes, "step", infos(body.inputs, 2), infos(body.outputs, 1))


def _node(call: Call, names: _Names, named: dict[Wire, str]) -> NodeProto:
    inputs = [named[wire] if wire else "" for wire in call.inputs]
    while not inputs[-1]:
        inputs.pop()
    attributes: dict[str, Any] = dict(call.attributes)
    attributes |= {key: _body(body, names, named) for key, body in call.subgraphs().items()}
    if call.op_type == "Cast":
        attributes["to"] = element_type(attributes["to"])
    outputs = [named[wire] for wire in call.outputs]
    domain, _, op_type = call.op_type.rpartition(".")
    name = names.fresh(call.layer)
    return helper.make_node(op_type, inputs, outputs, name, domain=domain or None, **attributes)
