"""Small TensorFlow computations by family, for both the TensorFlow and the TFLite importer.

A case names the inputs that it takes as its parameters. Expected values come from running it.
"""

import inspect

import numpy as np
import pytest

tf = pytest.importorskip("tensorflow")
nn, raw, image = tf.nn, tf.raw_ops, tf.image


def normal(*shape):
    return np.random.default_rng(sum(shape)).standard_normal(shape).astype(np.float32)


INPUTS = {
    "x": normal(2, 7, 6, 4),
    "volume": normal(1, 4, 5, 6, 2),
    "signal": normal(2, 9, 3),
    "m": normal(3, 4),
    "unit": np.linspace(-0.9, 0.9, 12, dtype=np.float32).reshape(3, 4),
    "halves": np.arange(-6, 6, dtype=np.float32).reshape(3, 4) / 2,
    "a": np.array([13, -13, 13, -13, 12, 0, -1, 7], np.int32),
    "b": np.array([5, 5, -5, -5, -4, -7, 9, 7], np.int32),
    "picks": np.array([[2, 0, 2], [1, 1, 0]], np.int32),
    "index": np.array(1, np.int32),
    "flag": np.array(True),
}


def _resized(method, size, **options):
    op = getattr(raw, f"Resize{method}")
    return lambda x: op(images=x, size=size, **options)


def _antialiased(method):
    return lambda x: image.resize(x, (3, 10), method, antialias=True)


def _lists(m):
    items = tf.TensorArray(tf.float32, 4, element_shape=[4]).write(2, m[0]).write(0, m[1])
    return items.stack()


def _unfinished_list(m):
    def step(i, y, items):
        return i + 1, y * 2, items.write(i, y)

    start = 0, tf.abs(m), tf.TensorArray(tf.float32, 8, element_shape=m.shape)
    results = tf.while_loop(lambda i, y, _: tf.reduce_max(y) < 9, step, start, maximum_iterations=8)
    return results[0], results[2].stack()


def _early_exit(m):
    return tf.while_loop(
        lambda y: tf.reduce_sum(y * y) < 200, lambda y: [y * 1.5], [m], maximum_iterations=9
    )


CONVENTIONS = {
    "legacy": {},
    "corners": {"align_corners": True},
    "centres": {"half_pixel_centers": True},
}

