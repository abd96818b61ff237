import numpy as np
import pytest

from bridge.errors import GraphError, Unsupported
from bridge.ir import Graph, Origin, evaluate, ops, originating, rebuild, rewrite, static


def test_text_dump():
    x = ops.input("x", "float32", [2, 3])
    with originating(Origin("head", "Softmax")):
        y = ops.reduce_sum(ops.softmax(x * 2, 1), axes=[0], keep_dimensions=True)
    assert str(Graph({"y": y})).splitlines() == [
        "graph(%x: float32[2,3]):",
        "  $0: float32[] = constant(2.0)  # head",
        "  $1: float32[2,3] = mul(%x, $0)  # head",
        "  $2: float32[2,3] = softmax($1, 1)  # head",
        "  $3: float32[1,3] = reduceSum($2, axes=[0], keep_dimensions=True)  # head",
        "  return y=$3",
    ]


def test_a_long_chain_needs_no_recursion():
    y = x = ops.input("x", "int32", [1])
    for _ in range(5000):
        y = ops.neg(y)
    graph = rewrite(Graph({"y": y}), lambda n: n.operands[0] + 1 if n.op is ops.neg else None)
    assert graph.inputs == {"x": x}
    assert evaluate(graph, {"x": np.zeros(1, np.int32)})["y"].tolist() == [5000]


def test_rebuild_keeps_origins_and_unused_inputs_and_can_retype_an_input():
    x, unused = ops.input("x", "int64", [1]), ops.input("unused", "int64", [1])
    with originating(Origin("layer")):
        graph = Graph({"y": ops.abs(x)}, [unused, x])

    def narrow(node, args):
        if node.op is ops.input:
            return ops.cast(ops.input(args["name"], "int32", args["shape"]), "int64")
        return None

    rebuilt = rebuild(graph, narrow)
    assert [(n, v.dtype) for n, v in rebuilt.inputs.items()] == [
        ("unused", "int32"),
        ("x", "int32"),
    ]
    assert rebuilt.input_types == {"unused": "int64", "x": "int64"}
    assert rebuilt.outputs["y"].node.origin.name == "layer"


def test_ports_keep_the_source_type():
    mask = ops.input("mask", "uint8", [2])
    graph = Graph({"y": ops.logical_not(mask)}, None, {"mask": "bool"}, {"y": "bool"})
    result = evaluate(graph, {"mask": np.array([True, False])})["y"]
    assert (result.dtype, result.tolist()) == (bool, [False, True])


def test_malformed_graphs_are_refused():
    x, twin = ops.input("x", "float32", [1]), ops.input("x", "float32", [1])
    with pytest.raises(GraphError, match="two inputs are named 'x'"):
        Graph({"y": x + twin})
    with pytest.raises(GraphError, match="does not list"):
        Graph({"y": -x}, [])
    with pytest.raises(GraphError, match=r"must be float32\[1\], not float32\[2\]"):
        evaluate(Graph({"y": -x}), {"x": np.zeros(2, np.float32)})
    with pytest.raises(Unsupported, match="the shape is only known at run time"):
        static(-x, "the shape")
