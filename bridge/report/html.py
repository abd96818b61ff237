"""A report as one HTML page."""

from collections.abc import Iterable

from bridge.report.graph_view import Mark, graph_view
from bridge.report.model import Cause, Report, TargetReport
from bridge.report.page import badge, facts, folding, names, page, text
from bridge.report.wording import UNMEASURED, count, details, matrix, notes, summary

_LEGEND = {
    "native": "runs as it is",
    "workaround": "kept from a fault of the backend, same result",
    "emulated": "rewritten, same result",
    "lossy": "rewritten, result may differ",
    "unsupported": "conversion stops",
}
# With more models than this, each target gets a block in place of a row.
_MOST_COLUMNS = 4


def render_html(report: Report) -> str:
    anchors = {id(result): f"result-{index}" for index, result in enumerate(report)}
    legend = "".join(f"<li>{badge(verdict)} {meaning}</li>" for verdict, meaning in _LEGEND.items())
    parts = [f'<ul class="legend">{legend}</ul>', _matrix(report, anchors)]
    for model in dict.fromkeys(result.model for result in report):
        results = {anchors[id(result)]: result for result in report if result.model == model}
        parts += [_graph(results), *(_section(result, at) for at, result in results.items())]
    return page("compatibility report", "\n".join(parts))


def _matrix(report: Report, anchors: dict[int, str]) -> str:
    models, rows = matrix(report)
    head = "".join(f'<th scope="col">{text(name)}</th>' for name in ("Target", *models))
    lines = [f'<table class="matrix{" blocks" * (len(models) > _MOST_COLUMNS)}"><tr>{head}</tr>']
    for target, row in rows.items():
        remark = "" if row[0].measured else f" <small>{UNMEASURED}</small>"
        cells = "".join(
            f'<td><a href="#{anchors[id(result)]}">'
            f'<span class="model">{text(result.model)}</span>{badge(result.verdict)} '
            f"<small>{summary(result)}</small></a></td>"
            for result in row
        )
        lines.append(f'<tr><th scope="row">{text(target)}{remark}</th>{cells}</tr>')
    return "\n".join([*lines, "</table>"])


def _graph(results: dict[str, TargetReport]) -> str:
    """A model that could not be imported has no graph."""
    anchor, first = next(iter(results.items()))
    graphs = {name: (own, [x.arithmetic for x in own]) for name, own in first.outlines.items()}
    marks = {
        result.target: [
            Mark(cause.verdict, cause.layers, f"{at}-{index}")
            for index, cause in enumerate(result.findings)
        ]
        for at, result in results.items()
    }
    view = graph_view(f"graph-of-{anchor}", graphs, marks, "the graph's estimated arithmetic")
    return f"<section><h2>The graph of {text(first.model)}</h2>{view}</section>" if graphs else ""


def _section(result: TargetReport, anchor: str) -> str:
    title = f"{text(result.model)} on {text(result.target)} {badge(result.verdict)}"
    causes = "".join(_cause(one, f"{anchor}-{index}") for index, one in enumerate(result.findings))
    body = (causes or "<p>Every layer runs as it is.</p>") + facts(_as_text(notes(result)))
    return f'<section id="{anchor}"><h2>{title}</h2>{body}</section>'


def _cause(cause: Cause, anchor: str) -> str:
    heading = (
        f"{badge(cause.verdict)} <code>{text(cause.op)}</code> {text(cause.reason)} "
        f"<small>{count(len(cause.layers), 'layer')}</small>"
    )
    body = facts([("Layers", names(cause.layers)), *_as_text(details(cause))])
    finding = folding(heading, body, cause.verdict == "unsupported")
    return f'<div class="finding" id="{anchor}">{finding}</div>'


def _as_text(pairs: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    return [(label, text(content)) for label, content in pairs]
