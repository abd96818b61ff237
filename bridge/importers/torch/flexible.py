"""Imports a model for flexible sizes, by tracing it at one example of them."""

import copy
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from bridge.errors import BridgeError, InputError, Unsupported, UnsupportedModelError, UsageError
from bridge.importers.handlers import Session
from bridge.importers.torch import dimensions, expressions, reference
from bridge.importers.torch.graphs import import_graph
from bridge.importers.torch.program import Program
from bridge.importers.torch.size_one import narrow_to_agreement
from bridge.importers.torch.sources import Shapes, Source
from bridge.importers.variables import present_of
from bridge.ir import Array, Graph, Origin, flexible
from bridge.ir.scope import Scope, narrowing

Example = Mapping[str, int]

_PYTHON = Origin("the model's Python code")
# Sizes to try where nothing gives one: small, a usual picture's, and tiny.
_GUESSES = (32, 224, 8)


def import_flexible(
    source: Source, shapes: Shapes, scope: Scope, outputs: Sequence[str]
) -> tuple[Graph, list[str]]:
    """Another example may run where one fails, or avoid a branch that is kept for one size."""
    failures: list[BridgeError] = []
    for wanted in _examples(shapes, scope):
        trial = Scope(scope.ranges)
        on_trial = _in_scope(shapes, trial)
        try:
            program = source.program(on_trial, wanted).with_outputs(outputs)
            example = _allowed(program, shapes, scope, wanted)
            trial.examples = {**example, **scope.examples}
            return _import_at(example, source, program, on_trial, trial, outputs)
        except (InputError, UnsupportedModelError) as error:
            failures.append(error)
            if isinstance(error, UnsupportedModelError) and "--dim" not in str(error):
                raise
    raise next((e for e in failures if isinstance(e, UnsupportedModelError)), failures[0])


def _import_at(
    example: Example,
    source: Source,
    program: Program,
    shapes: Shapes,
    scope: Scope,
    outputs: Sequence[str],
) -> tuple[Graph, list[str]]:
    with expressions.doubting() as doubts:
        graph, assumptions = import_graph(program, shapes, source.untrained, example)
        with Session() as session:
            session.attempt(_PYTHON, dimensions.check_sizes, program, shapes, example)
            session.finish()

    def run(feed: Mapping[str, Array]) -> Mapping[str, Array]:
        state: dict[str, Any] = {name: x for name, x in feed.items() if name not in shapes}
        own = {name: feed[name] for name in shapes}
        results = reference.run_opened(source, outputs, own, state=state).outputs
        return {**results, **{present_of(name): x for name, x in state.items()}}

    def has_one_path(fixed: Example) -> bool:
        """Whether, with some sizes fixed, the code is the same at all the others."""
        if not fixed.keys() & program.branches_on or fixed.keys() == example.keys():
            return True
        trial = copy.deepcopy(scope)
        rest = {k: flexible.substituted(s, fixed) for k, s in _in_scope(shapes, trial).items()}
        try:
            with narrowing(), expressions.doubting():
                dimensions.check_sizes(source.program(rest, example), rest, example)
        except BridgeError:
            return False
        return (trial.ranges, len(trial.requirements)) == (scope.ranges, len(scope.requirements))

    narrow_to_agreement(graph, run, has_one_path, scope, example, doubts)
    return graph, assumptions


def _in_scope(shapes: Shapes, scope: Scope) -> Shapes:
    sizes = {name: scope.size(name) for name in scope.ranges}
    return {port: flexible.substituted(shape, sizes) for port, shape in shapes.items()}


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
        dimensions.check_sizes(program, _in_scope(shapes, trial), wanted)
    if (example := flexible.nearest(trial, wanted)) is None:
        raise UsageError("found no sizes that the program allows. Pass example_inputs.")
    return example
