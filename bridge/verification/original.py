"""Runs a source in its own framework, after its preprocessing in that one's own library."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from bridge.errors import RunError
from bridge.importers.dispatch import import_model, importer_for
from bridge.importers.options import ImportOptions
from bridge.importers.preprocessing import completed_steps, for_the_model
from bridge.importers.reference import Reference
from bridge.ir import Array


class Original:
    def __init__(self, source: Any, reading: ImportOptions) -> None:
        self._framework, self._source = importer_for(source, "reference")
        self._steps, self._reading = None, reading
        if reading.preprocess:
            self._steps = completed_steps(source, reading, partial(import_model, source))
            self._reading = for_the_model(reading, self._steps)

    def run(
        self, feeds: Sequence[Mapping[str, Array]], layers: bool, kept: Sequence[str]
    ) -> list[Reference]:
        """`kept` are the variables, which go on from one feed to the next."""
        run = partial(self._framework.run, kept=kept) if kept else self._framework.run
        results = run(self._source, self._reading, [*map(self._prepared, feeds)], layers)
        return [*map(self._marked, results)]

    def sequence_logits(
        self, prompts: Sequence[Sequence[int]], inputs: Mapping[str, Array]
    ) -> list[Reference]:
        logits = partial(self._framework.sequence_logits, self._source, self._reading)
        return [*map(self._marked, logits(prompts, self._prepared(inputs)))]

    def _prepared(self, given: Mapping[str, Array]) -> dict[str, Array]:
        steps, feed = self._steps, dict(given)
        if steps and steps.raw in feed:
            try:
                feed[steps.port] = steps.reference(feed.pop(steps.raw))
            except ValueError as error:
                raise RunError(f"the source's preprocessing fails: {error}") from error
        return feed

    def _marked(self, result: Reference) -> Reference:
        rounding = result.rounding or (self._steps.rounding if self._steps else None)
        return replace(result, rounding=rounding)
