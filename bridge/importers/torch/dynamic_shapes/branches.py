"""Keeps the sizes at which a model's code branches because an axis has one element.

Such a guard is deferred, since nobody wants a batch that starts at 2. It is then settled in the
first way that works:

1. A trace of the other branch makes the same calls, so the guard does not matter.
2. The model is imported at its lowest size too, and the graph selects between the two results.
3. The guard is assumed, which narrows the range.
"""

import itertools
import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from bridge.importers.torch.aten.value_numbering import ValueNumbering
from bridge.ir import Graph, Node, Value, ops
from bridge.ir.checks import guarded
from bridge.ir.graph import Replacement, rebuild
from bridge.ir.node import Args
from bridge.ir.shapes.dim import Condition, is_dynamic, same, surely
from bridge.ir.shapes.dynamic import substituted
from bridge.ir.shapes.scope import Scope
from bridge.ir.types import Shape, int32
from bridge.lower import indexing, shapes

# Limits on the sizes that are searched for outcomes, and on the traces that these take.
_MOST_SIZES, _MOST_CASES, _MOST_TRACES = 4096, 1 << 16, 12


def unproved(
    guards: Mapping[str, Condition],
    scope: Scope,
    is_same_without: Callable[[Collection[str]], bool],
) -> list[Condition]:
    """The guards whose failure, alone or with others, may change the calls that the model makes."""
    outcomes = _outcomes(guards, scope)
    if outcomes is None or len(outcomes) > _MOST_TRACES:
        return list(guards.values())
    left: list[str] = []
    for failing in sorted(outcomes, key=lambda failing: (len(failing), failing)):
        if set(left).isdisjoint(failing) and not is_same_without(failing):
            left.append(failing[0])
    return [guards[text] for text in left]


def _outcomes(guards: Mapping[str, Condition], scope: Scope) -> set[tuple[str, ...]] | None:
    """Each set of guards that some sizes make fail. None if that cannot be told."""
    lowest = {name: low for name, (low, _) in scope.ranges.items()}
    axes: dict[str, range] = {}
    for name in dict.fromkeys(name for guard in guards.values() for name in guard.size.names):
        own = [guard for guard in guards.values() if name in guard.size.names]
        sizes = range(lowest[name], lowest[name] + _MOST_SIZES)
        safe = next((n for n in sizes if all(g.at(lowest | {name: n}) for g in own)), None)
        if safe is None or not all(holds_from(guard, name, safe) for guard in own):
            return None
        axes[name] = range(lowest[name], safe + 1)
    if math.prod(map(len, axes.values())) > _MOST_CASES:
        return None
    cases = (dict(zip(axes, sizes, strict=True)) for sizes in itertools.product(*axes.values()))
    return {tuple(text for text, g in guards.items() if not g.at(case)) for case in cases} - {()}


def holds_from(guard: Condition, name: str, first: int) -> bool:
    """Whether a guard surely holds once one size is at least `first`."""
    ranges = guard.size.scope.ranges
    above = Scope(ranges | {name: (first, max(first, ranges[name][1]))})
    return surely(guard.at({other: above.size(other) for other in guard.size.names}))


def with_case(general: Graph, case: Graph, size: int, value: int) -> Graph | None:
    """A graph that gives the results of `case` where `size` has its lowest `value`.

    Only the layers in which the two differ are added. None if their ports do not match.
    """
    fixed = {str(size): value}
    has_stages = any(n.op in (ops.bind, ops.carried) for n in (*general.nodes, *case.nodes))
    if has_stages or _ports(general, fixed) != _ports(case, fixed):
        return None
    numbering = ValueNumbering(fixed, general, case)
    twins = {numbering.numbers[x]: x for node in reversed(general.nodes) for x in node.outputs}

    def share(node: Node, _: Args) -> Replacement:
        found = [twins.get(numbering.numbers[x]) for x in node.outputs]
        if (
            node.is_static
            or node.op is ops.check
            or not all(x and _starts_with(x, fixed) for x in found)
        ):
            return None
        corners = (_corner(x, substituted(x.shape, fixed)) for x in found if x)
        return [shapes.reshape(x, y.shape) for x, y in zip(corners, node.outputs, strict=True)]

    shared, outputs = rebuild(case, share), dict(general.outputs)
    is_case = ops.equal(ops.constant(size, int32), ops.constant(value, int32))
    for name, y in general.outputs.items():
        if numbering.key(y) != numbering.key(case.outputs[name]):
            outputs[name] = ops.where(is_case, _extended(shared.outputs[name], y.shape), y)
    common = {*map(numbering.key, general.checks)} & {*map(numbering.key, case.checks)}
    own = zip(case.checks, shared.checks, strict=True)
    kept = [
        *(
            x if numbering.key(x) in common else guarded(x, ops.logical_not(is_case))
            for x in general.checks
        ),
        *(guarded(moved, is_case) for x, moved in own if numbering.key(x) not in common),
    ]
    return general.with_outputs(outputs).with_checks(kept)


def _ports(graph: Graph, sizes: Mapping[str, int]) -> list[object]:
    ports = (*graph.inputs.items(), *graph.outputs.items())
    return [graph.output_types, *((n, x.dtype, str(substituted(x.shape, sizes))) for n, x in ports)]


def _starts_with(x: Value, fixed: Mapping[str, int]) -> bool:
    return all(surely(n >= substituted(n, fixed)) for n in x.shape)


def _corner(x: Value, shape: Shape) -> Value:
    for axis in _differing(x.shape, shape):
        x = shapes.narrow(x, axis, 0, shape[axis])
    return x


def _extended(x: Value, shape: Shape) -> Value:
    """A value that broadcasts to a shape, by repeating its last elements."""
    for axis in _differing(x.shape, shape):
        if is_dynamic(x.shape[axis]) or x.shape[axis] != 1:
            at = indexing.clamped(shapes.iota(shape[axis]), 0, x.shape[axis] - 1)
            x = ops.gather(x, at, axis=axis)
    return x


def _differing(a: Sequence[int], b: Sequence[int]) -> Iterable[int]:
    return [axis for axis, pair in enumerate(zip(a, b, strict=True)) if not same(*pair)]
