"""Random numbers. The streams are not ONNX Runtime's, which no specification fixes."""

from collections.abc import Callable
from typing import Any

import numpy as np

from bridge.importers.elements import data_type
from bridge.importers.onnx.elements import Typed, element_name
from bridge.importers.onnx.registry import handles
from bridge.importers.onnx.walker import Context
from bridge.ir import Value, ops
from bridge.ir.schema import Ints
from bridge.ir.types import float32
from bridge.lower import rng, shapes

_FLOAT, _INT32 = 1, 6


def _seed(given: float | None) -> int | None:
    return None if given is None else int(np.float32(given).view(np.uint32))


def _typed(x: Value, element: str) -> Typed:
    return Typed(shapes.cast(x, data_type(element)), element)


def _normal(
    shape: Ints, element: str, *, mean: float = 0, scale: float = 1, seed: float | None = None
) -> Typed:
    return _typed(rng.draw("normal", shape, _seed(seed)) * scale + mean, element)


def _uniform(
    shape: Ints, element: str, *, low: float = 0, high: float = 1, seed: float | None = None
) -> Typed:
    drawn = rng.uniform(shape, data_type(element), _seed(seed))
    return _typed(drawn * (high - low) + low, element)


def _register(name: str, draw: Callable[..., Typed]) -> None:
    @handles(name)
    def of_shape(*, shape: Ints, dtype: int = _FLOAT, **options: Any) -> Typed:
        return draw(shape, element_name(dtype), **options)

    @handles(f"{name}Like")
    def like(x: Value, *, context: Context, dtype: int | None = None, **options: Any) -> Typed:
        return draw(x.shape, element_name(dtype) if dtype else context.element(0), **options)


_register("RandomNormal", _normal)
_register("RandomUniform", _uniform)


@handles("Bernoulli")
def bernoulli(
    chances: Value, *, context: Context, dtype: int | None = None, seed: float | None = None
) -> Typed:
    drawn = rng.draw("uniform", chances.shape, _seed(seed))
    element = element_name(dtype) if dtype else context.element(0)
    return _typed(ops.lesser(drawn, shapes.cast(chances, float32)), element)


@handles("Multinomial")
def multinomial(
    logits: Value, *, dtype: int = _INT32, sample_size: int = 1, seed: float | None = None
) -> Typed:
    drawn = rng.categorical(ops.softmax(logits, 1), sample_size, _seed(seed))
    return _typed(drawn, element_name(dtype))
