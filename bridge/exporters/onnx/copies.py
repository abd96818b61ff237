"""Spells matrix products so that ONNX Runtime need not copy their operands or results."""

from bridge.ir import Graph, Node, Value, ops, rebuild
from bridge.ir.graph import Replacement
from bridge.ir.matching import made_by, unreshaped
from bridge.ir.node import Args
from bridge.ir.types import float32

# How attention orders its heads, and the same orders from [sequence, batch, heads, features].
_FROM_SEQUENCE_FIRST = {(0, 2, 1, 3): (1, 2, 0, 3), (0, 2, 3, 1): (1, 2, 3, 0)}


def with_fewer_copies(graph: Graph) -> Graph:
    if not any(node.op in (ops.gemm, ops.matmul) for node in graph.nodes):
        return graph
    results = set(graph.outputs.values())

    def visit(node: Node, args: Args) -> Replacement:
        if node.op is ops.reshape and node.output in results:
            is_sole_use = graph.use_counts[node.operands[0]] == 1
            return _unflattened_product(args["input"], node.output) if is_sole_use else None
        if node.op is ops.matmul and _is_between_heads(node):
            heads = {
                name: _strided(x) if graph.use_counts[node.args[name]] == 1 else x
                for name, x in args.items()
            }
            return node.with_args(heads).output
        return None

    return rebuild(graph, visit)


def _is_between_heads(product: Node) -> bool:
    a, b = product.operands
    return a.dtype == float32 and a.rank == b.rank == 4 and a.shape[:2] == b.shape[:2]


def _strided(heads: Value) -> Value:
    """MatMul reads through a transpose only if that takes the rows from the first axis."""
    args = made_by(heads, ops.transpose)
    if not args or heads.shape[0] != 1 or args["permutation"] not in _FROM_SEQUENCE_FIRST:
        return heads
    _, rows, *rest = args["input"].shape
    source = ops.reshape(unreshaped(args["input"]), [rows, 1, *rest])
    return ops.transpose(source, permutation=_FROM_SEQUENCE_FIRST[args["permutation"]])


def _unflattened_product(product: Value, result: Value) -> Value | None:
    """A Reshape into an output copies it, and the logits of a language model are large."""
    args = made_by(product, ops.gemm)
    if not args or args["c"] or args["alpha"] != 1 or args["a_transpose"]:
        return None
    if not args["b"].is_constant or result.rank < 2 or result.shape[-1] != product.shape[-1]:
        return None
    rows = ops.reshape(args["a"], [*result.shape[:-1], args["a"].shape[-1]])
    return rows @ (ops.transpose(args["b"]) if args["b_transpose"] else args["b"])
