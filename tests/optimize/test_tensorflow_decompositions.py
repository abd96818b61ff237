"""The ways in which TensorFlow spells layer norm, and 1-d and 3-d layers."""

import pytest

from bridge.ir import ops
from tests.optimize.checking import image, optimized, weights


def mean(x):
    return ops.reduce_mean(x, axes=[x.rank - 1], keep_dimensions=True)


def inverse_deviation(centred, residue):
    variance = ops.max(mean(centred * centred) - residue * residue, centred.scalar(0))
    return ops.reciprocal(ops.sqrt(variance + 1e-3))


@pytest.mark.parametrize("distributed", [False, True])
def test_layer_norm_with_the_scale_on_the_deviation(distributed):
    x = image(2, 3, 8)
    centred, bias = x - mean(x), weights(8, low=-2)
    factor = inverse_deviation(centred, mean(centred)) * weights(8)
    y = x * factor + (bias - mean(x) * factor) if distributed else centred * factor + bias
    assert optimized(y) == ["layerNormalization"]


def test_a_variance_less_another_mean_is_no_layer_norm():
    x = image(2, 3, 8)
    assert "layerNormalization" not in optimized(
        (x - mean(x)) * inverse_deviation(x - mean(x), mean(x))
    )


@pytest.mark.parametrize(("layout", "transposes"), [("nhwc", 0), ("nchw", 2)])
def test_no_transposes_between_1d_convolutions(layout, transposes):
    def conv(x, channels):
        row = ops.reshape(x, (2, 1, *x.shape[1:]))
        y = ops.conv2d(row, weights(channels, x.shape[2], 1, 1), input_layout="nhwc")
        return ops.relu(ops.reshape(y, (2, 5, channels)) + weights(channels))

    first = conv(image(2, 5, 3), 4)
    left = optimized(conv(ops.concat([first, conv(first, 4) * first], 2), 3), layout=layout)
    assert (left.count("transpose"), left.count("reshape"), left.count("add")) == (transposes, 2, 0)


def test_no_transposes_between_3d_convolutions():
    def conv(x, channels):
        first = ops.transpose(x, permutation=(0, 4, 1, 2, 3))
        y = ops.conv3d(first, weights(channels, x.shape[4], 1, 1, 1))
        return ops.tanh(ops.transpose(y, permutation=(0, 2, 3, 4, 1)) + weights(channels))

    first = conv(image(1, 2, 3, 4, 2), 3)
    assert optimized(conv(ops.concat([first, conv(first, 3)], 4), 2)).count("transpose") == 2
