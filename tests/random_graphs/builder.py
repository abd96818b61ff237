"""Grows a random graph, keeping only the steps after which it is still well conditioned.

Each value is computed three times: plainly, and twice with opposite noise on every result that a
backend may round in its own way. A step is dropped if the noise flips one of its integers or moves
one of its floats by a quarter of the tolerance. No target has a say in that.
"""

import numpy as np

from bridge.errors import GraphError
from bridge.ir import DataType, Graph, ops
from bridge.ir.evaluate import run_node
from bridge.ir.graph import as_values, topological
from bridge.ir.types import PACKED, float16, float32

# Relative and absolute, for graphs without and with float16.
TOLERANCE = {float32: (1e-3, 1e-4), float16: (1e-2, 1e-2)}
_NOISE = {float32: 1e-6, float16: 5e-4}
_LARGEST = 100
_MASK = 5000  # Only attention masks are larger, and they cancel nothing.
_MOST_ELEMENTS = 6000
_EXACT = {
    ops.abs, ops.ceil, ops.clamp, ops.floor, ops.max, ops.max_pool2d, ops.min, ops.neg,
    ops.reduce_max, ops.reduce_min, ops.relu, ops.round_even, ops.sign, ops.top_k,
}  # fmt: skip


class Builder:
    def __init__(self, seed):
        self.name = f"g{seed}"
        self.rng = np.random.default_rng(seed)
        self.real = float16 if self.chance(0.12) else float32
        self.feeds, self.inputs = {}, []
        self.values = []
        self._runs = {}

    def chance(self, probability):
        return self.rng.random() < probability

    def pick(self, *choices):
        return choices[self.rng.integers(len(choices))]

    def ints(self, count, low, high):
        return self.rng.integers(low, high + 1, count).tolist()

    def axis(self, x):
        return self.pick(*range(x.rank or 1))

    def axes(self, x, least=0):
        return self.rng.permutation(x.rank)[: self.pick(*range(least, x.rank + 2))].tolist()

    def data(self, shape, dtype):
        """Floats are often eighths, which tie, and sometimes all negative."""
        if not dtype.is_float:
            limit = self.pick(3, 9, 200, 2**30)
            low, high = max(dtype.bounds[0], -limit), min(dtype.bounds[1], limit)
            return self.rng.integers(low, high + 1, shape)
        data = self.rng.standard_normal(shape)
        data = np.round(data * 8) / 8 if self.chance(0.5) else data
        return -np.abs(data) - 0.5 if self.chance(0.15) else data

    def feed(self, data, dtype):
        name = f"{self.name}_x{len(self.feeds)}"
        self.feeds[name] = np.asarray(data).astype(dtype.numpy)
        self.inputs.append(ops.input(name, dtype, self.feeds[name].shape))
        return self.inputs[-1]

    def weight(self, shape, like, scale=1.0, offset=0.0):
        """Mostly a constant."""
        data = self.data(shape, like.dtype)
        data = data * scale + offset if like.dtype.is_float else data
        return self.feed(data, like.dtype) if self.chance(0.15) else ops.constant(data, like.dtype)

    def attempt(self, step):
        """Add the results of `step`, if it applies and they are sound."""
        inputs = len(self.inputs)
        try:
            values = as_values(step())
            nodes = topological(values, stop=lambda node: node.output in self._runs)
            sound = all(map(self._run, nodes)) and all(map(self._is_steady, values))
        except GraphError:
            sound = False
        if sound:
            self.values += values
        for value in [] if sound else self.inputs[inputs:]:
            self._runs.pop(value, None)
            del self.feeds[self.inputs.pop().node.args["name"]]
        return sound

    def graph(self):
        """The last value is an output, and so are a few that other nodes use."""
        inner = [
            value
            for node in topological(self.values)
            for value in node.outputs
            if self.chance(0.05) and self._is_steady(value)
        ]
        used = {value for node in topological(self.values) for value in node.operands}
        outputs = [value for value in self.values if value not in used] + inner
        return Graph({f"{self.name}_y{i}": v for i, v in enumerate(outputs)}, self.inputs)

    def _run(self, node):
        if node.output in self._runs:
            return True
        if any(not 0 < value.size <= _MOST_ELEMENTS for value in node.outputs):
            return False
        if node.op is ops.input:
            self._runs[node.output] = [self.feeds[node.args["name"]]] * 3
            return True
        runs = [run_node(node, lambda v, i=i: self._runs[v][i]) for i in range(3)]
        if not self._is_defined(node, runs[0]):
            return False
        for value, (plain, up, down) in zip(node.outputs, zip(*runs, strict=True), strict=True):
            if value.dtype.is_float and not (node.op.moves_data or node.op in _EXACT):
                noise = self._noise(node, plain)
                with np.errstate(over="ignore"):
                    up, down = up + noise, down - noise
            self._runs[value] = [plain, np.asarray(up), np.asarray(down)]
        return True

    def _noise(self, node, result):
        """A few units in the last place of the result, and less of whatever may have cancelled."""
        operands = [self._runs[v][0] for v in node.operands if v.dtype.is_float]
        largest = max((np.abs(a[np.abs(a) < _MASK]).max(initial=0) for a in operands), default=0)
        size = np.nan_to_num(np.abs(result, dtype=np.float32), posinf=0) + 0.5 + largest / 4
        draw = self.rng.choice([-1, -0.7, -0.5, 0.55, 0.8, 0.9], result.shape)
        return (size * draw * _NOISE[node.output.dtype]).astype(np.float32)

    def _is_defined(self, node, results):
        """WebNN leaves some results to the backend, and some targets have 32-bit integers only."""
        operands = [self._runs[value][0] for value in node.operands]
        dtype = node.output.dtype
        if dtype.is_float:
            return not any(np.isnan(result).any() for result in results)
        if node.op is ops.quantize_linear and np.any(np.frexp(operands[1])[0] != 0.5):
            # The quotient inside is rounded too, unless the scale is a power of two.
            x, scale, zero = operands
            near = [np.asarray(x, np.float32) * np.float32(1 + e) for e in (-1e-6, 1e-6)]
            return np.array_equal(*(node.op.kernel(n, scale, zero) for n in near))
        if node.op is ops.div and not operands[1].all():
            return False
        if node.op is ops.pow or node.op.name.startswith(("reduce", "cumulative")):
            with np.errstate(all="ignore"):
                real = node.op.kernel(*node.map_operands(lambda v: self._runs[v][0] * 1.0).values())
            return np.array_equal(real, results[0]) and np.abs(real).max() < 2**31
        if node.op is ops.cast and node.operands[0].dtype.is_float:
            low, high = dtype.bounds
            return low <= operands[0].min().item() and operands[0].max().item() <= high
        return all(np.array_equal(result, result.astype(np.int32)) for result in results)

    def _is_steady(self, value):
        plain, *noisy = self._runs[value]
        if not value.dtype.is_float:
            return value.dtype not in PACKED and all(np.array_equal(plain, n) for n in noisy)
        rtol, atol = TOLERANCE[self.real]
        bounded = np.abs(plain).max() <= _LARGEST
        return bounded and all(np.allclose(n, plain, rtol / 4, atol / 4) for n in noisy)

    def first_input(self):
        dtype = self.real if self.chance(0.85) else self.pick(*map(DataType, _INTEGERS))
        rank = self.pick(4, 4, 4, 4, 3, 3, 2, 2, 1, 0, 5, 6)
        shape = [self.pick(1, 2, 3) for _ in range(rank)]
        if rank <= 4:
            shape[1:] = [self.pick(1, 2, 3, 4, 5, 7, 8, 9, 17) for _ in shape[1:]]
        return self.feed(self.data(shape, dtype), dtype)


_INTEGERS = ("int32", "int32", "int64", "int64", "int8", "uint8", "uint32")
