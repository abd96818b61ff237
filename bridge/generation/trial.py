"""Tries a KV cache against its model's logits for the whole sequence.

A model may act otherwise from some length on, as LongRoPE and sliding windows do. So the trial
covers both sides of every constant that the graphs compare a position with. A comparison of a
shape leaves no trace in a graph of fixed sizes, so it also has a very short text, and the longest
that a fixed amount of arithmetic allows.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain

import numpy as np

from bridge.generation.cache import LogitsAfter
from bridge.generation.settings import Settings
from bridge.ir import Array, Graph, Node, dynamic, ops
from bridge.ir.evaluate import trace

_SHORT_PROMPT, _USUAL_PIECE = 3, 32
# After a whole piece and a padded one: another padded piece, and then single tokens.
_AFTER_PROMPT = (0, 3, 4, 5, 6, 7)
# Padding that crosses a threshold, and then a single token and a piece beyond it.
_AROUND_THRESHOLD = (-2, 0, 1, 3)
_LONGEST, _MOST_PRODUCTS = 2048, 2**34
_ORDINARY_TOKENS = (3, 90)
# Shares of the logits' spread and of their size. Both sides compute in float32.
_OF_SPREAD, _OF_SIZE = 2e-4, 1e-5
# Some models give the tokens that they forbid the lowest number there is.
_FORBIDDEN = -1e8

_COMPARISONS = {
    **dict.fromkeys((ops.greater, ops.lesser_or_equal, ops.max, ops.min), np.greater),
    **dict.fromkeys((ops.lesser, ops.greater_or_equal, ops.equal, ops.not_equal), np.less),
}


@dataclass(frozen=True)
class Trial:
    """The lengths at which logits are compared. No threshold lies within one of the `groups`."""

    tokens: Sequence[int]
    groups: Sequence[Sequence[int]]
    thresholds: Sequence[int]

    @staticmethod
    def of(settings: Settings, graphs: Mapping[str, Graph]) -> "Trial":
        decode, prefill, capacity = graphs["decode"], graphs["prefill"], settings.capacity
        # The masks of `prefill` are those of `decode`, but its padding may count toward a length.
        found = _thresholds(decode, capacity, True) | _thresholds(prefill, capacity, False)
        weights = sum(node.output.size for node in decode.nodes if node.op is ops.stored)
        longest = min(capacity, _LONGEST, _MOST_PRODUCTS // max(weights, 1))
        width = _USUAL_PIECE if settings.longest_piece else prefill.inputs["input_ids"].shape[1]
        return Trial.at(settings, width, sorted(found), longest)

    @staticmethod
    def at(
        settings: Settings, width: int, thresholds: Sequence[int] = (), longest: int = 0
    ) -> "Trial":
        """`width` is how many tokens `prefill` takes."""
        thresholds = sorted({*thresholds, *settings.restarts})
        capacity, ends = settings.capacity, [_SHORT_PROMPT, *thresholds]
        prompt = min(_SHORT_PROMPT + width + 2, capacity - _AFTER_PROMPT[-1])
        wanted = [_SHORT_PROMPT, *(prompt + more for more in _AFTER_PROMPT)]
        wanted += [end + more for end in thresholds for more in _AROUND_THRESHOLD]
        wanted.append(max(longest, *wanted))
        groups: dict[int, list[int]] = {}
        for length in sorted({min(max(n, _SHORT_PROMPT), capacity) for n in wanted}):
            groups.setdefault(bisect_left(ends, length), []).append(length)
        tokens = ordinary_tokens(min(max(wanted), capacity), settings.vocabulary)
        return Trial(tokens, list(groups.values()), thresholds)

    @property
    def lengths(self) -> list[int]:
        return list(chain(*self.groups))

    @property
    def prompts(self) -> list[Sequence[int]]:
        """The model runs once for each group, since a run's length may change all its logits."""
        return [self.tokens[: lengths[-1]] for lengths in self.groups]

    def found(self, logits_after: LogitsAfter) -> Array:
        return np.stack([logits_after(self.tokens[:length]) for length in self.lengths])

    def expected(self, runs: Iterable[Array]) -> Array:
        """`runs` has the logits after each token, for each of the `prompts`."""
        rows = [logits[np.subtract(ns, 1)] for logits, ns in zip(runs, self.groups, strict=True)]
        return np.concatenate(rows).astype(np.float32)

    def first_wrong(
        self, logits_after: LogitsAfter, all_logits: Callable[[Sequence[int]], Array]
    ) -> int | None:
        """The least length at which the cache gives other logits than the model."""
        wanted = self.expected(map(all_logits, self.prompts))
        for length, expected in zip(self.lengths, wanted, strict=True):
            found = logits_after(self.tokens[:length])
            scores = expected[expected > _FORBIDDEN]
            if not scores.size:
                return length
            allowed = _OF_SPREAD * np.ptp(scores) / 2 + _OF_SIZE * np.abs(scores).max()
            if not np.allclose(found, expected, 0, allowed):
                return length
        return None


def ordinary_tokens(count: int, vocabulary: int) -> list[int]:
    """Vocabularies keep their ends for padding and for the places of images."""
    low, high = (min(end, vocabulary) for end in _ORDINARY_TOKENS)
    return [int(x) for x in np.random.default_rng(count).integers(low % high, high, count)]


def _thresholds(graph: Graph, capacity: int, with_masks: bool) -> set[int]:
    """The positions at which a comparison of the position first has another result."""
    if scope := dynamic.scope_of(graph):
        graph = dynamic.at(graph, {name: high for name, (_, high) in scope.given.items()})
    position, last = graph.inputs["position"], graph.inputs["last"]
    others = {value.node for value in graph.inputs.values() if value not in (position, last)}
    for node in graph.nodes:
        if any(value.node in others for value in node.operands):
            others.add(node)
    comparisons = [
        node
        for node in graph.nodes
        if (node.op in _COMPARISONS or node.op is ops.clamp)
        and node.reads_data
        and node not in others
        and (with_masks or node.output.size == 1)
    ]
    operands = [value for node in comparisons for value in node.operands]
    read = {value.node for value in operands}

    @cache
    def outcomes(at: int) -> dict[Node, tuple[bool, ...]]:
        given = {position: np.array([at], np.int32), last: np.zeros(1, np.int32)}
        results = {node: arrays for node, arrays in trace(operands, given) if node in read}
        return {
            node: _outcome(node, *(results[x.node][x.index] for x in node.operands))
            for node in comparisons
        }

    found = set()
    for node in comparisons:
        # At the last position, every causal mask has nothing left to hide.
        positions = range(_SHORT_PROMPT - 1, capacity - (node.output.size > 1))
        for i, first in enumerate(outcomes(positions[0])[node] if positions else ()):
            if outcomes(positions[-1])[node][i] != first:
                index = bisect_left(positions, True, key=lambda p: outcomes(p)[node][i] != first)
                found.add(positions[index])
    return found


def _outcome(node: Node, *operands: Array) -> tuple[bool, ...]:
    """Whether a comparison holds for its first element, for any, and for all."""
    if node.op is ops.clamp:
        sides = [operands[0] < node.args["min_value"], operands[0] > node.args["max_value"]]
    else:
        sides = [_COMPARISONS[node.op](*operands)]
    return tuple(
        bool(x) for side in sides for x in (side.ravel()[:1].any(), side.any(), side.all())
    )
