"""Small ONNX models in ONNX's text syntax, and their comparison with ONNX Runtime."""

import numpy as np
import onnx
from onnx import helper, numpy_helper

from bridge.importers.onnx import load
from bridge.importers.options import ImportOptions
from bridge.ir import evaluate
from tests.suites.pitfalls import expected

# The header of a model-local function.
LOCAL = '<domain: "local", opset_import: ["": 21, "local": 1]>'


def normal(*shape, seed=0):
    return np.random.default_rng([seed, *shape]).standard_normal(shape).astype(np.float32)


def integers(dtype, *shape, seed=0):
    limits = np.iinfo(dtype)
    return np.random.default_rng([seed, *shape]).integers(limits.min, limits.max, shape, dtype)


def i32(*values):
    return np.array(values, np.int32)


def i64(*values):
    return np.array(values, np.int64)


def f32(*values):
    return np.array(values, np.float32)


def build(nodes, inputs, constants=None, outputs="y", opset=21, functions="", ml_opset=3):
    """`inputs` and `constants` are arrays by name; a constant may also be a TensorProto."""
    domains = f'"": {opset}, "ai.onnx.ml": {ml_opset}, "com.microsoft": 1, "local": 1'
    header = f"<ir_version: 10, opset_import: [{domains}]>"
    model = onnx.parser.parse_model(f"{header} g () => ({outputs}) {{ {nodes} }} {functions}")
    for name, x in inputs.items():
        code = helper.np_dtype_to_tensor_dtype(x.dtype)
        model.graph.input.append(helper.make_tensor_value_info(name, code, x.shape))
    for name, x in (constants or {}).items():
        tensor = x if isinstance(x, onnx.TensorProto) else numpy_helper.from_array(np.asarray(x))
        tensor.name = name
        model.graph.initializer.append(tensor)
    return model


def imported(source, **options):
    return load(source, ImportOptions(**options))


def assert_same(outputs, wanted, rtol=1e-4, atol=1e-5):
    for (name, found), reference in zip(outputs.items(), wanted, strict=True):
        assert (found.dtype, found.shape) == (reference.dtype, reference.shape), name
        if reference.dtype.kind == "f":
            np.testing.assert_allclose(found, reference, rtol, atol, err_msg=name)
        else:
            np.testing.assert_array_equal(found, reference, err_msg=name)


def agrees(nodes, inputs, constants=None, *, rtol=1e-4, atol=1e-5, **details):
    """Check the imported graph against ONNX Runtime's run of the source, and return it."""
    model = build(nodes, inputs, constants, **details)
    graph = imported(model).graph
    assert_same(evaluate(graph, inputs), expected(model, inputs), rtol, atol)
    return graph
