"""A model's graph in a page: a diagram for each module, of which links show one at a time."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from bridge.errors import printable
from bridge.report.layout import BOX_HEIGHT, Point, laid_out
from bridge.report.model import VERDICTS, Verdict
from bridge.report.modules import Part, edges, folded
from bridge.report.outline import Finder, Outline
from bridge.report.page import text
from bridge.report.wording import count

_LETTER_WIDTH, _PADDING, _LEAST_LETTERS, _MOST_LETTERS = 7.3, 8, 13, 30
# A phone shrinks a wide diagram this far, and then scrolls it.
_LEAST_SCALE = 0.8
_LEAST_SLOW_SHARE = 0.01


@dataclass(frozen=True)
class Mark:
    """The layers of a finding, and its place in the page."""

    verdict: Verdict
    layers: Sequence[str]
    anchor: str


def graph_view(
    id: str,
    graphs: Mapping[str, tuple[Outline, Sequence[float]]],
    targets: Mapping[str, Sequence[Mark]],
    measure: str,
) -> str:
    """Each graph comes with its layers' costs, which are of `measure`."""
    chosen = "webnn" if "webnn" in targets else next(iter(targets), None)
    choices = "".join(
        f'<label><input type="radio" name="{id}" class="pick{i}"{" checked" * (name == chosen)}>'
        f"{text(name)}</label>"
        for i, name in enumerate(targets)
    )
    style = "".join(
        f".graph:has(.pick{i}:checked) .on{i}{{display:inline}}" for i in range(len(targets))
    )
    drawings = [
        _Drawing(f"{id}-{index}", name, *graph, [*targets.values()])
        for index, (name, graph) in enumerate(graphs.items())
    ]
    links = " ".join(f'<a href="#{one.id}">{text(one.root.label)}</a>' for one in drawings)
    panels = "".join(panel for one in drawings for panel in one.panels(one.root, one.id, []))
    return (
        f'<div class="graph"><style>{style}</style>'
        f"<p>Open a module by its box. A percentage is a box's share of {measure}, and those "
        "that stand out in their diagram are marked slow.</p>"
        f"<p{' hidden' * (not any(targets))}><b>Rewrites for</b> {choices}</p>"
        f"<p{' hidden' * (len(graphs) == 1)}><b>Graphs</b> {links}</p>"
        f'<div class="panels">{panels}</div></div>'
    )


