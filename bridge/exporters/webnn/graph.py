"""One graph in the JSON form."""

import itertools
from collections.abc import Collection, Hashable, Iterator
from typing import Any

import numpy as np

from bridge.exporters.webnn.stages import stages_of
from bridge.exporters.webnn.weights import StoredWeights
from bridge.ir import DataType, Graph, Node, Tensor, Type, Value, ops, static
from bridge.ir.graph import topological
from bridge.ir.packed import PackedTensor, as_shipped
from bridge.ir.serialization import write_call, write_number
from bridge.ir.shapes.dim import Dim, is_data_dependent, may_be_empty
from bridge.ir.shapes.dynamic import data_dependent_names, declared, scope_of
from bridge.ir.shapes.serialization import write_scope, write_size

_INLINE_ELEMENTS = 16


def stored_tensors(graph: Graph) -> Iterator[Tensor]:
    """The tensors that go in weights files, in the order in which a loader will need them."""
    used = [value for node in graph.nodes for value in node.operands]
    for value in (*used, *graph.outputs.values()):
        if value.is_constant:
            yield from (tensor for tensor in as_shipped(value) if not _is_inline(tensor.type))


def describe_graph(graph: Graph, weights: StoredWeights | None) -> dict[str, Any]:
    """Without `weights`, every constant is written inline."""
    names = {value: name for name, value in graph.inputs.items()}
    constant_names, result_names = _names("c", graph.inputs), _names("v", graph.inputs)
    named_tensors: dict[tuple[Hashable, Type], str] = {}
    constants, nodes, listed = {}, [], {}
    for node in graph.nodes:
        if node.op is ops.stored:
            tensor = node.args["tensor"]
            if (identity := (tensor.key, tensor.type)) not in named_tensors:
                named_tensors[identity] = next(constant_names)
                constants[named_tensors[identity]] = _constant(tensor, weights)
            names[node.output] = named_tensors[identity]
        elif node.op is not ops.input:
            names.update({value: next(result_names) for value in node.outputs})
            nodes.append(_node(node, names))
            listed[node.output] = nodes[-1]
    for plain, call in listed.items():
        if whole := graph.fused.get(plain):
            calls = _fused_calls(whole, names[plain], names, result_names)
            call |= {"fused": calls} if calls else {}
    scope = scope_of(graph)
    return {
        **(write_scope(scope, data_dependent_names(graph)) if scope else {}),
        "inputs": {
            name: _port(value, graph.input_types[name]) | {"shape": list(declared(value.shape))}
            for name, value in graph.inputs.items()
        },
        **order_field("inputOrder", graph.inputs),
        "constants": constants,
        "nodes": nodes,
        **({"stages": stages} if (stages := stages_of(graph, names)) else {}),
        "outputs": {
            name: {"operand": names[value], **_port(value, graph.output_types[name])}
            for name, value in graph.outputs.items()
        },
        **order_field("outputOrder", graph.outputs),
    }


def _fused_calls(
    whole: Value, result: str, names: dict[Value, str], fresh: Iterator[str]
) -> list[dict[str, Any]]:
    """The calls that `whole` needs beyond those in `names`, if it needs no weight of its own."""
    behind = topological([whole], stop=lambda node: node.output in names)
    own = [node for node in behind if node.output not in names]
    stored = [node.output for node in own if node.op is ops.stored]
    if any(value.dtype != DataType.int8 or static(value).any() for value in stored):
        return []
    names |= {value: next(fresh) for node in own[:-1] for value in node.outputs} | {whole: result}
    calls = []
    for node in own:
        made = [node]
        if node.op is ops.stored:  # zero points, which the decomposition did without
            names[zero := ops.sizes([0], [], DataType.int8)] = next(fresh)
            names[zeros := ops.expand(zero, node.output.shape)] = names[node.output]
            made = [zero.node, zeros.node]
        for step in made:
            outputs = [names[value] for value in step.outputs]
            calls.append(write_call(step, names.__getitem__) | {"outputs": outputs})
    return calls


def order_field(field: str, names: Collection[str]) -> dict[str, list[str]]:
    """The order as a list where it is at risk: JavaScript lists keys such as "7" first."""
    return {field: list(names)} if len(names) > 1 and any(map(str.isdigit, names)) else {}


def _names(prefix: str, taken: Collection[str]) -> Iterator[str]:
    return (name for number in itertools.count() if (name := f"{prefix}{number}") not in taken)


def _descriptor(type: Type) -> dict[str, Any]:
    shape = [{"size": write_size(n)} if isinstance(n, Dim) else int(n) for n in type.shape]
    return {"dataType": str(type.dtype), "shape": shape}


def _port(value: Value, port_type: str) -> dict[str, Any]:
    return _descriptor(value.type) | ({} if port_type == value.dtype else {"portType": port_type})


def _is_inline(type: Type) -> bool:
    # Inline float16 would need Float16Array, which older browsers lack.
    return type.size <= _INLINE_ELEMENTS and type.dtype != DataType.float16


def _constant(tensor: Tensor, weights: StoredWeights | None) -> dict[str, Any]:
    if isinstance(tensor, PackedTensor):
        parts = {name: _constant(part, weights) for name, part in tensor.packing.parts.items()}
        rows = {"firstRow": tensor.packing.first_row} if tensor.packing.first_row else {}
        return _descriptor(tensor.type) | parts | rows
    if weights is None or _is_inline(tensor.type):
        data = [write_number(_shortest(item)) for item in np.ravel(tensor.array())]
        return _descriptor(tensor.type) | {"data": data}
    return _descriptor(tensor.type) | weights.references[tensor.key, tensor.type]


def _shortest(item: Any) -> int | float:
    """0.1 rather than 0.10000000149011612, where that reads back as the same float32."""
    if item.dtype.kind != "f":
        return int(item)
    short = float(np.format_float_scientific(item))
    return short if np.float32(short) == item else float(item)


def _node(node: Node, names: dict[Value, str]) -> dict[str, Any]:
    call = write_call(node, names.__getitem__)
    source = node.origin
    if source.name:
        call["options"] = {**call.get("options", {}), "label": source.name}
    call["outputs"] = [names[value] for value in node.outputs]
    counts = (
        size for x in (*node.operands, *node.outputs) for size in x.shape if is_data_dependent(size)
    )
    if may_be_empty(counts):
        call["results"] = [_descriptor(value.type) for value in node.outputs]
    # The location stays out: a bundle is published, and should not show its author's file paths.
    origin = {"op": source.op, "module": source.module, "rules": list(source.rules)}
    known = {field: given for field, given in origin.items() if given}
    return call | {"origin": known} if known else call
