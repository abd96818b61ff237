"""Matrix products, in forms that a runtime does not copy, round or refuse."""

from bridge.ir import Node, Value, ops
from bridge.ir.matching import made_by, unreshaped
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import may_be_empty, same
from bridge.legalize.conditions import Neighbours, condition
from bridge.legalize.rule import workaround
from bridge.lower import shapes
from bridge.lower.formulas import finished_gemm
from bridge.lower.padding import pad_axis

# How attention orders its heads, and the same orders from [sequence, batch, heads, features].
_FROM_SEQUENCE_FIRST: dict[Ints, Ints] = {(0, 2, 1, 3): (1, 2, 0, 3), (0, 2, 3, 1): (1, 2, 3, 0)}


@condition("it orders the heads of attention at batch size 1")
def orders_heads(node: Node, permutation: Ints, neighbours: Neighbours) -> bool:
    heads = node.output
    if (
        permutation not in _FROM_SEQUENCE_FIRST
        or neighbours.uses[heads] > 1
        or not same(heads.shape[0], 1)
    ):
        return False
    products = (reader for reader in neighbours.readers[heads] if reader.op is ops.matmul)
    return any(all(same(x.shape[:-2], heads.shape[:2]) for x in p.operands) for p in products)


@workaround(ops.transpose)
def from_sequence_first(input: Value, permutation: Ints) -> Value:
    """Takes the rows from the first axis, so that the product reads through the transpose."""
    source = ops.reshape(unreshaped(input), [input.shape[1], 1, *input.shape[2:]])
    return ops.transpose(source, permutation=_FROM_SEQUENCE_FIRST[permutation])


@condition("it gives a dense layer's result more axes, as an output")
def unflattens_output(node: Node, input: Value, neighbours: Neighbours) -> bool:
    result, args = node.output, made_by(input, ops.gemm)
    if not args or args["c"] or args["alpha"] != 1 or args["a_transpose"]:
        return False
    fits = args["b"].is_static and result.rank > 1 and same(result.shape[-1], input.shape[-1])
    return fits and result in neighbours.outputs and neighbours.uses[input] == 1


@workaround(ops.reshape)
def unflattened_product(input: Value, new_shape: Ints) -> Value:
    """Reshapes the product's operand instead."""
    a, b = input.node.operands
    rows = ops.reshape(a, [*new_shape[:-1], a.shape[-1]])
    return rows @ (ops.transpose(b) if input.node.args["b_transpose"] else b)


@condition("it is a dense layer")
def dense(b: Value) -> bool:
    return b.is_static


@workaround(ops.gemm, ops.matmul)
def bias_apart(node: Node) -> Value:
    """Puts an activation that changes no value between the product and what follows it."""
    bare = node if node.op is ops.matmul else node.with_args({"c": None, "alpha": 1})
    # The runtime still fuses this one, and the bias after it, into the product's kernel.
    product = ops.leaky_relu(bare.output, alpha=1)
    return product if bare is node else finished_gemm(product, **node.args)


@condition("its operands are computed and differ in rank")
def unequal_ranks(a: Value, b: Value) -> bool:
    return a.rank != b.rank and not b.is_static


@workaround()
def with_equal_ranks(node: Node) -> Value:
    """Gives the shorter operand axes of size 1."""
    rank = node.output.rank
    aligned = node.map_operands(lambda x: shapes.unsqueeze(x, range(rank - x.rank)))
    return node.with_args(aligned).output


def _unscaled(value: Value) -> Value | None:
    """What a value is a constant multiple of, but for transposes."""
    while value.node.op is ops.transpose:
        value = value.node.operands[0]
    computed = [x for x in value.node.operands if x.node.reads_data or not same(x.size, 1)]
    return computed[0] if value.node.op in (ops.mul, ops.div) and len(computed) == 1 else None


@condition("an operand scales a scaled value that has other readers")
def scaled_twice(node: Node, neighbours: Neighbours) -> bool:
    inner = filter(None, map(_unscaled, node.operands))
    return any(neighbours.uses[value] > 1 and _unscaled(value) for value in inner)


@condition("it may add up no products")
def empty_sum(node: Node, a: Value) -> bool:
    axis = -2 if node.args.get("a_transpose") else -1
    return node.op in (ops.gemm, ops.matmul) and may_be_empty([a.shape[axis]])


@workaround(ops.gemm, ops.matmul)
def with_a_zero_term(node: Node, a: Value, b: Value) -> Value:
    """Adds a product of zeros to each sum."""
    a = pad_axis(a, -2 if node.args.get("a_transpose") else -1, 0, 1)
    b = pad_axis(b, -1 if node.args.get("b_transpose") else -2, 0, 1)
    return node.with_args({"a": a, "b": b}).output
