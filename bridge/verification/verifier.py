"""Runs both sides on the same inputs and judges the result."""

import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from bridge.bundle.versions import upgraded
from bridge.compile import CompileOptions, before_and_after_rounding, compile_model
from bridge.errors import CheckError, RunError, UnsupportedModelError
from bridge.formats import exporter_for, format_of, run_file
from bridge.generation.settings import ENCODER
from bridge.importers.detect import detect
from bridge.importers.options import ImportOptions
from bridge.importers.reference import Reference
from bridge.importers.renaming import undoing, with_keys
from bridge.ir import Array, Graph, Model, evaluate, flexible
from bridge.ir.evaluate import for_inputs
from bridge.legalize import Profile
from bridge.lower import rng
from bridge.runtimes.ports import Port, check_graph_inputs, first_state, on_the_graph_that_takes
from bridge.verification import samples, sizes, streaming
from bridge.verification.comparison import DROWNED, Difference, Tolerance, varies
from bridge.verification.judging import Judge, Standard, Trial
from bridge.verification.locate import Locator
from bridge.verification.original import Original
from bridge.verification.result import Fault, Verification, spell_sizes
from bridge.verification.samples import Feed
from bridge.verification.steps import verify_steps

# Enough that an output of a few values, such as a class, is unlikely to be the same by chance.
_FURTHER_SEEDS = range(2, 10)
# A conversion must be right for integers of this size, such as the ids of a large vocabulary.
_COMMON_INTEGERS = 2**18
_INTEGER_REACHES = (2**31 - 1, 2**24, _COMMON_INTEGERS, 2**10)
_USE_DATA = "Verify with real inputs (`verify --data`)"
_CHECK_WEIGHTS = f"{_USE_DATA}, and check that the model has its weights."
_CALIBRATED_NOTE = (
    "the file was calibrated, which cannot be repeated here, so it was only compared with the "
    "source at this wide tolerance. `convert --verify` also compares it with the rounded graph."
)
_HELD_NOTE = (
    "the model draws random numbers, so it was converted again and compared with each draw held at "
    "one value, in the source too. The file itself was only run."
)

