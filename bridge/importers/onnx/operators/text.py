"""Counting n-grams of integer tokens."""

from collections.abc import Sequence

import numpy as np

from bridge.importers.onnx.registry import handles
from bridge.importers.operands import choose
from bridge.ir import Value, ops
from bridge.ir.schema import Ints
from bridge.ir.types import float32
from bridge.lower import scatter, shapes


@handles("TfIdfVectorizer", note="integer tokens only")
def tf_idf(
    x: Value,
    *,
    max_gram_length: int,
    max_skip_count: int,
    min_gram_length: int,
    mode: str,
    ngram_counts: Ints,
    ngram_indexes: Ints,
    pool_int64s: Ints,
    weights: Sequence[float] = (),
) -> Value:
    tokens = shapes.reshape(x, (-1, x.shape[-1]))
    counts = []
    for length, pool in enumerate(np.split(np.array(pool_int64s), ngram_counts[1:]), 1):
        grams = ops.constant(pool.reshape(-1, length), x.dtype)
        count = shapes.full((tokens.shape[0], grams.shape[0]), 0, float32)
        if grams.size and min_gram_length <= length <= max_gram_length:
            longest = (x.shape[-1] - 1) // (length - 1) if length > 1 else 1
            for stride in range(1, min(max_skip_count + 1, longest) + 1):
                count = count + _occurrences(tokens, grams, stride)
        counts.append(count)
    found = shapes.concat(counts, 1)
    columns = shapes.expand(ops.constant(ngram_indexes, x.dtype), found.shape)
    empty = shapes.full((tokens.shape[0], max(ngram_indexes) + 1), 0, float32)
    frequency = scatter.scatter_elements(empty, columns, found, 1, "add")
    weight = ops.constant(weights or 1, float32)
    present = ops.min(frequency, frequency.scalar(1))
    modes = {"TF": frequency, "IDF": present * weight, "TFIDF": frequency * weight}
    return shapes.reshape(choose(modes, mode, "mode"), (*x.shape[:-1], -1))


def _occurrences(tokens: Value, grams: Value, stride: int) -> Value:
    """How often each row of tokens holds each n-gram, with its items `stride` apart."""
    steps = np.arange(grams.shape[1]) * stride
    windows = shapes.take(tokens, np.arange(tokens.shape[1] - steps[-1])[:, None] + steps, 1)
    same = ops.cast(ops.equal(shapes.unsqueeze(windows, [2]), grams), float32)
    return ops.reduce_sum(ops.reduce_min(same, axes=[3]), axes=[1])
