"""The numeric part of ai.onnx.ml: preparing features, and linear and kernel models.

Where the specification is vague, above all about two classes, ONNX Runtime decides.
"""

import itertools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from bridge.errors import Unsupported
from bridge.importers.elements import data_type
from bridge.importers.onnx.elements import Typed
from bridge.importers.onnx.operators.ml_scores import (
    classified,
    floats,
    listed,
    of_both_classes,
    rows,
    transformed,
)
from bridge.importers.onnx.registry import handles, refuses
from bridge.importers.onnx.walker import Context
from bridge.importers.operands import choose
from bridge.ir import Array, Value, ops
from bridge.ir.op import require
from bridge.ir.schema import Ints
from bridge.ir.types import float32, int64
from bridge.lower import arithmetic, indexing, matrix, shapes
from bridge.lower.lookup import lookup
from bridge.lower.padding import pad_axis

Floats = Sequence[float]

refuses(
    "ai.onnx.ml.ZipMap",
    reason="it turns a tensor of scores into dictionaries, and WebNN has only tensors",
    advice="Name its input in --outputs, or export with options={'zipmap': False}.",
)
refuses(
    "ai.onnx.ml.CastMap",
    "ai.onnx.ml.CategoryMapper",
    "ai.onnx.ml.DictVectorizer",
    reason="WebNN has no strings or dictionaries",
    advice="Do this step in your own code, and cut the graph there with --inputs or --outputs.",
)


@handles("ai.onnx.ml.Scaler")
def scaler(x: Value, *, offset: Floats = (0,), scale: Floats = (1,)) -> Typed:
    x = shapes.cast(x, x.dtype.full_float)
    offsets, scales = (ops.constant(numbers, x.dtype) for numbers in (offset, scale))
    return floats(shapes.cast((x - offsets) * scales, float32))


def _vector(numbers: Floats | Array, *shape: int) -> Value:
    return ops.constant(np.reshape(numbers, shape or -1), float32)


@handles("ai.onnx.ml.Normalizer")
def normalizer(x: Value, *, norm: str = "MAX") -> Typed:
    x = shapes.cast(x, float32)
    norms: dict[str, Any] = {"MAX": ops.reduce_max, "L1": ops.reduce_l1, "L2": ops.reduce_l2}
    size = choose(norms, norm, "norm")(x, axes=[x.rank - 1], keep_dimensions=True)
    return floats(x / ops.where(ops.equal(size, x.scalar(0)), x.scalar(1), size))


@handles("ai.onnx.ml.Binarizer")
def binarizer(x: Value, *, threshold: float = 0.0) -> Value:
    wide = shapes.cast(x, x.dtype.full_float)
    return ops.cast(ops.greater(wide, wide.scalar(threshold)), x.dtype)


@handles("ai.onnx.ml.Imputer")
def imputer(
    x: Value,
    *,
    imputed_value_floats: Floats = (),
    imputed_value_int64s: Ints = (),
    replaced_value_float: float = 0.0,
    replaced_value_int64: int = 0,
) -> Value:
    replaced = replaced_value_float if x.dtype.is_float else replaced_value_int64
    missing = ops.is_nan(x) if math.isnan(replaced) else ops.equal(x, x.scalar(replaced))
    imputed = ops.constant(imputed_value_floats or imputed_value_int64s, x.dtype)
    return ops.where(missing, imputed, x)


@handles("ai.onnx.ml.ArrayFeatureExtractor")
def extract_features(x: Value, indices: Value) -> Value:
    return indexing.checked_gather(
        x if x.rank > 1 else rows(x, x.dtype), shapes.flatten(indices), -1
    )


@handles("ai.onnx.ml.FeatureVectorizer")
def join_features(*parts: Value, inputdimensions: Ints) -> Typed:
    def fitted(x: Value, width: int) -> Value:
        return pad_axis(x, 1, 0, width - x.shape[1])

    pairs = zip(parts, inputdimensions, strict=True)
    return floats(shapes.concat((fitted(rows(x), width) for x, width in pairs), 1))


@handles("ai.onnx.ml.OneHotEncoder", note="integer categories; an unknown one gives zeros")
def one_hot(x: Value, *, cats_int64s: Ints, zeros: int = 1) -> Typed:
    whole = shapes.cast(x, int64) if x.dtype.is_float else x
    hits = ops.equal(shapes.unsqueeze(whole, [-1]), ops.constant(cats_int64s, whole.dtype))
    return floats(ops.cast(hits, float32))


@handles("ai.onnx.ml.LabelEncoder", since=2, note="from numbers to numbers")
def encode_labels(x: Value, *, context: Context, **attributes: Any) -> Typed:
    if any(name.startswith(("keys_string", "values_string")) for name in attributes):
        raise Unsupported("WebNN has no strings", "Map the labels in your own code.")

    def items(prefix: str) -> Array:
        [given] = (value for name, value in attributes.items() if name.startswith(prefix))
        return listed(given)

    keys, values = items("keys_"), items("values_")
    is_float = values.dtype.kind == "f"
    fallback = (
        attributes.get("default_float", -0.0) if is_float else attributes.get("default_int64", -1)
    )
    default = listed(attributes.get("default_tensor", [fallback])).item()
    tensor = attributes.get("values_tensor")
    element = tensor.element if tensor else "float32" if is_float else "int64"
    otherwise, is_nan = ops.constant(default, data_type(element)), np.isnan(keys)
    if is_nan.any() and context.scope.opsets["ai.onnx.ml"] >= 4:
        otherwise = ops.where(ops.is_nan(x), otherwise.scalar(values[is_nan][0]), otherwise)
    return Typed(lookup(x, keys[~is_nan], values[~is_nan], otherwise), element)


