"""`profile` charges time to the source's layers, on each real runtime."""

import json

import numpy as np
import onnx
import pytest

import bridge
from bridge.cli import main
from bridge.errors import UsageError
from bridge.ir import Graph, Origin, ops, originating
from bridge.ir.shapes.scope import Scope
from tests.architectures.tiny import tiny
from tests.generation.test_onnx_decoders import KINDS, decoder
from tests.importers.onnx.building import normal
from tests.report.test_reports import HOSTILE
from tests.state.test_components import two_components

TARGETS = ["onnxruntime", "openvino", "webnn"]


def layers(last="tail"):
    """`linear` takes several nodes, which must not pass for `linear_1`: that is the heavy one."""
    y = ops.input("x", "float32", [Scope().size("batch"), 128, 8])
    for name, shape in {"linear": (8, 512), "linear_1": (512, 1024), last: (1024, 4)}.items():
        with originating(Origin(name, "Dense", f"net.{name}")):
            y = ops.relu(y @ ops.constant(normal(*shape)) + ops.constant(normal(shape[1])))
    return Graph({"y": y})


@pytest.mark.parametrize("target", TARGETS)
def test_a_layer_is_timed_with_its_module_and_memory(tmp_path, target):
    bridge.convert(layers(), tmp_path, target)
    *native, graph = bridge.profile(tmp_path, {"batch": 2}, runs=5).graphs
    # On a busy machine any layer may be the slowest, so the heavy one is known by its sizes.
    (heavy,) = (layer for layer in graph.layers if layer.layer == "linear_1")
    assert (heavy.op, heavy.module, heavy.weight_bytes) == ("Dense", "net.linear_1", 4 * 513 * 1024)
    assert target == "openvino" or heavy.result_bytes % (4 * 2 * 128 * 1024) == 0
    times = [layer.ms for layer in graph.layers]
    assert times == sorted(times, reverse=True) and 0.05 < heavy.ms < 2 * graph.ms
    assert sum(times) == pytest.approx(sum(operator.ms for operator in graph.operators))
    assert "x [2, 128, 8]" in graph.inputs
    expected = [("native WebNN", ())] * (target == "webnn")
    assert [(one.runtime, one.layers) for one in native if one.ms > 0] == expected


def test_a_fused_convolution_is_not_charged_to_its_activation(tmp_path):
    with originating(Origin("conv")):
        y = ops.conv2d(
            ops.input("x", "float32", [1, 64, 56, 56]), ops.constant(normal(64, 64, 3, 3))
        )
    with originating(Origin("act")):
        graph = Graph({"y": ops.reduce_mean(ops.relu(y), axes=[2, 3], keep_dimensions=True)})
    (timed,) = bridge.profile(bridge.convert(graph, tmp_path, "onnxruntime").path).graphs
    assert [layer.layer for layer in timed.layers if "Conv" in layer.kernels] == ["conv"]


def test_weights_that_every_run_dequantizes_are_named_as_the_cost(tmp_path):
    """A file as earlier releases wrote it: standard operators, and no notes on its layers."""
    model = onnx.parser.parse_model(
        """<ir_version: 10, opset_import: ["": 21]>
        g (float[1, 1024] x) => (float[1, 2048] y) {
            [weight] w = DequantizeLinear <block_size = 32> (q, scale)
            [dense] y = Gemm <transB = 1> (x, w)
        }"""
    )
    data = np.full(2048 * 512, 0x21, np.uint8).tobytes()
    model.graph.initializer.append(onnx.helper.make_tensor("q", 22, [2048, 1024], data, True))
    model.graph.initializer.append(onnx.numpy_helper.from_array(normal(2048, 32), "scale"))
    onnx.save(model, tmp_path / "old.onnx")
    (graph,) = bridge.profile(tmp_path / "old.onnx").graphs
    kernels = {layer.layer: layer.kernels for layer in graph.layers}
    assert kernels["weight"] == ("DequantizeLinear (dequantizing weights)",)
    assert "1 weight into 8.39 MB" in graph.notes[0]


