"""Decides whether one set of outputs stands for another."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from bridge.compile import CompileOptions
from bridge.ir import Array, DataType, Graph, evaluate
from bridge.verification.comparison import (
    Difference,
    Tolerance,
    compare,
    compare_closely,
    tolerance_for,
)
from bridge.verification.rounding import Noise

Arrays = Mapping[str, Array]


@dataclass(frozen=True)
class Standard:
    """What `graph`, fitted with `options`, should give on `feed`.

    `elsewhere` is what it gives on other inputs, and shows how much each output varies. A `close`
    standard also needs each error to be slight beside that, or no more than rounding explains.
    """

    graph: Graph
    options: CompileOptions
    feed: Arrays
    expected: Arrays
    elsewhere: Arrays
    tolerance: Tolerance
    close: bool
    # Whether the source rounds to about eight bits where the graph does not.
    coarse: bool = False

    @cached_property
    def _noise(self) -> Noise:
        return Noise(self.graph, self.feed, self.coarse)

    def judge(self, output: str, actual: Array) -> Difference:
        expected = self.expected[output]
        found = compare(actual, expected, self.tolerance)
        if not found.largest or actual.shape != expected.shape or (found.passed and not self.close):
            return found
        sides = (actual, expected, self.elsewhere[output], self.tolerance)
        closely = compare_closely(*sides)
        for noise in () if closely.passed else self._noise.estimates(output):
            if (closely := compare_closely(*sides, noise)).passed:
                break
        if found.passed:
            return replace(closely, share=max(found.share, closely.share))
        if closely.passed and self.tolerance.overall:
            # A model that rounds its own activations to a few bits is no more exact than that.
            return closely
        return replace(found, is_rounding=closely.passed)


@dataclass(frozen=True)
class Trial:
    """One run of the file, and each output's difference by each standard."""

    results: Sequence[tuple[Standard, Mapping[str, Difference]]]

    @property
    def passed(self) -> bool:
        return all(found.passed for _, outputs in self.results for found in outputs.values())

    def failures(self) -> Iterator[tuple[Standard, str]]:
        """The outputs that are wrong. Rounding that fails one standard may fail the next too."""
        excused = set()
        for standard, outputs in self.results:
            excused |= {name for name, found in outputs.items() if found.is_rounding}
            yield from ((standard, n) for n, d in outputs.items() if not (d.passed or n in excused))

    @staticmethod
    def worst(trials: Sequence[Trial], output: str) -> Difference:
        found = [outputs[output] for trial in trials for _, outputs in trial.results]
        worst = max(found, key=lambda difference: difference.share)
        is_wrong = any(name == output for trial in trials for _, name in trial.failures())
        return replace(worst, is_rounding=not (worst.passed or is_wrong))


@dataclass(frozen=True)
class Judge:
    """Sets the standards for a file that was made from `graph`.

    `exact` and `rounded` are that graph before and after `options` round it. `source_rounding` is a
    type that the framework rounds to and the graph does not.
    """

    graph: Graph
    exact: Graph
    rounded: Graph
    options: CompileOptions
    source_rounding: str | None
    given: Tolerance | None

    @cached_property
    def _is_rounded(self) -> bool:
        return _types(self.rounded) != _types(self.exact)

    @cached_property
    def _of_source(self) -> Tolerance:
        return tolerance_for(self.graph, [self.source_rounding])

    @cached_property
    def tolerance(self) -> Tolerance:
        """Between the file and the source."""
        asked = [self.options.weights, self.options.precision] if self._is_rounded else []
        return self.given or tolerance_for(self.graph, [self.source_rounding, *asked])

    def trial(self, feed: Arrays, actual: Arrays, source: Arrays, elsewhere: Arrays) -> Trial:
        """`source` is the framework's result on `feed`, and `elsewhere` on other inputs.

        Few bits need a tolerance so wide that another model could pass. So the kernels stand in
        between: unrounded they must match the source, and rounded they must match the file.
        """
        unrounded = self.options.unrounded
        # The graph rounds pixels as the source does, so the kernels too may take the other level.
        shared = self.source_rounding if self.source_rounding == "pixels" else None
        close, coarse = not (self._of_source.overall or self.given), self.source_rounding != shared
        plain = Standard(
            self.graph, unrounded, feed, source, elsewhere, self._of_source, close, coarse
        )
        pairs = [(replace(plain, tolerance=self.tolerance), actual)]
        if self._is_rounded:
            whole = replace(plain, options=self.options, tolerance=self.tolerance, close=False)
            pairs = [] if self.given else [(plain, evaluate(self.exact, feed))]
            pairs.append((whole, actual))
        if not (self.given or self.options.is_unrepeatable) and (
            self._is_rounded or not (close or shared)
        ):
            expected, tolerance = (
                evaluate(self.rounded, feed),
                tolerance_for(self.rounded, [shared]),
            )
            twin = Standard(
                self.rounded, unrounded, feed, expected, elsewhere, tolerance, not shared
            )
            pairs.append((twin, actual))
        return Trial(
            [(s, {name: s.judge(name, y[name]) for name in self.graph.outputs}) for s, y in pairs]
        )

    def far_trial(
        self, feed: Arrays, actual: Arrays, source: Arrays, elsewhere: Arrays
    ) -> Trial | None:
        """A trial on inputs that the model may not be meant for. None if it shows nothing.

        It shows nothing where the graph overflows, or the framework and the kernels disagree.
        """
        trial = self.trial(feed, actual, source, elsewhere)
        if trial.passed:
            return trial
        if not all(np.isfinite(array).all() for array in source.values()):
            return None
        kernels = evaluate(self.rounded, feed)
        if not all(compare(y, source[n], self.tolerance).passed for n, y in kernels.items()):
            return None
        return trial if any(trial.failures()) else None


def _types(graph: Graph) -> Counter[DataType]:
    return Counter(node.output.dtype for node in graph.nodes)
