"""Decomposes the fused operators that a target lacks. The graph remembers what each one was."""

from collections.abc import Callable

from bridge.ir import Graph, Node, Value, ops, rewrite
from bridge.ir.dim import same
from bridge.ir.graph import Replacement, topological
from bridge.ir.matching import unreshaped
from bridge.ir.op import AnyOp
from bridge.ir.ops.fused import GELU_CUBIC, GELU_LINEAR
from bridge.legalize.profile import Profile
from bridge.lower import shapes
from bridge.lower.attention import grouped_matmul, repeat_heads, stacks_queries


def _gelu_tanh(input: Value) -> Value:
    # (1 + tanh(u)) / 2 is sigmoid(2u), which takes three passes fewer.
    return input * ops.sigmoid(input * (input * input * (2 * GELU_CUBIC) + 2 * GELU_LINEAR))


def _attention(query: Value, key: Value, value: Value, mask: Value | None, scale: float) -> Value:
    if not same(query.shape[1], key.shape[1]) and not stacks_queries(query):
        key, value = (repeat_heads(x, query.shape[1]) for x in (key, value))
    scores = grouped_matmul(query if scale == 1 else query * scale, shapes.swap_axes(key, 2, 3))
    return grouped_matmul(ops.softmax(scores if mask is None else scores + mask, 3), value)


def _rms_normalization(input: Value, scale: Value | None, epsilon: float) -> Value:
    mean = ops.reduce_mean(input * input, axes=[input.rank - 1], keep_dimensions=True)
    unit = input * ops.reciprocal(ops.sqrt(mean + epsilon))
    return unit if scale is None else scale * unit


def _rotary_embedding(input: Value, cos: Value, sin: Value) -> Value:
    half = input.shape[-1] // 2
    first, second = (shapes.narrow(input, input.rank - 1, start, half) for start in (0, half))
    return input * cos + shapes.concat([-second, first], -1) * sin


# Each is the form that ONNX Runtime and OpenVINO fuse again, where they have such a kernel.
DECOMPOSITIONS: dict[AnyOp, Callable[..., Value]] = {
    ops.gelu_tanh: _gelu_tanh,
    ops.attention: _attention,
    ops.rms_normalization: _rms_normalization,
    ops.rotary_embedding: _rotary_embedding,
}


def runs_unchanged(profile: Profile, node: Node) -> bool:
    """Whether the target takes a node, or each node of its decomposition."""
    if not profile.violations(node):
        return True
    if node.op not in DECOMPOSITIONS:
        return False
    operands = {value.node for value in node.operands}
    parts = topological([DECOMPOSITIONS[node.op](**node.args)], stop=operands.__contains__)
    return not any(profile.violations(x) for x in parts if x.operands and x not in operands)


def decompose(graph: Graph, profile: Profile) -> Graph:
    fused: dict[Value, Value] = {}

    def visit(node: Node) -> Replacement:
        if node.op not in DECOMPOSITIONS or not profile.violations(node):
            return None
        plain = DECOMPOSITIONS[node.op](**node.args)
        # A reshape at the end may merge with the next, so the value before it stands for the group.
        fused[unreshaped(plain)] = shapes.reshape(node.output, unreshaped(plain).shape)
        return plain

    if not any(node.op in DECOMPOSITIONS for node in graph.nodes):
        return graph
    result = rewrite(graph, visit)
    result.fused |= fused
    return result
