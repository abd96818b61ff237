"""`--fix`, and branches on what is constant."""

import numpy as np
import onnx
import pytest
import torch

import bridge
from bridge.cli import main
from bridge.errors import UnsupportedModelError, UsageError
from bridge.ir import evaluate
from tests.importers.onnx.building import assert_same, build, f32, normal
from tests.suites.pitfalls import _tf_function, expected

X = normal(2, 6)
# The other branch is for a length of 4.
BY_RATE = """
    is_high = Equal(rate, high)
    y = If(is_high) <
        then_branch = a () => (z) { z = Mul(x, gains) },
        else_branch = b () => (z) { z = Reshape(x, short) }>
"""
INPUTS = {"x": X, "rate": np.array(16000), "gains": normal(6)}


def by_rate():
    return build(BY_RATE, INPUTS, {"high": np.array(16000), "short": np.array([2, 4])})


def test_the_error_suggests_the_value_that_takes_the_other_branch():
    nodes = BY_RATE.replace("Reshape(x, short)", "local.Unknown(x)")
    with pytest.raises(UnsupportedModelError, match="--fix rate=16000"):
        bridge.load(build(nodes, INPUTS, {"high": np.array(16000)}))


def test_the_flag_removes_inputs_and_the_file_remembers_it(tmp_path):
    onnx.save(by_rate(), source := str(tmp_path / "source.onnx"))
    flags = ["--fix", "rate=16000", "--fix", "gains=1,2,3,4,5,6.5", "--target", "onnxruntime"]
    output = str(tmp_path / "out.onnx")
    assert main(["convert", source, "-o", output, *flags]) == 0
    wanted = expected(by_rate(), INPUTS | {"gains": f32(1, 2, 3, 4, 5, 6.5)})
    assert_same(bridge.run(output, {"x": X}), wanted)
    assert bridge.verify(source, output).passed


@pytest.mark.parametrize(
    ("fix", "message"),
    [
        ({"rat": 1}, "no input 'rat' to fix. Did you mean 'rate'"),
        ({"rate": 0.5}, "int64 cannot hold 0.5"),
        ({"rate": "fast"}, "needs a number"),
        ({"gains": [1, 2]}, r"\[6\], not \[2\]"),
    ],
)
def test_a_wrong_value_is_explained(fix, message):
    with pytest.raises(UsageError, match=message):
        bridge.load(by_rate(), fix=fix)


def test_a_loaded_model_and_a_tensorflow_function(tmp_path):
    function, inputs = _tf_function(lambda x, gain: x * gain, {"x": X, "gain": f32(*[2] * 6)})
    for source in (function, bridge.load(function)):
        made = bridge.convert(source, tmp_path, "onnxruntime", fix={"gain": 2}, verify=True)
        assert_same(bridge.run(made.path, {"x": X}), expected(function, inputs))


class Settings(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("is_ready", torch.tensor([True]))
        self.register_buffer("stride", torch.tensor(4))

    def forward(self, x, rate, negate=False):
        assert self.is_ready.all()
        step = self.stride.clone()
        step -= 2
        y = x[:, :: int(step)] if rate == 16000 else x
        return -y if negate else y


def test_pytorch_branches_on_buffers_and_fixed_inputs():
    model, examples = Settings().eval(), (torch.tensor(X), torch.tensor(8000))
    with pytest.raises(UnsupportedModelError, match="--fix rate=VALUE"):
        bridge.load(model, example_inputs=examples)
    wanted = [model(examples[0], torch.tensor(16000), True).numpy()]
    for given in (examples, examples[:1]):
        graph = bridge.load(model, example_inputs=given, fix={"rate": 16000, "negate": True}).graph
        assert_same(evaluate(graph, {"x": X}), wanted)


def test_a_constant_that_takes_an_inputs_value_decides_nothing():
    class Model(torch.nn.Module):
        def forward(self, x):
            flags = torch.zeros(2)
            first = flags[:1]
            flags.add_(x[0, :2])
            return x if first.sum() > 0 else -x

    with pytest.raises(UnsupportedModelError, match="depends on a tensor's values"):
        bridge.load(Model().eval(), example_inputs=(torch.tensor(X),))


def test_an_exported_program():
    class Model(torch.nn.Module):
        def forward(self, x, gain):
            return x * gain

    program = torch.export.export(Model(), (torch.tensor(X), torch.ones(6)))
    assert_same(evaluate(bridge.load(program, fix={"gain": 3}).graph, {"x": X}), [X * 3])
