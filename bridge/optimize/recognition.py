"""Recognises GELU, hard swish and layer normalization in their decompositions."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.polynomial import Polynomial

from bridge.ir import Node, Value, ops
from bridge.ir.folding import as_constant
from bridge.ir.graph import Replacement
from bridge.ir.matching import either_order, is_near, made_by, number
from bridge.ir.ops.extensions import GELU_CUBIC, GELU_LINEAR
from bridge.ir.patterns import Pattern, call, variables
from bridge.optimize.peephole import Context, Patterns

RECOGNITIONS = Patterns()
on = RECOGNITIONS.on
x, u, doubled = variables("x u doubled")
axes, epsilon, scale, bias, factor = variables("axes epsilon scale bias factor")
Builder = Callable[[Any, Context], Value | None]


def recognizes(formula: Pattern) -> Callable[[Builder], None]:
    """Registers what replaces a formula of floats, if that has the type of its `x`."""

    def register(build: Builder) -> None:
        @on(ops.add, ops.mul, ops.div)
        def replace(node: Node, context: Context) -> Replacement:
            y = node.output
            fitting = (m for m in formula.matches(y) if m.x.type == y.type and y.dtype.is_float)
            return next(filter(None, (build(found, context) for found in fitting)), None)

    return register


@recognizes(0.5 * x * (1.0 + call(ops.erf, x / math.sqrt(2))))
def gelu(found: Any, context: Context) -> Value:
    return ops.gelu(found.x)


@recognizes(
    x * call(ops.hard_sigmoid, x, alpha=1 / 6, beta=0.5)
    | x * call(ops.clamp, x + 3.0, min_value=0, max_value=6) / 6
)
def hard_swish(found: Any, context: Context) -> Value:
    return ops.hard_swish(found.x)


def _polynomial(value: Value, x: Value, depth: int = 6) -> Polynomial | None:
    """A value as a polynomial in x."""
    if value is x:
        return Polynomial([0, 1])
    if (constant := number(value)) is not None:
        return Polynomial([constant]) if math.isfinite(constant) else None
    if not depth or value.node.op not in (ops.add, ops.mul, ops.pow):
        return None
    a, b = (_polynomial(operand, x, depth - 1) for operand in value.node.operands)
    if a is None or b is None:
        return None
    if value.node.op is ops.pow:
        return a ** int(b.coef[0]) if b.coef.tolist() in ([2], [3]) else None
    return a + b if value.node.op is ops.add else a * b


@recognizes(0.5 * x * (1.0 + call(ops.tanh, u)) | x * call(ops.sigmoid, doubled))
def gelu_tanh(found: Any, context: Context) -> Value | None:
    argument, times = (found.u, 1) if hasattr(found, "u") else (found.doubled, 2)
    inner, wanted = _polynomial(argument, found.x), (0, GELU_LINEAR, 0, GELU_CUBIC)
    terms = [] if inner is None else (np.real(inner.coef) / times).tolist()
    if len(terms) != 4 or not all(map(is_near, terms, wanted)):
        return None
    return ops.gelu_tanh(found.x)


def mean_of(of: Pattern) -> Pattern:
    return call(ops.reduce_mean, of, axes=axes, keep_dimensions=True)


def square_of(of: Pattern) -> Pattern:
    return of * of | call(ops.pow, of, 2)


_centred = x - mean_of(x)
_spread = mean_of(square_of(_centred))
# TensorFlow also takes off a mean that is all but 0.
_corrected = _spread - square_of(mean_of(_centred))
_variance = _spread | call(ops.max, _corrected, 0) | call(ops.max, 0, _corrected)
_deviation = call(ops.sqrt, _variance + epsilon)
_inverse = call(ops.reciprocal, _deviation)
_factor = factor & (_inverse | _inverse * scale)


@recognizes(
    # The last is tf.nn.batch_normalization's formula.
    _centred / _deviation | _centred * _factor | x * _factor + (bias - mean_of(x) * _factor)
)
def layer_normalization(found: Any, context: Context) -> Value | None:
    rank, guard = found.x.rank, number(found.epsilon)
    # Runtimes have a fast kernel for trailing axes only.
    if guard is None or not found.axes or found.axes != tuple(range(rank - len(found.axes), rank)):
        return None
    normed: Value | None = ops.layer_normalization(found.x, axes=found.axes, epsilon=guard)
    for name in ("scale", "bias"):
        if normed and (parameter := getattr(found, name, None)):
            normed = _with_parameter(normed, name, parameter)
    return normed


def _with_parameter(normed: Value, name: str, parameter: Value) -> Value | None:
    args = normed.node.args
    shape = tuple(normed.shape[axis] for axis in args["axes"])
    trailing = args["axes"] == tuple(range(normed.rank - len(shape), normed.rank))
    fits = parameter.shape == (1,) * (parameter.rank - len(shape)) + shape
    if not (trailing and fits and parameter.is_constant) or parameter.rank > normed.rank:
        return None
    return normed.node.with_args({name: as_constant(ops.reshape(parameter, shape))}).output


@on(ops.mul, ops.add)
def layer_normalization_parameter(node: Node, context: Context) -> Replacement:
    name = "scale" if node.op is ops.mul else "bias"
    for normed, parameter in either_order(node.output, node.op):
        args = made_by(normed, ops.layer_normalization)
        if not args or args[name] or args["bias"] or not context.sole_use(normed):
            continue
        if fused := _with_parameter(normed, name, parameter):
            return fused
    return None
