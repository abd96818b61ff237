"""A source model's summary as text, for the `inspect` command."""

import shlex
from collections.abc import Sequence

from bridge.errors import printable
from bridge.importers.summary import Port, Summary
from bridge.report.text import aligned
from bridge.report.wording import count, scaled


def render_summary(summary: Summary) -> str:
    operators = [
        [op, f"{uses:,}", "not supported" if op in summary.unsupported else ""]
        for op, uses in summary.operators.items()
    ]
    sections = {
        "Inputs": _ports(summary.inputs),
        "Outputs": _ports(summary.outputs),
        "Dynamic dimensions": [
            [name, f"stays dynamic without --dim {shlex.quote(name)}=SIZE"]
            for name in summary.free_dimensions
        ],
        f"Operators ({count(sum(summary.operators.values()), 'node')})": operators,
        f"Weights ({count(summary.parameters, 'value')})": [
            [dtype, scaled(size, "B")] for dtype, size in summary.weight_bytes.items()
        ],
    }
    lines = [printable(summary.format + (f", from {summary.producer}" if summary.producer else ""))]
    for title, rows in sections.items():
        if rows:
            lines += ["", title, *(f"  {line}" for line in aligned(rows))]
    return "\n".join(lines)


def _ports(ports: Sequence[Port]) -> list[list[str]]:
    def shape(port: Port) -> str:
        sizes = ("?" if size is None else str(size) for size in port.shape or ())
        return "of unknown rank" if port.shape is None else f"[{', '.join(sizes)}]"

    return [[port.name, port.dtype, shape(port)] for port in ports]
