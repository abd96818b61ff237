"""Activations, normalizations and simulated quantization."""

from bridge.importers.common import named
from bridge.importers.tensorflow.registry import REGISTRY, handles
from bridge.importers.tf_conventions import tensors
from bridge.ir import Value, ops
from bridge.ir.types import float32
from bridge.lower import normalization, shapes

_SELU_ALPHA, _SELU_SCALE = 1.6732632423543772, 1.0507009873554805

REGISTRY.adopts(named("Elu LeakyRelu Relu Relu6 Sigmoid Softplus Softsign"))
handles("Selu")(lambda x: ops.elu(x, alpha=_SELU_ALPHA) * _SELU_SCALE)
handles("Softmax")(lambda x: ops.softmax(x, x.rank - 1))
handles("FakeQuantWithMinMaxVars", "FakeQuantWithMinMaxVarsPerChannel")(tensors.fake_quantize)


@handles("FakeQuantWithMinMaxArgs")
def fake_quantize(x: Value, *, min: float, max: float, num_bits: int, narrow_range: bool) -> Value:
    low, high = x.scalar(min), x.scalar(max)
    return tensors.fake_quantize(x, low, high, num_bits=num_bits, narrow_range=narrow_range)


def _channel_axis(x: Value, data_format: str) -> int:
    return 1 if data_format.startswith("NC") else x.rank - 1


@handles("BiasAdd", "BiasAddV1")
def bias_add(x: Value, bias: Value, *, data_format: str = "NHWC") -> Value:
    axis = _channel_axis(x, data_format)
    return x + (bias if axis == x.rank - 1 else shapes.along(bias, axis, x.rank))


@handles("FusedBatchNorm", "FusedBatchNormV2", "FusedBatchNormV3", note="the first output only")
def batch_norm(
    x: Value,
    scale: Value,
    offset: Value,
    mean: Value,
    variance: Value,
    *,
    epsilon: float,
    data_format: str,
    is_training: bool,
    exponential_avg_factor: float,
) -> Value:
    """In training mode, which tf.keras also uses for layer norm, it takes the batch's moments."""
    wide, axis = shapes.cast(x, float32), _channel_axis(x, data_format)
    if not is_training:
        return ops.batch_normalization(
            wide, mean, variance, scale=scale, bias=offset, axis=axis, epsilon=epsilon
        )
    others = [other for other in range(x.rank) if other != axis]
    scale, offset = (shapes.along(vector, axis, x.rank) for vector in (scale, offset))
    return ops.layer_normalization(wide, axes=others, epsilon=epsilon) * scale + offset


@handles("LRN")
def local_response_norm(
    x: Value, *, depth_radius: int, bias: float, alpha: float, beta: float
) -> Value:
    return normalization.local_response_norm(x, depth_radius, depth_radius, alpha, beta, bias, -1)
