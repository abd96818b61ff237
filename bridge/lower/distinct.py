"""Tells from the way in which coordinates were made that none of them repeats."""

import numpy as np

from bridge.ir import Value, ops, static
from bridge.ir.graph import topological
from bridge.ir.shapes.dim import same

_REARRANGING = (ops.cast, ops.concat, ops.reshape, ops.slice, ops.split, ops.transpose)


def are_distinct(indices: Value) -> bool:
    """The last axis holds the coordinates. Constant ones are left to those who read them."""
    return not indices.is_static and (_are_of_a_mask(indices) or _are_a_grid(indices))


def _are_of_a_mask(indices: Value) -> bool:
    """All that one `nonzero` finds, each once."""
    nodes = topological([indices], stop=lambda node: node.op not in _REARRANGING)
    source, *others = (node for node in nodes if node.op not in _REARRANGING)
    joined = [value for node in nodes if node.op is ops.concat for value in node.operands]
    if source.op is not ops.nonzero or others or len(set(joined)) < len(joined):
        return False
    return same(indices.shape[::-1], source.output.shape)


def _are_a_grid(indices: Value) -> bool:
    """A range along each axis, as exporters write an assignment to a slice."""
    while indices.node.op is ops.cast:
        indices = indices.node.operands[0]
    is_joined = indices.node.op is ops.concat and indices.node.args["axis"] == indices.rank - 1
    told = {axis for x in (indices.node.operands if is_joined else [indices]) for axis in _told(x)}
    return told >= set(_wide(indices)) - {indices.rank - 1}


def _wide(x: Value) -> list[int]:
    return [axis for axis, size in enumerate(x.shape) if not same(size, 1)]


def _told(x: Value) -> list[int]:
    """The axes along which an element's value tells its place."""
    op, source = x.node.op, next(iter(x.node.operands), x)
    if op is ops.iota:
        return [0]
    if x.is_constant:
        cells = static(x)
        return _wide(x) if cells.min(initial=0) >= 0 and np.unique(cells).size == x.size else []
    if op is ops.slice or (op is ops.cast and x.dtype.bits >= 32 and not x.dtype.is_float):
        return _told(source)
    if op is ops.expand:
        moved = ((axis, axis + x.rank - source.rank) for axis in _told(source))
        return [new for old, new in moved if same(source.shape[old], x.shape[new])]
    if op is ops.reshape and same(*([v.shape[a] for a in _wide(v)] for v in (source, x))):
        told = _told(source)
        return [new for old, new in zip(_wide(source), _wide(x), strict=True) if old in told]
    return []
