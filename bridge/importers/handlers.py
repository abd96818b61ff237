"""What every framework's importer shares: its handlers, and the session that calls them.

A handler is a plain function of a source operator's inputs and attributes that returns IR values.
It raises `Unsupported` for what it cannot express; the session adds which layer that was.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import Any, Final, TypeVar

from bridge.errors import GraphError, Problem, Unsupported, UnsupportedModelError
from bridge.importers.limits import check_folded_size as check_folded_size
from bridge.importers.limits import known as known
from bridge.importers.variables import Variables
from bridge.ir import Origin, originating
from bridge.ir.shapes.data_dependent import binding
from bridge.ir.shapes.dim import Condition, is_data_dependent
from bridge.ir.shapes.scope import Scope, assume, narrowing

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")

MAX_NODES = 500_000  # source nodes in one graph, with loops unrolled and functions inlined
MAX_NESTING = 32  # subgraphs and function calls inside one another
MAX_STEPS = 4096  # iterations of one loop

# What a handler raises when a node's operands or attributes make no sense for its operator.
_MALFORMED = (TypeError, ValueError, LookupError, AttributeError, ArithmeticError, MemoryError)


@dataclass(frozen=True)
class Handler:
    """One meaning of a source operator, from version `since` on. `note` states its limits."""

    function: Callable[..., Any]
    since: int = 0
    note: str = ""

    @cached_property
    def _signature(self) -> inspect.Signature:
        return inspect.signature(self.function)

    def check(self, attributes: Mapping[str, Any]) -> None:
        """Refuse attributes that the function does not name, since they may change the meaning."""
        known = self._signature.parameters
        unknown = [name for name in attributes if name not in known or name == "context"]
        if unknown and not any(p.kind is p.VAR_KEYWORD for p in known.values()):
            raise Unsupported(f"the attribute {unknown[0]!r} is not supported")

    def __call__(
        self, inputs: Sequence[Any], attributes: Mapping[str, Any], context: object = None
    ) -> Any:
        """Call the function. One that has a parameter named `context` is given the importer's."""
        self.check(attributes)
        if "context" in self._signature.parameters:
            attributes = {**attributes, "context": context}
        try:
            return self.function(*inputs, **attributes)
        except TypeError:
            self._check_call(inputs, attributes)
            raise

    def _check_call(self, inputs: Sequence[Any], attributes: Mapping[str, Any]) -> None:
        try:
            self._signature.bind(*inputs, **attributes)
        except TypeError as error:
            raise Unsupported(f"its inputs and attributes do not fit: {error}") from None


class Registry:
    """A framework's handlers by operator name. A later one replaces an earlier one."""

    def __init__(self) -> None:
        self.handlers: dict[str, dict[int, Handler]] = {}
        self.refusals: dict[str, tuple[str, str]] = {}
        self.has = self.handlers.__contains__

    def handles(self, *names: str, since: int = 0, note: str = "") -> Callable[[F], F]:
        """Register a function for these operators, in place of any for version `since` or later."""

        def register(function: F) -> F:
            for name in names:
                older = {v: h for v, h in self.handlers.get(name, {}).items() if v < since}
                self.handlers[name] = {**older, since: Handler(function, since, note)}
            return function

        return register

    def adopts(self, *tables: Mapping[str, Callable[..., Any]]) -> None:
        """Register functions by their operators' names, which a key parts by spaces."""
        for names, function in (row for table in tables for row in table.items()):
            self.handles(*names.split())(function)

    def refuses(self, *names: str, reason: str, advice: str = "") -> None:
        """Say why these operators have no handler."""
        self.refusals |= dict.fromkeys(names, (reason, advice))

    def find(self, name: str, version: int = 0) -> Handler | None:
        """The handler for an operator at a version. Raises for one that is refused by name."""
        for since, handler in reversed(self.handlers.get(name, {}).items()):
            if since <= version:
                return handler
        if name in self.refusals:
            raise Unsupported(*self.refusals[name])
        return None


class Failed(Enum):
    """Stands for the results of a layer that could not be imported."""

    FAILED = "failed"


FAILED: Final = Failed.FAILED


class Skipped(Exception):
    """Abandons a layer that depends on a failed one, without reporting it too."""


_current: ContextVar[Session] = ContextVar("session")


class NoSizes(Exception):
    """Abandons the import of a fork's side that no size takes."""


