"""Fourier transforms, and the operators that treat the two parts of a complex tensor alike."""

from collections.abc import Callable, Sequence
from typing import Any

from bridge.errors import Unsupported
from bridge.importers.operands import numbers
from bridge.ir import Value
from bridge.lower import fourier, shapes
from bridge.lower.complex_numbers import Complex


def _transformed(signal: Value, first_axis: int, lengths: Sequence[int], inverse: bool) -> Value:
    for axis, length in enumerate(lengths, first_axis):
        signal = (
            shapes.narrow(signal, axis, 0, 1)
            if length == 1
            else fourier.dft(signal, axis, length, inverse)
        )
    return signal


def fft(z: Complex, rank: int, inverse: bool) -> Complex:
    """Over the last `rank` axes."""
    first = z.real.rank - rank
    return Complex.unstacked(_transformed(z.stacked(), first, z.real.shape[first:], inverse))


def rfft(x: Value, lengths: Value) -> Complex:
    """Over as many trailing axes as there are lengths."""
    *others, last = numbers(lengths, "the transform's length")
    y = fourier.dft(shapes.unsqueeze(x, [-1]), x.rank - 1, last, onesided=True)
    return Complex.unstacked(_transformed(y, x.rank - 1 - len(others), others, inverse=False))


def irfft(z: Complex, lengths: Value) -> Value:
    *others, last = numbers(lengths, "the transform's length")
    axis = z.real.rank - 1
    y = _transformed(z.stacked(), axis - len(others), others, inverse=True)
    return shapes.squeeze(fourier.dft(y, axis, last, inverse=True, onesided=True), [-1])


def any_complex(operands: Sequence[object]) -> bool:
    return any(isinstance(operand, Complex) for operand in operands)


def partwise(run: Callable[[Sequence[Any]], Any], operands: Sequence[Any]) -> Any:
    """A linear or rearranging operator, from its meaning for real tensors."""
    real, imag = (
        run([getattr(z, part) if isinstance(z, Complex) else z for z in operands])
        for part in ("real", "imag")
    )
    return tuple(map(Complex, real, imag)) if isinstance(real, tuple) else Complex(real, imag)


def not_for_complex() -> Unsupported:
    return Unsupported(
        "it is not supported for complex numbers",
        "Take tf.abs, tf.math.real or tf.math.imag before it.",
    )
