"""Places a diagram's boxes and arrows, by grandalf's layered layout."""

from collections.abc import Collection
from functools import lru_cache
from itertools import pairwise
from types import SimpleNamespace
from typing import Any, NamedTuple

from grandalf.graphs import Edge, Vertex, graph_core
from grandalf.layouts import SugiyamaLayout
from grandalf.routing import EdgeViewer

from bridge.ir.graph import reached

BOX_HEIGHT, _ROW_GAP, _COLUMN_GAP, _MARGIN = 44, 28, 14, 12
Point = tuple[int, int]


class Layout(NamedTuple):
    """The middle of each box, and for each edge a point in each row that it passes, downward."""

    width: int
    height: int
    boxes: list[Point]
    routes: list[list[Point]]


@lru_cache(256)  # A model's blocks are alike.
def laid_out(widths: tuple[int, ...], edges: tuple[tuple[int, int], ...]) -> Layout:
    """Boxes come after those that feed them. Unconnected groups go one below another."""
    vertices = [Vertex() for _ in widths]
    for vertex, width in zip(vertices, widths, strict=True):
        vertex.view = SimpleNamespace(w=width, h=BOX_HEIGHT)
    downward = {(min(ends), max(ends)): None for ends in edges}
    lines = {(a, b): Edge(vertices[a], vertices[b]) for a, b in downward}
    for line in lines.values():
        line.view = EdgeViewer()
    boxes: dict[Any, Any] = {}
    routes: dict[Any, Any] = {}
    widest, top = 0.0, _MARGIN
    for members in _connected(len(widths), lines):
        inner = [line for (source, _), line in lines.items() if source in members]
        group = graph_core([vertices[i] for i in members], inner)
        layout = SugiyamaLayout(group)
        layout.xspace, layout.yspace, layout.dw = _COLUMN_GAP, _ROW_GAP, 0
        layout.init_all(inverted_edges=[], optimize=True)
        layout.draw()
        for row in layout.layers:  # Now and then it puts two boxes in one place.
            for a, b in pairwise(vertex.view for vertex in row):
                b.xy = max(b.xy[0], a.xy[0] + (a.w + b.w) / 2 + _COLUMN_GAP), b.xy[1]
        layout.draw_edges()
        views = [vertex.view for row in layout.layers for vertex in row]
        left = min(view.xy[0] - view.w / 2 for view in views)
        right = max(view.xy[0] + view.w / 2 for view in views)
        shift = (-(left + right) / 2, top)
        boxes |= {vertex: (vertex.view.xy, shift) for vertex in group.V()}
        routes |= {line: [(xy, shift) for xy in line.view._pts] for line in group.E()}
        widest, top = max(widest, right - left), top + len(layout.layers) * (BOX_HEIGHT + _ROW_GAP)

    def point(xy: tuple[float, float], shift: tuple[float, float]) -> Point:
        return round(xy[0] + shift[0] + widest / 2 + _MARGIN), round(xy[1] + shift[1])

    return Layout(
        round(widest) + 2 * _MARGIN,
        top - _ROW_GAP + _MARGIN,
        [point(*boxes[vertex]) for vertex in vertices],
        [[point(*at) for at in routes[lines[min(ends), max(ends)]]] for ends in edges],
    )


def _connected(count: int, edges: Collection[tuple[int, int]]) -> list[tuple[int, ...]]:
    """The groups of boxes, in order. The order of grandalf's own differs from run to run."""

    def neighbours(box: int) -> list[int]:
        return [sum(ends) - box for ends in edges if box in ends]

    return sorted({tuple(sorted(reached([box], neighbours))) for box in range(count)})
