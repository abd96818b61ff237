"""How far one result may be from another, and how far it is."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np

from bridge.ir import Array, Graph, ops
from bridge.ir.types import float16

# Larger magnitudes are masks. They say nothing about the scale of the values around them.
_SENTINEL = 1e8
_SMALLEST_SCALE = 1e-2
# A row this long has a scale of its own, such as class scores beside box coordinates...
_OWN_SCALE_FROM = 32
# ...but rounding errors leak in from its neighbours, so that is at least this share of theirs.
_SMALLEST_SHARE = 1 / 30


@dataclass(frozen=True)
class Tolerance:
    """Each element may be off by `relative` of itself plus `absolute` of the scale around it.

    Rounding to a few bits moves single elements far, so `overall` instead bounds the error's norm
    as a share of each row's. `flips` is the share of integers that may differ, since a float on the
    edge of a rounding or a comparison can fall either way.
    """

    name: str
    relative: float = 0
    absolute: float = 0
    overall: float = 0
    flips: float = 0

    def __str__(self) -> str:
        if self.overall:
            return f"{self.name}: {self.overall:.0%} of a row's norm"
        return f"{self.name}: {self.relative:g} relative + {self.absolute:g} of the output's scale"


FLOAT32 = Tolerance("float32", relative=1e-3, absolute=1e-4, flips=1e-3)
FLOAT16 = Tolerance("float16", relative=1e-2, absolute=1e-2, flips=1e-2)
BFLOAT16 = Tolerance("bfloat16", overall=0.05, flips=0.05)
INT8 = Tolerance("8-bit", overall=0.15, flips=0.05)
INT4 = Tolerance("4-bit", overall=0.5, flips=0.2)
_COARSEST_FIRST = {"int4": INT4, "int8": INT8, "bfloat16": BFLOAT16, "float16": FLOAT16}


def tolerance_for(graph: Graph, roundings: Collection[str | None]) -> Tolerance:
    """The tolerance of the coarsest type in the graph, or among those that it is rounded to."""
    nodes, types = [node for node in graph.nodes if not node.is_static], set(roundings)
    if not any(node.output.dtype.is_float for node in nodes):
        return replace(FLOAT32, flips=0)
    if any(node.op is ops.quantize_linear for node in nodes):
        types.add("int8")
    if any(node.output.dtype == float16 for node in nodes):
        types.add("float16")
    return next((found for name, found in _COARSEST_FIRST.items() if name in types), FLOAT32)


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
    found, wanted = (np.atleast_1d(array).astype(np.float64) for array in (actual, expected))
    is_steps = expected.dtype in (np.int8, np.uint8) and tolerance.overall
    if expected.dtype.kind in "biu" and not is_steps:
        if not (wrong := int((actual != expected).sum())):
            return Difference(0, 0)
        share = wrong / (tolerance.flips * expected.size) if tolerance.flips else np.inf
        remark = f"{wrong} of {expected.size} integers differ"
        return Difference(float(np.abs(found - wanted).max()), share, remark)
    finite = np.isfinite(wanted) & np.isfinite(found)
    if not np.array_equal(found[~finite], wanted[~finite], equal_nan=True):
        return Difference(np.inf, np.inf, "NaN or infinity in other places")
    wanted = np.where(finite, wanted, 0)
    error, size = np.where(finite, found, 0) - wanted, np.abs(wanted)
    if not error.any():
        return Difference(0, 0)
    is_mask = (size >= _SENTINEL) & (size[finite].min() < _SENTINEL)
    mask_share = np.abs(error[is_mask] / size[is_mask]) / (tolerance.overall or tolerance.relative)
    measure = _share_by_rows if tolerance.overall else _share_by_elements
    share = measure(np.where(is_mask, 0, error), np.where(is_mask, 0, wanted), tolerance)
    return Difference(float(np.abs(error).max()), float(mask_share.max(initial=share)))


def _share_by_elements(error: Array, wanted: Array, tolerance: Tolerance) -> float:
    size = np.abs(wanted)
    whole = scale = np.quantile(size, 0.99)
    for axis in (axis for axis, length in enumerate(size.shape) if length >= _OWN_SCALE_FROM):
        scale = np.minimum(scale, size.max(axis, keepdims=True))
    scale = np.maximum(scale, max(whole * _SMALLEST_SHARE, _SMALLEST_SCALE))
    return float((np.abs(error) / (tolerance.relative * size + tolerance.absolute * scale)).max())


def _share_by_rows(error: Array, wanted: Array, tolerance: Tolerance) -> float:
    """Rows are also compared less their means: logits share an offset that tells nothing."""
    width = wanted.shape[-1] if wanted.shape[-1] >= _OWN_SCALE_FROM else wanted.size
    error, wanted = error.reshape(-1, width), wanted.reshape(-1, width)
    magnitudes = np.sqrt(np.square(wanted).mean(1))
    least = max(np.sqrt(np.square(magnitudes).mean()) * _SMALLEST_SHARE, 1e-12)
    plain = np.sqrt(np.square(error).mean(1)) / np.maximum(magnitudes, least)
    centred = error.std(1) / np.maximum(wanted.std(1), least)
    return float(
        np.sqrt(max(np.square(plain).mean(), np.square(centred).mean())) / tolerance.overall
    )
