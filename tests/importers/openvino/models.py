"""Small OpenVINO models, and what OpenVINO itself makes of them."""

import numpy as np
import pytest

from bridge.extras import switch_off_telemetry

switch_off_telemetry()
ov = pytest.importorskip("openvino")
CORE = ov.Core()
FLOAT32 = {"INFERENCE_PRECISION_HINT": "f32", "DYNAMIC_QUANTIZATION_GROUP_SIZE": "0"}


def normal(*shape):
    return np.random.default_rng(shape).normal(size=shape).astype(np.float32)


def whole(low, high, *shape, dtype=np.int32):
    return np.random.default_rng(shape).integers(low, high, shape).astype(dtype)


def node(kind, *inputs, opset=16, **attributes):
    """The outputs of a new node, or the only one. Arrays and numbers become constants."""
    operands = [x if isinstance(x, ov.Output) else constant(x) for x in inputs]
    made = ov.utils.node_factory.NodeFactory(f"opset{opset}").create(kind, operands, attributes)
    return made.outputs() if made.get_output_size() > 1 else made.output(0)


def constant(data, type=None):
    data = np.array(data)
    data = data.astype(np.float32) if data.dtype == np.float64 else data
    if type is None:
        return ov.op.Constant(data).output(0)
    return ov.op.Constant(type, ov.Shape(data.shape), data.ravel().tolist()).output(0)


def parameter(shape, dtype=np.float32, name=None):
    return ov.opset16.parameter(ov.PartialShape(shape), dtype, name=name)


def body(function, parameters):
    outputs = function(*(x.output(0) for x in parameters))
    return ov.Model(list(outputs) if isinstance(outputs, list | tuple) else [outputs], parameters)


def saved(folder, function, *arrays, shapes=None):
    """The file of a function of the inputs x0, x1 and so on."""
    shapes = shapes or [x.shape for x in arrays]
    pairs = enumerate(zip(shapes, arrays, strict=True))
    parameters = [parameter(shape, x.dtype, f"x{at}") for at, (shape, x) in pairs]
    ov.save_model(body(function, parameters), folder / "m.xml", compress_to_fp16=False)
    return folder / "m.xml"


def named(arrays):
    return {f"x{at}": x for at, x in enumerate(arrays)}


def assert_as_openvino(path, arrays, found, tolerance=1e-4):
    wanted = CORE.compile_model(path, "CPU", FLOAT32)(list(arrays))
    for y, expected in zip(found.values(), wanted.values(), strict=True):
        np.testing.assert_allclose(y, expected, tolerance, tolerance, strict=True)
