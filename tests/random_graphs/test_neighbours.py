"""Each operator between the neighbours that runtimes like to fuse with it or to cancel."""

import numpy as np
import pytest

from bridge.ir import DataType, ops
from bridge.ir.ops.checks import with_size
from bridge.legalize import legalize, load_profile
from bridge.lower import shapes
from tests.harness import TARGETS
from tests.legalize.random_nodes import DRAWN, Case
from tests.random_graphs.builder import TOLERANCE
from tests.random_graphs.packs import assert_right_together

REAL = [op for op in DRAWN if DataType.float32 in op.dtypes]


class Surrounded(Case):
    def __init__(self, op, seed):
        rng = np.random.default_rng(seed)
        self.orders = [rng.permutation(rank).tolist() for rank in range(20)]
        self.before = rng.choice(["transpose", "transpose", "scale", "shift", "pad", "slice", ""])
        super().__init__(op, seed, {DataType.float32}, (), False, name=f"case{seed}_")
        self.results = [self.followed(value) for value in self.node.outputs]

    def shape(self, least=0):
        """Sides are often equal, which hides a confusion of axes from the runtime's own checks."""
        rank = self.pick(range(max(least, 2), 5))
        return (self.pick([2, 3, 8]),) * rank if self.chance(0.4) else (*self.ints(rank, 1, 6),)

    def along_an_axis(self, shape):
        axis = self.pick(range(len(shape)))
        sizes = with_size((1,) * len(shape), axis, shape[axis])[self.pick([0, axis]) :]
        return ops.constant(self.rng.choice([-2, -0.5, 0.5, 1, 2], sizes), "float32")

    def tensor(self, shape, dtype=None, constant=0.0, plain=False):
        rank, fed = len(shape), super().tensor
        if constant or not rank or not self.before or dtype not in (None, DataType.float32):
            return fed(shape, dtype, constant, plain)
        if self.before == "transpose":
            order = self.orders[rank]
            return shapes.transpose(fed([shape[order.index(i)] for i in range(rank)]), order)
        if self.before == "pad":
            widths = [self.pick([0, 1]) * (size > 2) for size in shape]
            return ops.pad(fed(np.subtract(shape, widths) - widths), widths, widths)
        if self.before == "slice":
            return ops.slice(fed(np.add(shape, self.ints(rank, 0, 1))), [0] * rank, shape)
        combine = ops.mul if self.before == "scale" else ops.add
        return combine(fed(shape), self.along_an_axis(shape))

    def followed(self, y):
        y = shapes.cast(y, DataType.float32)
        if y.rank and (self.before != "transpose" or self.chance(0.3)):
            for _ in range(self.pick([1, 2])):
                y = self.pick([ops.mul, ops.add, ops.div, ops.prelu])(
                    y, self.along_an_axis(y.shape)
                )
        if self.before == "transpose":
            return shapes.transpose(y, np.argsort(self.orders[y.rank]).tolist())
        return y


@pytest.mark.long(samples=["relu-onnxruntime"])
@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("op", REAL, ids=lambda op: op.name)
def test_an_operator_is_right_among_its_neighbours(op, target):
    profile, drawn = load_profile(target), [Surrounded(op, seed) for seed in range(60)]
    cases = [case for case in drawn if not legalize(case.graph(case.results), profile).problems]
    assert len(cases) > len(drawn) / 2
    assert_right_together(cases, target, *TOLERANCE["float32"])
