"""Runs a model and its dynamic import at the lowest sizes, and gives up those where they differ.

This only narrows or refuses. It finds the sizes that PyTorch itself rejects, which a trace does
not say.
"""

import itertools
import math
from bisect import bisect_left
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache, partial

import numpy as np

from bridge.errors import Problem, UnsupportedModelError
from bridge.ir import Array, Graph, Origin, Value, dynamic, evaluate, originating
from bridge.ir.shapes.scope import Scope, assume, narrowing
from bridge.lower import rng

Run = Callable[[Mapping[str, Array]], Mapping[str, Array]]

_ORIGIN = Origin("the model, which fails or does something else at lower sizes")
# The graph is compared with the model only to tell one computation from another.
_ALIKE, _UNLIKE, _WORST_OVER_USUAL = 1e-3, 0.03, 8
# An integer input may index a short table.
_LARGEST_INTEGERS = (50, 3, 1)


def narrow_to_agreement(graph: Graph, run: Run, scope: Scope, example: Mapping[str, int]) -> None:
    @cache
    def rounding() -> float:
        """How far the two differ at the example itself, as a model in 16 bits does."""
        return refuse_if_unlike(graph, run, "forward", dynamic.nearest(scope, example))

    def agrees(name: str, size: int) -> bool:
        if (sizes := dynamic.nearest(scope, {**example, name: size})) is None:
            return True
        if (errors := _errors(graph, run, sizes)) is None:
            return False
        worst = max(x.max(initial=0) for x in errors)
        return bool(worst <= _ALIKE or worst <= _WORST_OVER_USUAL * rounding())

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


def refuse_if_unlike(
    graph: Graph, run: Run, place: str, sizes: Mapping[str, int] | None = None
) -> float:
    """Refuses a graph that is not what the model computes. Gives their usual difference."""
    if sizes is None and (scope := dynamic.scope_of(graph)):
        sizes = dynamic.nearest(scope, scope.examples)
        if sizes is None:
            return 0
    # A few elements may fall on the other side of a tie.
    outputs = (x for x in _errors(graph, run, sizes or {}) or () if x.size)
    usual = max((np.quantile(x, 0.9, method="higher") for x in outputs), default=0)
    if usual > _UNLIKE:
        reason = "it can tell that it is traced, and then computes something else"
        advice = "Remove its test of is_compiling(), a type or a size's text, or its `except`."
        problem = Problem(place, "Python code", reason, advice)
        raise UnsupportedModelError("the model cannot be imported", [problem])
    return float(usual)


def _errors(graph: Graph, run: Run, sizes: Mapping[str, int]) -> list[Array] | None:
    """Each output's errors, as shares of its scale. None if the model fails."""
    graph = dynamic.at(rng.stubbed(graph), sizes) if sizes else rng.stubbed(graph)
    if (found := sample_run(graph, run, {})) is None:
        return None

    def errors(got: Array, want: Array) -> Array:
        if got.shape != want.shape:
            return np.array(math.inf)
        scale = np.abs(want[np.isfinite(want)]).max(initial=math.ulp(0))
        with np.errstate(all="ignore"):
            shares = np.nan_to_num(np.abs(got - want) / (np.abs(want) + scale), nan=math.inf)
        return np.where(np.isclose(got, want, 0, 0, equal_nan=True), 0, shares)

    feed, expected = found
    results = evaluate(graph, feed).items()
    return [errors(y, expected.get(name, np.empty(0)).astype(np.float64)) for name, y in results]
