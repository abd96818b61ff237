"""Constant folding that neither reads weights nor makes the output larger."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence

from bridge.ir.evaluate import static
from bridge.ir.graph import Graph, Replacement, rebuild, topological
from bridge.ir.node import FUSED, Args, Node, Value
from bridge.ir.ops import constant, dequantize_linear, slice, split
from bridge.ir.shapes.dim import is_empty
from bridge.ir.tensor import SMALL_BYTES, Tensor

# Masks and grids that are computed from next to nothing are worth storing up to this size.
_GENERATED_BYTES = 256 << 10
# Reading a deferred tensor recurses into those that it is made from.
_DEEPEST_DEFERRAL = 16


def as_constant(value: Value) -> Value:
    """A static value as a constant. A large one is computed only when it is read."""
    if value.is_constant:
        return value
    nodes = topological([value], stop=lambda node: node.known is not None)
    is_small = all(output.type.nbytes <= SMALL_BYTES for node in nodes for output in node.outputs)
    depth = 1 + max((n.args["tensor"].depth for n in nodes if n.output.is_constant), default=0)
    if is_small or depth > _DEEPEST_DEFERRAL:
        return constant(Tensor.of(static(value), value.dtype))
    tensor = Tensor(value.type, lambda: static(value), _recipe_key(value))
    tensor.depth = depth
    return constant(tensor)


def _recipe_key(value: Value) -> bytes:
    """Equal for equal computations on the same weights, so that graphs share what they fold."""
    digests: dict[Node, bytes] = {}
    for node in topological([value]):
        args = node.map_operands(lambda operand: (digests[operand.node], operand.index))
        recipe = args["tensor"].key if node.output.is_constant else (node.op.name, args)
        digests[node] = hashlib.blake2b(repr(recipe).encode(), digest_size=16).digest()
    return digests[value.node] + str(value.index).encode()


def worth_folding(nodes: Sequence[Node], uses: Mapping[Value, int] | None = None) -> set[Node]:
    """The nodes, given operands first, whose results take no more room than what they replace.

    A weight that is used n times pays for 1/n of each result, which keeps tied weights tied.
    Nothing that depends on a dequantized weight folds, and no fused operator, which may hold one.
    """
    paid_for: dict[Value, float] = {}
    chosen, cut_up = set(), _only_cut_up(nodes, uses or {})
    for node in nodes:
        is_nothing = node.is_static and all(is_empty(value.shape) for value in node.outputs)
        if node.output.is_constant or is_nothing:
            paid_for |= {value: value.type.nbytes for value in node.outputs}
            chosen.add(node)
            continue
        if not node.is_static or node.op is dequantize_linear or node.op.name in FUSED:
            continue
        if any(value not in paid_for for value in node.operands):
            continue
        size = sum(value.type.nbytes for value in node.outputs)
        total = sum(paid_for[value] for value in node.operands)
        paid = sum(paid_for[value] / (uses[value] if uses else 1) for value in node.operands)
        if node.op in (slice, split) and (uses is None or node.operands[0] in cut_up):
            paid = min(total, size)
        if size <= max(paid + 1, _GENERATED_BYTES if total <= SMALL_BYTES else SMALL_BYTES):
            chosen.add(node)
        paid_for |= {value: paid * value.type.nbytes / max(size, 1) for value in node.outputs}
    return chosen


def _only_cut_up(nodes: Sequence[Node], uses: Mapping[Value, int]) -> set[Value]:
    """The values whose only users are slices that together are no larger than they are."""
    pieces: defaultdict[Value, list[int]] = defaultdict(list)
    for node in nodes:
        if node.is_static and node.op in (slice, split):
            pieces[node.operands[0]].append(sum(value.size for value in node.outputs))
    return {v for v, sizes in pieces.items() if len(sizes) == uses.get(v) and sum(sizes) <= v.size}


def fold_constants(graph: Graph) -> Graph:
    """Replace static subgraphs by constants, where that is worth it."""
    chosen = worth_folding(graph.nodes, graph.use_counts)
    roots = [*graph.outputs.values(), *graph.binders, *graph.checks]
    needed = set(topological(roots, stop=chosen.__contains__))

    def visit(node: Node, args: Args) -> Replacement:
        if node in needed and node in chosen:
            return [as_constant(value) for value in node.with_args(args).outputs]
        return None

    return rebuild(graph, visit)
