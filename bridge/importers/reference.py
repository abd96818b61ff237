"""What a source model computes in its own framework."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from bridge.ir import Array


@dataclass(frozen=True)
class Reference:
    """The outputs by name and, if they were asked for, each layer's by its origin's name."""

    outputs: Mapping[str, Array]
    layers: Mapping[str, Sequence[Array]] = field(default_factory=dict)
    # What the framework rounds to, where the IR computes in float32.
    rounding: Literal["bfloat16", "int8", "pixels"] | None = None