class Session:
    """The import of one graph: its problems, its assumptions and its use of the limits.

    with Session() as session:
        for node in nodes:
            results = session.attempt(origin, convert, node)  # FAILED if it raised
        session.finish()
    """

    def __init__(self, scope: Scope | None = None, sides: list[bool] | None = None) -> None:
        self._scope = scope
        self.problems: dict[Problem, None] = {}
        self.assumptions: dict[str, None] = {}
        self.variables = Variables()
        # The side to take at each fork, if the caller imports the other sides too.
        self.sides = sides
        self.forks: list[Condition] = []
        # The layers whose operands make no sense, as of a wrong rank: the source fails there too.
        self._invalid: set[str] = set()
        self._cause: Exception | None = None
        self._nodes = 0
        self._depth = 0
        self._repeats = 1

    def __enter__(self) -> Session:
        self._token = _current.set(self)
        self._narrowing = ExitStack()
        self._narrowing.enter_context(narrowing())
        self.binding = self._narrowing.enter_context(binding(self._scope))
        return self

    def __exit__(self, *error: object) -> None:
        self._narrowing.close()
        _current.reset(self._token)

    def attempt(self, origin: Origin, convert: Callable[..., T], *args: Any) -> T | Failed:
        """Convert one layer. Its nodes get `origin`, and so does its failure."""
        self._nodes += 1
        if self._nodes > MAX_NODES:
            self.report(origin, *_TOO_MANY_NODES)
            self.finish()
        try:
            with originating(origin):
                return convert(*args)
        except Skipped:
            pass
        except Unsupported as error:
            self.report(origin, error.reason, error.advice)
        except GraphError as error:
            self._invalid.add(self.report(origin, str(error)).layer)
        except _MALFORMED as error:
            self._cause = error
            self.report(
                origin,
                f"its inputs or attributes were not understood ({type(error).__name__}: {error})",
                "Check that the model runs in its own framework; if so, report this as a bug.",
            )
        return FAILED

    @contextmanager
    def asserting(self) -> Iterator[None]:
        """Convert layers that only an assertion needs. Their failure costs just that assertion."""
        before = dict(self.problems)
        yield
        for lost in (problem for problem in self.problems if problem not in before):
            self.assumptions[f"An assertion holds that needs {lost.layer}: {lost.reason}."] = None
        self.problems = before

    def invalid(self, known: Collection[Problem] = ()) -> Problem | None:
        """A problem, beyond the known ones, at which the source would fail too."""
        return next((p for p in self.problems if p.layer in self._invalid and p not in known), None)

    def tentatively(self, convert: Callable[[], T]) -> T | Failed:
        """Convert layers if that gives up no size. A failure leaves no trace."""
        now, sides = self.binding, self.sides
        before = dict(self.problems), dict(self.assumptions), [*now.binders], [*now.checks]
        sizes, self.sides = dict(now.sizes), None
        try:
            with suppress(Skipped, Unsupported, GraphError), narrowing(False):
                result = convert()
                if len(self.problems) == len(before[0]):
                    return result
        finally:
            self.sides = sides
        self.problems, self.assumptions, now.binders[:], now.checks[:] = before
        now.sizes = sizes
        return FAILED

    def report(self, origin: Origin, reason: str, advice: str = "") -> Problem:
        layer = str(Origin(origin.name, module=origin.module, location=origin.location))
        self.problems[problem := Problem(layer, origin.op, reason, advice)] = None
        return problem

    def finish(self, advice: str = "") -> None:
        """Raise one error for all the layers that failed. `advice` is added to each one's own."""
        if self.problems:
            problems = [
                Problem(p.layer, p.op, p.reason, f"{p.advice} {advice}".strip())
                for p in self.problems
            ]
            raise UnsupportedModelError("the model cannot be imported", problems) from self._cause

    @contextmanager
    def nested(self, nodes: int = 0, steps: int = 1) -> Iterator[None]:
        """Enter a body of this many nodes, to be run `steps` times. Refuses before any is run."""
        check_steps(steps)
        if self._depth >= MAX_NESTING:
            raise Unsupported(f"subgraphs and functions are nested more than {MAX_NESTING} deep")
        if self._repeats * steps * nodes > MAX_NODES:
            raise Unsupported(*_TOO_MANY_NODES)
        before = self._depth, self._repeats
        self._depth, self._repeats = self._depth + 1, self._repeats * steps
        try:
            yield
        finally:
            self._depth, self._repeats = before


_TOO_MANY_NODES = (
    f"the graph has more than {MAX_NODES:,} nodes once loops are unrolled and functions inlined",
    "Convert a part of it, or one step of the loop.",
)


@contextmanager
def advising(advice: Callable[[], str]) -> Iterator[None]:
    """Any advice that this gives replaces that of the layers which fail inside it."""
    session = _current.get(None)
    before = dict(session.problems) if session else {}
    try:
        yield
    except Unsupported as error:
        raise Unsupported(error.reason, f"{error.advice} {advice()}".strip()) from error
    finally:
        if session and len(session.problems) > len(before) and (text := advice()):
            fresh = (p for p in session.problems if p not in before)
            session.problems = before | dict.fromkeys(replace(p, advice=text) for p in fresh)


def note_assumption(sentence: str) -> None:
    """Record, for the report, something that the converted model takes for granted."""
    _current.get().assumptions[sentence] = None


def current_session() -> Session:
    return _current.get()


def fork(condition: object) -> bool:
    """Whether a comparison of sizes holds, where no one graph can serve both answers.

    This import keeps the sizes of one answer, and the model gets another graph for the others.
    """
    session = _current.get()
    sides, at = session.sides, len(session.forks)
    if sides is None or not isinstance(condition, Condition) or is_data_dependent(condition.size):
        return assume(condition)
    session.forks.append(condition)
    if at == len(sides):
        sides.append(True)
    if not assume(condition if sides[at] else ~condition, may_fix=True):
        raise NoSizes
    return sides[at]


def check_steps(steps: int) -> None:
    if int(steps) > MAX_STEPS:
        raise Unsupported(
            f"it would be unrolled into {steps:,} steps, and the limit is {MAX_STEPS:,}",
            "Use a shorter sequence, or convert one step and loop in your own code.",
        )
