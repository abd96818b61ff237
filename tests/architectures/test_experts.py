"""Mixtures of experts, whose routing decides which weights each token meets."""

from collections import Counter

import numpy as np
import pytest
import torch

import bridge
from bridge.compile import CompileOptions, compile_model
from bridge.errors import UnsupportedModelError
from bridge.ir import evaluate
from bridge.legalize import load_profile
from tests.architectures.catalogue import MIXTURES
from tests.architectures.test_catalogue import assert_right
from tests.architectures.test_dynamic_shapes import inputs_at, outputs_of
from tests.architectures.tiny import tiny
from tests.dynamic_shapes.checking import TARGETS
from tests.importers.torch.checking import check, normal
from tests.optimize.checking import with_fused_calls

LENGTHS = ("sequence_length", "decoder_sequence_length")


class Gathered(torch.nn.Module):
    """Two experts for each token, in both layouts of their matrices."""

    def __init__(self):
        super().__init__()
        torch.manual_seed(0)
        self.up, self.down = (torch.nn.Parameter(torch.randn(5, 160, 128) / 9) for _ in range(2))

    def forward(self, x, indices):
        hidden = (self.up[indices] @ x[:, None, :, None]).relu()
        return (hidden.mT @ self.down[indices]).sum((1, 2))


def routings():
    random = np.random.default_rng(0)
    # The queues are empty, as unequal as can be, and all one row past a whole block.
    worst = np.repeat(range(5), [5, 5, 5, 1, 4])
    for indices in ([3, -1], [0] * 24, [4] * 6, worst, random.integers(0, 5, 74)):
        indices = np.reshape(indices, (-1, 2))
        yield {"x": random.standard_normal((len(indices), 128), np.float32), "indices": indices}


def loaded(module):
    return bridge.load(module, shapes={"x": ["n", 128], "indices": ["n", 2]})


@pytest.mark.parametrize("target", TARGETS)
def test_any_routing(target, tmp_path):
    module = Gathered().eval()
    path = bridge.convert(loaded(module), tmp_path, target).path
    for feed in routings():
        want = outputs_of(module, feed)["output"]
        np.testing.assert_allclose(bridge.run(path, feed)["output"], want, 1e-4, 1e-4)


@pytest.mark.parametrize("target", TARGETS)
def test_no_matrix_is_copied_for_each_token(target):
    model = bridge.load(Gathered().eval(), shapes={"x": [100, 128], "indices": [100, 2]})
    graph = compile_model(model, target, load_profile(target), CompileOptions()).model.graph
    assert max(node.output.size for node in graph.nodes) < 2 * 5 * 160 * 128


@pytest.mark.parametrize("target", TARGETS)
def test_experts_are_compressed(target, tmp_path):
    module = Gathered().eval()
    path = bridge.convert(loaded(module), tmp_path, target, weights="int8").path
    files = [
        file for file in tmp_path.iterdir() if file.suffix in (".bin", ".onnx", ".safetensors")
    ]
    assert 1 < sum(file.stat().st_size for file in files) / (2 * module.up.numel()) < 2
    *_, feed = routings()
    want = outputs_of(module, feed)["output"]
    np.testing.assert_allclose(bridge.run(path, feed)["output"], want, atol=0.03 * abs(want).max())


@pytest.mark.long
def test_a_program_that_was_exported_with_grouped_products(tmp_path):
    model = tiny("mixtral", layers=1)
    model.config.use_cache = False
    ids = torch.arange(2, 11)[None]
    program = torch.export.export(model, (), {"input_ids": ids})
    assert "grouped_mm" in str(program.graph)
    assert_right(model, bridge.load(program), [{"input_ids": ids.numpy()}], tmp_path, TARGETS[:1])


@pytest.mark.long(samples=["mixtral-1"])
@pytest.mark.parametrize("length", [1, "1.."])
@pytest.mark.parametrize("name", MIXTURES)
def test_one_token_and_any_length(name, length, tmp_path):
    model = tiny(name, **{"layers": 1, **MIXTURES[name]})
    axes = LENGTHS[: 1 + model.config.is_encoder_decoder]
    if (name, length) == ("gpt_oss", "1.."):
        with pytest.raises(UnsupportedModelError, match="--dim sequence_length"):
            bridge.load(model, dims={"sequence_length": length})
        return
    imported = bridge.load(model, dims=dict.fromkeys(axes, length))
    sizes = [1] if length == 1 else [1, 2, 37]
    feeds = [inputs_at(imported.graph, dict.fromkeys(axes, n)) for n in sizes]
    assert_right(model, imported, feeds, tmp_path)


@pytest.mark.parametrize("bounds", [(0, 0), (-1, 1.5)])
def test_the_histogram_that_counts_each_experts_tokens(bounds):
    class Counting(torch.nn.Module):
        def forward(self, x):
            return torch.histc(x, 5, *bounds)

    module = Counting().eval()
    graph = bridge.load(module, shapes={"x": [40]}).graph
    for x in (torch.randn(40), torch.ones(40) * 1.5):
        np.testing.assert_array_equal(evaluate(graph, {"x": x.numpy()})["output"], module(x))


def test_a_users_loop_over_experts_keeps_its_own_code():
    class Limited(torch.nn.ModuleList):
        """Each expert takes its first four tokens."""

        def forward(self, tokens, one_hot, weights):
            masks = (one_hot * (one_hot.cumsum(0) <= 4)).unbind(-1)
            return sum(
                expert(tokens) * mask * weights for expert, mask in zip(self, masks, strict=True)
            )

    chosen = torch.nn.functional.one_hot(torch.arange(40)[:, None] % 4)
    check(Limited(torch.nn.Linear(8, 8) for _ in range(4)), normal(40, 8), chosen, normal(40, 1))


def test_the_experts_of_switch_are_gathered():
    transformers = pytest.importorskip("transformers")
    config = transformers.SwitchTransformersConfig(d_model=8, d_ff=8, expert_capacity=2)
    layers = transformers.models.switch_transformers.modeling_switch_transformers
    check(layers.SwitchTransformersSparseMLP(config), normal(2, 20, 8))


@pytest.mark.parametrize("weights", [None, "int8"])
@pytest.mark.parametrize("tokens", [1, "n"])
def test_a_bundle_marks_its_experts(weights, tokens, tmp_path):
    model = bridge.load(Gathered().eval(), shapes={"x": [tokens, 128], "indices": [tokens, 2]})
    path = bridge.convert(model, tmp_path, weights=weights).path
    plain, fused = bridge.load(path).graph, with_fused_calls(path).graph
    assert Counter(node.op.name for node in fused.nodes)["gatherMatmul"] == 2
    feed = {name: x[: 1 if tokens == 1 else None] for name, x in [*routings()][-1].items()}
    expected = evaluate(plain, feed)["output"]
    np.testing.assert_allclose(evaluate(fused, feed)["output"], expected, 1e-4, 1e-4)
