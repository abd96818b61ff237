"""Sizes that the data decides, and random numbers."""

import math

from bridge.exporters.openvino.network import Network, Output, exports
from bridge.ir import Value, ops
from bridge.ir.ops.staged import stream_seed
from bridge.ir.schema import Ints
from bridge.ir.types import float32, int32, int64
from bridge.lower.suppression import just_below


@exports(ops.bind)
def bind(net: Network, value: Value, size: int) -> Value:
    net.sizes[(size,), (1,), int64] = net.as_type(value, int64)
    return value


@exports(ops.nonzero)
def nonzero(net: Network, input: Value, count: int) -> Output:
    return net.op("NonZero", input, output_type="i32")


@exports(ops.non_max_suppression)
def non_max_suppression(
    net: Network, boxes: Value, scores: Value, overlap: Value, least: Value, most: int
) -> Output:
    reached = -just_below(-overlap)  # its own suppresses a box that only reaches the threshold
    form = {"box_encoding": "corner", "sort_result_descending": False, "output_type": "i32"}
    kept = net.op("NonMaxSuppression", boxes, scores, [most], reached, least, **form)
    rows = scores.shape[0] * scores.shape[1] * most
    filled = net.op("Concat", kept, ops.expand(ops.constant(-1, int32), [rows, 3]), axis=0)
    return net.op(
        "Reshape", net.op("Slice", filled, [0], [rows], [1]), [rows, 3], special_zero=False
    )


@exports(ops.random)
def random(net: Network, shape: Ints, distribution: str, stream: int, seed: int | None) -> Output:
    def uniform(part: int) -> Output:
        own = 0 if seed is None else stream_seed(seed, 2 * stream + part)
        ends = (ops.constant(end, float32) for end in (0, 1))
        flat = net.op(
            "RandomUniform",
            [math.prod(shape)],
            *ends,
            output_type="f32",
            global_seed=own,
            op_seed=own,
        )
        return net.op("Reshape", flat, list(shape), special_zero=False)

    if distribution == "uniform":
        return uniform(0)
    one, minus_two, turn = (ops.constant(x, float32) for x in (1, -2, 2 * math.pi))
    logarithm = net.op("Log", net.op("Subtract", one, uniform(0)))
    radius = net.op("Sqrt", net.op("Multiply", logarithm, minus_two))
    return net.op("Multiply", radius, net.op("Cos", net.op("Multiply", uniform(1), turn)))
