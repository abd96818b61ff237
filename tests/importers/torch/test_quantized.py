"""Models that PT2E and torchao have quantized, against eager PyTorch."""

import pytest
import torch

import bridge
from bridge.errors import UnsupportedModelError
from bridge.ir import evaluate
from tests.harness import TARGETS
from tests.importers.torch.checking import assert_same, check, eager, normal, op_names

torchao = pytest.importorskip("torchao.quantization")
pytestmark = pytest.mark.filterwarnings("ignore")
pt2e = torch.ops.quantized_decomposed
GROUPS = torchao.granularity.PerGroup(32)
CONFIGS = {
    "int8": torchao.Int8WeightOnlyConfig,
    "int8_groups": lambda: torchao.Int8WeightOnlyConfig(granularity=GROUPS),
    "int4_groups": lambda: torchao.IntxWeightOnlyConfig(torch.int4, GROUPS),
    "int4_asymmetric": lambda: torchao.IntxWeightOnlyConfig(
        torch.int4, GROUPS, torchao.MappingType.ASYMMETRIC
    ),
    "dynamic_int4": lambda: torchao.Int8DynamicActivationIntxWeightConfig(torch.int4, GROUPS),
    "dynamic_int8": torchao.Int8DynamicActivationInt8WeightConfig,
}
mostly_long = pytest.mark.parametrize(
    "target", [pytest.param(x, marks=[pytest.mark.long] * (x != "onnxruntime")) for x in TARGETS]
)


def dense(config):
    model = torch.nn.Sequential(torch.nn.Linear(256, 128), torch.nn.ReLU()).eval()
    torchao.quantize_(model, config)
    return model


@mostly_long
@pytest.mark.parametrize("name", CONFIGS)
def test_torchao_weights_stay_small(name, target, tmp_path):
    model, x = dense(CONFIGS[name]()), normal(3, 256)
    result = bridge.convert(model, tmp_path, target, example_inputs=(x,))
    with torch.backends.mkldnn.flags(enabled=False):  # Held to AVX2, its int8 product saturates.
        expected = eager(model, [x])
    assert_same(bridge.run(result.path, {"input": x.numpy()}), expected)
    assert result.report[target].weight_bytes < 1.3 * 256 * 128


def test_a_torchao_embedding_verifies(tmp_path):
    model = torch.nn.Sequential(torch.nn.Embedding(100, 64)).eval()
    torchao.quantize_(model, CONFIGS["int4_groups"](), lambda layer, _: layer is model[0])
    ids = torch.tensor([[3, 99, 0]])
    assert bridge.convert(
        model, tmp_path / "m.onnx", example_inputs=(ids,), verify=True
    ).verification


def test_float8_weights_are_refused():
    with pytest.raises(UnsupportedModelError, match="float8"):
        bridge.load(dense(torchao.Float8WeightOnlyConfig()), example_inputs=(normal(3, 256),))


def converted_by_pt2e(x, dynamic):
    from torchao.quantization.pt2e import quantize_pt2e
    from torchao.quantization.pt2e.quantizer import x86_inductor_quantizer as x86

    layers = torch.nn.Conv2d(3, 4, 3), torch.nn.ReLU(), torch.nn.Flatten(), torch.nn.Linear(16, 5)
    graph = torch.export.export(torch.nn.Sequential(*layers).eval(), (x,)).module()
    config = x86.get_default_x86_inductor_quantization_config(is_dynamic=dynamic)
    observed = quantize_pt2e.prepare_pt2e(graph, x86.X86InductorQuantizer().set_global(config))
    observed(x)
    return quantize_pt2e.convert_pt2e(observed)


@mostly_long
@pytest.mark.parametrize("dynamic", [False, True])
def test_pt2e(dynamic, target, tmp_path):
    x = normal(2, 3, 4, 4)
    model = converted_by_pt2e(x, dynamic)
    assert bridge.convert(model, tmp_path, target, example_inputs=(x,), verify=True).verification


@pytest.mark.long
def test_pt2e_from_a_file(tmp_path):
    x = normal(2, 3, 4, 4)
    model = converted_by_pt2e(x, dynamic=False)
    torch.export.save(torch.export.export(model, (x,)), tmp_path / "model.pt2")
    graph = bridge.load(tmp_path / "model.pt2").graph
    assert {"quantizeLinear", "dequantizeLinear"} <= set(op_names(graph))
    assert_same(evaluate(graph, {"input": x.numpy()}), eager(model, [x]))


def test_the_other_decomposed_operators():
    scales, zeros = normal(3).abs() / 8, torch.tensor([3, 0, -9])
    limits = (-20, 17, torch.int8)

    def model(x):
        channels = pt2e.quantize_per_channel(x, scales, zeros, 0, *limits)
        symmetric = pt2e.choose_qparams_symmetric.tensor(x, -127, 127, 1e-6, torch.int8)
        tokens = pt2e.choose_qparams_per_token_asymmetric(x, torch.int8)
        steps = pt2e.quantize_per_token(x, *tokens, -128, 127, torch.int8)
        groups = scales[:, None].repeat(1, 2), zeros[:, None].repeat(1, 2)
        return (
            pt2e.dequantize_per_channel(channels, scales, None, 0, *limits),
            pt2e.quantize_per_tensor.tensor(x, *symmetric, -127, 127, torch.int8),
            pt2e.dequantize_per_token(steps, *tokens, -128, 127, torch.int8, torch.float32),
            pt2e.dequantize_per_channel_group(channels, *groups, *limits, 4, torch.float32),
        )

    check(model, normal(3, 8))
