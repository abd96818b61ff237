"""Recognises GELU, hard swish and layer normalization where a model spells them out."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.polynomial import Polynomial

from bridge.ir import Node, Value, ops
from bridge.ir.folding import as_constant
from bridge.ir.graph import Replacement
from bridge.ir.matching import either_order, is_near, made_by, number, offset_by, unscaled
from bridge.ir.ops.extensions import GELU_CUBIC, GELU_LINEAR
from bridge.lower.gelu import gelu_tanh_by_sigmoid
from bridge.optimize.peephole import Context, Patterns

RECOGNITIONS = Patterns()
on = RECOGNITIONS.on


def _gated(product: Value) -> Iterator[tuple[Value, Value, float]]:
    """The ways to read a value as `x * gate * factor`, wherever the factor sits."""
    inner, outer = unscaled(product)
    for left, right in either_order(inner, ops.mul):
        gate, gate_factor = unscaled(right)
        for x, factor in dict.fromkeys([(left, 1.0), unscaled(left)]):
            if x.type == product.type and x.dtype.is_float:
                yield x, gate, outer * gate_factor * factor


@on(ops.mul, ops.div)
def gelu(node: Node, context: Context) -> Replacement:
    for x, gate, factor in _gated(node.output):
        if (
            is_near(factor, 0.5)
            and (curve := offset_by(gate, 1))
            and (erf := made_by(curve, ops.erf))
        ):
            base, slope = unscaled(erf["input"])
            if base is x and is_near(slope, math.sqrt(0.5)):
                return ops.gelu(x)
    return None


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


@on(ops.mul, ops.div)
def gelu_tanh(node: Node, context: Context) -> Replacement:
    for x, gate, factor in _gated(node.output):
        curve = offset_by(gate, 1) if is_near(factor, 0.5) else None
        tanh = made_by(curve, ops.tanh) if curve else None
        inner = _polynomial(tanh["input"], x) if tanh else None
        wanted = (0, GELU_LINEAR, 0, GELU_CUBIC)
        if (
            inner is not None
            and len(inner) == 4
            and all(map(is_near, np.real(inner.coef).tolist(), wanted))
        ):
            if context.accepts((whole := ops.gelu_tanh(x)).node):
                return whole
            if context.accepts(ops.sigmoid(x).node):
                return gelu_tanh_by_sigmoid(x)
    return None


@on(ops.mul, ops.div)
def hard_swish(node: Node, context: Context) -> Replacement:
    for x, gate, factor in _gated(node.output):
        if ramp := made_by(gate, ops.hard_sigmoid):
            standard = is_near(ramp["alpha"], 1 / 6) and ramp["beta"] == 0.5
            if standard and ramp["input"] is x and factor == 1:
                return ops.hard_swish(x)
        if ramp := made_by(gate, ops.clamp):
            standard = (ramp["min_value"], ramp["max_value"]) == (0, 6)
            if standard and offset_by(ramp["input"], 3) is x and is_near(factor, 1 / 6):
                return ops.hard_swish(x)
    return None


def _averaged(mean: Value) -> tuple[Value, tuple[int, ...]] | None:
    args = made_by(mean, ops.reduce_mean)
    return (args["input"], args["axes"]) if args and args["keep_dimensions"] else None


def _squared(value: Value) -> Value | None:
    if (args := made_by(value, ops.pow)) and number(args["b"]) == 2:
        return args["a"] if args["a"].type == value.type else None
    return next((a for a, b in either_order(value, ops.mul) if a is b), None)


def _variance(value: Value) -> tuple[Value, tuple[int, ...]] | None:
    """What a value is the mean square of. TensorFlow also takes off a mean that is all but 0."""
    for difference, floor in either_order(value, ops.max):
        if number(floor) == 0 and (args := made_by(difference, ops.sub)):
            found, residue = _variance(args["a"]), _squared(args["b"])
            return found if residue and _averaged(residue) == found else None
    spread = _averaged(value)
    return (centred, spread[1]) if spread and (centred := _squared(spread[0])) else None


def _normalized(deviation: Value) -> tuple[Value, Value] | None:
    """`x - mean` and the layer normalization of x, if this is its standard deviation."""
    root = made_by(deviation, ops.sqrt)
    for variance, epsilon in either_order(root["input"], ops.add) if root else ():
        spread, guard = _variance(variance), number(epsilon)
        if not spread or guard is None or not (difference := made_by(spread[0], ops.sub)):
            continue
        x, axes = difference["a"], spread[1]
        # Runtimes have a fast kernel for trailing axes only.
        trailing = axes and axes == tuple(range(x.rank - len(axes), x.rank))
        if trailing and _averaged(difference["b"]) == (x, axes):
            return spread[0], ops.layer_normalization(x, axes=axes, epsilon=guard)
    return None


def _with_parameter(normed: Value, name: str, parameter: Value) -> Value | None:
    args = normed.node.args
    shape = tuple(normed.shape[axis] for axis in args["axes"])
    trailing = args["axes"] == tuple(range(normed.rank - len(shape), normed.rank))
    fits = parameter.shape == (1,) * (parameter.rank - len(shape)) + shape
    if not (trailing and fits and parameter.is_constant) or parameter.rank > normed.rank:
        return None
    return normed.node.with_args({name: as_constant(ops.reshape(parameter, shape))}).output


def _normalizing(factor: Value) -> tuple[Value, Value] | None:
    """The same, for `1 / deviation` or `1 / deviation * scale`."""
    if args := made_by(factor, ops.reciprocal):
        return _normalized(args["input"])
    for inverse, scale in either_order(factor, ops.mul):
        if (args := made_by(inverse, ops.reciprocal)) and (found := _normalized(args["input"])):
            scaled = _with_parameter(found[1], "scale", scale)
            return (found[0], scaled) if scaled else None
    return None


@on(ops.div, ops.mul)
def layer_normalization(node: Node, context: Context) -> Replacement:
    readings = [(a, _normalizing(b)) for a, b in either_order(node.output, ops.mul)]
    if node.op is ops.div:
        readings = [(node.args["a"], _normalized(node.args["b"]))]
    for centred, found in readings:
        if found and found[0] is centred and centred.type == node.output.type:
            return found[1]
    return None


@on(ops.add)
def distributed_layer_normalization(node: Node, context: Context) -> Replacement:
    """`x * factor + (bias - mean * factor)`, which is tf.nn.batch_normalization's spelling."""
    for product, shift in either_order(node.output, ops.add):
        if not (offset := made_by(shift, ops.sub)):
            continue
        for x, factor in either_order(product, ops.mul):
            if not (found := _normalizing(factor)) or x.type != node.output.type:
                continue
            source, mean = found[0].node.operands
            if source is x and (mean, factor) in either_order(offset["b"], ops.mul):
                return _with_parameter(found[1], "bias", offset["a"])
    return None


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
