"""How far one result may be from another, and how far it is."""

from dataclasses import dataclass

import numpy as np

from bridge.ir import Array, Graph, ops
from bridge.ir.types import float16

# Larger magnitudes are masks. They say nothing about the scale of the values around them.
_SENTINEL = 1e8
_SMALLEST_SCALE = 1e-2


@dataclass(frozen=True)
class Tolerance:
    """Each element may be off by `relative` of itself plus `absolute` of its tensor's scale.

    Rounding to a few bits moves single elements far, so `overall` instead bounds the error's norm
    as a share of the expected tensor's.
    """

    name: str
    relative: float = 0
    absolute: float = 0
    overall: float = 0

    def __str__(self) -> str:
        if self.overall:
            return f"{self.name}: {self.overall:.0%} of the output's norm"
        return f"{self.name}: {self.relative:g} relative + {self.absolute:g} of the output's scale"


FLOAT32 = Tolerance("float32", relative=1e-3, absolute=1e-4)
FLOAT16 = Tolerance("float16", relative=1e-2, absolute=1e-2)
INT8 = Tolerance("8-bit", overall=0.1)
INT4 = Tolerance("4-bit", overall=0.4)


def tolerance_for(graph: Graph, weights: str | None, precision: str | None) -> Tolerance:
    """The tolerance of the coarsest rounding in the source or in the conversion."""
    if weights == "int4":
        return INT4
    quantizes = any(node.op is ops.quantize_linear and not node.is_static for node in graph.nodes)
    if weights == "int8" or quantizes:
        return INT8
    has_halves = any(node.output.dtype == float16 and not node.is_static for node in graph.nodes)
    return FLOAT16 if weights or precision or has_halves else FLOAT32


@dataclass(frozen=True)
class Difference:
    """`share` is the error as a share of what the tolerance allows, so up to 1 passes."""

    largest: float
    share: float
    remark: str = ""

    @property
    def passed(self) -> bool:
        return self.share <= 1


def compare(actual: Array, expected: Array, tolerance: Tolerance) -> Difference:
    if actual.shape != expected.shape:
        return Difference(np.inf, np.inf, f"shape {list(actual.shape)}, not {list(expected.shape)}")
    is_steps = expected.dtype in (np.int8, np.uint8) and tolerance.overall
    if expected.dtype.kind in "biu" and not is_steps:
        wrong = actual != expected
        if not wrong.any():
            return Difference(0, 0)
        largest = np.abs(actual.astype(np.float64) - expected).max()
        return Difference(float(largest), np.inf, f"{wrong.sum()} of {wrong.size} integers differ")
    found, wanted = actual.astype(np.float64), expected.astype(np.float64)
    finite = np.isfinite(wanted) & np.isfinite(found)
    if not np.array_equal(found[~finite], wanted[~finite], equal_nan=True):
        return Difference(np.inf, np.inf, "NaN or infinity in other places")
    error, size = np.abs(found[finite] - wanted[finite]), np.abs(wanted[finite])
    if not error.any():
        return Difference(0, 0)
    ordinary = size < _SENTINEL if size.min() < _SENTINEL else np.ones(size.shape, bool)
    if tolerance.overall:
        allowed = tolerance.overall * max(float(np.linalg.norm(size[ordinary])), 1e-12)
        rest = (error[~ordinary] / (tolerance.overall * size[~ordinary])).max(initial=0)
        share = max(np.linalg.norm(error[ordinary]) / allowed, rest)
    else:
        scale = max(float(np.quantile(size[ordinary], 0.99)), _SMALLEST_SCALE)
        share = (error / (tolerance.relative * size + tolerance.absolute * scale)).max()
    return Difference(float(error.max()), float(share))
