"""Random numbers, as both formats ask for them."""

from bridge.importers.limits import known_sizes
from bridge.ir import Value, ops
from bridge.lower import rng


def seed_of(seed: int, seed2: int) -> int | None:
    """Two zeros ask for a seed that differs each time."""
    return (seed * 65599 + seed2) % 2**32 if seed or seed2 else None


def normal(shape: Value, *, seed: int, seed2: int) -> Value:
    return rng.draw("normal", known_sizes(shape, "the shape"), seed_of(seed, seed2))


def multinomial(logits: Value, count: Value, *, seed: int, seed2: int) -> Value:
    [samples] = known_sizes(count, "the number of samples")
    return rng.categorical(ops.softmax(logits, 1), samples, seed_of(seed, seed2))
