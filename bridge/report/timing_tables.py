"""Timings as tables, in a terminal and in a page."""

from collections.abc import Iterator, Sequence

from bridge.errors import printable
from bridge.report.model import VERDICTS
from bridge.report.page import facts, folding, page, text
from bridge.report.text import aligned
from bridge.report.timings import GraphTimings, Timings
from bridge.report.wording import count, scaled

_SHOWN_ROWS = 10
_NUMBERS = ("time", "extra", "share", "results", "weights", "nodes", "layers")
Table = list[list[str]]


def _ms(ms: float) -> str:
    return f"{ms:,.0f} ms" if ms >= 99.95 else f"{ms:.3g} ms" if ms >= 0.1 else f"{ms:.3f} ms"


def _size(size: int | None) -> str:
    return scaled(size, "B") if size else ""


def _facts(graph: GraphTimings) -> Iterator[tuple[str, str]]:
    first = f"The first took {_ms(graph.first_run_ms)}."
    yield "Run", f"{_ms(graph.ms)}, the median of {graph.runs}, on {graph.inputs}. {first}"
    if graph.layers:
        yield "Kernels", f"{_ms(sum(x.ms for x in graph.operators))}. Shares are of this time."
    else:
        yield "Layers", "this runtime times only a whole run."
    if graph.weight_bytes:
        yield "Weights", _size(graph.weight_bytes)
    yield from (("Note", note) for note in graph.notes)


def _tables(graph: GraphTimings) -> Iterator[Table]:
    """Each has its headings first. A table or a column with nothing in it is left out."""
    total = sum(operator.ms for operator in graph.operators) or 1

    def time(ms: float) -> list[str]:
        return [_ms(ms), f"{ms / total:.1%}"]

    operators = [
        [*time(x.ms), _size(x.result_bytes), f"{x.nodes:,}", x.op] for x in graph.operators
    ]
    layers = []
    for x in graph.layers:
        source = ", ".join(filter(None, (x.op, x.module)))
        name = f"{x.layer}{f' ({source})' if source else ''} as {', '.join(x.kernels)}"
        layers.append([*time(x.ms), _size(x.result_bytes), _size(x.weight_bytes), name])
    rewrites = [
        [*time(x.extra_ms), _ms(x.ms), f"{len(x.layers):,}", f"{x.verdict} {x.op}: {x.reason}"]
        for x in graph.rewrites
    ]
    for head, rows in (
        (["time", "share", "results", "nodes", "operator"], operators),
        (["time", "share", "results", "weights", "layer"], layers),
        (["extra", "share", "time", "layers", "rewrite"], rewrites),
    ):
        if kept := [i for i in range(len(head)) if any(row[i] for row in rows)]:
            yield [[row[i] for i in kept] for row in (head, *rows)]


def render_table(timings: Timings) -> str:
    lines = []
    for graph in timings.graphs:
        lines += ["", f"{timings.model}, {graph.graph}, on {graph.runtime}:"]
        lines += [f"  {label}: {fact}" for label, fact in _facts(graph)]
        for table in _tables(graph):
            lines += ["", *(f"  {line}" for line in aligned(table[: _SHOWN_ROWS + 1]))]
            if (hidden := len(table) - _SHOWN_ROWS - 1) > 0:
                lines.append(f"  and {count(hidden, 'more ' + table[0][-1])}, which --json lists")
    return "\n".join(map(printable, lines[1:])) + "\n"


def render_html(timings: Timings) -> str:
    sections = (_section(graph, f"graph-{index}") for index, graph in enumerate(timings.graphs))
    return page("profile", f"<p>{text(timings.model)}</p>{''.join(sections)}")


def _section(graph: GraphTimings, id: str) -> str:
    from bridge.report.graph_view import Mark, graph_view

    body = facts((label, text(fact)) for label, fact in _facts(graph))
    for head, *rows in _tables(graph):
        first, rest = rows[:_SHOWN_ROWS], rows[_SHOWN_ROWS:]
        body += _table(head, first, f"{id}-by-{head[-1]}")
        body += folding(count(len(rest), f"more {head[-1]}"), _table(head, rest)) if rest else ""
    if graph.outline and graph.layers:
        times = {layer.layer: layer.ms for layer in graph.layers}
        costs = [times.get(layer.name, 0) for layer in graph.outline]
        rewrites = (x for x in graph.rewrites if x.verdict in VERDICTS)
        marks = {"": [Mark(x.verdict, x.layers, f"{id}-by-rewrite") for x in rewrites]}
        body += graph_view(id, {graph.graph: (graph.outline, costs)}, marks, "the measured time")
    return f"<section><h2>{text(graph.graph)} on {text(graph.runtime)}</h2>{body}</section>"


def _table(head: Sequence[str], rows: Table, id: str = "") -> str:
    def line(tag: str, row: Sequence[str]) -> str:
        kinds = ("number" if title in _NUMBERS else "words" for title in head)
        cells = (f'<{tag} class="{k}">{text(x)}</{tag}>' for k, x in zip(kinds, row, strict=True))
        return f"<tr>{''.join(cells)}</tr>"

    opening = f'<table class="times" id="{id}">' if id else '<table class="times">'
    return f"{opening}{line('th', head)}{''.join(line('td', row) for row in rows)}</table>"