Run = tuple[Feed, Reference]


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

    def verify(self, data: Mapping[str, Any] | None = None) -> Verification:
        """Check every graph. `data` is for the graph whose shapes it has."""
        if data is not None and not data.keys() <= self.model.graph.inputs.keys():
            data = with_keys(data, self.reading.rename)
        if any(map(rng.is_random, self.model.graphs.values())):
            return self._with_stubbed_rng(data)
        graphs, chosen = self.model.graphs, None if data is None else self._graph_for(data)
        results = {
            name: self._verify_graph(name, graph, data if name == chosen else None)
            for name, graph in graphs.items()
        }
        if self.reading.kv_cache:
            results = {
                "steps": self._verify_steps(
                    data if chosen in self.model.graphs_of(ENCODER) else None
                ),
                **results,
            }
        return Verification.of_parts(results)

    def _verify_steps(self, encoder_inputs: Mapping[str, Any] | None) -> Verification:
        logits = self._original.sequence_logits
        roundings = [self.options.weights, self.options.precision]
        return verify_steps(
            self.model, self.path, logits, roundings, self.given_tolerance, encoder_inputs
        )

    def _with_stubbed_rng(self, data: Mapping[str, Any] | None) -> Verification:
        """No two runtimes draw alike, so a twin is compared, whose every draw is one number."""
        twin = self.model.map(rng.stubbed)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, f"twin{self.path.suffix}")
            fitted = compile_model(twin, "", self.profile, self.options)
            exporter_for(format_of(path)).write(fitted.model, path)
            result = replace(self, model=twin, path=path).verify(data)
        for name, graph in twin.graphs.items():
            if data is None or name != self._graph_for(data):
                feed = samples.generate(flexible.at(graph, sizes.to_try(graph)[0]), 0, True)
            else:
                feed = self._checked(graph, data)
            actual = run_file(self.path, feed, name if len(twin.graphs) > 1 else None)
            if why := _other_ports(graph, actual):
                missing = dict.fromkeys(result.outputs, Difference(np.inf, np.inf))
                return replace(result, outputs=missing, fault=Fault("file", "", why))
        return replace(result, notes=(*result.notes, _HELD_NOTE))

    def _graph_for(self, data: Mapping[str, Any]) -> str:
        def if_it_takes_them(name: str) -> str:
            self._checked(self.model.graphs[name], data)
            return name

        return on_the_graph_that_takes(self.model.graphs, None, if_it_takes_them)

    def _checked(self, graph: Graph, data: Mapping[str, Any]) -> Feed:
        """The user's inputs, which may leave out the state."""
        state = first_state(graph, data, self.model.state.values())
        return check_graph_inputs(graph, {**state, **data})

    def _at_first(self, graph: Graph, feed: Feed) -> Feed:
        """A source's variables cannot be set, so a run on its own is their first."""
        return feed | first_state(graph, feed, self._variables)

    @cached_property
    def _original(self) -> Original:
        return Original(self.source, self.reading)

    @property
    def _has_framework(self) -> bool:
        """Where no framework has the graph, its meaning is the kernels'."""
        kind = "webnn" if isinstance(self.source, Graph | Model) else detect(self.source)[0]
        return not (kind == "webnn" or (kind == "onnx" and self.reading.kv_cache))

    @property
    def _variables(self) -> tuple[str, ...]:
        return self.model.variables if self._has_framework else ()

    def _verify_graph(
        self, name: str, graph: Graph, data: Mapping[str, Any] | None
    ) -> Verification:
        if data is None:
            own = samples.from_examples(graph, self.reading, self.model.variables)
        else:
            own = self._checked(graph, data)
        notes = [_CALIBRATED_NOTE] if self.options.is_unrepeatable else []
        cases = self._cases(graph, own, own_only=data is not None, notes=notes)
        feed, reference = cases[0][0]
        stages = (graph, graph)
        if self.options.rounds:
            stages = before_and_after_rounding(graph, self.profile, self.options, feed)
        judge = Judge(graph, *stages, self.options, reference.rounding, self.given_tolerance)

        def run(feed: Feed) -> Feed:
            return run_file(self.path, feed, name if len(self.model.graphs) > 1 else None)

        trials: list[Trial] = []
        for runs in cases:
            for (feed, reference), (_, other) in zip(runs[:2], runs[1::-1], strict=True):
                try:
                    why = _other_ports(graph, actual := run(feed)) or self._other_state()
                except CheckError as error:
                    why = f"the source runs, but {error}."
                if why:
                    missing = dict.fromkeys(graph.outputs, Difference(np.inf, np.inf))
                    return Verification(missing, str(judge.tolerance), fault=Fault("file", "", why))
                trials.append(judge.trial(feed, actual, reference.outputs, other.outputs))
        stream = streaming.Stream(
            judge, self.model.state, self._variables, partial(self._in_a_row, graph), run
        )
        in_a_row = list(stream.trials(cases[0])) if self.model.state else []
        trials += in_a_row
        stays_near = (
            own is not None or self.given_tolerance or sizes.may_run_away(for_inputs(graph, feed))
        )
        overflows: list[str] = []
        if not stays_near and all(trial.passed for trial in trials):
            trials += self._far_trials(judge, cases[0][0], run, notes, overflows)
        worst = {output: Trial.worst(trials, output) for output in graph.outputs}
        failures = (failure for trial in trials for failure in trial.failures())
        fault = next((self._locate(graph, *failure) for failure in failures), None)
        # At one size an output may well be constant, as a softmax of one element is.
        flags = min((_vacuous(graph, runs) for runs in cases), key=len) or _inconclusive(worst)
        flags += tuple(overflows)
        tried = tuple(filter(None, (sizes.of_feed(graph, runs[0][0]) for runs in cases)))
        count = max(len(in_a_row), 1)
        return Verification(worst, str(judge.tolerance), flags, fault, tuple(notes), tried, count)

    def _other_state(self) -> str:
        if not (own := self.model.state):
            return ""
        metadata = exporter_for(format_of(self.path)).read_metadata(self.path)
        listed = {link["output"]: link["input"] for link in upgraded(metadata)["links"]}
        return f"it has the state {listed}, not {own}." if listed and listed != own else ""

    def _cases(
        self, graph: Graph, own: Feed | None, own_only: bool, notes: list[str]
    ) -> list[list[Run]]:
        """The source's runs at each size. A graph of fixed sizes has one."""
        cases = [] if own is None else [self._reference_runs(for_inputs(graph, own), own)]
        chosen = [] if own_only else sizes.to_try(graph)
        refusals = []
        for wanted in (x for x in chosen if own is None or x != sizes.of_feed(graph, own)):
            try:
                cases.append(self._reference_runs(flexible.at(graph, wanted), None))
            except RunError as error:
                refusals.append(error)
                reason = str(error).partition("\n")[0]
                notes.append(f"not compared at {spell_sizes(wanted)}: {reason}")
        if not cases:
            raise refusals[0]
        return cases

    def _far_trials(
        self,
        judge: Judge,
        near: Run,
        run: Callable[[Feed], Feed],
        notes: list[str],
        flags: list[str],
    ) -> Iterator[Trial]:
        """Trials on large floats and on large integers, as far as the source takes them."""
        usual, other = near
        graph = for_inputs(judge.graph, usual)

        def attempt(feed: Feed) -> Trial | None:
            feed = self._at_first(graph, feed)
            try:
                [reference] = self._reference(graph, [feed])
            except RunError:
                return None
            return judge.far_trial(feed, run(feed), reference.outputs, other.outputs)

        if (feed := samples.with_large_floats(graph, usual)) and (trial := attempt(feed)):
            yield trial
        overflow = ""
        for reach in _INTEGER_REACHES:
            for signed in (True, False):
                if not (feed := samples.with_large_integers(graph, usual, reach, signed)):
                    return
                try:
                    trial = attempt(feed)
                except CheckError as error:
                    overflow = f"Up to {reach:,}, the source runs, but {error}."
                    if reach <= _COMMON_INTEGERS:
                        flags.append(f"integer inputs overflow. {overflow}")
                        return
                    break
                if trial:
                    if overflow and trial.passed:
                        notes.append(f"integer inputs were tried up to {reach:,}. {overflow}")
                    yield trial
                    return

    def _reference_runs(self, graph: Graph, own: Feed | None) -> list[Run]:
        """Inputs and the source's outputs. The first two are compared; any more only vary."""

        def runs_on(feeds: Sequence[Feed]) -> list[Run]:
            feeds = [self._at_first(graph, feed) for feed in feeds]
            return list(zip(feeds, self._reference(graph, feeds), strict=True))

        tame = sizes.may_run_away(graph)
        if own is not None:
            try:
                runs = runs_on([own, samples.varied(own)])
            except RunError:
                # The source takes only well-formed inputs, so nothing can be varied.
                return runs_on([own])
        else:
            runs = runs_on([samples.generate(graph, seed, tame) for seed in (0, 1)])
            if any(
                np.isnan(array).any() for _, result in runs for array in result.outputs.values()
            ):
                # The model may take logarithms or roots of its inputs.
                runs = runs_on([samples.generate(graph, seed, positive=True) for seed in (0, 1)])
        if graph.inputs and not _varies(runs):
            more = runs_on([samples.generate(graph, seed, tame) for seed in _FURTHER_SEEDS])
            runs[1:] = sorted(runs[1:] + more, key=lambda run: not _varies([runs[0], run]))
        return runs

    def _reference(
        self, graph: Graph, feeds: Sequence[Feed], layers: bool = False
    ) -> list[Reference]:
        """The source's results for each feed on its own."""
        if not self._variables:
            return self._in_a_row(graph, feeds, layers)
        return [streaming.completed(graph, x, *self._in_a_row(graph, [x], layers)) for x in feeds]

    def _in_a_row(
        self, graph: Graph, feeds: Sequence[Feed], layers: bool = False
    ) -> list[Reference]:
        """The source's results, with its variables going on from one feed to the next."""
        if not self._has_framework:
            return [Reference(evaluate(graph, feed)) for feed in feeds]
        names = self.reading.rename
        kept = [*with_keys(dict.fromkeys(self._variables), undoing(names))]
        given = (with_keys(feed, undoing(names)) | {**self.model.fixed} for feed in feeds)
        own_feeds = [{name: x for name, x in feed.items() if name not in kept} for feed in given]
        results = self._original.run(own_feeds, layers, kept)
        return [replace(result, outputs=with_keys(result.outputs, names)) for result in results]

    def _locate(self, graph: Graph, standard: Standard, output: str) -> Fault:
        def fit_part(part: Graph) -> Graph:
            fitted = compile_model(Model({"main": part}), "", self.profile, standard.options)
            if fitted.problems:
                raise UnsupportedModelError(f"it does not fit {self.profile.name}", fitted.problems)
            return fitted.model.graph

        def run_part(part: Graph) -> Feed:
            with tempfile.TemporaryDirectory() as folder:
                path = Path(folder, f"part{self.path.suffix}")
                exporter_for(format_of(path)).write(Model({"main": part}), path)
                return run_file(path, standard.feed)

        def source_layers() -> Mapping[str, Sequence[Array]]:
            is_later = any(standard.feed[name].any() for name in self._variables)
            return {} if is_later else self._reference(graph, [dict(standard.feed)], True)[0].layers

        fault = Locator(standard, fit_part, run_part).locate(output, source_layers)
        if at := sizes.of_feed(graph, standard.feed):
            return replace(fault, explanation=f"with {spell_sizes(at)}, {fault.explanation}")
        return fault


