"""What a report holds, and its JSON form."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal

from bridge.errors import UsageError

if TYPE_CHECKING:
    from bridge.report.outline import Outline

FORMAT, VERSION = "webnn-bridge-report", 1
Verdict = Literal["native", "workaround", "emulated", "lossy", "unsupported"]
VERDICTS: tuple[Verdict, ...] = ("native", "workaround", "emulated", "lossy", "unsupported")
STYLES = ("table", "json", "markdown", "html")


@dataclass(frozen=True)
class Cost:
    """Nodes, arithmetic operations, and bytes of results and new constants, for one run."""

    nodes: int = 0
    arithmetic: int = 0
    bytes: int = 0

    def __add__(self, other: Cost) -> Cost:
        return Cost(
            self.nodes + other.nodes, self.arithmetic + other.arithmetic, self.bytes + other.bytes
        )

    def __neg__(self) -> Cost:
        return Cost(-self.nodes, -self.arithmetic, -self.bytes)


@dataclass(frozen=True)
class Cause:
    """The layers that fall short of a target in the same way. `cost` is what rewriting adds."""

    verdict: Verdict
    op: str
    reason: str
    layers: tuple[str, ...]
    sources: tuple[str, ...] = ()
    rewrites: tuple[str, ...] = ()
    assumptions: tuple[str, ...] = ()
    advice: str = ""
    cost: Cost | None = None


@dataclass(frozen=True)
class OutputLoss:
    """The error as a share of the output's norm, and the share of its top answers that stay."""

    name: str
    error: float
    agreement: float | None


@dataclass(frozen=True)
class LayerLoss:
    """The outputs' relative error if only this layer's weights were rounded."""

    layer: str
    bits: int
    error: float


@dataclass(frozen=True)
class Loss:
    """What rounding cost. With no sample `held_back`, it was measured on the only one."""

    samples: int
    held_back: int
    outputs: tuple[OutputLoss, ...]
    worst_layers: tuple[LayerLoss, ...]
    wider_layers: tuple[str, ...]


@dataclass(frozen=True)
class TargetReport:
    """One model on one target. `fits` says whether `convert` with the same options succeeds.

    `size` is that of the converted files, which is known if they had a `max_size`.
    """

    model: str
    target: str
    measured: bool
    fits: bool
    findings: tuple[Cause, ...] = ()
    assumptions: tuple[str, ...] = ()
    source_weight_bytes: int | None = None
    weight_bytes: int | None = None
    calibration: Loss | None = None
    size: int | None = None
    max_size: int | None = None
    # Each of the source's graphs, for the HTML page.
    outlines: Mapping[str, Outline] = field(default_factory=dict, compare=False, repr=False)

    @property
    def verdict(self) -> Verdict:
        return max((c.verdict for c in self.findings), key=VERDICTS.index, default="native")

    @property
    def is_too_large(self) -> bool:
        return (self.size or 0) > (self.max_size or 0)

    def to_json(self) -> dict[str, Any]:
        members = as_json(self)
        for name in ("calibration", "size", "maxSize"):
            if members[name] is None:
                del members[name]
        return {**members, "verdict": self.verdict}


def as_json(given: Any) -> Any:
    """A record's fields under their names in camel case."""
    if is_dataclass(given):
        names = (one.name for one in fields(given) if one.compare)
        return {
            re.sub("_(.)", lambda m: m[1].upper(), name): as_json(getattr(given, name))
            for name in names
        }
    return [*map(as_json, given)] if isinstance(given, tuple) else given


@dataclass(frozen=True)
class Report:
    """Results for each model and target. `report["webnn"]` picks one; `str()` is a table."""

    results: tuple[TargetReport, ...]

    @property
    def fits(self) -> bool:
        return all(result.fits for result in self.results)

    def __iter__(self) -> Iterator[TargetReport]:
        return iter(self.results)

    def __getitem__(self, target: str) -> TargetReport:
        for result in self.results:
            if result.target == target:
                return result
        known = ", ".join(dict.fromkeys(result.target for result in self.results))
        raise KeyError(f"the report has no target {target!r}, only {known}")

    def to_json(self) -> dict[str, Any]:
        results = [result.to_json() for result in self.results]
        return {
            "format": FORMAT,
            "version": VERSION,
            "fits": self.fits,
            "results": results,
        }

    def render(self, style: str = "table") -> str:
        """The report as a terminal table, JSON, Markdown or one self-contained HTML page."""
        if style not in STYLES:
            raise UsageError(f"no report style {style!r}. Styles: {', '.join(STYLES)}.")
        module = import_module(f"bridge.report.{'html' if style == 'html' else 'text'}")
        return str(getattr(module, f"render_{style}")(self))

    def __str__(self) -> str:
        return self.render()
