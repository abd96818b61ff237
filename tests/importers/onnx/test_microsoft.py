"""The com.microsoft operators, against the runtime that defines them."""

import numpy as np
import pytest

from bridge.errors import UnsupportedModelError
from tests.importers.onnx.building import agrees, build, i32, i64, imported, normal

X = {"x": normal(2, 3, 8), "skip": normal(2, 3, 8, seed=1)}
VECTORS = {name: normal(8, seed=i) for i, name in enumerate(["g", "b", "bias"])}
ANGLES = normal(16, 8) * 3
TABLES = {"cos": np.cos(ANGLES), "sin": np.sin(ANGLES)}


@pytest.mark.parametrize(
    "node",
    [
        "Gelu(x)",
        "BiasGelu(x, bias)",
        "FastGelu(x, bias)",
        "QuickGelu<alpha=1.3>(x)",
        "FusedMatMul<alpha=0.3, transB=1>(x, skip)",
        "FusedMatMul<transA=1, transBatchA=1, transBatchB=1>(x, skip)",
    ],
)
def test_fused_activations_and_products(node):
    agrees(f"y = com.microsoft.{node}", X, VECTORS)


@pytest.mark.parametrize(
    "node",
    [
        "SkipLayerNormalization<epsilon=0.01>(x, skip, g, b, bias)",
        "SkipLayerNormalization(x, skip, g)",
        "SkipSimplifiedLayerNormalization<epsilon=0.01>(x, skip, g, bias)",
    ],
)
def test_skip_normalization(node):
    agrees(f"y, , , total = com.microsoft.{node}", X, VECTORS, outputs="y, total")


def test_simplified_normalization():
    agrees("y = SimplifiedLayerNormalization<epsilon=0.01>(x, g)", X, VECTORS)


@pytest.mark.parametrize("rest", ["", ", mask", ", mask, at"])
def test_embedding(rest):
    inputs = {
        "ids": i32([4, 0, 2], [1, 1, 3]),
        "kinds": i32([0, 0, 1], [1, 0, 1]),
        "mask": i32([1, 1, 0], [1, 1, 1]),
        "at": i32([5, 2, 0], [1, 2, 3]),
    }
    tables = {"w": normal(5, 8), "p": normal(6, 8), "k": normal(2, 8), **VECTORS}
    node = f"y, n, total = com.microsoft.EmbedLayerNormalization(ids, kinds, w, p, k, g, b{rest})"
    agrees(node, inputs, tables, outputs="y, n, total")


MASKS = {
    "lengths": i32(5, 3),
    "ends and starts": i32(5, 4, 1, 0),
    "keys": i32([1, 1, 1, 0, 1], [0, 1, 1, 1, 1]),
    "pairs": (normal(2, 3, 5) > -0.5).astype(np.int32),
}


@pytest.mark.parametrize("causal", [0, 1])
@pytest.mark.parametrize("mask", MASKS)
def test_attention_with_a_cache(mask, causal):
    inputs = {"x": X["x"], "mask": MASKS[mask], "past": normal(2, 2, 2, 2, 4)}
    options = f"num_heads=2, unidirectional={causal}"
    node = f"y, present = com.microsoft.Attention<{options}>(x, w, b, mask, past)"
    agrees(node, inputs, {"w": normal(8, 24) / 2, "b": normal(24)}, outputs="y, present")


def test_attention_with_narrower_values_and_a_bias():
    options = "num_heads=2, qkv_hidden_sizes=[8, 8, 4], scale=0.2"
    node = f"y = com.microsoft.Attention<{options}>(x, w, b, , , extra)"
    agrees(node, {**X, "extra": normal(1, 2, 3, 3)}, {"w": normal(8, 20), "b": normal(20)})


@pytest.mark.parametrize("causal", [0, 1])
@pytest.mark.parametrize("mask", ["lengths", "keys", "pairs"])
def test_multi_head_attention_with_a_cache(mask, causal):
    inputs = {name: normal(2, 3, 8, seed=i) for i, name in enumerate("qkv")}
    inputs |= {"mask": MASKS[mask], "extra": normal(2, 2, 3, 5)}
    inputs |= {"pk": normal(2, 2, 2, 4), "pv": normal(2, 2, 2, 4, seed=1)}
    node = f"""y, nk, nv = com.microsoft.MultiHeadAttention<num_heads=2, unidirectional={causal}>
        (q, k, v, b, mask, extra, pk, pv)"""
    agrees(node, inputs, {"b": normal(24)}, outputs="y, nk, nv")


def test_cross_attention_to_keys_that_are_split_already():
    inputs = {"q": X["x"], "k": normal(2, 2, 5, 4), "v": normal(2, 2, 5, 4, seed=1)}
    agrees(
        "y = com.microsoft.MultiHeadAttention<num_heads=2>(q, k, v, b)", inputs, {"b": normal(24)}
    )


@pytest.mark.parametrize("positions", [i64(4), i64([0, 1, 2], [7, 3, 9])])
@pytest.mark.parametrize(
    ("shape", "options"),
    [
        ((2, 3, 32), "interleaved=0"),
        ((2, 2, 3, 16), "interleaved=1"),
        ((2, 3, 48), "num_heads=2, rotary_embedding_dim=16"),
    ],
)
def test_rotary_embedding(shape, options, positions):
    node = f"y = com.microsoft.RotaryEmbedding<{options}>(x, at, cos, sin)"
    agrees(node, {"x": normal(*shape), "at": positions}, TABLES)


@pytest.mark.parametrize(
    "options",
    ["scale=0.3", "do_rotary=1", "local_window_size=2", "softcap=1.5", "smooth_softmax=1"],
)
@pytest.mark.parametrize(
    ("queries", "held", "total", "last"),
    [(4, 0, 4, [3, 3]), (4, 0, 4, [3, 1]), (1, 5, 6, [5, 2]), (1, 8, 5, [4, 3]), (3, 4, 7, [6])],
    ids=["prompt", "padded prompt", "step", "step in a buffer", "second prompt"],
)
def test_group_query_attention(queries, held, total, last, options):
    batch = len(last)
    inputs = {"q": normal(batch, queries, 64), "last": i32(*last)}
    inputs |= {name: normal(batch, queries, 32, seed=i) for i, name in enumerate("kv")}
    inputs |= {name: normal(batch, 2, held, 16, seed=i) for i, name in enumerate(["pk", "pv"])}
    options += ", num_heads=4, kv_num_heads=2"
    node = f"""y, nk, nv = com.microsoft.GroupQueryAttention<{options}>
        (q, k, v, pk, pv, last, total {", cos, sin" * ("rotary" in options)})"""
    agrees(node, inputs, {"total": np.int32(total), **TABLES}, outputs="y, nk, nv")


def test_packed_group_query_attention_with_positions_bias_and_sinks():
    inputs = {
        "qkv": normal(1, 3, 128),
        "last": i32(2),
        "at": i64([0, 1, 2]),
        "b": normal(1, 4, 3, 3),
    }
    node = """y, nk, nv = com.microsoft.GroupQueryAttention<num_heads=4, kv_num_heads=2,
        do_rotary=1, rotary_interleaved=1>(qkv, , , , , last, total, cos, sin, at, b, sinks)"""
    agrees(node, inputs, {"total": np.int32(3), "sinks": normal(4), **TABLES}, outputs="y, nk, nv")


def test_a_feature_that_is_not_covered_is_refused():
    node = "y = com.microsoft.Attention<num_heads=2, do_rotary=1>(x, w)"
    with pytest.raises(UnsupportedModelError, match="do_rotary is not supported"):
        imported(build(node, X, {"w": normal(8, 24)}))