class _Drawing:
    def __init__(
        self,
        id: str,
        name: str,
        layers: Outline,
        costs: Sequence[float],
        targets: Sequence[Sequence[Mark]],
    ) -> None:
        self.id, self.layers, self.root = id, layers, folded(layers, name)
        total, finder = sum(costs) or 1, Finder(layers)
        self.shares = [cost / total for cost in costs]
        # For each target, the worst mark of each layer.
        self.marks = [
            {place: mark for mark in reversed(marks) for place in finder.places(mark.layers)}
            for marks in targets
        ]

    def panels(self, module: Part, id: str, outer: list[str]) -> Iterator[str]:
        trail = " / ".join([*outer, f"<b>{text(module.label)}</b>"])
        yield f'<figure id="{id}"><figcaption>{trail}</figcaption>{self._svg(module, id)}</figure>'
        outer = [*outer, f'<a href="#{id}">{text(module.label)}</a>']
        for index, part in enumerate(module.parts):
            if part.parts:
                yield from self.panels(part, f"{id}-{index}", outer)

    def _share(self, part: Part) -> float:
        return sum(self.shares[place] for place in part.layers)

    def _svg(self, module: Part, id: str) -> str:
        parts = module.parts
        slow = max(self._share(module) * min(2 / max(len(parts), 1), 0.6), _LEAST_SLOW_SHARE)
        lines = [self._lines(part, len(parts) > 1 and self._share(part) >= slow) for part in parts]
        letters = (max(len(a), len(b) + len(c) + 1, _LEAST_LETTERS) for a, b, c in lines)
        widths = tuple(round(n * _LETTER_WIDTH) + 2 * _PADDING for n in letters)
        arrows = tuple(edges(parts, self.layers))
        width, height, middles, routes = laid_out(widths, arrows)
        paths = "".join(_arrow(route, a < b) for (a, b), route in zip(arrows, routes, strict=True))
        boxes = "".join(
            f'<g transform="translate({x - widths[i] // 2} {y - BOX_HEIGHT // 2})">'
            f"{self._box(parts[i], f'{id}-{i}', widths[i], *lines[i])}</g>"
            for i, (x, y) in enumerate(middles)
        )
        return (
            f'<div style="--least:{round(width * _LEAST_SCALE)}px">'
            '<p class="hint">Scroll sideways for the rest.</p><div class="wide">'
            f'<svg viewBox="0 0 {width} {height}" style="max-width:{width}px">{paths}{boxes}</svg>'
            "</div></div>"
        )

    def _lines(self, part: Part, is_slow: bool) -> tuple[str, str, str]:
        """A box's name, what it is, and its cost."""
        kind = count(len(part.layers), "layer") if part.parts else self.layers[part.layers[0]].op
        share = self._share(part)
        cost = f"{share:.0%}" if share >= 0.095 else f"{share:.1%}" if share >= 0.0005 else ""
        kind = _short(kind.removeprefix("aten."), _MOST_LETTERS - 10)
        return _short(part.label, _MOST_LETTERS), kind, "slow " * is_slow + cost

    def _box(self, part: Part, id: str, width: int, label: str, kind: str, cost: str) -> str:
        layer, is_slow = self.layers[part.layers[0]], cost.startswith("slow")
        about = part.label if part.parts else " ".join(filter(None, layer[:3]))
        box = (
            f'<title>{text(about)}</title><rect width="{width}" height="{BOX_HEIGHT}" rx="6" '
            f'class="{"module" if part.parts else "layer"}{" slow" * is_slow}"/>'
            f'<text x="{_PADDING}" y="21" class="name">{text(label)}</text>'
            f'<text x="{_PADDING}" y="37">{text(kind)}</text>'
            f'<text x="{width - _PADDING}" y="37" class="cost{" slow" * is_slow}">{cost}</text>'
        ) + "".join(self._badges(part, width))
        return f'<a href="#{id}">{box}</a>' if part.parts else box

    def _badges(self, part: Part, width: int) -> Iterator[str]:
        """One for each target that rewrites some of the part. A layer's leads to its finding."""
        alike = defaultdict(list)
        for target, marks in enumerate(self.marks):
            if found := [marks[place] for place in part.layers if place in marks]:
                worst = max(found, key=lambda mark: VERDICTS.index(mark.verdict))
                number = sum(mark.verdict == worst.verdict for mark in found)
                words = f"{number} {worst.verdict}" if part.parts else worst.verdict
                alike[worst.verdict, words, "" if part.parts else worst.anchor].append(target)
        for (verdict, words, anchor), targets in alike.items():
            size, classes = round(6.1 * len(words)) + 10, " ".join(f"on{i}" for i in targets)
            badge = (
                f'<g class="mark {verdict} {classes}"><rect x="{width - size + 6}" y="-9" '
                f'width="{size}" height="16" rx="8"/><text x="{width + 1}" y="3">{words}</text></g>'
            )
            yield f'<a href="#{anchor}">{badge}</a>' if anchor else badge


def _short(name: str, most: int) -> str:
    name = printable(name)
    return name if len(name) <= most else f"{name[: most // 3]}…{name[most // 3 + 1 - most :]}"


def _arrow(route: Sequence[Point], is_down: bool) -> str:
    """Straight through each row that it passes, and curved between rows."""
    half, steps = BOX_HEIGHT // 2, []
    for (x, y), (next_x, next_y) in pairwise(route):
        middle = (y + next_y) // 2
        steps.append(f"{x} {y + half}C{x} {middle} {next_x} {middle} {next_x} {next_y - half}")
    return f'<path class="{"down" if is_down else "up"}" d="M{"L".join(steps)}"/>'
