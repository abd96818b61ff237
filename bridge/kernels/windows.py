"""Depthwise convolution and pooling of NHWC images. An item is one row of the result."""

import math

from bridge.kernels.interface import Arguments, Float, Kernel, Work
from bridge.kernels.vectors import floats, fma, store_some
from bridge.kernels.wat import FLOATS, I32, Value, function, let, load, loop, repeating, store, when


class Windows(Arguments):
    """`weights` are [window height, window width, channels]. Padding counts as no cell at all."""

    x: Value
    y: Value
    weights: Value
    bias: Value
    low: Float
    high: Float
    channels: Value
    height: Value
    width: Value
    rows: Value
    columns: Value
    windowHeight: Value
    windowWidth: Value
    rowStep: Value
    columnStep: Value
    rowDilation: Value
    columnDilation: Value
    top: Value
    left: Value


def _channels(
    args: Windows, x: Value, y: Value, at: Value, taps: Value, end: Value, count: int, peaks: bool
) -> None:
    """`count` vectors of one pixel, from the byte `at` of its channels on."""
    results = [let(floats(-math.inf if peaks else 0)) for _ in range(count)]
    with when(args.bias):
        for i, result in enumerate(results):
            result.set(load(FLOATS, args.bias + at, 16 * i))
    cells, weights = let(x + at), let(args.weights + at)
    for tap in loop(taps, end, 8):
        cell, weight = let(cells + load(I32, tap)), let(weights + load(I32, tap, 4))
        for i, result in enumerate(results):
            value = load(FLOATS, cell, 16 * i)
            result.set(
                result.op("max", value)
                if peaks
                else fma(value, load(FLOATS, weight, 16 * i), result)
            )
    low, high = let(floats(args.low)), let(floats(args.high))
    for i, result in enumerate(results):
        clamped = result.op("pmax", low).op("pmin", high)
        if count > 1:
            store(y + at, clamped, 16 * i)
        else:
            store_some(y + at, clamped, args.channels - (at >> 2))


@function
def _pixel(address: Value, x: Value, y: Value, taps: Value, end: Value, peaks: bool) -> None:
    args, at = Windows(address), let(0)
    for count in (8, 4, 1):
        fits = at + (16 * count if count > 1 else 4) <= args.channels << 2
        with when(fits), repeating(fits):
            _channels(args, x, y, at, taps, end, count, peaks)
            at.step(16 * count)


def _list_taps(args: Windows, top: Value, left: Value, taps: Value, end: Value) -> None:
    """The offsets in x and in the weights of each of a window's cells that is no padding."""
    end.set(taps)
    pixel = let(args.channels << 2)
    for i in loop(0, args.windowHeight):
        for j in loop(0, args.windowWidth):
            down, right = let(i * args.rowDilation), let(j * args.columnDilation)
            with when((top + down).op("lt_u", args.height) & (left + right).op("lt_u", args.width)):
                store(end, (down * args.width + right) * pixel)
                store(end, (i * args.windowWidth + j) * pixel, 4)
                end.step(8)


def _windows(args: Windows, work: Work, peaks: bool) -> None:
    pixel, reach = let(args.channels << 2), let((args.windowWidth - 1) * args.columnDilation)
    for item in work:
        top = let(item % args.rows * args.rowStep - args.top)
        line = let(args.x + (item // args.rows * args.height + top) * args.width * pixel)
        end, was_inside = let(0), let(0)
        for column in loop(0, args.columns):
            left = let(column * args.columnStep - args.left)
            is_inside = let((left >= 0) & (left + reach < args.width))
            with when((is_inside & was_inside).eq(0)):
                _list_taps(args, top, left, work.scratch, end)
            was_inside.set(is_inside)
            y = args.y + (item * args.columns + column) * pixel
            _pixel(args.address, line + left * pixel, y, work.scratch, end, peaks)


KERNELS = {
    "depthwise": Kernel(Windows, _windows, (False,)),
    "maxPool": Kernel(Windows, _windows, (True,)),
}
