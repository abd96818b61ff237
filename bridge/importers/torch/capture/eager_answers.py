"""Answers the user's own code as an ordinary call would, where it asks whether it is traced.

It can ask `torch.compiler.is_compiling()` or `is_exporting()`, or whether a size is an `int`.
Installed libraries get the truth, since their branches for export are there to be traced.
"""

import dis
import inspect
import itertools
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from types import CodeType, FunctionType
from typing import Any

import torch

from bridge.importers.torch import patches
from bridge.importers.torch.capture.python_state import slots_of

# The bytecode that begins an `except` clause, with or without a class.
_CATCHING = {("PUSH_EXC_INFO", "POP_TOP"), ("PUSH_EXC_INFO", "LOAD_GLOBAL")}


@dataclass
class Questions:
    """Places in the user's code: one that was `answered`, and one that may ask in another way."""

    answered: str = ""
    suspect: str = ""

    def is_from_own_code(self) -> bool:
        """Notes the question of the frame that called this one's caller."""
        [(frame, line)] = itertools.islice(traceback.walk_stack(inspect.currentframe()), 2, 3)
        if is_own := _is_own(frame.f_code.co_filename):
            self.answered = _place(frame.f_code, line)
        return is_own


_current: ContextVar[Questions | None] = ContextVar("questions", default=None)


@contextmanager
def as_if_eager(questions: Questions) -> Iterator[None]:
    """The exports inside this are `answering`."""
    token = _current.set(questions)
    try:
        yield
    finally:
        _current.reset(token)


@contextmanager
def answering(module: torch.nn.Module) -> Iterator[None]:
    """Surrounds the module's call, inside an export."""
    if (questions := _current.get()) is None:
        yield
        return
    is_from_own_code = questions.is_from_own_code

    class Flag(int):
        def __bool__(self) -> bool:
            return not is_from_own_code()

    def is_instance(x: object, kinds: Any) -> bool:
        is_size = type(x) is torch.SymInt and not isinstance(x, kinds) and isinstance(1, kinds)
        return is_from_own_code() if is_size else isinstance(x, kinds)

    functions = {x.value for x in slots_of(module).values() if type(x.value) is FunctionType}
    with patches.patched(dict.fromkeys(patches.TRACING_FLAGS, Flag(1))), ExitStack() as undo:
        for function in (x for x in functions if _is_own(x.__code__.co_filename)):
            code, scope = function.__code__, function.__globals__
            if "isinstance" not in scope:
                scope["isinstance"] = is_instance
                undo.callback(scope.pop, "isinstance")
            if _may_notice_tracing(code):
                questions.suspect = _place(code, code.co_firstlineno)
        try:
            yield
        except Exception as error:
            # Dynamo, which traces the sides of `torch.cond`, may not take these stand-ins.
            if type(error).__module__.startswith("torch._dynamo"):
                questions.answered = questions.answered or "forward"
            raise


def _place(code: CodeType, line: int) -> str:
    return f"{os.path.basename(code.co_filename)}:{line}"


def _may_notice_tracing(code: CodeType) -> bool:
    """Whether it looks at a class, or catches errors, which may be the tracer's."""
    steps = list(dis.get_instructions(code))
    catches = not _CATCHING.isdisjoint(itertools.pairwise(step.opname for step in steps))
    return catches or any((x.opname, x.argval) == ("LOAD_GLOBAL", "type") for x in steps)


@cache
def _is_own(file: str) -> bool:
    environment = [sys.prefix] if sys.prefix != sys.base_prefix else []
    homes = (
        *environment,
        *sys.modules["bridge"].__path__,
        *torch.__path__,
        os.path.dirname(os.__file__),
    )
    path = os.path.realpath(file)
    is_installed = path.startswith(tuple(os.path.realpath(home) + os.sep for home in homes))
    return not (is_installed or {"site-packages", "dist-packages"} & {*path.split(os.sep)})
