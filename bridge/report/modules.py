"""Folds an outline by module, into diagrams that are small enough to read."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from bridge.ir.graph import reached
from bridge.report.outline import INPUT, Layer, Outline

_MOST_PARTS, _FEW_PARTS = 32, 16
# A mask may have a reader in every block, and all those arrows would hide the rest.
_MOST_READERS = 4


@dataclass(eq=False)
class Part:
    """A layer, or a module with its own `parts`. `layers` are places in the outline."""

    label: str
    layers: list[int]
    parts: list[Part] = field(default_factory=list)


def folded(layers: Outline, name: str) -> Part:
    """The layers that read data or give it, as a tree."""
    read = {place for layer in layers for place in layer.reads}
    shown = {i: _path(layer) for i, layer in enumerate(layers) if layer.reads or i in read}
    return Part(name, [*shown], _parts(shown, "", layers))


def _path(layer: Layer) -> list[str]:
    """The modules around a layer, and then its name. Without a module, its name has the scopes."""
    if layer.op == INPUT:
        return ["inputs", layer.name]
    *scopes, name = [layer.name] if layer.module else layer.name.strip("/").split("/")
    return [*filter(None, re.split("[./]", layer.module or "/".join(scopes))), name]


def _parts(paths: dict[int, list[str]], outer: str, layers: Outline) -> list[Part]:
    members: defaultdict[str | int, dict[int, list[str]]] = defaultdict(dict)
    for place, path in paths.items():
        members[path[0] if len(path) > 1 else place][place] = path
    parts = []
    for inner in members.values():
        first, *others = inner.values()
        # A module that holds one thing is that thing. A lone layer goes by its module's name.
        depth = 1
        while depth < len(first) - 1 and all(
            p[:-1][: depth + 1] == first[: depth + 1] for p in others
        ):
            depth += 1
        names = [outer] * (first[0].isdigit() and len(first) > 1) + first[:depth]
        part = Part(".".join(filter(None, names)), [*inner])
        if others:
            part.parts = _parts(
                {i: path[depth:] for i, path in inner.items()}, first[depth - 1], layers
            )
        elif first[0] == "inputs":
            part.label = first[-1]
        parts.append(part)
    # A module that is nearly all of this one is shown opened, if there is room.
    largest = max(parts, key=lambda part: len(part.layers), default=Part("", []))
    if len(largest.layers) > 0.8 * len(paths) and 0 < len(largest.parts) <= _FEW_PARTS - len(parts):
        opened = (replace(x, label=_joined(largest.label, x.label)) for x in largest.parts)
        parts = [*(part for part in parts if part is not largest), *opened]
    parts = _in_order(sorted(parts, key=lambda part: min(part.layers)), layers)
    while len(parts) > _MOST_PARTS:
        size = math.ceil(len(parts) / math.ceil(len(parts) / _MOST_PARTS))
        parts = [_run(parts[start : start + size]) for start in range(0, len(parts), size)]
    return parts


def _in_order(parts: list[Part], layers: Outline) -> list[Part]:
    """Each part after those that feed it, unless they feed each other."""
    sources = _sources(parts, layers)
    ends = sorted({*range(len(parts))}.difference(*sources))
    return [parts[i] for i in reached([*ends, *reversed(range(len(parts)))], sources.__getitem__)]


def _sources(parts: Sequence[Part], layers: Outline) -> list[list[int]]:
    owners = {place: index for index, part in enumerate(parts) for place in part.layers}
    return [
        sorted({owners.get(read, i) for place in part.layers for read in layers[place].reads} - {i})
        for i, part in enumerate(parts)
    ]


def _joined(outer: str, inner: str) -> str:
    """A numbered module already has the name of its list."""
    return f"{outer}.{inner.removeprefix(outer.rpartition('.')[2] + '.')}"


def _run(parts: list[Part]) -> Part:
    if len(parts) == 1:
        return parts[0]
    label = f"{parts[0].label.split(' to ')[0]} to {parts[-1].label.split(' to ')[-1]}"
    return Part(label, [place for part in parts for place in part.layers], parts)


def edges(parts: Sequence[Part], layers: Outline) -> Iterable[tuple[int, int]]:
    """Which of these parts feeds which."""
    sources = _sources(parts, layers)
    readers = [{i for i, own in enumerate(sources) if part in own} for part in range(len(parts))]

    def later(part: int) -> list[int]:
        return [reader for reader in readers[part] if reader > part]

    for source, own in enumerate(readers):
        is_busy = len(own) > _MOST_READERS
        implied = reached((x for near in later(source) for x in later(near)), later) * is_busy
        yield from ((source, reader) for reader in sorted(own.difference(implied)))