def _linear(x: Value, coefficients: Floats, intercepts: Floats) -> Value:
    x = rows(x)
    weight = _vector(coefficients, -1, int(x.shape[1]))
    return matrix.linear(x, weight, _vector(intercepts) if intercepts else None)


@handles("ai.onnx.ml.LinearRegressor")
def linear_regressor(
    x: Value,
    *,
    coefficients: Floats,
    intercepts: Floats = (),
    post_transform: str = "NONE",
    targets: int = 1,
) -> Typed:
    return floats(transformed(_linear(x, coefficients, intercepts), post_transform))


@handles("ai.onnx.ml.LinearClassifier", note="integer labels, or only the scores")
def linear_classifier(
    x: Value,
    *,
    context: Context,
    coefficients: Floats,
    intercepts: Floats,
    classlabels_ints: Ints = (),
    classlabels_strings: Sequence[str] = (),
    multi_class: int = 0,
    post_transform: str = "NONE",
) -> tuple[Typed | None, Typed]:
    scores, labels = _linear(x, coefficients, intercepts), classlabels_strings or classlabels_ints
    if scores.shape[1] > 1:
        return classified(
            ops.arg_max(scores, 1), labels, transformed(scores, post_transform), context
        )
    positive = ops.greater(shapes.flatten(scores), scores.scalar(0))
    if len(labels) == 2:
        return classified(positive, labels, of_both_classes(scores, post_transform, False), context)
    scores = transformed(scores, post_transform)
    return classified(positive, classlabels_strings or (0, 1), scores, context)


def _kernel(x: Value, vectors: Floats, kernel_type: str, kernel_params: Floats) -> Value:
    """Each row of x against each support vector."""
    gamma, offset, degree = kernel_params or (0, 0, 0)
    x = rows(x)
    support = _vector(vectors, -1, int(x.shape[1]))
    if kernel_type == "RBF":
        distances = ops.reduce_sum_square(shapes.unsqueeze(x, [1]) - support, axes=[2])
        return ops.exp(distances * -gamma)
    products = matrix.linear(x, support)
    kernels = {
        "LINEAR": lambda: products,
        "POLY": lambda: arithmetic.power(products * gamma + offset, x.scalar(degree)),
        "SIGMOID": lambda: ops.tanh(products * gamma + offset),
    }
    return choose(kernels, kernel_type, "kernel")()


@handles("ai.onnx.ml.SVMRegressor")
def svm_regressor(
    x: Value,
    *,
    coefficients: Floats,
    rho: Floats,
    kernel_params: Floats = (),
    kernel_type: str = "LINEAR",
    n_supports: int = 0,
    one_class: int = 0,
    post_transform: str = "NONE",
    support_vectors: Floats = (),
) -> Typed:
    require(post_transform == "NONE", "ONNX Runtime gives its post_transform no meaning")
    features = _kernel(x, support_vectors, kernel_type, kernel_params) if n_supports else x
    y = _linear(features, coefficients, rho[:1])
    return floats(
        ops.where(ops.greater(y, y.scalar(0)), y.scalar(1), y.scalar(-1)) if one_class else y
    )


@handles("ai.onnx.ml.SVMClassifier", note="integer labels, or only the scores; no probabilities")
def svm_classifier(
    x: Value,
    *,
    context: Context,
    coefficients: Floats,
    rho: Floats,
    support_vectors: Floats,
    vectors_per_class: Ints,
    classlabels_ints: Ints = (),
    classlabels_strings: Sequence[str] = (),
    kernel_params: Floats = (),
    kernel_type: str = "LINEAR",
    post_transform: str = "NONE",
    prob_a: Floats = (),
    prob_b: Floats = (),
) -> tuple[Typed | None, Typed]:
    """Each pair of classes has a score, which is a vote for the first if it is positive."""
    if prob_a and context.wants(1):
        raise Unsupported(
            "its probabilities are found by an iteration whose length depends on the data",
            "Keep only the label with --outputs, or train with probability=False.",
        )
    count = len(vectors_per_class)
    owners = np.repeat(np.arange(count), vectors_per_class)
    dual = np.reshape(coefficients, (count - 1, len(owners)))
    pairs = np.array(list(itertools.combinations(range(count), 2)))
    weights = [dual[j - 1] * (owners == i) + dual[i] * (owners == j) for i, j in pairs]
    features = _kernel(x, support_vectors, kernel_type, kernel_params)
    scores = matrix.linear(features, ops.constant(np.array(weights), float32), _vector(rho))
    firsts, seconds = np.eye(count)[pairs.T]
    won = ops.cast(ops.greater(scores, scores.scalar(0)), float32)
    votes = won @ ops.constant(firsts - seconds, float32) + _vector(seconds.sum(0))
    if count == 2:
        scores = of_both_classes(scores, post_transform, is_margin=post_transform == "NONE")
    else:
        scores = transformed(scores, post_transform)
    labels = classlabels_strings or classlabels_ints
    return classified(ops.arg_max(votes, 1), labels, scores, context)
