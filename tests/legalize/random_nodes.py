"""Seeded random calls of the operators, with NaN, infinities and extreme integers in their data."""

import numpy as np

from bridge.errors import GraphError
from bridge.ir import OPS, DataType, Graph, evaluate, ops
from bridge.ir.ops.checks import permuted, with_size
from bridge.ir.types import NUMBERS, PACKED

POOLS = (ops.average_pool2d, ops.l2_pool2d, ops.max_pool2d)
RECURRENT = (ops.gru, ops.gru_cell, ops.lstm, ops.lstm_cell)
DRAWN = [op for op in OPS.values() if op.operand_names and op not in RECURRENT]


class Case:
    """One node, and data for the inputs behind it.

    `specials` may turn up in float data. `extreme` lets integers span their type, up to 32 bits.
    `weighty` makes more of the operands weights.
    """

    def __init__(
        self,
        op,
        seed,
        dtypes=NUMBERS - {DataType.float64},
        specials=(np.nan, np.inf, -np.inf),
        extreme=True,
        weighty=False,
        name="x",
    ):
        self.rng = np.random.default_rng([seed, *op.name.encode()])
        self.name, self.weighty = name, weighty
        self.specials = specials if self.chance(0.5) else ()
        self.extreme = extreme and self.chance(0.5)
        self.dtype = self.pick(sorted(op.dtypes & dtypes))
        self.dtypes = dtypes
        for _ in range(100):
            self.feeds, self.inputs = {}, []
            try:
                self.node = op.node(self._arguments(op))
            except GraphError:
                continue
            return
        raise AssertionError(f"no valid call of {op.name}")

    def graph(self, values=None):
        values = self.node.outputs if values is None else values
        return Graph({f"{self.name}_y{i}": value for i, value in enumerate(values)}, self.inputs)

    def expected(self):
        return evaluate(self.graph(), self.feeds)

    def __str__(self):
        return f"{self.graph()}\n{self.feeds}"

    def chance(self, probability):
        return self.rng.random() < probability

    def pick(self, choices):
        return choices[self.rng.integers(len(choices))]

    def ints(self, count, low, high):
        return self.rng.integers(low, high + 1, count).tolist()

    def shape(self, least=0):
        rank = self.pick(range(least, 9)) if self.chance(0.4) else self.pick(range(least, 5))
        return tuple(self.ints(rank, 1, 3 if rank > 4 else 5))

    def axes(self, rank):
        return self.rng.permutation(rank)[: self.pick(range(rank + 1))].tolist()

    def broadcast(self, shape):
        kept = shape[self.pick(range(len(shape) + 1)) :] if self.chance(0.3) else shape
        return tuple(1 if self.chance(0.4) else size for size in kept)

    def value(self, data, dtype, constant=0.0):
        data = np.asarray(data).astype(dtype.numpy)
        if dtype in PACKED or self.chance(constant):
            return ops.constant(data, dtype)
        name = f"{self.name}{len(self.feeds)}"
        self.feeds[name] = data
        self.inputs.append(ops.input(name, dtype, data.shape))
        return self.inputs[-1]

    def tensor(self, shape, dtype=None, constant=0.0, plain=False):
        dtype = dtype or self.dtype
        if dtype.is_float:
            data = np.asarray(self.rng.integers(-24, 25, shape) / 8 - self.pick([0, 0, 4]))
            for special in () if plain else self.specials:
                data[self.rng.random(shape) < 0.04] = special
        else:
            limit = 2**31 - 2 if self.extreme and not plain else 5
            low, high = max(dtype.bounds[0], -limit), min(dtype.bounds[1], limit)
            data = self.rng.integers(low, high + 1, shape)
        return self.value(data, dtype, constant)

    def weight(self, shape):
        may_be_quantized = self.dtype.is_float and self.dtype.bits < 64 and len(shape)
        if may_be_quantized and self.chance(0.5 if self.weighty else 0.15):
            return self.dequantized(shape)
        stored = self.tensor(shape, constant=0.7, plain=True)
        return (
            -stored
            if stored.dtype.is_float and self.chance(0.5 if self.weighty else 0.2)
            else stored
        )

    def dequantized(self, shape):
        axis = self.pick(range(len(shape)))
        scales = with_size((1,) * len(shape), axis, shape[axis])
        return ops.dequantize_linear(
            self.tensor(shape, DataType.int8, constant=1, plain=True),
            ops.constant(2.0 ** self.rng.integers(-2, 1, scales), self.dtype),
            ops.constant(np.zeros(scales, np.int8)),
        )

    def optional(self, shape):
        return self.weight(shape) if self.chance(0.5) else None

    def indices(self, shape, sizes):
        dtype = self.pick([DataType.int32, DataType.int32, DataType.uint32, DataType.int64])
        reach = np.array(sizes) + self.pick([0, 3])
        low = -reach if dtype.is_signed and self.chance(0.6) else 0
        return self.value(self.rng.integers(low, reach, shape), dtype, constant=0.3)

    def _arguments(self, op):
        if op in POOLS:
            return self._pool()
        if op in (ops.conv2d, ops.conv_transpose2d, ops.conv3d):
            return self._convolution(op)
        if op is ops.gather_matmul:
            (rows, count), shape = self.ints(2, 1, 7), self.ints(2, 1, 4)
            transposed = self.chance(0.5)
            return {
                "input": self.tensor((rows, shape[int(transposed)])),
                "indices": self.indices((rows,), count),
                "matrices": [self.weight(shape) for _ in range(count)],
                "transposed": transposed,
            }
        if "indices" in op.annotations:
            return self._indexing(op)
        if op in (ops.quantize_linear, ops.dequantize_linear):
            return self._quantization(op)
        if op in (ops.matmul, ops.gemm):
            return self._product(op)
        if op.name.endswith("Normalization"):
            return self._normalization(op)
        if op is ops.concat:
            shape = self.shape(1)
            axis = self.pick(range(len(shape)))
            sizes = self.ints(self.pick([1, 2, 5]), 1, 3)
            return {"inputs": [self.tensor(with_size(shape, axis, n)) for n in sizes], "axis": axis}
        if len(op.operand_names) > 1:
            return self._broadcasting(op)
        shape = self.ints(4, 1, 6) if op is ops.resample2d else self.shape()
        is_weight = self.weighty or (op in (ops.transpose, ops.reshape) and self.chance(0.3))
        x = self.weight(shape) if is_weight else self.tensor(shape)
        return {op.operand_names[0]: x, **self._options(op, x)}

    def _window(self, rank=2):
        return {
            "padding": self.ints(2 * rank, 0, self.pick([0, 1, 3])),
            "strides": self.ints(rank, 1, self.pick([1, 3])),
            "dilations": self.ints(rank, 1, self.pick([1, 3])),
        }

    def _pool(self):
        layout = self.pick(["nchw", "nhwc"])
        shape = permuted([*self.ints(2, 1, 3), *self.ints(2, 1, 9)], "nchw", layout)
        return self._window() | {
            "input": self.tensor(shape),
            "window_dimensions": self.ints(2, 1, 3),
            "layout": layout,
            "output_shape_rounding": self.pick(["floor", "ceil"]),
        }

    def _convolution(self, op):
        rank = 3 if op is ops.conv3d else 2
        groups, (batch, ins, outs) = self.pick([1, 1, 2, 3, 9]), self.ints(3, 1, 2)
        shape = [batch, groups * ins, *self.ints(rank, 1, 6)]
        window = self.ints(rank, 1, self.pick([1, 3, 3]))
        args = self._window(rank) | {"groups": groups, "bias": self.optional([groups * outs])}
        weights = [groups * outs, ins, *window]
        if op is ops.conv2d:
            args["filter_layout"] = self.pick(["oihw", "hwio", "ohwi", "ihwo"])
            weights = permuted(weights, "oihw", args["filter_layout"])
        elif op is ops.conv_transpose2d:
            args["filter_layout"] = self.pick(["iohw", "hwoi", "ohwi"])
            args["output_padding"] = [self.pick(range(stride)) for stride in args["strides"]]
            weights = permuted([groups * ins, outs, *window], "iohw", args["filter_layout"])
        if rank == 2:
            args["input_layout"] = self.pick(["nchw", "nhwc"])
            shape = permuted(shape, "nchw", args["input_layout"])
        return args | {"input": self.tensor(shape), "filter": self.weight(weights)}

    def _indexing(self, op):
        shape = self.shape(1)
        args = {"input": self.tensor(shape, constant=0.2)}
        axis = self.pick(range(len(shape)))
        if "axis" in op.annotations:
            count = self.pick([1, 2, 4])
            result = self.shape()[:3] if op is ops.gather else with_size(shape, axis, count)
            args |= {"indices": self.indices(result, shape[axis]), "axis": axis}
        else:
            batch = self.shape()[:2]
            args["indices"] = self.indices((*batch, axis + 1), shape[: axis + 1])
            result = batch + shape[axis + 1 :]
        return args | ({"updates": self.tensor(result)} if "updates" in op.annotations else {})

    def _quantization(self, op):
        blocks = self.shape()
        shape = [count * self.pick([1, 1, 2]) for count in blocks]
        steps = self.pick([DataType.int8, DataType.uint8, DataType.int4, DataType.uint4])
        real = self.dtype if self.dtype.is_float else DataType.float32
        scale = self.value(2.0 ** self.rng.integers(-2, 2, blocks), real, constant=0.7)
        given = real if op is ops.quantize_linear else steps
        return {
            "input": self.tensor(shape, given, plain=given.is_float),
            "scale": scale,
            "zero_point": self.tensor(blocks, steps, constant=0.7, plain=True),
        }

    def _product(self, op):
        rows, inner, columns = self.ints(3, 1, 6)
        if op is ops.matmul:
            batch = self.shape()[:6] if self.chance(0.6) else ()
            a = self.tensor((*self.broadcast(batch), rows, inner))
            if self.chance(0.3):
                return {"a": a, "b": ops.transpose(self.weight((columns, inner)))}
            return {"a": a, "b": self.weight((*self.broadcast(batch), inner, columns))}
        flip_a, flip_b = self.chance(0.5), self.chance(0.5)
        return {
            "a": self.tensor((inner, rows) if flip_a else (rows, inner)),
            "b": self.weight((columns, inner) if flip_b else (inner, columns)),
            "c": self.optional(self.broadcast((rows, columns))),
            "alpha": self.pick([1, 0.5]),
            "beta": self.pick([1, -2]),
            "a_transpose": flip_a,
            "b_transpose": flip_b,
        }

    def _normalization(self, op):
        shape = self.ints(4, 2, 4) if op is ops.instance_normalization else self.shape(1)
        if op is ops.layer_normalization:
            args = {"axes": (axes := self.axes(len(shape)))}
        elif op is ops.instance_normalization:
            args = {"layout": (layout := self.pick(["nchw", "nhwc"]))}
            axes = [layout.index("c")]
        else:
            axes = [self.pick(range(len(shape)))]
            variance = self.value(self.rng.random(shape[axes[0]]) + 0.5, self.dtype, 0.7)
            args = {"axis": axes[0], "mean": self.weight(variance.shape), "variance": variance}
        sizes = [shape[axis] for axis in axes]
        x = self.tensor(shape, plain=True)
        return args | {"input": x, "scale": self.optional(sizes), "bias": self.optional(sizes)}

    def _broadcasting(self, op):
        shape, args = self.shape(), {}
        for name in op.operand_names:
            sizes = self.broadcast(shape)
            if name == "condition" or op.name.startswith("logical"):
                args[name] = self.value(self.rng.choice([0, 0, 1, 16], sizes), DataType.uint8)
            elif name == "b" and op in (ops.div, ops.pow):
                args[name] = self.value(self.rng.integers(1, 4, sizes), self.dtype, constant=0.3)
            else:
                args[name] = self.tensor(sizes, constant=0.3 if args else 0)
        return args

    def _options(self, op, x):
        rank, shape = x.rank, x.shape
        axis = self.pick(range(max(rank, 1)))
        size = shape[axis] if rank else 1
        starts = [self.pick(range(n)) for n in shape]
        cut = self.pick(range(size))
        bound = self.pick([0, 1, 3])
        options = {
            "axis": axis,
            "axes": self.rng.permutation(4)[:2] if op is ops.resample2d else self.axes(rank),
            "k": self.pick(range(1, size + 1)),
            "permutation": self.rng.permutation(rank),
            "new_shape": [n if n > 1 else self.pick([1, 2]) for n in (1, *shape)]
            if op is ops.expand
            else self.rng.permutation([*shape, 1]),
            "splits": [cut, size - cut] if cut else [size],
            "starts": starts,
            "sizes": self.ints(2, 1, 9)
            if op is ops.resample2d
            else [self.pick(range(n - start)) + 1 for n, start in zip(shape, starts, strict=True)],
            "strides": self.ints(rank, 1, 2),
            "repetitions": self.ints(rank, 1, 2),
            "beginning_padding": [self.pick([0, 0, min(n - 1, 2)]) for n in shape],
            "ending_padding": [self.pick([0, 0, min(n - 1, 2)]) for n in shape],
            "mode": self.pick(
                ["nearest-neighbor", "linear"][: 1 + x.dtype.is_float]
                if op is ops.resample2d
                else ["constant", "edge", "reflection"]
            ),
            "value": self.pick([0, 3, *(s for s in self.specials if x.dtype.is_float)]),
            "diagonal": self.pick(range(-2, 3)),
            "min_value": bound - 1,
            "max_value": bound + self.pick([0, 2, 2, np.inf]),
            "data_type": x.dtype if self.chance(0.1) else DataType.float32,
            "output_data_type": self.pick([DataType.int32, DataType.int64]),
        }
        switches = {name: self.chance(0.5) for name, hint in op.annotations.items() if hint is bool}
        return switches | {name: options[name] for name in op.annotations if name in options}


def assert_matches(actual, expected, context=""):
    for name, wanted in expected.items():
        given, message = actual[name], f"{name} of {context}"
        assert (given.dtype, given.shape) == (wanted.dtype, wanted.shape), message
        if wanted.dtype.kind == "f":
            rtol, atol = (1e-2, 5e-2) if wanted.dtype == np.float16 else (1e-4, 1e-5)
            np.testing.assert_allclose(given, wanted, rtol, atol, err_msg=message)
        else:
            np.testing.assert_array_equal(given, wanted, err_msg=message)
