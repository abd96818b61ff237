"""Softmax and normalizations along the last axis. An item is a row."""

import math

from bridge.kernels.functions import decay
from bridge.kernels.interface import Arguments, Float, Kernel, Work
from bridge.kernels.vectors import Lanes, across, each_vector, floats, total
from bridge.kernels.wat import F32, Value, function, instruction, let, when


def higher(a: Value, b: Value) -> Value:
    """Quicker than `max`, but may drop a NaN."""
    return a.op("pmax", b)


@function
def softmax_row(x: Value, y: Value, length: Value) -> None:
    top = let(floats(-math.inf))
    for lanes in each_vector(length):
        top.set(higher(top, lanes.only(lanes.load(x), -math.inf)))
    peak = across(top, higher)

    def power(lanes: Lanes) -> Value:
        result = let(decay(lanes.load(x) - peak))
        lanes.store(y, result)
        return result

    factor = let(floats(1) / total(length, power))
    for lanes in each_vector(length):
        lanes.store(y, lanes.load(y) * factor)


class Rows(Arguments):
    x: Value
    y: Value
    length: Value


def _softmax(args: Rows, work: Work) -> None:
    for row in work:
        start = let(row * args.length << 2)
        softmax_row(args.x + start, args.y + start, args.length)


class Normalization(Rows):
    """Layer normalization if it is `centred`, and else RMS normalization."""

    centred: Value
    scale: Value
    bias: Value
    epsilon: Float


def _normalize(args: Normalization, work: Work) -> None:
    length, scale, bias = let(args.length), let(args.scale), let(args.bias)
    count = let(floats(instruction(F32, "f32.convert_i32_s", length)))
    x, y, mean = let(0), let(0), let(floats(0))

    def square(lanes: Lanes) -> Value:
        deviation = let(lanes.load(x) - mean)
        return deviation * deviation

    for row in work:
        x.set(args.x + (row * length << 2))
        y.set(args.y + (row * length << 2))
        with when(args.centred):
            mean.set(total(length, lambda lanes: lanes.load(x)) / count)
        variance = total(length, square) / count + floats(args.epsilon)
        factor = let(floats(1) / variance.op("sqrt"))
        for lanes in each_vector(length):
            result = let((lanes.load(x) - mean) * factor)
            with when(scale):
                result.set(result * lanes.load(scale))
            with when(bias):
                result.step(lanes.load(bias))
            lanes.store(y, result)


KERNELS = {"softmax": Kernel(Rows, _softmax), "normalize": Kernel(Normalization, _normalize)}
