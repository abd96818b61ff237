"""Runs `prefill` and `decode` in turn, and carries the cache between them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from bridge.generation.settings import Settings, has_slots
from bridge.ir import Array

# The scores of the token that follows these. Each call's tokens continue those of the last.
LogitsAfter = Callable[[Sequence[int]], Array]


@dataclass
class Steps:
    """`held` is the cache as zeros, and the encoder's outputs. `width` is that of `prefill`."""

    settings: Settings
    run: Callable[[str, Mapping[str, Any]], Mapping[str, Any]]
    held: dict[str, Any]
    width: int
    position: int = field(default=0, init=False)
    slots: int = field(default=0, init=False)

    def __call__(self, tokens: Sequence[int]) -> Array:
        slots = self.settings.slots_for(len(tokens))
        if self.settings.first_slots and slots > self.slots:
            self._grow(slots)
        for start in range(self.position, len(tokens), self.width):
            if self.settings.rewinds and len(tokens) - start > 1:
                # Running some tokens again keeps the padding inside the cache.
                start = min(start, slots - self.width)
            piece = list(tokens[start : start + self.width])
            graph, width = ("decode", 1) if len(piece) == 1 else ("prefill", self.width)
            numbers = {
                "input_ids": [piece + [0] * (width - len(piece))],
                "position": [start],
                "last": [len(piece) - 1],
            }
            feed = {name: np.array(values, np.int32) for name, values in numbers.items()}
            outputs = self.run(graph, feed | self.held)
            self.held |= {past: outputs[now] for past, now in self.settings.cache.items()}
        self.position = len(tokens)
        return np.asarray(outputs["logits"][0], np.float32)

    def _grow(self, slots: int) -> None:
        for name in filter(has_slots, self.settings.cache):
            ends = [(0, 0)] * (self.held[name].ndim - 2) + [(0, slots - self.slots), (0, 0)]
            self.held[name] = np.pad(self.held[name], ends)
        self.slots = slots
