"""Each rule against the kernels, on seeded random nodes."""

import json
from collections import Counter
from dataclasses import replace
from typing import get_args

import numpy as np
import pytest

from bridge.ir import DataType, Graph, dynamic, evaluate, ops
from bridge.ir.graph import as_values
from bridge.ir.ops.image import Filter
from bridge.ir.shapes.scope import Scope
from bridge.legalize import builtin_targets, legalize, load_profile
from bridge.legalize.ranges import Ranges
from bridge.legalize.rule import RULES
from tests.legalize.random_nodes import DRAWN, POOLS, Case, assert_matches

# The decompositions of composite operators have their own tests.
OWN_RULES = {
    rule.function.__name__: rule
    for rules in RULES.values()
    for rule in rules
    if rule.function.__module__.startswith("bridge.")
    and "composite" not in rule.function.__module__
}
POOL_NAMES = [op.name for op in POOLS]
INDEXED = "gather gatherElements gatherND scatterElements scatterND"
FUSSY = [
    (POOL_NAMES, {"options": {"layout": "nchw"}}),
    ("instanceNormalization", {"options": {"layout": "nhwc"}}),
    ("conv2d convTranspose2d", {"options": {"inputLayout": "nchw"}}),
    ("conv2d convTranspose2d", {"options": {"filterLayout": "ohwi"}}),
    ("conv2d convTranspose2d", "padded"),
    ("conv2d convTranspose2d", "grouped"),
    ("convTranspose2d", "outputPadded"),
    ("resample2d", "axesNotTrailing"),
    ("matmul gemm", {"notConstant": "b"}),
    ("conv2d convTranspose2d", {"notConstant": "filter bias"}),
    ("batchNormalization instanceNormalization layerNormalization", {"notConstant": "scale bias"}),
    (INDEXED, "wildIndices"),
    ("scatterElements scatterND", "repeatedIndices"),
]


def _requantized(x, step):
    scale, zero = (
        ops.constant(np.full((1,) * x.rank, n), t) for n, t in [(step, x.dtype), (0, "int8")]
    )
    return ops.dequantize_linear(ops.quantize_linear(x, scale, zero), scale, zero)


def _after_a_quantized_transpose(node):
    x = node.operands[0]
    if node.op is not ops.quantize_linear or x.rank < 2:
        return node
    return node.with_args({"input": ops.transpose(_requantized(ops.transpose(x), 0.5))})


def _on_a_quantized_scalar(node):
    x = node.operands[0]
    return node.with_args({"a": _requantized(ops.reduce_max(x), 0.5)}) if x.dtype.is_float else node


# These rules act only on a node with certain neighbours.
SETTINGS = {
    "as_one_reshape": lambda node: ops.reshape(node.output, [node.output.size]).node,
    "behind_a_reshape": lambda node: node.with_args({"input": ops.transpose(node.operands[0])}),
    "kept_in_floats": _after_a_quantized_transpose,
    "with_the_results_rank": _on_a_quantized_scalar,
}


@pytest.fixture(scope="module")
def profiles(tmp_path_factory):
    """Targets that between them give every rule a reason to act."""
    path = tmp_path_factory.mktemp("profiles") / "profile.json"

    def made(fields):
        path.write_text(json.dumps({"version": 1, "extends": "chromium-litert"} | fields))
        return load_profile(path)

    every = " ".join(op.name for op in DRAWN)
    faults = [{"ops": o, "when": w, "effect": "wrong", "source": "test"} for o, w in FUSSY]
    return [
        load_profile("webnn"),
        load_profile("chromium-litert"),
        made({"faults": faults}),
        made({every: {"rankRange": {"max": 4}}, "dequantizeLinear": "uint4 int8"}),
        made({every: "float32 uint32 int64", "argMax argMin": {"output": "int64"}}),
        made({every: "float32"}),
        replace(made({}), max_constant_bytes=24),
    ]


# The first acts only on dynamic sizes, in tests/dynamic_shapes. The others have tests below.
APART = "on_a_larger_image linear_in_floats as_matrix_products in_float32 top_k_on_the_host"
APART += " with_the_later_pixel packed_bias"


