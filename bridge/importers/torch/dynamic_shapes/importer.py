"""Imports a model for dynamic sizes, by tracing it at examples of them.

A trace serves the sizes at which the model's code does the same. `merging` widens that to both
sides of most tests. The sizes that are still left get a trace and a graph of their own.
"""

import copy
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations
from typing import Any

from bridge.errors import (
    BridgeError,
    GraphError,
    InputError,
    Problem,
    Unsupported,
    UnsupportedModelError,
    UsageError,
)
from bridge.importers import forks
from bridge.importers.handlers import Session
from bridge.importers.torch import reference
from bridge.importers.torch.aten.importer import import_graph
from bridge.importers.torch.capture.eager_answers import Questions, as_if_eager
from bridge.importers.torch.dynamic_shapes import expressions, input_guards, size_one
from bridge.importers.torch.dynamic_shapes.merging import Plan, Retrace
from bridge.importers.torch.dynamic_shapes.trial import (
    narrow_to_agreement,
    refuse_if_unlike,
    sample_run,
)
from bridge.importers.torch.loading.sources import ModuleSource, Shapes, Source
from bridge.importers.torch.program import Program
from bridge.importers.variables import present_of
from bridge.ir import Array, Graph, Origin, dynamic, originating
from bridge.ir.shapes.dim import Condition, Undecided, surely
from bridge.ir.shapes.scope import Requirement, Scope, assume, narrowing

Example = Mapping[str, int]

_PYTHON = Origin("the model's Python code")
_SIZE_ONE = Origin("a layer that does something else where an axis has size 1")
# Sizes to try where nothing gives one: small, a usual image's, and tiny.
_GUESSES = (32, 224, 8)
# How many more graphs a model may get, and how many of them for tiny sizes alone.
_MOST_SIDES, _MOST_SPARE_SIDES = 6, 1
_LARGEST_SEARCHED = 1024
# The model is not run beyond this size, just to see whether it fails there.
_LARGEST_TRIAL = 8192


def import_source(
    source: Source,
    shapes: Shapes,
    outputs: Sequence[str] = (),
    name: str = "main",
    requested: Collection[str] = (),
) -> tuple[dict[str, Graph], list[str]]:
    """The graphs that serve these shapes, the example's first, and their assumptions.

    `requested` are the sizes that the user gave a range.
    """
    attempt = partial(_import_source, source, shapes, outputs, name, requested)
    try:
        with as_if_eager(questions := Questions()):
            graphs, assumptions = attempt()
        place = questions.suspect
    except (InputError, UnsupportedModelError):
        if not (place := questions.answered):
            raise
        # What an ordinary call does cannot be converted, but a branch for export may be.
        graphs, assumptions = attempt()
    if place:
        refuse_if_unlike(next(iter(graphs.values())), partial(_run, source, shapes, outputs), place)
    return graphs, assumptions


def _run(
    source: Source, shapes: Shapes, outputs: Sequence[str], feed: Mapping[str, Array]
) -> Mapping[str, Array]:
    state: dict[str, Any] = {name: x for name, x in feed.items() if name not in shapes}
    own = {name: feed[name] for name in shapes}
    results = reference.run_opened(source, outputs, own, state=state).outputs
    return {**results, **{present_of(name): x for name, x in state.items()}}


def _import_source(
    source: Source, shapes: Shapes, outputs: Sequence[str], name: str, requested: Collection[str]
) -> tuple[dict[str, Graph], list[str]]:
    if (scope := dynamic.scope_in(shapes.values())) is None:
        program = source.program(shapes).with_outputs(outputs)
        graph, assumptions = import_graph(program, shapes, source.untrained)
        return {name: graph}, assumptions
    try:
        parts = _Import(source, shapes, outputs, scope, requested).all_parts()
    except _SideFailed as failed:
        raise failed.error from None
    names = [n for n in scope.ranges if len({part.left.ranges[n] for part in parts}) > 1]
    graphs = [(part.graph, {n: part.scope.ranges[n] for n in names}) for part in parts]
    return forks.named(name, graphs), [line for part in parts for line in part.assumptions]


class _SideFailed(Exception):
    """Sizes that the model takes cannot be converted, which no other example will change."""

    def __init__(self, error: UnsupportedModelError) -> None:
        self.error = error


@dataclass
class _Part:
    """A graph for the sizes of `scope`. No other graph serves those of `left`, which has more."""

    graph: Graph
    assumptions: list[str]
    scope: Scope
    left: Scope
    example: Example


