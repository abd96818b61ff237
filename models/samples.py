"""Small ONNX models with inputs for them.

    python -m models.samples dilated_pooling FOLDER

writes FOLDER/dilated_pooling.onnx, and its inputs as FOLDER/dilated_pooling.inputs.npz.
"""

import argparse
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from onnx.helper import make_node

Arrays = dict[str, NDArray[Any]]
Shapes = Mapping[str, Sequence[int | str]]


class Sample(NamedTuple):
    model: onnx.ModelProto
    inputs: Arrays


def dilated_pooling() -> Sample:
    """A convolution, then max, average and L2 pooling with dilation, which Chromium lacks."""
    window: dict[str, Any] = {"kernel_shape": [3, 3], "dilations": [2, 2]}
    nodes = [
        make_node("Conv", ["image", "filter"], ["features"], "conv", pads=[1, 1, 1, 1]),
        make_node("MaxPool", ["features"], ["max"], "max_pool", pads=[2, 2, 2, 2], **window),
        make_node("AveragePool", ["features"], ["average"], "average_pool", pads=[2] * 4, **window),
        make_node("LpPool", ["features"], ["l2"], "l2_pool", strides=[2, 2], ceil_mode=1, **window),
    ]
    outputs = {"max": (1, 8, 16, 16), "average": (1, 8, 16, 16), "l2": (1, 8, 7, 7)}
    model = _model(nodes, {"image": (1, 3, 16, 16)}, outputs, _normal(0, filter=(8, 3, 3, 3)))
    return Sample(model, _normal(1, image=(1, 3, 16, 16)))


def classifier() -> Sample:
    """A small convolutional classifier whose batch size is free."""
    nodes = [
        make_node("Conv", ["image", "filter", "bias"], ["features"], "conv", strides=[2, 2]),
        make_node("Relu", ["features"], ["active"], "relu"),
        make_node("GlobalAveragePool", ["active"], ["pooled"], "pool"),
        make_node("Flatten", ["pooled"], ["flat"], "flatten"),
        make_node("Gemm", ["flat", "head"], ["logits"], "head", transB=1),
        make_node("Softmax", ["logits"], ["probabilities"], "softmax"),
    ]
    weights = _normal(2, filter=(16, 3, 3, 3), bias=(16,), head=(10, 16))
    inputs: Shapes = {"image": ("batch_size", 3, 32, 32)}
    model = _model(nodes, inputs, {"probabilities": ("batch_size", 10)}, weights)
    return Sample(model, _normal(3, image=(1, 3, 32, 32)))


SAMPLES: dict[str, Callable[[], Sample]] = {f.__name__: f for f in (dilated_pooling, classifier)}


def _normal(seed: int, **shapes: Sequence[int]) -> Arrays:
    random = np.random.default_rng(seed)
    return {name: random.normal(0, 0.5, shape).astype(np.float32) for name, shape in shapes.items()}


def _model(
    nodes: Sequence[onnx.NodeProto], inputs: Shapes, outputs: Shapes, weights: Arrays
) -> onnx.ModelProto:
    def ports(shapes: Shapes) -> list[onnx.ValueInfoProto]:
        return [helper.make_tensor_value_info(n, TensorProto.FLOAT, s) for n, s in shapes.items()]

    initializers = [numpy_helper.from_array(array, name) for name, array in weights.items()]
    graph = helper.make_graph(nodes, "sample", ports(inputs), ports(outputs), initializers)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 19)], ir_version=9)
    onnx.checker.check_model(model, full_check=True)
    return model


def write(name: str, folder: Path) -> Path:
    model, inputs = SAMPLES[name]()
    folder.mkdir(parents=True, exist_ok=True)
    onnx.save(model, folder / f"{name}.onnx")
    np.savez(folder / f"{name}.inputs.npz", allow_pickle=False, **inputs)
    return folder / f"{name}.onnx"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Write a sample model and its inputs.")
    parser.add_argument("name", choices=SAMPLES)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    print(write(arguments.name, arguments.folder))
