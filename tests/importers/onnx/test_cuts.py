"""What to do about an operator that is not supported: cut the graph, or handle it."""

import re

import numpy as np
import onnx
import pytest

from bridge.errors import RunError, UnsupportedModelError, UsageError
from bridge.importers.onnx import handles, reference
from bridge.importers.onnx.registry import REGISTRY
from bridge.importers.options import ImportOptions
from bridge.ir import evaluate, ops
from models import samples
from tests.importers.onnx.building import assert_same, build, imported, normal

X = {"x": normal(2, 3)}


def test_every_failure_is_listed_once_and_the_suggested_cut_works():
    nodes = """a = Relu(x)  b = Neg(x)  fine = Exp(x)  shape = Shape(a)
        at = ImageDecoder(a)  after = Cast<to=1>(at)  other = local.Mystery(after, b, shape)
        y = Relu(other)  unused = local.Unused(x)"""
    model = build(nodes, X, outputs="y, fine")
    with pytest.raises(UnsupportedModelError) as raised:
        imported(model)
    problems = [(p.layer, p.op) for p in raised.value.problems]
    assert problems == [("at", "ImageDecoder"), ("other", "local.Mystery")]
    cut = re.search(r"--outputs (\S+)", str(raised.value))[1].split(",")
    assert list(imported(model, outputs=cut).graph.outputs) == ["fine", "a", "b"]


def test_random_numbers_can_be_passed_in():
    model = build("noise = RandomNormalLike(x)  y = Add(x, noise)", X)
    graph = imported(model, inputs=["noise"]).graph
    assert list(graph.inputs) == ["noise", "x"]
    np.testing.assert_array_equal(evaluate(graph, {**X, "noise": X["x"]})["y"], 2 * X["x"])


def test_a_data_dependent_tensor_is_dynamic_until_it_is_given_a_shape():
    model = build("at = NonZero(x)  y = Neg(at)", X)
    assert str(imported(model, inputs=["at"]).graph.inputs["at"].type) == "int64[2,count]"
    graph = imported(model, inputs=["at"], shapes={"at": (2, 5)}).graph
    assert {name: str(x.type) for name, x in graph.inputs.items()} == {"at": "int64[2,5]"}


@pytest.mark.parametrize("external", [False, True])
def test_the_middle_of_a_model_matches_its_reference(external, tmp_path):
    path = tmp_path / "m.onnx"
    onnx.save(samples.classifier().model, path, save_as_external_data=external, size_threshold=0)
    options = {"inputs": ["active"], "outputs": ["logits", "pooled"], "dims": {"batch_size": [2]}}
    feeds = {"active": normal(2, 16, 15, 15)}
    [wanted] = reference.run(path, ImportOptions(**options), [feeds], layers=True)
    assert list(wanted.outputs) == ["logits", "pooled"]
    assert list(wanted.layers) == ["pool", "flatten", "head"]
    assert_same(evaluate(imported(path, **options).graph, feeds), wanted.outputs.values())


def test_a_source_that_onnx_runtime_refuses_has_no_reference():
    with pytest.raises(RunError, match="cannot run the source model"):
        reference.run(build("y = local.Mystery(x)", X), ImportOptions(), [X])


def test_a_misspelt_tensor():
    with pytest.raises(UsageError, match=r"no tensor 'logit'\. Did you mean 'logits'"):
        imported(samples.classifier().model, outputs=["logit"])


def test_a_handler_of_ones_own(monkeypatch):
    monkeypatch.setattr(REGISTRY, "handlers", dict(REGISTRY.handlers))

    @handles("local.ScaledTanh")
    def scaled_tanh(x, *, gain=1.0):
        return ops.tanh(x) * gain

    graph = imported(build("y = local.ScaledTanh<gain=3.0>(x)", X)).graph
    assert_same(evaluate(graph, X), [3 * np.tanh(X["x"])])
    assert graph.outputs["y"].node.origin.op == "local.ScaledTanh"


def test_an_error_names_the_module_and_line_that_pytorch_recorded():
    model = build("y = ImageDecoder(x)", X)
    trace = (
        'File "/home/me/net.py", line 12, in forward\n    return self.pick(x)\n'
        '  File "/lib/site-packages/torch/nn/modules/container.py", line 253, in forward'
    )
    notes = {"name_scopes": "['', 'head', 'head.pick', 'nonzero']", "stack_trace": trace}
    for key, value in notes.items():
        model.graph.node[0].metadata_props.add(key=f"pkg.torch.onnx.{key}", value=value)
    with pytest.raises(UnsupportedModelError, match=re.escape("at y (head.pick, net.py:12)")):
        imported(model)
