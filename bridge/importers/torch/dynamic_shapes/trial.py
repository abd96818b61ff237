"""Runs a model and its dynamic import at the lowest sizes, and gives up those where they differ.

This only ever narrows. It finds the sizes that PyTorch itself rejects, which a trace does not say.
"""

import itertools
import math
from bisect import bisect_left
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

import numpy as np

from bridge.ir import Array, Graph, Origin, Value, dynamic, evaluate, originating
from bridge.ir.shapes.scope import Scope, assume, narrowing
from bridge.lower import rng

Run = Callable[[Mapping[str, Array]], Mapping[str, Array]]

_ORIGIN = Origin("the model, which fails or does something else at lower sizes")
# The graph is compared with the model only to tell one computation from another.
_ALIKE = 1e-3
# An integer input may index a short table.
_LARGEST_INTEGERS = (50, 3, 1)


def narrow_to_agreement(graph: Graph, run: Run, scope: Scope, example: Mapping[str, int]) -> None:
    def agrees(name: str, size: int) -> bool:
        sizes = dynamic.nearest(scope, {**example, name: size})
        return sizes is None or _agrees(dynamic.at(rng.stubbed(graph), sizes), run)

    with narrowing(), originating(_ORIGIN):
        for name in [name for name in scope.given if name not in scope.aliases]:
            sizes = list(itertools.takewhile(example[name].__gt__, scope.allowed_near(name, 0)))
            if sizes and not agrees(name, sizes[0]):
                first = bisect_left(sizes, True, 1, key=partial(agrees, name))
                assume(scope.size(name) > sizes[first - 1], may_fix=True)


def sample_run(
    graph: Graph, run: Run, sizes: Mapping[str, int]
) -> tuple[dict[str, Array], Mapping[str, Array]] | None:
    """Inputs like a graph's at some sizes, and the model's outputs. None if it fails there."""
    random = np.random.default_rng(0)

    def sample(name: str, x: Value, most: int) -> Array:
        shape = dynamic.substituted(x.shape, sizes)
        if not x.dtype.is_float:
            numbers = random.integers(1, (1 if "mask" in name else most) + 1, shape)
            if most > 1 and x.rank > 1:
                numbers[..., shape[-1] - shape[-1] // 4 :] = 0  # as padding is
            return np.asarray(numbers)
        return np.asarray(random.uniform(0.1, 1, shape))

    for most in _LARGEST_INTEGERS:
        feed = {k: sample(k, x, most).astype(graph.input_types[k]) for k, x in graph.inputs.items()}
        with suppress(Exception):  # whatever the model's own code raises
            return feed, run(feed)
    return None


def _agrees(graph: Graph, run: Run) -> bool:
    if (found := sample_run(graph, run, {})) is None:
        return False
    feed, expected = found
    for name, got in evaluate(graph, feed).items():
        want = expected.get(name, np.empty(0)).astype(np.float64)
        scale = np.abs(want[np.isfinite(want)]).max(initial=math.ulp(0))
        if got.shape != want.shape or not np.allclose(got, want, _ALIKE, _ALIKE * scale, True):
            return False
    return True
