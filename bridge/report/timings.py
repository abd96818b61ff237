"""What `profile` measured, and its JSON form."""

import json
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from bridge.errors import UsageError
from bridge.report.model import as_json
from bridge.report.outline import Outline

STYLES = ("table", "json", "html")


@dataclass(frozen=True)
class LayerTime:
    """A source layer, or a node that the runtime added. `kernels` are what it runs as."""

    layer: str
    op: str
    module: str
    ms: float
    result_bytes: int | None
    weight_bytes: int | None
    kernels: tuple[str, ...]


@dataclass(frozen=True)
class OperatorTime:
    """One of the runtime's own operators or kernels."""

    op: str
    nodes: int
    ms: float
    result_bytes: int | None


@dataclass(frozen=True)
class RewriteTime:
    """A finding of the conversion, with its layers' time, and that beyond their slowest nodes."""

    verdict: Any
    op: str
    reason: str
    layers: tuple[str, ...]
    ms: float
    extra_ms: float


@dataclass(frozen=True)
class GraphTimings:
    """One graph on one runtime. Times are medians, and lists start with the slowest."""

    graph: str
    runtime: str
    inputs: str
    runs: int
    ms: float
    first_run_ms: float
    weight_bytes: int | None
    notes: tuple[str, ...]
    layers: tuple[LayerTime, ...]
    operators: tuple[OperatorTime, ...]
    rewrites: tuple[RewriteTime, ...]
    outline: Outline = field(compare=False, repr=False)


@dataclass(frozen=True)
class Timings:
    """Where a converted model's time goes. `str()` is a table."""

    model: str
    graphs: tuple[GraphTimings, ...]

    def to_json(self) -> dict[str, Any]:
        return {"format": "webnn-bridge-timings", "version": 1, **as_json(self)}

    def render(self, style: str = "table") -> str:
        """The timings as a terminal table, JSON or one self-contained HTML page."""
        if style not in STYLES:
            raise UsageError(f"no profile style {style!r}. Styles: {', '.join(STYLES)}.")
        if style == "json":
            return json.dumps(self.to_json(), indent=2) + "\n"
        return str(getattr(import_module("bridge.report.timing_tables"), f"render_{style}")(self))

    def __str__(self) -> str:
        return self.render()
