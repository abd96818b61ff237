"""float64 stays float64 where the target has it. Elsewhere it is exact enough, or lossy."""

import numpy as np
import pytest
import torch
from torch.nn import functional as F

import bridge
from bridge.errors import CheckError, UnsupportedModelError
from bridge.ir import OPS, DataType, evaluate
from tests.faults.checking import assert_right, onnx_model, torch_module
from tests.harness import convert_and_run
from tests.importers.onnx.building import assert_same, normal
from tests.legalize.random_nodes import RECURRENT, Case
from tests.legalize.recurrent_nodes import RecurrentCase

TIMES = 1.7e9 + np.float64([0.25, 5, 35, 71])
KERNEL = torch.tensor([[[1.0, -1.0]]], dtype=torch.float64)
SENSITIVE = {
    "gaps": lambda t: (t[1:] - t[:-1]).float(),
    "since": lambda t: t - 1.6e9 - 1e8,
    "hour": lambda t: (t / 3600).floor(),
    "minute": lambda t: t % 60,
    "phase": lambda t: t.sin().float(),
    "order": lambda t: t[1:] > t[:-1],
    "deadline": lambda t: t > 1.7e9 + 10,
    "whole": lambda t: t.long(),
    "filter": lambda t: F.conv1d(t[None], KERNEL),
    "spread": lambda t: t.var(),
    "range": lambda t: (t.float().double() * 1e40).log(),
}


def imported(function, x=TIMES, **options):
    return bridge.load(torch_module(function), example_inputs={"x": x}, **options)


def test_onnx_runtime_computes_in_float64(tmp_path):
    model = torch_module(lambda t: [function(t) for function in SENSITIVE.values()])
    assert_right(tmp_path, model, {"x": TIMES}, "onnxruntime")


@pytest.mark.parametrize("name", SENSITIVE)
def test_what_needs_float64_is_lossy_elsewhere(name):
    for result in bridge.check(imported(SENSITIVE[name]), ["openvino", "webnn"]):
        assert (result.verdict, result.fits) == ("lossy", False)


def test_the_refusal_names_the_layer_and_the_flag_lifts_it(tmp_path):
    model = imported(SENSITIVE["gaps"], shapes={"x": ["n"]})
    with pytest.raises(UnsupportedModelError, match=r"(?s)float64.*aten\.sub.*--allow-lossy"):
        bridge.convert(model, tmp_path, "openvino")
    path = bridge.convert(model, tmp_path, "openvino", allow_lossy=True).path
    assert bridge.run(path, {"x": np.float64([1, 3, 7])})["output"].tolist() == [2, 4]


MIXED = {
    "diff": (lambda d: d.cumsum(0).diff(), [1e8, 1, 2, 5]),
    "sum": (lambda d: d.sum(), [1e8, 1, -1e8, 5]),
    "matmul": (lambda d: d @ torch.ones_like(d), [1e8, 1, -1e8, 5]),
    "div": (lambda d: (d[0] + d[1:] - d[0]) / 3, [1e8, 1, 2, 3]),
    "gt": (lambda d: d[0] + d[1:] > d[0], [1e8, 1, 2, 5]),
    "layer_norm": (lambda d: F.layer_norm(d, [4]), [1e7, 1e7 + 1, 1e7 + 2, 1e7 + 4]),
    "pow": (lambda d: d.pow(2).sum().sqrt(), [1e25, 1, 2, 5]),
    "prod": (lambda d: d.prod(), [1e-20, 1e-20, 1e-20, 1]),
    "add": (lambda d: (d.abs() + 1e-300).log(), [0, 1, 2, 3]),
    "norm": (lambda d: d / d.norm(), [1e-25, 2e-25, 0, 0]),
}


@pytest.mark.parametrize("target", ["openvino", "webnn"])
def test_a_run_stops_where_its_values_need_float64(target, tmp_path):
    def forward(x):
        return [
            function(row.double()) for row, (function, _) in zip(x, MIXED.values(), strict=True)
        ]

    x = normal(len(MIXED), 4)
    path = bridge.convert(imported(forward, x), tmp_path, target).path
    assert_same(bridge.run(path, {"x": x}), [y.numpy() for y in forward(torch.from_numpy(x))])
    for row, (layer, (_, values)) in enumerate(MIXED.items()):
        mixed = x.copy()
        mixed[row] = values
        with pytest.raises(CheckError, match=rf"{layer}.*needs float64.*--allow-lossy"):
            bridge.run(path, {"x": mixed})


