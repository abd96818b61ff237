"""A report as one HTML page with no script and no outside resource."""

from collections.abc import Iterable
from html import escape
from importlib.resources import files

from bridge.errors import printable
from bridge.report.model import Cause, Report, TargetReport
from bridge.report.wording import UNMEASURED, count, details, matrix, notes, summary

_LEGEND = {
    "native": "runs as it is",
    "workaround": "kept from a fault of the backend, same result",
    "emulated": "rewritten, same result",
    "lossy": "rewritten, result may differ",
    "unsupported": "conversion stops",
}


def _text(text: str) -> str:
    return escape(printable(text))


def _badge(verdict: str) -> str:
    return f'<span class="badge {verdict}">{verdict}</span>'


def render_html(report: Report) -> str:
    anchors = {id(result): f"result-{index}" for index, result in enumerate(report)}
    style = files("bridge.report").joinpath("page.css").read_text(encoding="utf-8")
    legend = "".join(
        f"<li>{_badge(verdict)} {meaning}</li>" for verdict, meaning in _LEGEND.items()
    )
    sections = "\n".join(_section(result, anchors[id(result)]) for result in report)
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>webnn-bridge compatibility report</title>
<style>{style}</style>
<main>
<h1>Compatibility report</h1>
<ul class="legend">{legend}</ul>
<div class="matrix">{_matrix(report, anchors)}</div>
{sections}
</main>
</html>
"""


def _matrix(report: Report, anchors: dict[int, str]) -> str:
    models, rows = matrix(report)
    head = "".join(f'<th scope="col">{_text(name)}</th>' for name in ("Target", *models))
    lines = [f"<table><tr>{head}</tr>"]
    for target, row in rows.items():
        remark = "" if row[0].measured else f" <small>{UNMEASURED}</small>"
        cells = "".join(
            f'<td><a href="#{anchors[id(result)]}">'
            f'<span class="model">{_text(result.model)}</span>{_badge(result.verdict)} '
            f"<small>{summary(result)}</small></a></td>"
            for result in row
        )
        lines.append(f'<tr><th scope="row">{_text(target)}{remark}</th>{cells}</tr>')
    return "\n".join([*lines, "</table>"])


def _section(result: TargetReport, anchor: str) -> str:
    title = f"{_text(result.model)} on {_text(result.target)} {_badge(result.verdict)}"
    causes = "".join(map(_cause, result.findings)) or "<p>Every layer runs as it is.</p>"
    return f'<section id="{anchor}"><h2>{title}</h2>{causes}{_facts(notes(result))}</section>'


def _cause(cause: Cause) -> str:
    layers = "".join(f"<li><code>{_text(layer)}</code></li>" for layer in cause.layers)
    return (
        f"<details{' open' if cause.verdict == 'unsupported' else ''}><summary>"
        f"{_badge(cause.verdict)} <code>{_text(cause.op)}</code> {_text(cause.reason)} "
        f"<small>{count(len(cause.layers), 'layer')}</small></summary>"
        f'{_facts(details(cause))}<ul class="layers">{layers}</ul></details>'
    )


def _facts(facts: Iterable[tuple[str, str]]) -> str:
    items = "".join(f"<dt>{label}</dt><dd>{_text(text)}</dd>" for label, text in facts)
    return f"<dl>{items}</dl>" if items else ""
