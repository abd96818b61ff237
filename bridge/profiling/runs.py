"""Runs each graph of a converted model several times, under its runtime's profiler."""

import logging
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from bridge.errors import CheckError, RunError, UsageError, did_you_mean, it_has
from bridge.formats import format_of, kept_loaded, metadata_of
from bridge.generation.settings import DECODER, ENCODER, Settings
from bridge.profiling.attribution import attributed
from bridge.profiling.inputs import generated, sizes_for
from bridge.progress import step
from bridge.report.outline import Outline, outline, stored_outlines
from bridge.report.timings import GraphTimings, Timings
from bridge.runtimes.ports import Signature, check_inputs
from bridge.runtimes.profilers import Recorder, Run, recording

_PHASES = ("prefill", "decode")
_PIECES = 4
_log = logging.getLogger(__name__)
# A graph, what it ran on, and its runs.
Measured = tuple[str, str, list[Callable[[], Run]]]


@dataclass(frozen=True)
class Profiling:
    path: Path
    dims: Mapping[str, int]
    data: Mapping[str, Any] | None
    graph: str | None
    runs: int
    tokens: int

    def timings(self) -> Timings:
        with recording() as recorder:
            graphs = self._timed(recorder)
            if format_of(self.path).name == "webnn" and not any(x.layers for x in graphs):
                # WebNN and WebGPU time only a whole run. The engine shows how that may divide.
                recorder.on_engine = True
                try:
                    graphs += self._timed(recorder)
                except RunError as error:
                    _log.warning("The built-in engine cannot time its layers: %s", error)
        return Timings(self.path.name, tuple(graphs))

    @cached_property
    def _metadata(self) -> dict[str, Any]:
        return metadata_of(self.path)

    @cached_property
    def _signatures(self) -> Mapping[str, Signature]:
        return format_of(self.path).tools().signatures(self.path)

    @cached_property
    def _outlines(self) -> Mapping[str, Outline]:
        if format_of(self.path).name != "webnn":
            return stored_outlines(self._metadata)
        from bridge.importers.webnn import read_bundle

        return {name: outline(g) for name, g in read_bundle(self.path).model.graphs.items()}

    def _timed(self, recorder: Recorder) -> list[GraphTimings]:
        timed = []
        for name, about, runs in [*self._measured(recorder)]:
            decoder = self._outlines.get(self._decoder[0], ()) if self._decoder else ()
            layers, report = self._outlines.get(name, decoder), self._metadata.get("report")
            timed.append(attributed(name, about, [run() for run in runs], layers, report))
        return timed

    @cached_property
    def _decoder(self) -> list[str]:
        components = self._metadata.get("components", {})
        return [*components.get(DECODER, _PHASES)] if "generation" in self._metadata else []

    def _measured(self, recorder: Recorder) -> Iterator[Measured]:
        plain = [name for name in self._signatures if name not in self._decoder]
        known = [*plain, *_PHASES * bool(self._decoder)]
        chosen = known
        if (wanted := self.graph) is not None:
            components = {**self._metadata.get("components", {}), DECODER: _PHASES}
            chosen = [name for name in known if name in (wanted, *components.get(wanted, ()))]
            if not chosen:
                raise UsageError(f"the model has no graph {wanted!r}.{it_has(wanted, known)}")
        self._check_dims(plain)
        feeds = {}
        for name in self._taking_the_data([name for name in plain if name in chosen]):
            start = len(recorder.runs)
            with step(f"Timing {name}"):
                feeds[name] = self._repeat(name, recorder)
            yield name, _described(feeds[name], self.data is None), recorder.runs[start:]
        if {*chosen} & {*_PHASES} and self._decoder:
            settings, encoded = Settings.of(self._metadata), None
            if settings.start:
                encoders = self._metadata.get("components", {}).get(ENCODER, plain)
                first = self._taking_the_data(encoders)[0]
                encoded = feeds.get(first) or self._repeat(first, recorder)
            with step("Timing generation"):
                phases = [*self._generate(settings, encoded, recorder)]
            yield from (phase for phase in phases if phase[0] in chosen)

    def _check_dims(self, graphs: list[str]) -> None:
        scopes = (self._signatures[name].scope for name in graphs)
        names = {name: None for scope in scopes if scope for name in scope.given}
        for name in self.dims.keys() - names:
            known = f"It has: {', '.join(names)}." if names else "Its sizes are fixed."
            known = "Give a text's length with --tokens." if self._decoder and not names else known
            raise UsageError(
                f"the model has no dimension {name!r}.{did_you_mean(name, names)} {known}"
            )
        if self.data is not None and (self.dims or not graphs):
            other = "--dim" if self.dims else "a language model, whose text is set by --tokens"
            raise UsageError(f"--data does not go with {other}")

    def _taking_the_data(self, graphs: list[str]) -> list[str]:
        taking, refusals = [], []
        for name in graphs:
            try:
                if self.data is not None:
                    check_inputs(self._signatures[name].ports, self.data)
                taking.append(name)
            except UsageError as error:
                refusals.append(f"{name}: {error}" if len(graphs) > 1 else str(error))
        if refusals and not taking:
            raise UsageError("\n".join(refusals))
        return taking

    def _repeat(self, graph: str, recorder: Recorder) -> Mapping[str, Any]:
        """Run a graph, and give the inputs that it took."""
        run, (ports, scope) = format_of(self.path).tools().run, self._signatures[graph]
        given = {**self._metadata.get("defaultSizes", {}), **self.dims}
        sizes = sizes_for(ports, scope, given) if scope and self.data is None else {}
        start = len(recorder.runs)
        # 1 is a length or a divisor, and 0 is an index of every table.
        feeds = [generated(ports, sizes, n) for n in (1, 0)] if self.data is None else [self.data]
        for feed in feeds:
            try:
                with kept_loaded(self.path):
                    for _ in range(self.runs + 1):
                        run(self.path, feed, graph)
                return feed
            except CheckError as error:
                if self.data is not None:
                    raise
                del recorder.runs[start:]
                failure = error
        raise UsageError(f"{failure}. They were generated: give your own with --data FILE.npz.")

    def _generate(
        self, settings: Settings, encoded: Mapping[str, Any] | None, recorder: Recorder
    ) -> Iterator[Measured]:
        """A prompt in a few pieces, and then single tokens."""
        steps = min(self.runs + 1, settings.capacity // 2)
        length = min(self.tokens, settings.capacity - steps)
        piece = max(length // _PIECES, 2)
        special = {*settings.placeholders, (settings.image or {}).get("token")}
        words = [n for n in range(min(settings.vocabulary or 2, 997)) if n not in special]
        text = [words[31 * index % len(words)] for index in range(length + steps)]
        phases = {
            "prefill": (f"a prompt's next {piece} tokens", [*range(length, 1, -piece)][::-1]),
            "decode": (f"a token after {length}", [*range(length + 1, length + steps + 1)]),
        }
        with format_of(self.path).tools().stepping(self.path, encoded) as logits_after:
            for name, (about, ends) in phases.items():
                start = len(recorder.runs)
                for end in ends:
                    logits_after(text[:end])
                if ends:
                    yield name, about, recorder.runs[start:]


def _described(feed: Mapping[str, Any], is_generated: bool) -> str:
    first = [f"{name} {[*np.shape(array)]}" for name, array in [*feed.items()][:3]]
    more = f", and {len(feed) - len(first)} more" if len(feed) > len(first) else ""
    return f"{'generated ' * is_generated}inputs {', '.join(first)}{more}" if feed else "no inputs"
