import numpy as np
import pytest

from bridge.ir import DataType, Graph, Tensor, Type, evaluate, ops, static
from bridge.ir.folding import as_constant, fold_constants

WEIGHT = np.random.default_rng(0).standard_normal((300, 200), np.float32)


def stored_bytes(graph):
    tensors = [n.args["tensor"] for n in graph.nodes if n.output.is_constant]
    return sum({t.key: t.type.nbytes for t in tensors}.values())


def names(graph):
    return [n.op.name for n in graph.nodes if n.operands]


def test_four_bit_values_pack_low_half_first():
    tensor = Tensor.of(np.array([1, -2, 7], np.int8), DataType.int4)
    assert b"".join(tensor.chunks()) == b"\xe1\x07"
    again = Tensor.from_bytes(tensor.type, np.frombuffer(b"\xe1\x07", np.uint8))
    assert again.array().tolist() == [1, -2, 7]


def test_chunks_of_a_large_view_are_row_major_and_bounded():
    view = np.arange(6_000_000, dtype=np.int32).reshape(3_000_000, 2).T
    chunks = [bytes(chunk) for chunk in Tensor.of(view).chunks()]
    assert b"".join(chunks) == view.tobytes()
    assert max(map(len, chunks)) <= 8 << 20


def test_the_same_memory_has_the_same_key():
    assert Tensor.of(WEIGHT[:]).key == Tensor.of(WEIGHT).key != Tensor.of(WEIGHT.T).key


def test_folding_does_not_read_weights():
    unreadable = Tensor(Type(DataType.float32, (300, 200)), lambda: pytest.fail("read"))
    x = ops.input("x", "float32", [1, 200])
    graph = fold_constants(Graph({"y": x @ ops.transpose(ops.constant(unreadable) * 2)}))
    assert names(graph) == ["matmul"]


def test_a_folded_weight_is_right_and_is_shared_between_graphs():
    def folded(rows):
        x = ops.input("x", "float32", [rows, 200])
        return fold_constants(Graph({"y": x @ ops.transpose(ops.constant(WEIGHT))}))

    x = np.ones((2, 200), np.float32)
    np.testing.assert_allclose(evaluate(folded(2), {"x": x})["y"], x @ WEIGHT.T, atol=1e-5)
    assert len({folded(n).outputs["y"].node.args["b"].node.args["tensor"].key for n in (1, 2)}) == 1


def test_tied_weights_stay_tied():
    table, ids = ops.constant(WEIGHT), ops.input("ids", "int32", [3])
    graph = Graph({"y": ops.gather(table, ids) @ ops.transpose(table)})
    assert stored_bytes(fold_constants(graph)) == WEIGHT.nbytes


@pytest.mark.parametrize(("starts", "left"), [([0, 100, 200], 0), (range(0, 200, 10), 20)])
def test_slices_of_a_weight_fold_unless_they_overlap(starts, left):
    x, weight = ops.input("x", "float32", [200, 1]), ops.constant(WEIGHT)
    graph = fold_constants(
        Graph({f"y{i}": ops.slice(weight, [i, 0], [100, 200]) @ x for i in starts})
    )
    assert (stored_bytes(graph), names(graph).count("slice")) == (WEIGHT.nbytes, left)


def test_deferred_constants_do_not_nest_without_end():
    weight = ops.constant(WEIGHT)
    for _ in range(500):
        weight = as_constant(-weight)
    np.testing.assert_array_equal(static(weight), WEIGHT)


@pytest.mark.parametrize(
    "weight",
    [
        lambda: ops.expand(ops.constant(1, "float32"), [600, 200]),
        lambda: ops.cast(ops.constant(WEIGHT, "float16"), "float32"),
        lambda: ops.dequantize_linear(
            ops.constant(np.ones((2, 200), np.int8)),
            ops.constant([[0.5]], "float32"),
            ops.constant([[0]], "int8"),
        ),
    ],
)
def test_folding_never_inflates(weight):
    graph = Graph({"y": weight() @ ops.input("x", "float32", [200, 1])})
    assert stored_bytes(fold_constants(graph)) == stored_bytes(graph)
