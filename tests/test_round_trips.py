"""Each output format is also a source: a model goes through it and back, and is still right."""

from contextlib import suppress

import numpy as np
import onnx
import pytest

import bridge
from bridge.errors import CheckError, UnsupportedModelError, UsageError
from bridge.ir import evaluate
from tests.harness import converted
from tests.random_graphs.builder import TOLERANCE
from tests.random_graphs.steps import random_graph
from tests.random_graphs.test_random_graphs import matches, ports_fit
from tests.random_models.draw import FRAMEWORKS, random_model
from tests.random_models.model import agree

PACK = 12
# The share of refusals in a few models is mostly chance, so only the sample is small.
LARGE_PACKS = {0: range(PACK)} | {n: range(n, n + 132) for n in range(PACK, 1200, 132)}
TARGETS = ("onnxruntime", "openvino", "webnn")
SAMPLES = [f"0-{target}" for target in TARGETS]


def written(source, folder, target, **options):
    """The file, or None if the model is refused on the way there."""
    try:
        return bridge.convert(source, folder, target, **options).path
    except (UnsupportedModelError, UsageError):
        return None


@pytest.mark.long(samples=SAMPLES)
@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("start", range(0, 1200, PACK))
def test_random_graphs(start, target, tmp_path):
    seeds = [n for n in range(start, start + PACK) if ports_fit(random_graph(n)[0], target)]
    right = 0
    for seed in seeds:
        graph, feeds, real = random_graph(seed)
        if path := written(graph, tmp_path / str(seed), target):
            found = evaluate(bridge.load(path).graph, feeds)
            for name, wanted in evaluate(graph, feeds).items():
                assert matches(found[name], wanted, TOLERANCE[real]), f"seed {seed}:\n{graph}"
            right += 1
    assert right >= 0.75 * len(seeds)


@pytest.mark.long(samples=SAMPLES)
@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("start", LARGE_PACKS)
def test_random_models_with_dynamic_shapes(start, target, tmp_path):
    """ONNX models, since the first importer is not what is tested here."""
    seeds = [n for n in LARGE_PACKS[start] if FRAMEWORKS[n % len(FRAMEWORKS)] == "onnx"]
    right = 0
    for seed in seeds:
        model = random_model(seed, is_dynamic=True)
        source, options = model.source()
        if path := written(source, tmp_path / str(seed), target, **options):
            with converted(path, "onnxruntime") as back:
                for feeds, run in zip(model.feeds, model.runs, strict=True):
                    # A run may stop, as for an overflow of int32, or a size that leaves nothing.
                    with suppress(CheckError, UsageError):
                        found = bridge.run(back.path, feeds).values()
                        for name, y in zip(model.outputs, found, strict=True):
                            assert agree(y, run[name], model.tolerance), f"seed {seed}:\n{model}"
                        right += 1 / len(model.runs)
    assert right >= 0.7 * len(seeds)


@pytest.mark.parametrize("target", TARGETS)
def test_a_limit_on_a_size_is_kept(target, tmp_path):
    source = onnx.parser.parse_model("""<ir_version: 9, opset_import: ["": 20]>
        g (float[n] x) => (float[?] y) <int64[2] p = {1, 2}> { y = Pad<mode="wrap">(x, p) }""")
    with converted(written(source, tmp_path, target), "onnxruntime") as back:
        assert bridge.run(back.path, {"x": np.float32([0, 1])})["y"].tolist() == [1, 0, 1, 0, 1]
        with pytest.raises(bridge.BridgeError, match="2 or more"):
            bridge.run(back.path, {"x": np.float32([0])})


@pytest.mark.parametrize("target", TARGETS)
def test_a_check_on_values_is_kept(target, tmp_path):
    source = onnx.parser.parse_model("""<ir_version: 9, opset_import: ["": 20]>
        g (int32[2] a, int32[2] b) => (int32[2] y) { y = Div(a, b) }""")
    with converted(written(source, tmp_path, target), "onnxruntime") as back:
        feeds = {"a": np.int32([6, 9]), "b": np.int32([2, 3])}
        assert bridge.run(back.path, feeds)["y"].tolist() == [3, 3]
        with pytest.raises(bridge.BridgeError, match="zero"):
            bridge.run(back.path, feeds | {"b": np.int32([2, 0])})
