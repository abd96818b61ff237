"""How far one result may be from another, and how far it is."""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace
from numbers import Real

import numpy as np

from bridge.errors import UsageError
from bridge.ir import Array, Graph, ops
from bridge.ir.types import float16
from bridge.verification.rounding import INT16_ERROR, distance, has_integer_weights

# Larger magnitudes are masks. They say nothing about the scale of the values around them.
_SENTINEL = 1e8
_SMALLEST_SCALE = 1e-2
# A row this long has a scale of its own, such as class scores beside box coordinates...
_OWN_SCALE_FROM = 32
# ...but rounding errors leak in from its neighbours, so that is at least this share of theirs.
_SMALLEST_SHARE = 1 / 30
# An error is slight below this share of how much its output varies with the input.
_OF_VARIATION = 1e-2
# An error is rounding up to this many times what rounding at random gave.
_NOISE_MARGIN = 3
BELOW_NOISE_FLOOR = "but it varies no more than its rounding"
INT16_ACTIVATIONS = "int16 activations"
_GIVEN = "rtol and atol"


@dataclass(frozen=True)
class Tolerance:
    """Each element may be off by `relative` of itself plus `absolute` of the scale around it.

    Rounding to a few bits moves single elements far, so `overall` instead bounds the error's norm
    as a share of each row's. `flips` is the share of integers that may differ, since a float on the
    edge of a rounding or a comparison can fall either way. `fixed` is a user's own absolute
    tolerance.
    """

    name: str
    relative: float = 0
    absolute: float = 0
    overall: float = 0
    flips: float = 0
    fixed: float = 0

    def __str__(self) -> str:
        if self.overall:
            return f"{self.name}: {self.overall:.0%} of a row's norm"
        rest = f"{self.absolute:g} of the output's scale" if self.absolute else f"{self.fixed:g}"
        return f"{self.name}: {self.relative:g} relative + {rest}"


FLOAT32 = Tolerance("float32", relative=1e-3, absolute=1e-4, flips=1e-3)
FLOAT16 = Tolerance("float16", relative=1e-2, absolute=1e-2, flips=1e-2)
# A resized pixel that lies half way between two of the 256 levels may be rounded either way.
PIXELS = Tolerance("8-bit pixels", overall=0.01, flips=0.01)
BFLOAT16 = Tolerance("bfloat16", overall=0.05, flips=0.05)
INT8 = Tolerance("8-bit", overall=0.15, flips=0.05)
INT4 = Tolerance("4-bit", overall=0.5, flips=0.2)
_COARSEST_FIRST = {
    "int4": INT4,
    "int8": INT8,
    "bfloat16": BFLOAT16,
    "float16": FLOAT16,
    "pixels": PIXELS,
}


def given_tolerance(rtol: float | None, atol: float | None) -> Tolerance | None:
    """A user's own. Without `atol`, elements near 0 keep float32's allowance."""
    for name, number in (("rtol", rtol), ("atol", atol)):
        if number is not None and not (isinstance(number, Real) and 0 <= number < math.inf):
            raise UsageError(f"{name} must be a finite number, 0 or more, not {number!r}")
    if rtol is None and atol is None:
        return None
    absolute = FLOAT32.absolute if atol is None else 0
    return Tolerance(_GIVEN, float(rtol or 0), absolute, fixed=float(atol or 0))


def tolerance_for(
    graph: Graph, roundings: Collection[str | None] = (), in_browser: bool = False
) -> Tolerance:
    """The tolerance of the coarsest type in the graph, or among those that it is rounded to."""
    nodes, types = [node for node in graph.nodes if not node.is_static], set(roundings)
    if not any(node.output.dtype.is_float for node in nodes):
        return replace(FLOAT32, flips=0)
    if any(node.op is ops.quantize_linear for node in nodes):
        types.add("int8")
    if any(node.output.dtype == float16 for node in nodes):
        types.add("float16")
    finest = _with_int16_activations(sum(map(has_integer_weights, nodes)) if in_browser else 0)
    return next((found for name, found in _COARSEST_FIRST.items() if name in types), finest)


def _with_int16_activations(products: int) -> Tolerance:
    """The products' errors add as independent ones. Five deviations of that are about twice as
    much of an output's scale, which is itself 2.6 deviations of the output.
    """
    more = 2 * INT16_ERROR * math.sqrt(products)
    absolute = float(f"{FLOAT32.absolute + more:.2g}")
    return replace(FLOAT32, name=INT16_ACTIVATIONS, absolute=absolute) if products else FLOAT32


@dataclass(frozen=True)
class Difference:
    """`share` is the error as a share of what the tolerance allows, so up to 1 passes.

    `is_rounding` says that rounding explains an error that does not pass.
    """

    largest: float
    share: float
    remark: str = ""
    is_rounding: bool = False

    @property
    def passed(self) -> bool:
        return self.share <= 1

    @property
    def is_wrong(self) -> bool:
        return not (self.passed or self.is_rounding)


