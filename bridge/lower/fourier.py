"""Discrete Fourier transforms as matrix products.

A signal's last axis holds its real part, then its imaginary part if it has one.
"""

import numpy as np

from bridge.errors import Unsupported
from bridge.ir import Array, DataType, Tensor, Type, Value, ops
from bridge.ir.op import require
from bridge.ir.origin import EXACT_WEIGHTS, current_origin, originating
from bridge.ir.shapes.dim import minimum
from bridge.ir.shapes.scope import assume
from bridge.lower import shapes
from bridge.lower.arithmetic import rounded_once

# The matrix grows with the square of the length: at this one, to 256 MiB for complex signals.
LONGEST = 4096


@rounded_once
def dft(x: Value, axis: int, length: int, inverse: bool = False, onesided: bool = False) -> Value:
    """NumPy's fft and ifft, or if `onesided` its rfft and irfft, with n = `length`."""
    axis = shapes.axis_of(x, axis)
    require(x.shape[-1] in (1, 2) and axis < x.rank - 1, f"{x.type} has no signal on axis {axis}")
    require(length > 0, f"a transform cannot have the length {length}")
    if length > LONGEST:
        raise Unsupported(
            f"a Fourier transform of length {length:,} is above the limit of {LONGEST:,}",
            "Use shorter frames, or transform the signal in your own code.",
        )
    half = length // 2 + 1
    taken = int(minimum(x.shape[axis], half if inverse and onesided else length))
    given = (taken, x.shape[-1])
    made = (length, 1) if inverse and onesided else (half if onesided else length, 2)
    type = Type(x.dtype, (given[0] * given[1], made[0] * made[1]))
    recipe = (given, made, length, inverse, onesided, x.dtype)
    matrix = ops.constant(Tensor(type, lambda: _matrix(*recipe), ("dft", recipe)))
    signals = shapes.move_axis(shapes.narrow(x, axis, 0, taken), axis, -2)
    with originating(current_origin.get().through(EXACT_WEIGHTS)):
        y = shapes.reshape(signals, (-1, type.shape[0])) @ matrix
    return shapes.move_axis(shapes.reshape(y, (*signals.shape[:-2], *made)), -2, axis)


def _matrix(
    given: tuple[int, int],
    made: tuple[int, int],
    length: int,
    inverse: bool,
    onesided: bool,
    dtype: DataType,
) -> Array:
    # Rounding makes the roots that lie on an axis exact.
    roots = np.exp((2j if inverse else -2j) * np.pi * np.arange(length) / length).round(15)
    roots = (roots / length if inverse else roots).astype(np.result_type(dtype.numpy, np.complex64))
    cells = np.arange(given[0])[:, None]
    terms = roots[cells * np.arange(made[0]) % length]
    if inverse and onesided:
        terms = np.where(2 * cells % length == 0, terms, 2 * terms)  # for the conjugates left out
    by_part = np.stack([terms, 1j * terms][: given[1]], axis=1)
    parts = np.stack([by_part.real, by_part.imag][: made[1]], axis=-1)
    return parts.reshape(given[0] * given[1], -1)


def stft(x: Value, step: int, length: int, window: Value | None, onesided: bool) -> Value:
    """[batch, samples, parts] to [batch, frames, frequencies, 2], with no padding."""
    fits = step > 0 and length > 0 and assume(length <= x.shape[1])
    require(fits, f"{x.type} has no frames of {length} samples")
    starts = shapes.iota((x.shape[1] - length) // step + 1, 0, 2) * step
    cells = starts + shapes.iota(length)
    frames = ops.gather(x, cells, axis=1)
    weighted = frames * shapes.along(window, 2, 4) if window else frames
    return dft(weighted, 2, length, onesided=onesided)
