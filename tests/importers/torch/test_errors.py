"""What cannot be imported says where it is, and what to do."""

import inspect

import pytest
import torch
from torch import nn

import bridge
from bridge.errors import InputError, UnsupportedModelError, UsageError
from bridge.importers.torch import handles
from bridge.importers.torch.aten.registry import REGISTRY
from bridge.ir import ops
from tests.importers.torch.checking import Function, check, normal


class Odd(nn.Module):
    def forward(self, x):
        return torch.lgamma(x)


class Branching(nn.Module):
    def forward(self, x):
        return x + 1 if x.sum() > 0 else x - 1


def _load(module):
    return bridge.load(module, example_inputs=(normal(2, 3),))


def _line_of(module):
    return f"test_errors.py:{inspect.getsourcelines(module.forward)[1] + 1}"


def test_every_unsupported_layer_is_listed_with_its_path_and_line():
    model = nn.Sequential(nn.ReLU(), nn.Sequential(Odd()), Function(torch.digamma), Odd()).eval()
    with pytest.raises(UnsupportedModelError) as caught:
        _load(model)
    problems = caught.value.problems
    assert [p.op for p in problems] == ["aten.lgamma", "aten.digamma", "aten.lgamma"]
    assert problems[0].layer == f"lgamma (1.0, {_line_of(Odd)})"


def test_what_no_output_needs_is_not_refused():
    check(lambda x: (torch.lgamma(x), x + 1)[1], normal(3))


def test_data_dependent_control_flow(capfd):
    with pytest.raises(UnsupportedModelError, match=r"torch\.cond") as caught:
        _load(nn.Sequential(Branching()).eval())
    assert caught.value.problems[0].layer == f"forward (0, {_line_of(Branching)})"
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda x: x * x.sum().item(), "run-time value as a Python number"),
        (lambda x: torch.poisson(x), "random numbers"),
        (lambda x: nn.functional.dropout(x), "training=self.training"),
        (lambda x: torch.fft.fft(x), "view_as_real"),
        (lambda x: torch.fft.fft(x).prod().abs(), "has no translation for complex numbers"),
        (lambda x: x.view(torch.int32), "reinterpret"),
    ],
)
def test_what_a_static_graph_cannot_do(function, message):
    with pytest.raises(UnsupportedModelError, match=message):
        _load(Function(function))


def test_training_mode():
    model = nn.Sequential(nn.BatchNorm1d(3), nn.Dropout())
    with pytest.raises(UsageError, match=r"training mode.*\.eval\(\)"):
        _load(model)
    with pytest.raises(UnsupportedModelError, match=r"(?s)training mode.*\.eval\(\)"):
        bridge.load(torch.export.export(model, (normal(2, 3),)))


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_sources_without_a_graph_to_export(tmp_path):
    module = nn.Linear(3, 2).eval()
    scripted = torch.jit.trace(module, normal(2, 3))
    scripted.save(tmp_path / "script.pt")
    torch.save(module.state_dict(), tmp_path / "weights.pt")
    with pytest.raises(InputError, match=r"submodule 0 .* is TorchScript"):
        _load(nn.Sequential(scripted))
    with pytest.raises(InputError, match=r"TorchScript.*--trust-code"):
        bridge.load(tmp_path / "script.pt", shapes={"input": [2, 3]})
    for source in (module.state_dict(), tmp_path / "weights.pt"):
        with pytest.raises(InputError, match=r"state_dict.*load_state_dict"):
            _load(source)


def test_inputs_that_the_model_rejects():
    with pytest.raises(InputError, match=r"(?s)cannot trace.*input float32\[2, 3\]"):
        _load(nn.Linear(4, 2).eval())


def test_a_handler_for_an_operator_of_your_own(monkeypatch):
    monkeypatch.setattr(REGISTRY, "handlers", dict(REGISTRY.handlers))

    @torch.library.custom_op("bridge_test::scaled_tanh", mutates_args=())
    def scaled_tanh(x: torch.Tensor, gain: float) -> torch.Tensor:
        return x.tanh() * gain

    scaled_tanh.register_fake(lambda x, gain: torch.empty_like(x))
    with pytest.raises(UnsupportedModelError, match=r"(?s)bridge_test\.scaled_tanh.*handles"):
        _load(Function(lambda x: scaled_tanh(x, 2.0)))
    handles("bridge_test.scaled_tanh")(lambda x, gain: ops.tanh(x) * gain)
    check(lambda x: scaled_tanh(x, 2.0), normal(3))
