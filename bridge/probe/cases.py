"""The graphs that a probe runs. Most test one node."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from bridge.errors import GraphError
from bridge.ir import Array, DataType, Graph, Node, Value, evaluate, ops
from bridge.ir.graph import as_values
from bridge.ir.op import AnyOp
from bridge.ir.types import FLOATS, INDICES, QUANTIZED, WEBNN_TYPES, float32, int8, int64
from bridge.legalize.profile import named_tensors
from bridge.probe.operands import Operands, Sample
from bridge.probe.patterns import PATTERNS
from bridge.probe.plain import PLAIN
from bridge.probe.variants import variants

Outcome = Literal["right", "wrong", "refused"]

_RANKS = range(9)
# A fault is a gross error. This leaves room for a device that computes float32 in float16.
_TOLERANCE = 2e-2


@dataclass(frozen=True, eq=False)
class Case:
    """`kind` says what a failure rules out: the operator, a data type, a rank, or some feature.

    A data type's case names the operands and results that have it in `tensors`. A pattern has
    several nodes, which give `results`, and its failure calls for a `workaround`.
    """

    kind: Literal["operator", "data type", "rank", "feature", "pattern"]
    node: Node
    feeds: dict[str, Array]
    dtype: DataType | None = None
    tensors: Sequence[str] = ()
    results: Sequence[Value] = ()
    workaround: str = ""

    @property
    def graph(self) -> Graph:
        return Graph({f"y{i}": value for i, value in enumerate(self.results or self.node.outputs)})

    def judge(self, outputs: Sequence[Array]) -> Outcome:
        expected = evaluate(self.graph, self.feeds).values()
        return "right" if all(map(_agree, outputs, expected)) else "wrong"


def _agree(actual: Array, expected: Array) -> bool:
    if actual.shape != expected.shape:
        return False
    if expected.dtype.kind != "f":
        return np.array_equal(actual, expected)
    return np.allclose(actual, expected, _TOLERANCE, _TOLERANCE, equal_nan=True)


def all_cases() -> list[Case]:
    """The same cases in the same order every time."""
    cases = [case for op, sample in PLAIN.items() for case in _plain_cases(op, sample)]
    for sample in variants():
        for at_run_time in (False, True):
            m = Operands(at_run_time=at_run_time)
            node = _node(sample, m)
            if not at_run_time or len(node.operands) > 1:
                cases.append(Case("feature", node, m.feeds))
    for workaround, sample in PATTERNS:
        results = as_values(sample(m := Operands(at_run_time=True)))
        node = results[-1].node
        cases.append(Case("pattern", node, m.feeds, results=results, workaround=workaround))
    return cases


def _node(sample: Sample, m: Operands) -> Node:
    return as_values(sample(m))[0].node


def _plain_cases(op: AnyOp, sample: Sample) -> Iterator[Case]:
    base = next(t for t in (float32, int8, *DataType) if t in op.dtypes)
    plain = _node(sample, m := Operands(base))
    yield Case("operator", plain, m.feeds)
    if len(plain.operands) > 1:
        yield Case("feature", _node(sample, m := Operands(base, at_run_time=True)), m.feeds)
    typed = [Operands(dtype) for dtype in WEBNN_TYPES if dtype in op.dtypes and dtype != base]
    typed += [Operands(base, other) for other in WEBNN_TYPES if other in _other_types(op)]
    for m in typed:
        node, dtype = _node(sample, m), m.other or m.dtype
        pairs = zip(named_tensors(node), named_tensors(plain), strict=True)
        if changed := [name for (name, new), (_, old) in pairs if dtype == new.dtype != old.dtype]:
            yield Case("data type", node, m.feeds, dtype, changed)
    for rank in _RANKS:
        try:
            node = _node(sample, m := Operands(base, rank=rank))
        except GraphError:
            continue  # The operator has no such rank.
        if data_of(node).rank == rank != data_of(plain).rank:
            yield Case("rank", node, m.feeds)


def data_of(node: Node) -> Value:
    """The operand whose type and rank a plain case varies."""
    return node.operands[node.op is ops.where]


def _other_types(op: AnyOp) -> frozenset[DataType]:
    if "indices" in op.operand_names:
        return INDICES
    if "output_data_type" in op.defaults:
        return frozenset({int64})
    by_op: dict[AnyOp, frozenset[DataType]] = {
        ops.cast: frozenset(DataType),
        ops.quantize_linear: QUANTIZED,
        ops.dequantize_linear: FLOATS,
    }
    return by_op.get(op, frozenset())
