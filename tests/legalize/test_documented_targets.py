"""Targets that cannot run here: each vector is refused, or fits and is right in ONNX Runtime."""

import numpy as np
import pytest

import bridge
from bridge.exporters import onnx
from bridge.ir import Graph, Model, evaluate, ops
from bridge.legalize import legalize, load_profile
from tests.legalize.random_nodes import assert_matches
from tests.random_graphs.test_quantized import Quantized
from tests.suites import wpt
from tools.conformance_table import PAGE, documented_targets, introduction, outcome, row

MAC = "chromium-coreml"
DILATED_AVERAGE = "averagePool2d float32 4D tensor options.dilations"


@pytest.mark.long
@pytest.mark.parametrize("target", documented_targets())
def test_every_vector_is_right_or_refused_as_the_docs_say(target):
    assert row(target) in PAGE.read_text(), "run `python -m tools.conformance_table`"


def test_the_page_lists_exactly_these_targets():
    head, _, rows = PAGE.read_text().partition(introduction())
    assert not head
    assert [line.split("`")[1] for line in rows.splitlines()] == documented_targets()


@pytest.mark.parametrize("target", documented_targets())
def test_pooling_is_never_refused(target):
    profile = load_profile(target)
    outcomes = {v.name: outcome(v, profile)[0] for v in wpt.vectors(wpt.FOLDER / "pooling.json")}
    assert "refused" not in outcomes.values()
    has_dilation = target in ("chromium-ort", "directml-6.2", "onednn")
    assert outcomes[DILATED_AVERAGE] == ("native" if has_dilation else "emulated")


def replayed(graph, feeds, target, folder):
    """The graph for this target alone, node for node in ONNX Runtime."""
    result = legalize(graph, load_profile(target))
    assert not result.problems
    onnx.write(Model({"main": result.graph}), folder / "model.onnx")
    return result, bridge.run(folder / "model.onnx", feeds)


@pytest.mark.parametrize("target", ["chromium-ort", "webnn"])
@pytest.mark.parametrize("op", [ops.conv2d, ops.gemm, ops.matmul], ids=lambda op: op.name)
def test_quantized_layers_for_windows_are_right_on_onnx_runtimes_kernels(op, target, tmp_path):
    drawn = (Quantized(op, seed) for seed in range(25))
    for case in (case for case in drawn if case.node.output.rank <= 5):
        graph = case.graph(case.results)
        _, outputs = replayed(graph, case.feeds, target, tmp_path)
        for name, expected in evaluate(graph, case.feeds).items():
            # A result on the edge of a step may fall on either side.
            np.testing.assert_allclose(outputs[name], expected, 0, 0.073, err_msg=str(graph))


@pytest.mark.parametrize(
    ("target", "build", "verdict"),
    [
        (MAC, lambda x: ops.resample2d(x, mode="linear", sizes=[31, 7]), "workaround"),
        (MAC, lambda x: ops.resample2d(x, sizes=[7, 31]), "workaround"),
        (MAC, lambda x: ops.resample2d(x, sizes=[14, 21]), None),
        (MAC, lambda x: ops.round_even(x / 2), "workaround"),
        (MAC, lambda x: ops.conv2d(x, x, dilations=[2, 2], padding=[3] * 4), "workaround"),
        (MAC, lambda x: ops.conv_transpose2d(x, x), "workaround"),
        ("nnapi", lambda x: ops.where(ops.lesser(x, x.scalar(9)), x, x.scalar(0)), "emulated"),
        ("nnapi", lambda x: ops.split(x, [3, 4], axis=2)[1], "emulated"),
        ("nnapi", lambda x: every_third(ops.cast(x, "int32")), "emulated"),
        ("nnapi", lambda x: every_third(x), None),
        ("xnnpack", lambda x: every_third(x), "emulated"),
        ("xnnpack", lambda x: ops.sin(x) + ops.cos(x), None),
    ],
)  # fmt: skip
def test_what_the_sources_rule_out_is_rewritten(target, build, verdict, tmp_path):
    feeds = {"x": np.arange(49, dtype=np.float32).reshape(1, 1, 7, 7)}
    graph = Graph({"y": build(ops.input("x", "float32", (1, 1, 7, 7)))})
    result, outputs = replayed(graph, feeds, target, tmp_path)
    assert {finding.verdict for finding in result.findings} == {verdict} - {None}
    assert_matches(outputs, evaluate(graph, feeds))


def every_third(x):
    return ops.slice(x, [0, 0, 1, 0], [1, 1, 6, 7], strides=[1, 1, 3, 3])