def test_the_flag_drops_those_checks(tmp_path):
    model = imported(lambda x: x.double().sum(), x := np.float32([1e8, 1, -1e8]))
    path = bridge.convert(model, tmp_path, "openvino", allow_lossy=True).path
    assert bridge.run(path, {"x": x})["output"] in (0, 1)


@pytest.mark.parametrize("target", ["openvino", "webnn"])
def test_norms_and_masks_in_double_run_at_any_scale(target, tmp_path):
    def forward(x):
        d, mask = x.double(), (x > 0).double()
        return (
            d * (d.pow(2).mean(1, True) + 1e-6).rsqrt(),
            (d - d.mean(1, True)) / (d.var(1, False, True) + 1e-6).sqrt(),
            (d + (1 - mask) * torch.finfo(torch.float32).min).softmax(1),
            (d * mask).sum(1) / mask.sum(1).clamp(min=1e-9),
            mask.cumsum(1).long(),
        )

    x = normal(4, 64) * np.float32([[1], [1e4], [1e-4], [0]])
    assert_right(tmp_path, torch_module(forward), {"x": x}, target, shapes={"x": ["n", "m"]})


@pytest.mark.parametrize("target", ["openvino", "webnn"])
def test_angles_of_whole_positions_keep_their_phase(target, tmp_path):
    frequencies = 0.731 ** torch.arange(4, dtype=torch.float64)

    def angles(x):
        given = (x[:, None].double() * frequencies).repeat_interleave(2, -1)
        counted = torch.arange(x.shape[0], dtype=torch.float64).outer(frequencies * 1e5)
        return given.cos().float(), counted.sin().float()

    x = np.int64([0, 1, -77, 4095, 131071, 2**31 - 1])
    path = bridge.convert(imported(angles, x, shapes={"x": ["n"]}), tmp_path, target).path
    pairs = zip(bridge.run(path, {"x": x}).values(), angles(torch.from_numpy(x)), strict=True)
    for found, wanted in pairs:
        np.testing.assert_allclose(found, wanted, 0, 5e-5)


@pytest.mark.parametrize("target", ["onnxruntime", "openvino", "webnn"])
def test_everyday_float64_converts_by_default(target, tmp_path):
    # A scaler, a perceptron and a regression, as scikit-learn's exporter writes them for doubles.
    model = onnx_model(
        """(double[n,4] x, double[4] late) =>
        (double[n,3] p, int64[n,1] label, double[n,1] price, float[4] cast, float[4] timeless) {
        centred = Sub(x, mean)  unit = Div(centred, scale)
        a = MatMul(unit, w)  b = Relu(a)  c = MatMul(b, v)  p = Softmax(c)
        label = ArgMax<axis=1>(p)
        d = MatMul(x, slopes)  price = Add(d, intercept)
        cast = Cast<to=1>(late)
        gaps = Sub(times, start)  narrow = Cast<to=1>(gaps)  timeless = Mul(cast, narrow) }""",
        mean=np.float64([0.1, 35, 1400, 65000]),
        scale=np.float64([1, 12, 1100, 30000]),
        w=np.float64(normal(4, 8)),
        v=np.float64(normal(8, 3)),
        slopes=np.float64([[3000], [-200], [15], [2]]),
        intercept=np.float64([180000]),
        times=TIMES,
        start=TIMES[:1],
    )
    x = normal(5, 4) * [1, 12, 1100, 30000] + [0.1, 35, 1400, 65000]
    assert_right(tmp_path, model, {"x": x, "late": TIMES}, target)


@pytest.mark.parametrize("seeds", [[0], pytest.param(range(1, 12), marks=pytest.mark.long)])
def test_onnx_runtime_takes_each_operator_in_float64(seeds):
    for op in OPS.values():
        if not op.operand_names or DataType.float64 not in op.dtypes or op.extension:
            continue
        # These two are polynomials with float32's accuracy.
        tolerance = 1e-6 if op.name in ("erf", "gelu") else 1e-11
        for seed in seeds:
            draw = RecurrentCase if op in RECURRENT else Case
            case = draw(op, seed, {DataType.float64}, specials=())
            found = convert_and_run(case.graph(), case.feeds, "onnxruntime")
            for name, wanted in evaluate(case.graph(), case.feeds).items():
                np.testing.assert_allclose(
                    found[name], wanted, tolerance, tolerance, err_msg=str(case)
                )
