"""Which results verification compares with which, and how closely."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from bridge.compile import CompileOptions
from bridge.ir import Array, DataType, Graph, evaluate, ops
from bridge.verification.comparison import (
    INT16_ACTIVATIONS,
    Difference,
    Tolerance,
    compare,
    compare_closely,
    tolerance_for,
)
from bridge.verification.rounding import RoundingNoise

Arrays = Mapping[str, Array]


class Row(NamedTuple):
    """One comparison. "exact" and "rounded" are the kernels, before and after quantization.

    A `close` one also needs each error to be slight beside how much its output varies, or no more
    than rounding explains.
    """

    actual: Literal["file", "exact"]
    expected: Literal["source", "rounded"]
    tolerance: Tolerance
    close: bool


@dataclass(frozen=True)
class Expectation:
    """What `graph`, compiled with `options`, should give on `feed`, by one row.

    `elsewhere` is what it gives on other inputs, and shows how much each output varies.
    """

    row: Row
    graph: Graph
    options: CompileOptions
    feed: Arrays
    expected: Arrays
    elsewhere: Arrays
    noise: RoundingNoise

    def difference(self, output: str, actual: Array) -> Difference:
        expected, (*_, tolerance, close) = self.expected[output], self.row
        found = compare(actual, expected, tolerance)
        if not found.largest or actual.shape != expected.shape or (found.passed and not close):
            return found
        sides = (actual, expected, self.elsewhere[output], tolerance)
        closely = compare_closely(*sides)
        for noise in () if closely.passed else self.noise.estimates(output):
            if (closely := compare_closely(*sides, noise)).passed:
                break
        if found.passed:
            return replace(closely, share=max(found.share, closely.share))
        if closely.passed and (tolerance.overall or tolerance.name == INT16_ACTIVATIONS):
            # A model that rounds its own activations to a few bits is no more exact than that.
            return closely
        return replace(found, is_rounding=closely.passed)


class Outcome(NamedTuple):
    expectation: Expectation
    output: str
    difference: Difference


@dataclass(frozen=True)
class Comparisons:
    """The comparisons for a file that was made from `graph`.

    `exact` and `rounded` are that graph before and after `options` round it. `source_rounding` is a
    type that the framework rounds to and the graph does not. `given` is the user's own tolerance.
    """

    graph: Graph
    exact: Graph
    rounded: Graph
    options: CompileOptions
    source_rounding: str | None
    given: Tolerance | None
    in_browser: bool

    @cached_property
    def _is_rounded(self) -> bool:
        has_kernels = any(node.op is ops.dequantize_linear for node in self.rounded.nodes)
        is_dynamic = self.options.quantizes_dynamically and has_kernels
        return is_dynamic or _types(self.rounded) != _types(self.exact)

    @cached_property
    def tolerance(self) -> Tolerance:
        """Between the file and the source."""
        asked = [self.options.weights, self.options.precision] if self._is_rounded else []
        roundings = [self.source_rounding, *asked]
        return self.given or tolerance_for(self.graph, roundings, self.in_browser)

    @cached_property
    def rows(self) -> list[Row]:
        """Few bits need a tolerance so wide that another model could pass, so the kernels stand
        in between: unrounded they must match the source, and rounded they must match the file.
        """
        # The graph rounds pixels as the source does, so the kernels too may take the other level.
        pixels = self.source_rounding if self.source_rounding == "pixels" else None
        of_source = tolerance_for(self.graph, [self.source_rounding])
        at_run_time = "int8" if self.options.quantizes_dynamically else None
        of_rounded = tolerance_for(self.rounded, [pixels, at_run_time], self.in_browser)
        is_rounded, is_fine = self._is_rounded, not of_source.overall
        has_few_bits = is_rounded or not (is_fine or pixels)
        if self.given:
            return [Row("file", "source", self.given, close=False)]
        table = [
            (Row("exact", "source", of_source, close=is_fine), is_rounded),
            (Row("file", "source", self.tolerance, close=is_fine and not is_rounded), True),
            (
                Row("file", "rounded", of_rounded, close=not (pixels or at_run_time)),
                has_few_bits and not self.options.is_unrepeatable,
            ),
        ]
        return [row for row, applies in table if applies]

    def outcomes(
        self, feed: Arrays, file: Arrays, source: Arrays, elsewhere: Arrays
    ) -> list[Outcome]:
        """`source` is the framework's result on `feed`, and `elsewhere` on other inputs."""
        found, excused = [], set[str]()
        for row in self.rows:
            actual = file if row.actual == "file" else evaluate(self.exact, feed)
            is_source = row.expected == "source"
            graph = self.graph if is_source else self.rounded
            expected = source if is_source else evaluate(graph, feed)
            options = (
                self.options
                if row[:2] == ("file", "source") and self._is_rounded
                else self.options.unrounded
            )
            coarse = is_source and self.source_rounding not in (None, "pixels")
            noise = RoundingNoise(graph, feed, coarse, self.in_browser and row.actual == "file")
            expectation = Expectation(row, graph, options, feed, expected, elsewhere, noise)
            for name in self.graph.outputs:
                difference = expectation.difference(name, actual[name])
                # Rounding that fails one row may fail the next too.
                if difference.is_rounding or (name in excused and not difference.passed):
                    excused.add(name)
                    difference = replace(difference, is_rounding=True)
                found.append(Outcome(expectation, name, difference))
        return found

    def stress_outcomes(
        self, feed: Arrays, file: Arrays, source: Arrays, elsewhere: Arrays
    ) -> list[Outcome]:
        """For inputs that the model may not be meant for.

        There are none where the graph overflows, or the framework and the kernels disagree.
        """
        found = self.outcomes(feed, file, source, elsewhere)
        if all(one.difference.passed for one in found):
            return found
        if not all(np.isfinite(array).all() for array in source.values()):
            return []
        kernels = evaluate(self.rounded, feed)
        agree = all(compare(y, source[n], self.tolerance).passed for n, y in kernels.items())
        return found if agree and any(one.difference.is_wrong for one in found) else []


def worst(outcomes: list[Outcome], output: str) -> Difference:
    found = [one.difference for one in outcomes if one.output == output]
    largest = max(found, key=lambda difference: difference.share)
    return replace(largest, is_rounding=not (largest.passed or any(d.is_wrong for d in found)))


def _types(graph: Graph) -> Counter[DataType]:
    return Counter(node.output.dtype for node in graph.nodes)
