"""Fourier transforms and complex arithmetic."""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from bridge.importers.elements import data_type
from bridge.importers.handlers import check_folded_size
from bridge.importers.tensorflow.protos import shape_of
from bridge.importers.tensorflow.registry import COMPLEX, PARTWISE, handles
from bridge.importers.tensorflow.runtime import module
from bridge.importers.tf_conventions import spectra, tensors
from bridge.ir import Value, ops
from bridge.ir.types import int64
from bridge.lower import shapes
from bridge.lower.complex_numbers import Complex

PARTWISE.update(
    """Add AddN AddV2 BroadcastTo ConcatV2 Cumsum EnsureShape ExpandDims Fill GatherNd GatherV2
    Identity Mean MirrorPad Neg Pack Pad PadV2 Reshape ReverseV2 Roll Select SelectV2 Slice Split
    SplitV Squeeze StopGradient StridedSlice Sub Sum Tile Transpose Unpack ZerosLike
    """.split()  # noqa: SIM905
)

_ONLY_COMPLEX: dict[str, Callable[..., Any]] = {
    "Angle": Complex.angle,
    "Complex": lambda real, imag: Complex.of(real, imag),
    "ComplexAbs": Complex.magnitude,
    "Conj": Complex.conjugate,
    "Imag": lambda z: z.imag,
    "Real": lambda z: z.real,
}
for _rank, _suffix in enumerate(("", "2D", "3D"), 1):
    _ONLY_COMPLEX |= {
        f"FFT{_suffix}": partial(spectra.fft, rank=_rank, inverse=False),
        f"IFFT{_suffix}": partial(spectra.fft, rank=_rank, inverse=True),
        f"RFFT{_suffix}": spectra.rfft,
        f"IRFFT{_suffix}": spectra.irfft,
    }
for _name, _function in _ONLY_COMPLEX.items():
    COMPLEX.handles(_name)(handles(_name)(_function))

COMPLEX.handles("Mul")(operator.mul)
COMPLEX.handles("Div", "RealDiv")(operator.truediv)
COMPLEX.handles("Exp")(Complex.exp)
COMPLEX.handles("Log")(Complex.log)
COMPLEX.handles("Sqrt")(Complex.sqrt)
COMPLEX.handles("Square")(lambda z: z * z)
COMPLEX.handles("Rank")(lambda z: ops.constant(z.real.rank))
COMPLEX.handles("Shape")(lambda z: tensors.shape_of(z.real))
COMPLEX.handles("Size")(lambda z: ops.constant(z.real.size, int64))


@COMPLEX.handles("Const")
def const(*, value: Any) -> Complex:
    check_folded_size(8 * int(np.prod(shape_of(value.tensor_shape) or ())), "its value")
    array = module().make_ndarray(value)
    dtype = data_type(array.real.dtype.name)
    return Complex(ops.constant(array.real, dtype), ops.constant(array.imag, dtype))


@COMPLEX.handles("Cast")
def cast(x: Value | Complex, *, DstT: str) -> Value | Complex:
    dtype = data_type("float64" if DstT in ("complex128", "float64") else "float32")
    z = x if isinstance(x, Complex) else Complex.of(shapes.cast(x, dtype))
    if DstT == "bool":
        return ops.not_equal(z.magnitude(), z.real.scalar(0))
    z = Complex(shapes.cast(z.real, dtype), shapes.cast(z.imag, dtype))
    return z if DstT.startswith("complex") else z.real


def _flipped(z: Complex) -> Complex:
    return Complex(*(shapes.swap_axes(part, -1, -2) for part in (z.real, z.imag)))


@COMPLEX.handles("MatMul")
def matmul(a: Complex, b: Complex, *, transpose_a: bool, transpose_b: bool) -> Complex:
    return (_flipped(a) if transpose_a else a) @ (_flipped(b) if transpose_b else b)


@COMPLEX.handles("BatchMatMul", "BatchMatMulV2", "BatchMatMulV3")
def batch_matmul(a: Complex, b: Complex, *, adj_x: bool, adj_y: bool) -> Complex:
    a, b = a.conjugate() if adj_x else a, b.conjugate() if adj_y else b
    return matmul(a, b, transpose_a=adj_x, transpose_b=adj_y)
