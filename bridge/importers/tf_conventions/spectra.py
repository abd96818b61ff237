"""Fourier transforms of real signals, and their parts: enough for spectrograms."""

from collections.abc import Iterable

from bridge.errors import Unsupported
from bridge.importers.tf_conventions.operands import numbers
from bridge.ir import Value
from bridge.lower import fourier, shapes, special
from bridge.lower.fourier import Complex


def rfft(x: Value, lengths: Value) -> Complex:
    """Over as many trailing axes as there are lengths."""
    *others, last = numbers(lengths, "the transform's length")
    y = fourier.dft(shapes.unsqueeze(x, [-1]), x.rank - 1, last, onesided=True)
    for axis, length in enumerate(others, x.rank - 1 - len(others)):
        y = shapes.narrow(y, axis, 0, 1) if length == 1 else fourier.dft(y, axis, length)
    return Complex(*shapes.unstack(y, -1))


def magnitude(z: Complex) -> Value:
    return special.hypot(z.real, z.imag)


def require_real(operands: Iterable[object]) -> None:
    if any(isinstance(operand, Complex) for operand in operands):
        raise Unsupported(
            "it is not supported for complex numbers",
            "Take tf.abs, tf.math.real or tf.math.imag right after the Fourier transform.",
        )
