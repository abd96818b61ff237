"""Runs float64 as float32 on a target that lacks it, and finds the layers where that shows.

Both precisions run on probe values: ordinary ones, and ones that differ only in the digits that
float32 drops. That may refuse a model. One that passes gets the checks of `rounding_errors`.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from bridge.ir import Array, Graph, Node, Type, Value, dynamic, ops, rebuild, static
from bridge.ir.evaluate import run_node
from bridge.ir.folding import as_constant, worth_folding
from bridge.ir.graph import topological
from bridge.ir.shapes.dim import bounds
from bridge.ir.types import float32, float64
from bridge.legalize.angles import with_reduced_angles
from bridge.legalize.findings import Finding, Legalized
from bridge.legalize.profile import Profile, Violation
from bridge.legalize.ranges import COMPARISONS, Ranges, is_readable
from bridge.legalize.retyping import with_types
from bridge.legalize.rounding_errors import ATOL, RTOL, precision_checks
from bridge.legalize.rule import NAMED

# The centre and the spread of normal values. The last are like timestamps.
_Probe = tuple[Array | float, Array | float]
_PROBES: Sequence[_Probe] = ((0, 1), (0.5, 0.1), (0, 100), (1000, 1), (1.7e9, 30))
_MOST_CONSTANTS = 8
# A small graph is probed several times, until it has computed about this many elements.
_ELEMENTS, _MOST_ROUNDS = 100_000, 8
# The share of elements that may fall on the other side of a tie.
_TIES = 1e-4
_ROUNDINGS = (ops.ceil, ops.floor, ops.round_even)
_ASSUMPTION = "The target has no float64. It runs as float32, so such values must fit its range."
_ADVICE = (
    "Choose a target that has float64, such as onnxruntime, or compute this part outside the "
    "model, or pass --allow-lossy to accept float32."
)


def without_float64(graph: Graph, profile: Profile, allow_lossy: bool) -> Graph:
    """The graph in the target's floats. What depends on no input is computed in float64 first."""
    if not _narrows(graph, profile):
        return graph
    graph = _prepared(graph)
    if not allow_lossy:
        graph = graph.with_checks([*graph.checks, *precision_checks(graph)])
    return with_types(graph, {float64: float32})


def float64_losses(graph: Graph, profile: Profile) -> Legalized:
    """What `without_float64` costs: a `lossy` finding for each layer at which results diverge."""
    if not _narrows(graph, profile):
        return Legalized(graph, ())
    graph = _prepared(graph)
    nodes = [node for node in graph.nodes if _computes_float64(node)]
    if all(node.op is ops.cast and not _rounds(node) for node in nodes):
        return Legalized(graph, ())
    violation = Violation("data type", "it needs the precision of float64, which the target lacks")
    lost = dict.fromkeys(_Trial(graph, nodes).losses())
    findings = (Finding(node, (violation,), (NAMED["inFloat32"],)) for node in lost)
    return Legalized(graph, tuple(findings), (_ASSUMPTION,))


def with_losses(result: Legalized, losses: Legalized, allow_lossy: bool) -> Legalized:
    found = (x if allow_lossy else replace(x, rules=None, advice=_ADVICE) for x in losses.findings)
    assumptions = (*losses.assumptions, *result.assumptions)
    return Legalized(result.graph, (*found, *result.findings), assumptions)


def _has_float64(node: Node) -> bool:
    return any(value.dtype is float64 for value in (*node.operands, *node.outputs))


def _computes_float64(node: Node) -> bool:
    return bool(node.operands) and not node.op.staged and _has_float64(node)


def _narrows(graph: Graph, profile: Profile) -> bool:
    return not profile.takes(ops.add, float64) and any(map(_has_float64, graph.nodes))


def _prepared(graph: Graph) -> Graph:
    chosen = {node.output for node in worth_folding(graph.nodes) if _computes_float64(node)}
    folded = rebuild(
        graph, lambda node, _: [*map(as_constant, node.outputs)] if node.output in chosen else None
    )
    return with_reduced_angles(folded)


