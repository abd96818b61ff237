"""Runs a converted file and its source on the same inputs, and compares the results."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from bridge.bundle.versions import upgraded
from bridge.compile import CompileOptions, before_and_after_rounding, compile_model
from bridge.errors import CheckError, RunError
from bridge.formats import format_of, kept_loaded, metadata_of, run_file, temporary_file
from bridge.generation.settings import ENCODER, Settings
from bridge.generation.trial import Trial
from bridge.importers.components import part_of
from bridge.importers.options import ImportOptions
from bridge.importers.renaming import with_keys
from bridge.ir import Graph, Model, dynamic
from bridge.ir.evaluate import for_inputs
from bridge.ir.links import MAIN, Link, feeders
from bridge.legalize import Profile
from bridge.lower import rng
from bridge.runtimes.ports import Port, check_graph_inputs, first_state, on_the_graph_that_takes
from bridge.verification import samples, sizes, streaming
from bridge.verification.cases import Case, cases_for, outputs_vary
from bridge.verification.comparison import (
    BELOW_NOISE_FLOOR,
    Difference,
    Tolerance,
    compare,
    tolerance_for,
)
from bridge.verification.expectations import Comparisons, Outcome, worst
from bridge.verification.locate import Locator
from bridge.verification.result import Divergence, Verification, format_sizes
from bridge.verification.samples import Feed
from bridge.verification.source import SourceRunner

# A conversion must be right for integers of this size, such as the ids of a large vocabulary.
_COMMON_INTEGERS = 2**18
_INTEGER_REACHES = (2**31 - 1, 2**24, _COMMON_INTEGERS, 2**10)
_USE_DATA = "Verify with real inputs (`verify --data`)"
_CHECK_WEIGHTS = f"{_USE_DATA}, and check that the model has its weights."
_CALIBRATED_NOTE = (
    "the file was calibrated, which cannot be repeated here, so it was only compared with the "
    "source at this wide tolerance. `convert --verify` also compares it with the rounded graph."
)
_RANDOM_NOTE = (
    "the model draws random numbers, so it was converted again and compared with each draw held at "
    "one value, in the source too. The file itself was only run."
)


@dataclass(frozen=True)
class Verifier:
    """A source, its imported model, and how the file at `path` was made from it."""

    source: Any
    reading: ImportOptions
    model: Model
    profile: Profile
    options: CompileOptions
    path: Path
    given_tolerance: Tolerance | None = None
    # The component of the file that `model` is, if it is only one.
    component: str | None = None

    def verify(self, data: Mapping[str, Any] | None = None) -> Verification:
        """Check every graph. `data` is for the graph whose shapes it has."""
        ports = (graph.inputs.keys() for graph in self.model.graphs.values())
        if data is not None and not any(data.keys() <= own for own in ports):
            data = with_keys(data, self.reading.rename)
        if any(map(rng.is_random, self.model.graphs.values())):
            return self._with_stubbed_rng(data)
        graphs, chosen = self.model.graphs, None if data is None else self._graph_for(data)
        with kept_loaded(self.path):
            results = {
                name: self._of(name)._verify_graph(name, graph, data if name == chosen else None)
                for name, graph in graphs.items()
            }
        if self.reading.kv_cache:
            encoder_inputs = data if chosen in self.model.graphs_of(ENCODER) else None
            results = {"steps": self._verify_steps(encoder_inputs), **results}
        return Verification.of_parts(results)

    def _of(self, graph: str) -> "Verifier":
        """The verifier of a graph's component. An importer runs the one that `signature` names."""
        if not self.model.components or "generation" in self.model.metadata:
            return self
        name = next(name for name, graphs in self.model.components.items() if graph in graphs)
        reading = replace(self.reading, signature=name)
        return replace(self, reading=reading, model=part_of(self.model, name), component=name)

    @cached_property
    def _source(self) -> SourceRunner:
        return SourceRunner(self.source, self.reading, self.model)

    @property
    def _in_browser(self) -> bool:
        return format_of(self.path).name == "webnn"

    def _run(self, graph: str, feed: Feed) -> Feed:
        return run_file(
            self.path, feed, graph if self.component or len(self.model.graphs) > 1 else None
        )

    def _verify_steps(self, encoder_inputs: Mapping[str, Any] | None) -> Verification:
        """Generation through the file's cache, against the source on the whole sequence."""
        settings, graphs = Settings.of(self.model.metadata), self.model.graphs
        if settings.start and encoder_inputs is None:
            encoder_inputs = _any_feed(self.model.graph)
        trial = Trial.of(settings, graphs)
        runs = self._source.sequence_logits(trial.prompts, encoder_inputs or {})
        expected = trial.expected(run.outputs["logits"] for run in runs)
        roundings = [runs[0].rounding, self.options.weights, self.options.precision]
        tolerance = self.given_tolerance or tolerance_for(
            graphs["decode"], roundings, self._in_browser
        )
        with format_of(self.path).tools().stepping(self.path, encoder_inputs) as logits_after:
            found = trial.found(logits_after)
        whole, fault = compare(found, expected, tolerance), None
        if not whole.passed:
            rows = zip(trial.lengths, found, expected, strict=True)
            wrong = (n for n, *pair in rows if not compare(pair[0], pair[1], tolerance).passed)
            first = next(wrong, trial.lengths[0])
            why = f"after {first} tokens through its cache, its logits are not the source's."
            fault = Divergence("file", "", why)
        return Verification({"logits": whole}, str(tolerance), fault=fault)

    def _with_stubbed_rng(self, data: Mapping[str, Any] | None) -> Verification:
        """No two runtimes draw alike, so a twin is compared, whose every draw is one number."""
        twin = self.model.map(rng.stubbed)
        compiled = compile_model(twin, "", self.profile, self.options).model
        with temporary_file(compiled, self.path.suffix) as path:
            result = replace(self, model=twin, path=path).verify(data)
        for name, graph in twin.graphs.items():
            own = self._checked(graph, data) if data and name == self._graph_for(data) else None
            if why := _other_ports(graph, self._run(name, own or _any_feed(graph, positive=True))):
                return _other_file(graph, result.tolerance, why)
        return replace(result, notes=(*result.notes, _RANDOM_NOTE))

    def _graph_for(self, data: Mapping[str, Any]) -> str:
        def if_it_takes_them(name: str) -> str:
            self._of(name)._checked(self.model.graphs[name], data)
            return name

        return on_the_graph_that_takes(self.model.graphs, None, if_it_takes_them)

    def _checked(self, graph: Graph, data: Mapping[str, Any]) -> Feed:
        """The user's inputs, which may leave out the state."""
        state = first_state(graph, data, self.model.state.values())
        return check_graph_inputs(graph, {**state, **data})

    def _verify_graph(
        self, name: str, graph: Graph, data: Mapping[str, Any] | None
    ) -> Verification:
        if data is None:
            own = samples.from_examples(graph, self.reading, self.model.variables)
        else:
            own = self._checked(graph, data)
        notes = [_CALIBRATED_NOTE] if self.options.is_unrepeatable else []
        cases = cases_for(self._source, graph, own, data is not None, notes)
        feed, reference = cases[0][0]
        exact = rounded = graph
        if self.options.rounds:
            exact, rounded = before_and_after_rounding(graph, self.profile, self.options, feed)
        how = (self.options, reference.rounding, self.given_tolerance, self._in_browser)
        comparisons, run = Comparisons(graph, exact, rounded, *how), partial(self._run, name)
        tolerance, outcomes, flags = str(comparisons.tolerance), [], list[str]()
        for runs in cases:
            for (feed, reference), (_, other) in zip(runs[:2], runs[1::-1], strict=True):
                try:
                    why = _other_ports(graph, actual := run(feed)) or self._other_state()
                except CheckError as error:
                    why = f"the source runs, but {error}."
                if why:
                    return _other_file(graph, tolerance, why)
                outcomes += comparisons.outcomes(feed, actual, reference.outputs, other.outputs)
        if pairs := self.model.state:
            outcomes += streaming.streamed_outcomes(comparisons, self._source, pairs, run, cases[0])
        stays_near = (
            own is not None or self.given_tolerance or sizes.may_run_away(for_inputs(graph, feed))
        )
        if not stays_near and all(one.difference.passed for one in outcomes):
            outcomes += self._stress(comparisons, cases[0], run, notes, flags)
        differences = {output: worst(outcomes, output) for output in graph.outputs}
        fault = next((self._locate(graph, x) for x in outcomes if x.difference.is_wrong), None)
        # At one size an output may well be constant, as a softmax of one element is.
        vacuous = min((_vacuous(graph, runs) for runs in cases), key=len)
        flags[:0] = vacuous or _inconclusive(differences)
        tried = tuple(filter(None, (sizes.of_feed(graph, runs[0][0]) for runs in cases)))
        steps = streaming.STEPS if pairs else 1
        return Verification(differences, tolerance, tuple(flags), fault, tuple(notes), tried, steps)

    def _other_state(self) -> str:
        if not (own := self.model.state):
            return ""
        links = (Link(**link) for link in upgraded(metadata_of(self.path))["links"])
        name = self.component or MAIN
        listed = {output: input for input, output in feeders(links, name, name).items()}
        return f"it has the state {listed}, not {own}." if listed and listed != own else ""

    def _stress(
        self,
        comparisons: Comparisons,
        near: Case,
        run: Callable[[Feed], Feed],
        notes: list[str],
        flags: list[str],
    ) -> Iterator[Outcome]:
        """Large floats and large integers, as far as the source takes them."""
        usual, other = near[0]
        graph = for_inputs(comparisons.graph, usual)

        def attempt(given: Feed) -> list[Outcome]:
            try:
                [(feed, reference)] = self._source.runs(graph, [given])
            except RunError:
                return []
            return comparisons.stress_outcomes(feed, run(feed), reference.outputs, other.outputs)

        if feed := samples.with_large_floats(graph, usual):
            yield from attempt(feed)
        overflow = ""
        for reach in _INTEGER_REACHES:
            for signed in (True, False):
                if not (feed := samples.with_large_integers(graph, usual, reach, signed)):
                    return
                try:
                    found = attempt(feed)
                except CheckError as error:
                    overflow = f"Up to {reach:,}, the source runs, but {error}."
                    if reach <= _COMMON_INTEGERS:
                        flags.append(f"integer inputs overflow. {overflow}")
                        return
                    break
                if found:
                    if overflow and all(one.difference.passed for one in found):
                        notes.append(f"integer inputs were tried up to {reach:,}. {overflow}")
                    yield from found
                    return

    def _locate(self, graph: Graph, wrong: Outcome) -> Divergence:
        feed = wrong.expectation.feed

        def source_layers() -> Mapping[str, Any]:
            is_later = any(feed[name].any() for name in self._source.variables)
            return {} if is_later else self._source.runs(graph, [feed], layers=True)[0][1].layers

        locator = Locator(wrong.expectation, self.profile, self.path.suffix)
        fault = locator.locate(wrong.output, source_layers)
        if at := sizes.of_feed(graph, feed):
            return replace(fault, explanation=f"with {format_sizes(at)}, {fault.explanation}")
        return fault


