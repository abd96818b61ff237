"""Charges a runtime's kernel calls to the source's layers, to operators and to rewrites."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from statistics import median
from typing import Any, TypeVar

from bridge.report.outline import Finder, Layer, Outline
from bridge.report.timings import GraphTimings, LayerTime, OperatorTime, RewriteTime
from bridge.report.wording import count, scaled
from bridge.runtimes.profilers import Event, Run

K = TypeVar("K", bound=Hashable)
_NOTABLE_SHARE = 0.1
# Layers after a convolution: a normalization, a residual sum and an activation.
_MOST_FUSED = 3
_DEQUANTIZING = "dequantizing weights"


def attributed(
    graph: str, inputs: str, runs: Sequence[Run], layers: Outline, report: Any
) -> GraphTimings:
    """The first run only warms up, unless it is the only one."""
    steady = runs[1:] or runs
    nodes, known = _typical(steady), {layer.name: layer for layer in layers}
    seconds = median(run.seconds for run in steady)
    by_layer = _grouped(nodes, lambda event: _layer_of(event.node, known))
    by_layer = dict(_at_the_weights(by_layer, layers))
    sources = [known.get(name, Layer(name)) for name in by_layer]
    timed = [
        LayerTime(
            *layer[:3],
            _ms(own),
            _bytes(own),
            layer.weight_bytes if layer.name in known else None,
            tuple(_grouped(own, _operator)),
        )
        for layer, own in zip(sources, by_layer.values(), strict=True)
    ]
    operators = _grouped(nodes, _operator)
    return GraphTimings(
        graph,
        runs[0].runtime,
        inputs,
        len(steady),
        1e3 * seconds,
        1e3 * runs[0].seconds,
        sum(layer.weight_bytes for layer in layers) if layers else None,
        tuple(_notes(nodes)),
        tuple(timed),
        tuple(OperatorTime(op, len(own), _ms(own), _bytes(own)) for op, own in operators.items()),
        tuple(sorted(_rewrites(report, sources, by_layer), key=lambda x: -x.extra_ms)),
        layers,
    )


def _typical(runs: Sequence[Run]) -> list[Event]:
    """Each node once, with its median time. A node in a loop has the sum of its calls."""
    times = defaultdict[tuple[str, str], dict[int, float]](lambda: defaultdict(float))
    last = {}
    for index, run in enumerate(runs):
        for event in run.events:
            times[event[:2]][index] += event.seconds
            last[event[:2]] = event
    # A cache that grows runs its prompt again, in the midst of single tokens.
    usual = (key for key in last if 2 * len(times[key]) >= len(runs))
    return [last[key]._replace(seconds=median(times[key].values())) for key in usual]


def _grouped(events: Iterable[Event], key: Callable[[Event], K]) -> dict[K, list[Event]]:
    """The slowest group comes first."""
    groups = defaultdict(list)
    for event in events:
        groups[key(event)].append(event)
    return dict(sorted(groups.items(), key=lambda item: -_ms(item[1])))


def _ms(events: Iterable[Event]) -> float:
    return 1e3 * sum(event.seconds for event in events)


def _bytes(events: Iterable[Event]) -> int | None:
    sizes = [event.bytes for event in events]
    return None if None in sizes else sum(filter(None, sizes))


def _layer_of(node: str, layers: Collection[str]) -> str:
    """A node's name starts with its layer's. Exporters and runtimes add numbers and words."""
    name = node.removeprefix("fused ")
    ends = [len(name), *reversed([end.start() for end in re.finditer(r"[\W_]", name)])]
    return next((name[:end] for end in ends if name[:end] in layers), node or "an unnamed layer")


def _at_the_weights(
    timed: Mapping[str, list[Event]], layers: Outline
) -> Iterator[tuple[str, list[Event]]]:
    """ONNX Runtime names a fused convolution after its last layer, which may be an activation."""
    places = {layer.name: place for place, layer in enumerate(layers)}
    idle = {place for name, place in places.items() if name not in timed}
    for name, events in timed.items():
        fused = [places[name]] if name in places and any(x.op == "Conv" for x in events) else []
        for _ in range(_MOST_FUSED):
            fused += [read for place in fused for read in layers[place].reads if read in idle]
        heaviest = max(fused, key=lambda place: layers[place].weight_bytes, default=None)
        idle -= {heaviest}
        yield name if heaviest is None else layers[heaviest].name, events


def _operator(event: Event) -> str:
    is_unpacking = event.reads_only_weights and event.op in ("DequantizeLinear", "Cast")
    return f"{event.op} ({_DEQUANTIZING})" if is_unpacking else event.op


def _notes(nodes: Sequence[Event]) -> Iterator[str]:
    unpacking = [event for event in nodes if _DEQUANTIZING in _operator(event)]
    if unpacking and (share := _ms(unpacking) / (_ms(nodes) or 1)) >= _NOTABLE_SHARE:
        yield (
            f"Dequantizing weights takes {share:.0%} of the time: every run unpacks "
            f"{count(len(unpacking), 'weight')} into {scaled(_bytes(unpacking) or 0, 'B')} of "
            "floats. Convert the source with this version, for --target onnxruntime and without "
            "--opset, or leave out --weights."
        )


def _rewrites(
    report: Any, layers: Outline, nodes: Mapping[str, list[Event]]
) -> Iterator[RewriteTime]:
    """The findings of the report that the file carries, if that is intact."""
    finder = Finder(layers)
    with suppress(LookupError, TypeError, AttributeError):
        for found in report["results"][0]["findings"]:
            if places := finder.places(found["layers"]):
                verdict, op, reason = (str(found[field]) for field in ("verdict", "op", "reason"))
                names = tuple(layers[place].name for place in sorted(places))
                ms = sum(_ms(nodes[name]) for name in names)
                own = 1e3 * sum(max(event.seconds for event in nodes[name]) for name in names)
                yield RewriteTime(verdict, op, reason, names, ms, max(ms - own, 0))
