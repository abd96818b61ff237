"""What the models of ai.onnx.ml share: rows of features in, and labels and scores out."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from bridge.errors import Unsupported
from bridge.importers.onnx.elements import Typed
from bridge.importers.onnx.tensors import Stored
from bridge.importers.onnx.walker import Context
from bridge.importers.operands import choose
from bridge.ir import Array, DataType, Value, ops, static
from bridge.ir.types import float32, int64
from bridge.lower import indexing, shapes

_WINITZKI = 0.147
_NEGLIGIBLE = 1e-7


def listed(attribute: Any) -> Array:
    """An attribute that is a list, or in later versions a tensor."""
    is_tensor = isinstance(attribute, Stored)
    return (static(attribute.constant().value) if is_tensor else np.array(attribute)).reshape(-1)


def rows(x: Value, dtype: DataType = float32) -> Value:
    return shapes.cast(shapes.flatten(x, 1) if x.rank > 1 else shapes.reshape(x, (1, -1)), dtype)


def floats(y: Value) -> Typed:
    """Results are float32 even where the features are float64."""
    return Typed(y, "float32")


def _probit(p: Value) -> Value:
    """By the approximation of the inverse error function that ONNX Runtime uses."""
    x = p * 2 - 1
    log = ops.log((1 - x) * (x + 1))
    middle = log * 0.5 + 2 / (math.pi * _WINITZKI)
    root = ops.sqrt(ops.sqrt(middle * middle - log / _WINITZKI) - middle)
    return root * ops.sign(x) * math.sqrt(2)


def _softmax_of_nonzero(x: Value) -> Value:
    peak = ops.reduce_max(x, axes=[1], keep_dimensions=True)
    counts = ops.greater(ops.abs(x), x.scalar(_NEGLIGIBLE))
    terms = ops.where(counts, ops.exp(x - peak), x.scalar(0))
    return terms / ops.reduce_sum(terms, axes=[1], keep_dimensions=True)


# In the order in which TreeEnsemble numbers them.
TRANSFORMS: dict[str, Callable[[Value], Value]] = {
    "NONE": lambda x: x,
    "SOFTMAX": lambda x: ops.softmax(x, 1),
    "LOGISTIC": ops.sigmoid,
    "SOFTMAX_ZERO": _softmax_of_nonzero,
    "PROBIT": _probit,
}


def transformed(scores: Value, name: str) -> Value:
    """ONNX Runtime leaves a single score as it is, except by PROBIT."""
    transform = choose(TRANSFORMS, name, "post_transform")
    return transform(scores) if scores.shape[1] > 1 or name == "PROBIT" else scores


def of_both_classes(score: Value, transform: str, is_margin: bool) -> Value:
    """From the second class's one score, which is a margin around 0 or else a probability."""
    if transform == "PROBIT":
        raise Unsupported("PROBIT is not supported for two classes")
    if transform == "LOGISTIC":
        return ops.sigmoid(shapes.concat([-score, score], 1))
    return shapes.concat([-score if is_margin else 1 - score, score], 1)


def classified(
    winner: Value, labels: Sequence[int | str], scores: Value, context: Context
) -> tuple[Typed | None, Typed]:
    if not any(isinstance(label, str) for label in labels):
        return Typed(indexing.gather(ops.constant(labels, int64), winner), "int64"), floats(scores)
    if context.wants(0):
        raise Unsupported(
            "its labels are strings, and WebNN has none",
            f"Keep only the scores with --outputs {context.layer.outputs[1]}.",
        )
    return None, floats(scores)