WINDOWS = {
    "conv_same": lambda x: nn.conv2d(x, normal(3, 4, 4, 5), (2, 3), "SAME"),
    "conv_explicit": lambda x: nn.conv2d(
        x, normal(2, 2, 4, 3), 1, [[0, 0], [2, 0], [1, 3], [0, 0]]
    ),
    "conv_dilated": lambda x: nn.convolution(x, normal(3, 2, 4, 3), 1, "SAME", dilations=(2, 3)),
    "conv_grouped": lambda x: nn.conv2d(x, normal(3, 3, 2, 6), 1, "VALID"),
    "atrous": lambda x: nn.atrous_conv2d(x, normal(3, 3, 4, 2), 2, "VALID"),
    "depthwise": lambda x: nn.depthwise_conv2d(x, normal(3, 3, 4, 2), [1, 2, 2, 1], "SAME"),
    "depthwise_dilated": lambda x: nn.depthwise_conv2d(
        x, normal(2, 3, 4, 1), [1] * 4, "SAME", dilations=(2, 2)
    ),
    "conv1d": lambda signal: nn.conv1d(signal, normal(4, 3, 5), 2, "SAME"),
    "conv1d_dilated": lambda signal: nn.convolution(
        signal, normal(3, 3, 2), 1, "SAME", dilations=2
    ),
    "conv3d": lambda volume: nn.conv3d(volume, normal(2, 3, 2, 2, 3), [1, 2, 1, 3, 1], "SAME"),
    "conv3d_dilated": lambda volume: nn.convolution(
        volume, normal(2, 2, 2, 2, 3), 1, "SAME", dilations=(1, 2, 3)
    ),
    "transposed": lambda x: nn.conv2d_transpose(
        x, normal(3, 4, 3, 4), (2, 13, 18, 3), (2, 3), "SAME"
    ),
    "transposed_valid": lambda x: nn.conv2d_transpose(
        x, normal(3, 3, 2, 4), (2, 16, 13, 2), 2, "VALID"
    ),
    "transposed_gaps": lambda x: nn.conv2d_transpose(
        x, normal(1, 2, 2, 4), (2, 21, 17, 2), 3, "SAME"
    ),
    "transposed1d": lambda signal: nn.conv1d_transpose(signal, normal(3, 2, 3), (2, 18, 2), 2),
    "transposed3d": lambda volume: nn.conv3d_transpose(
        volume, normal(2, 3, 3, 3, 2), (1, 8, 9, 12, 3), 2
    ),
    "average": lambda x: nn.avg_pool2d(x, (3, 4), (2, 3), "SAME"),
    "maximum": lambda x: nn.max_pool2d(x - 9, (2, 3), (2, 1), "SAME"),
    "average1d": lambda signal: nn.avg_pool1d(signal, 4, 2, "SAME"),
    "average3d": lambda volume: nn.avg_pool3d(volume, (3, 2, 3), 2, "SAME"),
    "maximum3d": lambda volume: nn.max_pool3d(volume, (2, 3, 2), (1, 2, 2), "SAME"),
    "maximum_dilated": lambda x: nn.pool(x - 2, (3, 2), "MAX", dilations=(2, 3)),
    "average_dilated": lambda x: nn.pool(x, (2, 2), "AVG", dilations=(3, 2)),
    "maximum1d_dilated": lambda signal: nn.pool(signal, [3], "MAX", dilations=[2]),
    "patches": lambda x: image.extract_patches(x, [1, 2, 3, 1], [1, 2, 1, 1], [1, 2, 1, 1], "SAME"),
    "morphology": lambda x: nn.dilation2d(
        x, normal(2, 3, 4), [1, 2, 1, 1], "SAME", "NHWC", [1] * 4
    ),
    "lrn": lambda x: nn.local_response_normalization(x, 1, 2.0, 0.3, 0.75),
    "batch_norm": lambda x: tf.compat.v1.nn.fused_batch_norm(
        x, *np.abs(normal(4, 4)), is_training=False
    )[0],
    "batch_moments": lambda x: tf.compat.v1.nn.fused_batch_norm(x, *normal(2, 4))[0],
}

IMAGES = {
    **{
        f"{method.lower()}_{name}_{size[0]}": _resized(method, size, **options)
        for method in ("Bilinear", "NearestNeighbor", "Bicubic")
        for name, options in CONVENTIONS.items()
        for size in ((14, 12), (5, 11), (1, 3))
    },
    "area": _resized("Area", (3, 8)),
    **{
        f"antialiased_{method}": _antialiased(method)
        for method in ("bilinear", "bicubic", "lanczos3", "gaussian", "mitchellcubic")
    },
    "depth_to_space": lambda x: nn.depth_to_space(x, 2),
    "space_to_depth": lambda x: nn.space_to_depth(x[:, 1:], 3),
    "space_to_batch": lambda x: tf.space_to_batch(x, [2, 3], [[1, 0], [2, 1]]),
    "batch_to_space": lambda x: tf.batch_to_space(
        tf.concat([x, -x, x * x], 0), [2, 3], [[1, 0], [2, 1]]
    ),
}

