"""Checks a flexible import by running the model, where some axis has one element.

A trace says little there. PyTorch passes over `squeeze()`, which does differ, and notes a guard
for each of its own shortcuts, which do not.
"""

import itertools
import math
from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache

import numpy as np

from bridge.ir import Array, Graph, Origin, Value, evaluate, flexible, originating
from bridge.ir.dim import Condition
from bridge.ir.scope import Scope, assume, narrowing
from bridge.lower import noise

Run = Callable[[Mapping[str, Array]], Mapping[str, Array]]

_ORIGIN = Origin("the model's Python code, which does something else where an axis has size 1")
# The graph is compared with the model only to tell one computation from another.
_ALIKE = 1e-3
# An integer input may index a short table.
_LARGEST_INTEGERS = (50, 3, 1)


def narrow_to_agreement(
    graph: Graph,
    run: Run,
    has_one_path: Callable[[Mapping[str, int]], bool],
    scope: Scope,
    example: Mapping[str, int],
    doubts: Iterable[Condition],
) -> None:
    """`doubts` are the guards against size 1 that the import has not assumed.

    One run speaks for all the other sizes only if the model `has_one_path` for them.
    """
    is_uniform = cache(lambda *sizes: has_one_path(dict(sizes)))

    @cache
    def agrees_at(signed: bool, *sizes: tuple[str, int]) -> bool:
        return _agrees(flexible.at(noise.held(graph), dict(sizes)), run, signed)

    def agrees(changes: Mapping[str, int], signed: bool = False) -> bool:
        sizes = flexible.nearest(scope, {**example, **changes})
        return sizes is None or agrees_at(signed, *sizes.items())

    def differs_in_corner(failure: Mapping[str, int]) -> bool:
        """With every other size at its lowest, and both signs. Only the doubt may be the cause."""
        others = {name: 0 for name in scope.given if name not in failure}
        return not agrees({**others, **failure}, signed=True) and agrees(others, signed=True)

    def allowed(name: str) -> list[int]:
        upward = scope.allowed_near(name, 0)
        return list(itertools.takewhile(lambda n: n < example[name], upward))

    with narrowing(), originating(_ORIGIN):
        for name in [name for name in scope.given if name not in scope.aliases]:
            if (sizes := allowed(name)) and not agrees({name: sizes[0]}):
                first = bisect_left(sizes, True, 1, key=lambda n: agrees({name: n}))
                assume(scope.size(name) > sizes[first - 1], may_fix=True)
        for doubt in {str(doubt): doubt for doubt in doubts}.values():
            failing = _lowest_failures(doubt, {name: allowed(name) for name in doubt.size.names})
            is_alike = failing and agrees(failing[0]) and agrees(failing[-1])
            if not is_alike or differs_in_corner(failing[0]) or not is_uniform(*failing[0].items()):
                assume(doubt.at({}), may_fix=True)


def _lowest_failures(doubt: Condition, allowed: Mapping[str, list[int]]) -> list[dict[str, int]]:
    cases = (dict(zip(allowed, ns, strict=True)) for ns in itertools.product(*allowed.values()))
    return list(itertools.takewhile(lambda sizes: not doubt.at(sizes), cases))


def _agrees(graph: Graph, run: Run, signed: bool) -> bool:
    random = np.random.default_rng(0)

    def sample(name: str, x: Value, most: int) -> Array:
        if not x.dtype.is_float:
            numbers = random.integers(1, (1 if "mask" in name else most) + 1, x.shape)
            if most > 1 and x.rank > 1:
                numbers[..., x.shape[-1] - x.shape[-1] // 4 :] = 0  # as padding is
            return numbers
        factors = np.resize([-3, 3] if signed else [1], x.shape)
        return np.asarray(random.uniform(0.1, 1, x.shape) * factors)

    for most in _LARGEST_INTEGERS:
        feed = {k: sample(k, x, most).astype(graph.input_types[k]) for k, x in graph.inputs.items()}
        with suppress(Exception):  # whatever the model's own code raises
            expected = run(feed)
            break
    else:
        return False
    for name, got in evaluate(graph, feed).items():
        want = expected.get(name, np.empty(0)).astype(np.float64)
        scale = np.abs(want[np.isfinite(want)]).max(initial=math.ulp(0))
        if got.shape != want.shape or not np.allclose(got, want, _ALIKE, _ALIKE * scale, True):
            return False
    return True
