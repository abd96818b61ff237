"""The smallest models that show a fault, and their comparison with the source framework."""

import subprocess
import sys

import numpy as np
import onnx

import bridge
from tests.importers.onnx.building import assert_same, normal
from tests.suites.pitfalls import expected


def onnx_model(text, opset=17, **constants):
    """A checked model from ONNX's text form. Keyword arguments are its initializers."""
    model = onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["": {opset}]> case {text}')
    for name, array in constants.items():
        model.graph.initializer.append(onnx.numpy_helper.from_array(np.asarray(array), name))
    onnx.checker.check_model(model)
    return model


def dense(seed=0):
    text = "(float[1, 64] x) => (float[1, 64] y) { y = MatMul(x, w) }"
    return onnx_model(text, w=normal(64, 64, seed=seed))


def saved(model, path, data=None):
    """Write an ONNX model. With `data`, its weights go to a file of that name."""
    onnx.save(model, path, save_as_external_data=bool(data), location=data)
    return path


def torch_module(function):
    import torch

    class Model(torch.nn.Module):
        def forward(self, x):
            return function(x)

    return Model().eval()


def assert_right(folder, source, inputs, target, may_refuse=False, **options):
    """Convert, run on the target's runtime, and compare with the source in its own framework."""
    wanted = expected(source, inputs)
    if hasattr(source, "forward"):
        options["example_inputs"] = inputs
    try:
        path = bridge.convert(source, folder / target, target, **options).path
    except bridge.BridgeError:
        if may_refuse:
            return
        raise
    assert_same(bridge.run(path, inputs), wanted)


def command(*args):
    """Run the command line in a process of its own."""
    line = [sys.executable, "-m", "bridge", *map(str, args)]
    return subprocess.run(line, capture_output=True, text=True)
