"""A model as a list of steps, and what its own framework computes for it."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

import numpy as np

from tests.random_models.frameworks import framework

NAME = re.compile(r"\b[xv]\d+\b")
LARGEST_TENSOR = 4000
LARGEST_FLOAT = 1e4
# By float type: how far a backend's rounding may move one result, and the finest exact fraction.
ROUNDING = {"float32": (2e-6, 2**-9), "float16": (1e-3, 2**-3)}


class Step(NamedTuple):
    name: str
    expression: str
    rounds: str


@dataclass(frozen=True)
class Model:
    """It is run once for each of `feeds`. `sizes` has each dynamic axis's length in each run."""

    framework: str
    sizes: dict[str, tuple[int, ...]]
    feeds: list[dict[str, np.ndarray]]
    steps: tuple[Step, ...] = ()
    outputs: tuple[str, ...] = ()

    def __str__(self):
        ports = [
            f"# {name}: {x.dtype}{self.shape(name)} = {np.array2string(x.ravel(), threshold=12)}"
            for name, x in self.feeds[0].items()
        ]
        return "\n".join([f"# {self.framework} {self.sizes or ''}", *ports, self._code()])

    def _code(self):
        lines = [f"{step.name} = {step.expression}" for step in self.steps]
        lines.append(f"return [{', '.join(self.outputs)}]")
        return "\n    ".join([f"def forward({', '.join(self.feeds[0])}):", *lines])

    def source(self):
        """The model as its framework's users hold it, and the options for reading it."""

        def define(names):
            exec(self._code(), scope := dict(names))
            return scope["forward"]

        shapes = {name: self.shape(name) for name in self.feeds[0]}
        examples = {name: x.copy() for name, x in self.feeds[0].items()}
        return framework(self.framework).source(define, examples, shapes)

    def shape(self, name):
        """Each axis's size, or its name; None if it varies and has no name."""
        named = {lengths: axis for axis, lengths in self.sizes.items()}
        axes = zip(*(run[name].shape for run in self.runs), strict=True)
        return [sizes[0] if len(set(sizes)) == 1 else named.get(sizes) for sizes in axes]

    @cached_property
    def runs(self):
        """Every value by name, for each of the feeds."""
        return [self._run(feeds) for feeds in self.feeds]

    @cached_property
    def tolerance(self):
        half = any(x.dtype == np.float16 for x in self.runs[0].values())
        return np.array([2e-2, 2e-2] if half else [1e-3, 1e-4])

    def is_sound(self):
        """Whether the framework runs it, to results that no backend's rounding could change."""
        try:
            return (
                all(_is_tame(x) for run in self.runs for x in run.values())
                and len({tuple(x.ndim for x in run.values()) for run in self.runs}) == 1
                and all(
                    agree(x, run[name], self.tolerance / 2)
                    for feeds, run in zip(self.feeds, self.runs, strict=True)
                    for direction in (1, -1)
                    for name, x in self._run(feeds, direction).items()
                )
            )
        except Exception:  # The frameworks' errors share no narrower base.
            return False

    def _run(self, feeds, direction=0):
        """With a direction, each result that may be rounded is moved as if it had been."""
        library = framework(self.framework)
        values = {name: library.tensor(x) for name, x in feeds.items()}
        for index, step in enumerate(self.steps):
            evaluate = partial(eval, _compiled(step.expression), library.names | values)
            if not direction and "'VALID'" in step.expression:
                # Run eagerly, TensorFlow may let a window be larger than its input.
                library.trace(evaluate)
            result = evaluate()
            if direction and step.rounds != "never" and _array(result).dtype.kind == "f":
                error = direction * _rounding_error(_array(result), step.rounds, index)
                if error.any():
                    result += library.tensor(error)  # In place, so that PyTorch's views see it.
            values[step.name] = result
        return {name: _array(value) for name, value in values.items()}


def agree(found, wanted, tolerance):
    if (found.dtype, found.shape) != (wanted.dtype, wanted.shape):
        return False
    if wanted.dtype.kind != "f":
        return np.array_equal(found, wanted)
    found, wanted = found.astype(np.float32), wanted.astype(np.float32)
    return bool((abs(found - wanted) <= tolerance[0] * abs(wanted) + tolerance[1]).all())


@lru_cache(256)
def _compiled(expression):
    return compile(expression, "<step>", "eval")


def _array(value):
    return np.asarray(value if isinstance(value, np.ndarray) else value.numpy())


def _is_tame(x):
    bounded = x.dtype.kind != "f" or (x.dtype.name in ROUNDING and abs(x).max() < LARGEST_FLOAT)
    return 0 < x.size <= LARGEST_TENSOR and x.ndim <= 5 and bounded


_WOBBLE = np.random.default_rng(0).uniform(0.5, 1, 2 * LARGEST_TENSOR)
_WOBBLE *= np.random.default_rng(1).choice([-1, 1], _WOBBLE.size)


def _rounding_error(x, rounds, index):
    relative, fraction = ROUNDING[x.dtype.name]
    wobble = _WOBBLE[index * 97 :][: x.size].reshape(x.shape)
    error = wobble * relative * (abs(x) + abs(x).mean(dtype=np.float32) + 0.1)
    if rounds == "sometimes":
        error *= (x % fraction != 0) | (abs(x) * relative > fraction / 8)
    return np.array(error, x.dtype)
