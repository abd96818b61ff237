"""Links, which carry a value from one run of a model's component to a later run."""

from collections.abc import Iterable
from dataclasses import dataclass

# The component of a model that names none.
MAIN = "main"


@dataclass(frozen=True)
class Link:
    """An output of the component `source` feeds an input of `target`, until `source` runs again.

    Within one component that is state, such as a KV cache, and is zeros on the first run.
    """

    output: str
    input: str
    source: str = MAIN
    target: str = MAIN


def feeders(links: Iterable[Link], source: str, target: str) -> dict[str, str]:
    """For each input of `target` that `source` feeds, the output that does."""
    return {x.input: x.output for x in links if (x.source, x.target) == (source, target)}
