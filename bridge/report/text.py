"""Reports as a terminal table, as JSON, and as Markdown for a pull request."""

import json
import re
from collections.abc import Iterator, Sequence

from bridge.errors import printable
from bridge.report.model import Report, TargetReport
from bridge.report.wording import UNMEASURED, abridged, details, matrix, notes, summary

_TERMINAL_LAYERS = 3
_MARKDOWN_LAYERS = 10
_MARKS = {"native": "✅", "workaround": "✅", "emulated": "🔧", "lossy": "⚠️", "unsupported": "❌"}


def render_json(report: Report) -> str:
    return json.dumps(report.to_json(), indent=2) + "\n"


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Rows of cells as lines, in columns."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]


def _verdict(result: TargetReport) -> str:
    return f"{result.verdict} ({about})" if (about := summary(result)) else result.verdict


def verdicts(report: Report) -> list[str]:
    """The matrix alone, as lines."""
    models, rows = matrix(report)
    return aligned(
        [
            ["target", *models, "profile"],
            *(
                [target, *map(_verdict, row), "measured" if row[0].measured else UNMEASURED]
                for target, row in rows.items()
            ),
        ]
    )


def render_table(report: Report) -> str:
    lines = verdicts(report)
    for result in report:
        lines += explained(result, f"{result.model} on {result.target}")
    return "\n".join(lines) + "\n"


def explained(result: TargetReport, title: str) -> list[str]:
    """A paragraph with a result's details, if it has any."""
    body = list(_plain_details(result))
    return [*map(printable, ["", f"{title}:", *body])] if body else []


def _plain_details(result: TargetReport) -> Iterator[str]:
    for cause in result.findings:
        yield f"  {cause.verdict} {cause.op}: {cause.reason}"
        # A layer that blocks the conversion is never left out.
        most = len(cause.layers) if cause.verdict == "unsupported" else _TERMINAL_LAYERS
        yield from (f"    {line}" for line in abridged([f"at {n}" for n in cause.layers], most))
        yield from (f"    {label}: {text}" for label, text in details(cause))
    yield from (f"  {label}: {text}" for label, text in notes(result))


def _escaped(text: str) -> str:
    """Text that Markdown shows as it is, with no link, mention, tag or table break."""
    return re.sub(r"[\\`*_\[\]<>|&~#@$!]|:(?=\S)", lambda m: f"&#{ord(m[0])};", printable(text))


def _code(text: str) -> str:
    text = printable(text)
    # Tags would be text in a code span too, but not every renderer agrees where one ends.
    return _escaped(text) if re.search(r"[`<|]", text) else f"`{text}`"


def render_markdown(report: Report) -> str:
    models, rows = matrix(report)
    lines = [
        "## webnn-bridge compatibility",
        "",
        f"| Target | {' | '.join(map(_code, models))} |",
        "|---" * (len(models) + 1) + "|",
    ]
    for target, row in rows.items():
        label = _code(target) + ("" if row[0].measured else f" ({UNMEASURED})")
        cells = (
            f"{_MARKS['unsupported' if x.is_too_large else x.verdict]} {_verdict(x)}" for x in row
        )
        lines.append(f"| {label} | {' | '.join(cells)} |")
    for result in report:
        if body := list(_markdown_details(result)):
            title = f"{_escaped(result.model)} on {_escaped(result.target)}: {result.verdict}"
            opening = "<details>" if result.fits else "<details open>"
            lines += ["", f"{opening}<summary>{title}</summary>", "", *body, "", "</details>"]
    return "\n".join(lines) + "\n"


def _markdown_details(result: TargetReport) -> Iterator[str]:
    for cause in result.findings:
        yield f"- **{cause.verdict}** {_code(cause.op)}: {_escaped(cause.reason)}"
        layers = abridged([_code(layer) for layer in cause.layers], _MARKDOWN_LAYERS)
        yield f"  - Layers: {', '.join(layers)}"
        yield from (f"  - {label}: {_escaped(text)}" for label, text in details(cause))
    yield from (f"- {label}: {_escaped(text)}" for label, text in notes(result))
