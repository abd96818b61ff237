"""Complex tensors as pairs of real ones: enough for rotary embeddings and spectrograms."""

import math
import operator
from collections.abc import Sequence
from typing import Any

from bridge.importers.handlers import Handler, Registry
from bridge.importers.torch.aten.registry import Call, aten, find
from bridge.importers.torch.internals import pytree
from bridge.ir import Value, ops
from bridge.lower import fourier, shapes
from bridge.lower.complex_numbers import Complex

COMPLEX = Registry()
handles = COMPLEX.handles
# These treat the two parts alike and apart.
_PARTWISE = frozenset(
    aten("cat stack clone flip roll repeat index index_select gather _unsafe_view")
)


def handler_for(op: Any, for_reals: Handler | None) -> Handler | None:
    if own := find(COMPLEX, op):
        return own
    if for_reals is None or not (op.is_view or str(op.overloadpacket) in _PARTWISE):
        return None

    def partwise(*args: Any, context: Call) -> Any:
        real = for_reals(pytree.tree_map_only(Complex, lambda z: z.real, args), {}, context)
        imag = for_reals(pytree.tree_map_only(Complex, lambda z: z.imag, args), {}, context)
        return Complex(real, imag) if isinstance(real, Value) else list(map(Complex, real, imag))

    mixes_kinds = str(op.overloadpacket) in aten("cat stack")
    return Handler(_all_complex(partwise) if mixes_kinds else partwise)


def _all_complex(function: Any) -> Any:
    return lambda parts, *args, context: function(
        [_pair(part, context) for part in parts], *args, context=context
    )


def _pair(z: Any, context: Call) -> Complex:
    if isinstance(z, Value):
        return Complex(context.promoted(z), shapes.full(z.shape, 0, context.dtype))
    return Complex(context.promoted(z.real), context.promoted(z.imag))


handles("aten.view_as_real")(Complex.stacked)
handles("aten.view_as_complex")(Complex.unstacked)
handles("aten.complex")(Complex.of)
handles("aten.polar")(Complex.polar)
handles("aten.abs")(Complex.magnitude)
handles("aten.angle")(Complex.angle)
handles(*aten("_conj _conj_physical conj_physical"))(Complex.conjugate)
handles("aten.neg")(lambda z: Complex(-z.real, -z.imag))
handles("aten.exp")(Complex.exp)
handles("aten.log")(Complex.log)
handles("aten.sqrt")(Complex.sqrt)
handles("aten.reciprocal")(lambda z: Complex.of(z.real.scalar(1)) / z)
handles(*aten("mm bmm"))(operator.matmul)


@handles("aten.where.self")
def where(condition: Value, a: Any, b: Any, *, context: Call) -> Complex:
    a, b = _pair(a, context), _pair(b, context)
    return Complex(ops.where(condition, a.real, b.real), ops.where(condition, a.imag, b.imag))


@handles("aten._to_copy")
def to_copy(z: Any, *, context: Call) -> Any:
    if context.is_boolean:
        return NotImplemented
    return _pair(z, context) if context.result.is_complex() else z.real


@handles("aten.add")
def add(a: Any, b: Any, alpha: Any = 1, *, context: Call) -> Complex:
    a, b = _pair(a, context), _pair(b, context)
    b = b if alpha == 1 else mul(b, alpha, context=context)
    return Complex(a.real + b.real, a.imag + b.imag)


@handles("aten.sub")
def sub(a: Any, b: Any, alpha: Any = 1, *, context: Call) -> Complex:
    return add(a, b, -alpha, context=context)


@handles("aten.mul")
def mul(a: Any, b: Any, *, context: Call) -> Complex:
    return _pair(a, context) * _pair(b, context)


@handles(*aten("sum mean"))
def total(
    z: Any, dims: Sequence[int] | None = None, keepdim: bool = False, *, context: Call
) -> Any:
    z = _pair(z, context)
    axes = shapes.axes_of(z.real, dims or range(z.real.rank)) if z.real.rank else []
    reduce = ops.reduce_sum if str(context.op.overloadpacket) == "aten.sum" else ops.reduce_mean
    real, imag = (reduce(x, axes=axes, keep_dimensions=keepdim) for x in (z.real, z.imag))
    return Complex(real, imag) if context.result.is_complex() else real


@handles(*aten("div.Tensor div.Scalar"))
def div(a: Any, b: Any, *, context: Call) -> Any:
    if isinstance(b, Complex | complex):
        return _pair(a, context) / _pair(b, context)
    a, b = _pair(a, context), context.promoted(b)
    return Complex(a.real / b, a.imag / b)


def _normalized(x: Value, normalization: int, length: int, inverse: bool) -> Value:
    """PyTorch divides by the length to the power 0, 1/2 or 1. An inverse here already has 1."""
    exponent = inverse - normalization / 2
    return x * length**exponent if exponent else x


@handles("aten._fft_c2c")
def fft_c2c(z: Complex, dim: Sequence[int], normalization: int, forward: bool) -> Complex:
    x = z.stacked()
    for axis in dim:
        x = fourier.dft(x, axis, x.shape[axis], inverse=not forward)
    length = math.prod(x.shape[axis] for axis in dim)
    return Complex.unstacked(_normalized(x, normalization, length, not forward))


@handles("aten._fft_r2c")
def fft_r2c(x: Value, dim: Sequence[int], normalization: int, onesided: bool) -> Complex:
    y = fourier.dft(shapes.unsqueeze(x, [-1]), dim[-1], x.shape[dim[-1]], onesided=onesided)
    y = _normalized(y, normalization, x.shape[dim[-1]], False)
    return fft_c2c(Complex.unstacked(y), dim[:-1], normalization, True)


@handles("aten._fft_c2r")
def fft_c2r(z: Complex, dim: Sequence[int], normalization: int, length: int) -> Value:
    x = fft_c2c(z, dim[:-1], normalization, False).stacked()
    y = fourier.dft(x, dim[-1], length, inverse=True, onesided=True)
    return shapes.squeeze(_normalized(y, normalization, length, True), [-1])
