"""What the command line chose."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol, TypeVar


class Named(Protocol):
    @property
    def name(self) -> str: ...


T = TypeVar("T", bound=Named)


@dataclass
class Settings:
    """Without `models` all of them run, and without `rounds` each benchmark has its own number."""

    models: Iterable[str] = ()
    rounds: int | None = None
    threads: Iterable[int] = (1, 2)
    without: Iterable[str] = ()


settings = Settings()


def chosen(models: Iterable[T]) -> list[T]:
    return [model for model in models if not settings.models or model.name in settings.models]


def with_threads(job: str, threads: int) -> str:
    """A row's name."""
    return f"{job}, {threads} thread{'s' * (threads > 1)}"
