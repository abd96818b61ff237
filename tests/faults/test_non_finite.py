"""NaN and infinity are kept before a model's test for them, and NaN also near its inputs."""

import numpy as np
import pytest
import torch
from torch.nn import functional as F

import bridge
from tests.faults.checking import assert_right, onnx_model, torch_module
from tests.importers.onnx.building import normal

TARGETS = ("onnxruntime", "openvino", "webnn")
FILTER = torch.from_numpy(normal(4, 1, 1, 2, seed=1))
LAYERS = [
    torch.relu,
    torch.exp,
    torch.sigmoid,
    F.hardsigmoid,
    lambda x: x.clamp(-3, 3),
    lambda x: (x.tanh() + 2).log(),
    lambda x: x.maximum(x.flip(3)),
    lambda x: x.softmax(3),
    lambda x: x.logsumexp(2),
    lambda x: x.amax(3),
    lambda x: x.amin(2),
    lambda x: x.topk(2).values,
    lambda x: x**3,
    lambda x: F.avg_pool2d(x, (1, 2)),
    lambda x: F.max_pool2d(x, (1, 3), 1, (0, 1)),
]


def cells(number):
    x = normal(1, 4, 4, 6)
    x[0, 0, 0] = x[0, 2, 2, 2] = x[0, 3, 3, 0] = number
    return x


@pytest.mark.parametrize("target", TARGETS)
def test_each_layer_keeps_them(target, tmp_path):
    model = torch_module(lambda x: [f(x).nan_to_num(0.5, 7, -7) for f in LAYERS])
    x = np.concatenate([cells(number) for number in (np.nan, np.inf, -np.inf)])
    assert_right(tmp_path, model, {"x": x}, target)


@pytest.mark.parametrize("target", TARGETS)
def test_layers_near_the_input_keep_nan_untested(target, tmp_path):
    def forward(x):
        ranked = x.argmax(3), x.argmin(2), x.max(), *x.min(3), x.kthvalue(1, 2).values
        return [*(f(x) for f in LAYERS[:-2]), *ranked]

    assert_right(tmp_path, torch_module(forward), {"x": cells(np.nan)}, target)


@pytest.mark.parametrize("target", TARGETS)
def test_float16_overflows_where_the_model_tests_for_that(target, tmp_path):
    def forward(x):
        results = x * x, x.exp(), x * 200 + x * 100, (x.float() * 1e3).half(), x[:, None] @ x[None]
        return [*(y.isfinite() for y in results), (x * x * 2 - x * x).isnan()]

    x = np.float16([3, 12, 255.9, 256, 300, -300])
    assert_right(tmp_path, torch_module(forward), {"x": x}, target)


@pytest.mark.parametrize("target", TARGETS)
def test_layers_with_weights_keep_nan_in_its_place(target, tmp_path):
    lstm = torch.nn.LSTM(6, 2, bidirectional=True)

    def forward(x):
        computed = FILTER * x[0, 1, 1, 1]
        results = [
            F.conv2d(x, FILTER, groups=4).relu(),
            F.conv2d(x, computed.permute(1, 0, 2, 3)),
            lstm(x[0])[0],
            lstm(x[0, 1:])[1][0],
        ]
        return [torch.where(y != y, 9, y) for y in results]

    model = torch_module(forward)
    model.lstm = lstm.eval()
    assert_right(tmp_path, model, {"x": cells(np.nan)}, target)


@pytest.mark.parametrize("target", TARGETS)
def test_max_pool_of_a_masked_window(target, tmp_path):
    def forward(x):
        masked = x.masked_fill(x == 0, -np.inf)
        tested = F.max_pool1d(masked, 2, ceil_mode=True)
        return tested.masked_fill(tested.isinf(), 0), F.max_pool1d(masked, 3, 1, 1)

    x = np.float32([[[1, -2, -3, 0, 0, 0, 0]] * 4])
    assert_right(tmp_path, torch_module(forward), {"x": x}, target)


@pytest.mark.parametrize(
    ("ending", "is_kept"),
    [
        ("y = Neg(b)", False),
        ("c = Softmax(b)  n = IsNaN(c)  y = Where(n, zero, c)", False),
        ("n = IsNaN(b)  y = Where(n, zero, b)", True),
    ],
)
def test_only_a_test_of_the_layers_costs_anything(ending, is_kept):
    layers = "h = MatMul(x, x)  a = Relu(h)  b = MatMul(a, x)"
    text = f"(float[4,4] x) => (float[4,4] y) {{ {layers}  {ending} }}"
    report = bridge.check(onnx_model(text, zero=np.float32(0)), "openvino")["openvino"]
    assert any(cause.op == "relu" for cause in report.findings) == is_kept
