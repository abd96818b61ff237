"""Draws a model from a seed, one step at a time. Its framework decides which steps stay."""

import math
import random
import re
import tomllib
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np

from tests.random_models.frameworks import data, framework
from tests.random_models.model import NAME, Model, Step

KINDS = tomllib.loads(Path(__file__).with_name("steps.toml").read_text())
# By seed, in turn. ONNX is by far the quickest to read.
FRAMEWORKS = ("onnx", "torch", "onnx", "tensorflow", "onnx")
INTEGERS = ("int32", "int32", "int64", "int64", "int8", "uint8")
READS = {
    "any": lambda x: True,
    "number": lambda x: x.dtype.kind != "b",
    "real": lambda x: x.dtype.kind == "f",
    "image": lambda x: x.dtype.kind == "f" and x.ndim == 4,
    "integer": lambda x: x.dtype.kind in "iu",
    "byte": lambda x: x.dtype.name in ("int8", "uint8"),
    "boolean": lambda x: x.dtype.kind == "b",
}
_FIELD = re.compile(r"\{([^{}]*)\}")


def random_model(seed, is_dynamic=False):
    rng = random.Random(f"{seed} {is_dynamic}")
    model = _inputs(rng, FRAMEWORKS[seed % len(FRAMEWORKS)], is_dynamic)
    kinds = [kind for kind in KINDS.values() if model.framework in kind]
    quantized = rng.random() < (0.3 if model.framework == "onnx" else 0.1)
    weights = [
        kind["weight"] * (30 if quantized and kind is KINDS["quantize"] else 1) for kind in kinds
    ]
    length = rng.randint(4, 14)
    while len(model.steps) < length:
        [kind] = rng.choices(kinds, weights)
        try:
            draw = Draw(rng, model, READS[kind.get("reads", "any")], quantized)
            expression = draw.fill(rng.choice(kind[model.framework]))
        except IndexError:  # There was nothing to choose from.
            continue
        step = Step(f"v{len(model.steps)}", expression, kind.get("rounds", "sometimes"))
        if (longer := replace(model, steps=(*model.steps, step))).is_sound():
            model = longer
    read = {name for step in model.steps for name in NAME.findall(step.expression)}
    names = [step.name for step in model.steps]
    return replace(model, outputs=tuple(n for n in names if n not in read or rng.random() < 0.25))


def _inputs(rng, name, is_dynamic):
    # The first run is the example. The second has length 1, and the third odd sizes.
    batch, height, width = rng.sample([2, 3, 4, 6], 1) + rng.sample([5, 7, 8, 9], 2)
    sizes = {
        "batch": (batch, 1, 3, 2),
        "height": (height, rng.choice([1, 4]), 5, 6),
        "width": (width, rng.choice([1, 1, 3]), 11, 6),
    }
    channels = rng.choice([1, 2, 3, 4, 4, 8])
    image = ["batch", channels, "height", "width"]
    if framework(name).channels_last:
        image.append(image.pop(1))
    others = [
        ["width"],
        ["batch", channels],
        ["batch", "width", channels],
        [2, "batch", 1, 3, channels],
    ]
    shape = rng.choice([image, image, image, ["batch", "height", "width"], *others])
    if not is_dynamic:
        sizes = {
            axis: (rng.choice([1, 2, 2, 3] if axis == "batch" else range(1, 9)),) for axis in sizes
        }
    real = "float16" if rng.random() < 0.07 else "float32"
    first = rng.choice(INTEGERS) if rng.random() < 0.3 else real
    feeds = [{} for _ in sizes["batch"]]
    for index in range(rng.randint(1, 3)):
        dtype = (
            rng.choice([first, first, first, real, "bool", rng.choice(INTEGERS)])
            if index
            else first
        )
        axes = shape[rng.choice([0, 0, rng.randint(0, len(shape))]) :] if index else shape
        seed, extreme = rng.randrange(1000), rng.random() < 0.5
        for run, given in enumerate(feeds):
            lengths = [sizes[n][run] if n in sizes else n for n in axes]
            given[f"x{index}"] = data(seed, lengths, dtype, extreme)
    return Model(name, sizes if is_dynamic else {}, feeds)


