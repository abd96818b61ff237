"""Adds to a graph the model at size 1, at which it does something else.

Nobody wants another file for a batch of one. `squeeze`, a view in the place of a copy, and a test
whose sides cannot be merged all lead here.
"""

from collections.abc import Iterable, Mapping, Sequence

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


def lowest_only(guard: Condition) -> str | None:
    """A size above whose lowest value, 1, a guard surely holds."""
    ranges = guard.size.scope.ranges
    for name in (name for name in guard.size.names if ranges[name][0] == 1 < ranges[name][1]):
        above = Scope(ranges | {name: (2, ranges[name][1])})
        if surely(guard.at({other: above.size(other) for other in guard.size.names})):
            return name
    return None


def with_case(general: Graph, case: Graph, size: int) -> Graph | None:
    """A graph that gives the results of `case` where `size` is 1.

    Only the layers in which the two differ are added. None if their ports do not match.
    """
    fixed = {str(size): 1}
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
    is_case = ops.equal(ops.constant(size, int32), ops.constant(1, int32))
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
