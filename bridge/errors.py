"""The errors that a user can cause. Anything else that escapes is a bug in webnn-bridge."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any


def printable(text: str) -> str:
    """Text from a model with its control characters escaped, so that it cannot drive a terminal."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


class BridgeError(Exception):
    """The base of every error that a user can cause."""

    exit_status = 2

    def __str__(self) -> str:
        return printable_lines(super().__str__())

    def __reduce__(self) -> tuple[Any, ...]:
        # Subclasses take other arguments than their message, which pickling would pass back.
        return _restore, (type(self), self.args), self.__dict__


def _restore(kind: type[BridgeError], args: tuple[Any, ...]) -> BridgeError:
    return kind.__new__(kind, *args)


class UsageError(BridgeError):
    """An argument is wrong or missing."""


class UnknownNameError(UsageError):
    """`dims` or `shapes`, as `argument` says, has a name that the model lacks."""

    def __init__(self, message: str, argument: str, name: str) -> None:
        super().__init__(message)
        self.argument = argument
        self.name = name


class InputError(BridgeError):
    """A model, profile or data file cannot be read."""


class OutputError(BridgeError):
    """The output cannot be written."""


class GraphError(BridgeError):
    """An operator was given operands or options that it does not accept."""


class MissingDependencyError(BridgeError):
    """An optional package or a browser is not installed."""


class RunError(BridgeError):
    """A runtime refused a converted model, or failed while running it."""

    exit_status = 1


class CheckError(UsageError, RunError):
    """A run-time check failed: the source raises on these inputs, or their integers overflow."""

    # Begins the name of the node that fails in a runtime, and the loader's message.
    MARK = "check failed: "

    @classmethod
    def raise_if_in(cls, error: Exception, end: str) -> None:
        """Raise the check that a runtime's error names. The pattern `end` follows its message."""
        if found := re.search(f"{cls.MARK}(.*?)(?:{end})", str(error)):
            raise cls(f"on these inputs {found[1]}") from error


class Unsupported(BridgeError):
    """Raised by a handler for a node that it cannot express. The importer adds which node."""

    exit_status = 1

    def __init__(self, reason: str, advice: str = "") -> None:
        super().__init__(f"{reason}. {advice}" if advice else reason)
        self.reason = reason
        self.advice = advice


@dataclass(frozen=True)
class Problem:
    """One layer that stops a conversion."""

    layer: str
    op: str
    reason: str
    advice: str = ""


class UnsupportedModelError(BridgeError):
    """The model cannot be imported, or does not fit its target. Lists every offending layer."""

    exit_status = 1

    def __init__(self, headline: str, problems: Sequence[Problem]) -> None:
        self.headline = headline
        self.problems = tuple(problems)
        layers_by_cause: dict[tuple[str, str, str], dict[str, None]] = {}
        for problem in problems:
            cause = (problem.op, problem.reason, problem.advice)
            layers_by_cause.setdefault(cause, {})[problem.layer] = None
        lines = [f"{headline}:"]
        for (op, reason, advice), layers in layers_by_cause.items():
            lines += ["", f"  {op}: {reason}", *(f"    at {layer}" for layer in layers)]
            if advice:
                lines.append(f"    What to do: {advice}")
        super().__init__("\n".join(map(printable, lines)))


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence that suggests the nearest choice, with a leading space; empty if none is near."""
    near = get_close_matches(word, list(choices), n=1)
    return f" Did you mean {near[0]!r}?" if near else ""


def it_has(word: str, choices: Collection[str]) -> str:
    """What follows "the model has no ...": the nearest choice, and then all of them."""
    return f"{did_you_mean(word, choices)} It has: {', '.join(choices) or 'none'}."