def _any_feed(graph: Graph, positive: bool = False) -> Feed:
    return samples.generate(dynamic.at(graph, sizes.to_try(graph)[0]), 0, positive)


def _other_file(graph: Graph, tolerance: str, why: str) -> Verification:
    missing = dict.fromkeys(graph.outputs, Difference(np.inf, np.inf))
    return Verification(missing, tolerance, fault=Divergence("file", "", why))


def _other_ports(graph: Graph, actual: Feed) -> str:
    ports = ", ".join(f"{output} {array.dtype}" for output, array in actual.items())
    wanted = ", ".join(f"{name} {Port(t, ()).numpy}" for name, t in graph.output_types.items())
    return "" if ports == wanted else f"it has the outputs {ports}, but the source has {wanted}."


def _vacuous(graph: Graph, runs: Case) -> tuple[str, ...]:
    """Why a match on these runs would prove nothing."""
    flags = [
        f"the source's output {name!r} is all NaN. {_CHECK_WEIGHTS}"
        for name, array in runs[0][1].outputs.items()
        if array.size and np.isnan(array).all()
    ]
    if graph.inputs and len(runs) > 1 and not flags and not outputs_vary(runs):
        flags.append(f"the source's outputs do not depend on its inputs. {_CHECK_WEIGHTS}")
    return tuple(flags)


def _inconclusive(differences: Mapping[str, Difference]) -> tuple[str, ...]:
    if all(found.remark == BELOW_NOISE_FLOOR for found in differences.values()):
        return (f"the source's outputs vary no more than their rounding. {_CHECK_WEIGHTS}",)
    if rounded := [repr(name) for name, found in differences.items() if found.is_rounding]:
        return (
            f"the difference in {', '.join(rounded)} is rounding: changes in the last bits move "
            "the source's own result as far. The model is ill-conditioned on these inputs, for "
            f"this tolerance. {_USE_DATA}, or accept the difference with --rtol and --atol.",
        )
    return ()
