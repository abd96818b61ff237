"""Each operator between dequantization and quantization, which runtimes fuse into one."""

import numpy as np
import pytest

from bridge.errors import UnsupportedModelError
from bridge.ir import DataType, Graph, ops, static
from bridge.ir.ops.checks import with_size
from bridge.legalize import legalize, load_profile
from bridge.lower.shapes import cast
from tests.harness import TARGETS, convert_and_run
from tests.legalize.random_nodes import DRAWN, Case
from tests.random_graphs.packs import assert_right_together

# Quantizing NaN has no defined result.
_LEFT_OUT = (ops.quantize_linear, ops.dequantize_linear, ops.log, ops.reduce_log_sum, ops.sqrt)
REAL = [op for op in DRAWN if DataType.float32 in op.dtypes and op not in _LEFT_OUT]
_TRAPS = (
    ops.conv2d, ops.gemm, ops.matmul, ops.max_pool2d, ops.reduce_max, ops.slice, ops.softmax,
    ops.split, ops.transpose,
)  # fmt: skip
_SCALES = (0.0413, 0.0717, 0.0291)


class Quantized(Case):
    """All tensors have one integer type. Some cases have one scale and zero point too."""

    def __init__(self, op, seed):
        rng = np.random.default_rng(seed)
        self.steps, self.is_uniform = rng.choice(["int8", "uint8"]), rng.random() < 0.3
        super().__init__(op, seed, {DataType.float32}, (), False, name=f"case{seed}_")
        self.results = [self.requantized(cast(y, DataType.float32)) for y in self.biased()]

    def biased(self):
        """A product's bias often has the scale that integer kernels assume."""
        node, name = self.node, "c" if self.node.op is ops.gemm else "bias"
        if node.op is ops.matmul and self.chance(0.5):
            return [node.output + self.weight(node.output.shape[-1:])]
        if node.op in (ops.conv2d, ops.gemm) and node.args[name] and node.args[name].rank == 1:
            a, b = (x.node.args.get("scale") for x in node.operands[:2])
            if a and b and b.size in (1, node.args[name].size) and self.chance(0.7):
                scale = ops.constant(static(a).ravel() * static(b).ravel())
                steps = ops.constant(self.ints(node.args[name].size, -500, 500), "int32")
                zero = ops.constant(np.zeros(scale.shape, np.int32))
                node = node.with_args({name: ops.dequantize_linear(steps, scale, zero)})
        return node.outputs

    def shape(self, least=0):
        return (*self.ints(self.pick(range(max(least, 1), 5)), 1, 5),)

    def grid(self, shape, axis=None, dtype=None):
        sizes = (
            (1,) * len(shape) if axis is None else with_size((1,) * len(shape), axis, shape[axis])
        )
        scale = self.rng.choice(_SCALES[: 1 if self.is_uniform else 3], sizes)
        offsets = [0] if self.is_uniform or dtype or self.chance(0.4) else [-9, 0, 12]
        zero = self.rng.choice(offsets, sizes) + 128 * ((dtype or self.steps) == "uint8")
        return ops.constant(scale, "float32"), ops.constant(zero, dtype or self.steps)

    def requantized(self, x):
        grid = self.grid(x.shape)
        return ops.dequantize_linear(ops.quantize_linear(x, *grid), *grid)

    def tensor(self, shape, dtype=None, constant=0.0, plain=False):
        x = super().tensor(shape, dtype, 0, plain)
        return self.requantized(x) if x.dtype.is_float else x

    def weight(self, shape):
        axis = self.pick([None, *range(len(shape))])
        grid = self.grid(shape, axis, "int32" if len(shape) == 1 and self.chance(0.7) else None)
        middle = 128 * (grid[1].dtype == "uint8")
        steps = ops.constant(self.rng.integers(-20, 21, shape) + middle, grid[1].dtype)
        return ops.dequantize_linear(steps, *grid)


def check(op, seeds, target):
    profile, drawn = load_profile(target), [Quantized(op, seed) for seed in seeds]
    cases = [case for case in drawn if not legalize(case.graph(case.results), profile).problems]
    assert len(cases) > len(drawn) / 2
    # A result on the edge of a step may fall on either side.
    assert_right_together(cases, target, rtol=0, atol=1.01 * max(_SCALES))


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("op", _TRAPS, ids=lambda op: op.name)
def test_a_runtime_is_kept_from_a_wrong_integer_kernel(op, target):
    check(op, range(16), target)


@pytest.mark.long
@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("op", REAL, ids=lambda op: op.name)
def test_every_operator(op, target):
    check(op, range(16, 240) if op in _TRAPS else range(40, 60), target)


@pytest.mark.parametrize("target", ["chromium-litert", "webnn"])
def test_an_infinite_scale_is_refused(target):
    grid = ops.constant([np.inf], "float32"), ops.constant([0], "uint8")
    steps = ops.quantize_linear(ops.input("mask", "float32", [4]), *grid)
    with pytest.raises(UnsupportedModelError, match="a scale is infinite"):
        convert_and_run(Graph({"y": ops.dequantize_linear(steps, *grid)}), {}, target)
