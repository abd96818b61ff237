"""Weights that are sparse or quantized in blocks, against the LiteRT interpreter."""

import numpy as np
import pytest

import bridge
from bridge.errors import InputError
from bridge.importers.tflite.source import read
from tests.harness import TARGETS, convert_and_run
from tests.importers.tflite.building import (
    Builder,
    converted,
    in_litert,
    on_kernels,
    options,
    schema,
)
from tests.suites.tensorflow_cases import assert_same, normal, tf


@pytest.fixture(scope="module")
def pruned(tmp_path_factory):
    random = np.random.default_rng(0)
    kernel = normal(1, 1, 16, 32) * (random.random((16, 32)) < 0.2)
    in_blocks = normal(32, 8) * np.repeat(random.random((8, 8)) < 0.2, 4, axis=0)

    @tf.function(input_signature=[tf.TensorSpec((1, 2, 2, 16), name="x")])
    def model(x):
        return tf.reshape(tf.nn.conv2d(x, kernel, 1, "SAME"), (4, 32)) @ in_blocks

    path = tmp_path_factory.mktemp("sparse") / "model.tflite"
    return converted(path, model, optimizations=[tf.lite.Optimize.EXPERIMENTAL_SPARSITY])


def test_sparse_weights(pruned):
    levels = {len(slot.levels) for slot in read(pruned).subgraphs[0].slots}
    assert levels == {0, 3, 4}  # dense, in blocks, and by element
    feeds = {"x": normal(1, 2, 2, 16)}
    assert_same(on_kernels(pruned, feeds), in_litert(pruned, feeds))


def test_sparse_indices_out_of_range_are_damage(pruned, tmp_path):
    model = Builder.read(pruned)
    tensor = next(x for x in model.graph.tensors if x.sparsity)
    indices = next(x.arrayIndices for x in tensor.sparsity.dimMetadata if x.format)
    indices.values = [200] * len(indices.values)
    with pytest.raises(InputError, match="is damaged"):
        bridge.load(model.write(tmp_path / "damaged.tflite", model.graph.outputs))


def blockwise(path, op):
    model = Builder()
    x = model.input(3, 64) if op == "FULLY_CONNECTED" else model.input(3, dtype=np.int32)
    weight = model.weight(np.random.default_rng(0).integers(0, 256, (8, 32), np.uint8))
    tensor, details = model.graph.tensors[weight], schema.BlockwiseQuantizationT()
    details.scales = model.weight((np.abs(normal(8, 2)) / 8 + 0.01).astype(np.float16))
    details.zeroPoints, details.blockSize = -1, 32
    tensor.type, tensor.shape = schema.TensorType.INT4, [8, 64]
    tensor.quantization = schema.QuantizationParametersT()
    tensor.quantization.detailsType = schema.QuantizationDetails.BlockwiseQuantization
    tensor.quantization.details = details
    if op == "FULLY_CONNECTED":
        return model.write(
            path, model.layer(op, [x, weight, -1], [(3, 8)], options("FullyConnected"))
        )
    return model.write(path, model.layer(op, [x, weight], [(3, 64)]))


@pytest.mark.parametrize("target", TARGETS)
def test_blockwise_embedding(target, tmp_path):
    path = blockwise(tmp_path / "model.tflite", "EMBEDDING_LOOKUP")
    feeds = {"x": np.array([7, 0, 2], np.int32)}
    assert_same(convert_and_run(path, feeds, target), in_litert(path, feeds))


@pytest.mark.parametrize("target", TARGETS)
def test_blockwise_dense_layer(target, tmp_path):
    path = blockwise(tmp_path / "model.tflite", "FULLY_CONNECTED")
    # LiteRT rounds each row of the input to 8 bits, which leaves these as they are.
    x = np.random.default_rng(1).integers(-128, 128, (3, 64))
    x[:, :2] = -128, 127
    feeds = {"x": x.astype(np.float32) / 64}
    assert_same(convert_and_run(path, feeds, target), in_litert(path, feeds))
