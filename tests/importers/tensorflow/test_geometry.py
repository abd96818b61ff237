"""Complex numbers, linear systems, warps and pooling indices, against TensorFlow."""

import itertools

import numpy as np
import pytest

import bridge
from bridge.ir import evaluate
from tests.harness import TARGETS, convert_and_run
from tests.suites.tensorflow_cases import assert_same, combined, normal, tf


def complex_of(x):
    return tf.complex(x, tf.reverse(x, [-1]) - 0.3)


def parts(*results):
    return [part(z) for z in results for part in (tf.math.real, tf.math.imag)]


def arithmetic(m):
    z, w = complex_of(m), tf.cast(m, tf.complex64) + (2 - 1j)
    pure = [z * w, z / w, z - w, tf.exp(1j * z), tf.math.log(z), tf.sqrt(z), tf.math.conj(z)]
    products = [tf.matmul(z, w, transpose_b=True), tf.matmul(z[None], w[None], adjoint_a=True)]
    return [*parts(*pure, *products), tf.math.angle(z), tf.cast(z, tf.float32)]


def movement(x):
    z = complex_of(x)
    joined = tf.concat([z[:, 1:3], tf.pad(z, [[0, 0], [1, 0], [0, 0], [0, 0]])], 1)
    shifted = tf.signal.fftshift(tf.transpose(z, (0, 3, 1, 2)), (2, 3))
    return parts(joined, shifted, tf.reduce_mean(z, 1), tf.where(x > 0, z, -z), *tf.unstack(z))


COMPLEX = {
    "arithmetic": arithmetic,
    "movement": movement,
    "forward": lambda x: parts(tf.signal.fft(complex_of(x)), tf.signal.fft2d(complex_of(x))),
    "back": lambda x: parts(tf.signal.ifft(complex_of(x)), tf.signal.ifft3d(complex_of(x))),
    "real": lambda x: [tf.signal.irfft(complex_of(x), [n]) for n in (3, 6, 7, 10)],
    "planes": lambda x: tf.signal.irfft2d(tf.signal.rfft2d(x) * complex_of(x[..., :3])),
    "cosine": lambda signal: [tf.signal.dct(signal), tf.signal.idct(signal, norm="ortho")],
}


def square(x):
    return x[:, :2, :4] + 3 * np.roll(np.eye(4, dtype=np.float32), 1, 0)


def triangles(x):
    a = x[:, :2, :4] + 4 * tf.eye(4)
    choices = itertools.product([False, True], repeat=2)
    return [tf.linalg.triangular_solve(a, x[0, 0, :4], *choice) for choice in choices]


SYSTEMS = {
    "inverse": lambda x: [tf.linalg.inv(square(x), adjoint) for adjoint in (False, True)],
    "single": lambda m: tf.linalg.inv(m[:1, :1]),
    "solve": lambda x: tf.linalg.solve(square(x), x[:, 2:4, :4, :3]),
    "determinant": lambda x: tf.linalg.det(square(x)),
    "triangles": triangles,
}


def warped(x, m):
    spread = np.float32([0.3, 0.3, 4, 0.3, 0.3, 4, 0.02, 0.02])
    transforms = tf.reshape(m[:2], [1, 8]) * spread + np.float32([1, 0, 0, 0, 1, 0, 0, 0])
    return [
        tf.raw_ops.ImageProjectiveTransformV3(
            images=x, transforms=transforms, output_shape=[9, 12], fill_value=0.5,
            interpolation=interpolation, fill_mode=mode,
        )
        for interpolation in ("NEAREST", "BILINEAR")
        for mode in ("CONSTANT", "NEAREST", "REFLECT", "WRAP")
    ]  # fmt: skip


def half_cells(x, halves):
    shifts = tf.stack([1, 0, halves[0, 1], 0, 1, halves[2, 1], 0, 0])[None]
    return tf.raw_ops.ImageProjectiveTransformV2(
        images=x, transforms=shifts, output_shape=[7, 6], interpolation="NEAREST"
    )


def whole_image(x, index):
    """The last row and column lie on the image's edge, where rounding decides what is outside."""
    boxes = tf.cast([[0, 0, index, index]], tf.float32)
    return [tf.image.crop_and_resize(x, boxes, [index], (n, n + 1)) for n in (2, 7, 12, 14, 24)]


IMAGES = {
    "warped": warped,
    "half_cells": half_cells,
    "whole_image": whole_image,
    "crops": lambda x, unit, picks: [
        tf.image.crop_and_resize(x, unit[:, ::-1] * 0.7 + 0.53, picks[1], size, method, 9)
        for size, method in [((4, 5), "bilinear"), ((3, 1), "bilinear"), ((4, 4), "nearest")]
    ],
    "argmax": lambda x: [
        tf.nn.max_pool_with_argmax(tf.round(x), (3, 2), 2, padding, include_batch_in_index=whole)
        for padding, whole in [("SAME", True), ("VALID", False)]
    ],
}
FAMILIES = {"complex": COMPLEX, "systems": SYSTEMS, "images": IMAGES}


@pytest.mark.parametrize("family", FAMILIES)
def test_on_the_kernels(family):
    function, feeds = combined(FAMILIES[family])
    assert_same(evaluate(bridge.load(function).graph, feeds), function(*feeds.values()))


@pytest.mark.long
@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("family", FAMILIES)
def test_on_the_targets(family, target):
    function, feeds = combined(FAMILIES[family])
    assert_same(convert_and_run(function, feeds, target), function(*feeds.values()), atol=5e-5)


def test_crops_of_dynamic_images():
    specs = [tf.TensorSpec((1, None, None, 2), name="x"), tf.TensorSpec((None, 4), name="boxes")]

    @tf.function(input_signature=specs)
    def crops(x, boxes):
        return tf.image.crop_and_resize(x, boxes, tf.zeros_like(boxes[:, 0], tf.int32), (3, 4))

    feeds = {"x": normal(1, 9, 5, 2), "boxes": np.abs(normal(6, 4)) * 0.6}
    found = convert_and_run(crops, feeds, "onnxruntime")
    assert_same(found, {"output_0": crops(*feeds.values())})
