"""Fourier transforms and filter banks."""

import numpy as np

from bridge.importers.handlers import check_folded_size
from bridge.importers.onnx.elements import Typed, convert, element_name
from bridge.importers.onnx.registry import handles
from bridge.importers.operands import number
from bridge.ir import Value, ops
from bridge.ir.types import float32
from bridge.lower import fourier, shapes

_NEXT_TO_NOTHING = 1e-30
_LIMIT = f"a matrix product; lengths up to {fourier.LONGEST:,}"


@handles("DFT")
def dft_of_second_axis(
    x: Value, length: Value | None = None, *, axis: int = 1, inverse: int = 0, onesided: int = 0
) -> Value:
    whole = 2 * (x.shape[axis] - 1) if inverse and onesided else x.shape[axis]
    size = whole if length is None else number(length, "the length")
    return fourier.dft(x, axis, size, bool(inverse), bool(onesided))


@handles("DFT", since=20, note=_LIMIT)
def dft(
    x: Value,
    length: Value | None = None,
    axis: Value | None = None,
    *,
    inverse: int = 0,
    onesided: int = 0,
) -> Value:
    along = -2 if axis is None else number(axis, "the axis")
    return dft_of_second_axis(x, length, axis=along, inverse=inverse, onesided=onesided)


@handles("STFT", note=_LIMIT)
def stft(
    x: Value,
    step: Value,
    window: Value | None = None,
    length: Value | None = None,
    *,
    onesided: int = 1,
) -> Value:
    x = shapes.unsqueeze(x, [2]) if x.rank == 2 else x
    size = number(length, "the frame length") if length else window.size if window else x.shape[1]
    spectrum = fourier.stft(x, number(step, "the frame step"), size, window, bool(onesided))
    # Exporters write a phase as atan(imaginary / real). ONNX Runtime's rounding leaves no bin at
    # exactly 0, where that is NaN, but a product can.
    return spectrum + _NEXT_TO_NOTHING


@handles("MelWeightMatrix")
def mel_weight_matrix(*inputs: Value, output_datatype: int = 1) -> Typed:
    """Triangular filters whose corners are whole bins, evenly spaced in mels."""
    bands, length, rate, *edges = (number(x, "a parameter") for x in inputs)
    check_folded_size(bands * length * 4, "the matrix")
    lowest, highest = np.log1p(np.divide(edges, 700))
    mels = np.linspace(lowest, highest, bands + 2, endpoint=False)
    corners = (length + 1) * 700 * np.expm1(mels) // rate
    left, peak, right = corners[:-2], corners[1:-1], corners[2:]
    bins = np.arange(length // 2 + 1)[:, None]
    slope = np.maximum(np.where(bins < peak, peak - left, right - peak), 1)
    weights = np.maximum(1 - np.abs(bins - peak) / slope, 0)
    return convert(ops.constant(weights, float32), element_name(output_datatype))
