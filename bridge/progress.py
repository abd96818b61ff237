"""Shows the current step on a terminal. The Python API stays silent."""

import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from bridge.errors import printable

T = TypeVar("T")
_BAR_WIDTH = 24
_TICK_SECONDS = 0.5
_CLEAR_LINE = "\r\x1b[K"
_shown: ContextVar[bool] = ContextVar("progress", default=False)


@contextmanager
def showing_progress(shown: bool = True) -> Iterator[None]:
    token = _shown.set(shown and sys.stderr.isatty())
    try:
        yield
    finally:
        _shown.reset(token)


@contextmanager
def step(title: str) -> Iterator[None]:
    """Once a step has taken a moment, show its title and a clock until it ends."""
    if not _shown.get():
        yield
        return
    started, done = time.monotonic(), threading.Event()

    def tick() -> None:
        while not done.wait(_TICK_SECONDS):
            sys.stderr.write(
                f"{_CLEAR_LINE}{printable(title)[:68]} ({time.monotonic() - started:.0f} s)"
            )
            sys.stderr.flush()

    ticker = threading.Thread(target=tick, daemon=True)
    ticker.start()
    try:
        # A step within a step is part of it.
        with showing_progress(False):
            yield
    finally:
        done.set()
        ticker.join()
        sys.stderr.write(_CLEAR_LINE)


def counting(title: str, items: Sequence[T]) -> Iterator[T]:
    """The items, with a bar that shows how many have been taken."""
    is_shown = _shown.get()
    try:
        for index, item in enumerate(items):
            if is_shown:
                bar = "#" * (index * _BAR_WIDTH // len(items))
                sys.stderr.write(f"{_CLEAR_LINE}{title} [{bar:{_BAR_WIDTH}}] {index}/{len(items)}")
                sys.stderr.flush()
            yield item
    finally:
        if is_shown:
            sys.stderr.write(_CLEAR_LINE)