def _other_ports(graph: Graph, actual: Feed) -> str:
    ports = ", ".join(f"{output} {array.dtype}" for output, array in actual.items())
    wanted = ", ".join(f"{name} {Port(t, ()).numpy}" for name, t in graph.output_types.items())
    return "" if ports == wanted else f"it has the outputs {ports}, but the source has {wanted}."


def _varies(runs: Sequence[Run]) -> bool:
    first, *others = (reference.outputs for _, reference in runs)
    return any(varies(other[name], first[name]) for other in others for name in first)


def _vacuous(graph: Graph, runs: Sequence[Run]) -> tuple[str, ...]:
    """Why a match on these runs would prove nothing."""
    flags = [
        f"the source's output {name!r} is all NaN. {_CHECK_WEIGHTS}"
        for name, array in runs[0][1].outputs.items()
        if array.size and np.isnan(array).all()
    ]
    if graph.inputs and len(runs) > 1 and not flags and not _varies(runs):
        flags.append(f"the source's outputs do not depend on its inputs. {_CHECK_WEIGHTS}")
    return tuple(flags)


def _inconclusive(worst: Mapping[str, Difference]) -> tuple[str, ...]:
    if all(found.remark == DROWNED for found in worst.values()):
        return (f"the source's outputs vary no more than their rounding. {_CHECK_WEIGHTS}",)
    if rounded := [repr(name) for name, found in worst.items() if found.is_rounding]:
        return (
            f"the difference in {', '.join(rounded)} is rounding: changes in the last bits move "
            "the source's own result as far. The model is ill-conditioned on these inputs, for "
            f"this tolerance. {_USE_DATA}, or accept the difference with --rtol and --atol.",
        )
    return ()
