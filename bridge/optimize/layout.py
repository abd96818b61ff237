"""Gives convolutions and pools the target's layout, without transposes between the layers.

One forward pass. A layer that changes layout is followed by a transpose back, and the operators
after it push that transpose along until the next layer cancels it. Constants absorb it; any other
operator leaves it in place.
"""

from collections.abc import Callable
from typing import Any

from bridge.ir import Graph, Node, Value, ops, rewrite
from bridge.ir.graph import Replacement
from bridge.ir.matching import made_by
from bridge.ir.op import AnyOp
from bridge.ir.ops.checks import layout_permutation
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import surely
from bridge.optimize.peephole import Accepts
from bridge.optimize.simplify import reshaped, transposed

_LAYOUT_CHANGES = (layout_permutation("nchw", "nhwc"), layout_permutation("nhwc", "nchw"))
_LAYOUT_OPTION: dict[AnyOp, str] = {
    **dict.fromkeys((ops.conv2d, ops.conv_transpose2d), "input_layout"),
    **dict.fromkeys((*ops.POOLS, ops.instance_normalization), "layout"),
}

ELEMENTWISE = {*ops.ELEMENTWISE, ops.identity, ops.quantize_linear, ops.dequantize_linear}
_ALONG_AXES: frozenset[AnyOp] = frozenset({
    *ops.REDUCTIONS, ops.arg_max, ops.arg_min, ops.batch_normalization, ops.concat,
    ops.cumulative_sum, ops.gather, ops.layer_normalization, ops.pad, ops.resample2d, ops.reverse,
    ops.slice, ops.softmax, ops.split, ops.tile,
})  # fmt: skip

_PER_AXIS_OPTIONS: dict[AnyOp, tuple[str, ...]] = {
    ops.pad: ("beginning_padding", "ending_padding"),
    ops.slice: ("starts", "sizes", "strides"),
    ops.tile: ("repetitions",),
}


def propagate_layout(graph: Graph, layout: str, accepts: Accepts) -> Graph:
    if not any(node.op in _LAYOUT_OPTION for node in graph.nodes):
        return graph

    def visit(node: Node) -> Replacement:
        if node.op is ops.transpose:
            return transposed(node.args["input"], node.args["permutation"])
        moved = _in_layout(node, layout) if node.op in _LAYOUT_OPTION else _before_transpose(node)
        if moved is None or (not accepts(moved[0]) and accepts(node)):
            return None
        inner, back = moved
        return [transposed(value, back) for value in inner.outputs]

    return rewrite(graph, visit)


def _permuted(value: Value, permutation: Ints) -> Value:
    """A transpose that reaches through the decompression of a weight, so that it can fold."""
    node = value.node
    if value.is_static and node.op in (ops.dequantize_linear, ops.cast):
        return node.with_args(node.map_operands(lambda v: transposed(v, permutation))).output
    return transposed(value, permutation)


def _in_layout(node: Node, layout: str) -> tuple[Node, Ints]:
    option = _LAYOUT_OPTION[node.op]
    current = node.args[option]
    changes = {
        option: layout,
        "input": _permuted(node.args["input"], layout_permutation(current, layout)),
    }
    if "filter" in node.args:
        wanted = _filter_layout(node, layout)
        order = layout_permutation(node.args["filter_layout"], wanted)
        changes |= {"filter_layout": wanted, "filter": _permuted(node.args["filter"], order)}
    return node.with_args(changes), layout_permutation(layout, current)


def _filter_layout(conv: Node, layout: str) -> str:
    """The order in which backends of this layout store filters."""
    if layout == "nchw":
        return "oihw" if conv.op is ops.conv2d else "iohw"
    inputs_per_group = conv.args["filter"].shape[conv.args["filter_layout"].index("i")]
    is_depthwise = conv.op is ops.conv2d and conv.args["groups"] > 1 and inputs_per_group == 1
    return "ihwo" if is_depthwise else "ohwi"


def _pending(value: Value) -> Ints | None:
    args = made_by(value, ops.transpose)
    is_pending = args and not value.is_static and args["permutation"] in _LAYOUT_CHANGES
    return args["permutation"] if args and is_pending else None


def _before_transpose(node: Node) -> tuple[Node, Ints] | None:
    """The node on its operands' untransposed forms, and the transpose that must follow it."""
    if node.op not in ELEMENTWISE and node.op not in _ALONG_AXES:
        return None
    data = node.operands if node.op in ELEMENTWISE or node.op is ops.concat else node.operands[:1]
    pending = next(filter(None, map(_pending, data)), None)
    if pending is None or any(value.rank > 4 for value in data):
        return None
    undo = [pending.index(axis) for axis in range(4)]

    def untransposed(value: Value) -> Value:
        if surely(value.size == 1):
            return value
        padded = (1,) * (4 - value.rank) + value.shape
        return _permuted(value if value.rank == 4 else reshaped(value, padded), undo)

    if node.op in ELEMENTWISE:
        if all(surely(value.size == 1) for value in data):
            return None
        return node.with_args(node.map_operands(untransposed)), pending
    return _with_axes_moved(node, pending, undo, untransposed)


def _with_axes_moved(
    node: Node, pending: Ints, undo: Ints, untransposed: Callable[[Value], Value]
) -> tuple[Node, Ints] | None:
    args: dict[str, Any] = dict(node.args)
    if node.op is ops.concat:
        args["inputs"] = tuple(map(untransposed, args["inputs"]))
    else:
        args["input"] = untransposed(args["input"])
    for name in _PER_AXIS_OPTIONS.get(node.op, ()):
        args[name] = tuple(args[name][axis] for axis in undo)
    if "axis" in args:
        args["axis"] = pending[args["axis"]]
    if "axes" in args:
        args["axes"] = tuple(pending[axis] for axis in args["axes"])
    axes = args.get("axes", (args.get("axis"),))
    # Runtimes are quick at these along the last axis, so they move only to get there.
    if node.op in (ops.softmax, ops.layer_normalization) and axes != (3,):
        return None
    if node.op is ops.gather and args["indices"].rank != 1:
        return None
    if args.get("keep_dimensions", True):
        return node.with_args(args), pending
    kept = [axis for axis in pending if axis not in axes]
    return node.with_args(args), [sorted(kept).index(axis) for axis in kept]
