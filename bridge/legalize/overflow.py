"""Finds where a graph itself shows that its integers will not fit a narrower type."""

from collections.abc import Iterator, Mapping

import numpy as np

from bridge.ir import Array, DataType, Graph, Node, Value, dynamic, ops, static
from bridge.ir.evaluate import trace
from bridge.ir.graph import topological
from bridge.ir.shapes.dim import same
from bridge.legalize.findings import Finding
from bridge.legalize.profile import Violation
from bridge.legalize.ranges import COMPARISONS, MOVES, Range, Ranges, range_of_array

_ADVICE = "Keep these values smaller in the source model, or choose a target that has {}."
_GROWING = (ops.add, ops.sub, ops.mul, ops.reduce_sum, ops.cumulative_sum)
_KEEPS_ORDER = (*MOVES, ops.pad, ops.triangular, ops.max_pool2d, ops.max, ops.min, ops.top_k)
_ASKS_ORDER = (*COMPARISONS, ops.arg_max, ops.arg_min, ops.sign)
_TRIALS = 8

# Which ends of its type a value may hold: -1 for the lowest, 1 for the highest. Models use them as
# infinities, and the narrower type's own ends serve as well for as long as only order matters.
_Ends = frozenset[int]
_NONE: _Ends = frozenset()


def overflows(graph: Graph, narrowed: Mapping[DataType, DataType]) -> Iterator[Finding]:
    """A finding for each node that would be wrong with the types in `narrowed` replaced."""
    if not narrowed:
        return
    ends: dict[Value, _Ends] = {}
    if (scope := dynamic.scope_of(graph)) and scope.given:
        # What overflows only at larger sizes is left to a run-time check.
        lowest = {name: low for name, (low, _) in scope.given.items()}
        rising = ({name: n << shift for name, n in lowest.items()} for shift in range(0, 12, 2))
        allowed = filter(None, (dynamic.nearest(scope, sizes) for sizes in rising))
        graph = dynamic.at(graph, next(allowed, lowest))
    too_large = dict(_too_large(graph, narrowed))
    for node in graph.nodes:
        wide = [v for v in (*node.outputs, *node.operands) if v.dtype in narrowed]
        if not wide:
            continue
        old, new = wide[0].dtype, narrowed[wide[0].dtype]
        stated = [n for n in _numbers_in(node) if not Range(n, n).fits(new)]
        own = frozenset(1 if number > 0 else -1 for number in stated)
        reason = _misuse(node, ends) or next(
            (f"it holds {n:,}" for n in stated if min(abs(n - end) for end in old.bounds) > 1), ""
        )
        for value in node.outputs:
            if value.dtype not in narrowed:
                continue
            if value in too_large:
                reason = reason or f"it can give ±{too_large[value]:,}"
            if not reason and (held := _passed_on(node, ends, own)):
                ends[value] = held
        if reason:
            yield _finding(node, reason, old, new)
    for name, value in graph.outputs.items():
        if value in ends:
            reason = f"the output {name!r} can hold the limit of its type"
            yield _finding(value.node, reason, value.dtype, narrowed[value.dtype])


def _too_large(
    graph: Graph, narrowed: Mapping[DataType, DataType]
) -> Iterator[tuple[Value, float]]:
    """The magnitude of each result that overflows even if every unknown integer is just 0 or 1."""
    modest, sources = Ranges(), dict[Value, Range]()
    # Bounds cannot see terms cancel, as in x - x / 16 * 16. After a difference they only accuse.
    loose: dict[Value, None] = {}
    is_accused = False
    for value in (v for node in graph.nodes for v in node.outputs if not v.dtype.is_float):
        node, bounds, new = value.node, modest.of(value), narrowed.get(value.dtype)
        is_source = node.op in (ops.input, ops.iota, ops.sizes) or any(
            v.dtype.is_float for v in node.operands
        )
        cancels = node.op is ops.sub and not any(v.is_static for v in node.operands)
        if not is_source and (cancels or any(v in loose for v in node.operands)):
            loose[value] = None
        if new and node.op in _GROWING and not bounds.fits(new):
            if value in loose:
                is_accused = True
            else:
                yield value, bounds.magnitude
        is_unknown = bounds == value.dtype.bounds or (is_source and bounds.magnitude > 2**30)
        if (new and not bounds.fits(new)) or (value.dtype.bits >= 32 and is_unknown):
            modest.assume(value, Range(0, 1))
        if is_source:
            sources[value] = modest.of(value)
    if is_accused:
        accused = [v for v in loose if v.dtype in narrowed and v.node.op in _GROWING]
        # What follows a data-dependent size cannot be tried, and is left to a run-time check.
        untried: set[Node] = set()
        for node in graph.nodes:
            if node.is_dynamic or node.op.staged or any(v.node in untried for v in node.operands):
                untried.add(node)
        accused = [v for v in accused if v.node not in untried]
        yield from _witnessed(accused, sources, narrowed).items()


