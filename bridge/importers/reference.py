"""What a source model computes in its own framework."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bridge.ir import Array


@dataclass(frozen=True)
class Reference:
    """The outputs by name and, if they were asked for, each layer's by its origin's name."""

    outputs: Mapping[str, Array]
    layers: Mapping[str, Sequence[Array]] = field(default_factory=dict)
