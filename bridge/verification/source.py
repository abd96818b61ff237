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
from bridge.importers.renaming import undoing, with_keys
from bridge.ir import Array, Graph, Model, evaluate
from bridge.runtimes.ports import first_state

Feed = Mapping[str, Array]


class SourceRunner:
    """Where no framework has a graph, as for a bundle, its meaning is the kernels'."""

    def __init__(self, source: Any, reading: ImportOptions, model: Model) -> None:
        self._model, self._reading, self._names = model, reading, reading.rename
        self._run = self._logits = self._transform = None
        if not isinstance(source, Graph | Model):
            importer, self._source = importer_for(source)
            self._logits = importer.sequence_logits
            self._run = importer.run if importer.runs_with_cache or not reading.kv_cache else None
        # The inputs whose state the source keeps itself.
        self.variables = model.variables if self._run else ()
        if reading.preprocess and self._run:
            whole = replace(reading, signature=None) if reading.components else reading
            self._transform = completed_steps(source, whole, partial(import_model, source))
            self._reading = for_the_model(reading, self._transform)

    def runs(
        self, graph: Graph, given: Sequence[Feed], layers: bool = False
    ) -> list[tuple[dict[str, Array], Reference]]:
        """Each feed on its own. A source's variables cannot be set, so they are at their first."""
        feeds = [{**feed, **first_state(graph, feed, self.variables)} for feed in given]
        if not self.variables:
            return list(zip(feeds, self.in_a_row(graph, feeds, layers), strict=True))
        return [(x, completed(graph, x, *self.in_a_row(graph, [x], layers))) for x in feeds]

    def in_a_row(
        self, graph: Graph, feeds: Sequence[Feed], layers: bool = False
    ) -> list[Reference]:
        """The results, with the variables going on from one feed to the next."""
        if not self._run:
            return [Reference(evaluate(graph, feed)) for feed in feeds]
        kept = [*with_keys(dict.fromkeys(self.variables), undoing(self._names))]
        given = (with_keys(feed, undoing(self._names)) | {**self._model.fixed} for feed in feeds)
        own = [self._prepared({n: x for n, x in feed.items() if n not in kept}) for feed in given]
        run = partial(self._run, kept=kept) if kept else self._run
        results = map(self._marked, run(self._source, self._reading, own, layers))
        return [replace(one, outputs=with_keys(one.outputs, self._names)) for one in results]

    def sequence_logits(self, prompts: Sequence[Sequence[int]], inputs: Feed) -> list[Reference]:
        assert self._logits
        results = self._logits(self._source, self._reading, prompts, self._prepared(inputs))
        return [*map(self._marked, results)]

    def _prepared(self, given: Feed) -> dict[str, Array]:
        transform, feed = self._transform, dict(given)
        if transform and transform.raw in feed:
            try:
                feed[transform.port] = transform.reference(feed.pop(transform.raw))
            except ValueError as error:
                raise RunError(f"the source's preprocessing fails: {error}") from error
        return feed

    def _marked(self, result: Reference) -> Reference:
        rounding = result.rounding or (self._transform.rounding if self._transform else None)
        return replace(result, rounding=rounding)


def completed(graph: Graph, feed: Feed, result: Reference) -> Reference:
    """A source hides its variables. The kernels' stand in, and later steps test them."""
    if result.outputs.keys() >= graph.outputs.keys():
        return result
    return replace(result, outputs={**evaluate(graph, feed), **result.outputs})