def compare(actual: Array, expected: Array, tolerance: Tolerance) -> Difference:
    """The error against the size of the expected values."""
    if actual.shape != expected.shape:
        return Difference(np.inf, np.inf, f"shape {list(actual.shape)}, not {list(expected.shape)}")
    error = distance(actual, expected)
    if not error.any():
        return Difference(0, 0)
    if _is_counted(expected, tolerance):
        return _counted(error, tolerance.fixed, tolerance.flips * expected.size)
    if np.isinf(error).any():
        return Difference(np.inf, np.inf, "NaN or infinity in other places")
    size = _sizes(expected)
    if tolerance.overall:
        masks = _masks(size)
        found, wanted = (np.where(masks, 0, _finite(array)) for array in (actual, expected))
        share = _share_by_rows(found - wanted, wanted, tolerance)
        share = max(share, _share(error[masks], size[masks] * tolerance.overall))
    else:
        allowed = tolerance.absolute * np.maximum(_scale(size), _SMALLEST_SCALE) + tolerance.fixed
        share = _share(error, tolerance.relative * size + allowed)
    return Difference(float(error.max()), share)


def compare_closely(
    actual: Array,
    expected: Array,
    elsewhere: Array | None,
    tolerance: Tolerance,
    noise: Array | None = None,
) -> Difference:
    """The error against the output's own scale, however small, and against how much it varies.

    `elsewhere` is the output on other inputs, and `noise` how far rounding moves each element.
    """
    error, size = distance(actual, expected), _sizes(expected)
    if _is_counted(expected, tolerance):
        moved = 0 if noise is None else int(np.count_nonzero(noise))
        return _counted(error, 0, _NOISE_MARGIN * moved)
    fine = FLOAT32 if tolerance.overall or tolerance.name == _GIVEN else tolerance
    allowed = fine.relative * size + fine.absolute * _scale(size)
    if elsewhere is not None and elsewhere.shape != expected.shape:
        elsewhere = None
    variation = np.zeros(1) if elsewhere is None else _finite(distance(elsewhere, expected))
    if variation.any():
        allowed = np.minimum(allowed, _OF_VARIATION * (_scale(variation) + fine.relative * size))
    if noise is not None:
        allowed = np.maximum(allowed, _NOISE_MARGIN * np.maximum(noise, _scale(_finite(noise))))
    if expected.dtype.kind == "f":
        # Runtimes flush float32's subnormal numbers to 0.
        least = max(np.finfo(expected.dtype).smallest_subnormal, np.finfo(np.float32).tiny)
        allowed = np.maximum(allowed, least)
    share = _share(error, allowed)
    remark = "for how much it varies" if share > 1 else ""
    if share <= 1 and 0 < np.linalg.norm(variation) < 2 * np.linalg.norm(error):
        remark = BELOW_NOISE_FLOOR
    return Difference(float(error.max()), share, remark)


def varies(a: Array, b: Array) -> bool:
    """Whether two results of one output differ by more than the last few bits."""
    slack = _OF_VARIATION * FLOAT32.relative if a.dtype.kind == "f" else 0
    return a.shape != b.shape or bool(np.any(distance(a, b) > slack * _sizes(b)))


def _is_counted(expected: Array, tolerance: Tolerance) -> bool:
    """Integers are right or wrong, but for quantized values."""
    is_quantized = expected.dtype in (np.int8, np.uint8) and tolerance.overall
    return expected.dtype.kind in "biu" and not is_quantized


def _counted(error: Array, slack: float, allowed: float) -> Difference:
    wrong = int(np.count_nonzero(error > slack))
    remark = f"{wrong} of {error.size} integers differ" if wrong else ""
    return Difference(float(error.max()), _share(np.array(wrong), np.array(allowed)), remark)


def _finite(array: Array) -> Array:
    return np.nan_to_num(np.atleast_1d(array).astype(np.float64), posinf=0, neginf=0)


def _sizes(array: Array) -> Array:
    return np.asarray(np.abs(_finite(array)))


def _masks(size: Array) -> Array:
    return np.asarray((size >= _SENTINEL) & (size.min() < _SENTINEL))


def _scale(size: Array) -> Array:
    """The size of the values around each element."""
    size = np.where(_masks(size), 0, size)
    whole = scale = np.quantile(size, 0.99)
    for axis in (axis for axis, length in enumerate(size.shape) if length >= _OWN_SCALE_FROM):
        scale = np.minimum(scale, size.max(axis, keepdims=True))
    return np.asarray(np.maximum(scale, whole * _SMALLEST_SHARE))


def _share(error: Array, allowed: Array) -> float:
    with np.errstate(all="ignore"):
        return float(np.where((error == 0) | np.isinf(allowed), 0, error / allowed).max(initial=0))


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