class _Trial:
    """Runs a graph's float64 nodes in both precisions, from made-up values for their operands."""

    def __init__(self, graph: Graph, nodes: Sequence[Node]) -> None:
        self._nodes = nodes
        self._inside = inside = set(nodes)
        self._ranges, self._random = Ranges(), np.random.default_rng(0)
        self._sizes = _sizes(graph)
        self._entries = [
            *dict.fromkeys(x for n in nodes for x in n.operands if x.node not in inside)
        ]
        read = {x for node in graph.nodes if node not in inside for x in node.operands}
        read.update(graph.outputs.values())
        self._exits = [y for node in nodes for y in node.outputs if y in read]

    def losses(self) -> Iterator[Node]:
        """For each probe that shows a difference, the first node that has it."""
        size = sum(np.prod(self._shape(node.output)) for node in self._nodes)
        rounds = int(min(_MOST_ROUNDS, 1 + _ELEMENTS // max(size, 1)))
        from_float32 = all(x.is_static or x.dtype.bits <= 32 for x in self._entries)
        for centre, spread in [*_PROBES, *self._near_constants()] * rounds:
            given = {x: self._probe(x, centre, spread) for x in self._entries}
            exact, narrow = self._run(given, np.float64), self._run(given, np.float32)
            # At a mean, all scores may be 0, so that any class wins.
            at_mean = isinstance(centre, np.ndarray) and np.abs(centre).max() <= 2**24
            # A variance of float32 data is seldom taken so far from 0, and then a check fails.
            is_checked = from_float32 and np.abs(centre).max() >= 1000
            for value in self._exits:
                if is_checked if value.dtype.is_float else at_mean:
                    continue
                if _differ(narrow[value], exact[value]):
                    before = filter(self._inside.__contains__, topological([value]))
                    yield next(
                        node
                        for node in before
                        if any(_differ(narrow[y], exact[y]) for y in node.outputs)
                    )
            for node in filter(_rounds, self._nodes):
                # The probes may miss every whole number, but inputs in use will not.
                x = node.operands[0]
                if not np.allclose(narrow[x], exact[x], 0, RTOL / 4, equal_nan=True):
                    yield node

    def _near_constants(self) -> list[_Probe]:
        """Probes at the large constants that the graph subtracts or compares with."""
        found: list[_Probe] = []
        for node in self._nodes:
            least = 2**24 if node.op in COMPARISONS else 16
            if node.op in (ops.add, ops.sub, *COMPARISONS):
                for x in filter(is_readable, node.operands):
                    centre = static(x) * (-1 if node.op is ops.add else 1)
                    if np.isfinite(centre).all() and np.abs(centre).max(initial=0) > least:
                        found.append((np.asarray(centre), np.abs(centre) * 2**-23))
        return found[:_MOST_CONSTANTS]

    def _shape(self, value: Value) -> tuple[int, ...]:
        return tuple(dynamic.substituted(value.shape, self._sizes))

    def _probe(self, value: Value, centre: Array | float, spread: Array | float) -> Array:
        if value.is_static:
            return static(value)
        shape, (low, high) = self._shape(value), self._ranges.of(value)
        if np.shape(centre) and np.shape(centre)[-1:] != shape[-1:]:
            centre, spread = np.max(centre), np.max(spread)
        noise = self._random.standard_normal(shape)
        data = np.resize(centre, shape) + np.resize(spread, shape) * noise
        if not low <= np.mean(centre) <= high or high - low <= 255:
            data = self._random.uniform(max(low, -(2**31)), min(high, 2**31), shape)
        data = np.clip(data if value.dtype.is_float else np.rint(data), low, high)
        with np.errstate(over="ignore"):
            return np.asarray(data, value.dtype.numpy)

    def _run(self, given: Mapping[Value, Array], precision: type) -> dict[Value, Array]:
        def stored(value: Value, array: Array) -> Array:
            with np.errstate(over="ignore"):
                return array.astype(precision, copy=False) if value.dtype is float64 else array

        arrays = {value: stored(value, array) for value, array in given.items()}
        for node in self._nodes:
            args = {name: dynamic.substituted(x, self._sizes) for name, x in node.args.items()}
            sized = Node(node.op, args, [Type(y.dtype, self._shape(y)) for y in node.outputs])
            results = zip(node.outputs, run_node(sized, arrays.__getitem__), strict=True)
            arrays |= {y: stored(y, array) for y, array in results}
        return arrays


def _sizes(graph: Graph) -> dict[str, int]:
    if (scope := dynamic.scope_of(graph)) is None:
        return {}
    sizes = dynamic.nearest(scope, {}) or {name: low for name, (low, _) in scope.given.items()}
    for size in (value.node.args["size"] for value in graph.binders):
        low, high = bounds(size)
        sizes[str(size)] = min(max(low, 2), high)
    return sizes


def _rounds(node: Node) -> bool:
    is_truncation = node.op is ops.cast and not node.output.dtype.is_float
    return is_truncation or node.op in _ROUNDINGS


def _differ(found: Array, wanted: Array) -> bool:
    if wanted.dtype.kind != "f":
        return bool(np.count_nonzero(found != wanted) > _TIES * wanted.size)
    # An element that is far smaller than the rest has cancelled by chance.
    sizes = np.abs(wanted[np.isfinite(wanted)])
    small = max(1, np.quantile(sizes, 0.1)) if sizes.size else 1
    with np.errstate(all="ignore"):
        close = np.isclose(found, wanted, RTOL, ATOL * small, equal_nan=True)
    return bool(np.count_nonzero(~close) > _TIES * wanted.size)
