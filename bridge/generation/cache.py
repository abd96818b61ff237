"""Runs `prefill` and `decode` in turn, and carries the KV cache between them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from bridge.generation.images import image_inputs
from bridge.generation.settings import Settings
from bridge.ir import Array

# The scores of the token that follows these. Each call's tokens continue those of the last.
LogitsAfter = Callable[[Sequence[int]], Array]


@dataclass
class Cache:
    """A decoder's linked inputs, and the tokens that they hold. `cache.js` is its twin in a page.

    `feeders` names the output that feeds each input on the next run. `empty` gives the linked
    inputs before the first token, for a number of slots. `prefill` takes `width` tokens, or
    up to so many.
    """

    settings: Settings
    feeders: Mapping[str, str]
    run: Callable[[str, dict[str, Any]], Mapping[str, Any]]
    empty: Callable[[int], Mapping[str, Any]]
    width: int
    # A row for each of the text's image tokens.
    features: Any = ()
    position: int = field(default=0, init=False)
    slots: int = field(default=0, init=False)
    held: dict[str, Any] = field(default_factory=dict, init=False)

    def __call__(self, tokens: Sequence[int]) -> Array:
        restarts = self.settings.restarts
        if len(tokens) > self.slots or any(self.position <= n < len(tokens) for n in restarts):
            # The tokens run again, perhaps into larger tensors.
            choices = self.settings.slots or [self.settings.capacity]
            self.slots = next(slots for slots in choices if slots >= len(tokens))
            self.position, self.held = 0, dict(self.empty(self.slots))
        for start in range(self.position, len(tokens), self.width):
            pads = not self.settings.longest_piece
            if pads and self.settings.rewinds and len(tokens) - start > 1:
                # Running some tokens again keeps the padding inside the cache.
                start = min(start, self.slots - self.width)
            piece = list(tokens[start : start + self.width])
            graph = "decode" if len(piece) == 1 else "prefill"
            width = self.width if pads and graph == "prefill" else len(piece)
            numbers = {
                "input_ids": [piece + [0] * (width - len(piece))],
                "position": [start],
                "last": [(len(tokens) - start if restarts else len(piece)) - 1],
            }
            feed = {name: np.array(values, np.int32) for name, values in numbers.items()}
            if self.settings.image and not self.settings.start:
                feed |= image_inputs(self.settings.image, tokens, self.features, start, width)
            outputs = self.run(graph, feed | self.held)
            self.held |= {input: outputs[output] for input, output in self.feeders.items()}
        self.position = len(tokens)
        return np.asarray(outputs["logits"][0], np.float32)
