import numpy as np
import pytest

from bridge.ir import Graph, evaluate, ops
from bridge.optimize.row_sinking import sink_row_choices
from tests.optimize.checking import feeds_for, image, weights

CHOICES = {
    "slice": lambda x: ops.slice(x, [0, 2, 0], [1, 1, 8]),
    "gather": lambda x: ops.gather(x, ops.input("at", "int32", [1]), axis=1),
    "scalar": lambda x: ops.gather(x, ops.constant(-1, "int32"), axis=1),
}


def product_rows(*outputs):
    """How many rows each product has, after checking that the results are the same."""
    graph = Graph({f"y{i}": value for i, value in enumerate(outputs)})
    sunk, feeds = sink_row_choices(graph), feeds_for(graph)
    for name, expected in evaluate(graph, feeds).items():
        np.testing.assert_allclose(evaluate(sunk, feeds)[name], expected, 1e-5, 1e-6, strict=True)
    return [node.output.shape[-2] for node in sunk.nodes if node.op in (ops.gemm, ops.matmul)]


def block(x):
    rows = ops.reshape(ops.layer_normalization(x, axes=[2]), [8, 8])
    hidden = ops.reshape(ops.gemm(rows, weights(8, 12), c=weights(12)), [1, 8, 12])
    return x + ops.relu(hidden) @ weights(12, 8) * weights(8, 1)


@pytest.mark.parametrize("choice", CHOICES.values(), ids=CHOICES)
def test_only_the_layers_after_the_last_mixing_of_rows_are_cut(choice):
    assert product_rows(choice(block(ops.softmax(block(image(1, 8, 8)), 1)))) == [8, 8, 1, 1]


def test_what_is_read_whole_stays_whole():
    hidden = block(image(1, 8, 8))
    assert product_rows(hidden, CHOICES["slice"](block(hidden))) == [8, 8, 1, 1]


def test_rows_that_serve_as_a_weight_stay_whole():
    hidden = ops.reshape(block(image(1, 8, 8)), [8, 8])
    assert product_rows(CHOICES["slice"](ops.reshape(hidden @ hidden, [1, 8, 8]))) == [8, 8, 1]