def test_a_rewrite_has_the_time_of_its_layers(tmp_path):
    with originating(Origin("pool", "MaxPool")):
        x = ops.input("x", "float32", [1, 8, 64, 64])
        y = ops.max_pool2d(x, window_dimensions=[3, 3], dilations=[2, 2])
    bridge.convert(Graph({"y": y}), tmp_path / "m.onnx", "directml+chromium-litert")
    (graph,) = bridge.profile(tmp_path / "m.onnx").graphs
    (rewrite,) = graph.rewrites
    assert (rewrite.op, rewrite.layers) == ("maxPool2d", ("pool",))
    assert (
        0 < rewrite.extra_ms < rewrite.ms == next(x.ms for x in graph.layers if x.layer == "pool")
    )


@pytest.mark.parametrize("target", TARGETS)
def test_a_kv_cache_is_timed_for_a_prompt_and_for_a_token(tmp_path, target):
    bridge.convert(decoder(*next(iter(KINDS.values()))), tmp_path, target, kv_cache=16)
    graphs = [graph for graph in bridge.profile(tmp_path, runs=3).graphs if graph.layers]
    assert [graph.graph for graph in graphs] == ["prefill", "decode"]
    assert (graphs[1].inputs, graphs[1].runs) == ("a token after 12", 3)
    assert all(any(layer.op == "MatMul" for layer in graph.layers) for graph in graphs)


def test_a_cache_in_openvinos_variables_is_timed(tmp_path):
    model = tiny("llama", "AutoModelForCausalLM", layers=1)
    bridge.convert(model, tmp_path, "openvino", kv_cache=32)
    assert (tmp_path / "model.decode.stateful.xml").exists()
    for graph in bridge.profile(tmp_path, runs=3).graphs:
        assert graph.runs == 3 and "lm_head" in [layer.module for layer in graph.layers]


def test_components_are_timed_apart_and_data_picks_its_own(tmp_path):
    path = bridge.convert(two_components(), tmp_path, "onnxruntime").path

    def timed(**options):
        return [graph.graph for graph in bridge.profile(path, runs=1, **options).graphs]

    assert timed() == ["encode", "decode"] and timed(graph="decoder") == ["decode"]
    assert timed(data={"rows": np.ones((3, 2), np.float32)}) == ["encode"]
    for options, message in [
        ({"dims": {"m": 2}}, "no dimension 'm'. It has: n"),
        ({"graph": "encod"}, "Did you mean 'encode'"),
        ({"data": {"rows": np.ones(3)}}, "input 'rows' must be"),
        ({"tokens": 0}, "tokens must be a whole number"),
    ]:
        with pytest.raises(UsageError, match=message):
            timed(**options)


def test_generated_indices_stay_in_a_table_of_one_row(tmp_path):
    model = onnx.parser.parse_model(
        """<ir_version: 10, opset_import: ["": 21]>
        g (int64[4] i) => (float[4, 2] y) <float[1, 2] t = {1, 2}> { [rows] y = Gather(t, i) }"""
    )
    path = bridge.convert(model, tmp_path, "onnxruntime").path
    assert "rows" in [layer.layer for layer in bridge.profile(path, runs=2).graphs[0].layers]


def test_the_command_keeps_names_as_text_in_every_form(tmp_path, capsys):
    path, page = (
        str(bridge.convert(layers(HOSTILE), tmp_path, "onnxruntime").path),
        tmp_path / "p.htm",
    )
    for flags in ([], ["-o", str(page)], ["-o", str(page)]):
        assert main(["profile", path, "--runs", "1", *flags]) == 0
    assert "\x1b" not in (out := capsys.readouterr().out) and "</script><img" in out
    assert "<img" not in (html := page.read_text()) and "&lt;img" in html and "<svg" in html
    assert main(["profile", path, "--json"]) == 0
    (graph,) = json.loads(capsys.readouterr().out)["graphs"]
    assert HOSTILE in [layer["layer"] for layer in graph["layers"]]
    assert main(["profile", path, "-o", path, "--overwrite"]) == 2
