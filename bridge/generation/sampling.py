"""From logits to a token. A seed gives the same tokens here as in a page."""

import math
import secrets
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

import numpy as np

from bridge.errors import UsageError
from bridge.generation.settings import Settings
from bridge.ir import Array

_WORD = 2**32


@dataclass(frozen=True)
class Sampling:
    temperature: float
    top_k: int | None
    top_p: float | None
    repetition_penalty: float
    seed: int

    @staticmethod
    def of(
        temperature: float | None,
        top_k: int | None,
        top_p: float | None,
        penalty: float | None,
        seed: int | None,
    ) -> "Sampling":
        """Sampling is greedy unless a temperature or a cut is given."""
        check_number("temperature", temperature, Real, 0)
        check_number("top_k", top_k, Integral, 1)
        check_number("top_p", top_p, Real, 0, 1)
        check_number("repetition_penalty", penalty, Real, 0.01)
        check_number("seed", seed, Integral, 0, _WORD - 1)
        if temperature is None:
            temperature = float(top_k is not None or top_p is not None)
        seed = secrets.randbelow(_WORD) if seed is None else seed
        return Sampling(temperature, top_k, top_p, penalty or 1, seed)

    def sample(self, logits: Array, tokens: Sequence[int]) -> int:
        """The token to follow these."""
        scores, seen = logits.astype(np.float64), list(tokens)
        past, penalty = logits[seen].astype(np.float32), np.float32(self.repetition_penalty)
        scores[seen] = np.where(past < 0, past * penalty, past / penalty)
        if not self.temperature:
            return int(scores.argmax())
        weights = np.exp((scores - scores.max()) / self.temperature)
        best = np.sort(weights)[::-1][: self.top_k]
        sums = best.cumsum()
        share = 1 if self.top_p is None else self.top_p
        least = best[np.searchsorted(sums, share * sums[-1])]
        sums = np.where(weights < least, 0, weights).cumsum()
        return int(np.searchsorted(sums, _uniform(self.seed, len(tokens)) * sums[-1], "right"))


def check_number(
    name: str, given: Any, kind: type[Any], low: float, high: float = math.inf
) -> None:
    """Refuse an option that is given, but is no number of this kind and range."""
    if given is None or (isinstance(given, kind) and low <= given <= high and given != math.inf):
        return
    whole = "whole " if kind is Integral else ""
    ends = f"of at least {low}" if high == math.inf else f"from {low} to {high}"
    raise UsageError(f"{name} must be a {whole}number {ends}, not {given!r}")


def _uniform(seed: int, count: int) -> float:
    return _mixed(_mixed(int(seed)) + count) / _WORD


def _mixed(x: int) -> int:
    """MurmurHash3's finalizer, after a step that keeps 0 from staying 0."""
    x = (x + 0x9E3779B9) % _WORD
    x = (x ^ x >> 16) * 0x85EBCA6B % _WORD
    x = (x ^ x >> 13) * 0xC2B2AE35 % _WORD
    return x ^ x >> 16


def process_logits(
    logits: Array, settings: Settings, tokens: list[int], made: int, stops: Collection[int]
) -> Array:
    """The logits as the model's settings leave them, after tokens of which `made` are new."""
    if settings.forced_first is not None and len(tokens) == 1:
        return np.where(np.arange(len(logits)) == settings.forced_first, 0.0, -np.inf)
    banned = [token for token in _banned(settings, tokens, made, stops) if token < len(logits)]
    result = logits.copy()
    result[banned] = -np.inf
    return result


def _banned(
    settings: Settings, tokens: list[int], made: int, stops: Collection[int]
) -> Iterator[int]:
    size = settings.no_repeat
    earlier = [tokens[i : i + size] for i in range(len(tokens) - size + 1)] if size else []
    for *lead, token in (*settings.banned, *earlier):
        if not lead or tokens[-len(lead) :] == lead:
            yield token
    was_forced = settings.forced_first is not None and len(tokens) - made == 1
    if made == int(was_forced):
        yield from settings.banned_first
    if len(tokens) < settings.min_length or made < settings.min_tokens:
        yield from stops
