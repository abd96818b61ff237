"""Imports a model for dynamic sizes, by tracing it at one example of them."""

import copy
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from bridge.errors import BridgeError, InputError, Unsupported, UnsupportedModelError, UsageError
from bridge.importers.handlers import FAILED, Session
from bridge.importers.torch import reference
from bridge.importers.torch.aten.importer import import_graph
from bridge.importers.torch.dynamic_shapes import branches, expressions, input_guards
from bridge.importers.torch.dynamic_shapes.trial import narrow_to_agreement
from bridge.importers.torch.loading.sources import ModuleSource, Shapes, Source
from bridge.importers.torch.program import Program
from bridge.importers.variables import present_of
from bridge.ir import Array, Graph, Origin, dynamic, originating
from bridge.ir.shapes.dim import Condition, surely
from bridge.ir.shapes.scope import Scope, assume, narrowing

Example = Mapping[str, int]

_PYTHON = Origin("the model's Python code")
_SIZE_ONE = Origin("the model's Python code, which does something else where an axis has size 1")
# Sizes to try where nothing gives one: small, a usual image's, and tiny.
_GUESSES = (32, 224, 8)


def import_source(
    source: Source, shapes: Shapes, outputs: Sequence[str] = ()
) -> tuple[Graph, list[str]]:
    """The graph for these shapes, and its assumptions.

    Where one example of dynamic sizes fails, another may run, or avoid a branch for one size.
    """
    if (scope := dynamic.scope_in(shapes.values())) is None:
        return import_graph(source.program(shapes).with_outputs(outputs), shapes, source.untrained)
    failures: list[BridgeError] = []
    for wanted in _examples(shapes, scope):
        trial = Scope(scope.ranges)
        on_trial = _in_scope(shapes, trial)
        try:
            program = source.program(on_trial, wanted).with_outputs(outputs)
            example = _allowed(program, shapes, scope, wanted)
            trial.examples = {**example, **scope.examples}
            importer = _Import(source, outputs, example)
            graph, assumptions = importer.graph(program, on_trial)
            narrow_to_agreement(graph, partial(importer.run, shapes), trial, example)
            return graph, assumptions
        except (InputError, UnsupportedModelError) as error:
            failures.append(error)
    raise next((e for e in failures if isinstance(e, UnsupportedModelError)), failures[0])


@dataclass(frozen=True)
class _Import:
    source: Source
    outputs: Sequence[str]
    example: Example

    def trace(self, shapes: Shapes, flipped: Collection[str] = ()) -> Program:
        return self.source.program(shapes, self.example, flipped).with_outputs(self.outputs)

    def graph(self, program: Program, shapes: Shapes) -> tuple[Graph, list[str]]:
        """A graph that is right at every size that the scope of `shapes` is left with."""
        if (scope := dynamic.scope_in(shapes.values())) is None:
            input_guards.check_sizes(program, shapes, {})
            return import_graph(program, shapes, self.source.untrained)
        with expressions.deferring() as in_operators:
            graph, assumptions = import_graph(program, shapes, self.source.untrained, self.example)
        with Session() as session:
            in_python = session.attempt(_PYTHON, self._assume_guards, program, shapes)
            session.finish()
        assert in_python is not FAILED

        def is_same_without(flipped: Collection[str]) -> bool:
            with suppress(BridgeError), narrowing(), originating(_PYTHON):
                other = self.trace(shapes, flipped)
                if program.makes_same_calls(other) and {*other.branches} <= {*program.branches}:
                    self._assume_guards(other, shapes)
                    return True
            return False

        guards = [*branches.unproved(in_python, scope, is_same_without), *in_operators]
        return self._settled(graph, guards, shapes, scope), assumptions

    def _assume_guards(self, program: Program, shapes: Shapes) -> dict[str, Condition]:
        """Narrows the sizes to a program's guards. Gives its branches for size 1 instead."""
        # A trace of ours also has the guards of the kernels' shortcuts for size 1. The import runs
        # each operator again, and finds those that matter.
        with expressions.deferring(isinstance(self.source, ModuleSource)):
            input_guards.check_sizes(program, shapes, self.example)
        found = {}
        for guard in program.branches:
            is_simple = " and " not in guard and " or " not in guard
            with expressions.deferring(is_simple) as deferred:
                input_guards.assume_guard(guard, shapes, self.example)
            if deferred:
                found[guard] = deferred[0]
        return {guard: x for guard, x in found.items() if not surely(x.at({}))}

    def _settled(
        self, graph: Graph, guards: Sequence[Condition], shapes: Shapes, scope: Scope
    ) -> Graph:
        """Selects the result of another import where a guard fails, or gives those sizes up."""
        selected: dict[str, int] = {}
        for guard in {str(guard): guard for guard in guards}.values():
            lows = {name: scope.ranges[name][0] for name in guard.size.names}
            name = next((n for n in lows if branches.holds_from(guard, n, lows[n] + 1)), None)
            if surely(guard.at({})) or (name and selected.get(name) == lows[name]):
                continue
            with narrowing(), originating(_SIZE_ONE):
                if name and (both := self._with_case(graph, shapes, scope, name)):
                    graph, selected[name] = both, lows[name]
                else:
                    assume(guard.at({}), may_fix=True)
        return graph

    def _with_case(self, graph: Graph, shapes: Shapes, scope: Scope, name: str) -> Graph | None:
        """Adds the model at one size's lowest value, if that takes all the other sizes."""
        trial, fixed = copy.deepcopy(scope), {name: scope.ranges[name][0]}
        rest = {k: dynamic.substituted(s, fixed) for k, s in _in_scope(shapes, trial).items()}
        with suppress(BridgeError):
            case, _ = self.graph(self.trace(rest), rest)
            if (trial.ranges, len(trial.requirements)) == (scope.ranges, len(scope.requirements)):
                case = dynamic.at(case, {other: scope.size(other) for other in scope.ranges})
                return branches.with_case(graph, case, scope.size(name), fixed[name])
        return None

    def run(self, shapes: Shapes, feed: Mapping[str, Array]) -> Mapping[str, Array]:
        state: dict[str, Any] = {name: x for name, x in feed.items() if name not in shapes}
        own = {name: feed[name] for name in shapes}
        results = reference.run_opened(self.source, self.outputs, own, state=state).outputs
        return {**results, **{present_of(name): x for name, x in state.items()}}


def _in_scope(shapes: Shapes, scope: Scope) -> Shapes:
    sizes = {name: scope.size(name) for name in scope.ranges}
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
    trial = Scope({name: (max(low, 2), high) for name, (low, high) in scope.ranges.items()})
    with narrowing(), suppress(Unsupported):  # the import itself says which layer it is
        input_guards.check_sizes(program, _in_scope(shapes, trial), wanted)
    if (example := dynamic.nearest(trial, wanted)) is None:
        raise UsageError("found no sizes that the program allows. Pass example_inputs.")
    return example
