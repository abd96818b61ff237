"""Random numbers, from other streams than TensorFlow's. So its stateless kinds are refused."""

from bridge.importers.elements import data_type
from bridge.importers.limits import known_sizes
from bridge.importers.tensorflow.registry import handles
from bridge.importers.tf_conventions import draws
from bridge.ir import Value, ops
from bridge.lower import indexing, ordering, rng

# The chance that all of this many normal draws are beyond two deviations is below 1e-8.
_REDRAWS = 6


@handles("RandomUniform")
def uniform(shape: Value, *, dtype: str, seed: int, seed2: int) -> Value:
    sizes = known_sizes(shape, "the shape")
    return rng.uniform(sizes, data_type(dtype), draws.seed_of(seed, seed2))


@handles("RandomUniformInt")
def integers(shape: Value, low: Value, high: Value, *, seed: int, seed2: int) -> Value:
    return rng.integers(known_sizes(shape, "the shape"), low, high, draws.seed_of(seed, seed2))


@handles("TruncatedNormal")
def truncated_normal(shape: Value, *, seed: int, seed2: int) -> Value:
    result = ops.constant(0, data_type("float32"))
    for _ in range(_REDRAWS):
        drawn = draws.normal(shape, seed=seed, seed2=seed2)
        result = ops.where(ops.lesser(ops.abs(drawn), drawn.scalar(2)), drawn, result)
    return result


@handles("RandomShuffle")
def shuffle(x: Value, *, seed: int, seed2: int) -> Value:
    keys = rng.draw("uniform", x.shape[:1], draws.seed_of(seed, seed2))
    return indexing.gather(x, ordering.sort(keys, 0)[1])
