"""Makes the operands of one small graph, and remembers the values of its inputs."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from bridge.ir import Array, DataType, Value, ops
from bridge.ir.schema import Ints
from bridge.ir.types import float32, int32, int64, uint32, uint64

# One value that no narrower type holds shows a backend that only pretends to have the type.
_WIDE = {uint32: 2**31 + 2**10, int64: 2**33 + 2**10, uint64: 2**33 + 2**10}


class Operands:
    """The first operand is an input. The others are constants, or with `at_run_time` inputs too.

    `other` is the type of a second kind of operand: indices, zero points or a cast's result.
    """

    def __init__(
        self,
        dtype: DataType = float32,
        other: DataType | None = None,
        rank: int = 2,
        at_run_time: bool = False,
    ) -> None:
        self.dtype = dtype
        self.other = other
        self.rank = rank
        self.shape = ((2, 1, 2, 1, 2, 1, 2, 3) if rank > 2 else (2, 3))[-rank:] if rank else ()
        self.last = rank - 1
        self.feeds: dict[str, Array] = {}
        self._at_run_time = at_run_time
        self._random = np.random.default_rng(0)

    def __call__(self, *shape: int, positive: bool = False, small: bool = False) -> Value:
        """Arbitrary data, by default of this rank's shape. None is zero, and no result wraps."""
        shape = shape or self.shape
        is_first = not self.feeds
        signs = self._random.choice([1, -1], shape) if self.dtype.is_signed and not positive else 1
        if self.dtype.is_float:
            return self.of(self._random.integers(1, 96, shape) * signs / 64)
        low, high = (3, 8) if is_first else (1, 3)
        data = np.array(self._random.integers(low, high, shape) * signs)
        if is_first and not small:
            data.flat[0] = _WIDE.get(self.dtype, data.flat[0])
        return self.of(data)

    def of(self, data: ArrayLike, dtype: DataType | None = None) -> Value:
        dtype = dtype or self.dtype
        array = np.array(data).astype(dtype.numpy)
        if self.feeds and not self._at_run_time:
            return ops.constant(array, dtype)
        name = f"x{len(self.feeds)}"
        self.feeds[name] = array
        return ops.input(name, dtype, array.shape)

    def filled(self, shape: Ints, number: float, dtype: DataType | None = None) -> Value:
        return self.of(np.full(shape, number), dtype)

    def indices(self, data: ArrayLike) -> Value:
        return self.of(data, self.other or int32)


Sample = Callable[[Operands], Value | Sequence[Value]]
