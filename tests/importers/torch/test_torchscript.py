"""TorchScript, scripted and traced, against its own interpreter."""

import pytest
import torch
from torch import nn

import bridge
from tests.dynamic_shapes.checking import assert_right_at
from tests.importers.torch.checking import assert_same, eager, normal, run_graph

pytestmark = pytest.mark.filterwarnings(
    "ignore::DeprecationWarning", "ignore::torch.jit.TracerWarning"
)


class Reader(nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = nn.Sequential(
            nn.Conv2d(3, 4, 3), nn.BatchNorm2d(4), nn.Dropout(), nn.ReLU(True)
        )
        self.lstm = nn.LSTM(4, 3, batch_first=True)
        nn.init.normal_(self.layers[1].running_mean)

    def forward(self, image, gain: float = 2.0):
        y = self.layers(image).flatten(2).transpose(1, 2).contiguous()
        return self.lstm(y * gain if y.size(0) > 1 else y)[0]


def writing(x):
    y = x.clone()
    y.t().contiguous().add_(1)
    y.contiguous().mul_(2)
    return y


def test_a_file_that_was_saved_in_training_runs_on_each_runtime(tmp_path):
    module, x = Reader(), normal(2, 3, 5, 5)
    torch.jit.script(module).save(tmp_path / "reader.pt")
    options = {"shapes": {"image": x.shape}, "trust_code": True}
    assert bridge.convert(tmp_path / "reader.pt", tmp_path / "a.onnx", verify=True, **options)
    model = bridge.load(tmp_path / "reader.pt", **options)
    assert_right_at(tmp_path, module.eval(), model, [{"image": x.numpy()}])


@pytest.mark.parametrize("kind", ["traced", "frozen", "function"])
def test_an_object(kind):
    x = normal(2, 3) if kind == "function" else normal(2, 3, 5, 5)
    script = {
        "traced": lambda: torch.jit.trace(Reader().eval(), x),
        "frozen": lambda: torch.jit.freeze(torch.jit.script(Reader().eval())),
        "function": lambda: torch.jit.script(writing),
    }[kind]()
    graph = bridge.load(script, example_inputs=(x,)).graph
    assert_same(run_graph(graph, [x]), eager(script, [x]))


class Counting(nn.Module):
    def __init__(self):
        super().__init__()
        self.calls = 0

    def forward(self, x):
        self.calls += 1
        return x * self.calls


class Adding(nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("total", torch.zeros(3))

    def forward(self, x):
        return self.total.add_(x) * 2


class Branching(nn.Module):
    def forward(self, x):
        return x if bool(x.sum() > 0) else -x


@pytest.mark.parametrize(
    ("kind", "message"),
    [(Counting, "at calls"), (Adding, "at total"), (Branching, "data-dependent")],
)
def test_state_and_branches_on_data_are_refused(kind, message):
    with pytest.raises(bridge.BridgeError, match=message):
        bridge.load(torch.jit.script(kind().eval()), shapes={"x": [3]})


def test_a_script_in_training_mode_is_refused():
    with pytest.raises(bridge.BridgeError, match="training mode"):
        bridge.load(torch.jit.script(Reader()), shapes={"image": [2, 3, 5, 5]})
