"""The sizes at which a dynamic graph is verified: those at which conversions tend to go wrong."""

import math
from collections import Counter
from collections.abc import Mapping

from bridge.errors import UsageError
from bridge.ir import Array, Graph, dynamic, ops
from bridge.ir.shapes.dim import bounds, is_dynamic
from bridge.ir.shapes.scope import UNBOUNDED, Scope
from bridge.optimize.boundaries import preprocessing

Sizes = dict[str, int]

_ODD_BATCH, _ODD_LENGTH, _ODD_STEP = 3, 37, 8
_LARGE = 1025
_GROWTH = 4
# Elements in all the tensors that one run computes. Sizes shrink until they fit.
_MOST_ELEMENTS = 2**27


def to_try(graph: Graph) -> list[Sizes]:
    """Odd sizes, the lowest, one that another axis has, and large ones. One empty set if fixed."""
    if (scope := dynamic.scope_of(graph)) is None or not scope.given:
        return [{}]
    lowest = {name: low for name, (low, _) in scope.given.items()}
    raw = preprocessing(graph)  # A raw image or audio has no batch axis.
    inner = {str(n) for x in graph.inputs.values() for n in x.shape[x.node not in raw :]}
    lengths = [name for name in scope.given if name in inner]
    odd = dict.fromkeys(lowest, _ODD_BATCH)
    odd |= {name: _ODD_LENGTH + _ODD_STEP * index for index, name in enumerate(lengths)}
    wanted = [
        {name: min(size, scope.ranges[name][1] - 1) | 1 for name, size in odd.items()},
        lowest,
        dict.fromkeys(lowest, _commonest_neighbour(graph, scope)),
        lowest | {name: min(_LARGE, scope.ranges[name][1]) for name in lengths or lowest},
    ]
    found = (_affordable(graph, scope, sizes) for sizes in wanted)
    distinct = {tuple(sorted(sizes.items())): sizes for sizes in found if sizes}
    if not distinct:
        raise UsageError("no sizes were found that the model takes. Give inputs with --data.")
    return list(distinct.values())


def of_feed(graph: Graph, feed: Mapping[str, Array]) -> Sizes:
    if (scope := dynamic.scope_of(graph)) is None:
        return {}
    ports = {name: value.shape for name, value in graph.inputs.items()}
    return dynamic.sizes_in(scope, ports, {name: array.shape for name, array in feed.items()})


def _commonest_neighbour(graph: Graph, scope: Scope) -> int:
    """A fixed axis beside the dynamic ones, such as the number of heads."""
    ends = scope.given.values()
    low = max(2, *(low for low, _ in ends))
    high = min(_ODD_LENGTH * 2, *(high for _, high in ends))
    shapes = (node.output.shape for node in graph.nodes if is_dynamic(node.output.shape))
    beside = Counter(n for shape in shapes for n in shape if type(n) is int and low <= n <= high)
    return max(beside, key=beside.__getitem__, default=low)


def _affordable(graph: Graph, scope: Scope, wanted: Sizes) -> Sizes | None:
    shapes = Counter(node.output.shape for node in graph.nodes if is_dynamic(node.output.shape))
    while sizes := dynamic.nearest(scope, wanted):
        # What the data decides is taken to grow with the inputs.
        guess = sizes | dict.fromkeys(scope.data_dependent, _GROWTH * max(sizes.values()))
        each = (n * math.prod(dynamic.substituted(shape, guess)) for shape, n in shapes.items())
        if sum(each) <= _MOST_ELEMENTS or max(wanted.values()) <= _ODD_BATCH:
            break
        wanted = {name: min(size, max(wanted.values()) // 2 + 1) for name, size in wanted.items()}
    return sizes


def may_run_away(graph: Graph) -> bool:
    """Whether large values in the inputs could ask for more memory or time than there is."""
    if any(node.op is ops.loop for node in graph.nodes):
        return True
    return any(bounds(x.node.args["size"])[1] == UNBOUNDED for x in graph.binders)