class Draw:
    """The fields of one step's spelling. A cached one is the same wherever it stands."""

    def __init__(self, rng, model, reads, quantized):
        self.rng, self.model, self.values = rng, model, model.runs[0]
        self.quantized = quantized and model.framework == "onnx"
        self.x = self._recent(name for name, x in self.values.items() if reads(x))
        self.array, self.sizes = self.values[self.x], model.shape(self.x)
        self.channels_last = framework(model.framework).channels_last

    def fill(self, spelling):
        def field(match):
            return (
                self.rng.choice(match[1].split("|"))
                if "|" in match[1]
                else str(getattr(self, match[1]))
            )

        while _FIELD.search(spelling):
            spelling = _FIELD.sub(field, spelling)
        return spelling

    def _recent(self, names):
        names = list(names)
        return self.rng.choice(names[-self.rng.choice([1, 1, 2, len(names)]) :])

    def _data(self, shape):
        extreme = ", True" if self.array.dtype.kind in "iu" and self.rng.random() < 0.3 else ""
        return f"data({self.rng.randrange(1000)}, {shape}, '{self.array.dtype}'{extreme})"

    def _weight(self, shape, axis):
        if not self.quantized or self.array.dtype != np.float32:
            return self._data(shape)
        stored = f"data({self.rng.randrange(1000)}, {shape}, 'int8', {self.rng.random() < 0.5})"
        scale = self.rng.choice(["np.float32(0.013)", f"{self._scales(shape[axis])} / 4"])
        return f"op.DequantizeLinear({stored}, {scale}, axis={axis})"

    def _scales(self, count):
        return f"np.linspace(0.031, 0.077, {count}, dtype='float32')"

    def _broadcasting(self, dtype):
        """The values of this type that broadcast with x."""
        for name, other in self.values.items():
            pairs = zip(other.shape[::-1], self.array.shape[::-1], strict=False)
            if other.dtype == dtype and all(a == b or 1 in (a, b) for a, b in pairs):
                yield name

    def _fixed_shape(self):
        sizes = [n if isinstance(n, int) and self.rng.random() < 0.6 else 1 for n in self.sizes]
        return sizes[self.rng.randint(0, len(sizes)) :]

    # Other operands

    @property
    def constant(self):
        return self._data(self._fixed_shape())

    @cached_property
    def y(self):
        names = list(self._broadcasting(self.array.dtype))
        return self.rng.choice(names) if self.rng.random() < 0.6 else self.constant

    @cached_property
    def twin(self):
        same = (self.array.dtype, self.array.shape)
        return self.rng.choice([n for n, x in self.values.items() if (x.dtype, x.shape) == same])

    @cached_property
    def stranger(self):
        return self.rng.choice(list(self.values))

    @property
    def mask(self):
        constant = f"data({self.rng.randrange(1000)}, {self._fixed_shape()}, 'bool')"
        return self.rng.choice([*self._broadcasting(bool), constant])

    @property
    def positions(self):
        """Integers that are computed at run time, and that lie within the axis."""

        def within(name):
            return all(
                0 <= run[name].min() <= run[name].max() < run[self.x].shape[self.axis]
                for run in self.model.runs
            )

        names = [n for n, x in self.values.items() if x.dtype.name in INTEGERS[:4] and within(n)]
        return self.rng.choice(names) if names else self.indices

    @property
    def summable(self):
        """ONNX does not say what a sum that overflows is."""
        fits = all(abs(run[self.x].astype(float)).sum() < 2**31 for run in self.model.runs)
        return self.rng.choice([self.x] * fits)

    @property
    def divisor(self):
        return self.rng.choice([2, 3, 7, 100] + [-3] * (self.array.dtype.kind == "i"))

    @property
    def own(self):
        return self.array.dtype

    @property
    def dtype(self):
        """A cast of a float that the integer cannot hold is undefined."""

        def holds(dtype):
            low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
            return all(
                low <= float(r[self.x].min()) and float(r[self.x].max()) <= high
                for r in self.model.runs
            )

        integers = [dtype for dtype in INTEGERS if self.array.dtype.kind != "f" or holds(dtype)]
        return self.rng.choice(["float32"] * 4 + ["bool", *integers])

    # Axes and shapes

    @cached_property
    def axis(self):
        return self.rng.choice(range(-self.array.ndim, self.array.ndim))

    @property
    def axes(self):
        return sorted(
            {self.axis % self.array.ndim, *self.permutation[: self.rng.choice([0, 1, 3])]}
        )

    @property
    def permutation(self):
        return self.rng.sample(range(self.array.ndim), self.array.ndim)

    @property
    def last_swapped(self):
        axes = list(range(self.array.ndim))
        return [*axes[:-2], axes[-1], axes[-2]]

    @property
    def shape(self):
        left = math.gcd(*(run[self.x].size for run in self.model.runs))
        sizes = [-1]
        for _ in range(self.rng.randint(0, 3)):
            sizes.append(self.rng.choice([n for n in range(1, 10) if left % n == 0]))
            left //= sizes[-1]
        return self.rng.sample(sizes, len(sizes))

    @property
    def count(self):
        return self.rng.randint(1, min(run[self.x].shape[self.axis] for run in self.model.runs))

    @property
    def indices(self):
        return [self.count - 1 for _ in range(self.rng.randint(1, 3))]

    @property
    def index(self):
        parts = [":", ":", "0", "-1", "1:", ":-1", "::2", "1::2", ":2", "None"]
        chosen = self.rng.choices(parts, k=self.rng.randint(1, max(1, self.array.ndim)))
        return self.rng.choice(["", "..., "]) + ", ".join(chosen)

    @property
    def repeats(self):
        return self.rng.choices([1, 1, 2], k=self.array.ndim)

    @property
    def paddings(self):
        return [self.rng.choices([0, 0, 1], k=2) for _ in self.sizes]

    # Layers

    @cached_property
    def features(self):
        return self.rng.choice([1, 2, 3, 4, 8])

    @property
    def channels(self):
        return self.array.shape[-1 if self.channels_last else 1]

    @property
    def columns(self):
        return self.array.shape[-1]

    @property
    def channel(self):
        return self._data([self.channels])

    @property
    def row(self):
        return self._data([self.columns])

    @property
    def bias(self):
        return self._data([self.features])

    @property
    def matrix(self):
        return self._weight([self.columns, self.features], 1)

    @property
    def window(self):
        return self.rng.choice([[1, 1], [2, 2], [3, 3], [3, 3], [1, 3], [3, 2]])

    @property
    def steps(self):
        return self.rng.choice([[1, 1], [1, 1], [2, 2], [1, 2]])

    @property
    def pads(self):
        return self.rng.choice([[0] * 4, [1] * 4, self.rng.choices([0, 1], k=4)])

    @property
    def filter(self):
        if self.channels_last:
            return self._data([*self.window, self.channels, self.features])
        return self._weight([self.features, self.channels, *self.window], 0)

    @property
    def depthwise(self):
        if self.channels_last:
            return self._data([*self.window, self.channels, self.rng.choice([1, 2])])
        return self._weight([self.channels, 1, *self.window], 0)

    @property
    def transposed(self):
        return self._weight([self.channels, self.features, *self.window], 1)

    # Quantization

    @cached_property
    def scale(self):
        return self.rng.choice([0.0237, 0.0511, 0.1093, 0.0039371])

    @cached_property
    def zero(self):
        return self.rng.choice(["np.int8(0)", "np.int8(-7)", "np.uint8(0)", "np.uint8(128)"])

    @property
    def grid(self):
        return f"np.float32({self.scale}), {self.zero}"

    @property
    def grids(self):
        count = self.array.shape[self.axis]
        return f"{self._scales(count)}, np.full({count}, {self.zero})"
