"""The ports of a decoder with a past, as Optimum and ONNX Runtime GenAI name them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from bridge.errors import Unsupported
from bridge.importers.onnx.source import Body
from bridge.importers.summary import Port
from bridge.ir import Array

_PAST = re.compile(r"past_key_values\.(\d+\.(?:key|value))")
_OTHERS = ("input_ids", "attention_mask", "position_ids", "use_cache_branch")
_ADVICE = "Convert the transformers model instead, as hf:NAME or its folder."


@dataclass(frozen=True)
class PastPorts:
    """`pasts` are by layer and part, as "0.key"."""

    pasts: dict[str, Port]
    others: dict[str, Port]

    @staticmethod
    def of(body: Body) -> "PastPorts":
        inputs = [port for port in body.inputs if port.name not in body.initializers]
        pasts = {found[1]: port for port in inputs if (found := _PAST.fullmatch(port.name))}
        others = {port.name: port for port in inputs if port not in pasts.values()}
        if name := next((name for name in others if name not in _OTHERS), None):
            raise Unsupported(f"--kv-cache does not know what to give the input {name!r}", _ADVICE)
        needed = {"input_ids", "attention_mask", "logits", *(f"present.{name}" for name in pasts)}
        missing = needed - {port.name for port in (*inputs, *body.outputs)}
        if missing or not pasts:
            raise Unsupported(
                "--kv-cache needs a causal language model with a past, and this one has no "
                + min(missing, default="past_key_values.0.key"),
                _ADVICE,
            )
        for port in pasts.values():
            if [type(size) for size in port.shape or ()][1::2] != [int, int]:
                reason = f"{port.name!r} is not [batch, heads, tokens, features] with fixed heads"
                raise Unsupported(f"{reason} and features", _ADVICE)
        return PastPorts(pasts, others)

    @property
    def fixed_length(self) -> int | None:
        """Older exports of a decoder with a past take one token."""
        length = (self.others["input_ids"].shape or (None,))[-1]
        return length if isinstance(length, int) else None

    @property
    def outputs(self) -> list[str]:
        return ["logits", *(f"present.{name}" for name in self.pasts)]

    def all_logits(
        self, run: Callable[[dict[str, Array]], Sequence[Array]], tokens: Sequence[int]
    ) -> Array:
        """The logits after each token, in as few runs as the decoder allows, from an empty past."""
        past = {p.name: np.zeros(self.shape(name, 0), p.dtype) for name, p in self.pasts.items()}
        count, rows = self.fixed_length or len(tokens), []
        for start in range(0, len(tokens), count):
            values = {
                "input_ids": [tokens[start : start + count]],
                "attention_mask": [[1] * (start + count)],
                "position_ids": [range(start, start + count)],
                "use_cache_branch": [start > 0],
            }
            feed = {name: np.array(values[name], port.dtype) for name, port in self.others.items()}
            logits, *present = run(feed | past)
            past = dict(zip(past, present, strict=True))
            rows.append(logits[0])
        return np.concatenate(rows)

    def shape(self, name: str, tokens: int) -> tuple[int, ...]:
        _, heads, _, features = self.pasts[name].shape or ()
        return 1, int(heads or 0), tokens, int(features or 0)