@pytest.mark.parametrize("name", sorted({*OWN_RULES} - {*APART.split()}))
def test_a_rule_computes_what_its_operator_does(name, profiles):
    rule = OWN_RULES[name]
    operators = [op for op in rule.ops if op in DRAWN]
    wanted, checked = max(40, len(operators)), Counter()
    weighty = rule.function.__module__.endswith(("quantized", "weights"))
    for seed in range(2000):
        # A rule for many operators has a reason to act on few of them.
        for op in operators if seed < 12 or len(operators) < 12 else list(checked):
            # Only a rule without an assumption has to cope with results beyond 32 bits.
            case = Case(op, seed, extreme=not rule.assumption, weighty=weighty)
            case.node = SETTINGS.get(name, lambda node: node)(case.node)
            in_turn = profiles[seed % len(profiles) :] + profiles
            results = (rule.apply(case.node, p, Ranges()) for p in in_turn[: len(profiles)])
            if (result := next(filter(None, results), None)) is not None:
                actual = evaluate(case.graph(as_values(result)), case.feeds)
                assert_matches(actual, case.expected(), case)
                checked[op] += 1
        if checked.total() >= wanted:
            return
    pytest.fail(f"the rule acted on only {checked.total()} nodes")


def rewritten_and_original(name, results, x):
    results = as_values(results)
    rewritten = as_values(OWN_RULES[name].apply(results[0].node, load_profile("webnn"), Ranges()))
    graphs = (Graph({f"y{i}": y for i, y in enumerate(ys)}) for ys in (rewritten, results))
    return [list(evaluate(graph, {"x": x}).values()) for graph in graphs]


@pytest.mark.parametrize("largest", [False, True])
def test_top_k_of_a_long_axis_keeps_the_order_of_ties(largest):
    x = np.random.default_rng(0).integers(0, 99, (600, 3)).astype(np.float32)
    results = ops.top_k(ops.input("x", "float32", x.shape), 20, 0, largest=largest)
    np.testing.assert_equal(*rewritten_and_original("top_k_on_the_host", results, x))


def test_a_packed_bias_keeps_its_values():
    steps, scale = np.int32([2**30 + 64, -7, 0]), np.float32([0.5, 0.25, 3])
    bias = ops.dequantize_linear(*map(ops.constant, (steps, scale, np.zeros(3, np.int32))))
    packed = OWN_RULES["packed_bias"].apply(bias.node, load_profile("webnn"), Ranges())
    np.testing.assert_array_equal(
        evaluate(Graph({"y": packed}), {})["y"], np.float32(steps) * scale
    )


def test_float64_in_float32_keeps_seven_digits():
    x = np.random.default_rng(0).normal(size=50)
    result = ops.exp(ops.input("x", "float64", x.shape))
    np.testing.assert_allclose(*rewritten_and_original("in_float32", result, x), 1e-6)


@pytest.mark.parametrize("filter", get_args(Filter))
def test_an_image_that_products_resize_is_within_a_level(filter):
    x = np.random.default_rng(0).integers(0, 256, (37, 50, 3), np.uint8)
    image = ops.input("x", "uint8", x.shape)
    result = ops.resize_image(image, [16, 21], [-2, 3], [20, 14], filter, [10, 20, 30])
    np.testing.assert_allclose(*rewritten_and_original("as_matrix_products", result, x), 0, 1)


