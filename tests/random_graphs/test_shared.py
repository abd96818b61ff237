"""Each operator on values that others need too. Runtimes overwrite those, or fuse them away."""

import numpy as np
import pytest

from bridge.ir import DataType, evaluate, ops
from bridge.legalize import legalize, load_profile
from bridge.lower import shapes
from tests.harness import TARGETS
from tests.legalize.random_nodes import DRAWN, Case
from tests.random_graphs import test_quantized
from tests.random_graphs.builder import TOLERANCE
from tests.random_graphs.packs import assert_right_together

REAL = [op for op in DRAWN if DataType.float32 in op.dtypes]
MAKERS = ("concat", "split", "reshape", "transpose", "add", "matmul", "gather", "relu", "input")


class Shared(Case):
    """Each operand is an output too, or has another reader. The result feeds an activation."""

    def __init__(self, op, seed):
        self.maker = MAKERS[seed % len(MAKERS)]
        super().__init__(op, seed, {DataType.float32}, (), False, name=f"case{seed}_")
        for value in self.node.outputs:
            y = shapes.cast(value, DataType.float32)
            after = self.pick([ops.relu, ops.abs, lambda y: ops.clamp(y, min_value=0, max_value=6)])
            self.results += [y, after(y)][self.chance(0.3) :]

    def _arguments(self, op):
        self.results = []  # A call that is not valid is drawn again.
        return super()._arguments(op)

    def shape(self, least=0):
        return (*self.ints(max(least, self.pick([1, 1, 2, 3, 4])), 2, 5),)

    def tensor(self, shape, dtype=None, constant=0.0, plain=False):
        if constant or not len(shape) or dtype not in (None, DataType.float32):
            return super().tensor(shape, dtype, constant, plain)
        x = self.made(tuple(shape), lambda sizes: Case.tensor(self, sizes, DataType.float32))
        self.results.append(self.pick([x, -x, ops.reverse(x)]))
        return x

    def made(self, shape, fed):
        rows, *rest = shape
        if self.maker == "concat" and rows > 1:
            return ops.concat([fed((1, *rest)), fed((rows - 1, *rest))], 0)
        if self.maker == "matmul" and rest:
            return fed(shape) @ ops.constant(np.eye(shape[-1])[::-1], "float32")
        return {
            "split": lambda: ops.split(fed((2 * rows, *rest)), 2)[1],
            "reshape": lambda: ops.reshape(-fed((int(np.prod(shape)),)), shape),
            "transpose": lambda: ops.transpose(fed(shape[::-1])),
            "add": lambda: fed(shape) + fed(shape),
            "gather": lambda: ops.gather(fed(shape), ops.constant(np.arange(rows)[::-1], "int32")),
            "relu": lambda: ops.relu(fed(shape)),
        }.get(self.maker, lambda: fed(shape))()


class Exposed(test_quantized.Quantized):
    """Some of the floats between the quantizations are outputs. Some scales are per channel."""

    def __init__(self, op, seed):
        super().__init__(op, seed)
        self.results += self.exposed

    def _arguments(self, op):
        self.exposed = []
        return super()._arguments(op)

    def requantized(self, x):
        is_result = hasattr(self, "node")
        axis = self.pick(range(x.rank)) if x.rank and is_result and self.chance(0.4) else None
        grid = self.grid(x.shape, axis)
        y = ops.dequantize_linear(ops.quantize_linear(x, *grid), *grid)
        self.exposed += [value for value in (x, y) if self.chance(0.3)]
        return y


def has_nan(case):
    """A runtime's activation may drop a NaN that nothing tests for, as the manual says."""
    return any(np.isnan(x).any() for x in evaluate(case.graph(), case.feeds).values())


def check(drawn, target, rtol, atol):
    profile = load_profile(target)
    drawn = [case for case in drawn if not has_nan(case)]
    cases = [case for case in drawn if not legalize(case.graph(case.results), profile).problems]
    assert len(cases) > len(drawn) / 2
    assert_right_together(cases, target, rtol, atol)


@pytest.mark.long(samples=["relu-openvino"])
@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("op", REAL, ids=lambda op: op.name)
def test_an_operator_leaves_shared_values_alone(op, target):
    check([Shared(op, seed) for seed in range(27)], target, *TOLERANCE["float32"])


@pytest.mark.long(samples=["relu-onnxruntime"])
@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("op", test_quantized.REAL, ids=lambda op: op.name)
def test_a_quantized_operator_with_outputs_around_it(op, target):
    check([Exposed(op, seed) for seed in range(20)], target, 0, 0.073)
