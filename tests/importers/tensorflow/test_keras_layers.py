"""Keras's layers, traced with a free batch size, against Keras."""

import numpy as np
import pytest

import bridge
from bridge.ir import evaluate
from tests.suites.tensorflow_cases import assert_same, normal, seeded, tf

keras, L = tf.keras, tf.keras.layers
ACTIVATIONS = """
    celu elu exponential gelu glu hard_shrink hard_sigmoid hard_silu hard_tanh leaky_relu
    log_sigmoid log_softmax mish relu6 selu silu soft_shrink softplus softsign sparse_plus
    squareplus tanh_shrink
"""


def on_images(x):
    grey = L.Conv2D(1, 1)(x)
    return [
        L.Conv2DTranspose(2, 3, 2, output_padding=1),
        L.Conv2DTranspose(2, 3, padding="same", dilation_rate=2),
        L.Conv2D(4, 2, groups=2, dilation_rate=2, padding="same"),
        L.SeparableConv2D(3, 3, 2, "same", depth_multiplier=2),
        L.DepthwiseConv2D(3, dilation_rate=2),
        L.GlobalMaxPooling2D(keepdims=True),
        L.UpSampling2D((2, 3)),
        L.UpSampling2D(2, interpolation="bilinear"),
        L.UpSampling2D(2, interpolation="lanczos5"),
        L.Resizing(4, 9, crop_to_aspect_ratio=True),
        L.Resizing(5, 5, "bicubic", pad_to_aspect_ratio=True),
        L.CenterCrop(3, 4),
        L.Cropping2D(((1, 0), (2, 1))),
        L.ZeroPadding2D(((1, 0), (2, 1))),
        L.GroupNormalization(2),
        L.LayerNormalization(axis=[1, 3]),
        L.RMSNormalization(),
        L.Normalization(mean=0.5, variance=2.0),
        L.Rescaling(0.5, 1),
        L.Discretization([-1.0, 0.0, 0.5]),
        L.RandomFlip(),
        L.SpatialDropout2D(0.5),
        L.GaussianNoise(1.0),
        L.ReLU(2.0, 0.1, 0.5),
        L.Softmax((1, 2)),
        L.Permute((3, 1, 2)),
        L.TimeDistributed(L.Conv1D(2, 3)),
        L.ConvLSTM1D(2, 3, padding="same"),
        lambda x: L.Multiply()([x, grey]),
        lambda x: keras.ops.take_along_axis(x, keras.ops.argsort(x, 2), 2),
        lambda x: keras.ops.std(x, (1, 2)) + keras.ops.median(x, (1, 2)),
        lambda x: keras.ops.repeat(keras.ops.tril(x), 2, 1),
    ]


def on_sequences(x):
    def ids(x):
        return keras.ops.cast(keras.ops.abs(x[..., 0]) * 2, "int32")

    return [
        L.Conv1D(3, 3, padding="causal", dilation_rate=2),
        L.Conv1DTranspose(2, 3, 2, "same"),
        L.SeparableConv1D(2, 3, 2),
        L.DepthwiseConv1D(2, depth_multiplier=2),
        L.MaxPooling1D(3, 2, "same"),
        L.UpSampling1D(2),
        L.EinsumDense("abc,cde->abde", (None, 2, 3), bias_axes="de"),
        L.Dense(2, dtype="float64"),
        lambda x: L.GlobalAveragePooling1D()(L.Masking()(L.ZeroPadding1D()(x))),
        lambda x: L.RepeatVector(2)(L.Flatten()(x)),
        lambda x: L.Attention(use_scale=True)([x, x], use_causal_mask=True),
        lambda x: L.AdditiveAttention()([x, x]),
        lambda x: L.GroupQueryAttention(2, 4, 2)(x, x),
        lambda x: L.MultiHeadAttention(2, 3)(*[L.Embedding(9, 4, mask_zero=True)(ids(x))] * 2),
        lambda x: L.Dot(2, normalize=True)([x, x]),
        lambda x: L.CategoryEncoding(9)(ids(x)),
        lambda x: L.CategoryEncoding(9, "count")(ids(x)),
        lambda x: keras.ops.one_hot(ids(x), 5),
        lambda x: keras.ops.slice_update(x, (0, 1, 0), x[:, :2] * 2),
        *map(L.Activation, ACTIVATIONS.split()),
    ]


def on_volumes(x):
    return [
        L.Conv3DTranspose(2, 2, 2, "same"),
        L.AveragePooling3D(2, padding="same"),
        L.UpSampling3D((1, 2, 2)),
        L.GlobalAveragePooling3D(),
        L.ConvLSTM2D(2, 2, return_sequences=True),
    ]


@pytest.mark.long
@pytest.mark.parametrize(
    ("family", "shape"),
    [(on_images, (2, 7, 6, 4)), (on_sequences, (2, 6, 4)), (on_volumes, (2, 3, 4, 3, 2))],
)
def test_layers(family, shape):
    x = keras.Input(shape[1:], name="x")
    model = seeded(keras.Model(x, {f"y{i}": layer(x) for i, layer in enumerate(family(x))}))
    graph = bridge.load(model, dims={"batch_size": 2}).graph
    assert_same(evaluate(graph, {"x": normal(*shape)}), model(normal(*shape), training=False))


def test_mixed_precision_keeps_its_types():
    half = {"dtype": "mixed_float16"}
    stack = [L.Conv2D(4, 2, **half), L.BatchNormalization(**half), L.Dense(2, name="y", **half)]
    model = seeded(keras.Sequential([keras.Input((4, 4, 2), 1, name="x"), *stack]))
    [found] = evaluate(bridge.load(model).graph, {"x": normal(1, 4, 4, 2)}).values()
    np.testing.assert_allclose(found, model(normal(1, 4, 4, 2)).numpy(), 1e-2, 1e-2, strict=True)