def test_the_later_of_two_nearest_pixels_is_taken_in_integers():
    scope, x = Scope(), np.arange(300, dtype=np.uint8).reshape(100, 1, 3)
    image = ops.input("x", "uint8", [scope.size("height", 10), 1, 3])
    size = [image.shape[0] * 3 // 10, 1]
    node = ops.resize_image(image, size, [0, 0], size, "nearest", [0, 0, 0]).node
    result = OWN_RULES["with_the_later_pixel"].apply(node, load_profile("webnn"), Ranges())
    [planes] = evaluate(dynamic.at(Graph({"y": result}), {"height": 100}), {"x": x}).values()
    np.testing.assert_array_equal(planes, x[(np.arange(30) * 2 + 1) * 100 // 60].transpose(2, 0, 1))


def test_linear_resampling_of_integers_is_within_half_a_step():
    for seed in range(60):
        case = Case(ops.resample2d, seed, {DataType.int8, DataType.uint8})
        node = case.node.with_args({"mode": "linear"})
        rounded = OWN_RULES["linear_in_floats"].apply(node, load_profile("webnn"), Ranges())
        exact = node.with_args({"input": ops.cast(node.operands[0], "float32")}).output
        actual, expected = evaluate(case.graph([rounded, exact]), case.feeds).values()
        assert np.abs(actual - expected).max() <= 0.5


@pytest.mark.parametrize("target", builtin_targets())
def test_random_nodes_become_legal_and_keep_their_meaning(target):
    profile, fitted = load_profile(target), 0
    plain = replace(profile, faults=tuple(f for f in profile.faults if not f.workaround))
    for op in DRAWN:
        for seed in range(2):
            case = Case(op, seed, {DataType.float32, DataType.uint8, DataType.int8}, (), False)
            result = legalize(case.graph(), profile)
            if not result.problems:
                # A workaround keeps the values, but their bounds may no longer show.
                nodes = legalize(case.graph(), plain).graph.nodes
                assert not [v for node in nodes for v in profile.violations(node)]
                assert_matches(evaluate(result.graph, case.feeds), case.expected(), case)
                fitted += 1
    assert fitted > len(DRAWN) / 2


def _on_webnn(outputs, feeds):
    graph = Graph({f"y{i}": value for i, value in enumerate(as_values(outputs))})
    result = legalize(graph, load_profile("webnn"))
    assert not result.problems
    assert_matches(evaluate(result.graph, feeds), evaluate(graph, feeds))
    return result


@pytest.mark.parametrize("largest", [True, False])
@pytest.mark.parametrize(("size", "k"), [(1000, 1), (1000, 37), (129, 129), (64, 32)])
def test_top_k_of_long_rows_with_ties_and_specials(size, k, largest):
    choices = [np.nan, np.inf, -np.inf, *range(size // 4)]
    data = np.random.default_rng(size).choice(choices, (2, size)).astype(np.float32)
    _on_webnn(ops.top_k(ops.input("x", "float32", data.shape), k, 1, largest=largest), {"x": data})


def test_the_last_of_thousands_of_repeated_updates_wins():
    rng = np.random.default_rng(0)
    feeds = {
        "at": rng.integers(-700, 700, (3000, 1), np.int32),
        "updates": rng.random((3000, 2), np.float32),
    }
    at, updates = (ops.input(name, data.dtype.name, data.shape) for name, data in feeds.items())
    result = _on_webnn(ops.scatter_nd(ops.constant(np.ones((700, 2), "f")), at, updates), feeds)
    assert max(value.size for node in result.graph.nodes for value in node.outputs) <= 6000


@pytest.mark.parametrize(
    ("split", "order"),
    [((2, 2, 4, 2, 4, 3), (0, 1, 3, 2, 4, 5)), ((2, 3, 2, 2, 4, 4), (0, 1, 4, 2, 5, 3))],
    ids=["window partition", "pixel shuffle"],
)
def test_a_transpose_of_six_axes_stays_one_transpose(split, order):
    x = ops.input("x", "float32", [2, 192])
    y = ops.reshape(ops.transpose(ops.reshape(x, split), permutation=order), [8, 48])
    result = _on_webnn(y, {"x": np.arange(384, dtype="f").reshape(2, 192)})
    assert [n.op.name for n in result.graph.nodes] == ["input", "reshape", "transpose", "reshape"]


def test_a_tied_weight_that_is_too_large_is_cut_once():
    data = np.random.default_rng(0).random((1000, 8), np.float32)
    table, ids = ops.constant(data), ops.input("ids", "int64", [1, 5])
    graph = Graph({"logits": ops.gather(table, ids) @ ops.transpose(table)})
    result = legalize(graph, replace(load_profile("webnn"), max_constant_bytes=12000))
    feeds = {"ids": np.array([[0, 333, 334, -1, 5000]])}
    assert_matches(evaluate(result.graph, feeds), evaluate(graph, feeds))
    stored = [node.args["tensor"] for node in result.graph.nodes if node.op is ops.stored]
    weights = {tensor.key: tensor.type.nbytes for tensor in stored if tensor.type.rank == 2}
    assert max(weights.values()) <= 12000
    assert sum(weights.values()) == data.nbytes
