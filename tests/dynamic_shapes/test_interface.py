"""How sizes are named, narrowed and refused, from each kind of source."""

import numpy as np
import pytest
import torch
from torch import nn

import bridge
from bridge.cli import main
from bridge.errors import UnsupportedModelError, UsageError
from tests.dynamic_shapes.checking import TARGETS, assert_right_at, floats
from tests.faults.checking import onnx_model, saved, torch_module
from tests.importers.onnx.building import normal


def two_inputs():
    return onnx_model("(float[n, 4] a, float[n, 4] b) => (float[n, 4] y) { y = Mul(a, b) }")


def with_positions():
    text = """(float[n, 4] x) => (float[n, 4] y) {
        n = Shape <end = 1> (x)
        part = Slice(table, zero, n)
        y = Add(x, part)
    }"""
    model = onnx_model(text, table=normal(16, 4), zero=[0])
    model.graph.node[2].name = "positions"
    return model


def ones(*shape):
    return np.ones(shape, np.float32)


def assumptions(source, **options):
    return " ".join(bridge.check(source, "webnn", **options)["webnn"].assumptions)


@pytest.mark.parametrize("target", TARGETS)
def test_a_wrong_size_is_named(target, tmp_path):
    path = bridge.convert(two_inputs(), tmp_path, target, dims={"n": "2..5"}).path
    assert bridge.run(path, {"a": ones(5, 4), "b": ones(5, 4)})["y"].shape == (5, 4)
    with pytest.raises(UsageError, match="'n' is 6, but must be from 2 to 5"):
        bridge.run(path, {"a": ones(6, 4), "b": ones(6, 4)})
    with pytest.raises(UsageError, match="'n' is 2 in input 'a', but 3 in input 'b'"):
        bridge.run(path, {"a": ones(2, 4), "b": ones(3, 4)})


def test_a_bundle_is_version_2_only_if_it_is_dynamic_and_can_be_converted_again(tmp_path):
    source = with_positions()
    path = bridge.convert(source, tmp_path / "dynamic").path
    fixed = bridge.convert(path, tmp_path / "fixed", dims={"n": 3}).path
    assert ['"sizes": {' in file.read_text() for file in (path, fixed)] == [True, False]
    feeds = [{"x": normal(n, 4)} for n in (1, 16)]
    assert_right_at(tmp_path, source, bridge.load(path), feeds)


def test_the_report_names_the_layer_that_narrows_a_range():
    assert "n may be from 1 to 16, because of positions" in assumptions(with_positions())


def test_an_axis_may_be_left_a_range_by_a_layer_that_needs_one_row(tmp_path):
    text = """(float[1, 1, h, 4] x) => (float[1, 2, 1, 4] y) {
        pooled = MaxPool <kernel_shape = [3, 1], strides = [3, 1]> (x)
        y = Concat <axis = 1> (pooled, row)
    }"""
    source = onnx_model(text, row=normal(1, 1, 1, 4))
    assert "h may be from 3 to 5" in assumptions(source)
    feeds = [{"x": normal(1, 1, h, 4)} for h in (3, 5)]
    assert_right_at(tmp_path, source, bridge.load(source), feeds)


@pytest.mark.parametrize("text", ["5..2", "0..4", "1..x", "1...3", "-1..3"])
def test_a_bad_range_is_a_usage_error(text, tmp_path, capsys):
    source = saved(two_inputs(), tmp_path / "source.onnx")
    assert main(["convert", str(source), "-o", str(tmp_path / "out"), f"--dim=n={text}"]) == 2
    assert text in capsys.readouterr().err


def test_code_that_needs_a_size_is_refused_with_the_flag_to_paste():
    module = torch_module(lambda x: sum(x[i] for i in range(x.shape[0])))
    with pytest.raises(UnsupportedModelError, match=r"(?s)test_interface.py:\d+.*--dim n=3"):
        bridge.load(module, shapes={"x": ["n", 4]}, example_inputs=(torch.ones(3, 4),))


def test_the_choice_of_a_convolution_kernel_narrows_nothing():
    module = nn.Conv2d(3, 4, 1).eval()
    assert "n may be 1 or more" in assumptions(module, shapes={"input": ["n", 3, 224, 224]})


def test_a_size_that_a_reshape_fixes_is_refused_whatever_the_batch():
    text = """(float[batch, n] x) => (float[batch, 12] y) { y = Reshape(x, shape) }"""
    with pytest.raises(UnsupportedModelError, match="--dim n=12"):
        bridge.load(onnx_model(text, shape=[0, 12]))


def test_an_exported_program_keeps_its_names_and_ranges(tmp_path):
    module = nn.Sequential(nn.Linear(4, 3), nn.Softmax(0)).eval()
    batch = torch.export.Dim("batch", max=8)
    program = torch.export.export(module, (torch.ones(3, 4),), dynamic_shapes=[{0: batch}])
    assert "batch may be from 1 to 8" in assumptions(program)
    [symbol] = map(str, program.range_constraints)
    for name in ("batch", symbol):
        assert bridge.load(program, dims={name: 5}).graph.inputs["input"].shape == (5, 4)
    feeds = [{"input": floats([n, 4], {})} for n in (1, 8)]
    assert_right_at(tmp_path, module, bridge.load(program), feeds)
