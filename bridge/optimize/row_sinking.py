"""Where only one token's row is read, the layers that treat each row alone compute just that one.

A prompt's last layer needs its last token, and a classifier's its first.
"""

import math
from collections import Counter
from collections.abc import Callable
from functools import cache

from bridge.ir import Graph, Node, Value, ops, rebuild
from bridge.ir.graph import Replacement
from bridge.ir.node import Args
from bridge.ir.ops.checks import with_size
from bridge.ir.shapes.dim import same
from bridge.lower import shapes

_PRODUCTS = (ops.gemm, ops.matmul)


def sink_row_choices(graph: Graph) -> Graph:
    if any(node.op is ops.quantize_linear for node in graph.nodes):
        return graph  # A node before a quantized layer would keep it from its integer kernel.
    regions = {node: _region(graph, node) for node in graph.nodes if _takes_one_row(node)}
    worthy = {node for node, region in regions.items() if any(x.op in _PRODUCTS for x in region)}
    new: dict[Value, Value] = {}

    def visit(node: Node, args: Args) -> Replacement:
        outputs = node.with_args(args).outputs
        if node in worthy:
            outputs = (_sunk(node, args, regions[node], new.__getitem__),)
        new.update(zip(node.outputs, outputs, strict=True))
        return outputs

    return rebuild(graph, visit) if worthy else graph


def _has_rows(value: Value, rows: int) -> bool:
    return value.rank > 1 and same((math.prod(value.shape[:-2]), value.shape[-2]), (1, rows))


def _takes_one_row(node: Node) -> bool:
    if node.op not in (ops.gather, ops.slice) or (x := node.operands[0]).rank != 3 or x.is_static:
        return False
    if same(x.shape[1], 1) or not _has_rows(x, x.shape[1]):
        return False
    if node.op is ops.gather:
        return node.args["axis"] == 1 and same(node.args["indices"].size, 1)
    return same((node.output.shape, node.args["strides"]), ((1, 1, x.shape[2]), (1, 1, 1)))


def _by_row(node: Node, rows: int) -> list[str] | None:
    """The operands that have the rows, if each row of the result depends only on theirs."""
    args, last = node.args, node.output.rank - 1
    if not (node.reads_data and node.operands and _has_rows(node.output, rows)):
        return None
    if node.op in ops.ELEMENTWISE:
        tall = [n for n, x in node.op.operands_in(args) if x.rank > 1 and not same(x.shape[-2], 1)]
        return tall if all(_has_rows(args[name], rows) for name in tall) else None
    if node.op is ops.matmul:
        return ["a"] if args["b"].rank == 2 else None
    if node.op is ops.gemm:
        has_one_bias = not args["c"] or same(math.prod(args["c"].shape[:-1]), 1)
        return ["a"] if has_one_bias and not args["a_transpose"] else None
    is_along_row = node.op in (ops.layer_normalization, ops.reduce_mean) and args["axes"] == (last,)
    keeps_rows = (is_along_row or node.op is ops.reshape) and _has_rows(args["input"], rows)
    return ["input"] if keeps_rows else None


def _region(graph: Graph, choice: Node) -> dict[Node, list[str]]:
    """The nodes of whose results nothing else is read, readers first."""
    source, region = choice.operands[0], {}
    uses, waiting = Counter([source]), [source]
    while waiting:
        value = waiting.pop()
        is_ready = uses[value] == graph.use_counts[value] and value.node not in region
        if is_ready and (names := _by_row(value.node, source.shape[1])):
            region[value.node] = names
            uses.update(operands := [value.node.args[name] for name in names])
            waiting += operands
    return region


def _sunk(
    choice: Node, chosen: Args, region: dict[Node, list[str]], new: Callable[[Value], Value]
) -> Value:
    @cache
    def cut(value: Value) -> Value:
        tall = shapes.reshape(new(value), (1, *value.shape[-2:]))
        sizes = {"sizes": (1, 1, value.shape[-1])} if choice.op is ops.slice else {}
        row = choice.with_args({**chosen, "input": tall, **sizes}).output
        return shapes.reshape(row, with_size(value.shape, value.rank - 2, 1))

    rows: dict[Value, Value] = {}
    for node, names in reversed(region.items()):
        args = node.map_operands(new)
        args |= {name: rows.get(node.args[name]) or cut(node.args[name]) for name in names}
        if node.op is ops.reshape:
            args["new_shape"] = with_size(node.output.shape, node.output.rank - 2, 1)
        rows[node.output] = node.with_args(args).output
    return shapes.reshape(rows[choice.operands[0]], choice.output.shape)