@dataclass
class _Import:
    source: Source
    shapes: Shapes
    outputs: Sequence[str]
    asked: Scope
    requested: Collection[str]
    plan: Plan = field(default_factory=Plan)
    sides: int = 0

    def all_parts(self) -> list[_Part]:
        parts = self._from_any_example()
        for part in parts:
            if dynamic.scope_in(x.shape for x in part.graph.inputs.values()):
                narrow_to_agreement(part.graph, self._run, part.scope, part.example)
                for needed in self._lost_ends(part):
                    parts += self._beyond(part, needed, _split(part.left, needed), False)
        return parts

    def _from_any_example(self) -> list[_Part]:
        """Where one example fails, another may run, or avoid a branch for one size."""
        failures: list[BridgeError] = []
        for wanted in _examples(self.shapes, self.asked):
            try:
                return self._parts(self.asked, wanted)
            except (InputError, UnsupportedModelError) as error:
                failures.append(error)
        raise next((e for e in failures if isinstance(e, UnsupportedModelError)), failures[0])

    def _parts(self, region: Scope, wanted: Example) -> list[_Part]:
        """Graphs for the sizes of a region, beginning with that of one example."""
        plan = Plan(self.plan.files)
        while True:
            try:
                part, sides, at_one = self._part(copy.deepcopy(region), wanted, plan)
                break
            except Retrace as retrace:
                plan.plain.update(retrace.plain)
        others = [x for needed, side in sides for x in self._beyond(part, needed, side)]
        return [part, *self._at_size_one(part, at_one), *others]

    def _part(
        self, scope: Scope, wanted: Example, plan: Plan
    ) -> tuple[_Part, list[tuple[Requirement, Scope | None]], list[Requirement]]:
        """One trace's graph, the sizes on the other side of each test, and the guards against 1."""
        source, shapes = self.source, _in_scope(self.shapes, scope)
        program = source.program(shapes, wanted, plan).with_outputs(self.outputs)
        example = (
            wanted if isinstance(source, ModuleSource) else _allowed(program, shapes, scope, wanted)
        )
        scope.examples = {**example, **scope.examples}
        # The graph may serve size 1 too, so that is not given up yet.
        at_one = [x for x in program.branches if size_one.lowest_only(x.condition)]
        sides = [(x, _split(scope, x)) for x in program.branches if x not in at_one]
        left = copy.deepcopy(scope)
        with expressions.deferring() as in_operators:
            graph, assumptions = import_graph(program, shapes, source.untrained, example)
        # A trace of ours also has the guards of the kernels' shortcuts for size 1. The import has
        # run each operator again, and found those that matter.
        with Session() as session, expressions.deferring(isinstance(source, ModuleSource)):
            session.attempt(_PYTHON, input_guards.check_sizes, program, shapes, example)
            session.finish()
        at_one += [Requirement(guard, _SIZE_ONE) for guard in in_operators]
        return _Part(graph, assumptions, scope, left, example), sides, at_one

    def _at_size_one(self, part: _Part, guards: Sequence[Requirement]) -> list[_Part]:
        """Adds the model at size 1 to a part's graph. Gives the graphs that cannot be added."""
        others: list[_Part] = []
        served: set[str | None] = set()
        for needed in {str(x.condition): x for x in guards}.values():
            guard = _restated(needed.condition, part.left)
            if surely(guard) or (name := size_one.lowest_only(guard)) in served:
                continue
            if name:
                needed = Requirement(part.left.size(name) > 1, needed.origin)
            cases = []
            if name or not self._is_spare(needed):
                cases = self._beyond(part, needed, _split(copy.deepcopy(part.left), needed))
            if name and len(cases) == 1 and (both := _with_case(part, cases[0], name)):
                part.graph = both
                served.add(name)
            else:
                others += cases
                _split(part.left, needed)
                _split(part.scope, needed)
        return others

    def _lost_ends(self, part: _Part) -> Iterator[Requirement]:
        """The ends of the user's ranges that a part's layers have moved."""
        for name in (name for name in self.requested if name in part.left.ranges):
            size, (low, high) = part.left.size(name), part.scope.ranges[name]
            for end, guard in enumerate((size >= low, high > _LARGEST_TRIAL or size <= high)):
                if isinstance(guard, Condition):
                    needed = Requirement(guard, part.scope.deciders.get((name, end), _PYTHON))
                    yield from () if self._is_spare(needed) else [needed]

    def _beyond(
        self, part: _Part, needed: Requirement, side: Scope | None, is_likely: bool = True
    ) -> list[_Part]:
        """Graphs for the `side` on which a part's requirement fails, unless the model does too."""
        if side is None or (example := _example_in(side, part.example)) is None:
            return []
        # A run says sooner than a trace that the model fails, but may be slow at a large size.
        is_spare = self._is_spare(needed)
        is_likely = is_likely and not is_spare
        if not (is_likely or sample_run(part.graph, self._run, example)):
            return []
        where = forks.label({name: side.ranges[name] for name in needed.condition.size.names})
        before, is_one = self.sides, size_one.lowest_only(_restated(needed.condition, self.asked))
        try:
            if not is_one and self.sides >= (_MOST_SPARE_SIDES if is_spare else _MOST_SIDES):
                reason = "the model's code branches on its sizes too often for a graph each"
                advice = Undecided(reason, needed.condition.size).advice
                problem = Problem(str(needed.origin), "", reason, advice)
                raise UnsupportedModelError("the model cannot be imported", [problem])
            self.sides += not is_one
            return self._parts(side, example)
        except (InputError, UsageError, UnsupportedModelError) as error:
            self.sides = before
            if is_likely and not sample_run(part.graph, self._run, example):
                return []
            problems = getattr(error, "problems", [Problem(str(needed.origin), "", str(error))])
            if not is_spare:
                headline = (
                    f"the model cannot be imported unless {needed.condition} (it was tried within "
                    f"{where}). Leave the other sizes out with --dim"
                )
                raise _SideFailed(UnsupportedModelError(headline, problems)) from error
            layer, reason = problems[0].layer, problems[0].reason.partition("\n")[0].rstrip(".")
            part.assumptions.append(f"Sizes are left out at which {layer} fails: {reason}.")
            return []

    def _is_spare(self, needed: Requirement) -> bool:
        """Whether a requirement rules out only tiny sizes, which the user did not ask for."""
        guard, ranges = _restated(needed.condition, self.asked), self.asked.ranges
        if name := size_one.lowest_only(guard):
            return name not in self.requested
        if any(ranges[name][0] > 1 for name in guard.size.names):
            return False
        # It holds for the upper half of each range.
        upper = Scope(
            {n: (min(high // 2 + 1, _LARGEST_TRIAL), high) for n, (_, high) in ranges.items()}
        )
        return surely(_restated(guard, upper))

    def _run(self, feed: Mapping[str, Array]) -> Mapping[str, Array]:
        return _run(self.source, self.shapes, self.outputs, feed)


def _split(scope: Scope, needed: Requirement) -> Scope | None:
    """Narrows a scope to a requirement, and gives one with the sizes that it loses, if any."""
    if surely(guard := _restated(needed.condition, scope)):
        return None
    other = copy.deepcopy(scope)
    with narrowing(), originating(needed.origin):
        assume(guard, may_fix=True)
        with suppress(GraphError):
            opposite = _restated(needed.condition, other)
            if assume(~opposite if isinstance(opposite, Condition) else not opposite, may_fix=True):
                return other
    return None


def _example_in(scope: Scope, near: Example) -> Example | None:
    """Allowed sizes close to some others, or else those with one size, or two alike, changed."""
    if found := dynamic.nearest(scope, near):
        return found
    start = {name: next(scope.allowed_near(name, size)) for name, size in near.items()}
    groups = [names for count in (1, 2) for names in combinations(near, count)]
    tried = (start | dict.fromkeys(x, n) for n in range(_LARGEST_SEARCHED, 1, -1) for x in groups)
    allowed = (sizes for sizes in tried if not any(dynamic.complaints(scope, sizes)))
    return min(allowed, key=lambda x: sum(abs(x[n] - near[n]) for n in near), default=None)


def _restated(condition: Condition, scope: Scope) -> Any:
    return condition.at({name: scope.size(name) for name in condition.size.names})


def _with_case(part: _Part, case: _Part, name: str) -> Graph | None:
    """The graph of both, if the case takes all the part's other sizes."""
    own = {other: part.scope.size(other) for other in part.left.ranges} | {name: 1}
    ranges = case.scope.given.items()
    needs = [x for n, (low, high) in ranges for x in (own[n] >= low, own[n] <= high)]
    needs += [x.condition.at(own) for x in dynamic.requirements_on(case.scope, own)]
    if part.scope.ranges[name][0] > 1 or case.graph.binders or not all(map(surely, needs)):
        return None
    with suppress(BridgeError):
        return size_one.with_case(part.graph, dynamic.at(case.graph, own), part.scope.size(name))
    return None


def _in_scope(shapes: Shapes, scope: Scope) -> Shapes:
    sizes = {k: low if low == high else scope.size(k) for k, (low, high) in scope.ranges.items()}
    return {port: dynamic.substituted(shape, sizes) for port, shape in shapes.items()}


def _examples(shapes: Shapes, scope: Scope) -> Iterator[Example]:
    """PyTorch takes a size of 1 for a fixed one, so each is at least 2."""
    leading = {str(shape[0]) for shape in shapes.values() if len(shape) > 1}
    seen = []
    for attempt, guess in enumerate(_GUESSES):
        example = {}
        for index, (name, (low, high)) in enumerate(scope.ranges.items()):
            size = scope.examples.get(name, 2 if name in leading else guess * (1 + index % 2))
            if attempt and name in scope.examples and name not in leading:
                size = size * (2 + index % 2) if attempt == 1 else size // (2 + index % 2)
            example[name] = min(max(size, low, 2), high)
        if example not in seen:
            seen.append(example)
            yield example


def _allowed(program: Program, shapes: Shapes, scope: Scope, wanted: Example) -> Example:
    """The nearest example that an exported program allows."""
    trial = Scope({k: (min(max(low, 2), high), high) for k, (low, high) in scope.ranges.items()})
    with narrowing(), suppress(Unsupported):  # the import itself says which layer it is
        input_guards.check_sizes(program, _in_scope(shapes, trial), wanted)
    if (example := dynamic.nearest(trial, wanted)) is None:
        raise UsageError("found no sizes that the program allows. Pass example_inputs.")
    return example
