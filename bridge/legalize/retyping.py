"""Replaces the data types that a target lacks, in the whole graph. Ports keep the source's type."""

from collections.abc import Container, Mapping

import numpy as np

from bridge.ir import Array, DataType, Graph, Node, Tensor, Type, Value, ops, rebuild
from bridge.ir.graph import Replacement
from bridge.ir.node import Args
from bridge.ir.types import (
    PACKED,
    float16,
    float32,
    int4,
    int8,
    int32,
    int64,
    uint4,
    uint8,
    uint32,
    uint64,
)
from bridge.legalize.casts import WIDER
from bridge.legalize.findings import Legalized
from bridge.legalize.overflow import overflows
from bridge.legalize.profile import Profile
from bridge.legalize.ranges import Range, Ranges
from bridge.lower import shapes

_TYPE_OPTIONS = ("data_type", "output_data_type")


def replace_missing_types(graph: Graph, profile: Profile) -> Legalized:
    """Use another type wherever the graph has one that the target cannot compute in at all."""
    present = {value.dtype for node in graph.nodes for value in node.outputs}
    stand_ins = {old: new for old, new in _stand_ins(profile).items() if old in present}
    if not stand_ins:
        return Legalized(graph, ())
    retyped = with_types(graph, stand_ins)
    # NumPy holds a 4-bit value in a byte anyway.
    held_as = {old.value: new.value for old, new in stand_ins.items() if old in PACKED}
    input_types, output_types = (
        {name: held_as.get(dtype, dtype) for name, dtype in types.items()}
        for types in (graph.input_types, graph.output_types)
    )
    retyped = retyped.replace(input_types=input_types, output_types=output_types)
    findings = overflows(graph.with_checks(()), narrowed_types(profile))
    return Legalized(retyped, tuple(findings), _assumptions(graph, stand_ins))


def with_types(graph: Graph, stand_ins: Mapping[DataType, DataType]) -> Graph:
    return rebuild(graph, lambda node, args: _retyped(node, args, stand_ins))


def narrowed_types(profile: Profile) -> dict[DataType, DataType]:
    """The types whose stand-ins on this target do not hold all their values."""
    return {old: new for old, new in _stand_ins(profile).items() if new not in WIDER[old]}


def _stand_ins(profile: Profile) -> dict[DataType, DataType]:
    def computes(dtype: DataType) -> bool:
        return profile.takes(ops.add, dtype)

    found = {t: t2 for t, t2 in ((int4, int8), (uint4, uint8)) if not profile.takes(ops.cast, t)}
    if not computes(float16) and computes(float32):
        found[float16] = float32
    widest = int64 if computes(int64) else int32
    if computes(widest):
        found |= {dtype: widest for dtype in (int64, uint64) if not computes(dtype)}
        # Where uint32 can be cast to int64, each node can widen and wrap round exactly.
        if not computes(uint32) and not (widest == int64 and profile.takes(ops.cast, uint32)):
            found[uint32] = widest
    return found


def _assumptions(graph: Graph, stand_ins: Mapping[DataType, DataType]) -> tuple[str, ...]:
    ranges, sentences = Ranges(), {}
    for node in graph.nodes:
        for value in node.outputs:
            old, new = value.dtype, stand_ins.get(value.dtype)
            if new is None or old in PACKED or old in sentences:
                continue
            if old == float16:
                sentences[old] = "The target has no float16. It runs as float32, which rounds less."
            elif old.bits < new.bits or not ranges.of(value).fits(new):
                low, high = max(old.bounds[0], new.bounds[0]), min(old.bounds[1], new.bounds[1])
                sentences[old] = (
                    f"The target has no {old}. It runs as {new}, so such inputs, and what is "
                    f"computed from them, must stay between {low:,} and {high:,}."
                    + (" A run stops where they do not." if new.bits <= old.bits else "")
                )
    return tuple(sentences.values())


def _retyped(node: Node, args: Args, stand_ins: Mapping[DataType, DataType]) -> Replacement:
    if node.op is ops.stored:
        old = node.output.dtype
        # A float16 or 4-bit weight stays as it is stored for as long as the target lets it.
        if old in stand_ins and old.bits >= 32:
            return ops.constant(_saturated(args["tensor"], stand_ins[old]))
        return None
    if not any(value.dtype in stand_ins for value in (*node.operands, *node.outputs)):
        return None
    keeps_packed = node.op is ops.dequantize_linear and all(
        args[name].is_constant for name in ("input", "zero_point")
    )

    def replaced(given: object) -> object:
        if isinstance(given, tuple):
            return tuple(map(replaced, given))
        if not isinstance(given, Value) or (keeps_packed and given.dtype in PACKED):
            return given
        return shapes.cast(given, stand_ins.get(given.dtype, given.dtype))

    new = {name: replaced(given) for name, given in args.items()}
    new |= {name: stand_ins.get(args[name], args[name]) for name in _TYPE_OPTIONS if name in args}
    made = node.op.node(new)
    if node.output.dtype in PACKED and node.op in (ops.cast, ops.quantize_linear):
        low, high = node.output.dtype.bounds
        return ops.clamp(made.output, min_value=low, max_value=high)
    is_idle = node.op is ops.cast and made.operands[0].dtype == made.output.dtype
    return made.operands if is_idle else made.outputs


def _saturated(tensor: Tensor, dtype: DataType) -> Tensor:
    """A constant clipped to a narrower type. `overflows` refuses any that this would change."""
    old, type = tensor.type.dtype, Type(dtype, tensor.type.shape)
    low, high = max(old.bounds[0], dtype.bounds[0]), min(old.bounds[1], dtype.bounds[1])

    def load() -> Array:
        with np.errstate(over="ignore"):
            return np.asarray(tensor.array().clip(low, high), dtype.numpy)

    return Tensor.lazy(type, load, (type, tensor.key))


def port_type(kind: str, value: Value, profile: Profile) -> DataType:
    """A value's own type, or a wider one if the target's inputs or outputs lack that."""
    allowed = profile.port(kind).data_types
    return next((t for t in (value.dtype, *WIDER[value.dtype]) if t in allowed), value.dtype)


def widen_inputs(graph: Graph, profile: Profile, ranges: Ranges, kept: Container[Node]) -> Graph:
    """Give each input its port's type, and tell `ranges` what the source's type allows."""
    ports = {}
    for name, value in graph.inputs.items():
        port = value.node.with_args({"data_type": port_type("input", value, profile)}).output
        is_boolean = graph.input_types[name] == "bool"
        ranges.assume(port, Range(0, 1) if is_boolean else Range(*value.dtype.bounds))
        if port is not value and value.node not in kept:
            ports[value.node] = port
    if not ports:
        return graph
    return rebuild(
        graph, lambda node, _: ops.cast(ports[node], node.output.dtype) if node in ports else None
    )