def _witnessed(
    accused: list[Value], sources: Mapping[Value, Range], narrowed: Mapping[DataType, DataType]
) -> dict[Value, float]:
    """The first that overflows on the kernels, with the sources at the ends of their ranges."""
    rng, suspects = np.random.default_rng(0), set(accused)
    cut = {value.node for value in sources}
    leaves = [v for n in topological(accused, cut.__contains__) if n in cut for v in n.outputs]

    def at_ends(value: Value, trial: int) -> Array:
        picks = np.full(value.shape, trial) if trial < 2 else rng.integers(2, size=value.shape)
        return np.asarray(np.array(sources.get(value, (0, 0)), value.dtype.numpy)[picks])

    for trial in range(_TRIALS):
        given = {value: at_ends(value, trial) for value in leaves}
        for node, arrays in trace(accused, given):
            if node.output in suspects:
                reached = range_of_array(arrays[0])
                if not reached.fits(narrowed[node.output.dtype]):
                    return {node.output: reached.magnitude}
    return {}


def _numbers_in(node: Node) -> list[int]:
    """The integers that a node brings into the graph; of a constant, those that decide."""
    if node.output.dtype.is_float or same(node.output.size, 0):
        return []
    low, high = node.output.dtype.bounds
    if node.op is ops.stored:
        data = static(node.output)
        inner = data[(data > low + 1) & (data < high - 1)]
        return [int(n) for part in (inner, data) if part.size for n in (part.min(), part.max())]
    if node.op is ops.clamp:
        bounds = ((node.args["min_value"], low), (node.args["max_value"], high))
        return [bound for bound, default in bounds if bound != default]
    return [node.args["value"]] if node.op is ops.pad else []


def _held(node: Node, ends: Mapping[Value, _Ends]) -> list[_Ends]:
    """The ends in each operand but indices, which are clamped anyway."""
    named = node.op.operands_in(node.args)
    return [ends.get(value, _NONE) for name, value in named if name != "indices"]


def _misuse(node: Node, ends: Mapping[Value, _Ends]) -> str:
    if not any(_held(node, ends)) or node.op in (*_KEEPS_ORDER, *_ASKS_ORDER, ops.clamp, ops.relu):
        return ""
    return "it computes with the limit of its type"


def _passed_on(node: Node, ends: Mapping[Value, _Ends], own: _Ends) -> _Ends:
    held = _held(node, ends)
    every = own.union(*held)
    if node.op in _ASKS_ORDER:
        return _NONE
    if node.op in (ops.max, ops.min):
        loser = -1 if node.op is ops.max else 1
        return every if all(loser in operand for operand in held) else every - {loser}
    if node.op is ops.clamp:
        # A bound that is itself an end of the type bounds nothing, unless both are the same end.
        low, high = node.args["min_value"], node.args["max_value"]
        lowest, highest = node.output.dtype.bounds
        open_ends = {-1: low <= lowest + 1, 1: high >= highest - 1}
        return own if high - low <= 1 and own else frozenset(e for e in held[0] if open_ends[e])
    return every - {-1} if node.op is ops.relu else every


def _finding(node: Node, reason: str, old: DataType, new: DataType) -> Finding:
    text = f"{reason}, but the target has no {old}, and {new} cannot stand in for that"
    return Finding(node, (Violation("data type", text),), None, _ADVICE.format(old))
