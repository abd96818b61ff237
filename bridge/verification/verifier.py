"""Runs both sides on the same inputs and judges the result."""

import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from bridge.errors import RunError, UnsupportedModelError
from bridge.formats import exporter_for, format_of, run_file
from bridge.importers.detect import detect
from bridge.importers.dispatch import importer_for
from bridge.importers.options import ImportOptions
from bridge.importers.reference import Reference
from bridge.ir import Array, Graph, Model, evaluate
from bridge.legalize import Profile
from bridge.pipeline import FitOptions, fit, rounds_weights
from bridge.runtimes.ports import Port, check_inputs
from bridge.verification import samples
from bridge.verification.comparison import FLOAT32, Difference, Tolerance, compare, tolerance_for
from bridge.verification.locate import Locator
from bridge.verification.result import Fault, Verification
from bridge.verification.samples import Feed

# Enough that an output of a few values, such as a class, is unlikely to be the same by chance.
_FURTHER_SEEDS = range(2, 10)
Run = tuple[Feed, Reference]


@dataclass(frozen=True)
class Verifier:
    """A source, its imported model, and how the file at `path` was made from it."""

    source: Any
    reading: ImportOptions
    model: Model
    profile: Profile
    options: FitOptions
    path: Path

    def verify(self, data: Mapping[str, Any] | None = None) -> Verification:
        """Check every graph. `data` is for the graph whose shapes it has."""
        graphs, chosen = self.model.graphs, self._graph_for(data)
        outputs: dict[str, Difference] = {}
        flags: list[str] = []
        fault = None
        for name, graph in graphs.items():
            result = self._verify_graph(name, graph, data if name == chosen else None)
            prefix = f"{name}: " if len(graphs) > 1 else ""
            outputs |= {prefix + output: found for output, found in result.outputs.items()}
            flags += [prefix + flag for flag in result.flags]
            fault = fault or result.fault
        return Verification(outputs, result.tolerance, tuple(flags), fault)

    def _graph_for(self, data: Mapping[str, Any] | None) -> str:
        shapes = {name: np.shape(array) for name, array in (data or {}).items()}
        graphs = self.model.graphs
        fitting = (
            n for n, g in graphs.items() if shapes == {k: v.shape for k, v in g.inputs.items()}
        )
        return next(fitting, next(iter(graphs)))

    def _verify_graph(
        self, name: str, graph: Graph, data: Mapping[str, Any] | None
    ) -> Verification:
        if data is None:
            own = samples.from_examples(graph, self.reading.example_inputs)
        else:
            own = check_inputs(samples.ports_of(graph), data)
        runs = self._reference_runs(graph, own)
        roundings: list[str | None] = [self.options.precision, runs[0][1].rounding]
        if rounds_weights(graph, self.profile, self.options):
            roundings.append(self.options.weights)
        tolerance = tolerance_for(graph, roundings)
        worst: dict[str, Difference] = {}
        fault = None
        for feed, reference in runs[:2]:
            expected = {output: reference.outputs[output] for output in graph.outputs}
            actual = run_file(self.path, feed, name if len(self.model.graphs) > 1 else None)
            ports = ", ".join(f"{output} {array.dtype}" for output, array in actual.items())
            wanted = ", ".join(f"{n} {Port(t, ()).numpy}" for n, t in graph.output_types.items())
            if ports != wanted:
                why = f"it has the outputs {ports}, but the source has {wanted}."
                missing = dict.fromkeys(expected, Difference(np.inf, np.inf))
                return Verification(missing, str(tolerance), fault=Fault("file", "", why))
            for output, array in expected.items():
                found = compare(actual[output], array, tolerance)
                if not found.passed and fault is None:
                    fault = self._locate(graph, feed, tolerance, output, array)
                worst[output] = max(worst.get(output, found), found, key=lambda d: d.share)
        return Verification(worst, str(tolerance), _flags(graph, runs), fault)

    def _reference_runs(self, graph: Graph, own: Feed | None) -> list[Run]:
        """Inputs and the source's outputs. The first two are compared; any more only vary."""

        def runs_on(feeds: Sequence[Feed]) -> list[Run]:
            return list(zip(feeds, self._reference(graph, feeds), strict=True))

        if own is not None:
            try:
                runs = runs_on([own, samples.varied(own)])
            except RunError:
                # The source takes only well-formed inputs, so nothing can be varied.
                return runs_on([own])
        else:
            runs = runs_on([samples.generate(graph, seed) for seed in (0, 1)])
            if any(_has_nan(array) for _, result in runs for array in result.outputs.values()):
                # The model may take logarithms or roots of its inputs.
                runs = runs_on([samples.generate(graph, seed, positive=True) for seed in (0, 1)])
        if graph.inputs and not _varies(runs):
            more = runs_on([samples.generate(graph, seed) for seed in _FURTHER_SEEDS])
            runs[1:] = sorted(runs[1:] + more, key=lambda run: not _varies([runs[0], run]))
        return runs

    def _reference(
        self, graph: Graph, feeds: Sequence[Feed], layers: bool = False
    ) -> list[Reference]:
        if isinstance(self.source, Graph | Model) or detect(self.source)[0] == "webnn":
            # A WebNN graph has no framework. Its meaning is the kernels'.
            return [Reference(evaluate(graph, feed)) for feed in feeds]
        framework, source = importer_for(self.source, "reference")
        return list(framework.run(source, self.reading, feeds, layers))

    def _locate(
        self, graph: Graph, feed: Feed, tolerance: Tolerance, output: str, expected: Array
    ) -> Fault:
        def fit_part(part: Graph) -> Graph:
            fitted = fit(Model({"main": part}), "", self.profile, self.options)
            if fitted.problems:
                raise UnsupportedModelError(f"it does not fit {self.profile.name}", fitted.problems)
            return fitted.model.graph

        def run_part(part: Graph) -> Feed:
            with tempfile.TemporaryDirectory() as folder:
                path = Path(folder, f"part{self.path.suffix}")
                exporter_for(format_of(path)).write(Model({"main": part}), path)
                return run_file(path, feed)

        locator = Locator(graph, feed, tolerance, fit_part, run_part)
        return locator.locate(
            output, expected, lambda: self._reference(graph, [feed], True)[0].layers
        )


def _has_nan(array: Array) -> bool:
    return array.dtype.kind == "f" and bool(np.isnan(array).any())


def _varies(runs: Sequence[Run]) -> bool:
    first, *others = (reference.outputs for _, reference in runs)
    return any(not compare(o[name], first[name], FLOAT32).passed for o in others for name in first)


def _flags(graph: Graph, runs: Sequence[Run]) -> tuple[str, ...]:
    advice = "Verify with real inputs (--data), and check that the model has its weights."
    flags = [
        f"the source's output {name!r} is all NaN. {advice}"
        for name, array in runs[0][1].outputs.items()
        if _has_nan(array) and np.isnan(array).all()
    ]
    if graph.inputs and len(runs) > 1 and not flags and not _varies(runs):
        flags.append(f"the source's outputs do not depend on its inputs. {advice}")
    return tuple(flags)
