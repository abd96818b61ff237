"""Where a node came from. New nodes take the origin that is current when they are made."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace

# Among the rules of a scatter, this says that no two of its indices are the same.
DISTINCT_INDICES = "at distinct indices"
# Among those of a product, this says that its weights are mathematics, and must not be rounded.
EXACT_WEIGHTS = "with exact weights"


@dataclass(frozen=True, slots=True)
class Origin:
    """A layer of the source model, and the rules that have rewritten it."""

    name: str = ""
    op: str = ""
    module: str = ""
    location: str = ""
    rules: tuple[str, ...] = ()

    def through(self, rule: str) -> Origin:
        return replace(self, rules=(*self.rules, rule))

    def __str__(self) -> str:
        details = ", ".join(filter(None, (self.op, self.module, self.location)))
        name = self.name or "an unnamed layer"
        return f"{name} ({details})" if details else name


_UNKNOWN = Origin()
current_origin: ContextVar[Origin] = ContextVar("origin", default=_UNKNOWN)


@contextmanager
def originating(origin: Origin) -> Iterator[None]:
    """Give this origin to the nodes that are made inside the block."""
    token = current_origin.set(origin)
    try:
        yield
    finally:
        current_origin.reset(token)