MOVEMENT = {
    "slice_masks": lambda x: x[-1, ..., None, ::-2],
    "slice_ellipsis": lambda x: x[None, 1:, ..., 1, None],
    "slice_backwards": lambda x: x[:, -2:0:-2, -99:99, 3::-1],
    "slice_by_index": lambda x, index: x[:, index, 1:],
    "slice_sized": lambda x: tf.slice(x, [1, 2, 0, 1], [1, -1, 3, 2]),
    "slice_moving": lambda x, index: tf.slice(x, [0, index, 1, 0], [2, 3, -1, 4]),
    "slice_of_concat": lambda m: tf.concat([m, -m, m * m], 0)[3:, 1:],
    "concat_empty": lambda m: tf.concat([m[:0], m], 0),
    "split": lambda x: tf.split(x, 3, -2),
    "split_sizes": lambda x: tf.split(x, [2, -1, 1], 1),
    "stack": lambda m: tf.stack(tf.unstack(m, axis=1)[::-1], -1),
    "shapes": lambda x: tf.reshape(x, [tf.shape(x)[0], -1, tf.size(x) // 48])[..., None],
    "squeeze": lambda x: tf.squeeze(x[:1, :, :1]),
    "transpose": lambda x: tf.transpose(x, [2, 0, 3, 1]),
    "tile": lambda m: tf.tile(m, [2, 3]) + tf.broadcast_to(m[:1, :1], [6, 12]),
    "pad": lambda m: tf.pad(m, [[1, 0], [2, 3]], constant_values=1.5),
    "reflect": lambda m: tf.pad(m, [[2, 0], [1, 3]], "REFLECT"),
    "symmetric": lambda m: tf.pad(m, [[3, 1], [0, 2]], "SYMMETRIC"),
    "reverse": lambda x: tf.reverse(x, [1, -2]),
    "reverse_sequence": lambda signal, picks: tf.reverse_sequence(signal, picks[:, 0] + 3, 1, 0),
    "roll": lambda m: tf.roll(m, [1, -3], [0, 1]),
    "gather": lambda x, picks: tf.gather(x, picks, axis=2),
    "gather_batched": lambda x, picks: tf.gather(x, picks, axis=2, batch_dims=1),
    "gather_nd": lambda x, picks: tf.gather_nd(x[0], picks),
    "gather_nd_batched": lambda x, picks: tf.gather_nd(x, picks, batch_dims=1),
    "one_hot": lambda a: tf.one_hot(a, 8, 2.0, -1.0, axis=0),
    "scatter": lambda signal, picks: tf.scatter_nd(picks[..., None], signal[:, :3], [4, 3]),
    "scatter_update": lambda m: tf.tensor_scatter_nd_update(m, [[2], [0]], m[:2] * 2),
    "scatter_maximum": lambda m, picks: tf.tensor_scatter_nd_max(m, picks[0, :, None], -m),
    "segment_sum": lambda m: tf.math.segment_sum(m, [0, 1, 1]),
    "segments": lambda m, picks: tf.math.unsorted_segment_sum(m, picks[0] - 1, 3),
    "segment_maxima": lambda m, picks: tf.math.unsorted_segment_max(m, picks[0], 3),
    "band": lambda x: tf.linalg.band_part(x, 1, 2),
    "diagonal": lambda m: tf.linalg.diag(m),
    "diagonal_below": lambda m: tf.linalg.diag(m, k=-1, padding_value=2),
    "diagonal_part": lambda x: tf.linalg.diag_part(x, k=1),
    "set_diagonal": lambda x: tf.linalg.set_diag(x, x[:, :, 0]),
    "range": lambda m: m + tf.range(0.5, 2.5, 0.5) + tf.fill([3, 1], m[0, 0]),
}

_UNARY = """abs acos asin asinh atan atanh cos cosh erf erfc exp expm1 log1p negative reciprocal
    sigmoid sign sin sinh softplus softsign square tan tanh log_softmax softmax l2_normalize"""
ARITHMETIC = {
    **{name: (lambda op: lambda unit: op(unit))(getattr(tf.math, name)) for name in _UNARY.split()},
    "roots": lambda unit: [tf.sqrt(unit + 1), tf.math.rsqrt(unit + 1), tf.math.log(unit + 1)],
    "rounding": lambda halves: [tf.round(halves), tf.floor(halves), tf.math.ceil(halves)],
    "rectifiers": lambda m: [nn.relu(m), nn.relu6(m * 9), nn.leaky_relu(m, 0.3), nn.elu(m)],
    "smooth": lambda m: [nn.selu(m), nn.silu(m), nn.gelu(m, approximate=True)],
    "gelu": lambda m: nn.gelu(m),
    "integer_division": lambda a, b: [a // b, a % b],
    "truncation": lambda a, b: [tf.truncatediv(a, b), tf.truncatemod(a, b)],
    "float_division": lambda m, halves: [halves // 0.1, halves % -0.75, m // (halves + 0.25)],
    "guarded": lambda m, halves: [
        tf.math.divide_no_nan(m, halves),
        tf.math.xlogy(halves, halves**2),
    ],
    "powers": lambda m, unit: [m**2, (unit + 1) ** m, tf.math.squared_difference(m, unit)],
    "atan2": lambda m, unit: tf.atan2(m, unit),
    "extremes": lambda m, unit: [tf.maximum(m, unit), tf.clip_by_value(m, -0.5, 0.2)],
    "comparisons": lambda a, b: [a < b, a <= b, a > b, a >= b, tf.equal(a, b), tf.not_equal(a, b)],
    "logic": lambda a, b: (a > 0) & ~(b > 0) | (a < -5),
    "finite": lambda halves: tf.math.is_finite(1 / halves),
    "bits": lambda a, b: [a & b, a | b, a ^ b, tf.bitwise.right_shift(a, tf.abs(b))],
    "where": lambda m, unit: [tf.where(m > 0, m, unit), tf.compat.v1.where(m[:, 0] > 0, m, unit)],
    "casts": lambda halves: [tf.cast(halves, tf.int32), tf.cast(halves, tf.bool)],
    "short_cast": lambda a: tf.cast(tf.cast(a * 9000, tf.int16), tf.int32),
    "reductions": lambda x: [
        tf.reduce_sum(x, [1, -1]),
        tf.reduce_max(x),
        tf.reduce_min(x, 0, True),
    ],
    "means": lambda m, a: [tf.reduce_mean(m, 1), tf.reduce_prod(m, 0), tf.reduce_mean(a - 4)],
    "truths": lambda m: [tf.reduce_any(m > 1, 0), tf.reduce_all(m > -1, 1)],
    "log_sum_exp": lambda m: tf.reduce_logsumexp(m, 1),
    "running_sums": lambda m: [tf.cumsum(m, 1), tf.cumsum(m, 0, exclusive=True, reverse=True)],
    "running_bytes": lambda m: tf.cumsum(tf.cast(m > 0, tf.int8) * 100, 1),
    "running_product": lambda m: tf.math.cumprod(m, 1, exclusive=True),
    "arg_extremes": lambda halves: [tf.argmax(halves // 1, 1), tf.argmin(halves // 1, 1, tf.int32)],
    "top_k": lambda halves: list(tf.math.top_k(halves // 1, 3)),
    "sort": lambda m: tf.sort(m, 0),
    "matmul": lambda m: tf.matmul(m, normal(5, 3), transpose_a=True, transpose_b=True),
    "batch_matmul": lambda x: tf.matmul(x, x[:1], adjoint_b=True),
    "tensordot": lambda x: tf.tensordot(x, normal(6, 7, 2), [[1, 2], [1, 0]]),
    "einsum": lambda x: tf.einsum("b...c,d...->d...b", x, x[:, :, :, 0] * 2),
    "attention": lambda x: tf.einsum("bqhd,bkhd->bhqk", x, x[:, 1:]),
    "buckets": lambda halves: raw.Bucketize(input=halves, boundaries=[-1, 0.5, 2]),
    "fake_quantization": lambda m: tf.quantization.fake_quant_with_min_max_args(m, -0.7, 1.1, 4),
}

CONTROL = {
    "call": lambda m: tf.function(lambda y: tf.function(tf.sin)(y) + tf.function(tf.cos)(y))(m),
    "cond": lambda m, flag: tf.cond(flag, lambda: m + 1, lambda: m * m),
    "cond_false": lambda m, flag: tf.cond(~flag, lambda: m + 1, lambda: m * m),
    "cond_nested": lambda m, flag: tf.cond(
        flag, lambda: tf.cond(m[0, 0] > 99, lambda: -m, lambda: tf.ones_like(m)), lambda: m
    ),
    "cond_known": lambda m: tf.cond(tf.size(m) > tf.rank(m), lambda: m[1:], lambda: m[:1]),
    "case": lambda m, index: tf.switch_case(index, [lambda: m, lambda: -m, lambda: m * m]),
    "loop": lambda m: tf.while_loop(
        lambda i, y: i < 3, lambda i, y: (i + 1, tf.sin(y) + m), (0, m)
    )[1],
    "early_exit": _early_exit,
    "scan": lambda m: tf.scan(lambda total, row: total * 0.5 + row, m),
    "map": lambda x: tf.map_fn(lambda y: tf.map_fn(tf.reduce_max, y), x),
    "unfinished_list": _unfinished_list,
    "unset_items": _lists,
}


def _parts(z):
    return [tf.math.real(z), tf.math.imag(z), tf.abs(z)]


SPECTRA = {
    "frames": lambda x: _parts(tf.signal.stft(tf.reshape(x, [2, -1]), 12, 5)),
    "cropped": lambda signal: _parts(tf.signal.rfft(signal, [2])),
    "planes": lambda x: _parts(tf.signal.rfft2d(x, [8, 4])),
    "mel": lambda x: tf.keras.layers.MelSpectrogram(32, 8, num_mel_bins=4, power_to_db=False)(
        tf.reshape(x, [2, -1])
    ),
}

FAMILIES = {
    "windows": WINDOWS,
    "images": IMAGES,
    "movement": MOVEMENT,
    "arithmetic": ARITHMETIC,
    "control": CONTROL,
    "spectra": SPECTRA,
}


def combined(cases, is_dynamic=False):
    """One function with an output for each result of these cases, and its inputs."""
    wanted = {name: list(inspect.signature(case).parameters) for name, case in cases.items()}
    feeds = {name: x for name, x in INPUTS.items() if any(name in own for own in wanted.values())}

    def compute(*tensors):
        given = dict(zip(feeds, tensors, strict=True))
        results = {name: case(*map(given.get, wanted[name])) for name, case in cases.items()}
        return {
            f"{k}_{i}": y for k, ys in results.items() for i, y in enumerate(tf.nest.flatten(ys))
        }

    shapes = {name: x.shape for name, x in feeds.items()}
    shapes |= {k: [None] * (len(s) - 1) + [s[-1]] for k, s in shapes.items() if is_dynamic and s}
    specs = [tf.TensorSpec(shapes[name], x.dtype, name) for name, x in feeds.items()]
    return tf.function(compute, input_signature=specs, autograph=False), feeds


def assert_same(found, expected, rtol=1e-4, atol=1e-5):
    """Reports every output that differs."""
    assert sorted(found) == sorted(expected)
    failures = []
    for name, wanted in expected.items():
        try:
            np.testing.assert_allclose(found[name], np.asarray(wanted), rtol, atol, strict=True)
        except AssertionError as error:
            failures.append(f"{name}: {error}")
    assert not failures, "\n".join(failures)


def seeded(model):
    """A Keras model with weights and biases that all differ from their defaults."""
    random = np.random.default_rng(0)
    for weight in model.weights:
        values = random.normal(0, 0.5, weight.shape)
        weight.assign(np.abs(values) + 0.5 if "variance" in weight.name else values)
    return model
