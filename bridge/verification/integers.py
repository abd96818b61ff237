"""Notices inputs on which 64-bit integers outgrow the 32 bits that a target computes with.

No runtime says so. A converted file therefore carries the part of its source that can overflow,
and `run` computes that part in both widths first.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import numpy as np

from bridge.errors import UsageError
from bridge.exporters.webnn.graph import describe_graph
from bridge.importers.options import ImportOptions
from bridge.importers.webnn.fields import Field
from bridge.importers.webnn.graph import GraphReader
from bridge.ir import Array, DataType, Graph, Model, Node, Value, evaluate, flexible, ops
from bridge.ir.evaluate import bind_inputs, for_inputs, trace
from bridge.legalize import Profile
from bridge.legalize.overflow import may_overflow
from bridge.legalize.ranges import range_of_array
from bridge.legalize.retyping import narrowed_types, with_types
from bridge.runtimes.ports import check_graph_inputs

_KEY = "wideIntegers"
_MOST_INLINE_BYTES = 1 << 16
Narrowed = Mapping[DataType, DataType]


def overflow_on(graph: Graph, narrowed: Narrowed, feed: Mapping[str, Array]) -> str:
    """Which layer's overflow changes the graph's integers on these inputs. Empty if none does."""
    if (part := _exposed(graph, narrowed, with_weights=True)) is None:
        return ""
    part = for_inputs(part, feed)
    wide = evaluate(part, feed)
    for name, found in evaluate(with_types(part, narrowed), feed).items():
        low, high = part.outputs[name].dtype.bounds
        # The ends of a type stand for infinity, in either width.
        if np.any((found != wide[name]) & (wide[name] > low + 1) & (wide[name] < high - 1)):
            return _first_misfit(part.with_outputs({name: part.outputs[name]}), narrowed, feed)
    return ""


def _first_misfit(part: Graph, narrowed: Narrowed, feed: Mapping[str, Array]) -> str:
    for node, arrays in trace(list(part.outputs.values()), bind_inputs(part, feed)):
        if (new := narrowed.get(node.output.dtype)) and not node.is_static:
            reached = range_of_array(arrays[0])
            if not reached.fits(new):
                where = node.origin if node.operands else f"input {node.args['name']!r}"
                return f"{where} gives {max(reached, key=abs):,}, which does not fit {new}"
    return ""


def _exposed(graph: Graph, narrowed: Narrowed, with_weights: bool) -> Graph | None:
    """What leads to each integer that may overflow, and the integers that follow from it."""
    risky, tainted = may_overflow(graph, narrowed), set[Value]()
    heavy, bound = set[Node](), set(flexible.bound_names(graph))
    for node in graph.nodes:
        is_weight = node.op is ops.stored and node.output.type.nbytes > _MOST_INLINE_BYTES
        is_staged = node.op.staged or not bound.isdisjoint(node.size_names)
        if (
            is_staged
            or (is_weight and not with_weights)
            or any(v.node in heavy for v in node.operands)
        ):
            heavy.add(node)
        elif node.output in risky or not tainted.isdisjoint(node.operands):
            tainted.update(value for value in node.outputs if not value.dtype.is_float)
    read = [v for node in graph.nodes if tainted.isdisjoint(node.outputs) for v in node.operands]
    ends = dict.fromkeys(v for v in (*read, *graph.outputs.values()) if v in tainted)
    if not ends:
        return None
    return graph.with_outputs({f"end{index}": value for index, value in enumerate(ends)})


def with_notes(model: Model, profile: Profile) -> dict[str, Any]:
    """The model's metadata, with what `check_run` needs. Parts that read weights are left out."""
    narrowed = narrowed_types(profile)
    parts = {name: _exposed(g, narrowed, with_weights=False) for name, g in model.graphs.items()}
    graphs = {name: describe_graph(part, None) for name, part in parts.items() if part}
    notes = {_KEY: {"runAs": dict(narrowed), "graphs": graphs}} if graphs else {}
    return {**model.metadata, **notes}


def check_run(
    metadata: Mapping[str, Any], file: str, inputs: Mapping[str, Any], graph: str | None
) -> None:
    """Refuse inputs that overflow in the graph of that name, or in any that takes them."""
    if _KEY not in metadata:
        return
    field = Field(metadata[_KEY], file)
    types = tuple(DataType)
    narrowed = {
        DataType(Field(old, file).one_of(types)): DataType(new.one_of(types))
        for old, new in field["runAs"].members().items()
    }
    for name, described in field["graphs"].members().items():
        if graph not in (None, name):
            continue
        part, feed = GraphReader(described, {}, ImportOptions()).read(), None
        with suppress(UsageError):  # The runtime says what is wrong with them.
            feed = check_graph_inputs(part, inputs)
        if feed is not None and (overflow := overflow_on(part, narrowed, feed)):
            raise UsageError(
                f"on these inputs {overflow}, the type that the model was narrowed to for its "
                "target. Keep them smaller, or choose a target with int64, such as onnxruntime."
            )
