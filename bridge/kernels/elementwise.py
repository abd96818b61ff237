"""Element-wise operators and copies over strided operands, and reductions, which share them."""

from collections.abc import Callable
from inspect import signature

from bridge.kernels import functions
from bridge.kernels.interface import Arguments, Kernel, Work
from bridge.kernels.vectors import Combine, across, each_vector, floats, splat
from bridge.kernels.wat import (
    FLOATS,
    I32,
    INTS,
    Value,
    constant,
    emit,
    instruction,
    least,
    let,
    load,
    loop,
    otherwise,
    repeating,
    select,
    store,
    when,
)

Formula = Callable[..., Value]
# The cells of a row that an item takes. A thread's scratch holds that many for each operand.
CHUNK = 1024


def _truth(mask: Value) -> Value:
    return mask >> 31


def _cell(index: Value, size: Value) -> Value:
    return select(index < 0, (index + size).op("max_s", 0), index.op("min_s", size - 1))


_NUMBERS: dict[str, Formula] = {
    "add": lambda a, b: a + b,
    "sub": lambda a, b: a - b,
    "mul": lambda a, b: a * b,
    "max": lambda a, b: a.op("max" if a.kind == FLOATS else "max_s", b),
    "min": lambda a, b: a.op("min" if a.kind == FLOATS else "min_s", b),
    "abs": lambda x: abs(x),
    "equal": lambda a, b: _truth(a.eq(b)),
    "notEqual": lambda a, b: _truth(a.ne(b)),
    "greater": lambda a, b: _truth(a > b),
    "greaterOrEqual": lambda a, b: _truth(a >= b),
    "lesser": lambda a, b: _truth(a < b),
    "lesserOrEqual": lambda a, b: _truth(a <= b),
}
_INTEGERS: dict[str, Formula] = {
    "copy": lambda x: x,
    "where": lambda condition, a, b: select(condition.eq(0), b, a),
    "logicalAnd": lambda a, b: _truth(a.ne(0) & b.ne(0)),
    "logicalOr": lambda a, b: _truth((a | b).ne(0)),
    "logicalXor": lambda a, b: _truth(a.eq(0) ^ b.eq(0)),
    "logicalNot": lambda a: _truth(a.eq(0)),
    "toFloat": lambda x: floats(x),
    "cell": _cell,
}
_FLOATS: dict[str, Formula] = {
    "div": lambda a, b: a / b,
    "sqrt": lambda x: x.op("sqrt"),
    "ceil": lambda x: x.op("ceil"),
    "floor": lambda x: x.op("floor"),
    "roundEven": lambda x: x.op("nearest"),
    "mulAdd": lambda a, b, c: a * b + c,
    "clamp": lambda x, low, high: x.op("pmax", low).op("pmin", high),
    "prelu": lambda x, slope: select(x < 0, x * slope, x),
    "hardSwish": lambda x: x * ((x + 3).op("pmax", 0).op("pmin", 6) / 6),
    "silu": lambda x: x * functions.sigmoid(x),
    "isNaN": lambda x: _truth(x.ne(x)),
    "isInfinite": lambda x: _truth(abs(x).eq(float("inf"))),
    "toInteger": lambda x: instruction(INTS, "i32x4.trunc_sat_f32x4_s", x),
    "toHalf": functions.round_to_half,
    "geluTanh": functions.gelu_tanh,
    **{
        name: getattr(functions, name)
        for name in ("exp", "expm1", "log", "sigmoid", "tanh", "erf", "gelu", "sin", "cos")
    },
}
# In the order of the module's table. A name ends in its operands' kind, as in "add.i".
OPERATORS = {f"{name}.f": (FLOATS, formula) for name, formula in (_NUMBERS | _FLOATS).items()} | {
    f"{name}.i": (INTS, formula) for name, formula in (_NUMBERS | _INTEGERS).items()
}


def row_loop(name: str, y: Value, length: Value, *operands: Value) -> None:
    """An operator over one row. Each of three operands is an address and the bytes to step by."""
    kind, formula = OPERATORS[name]
    used = list(zip(operands[::2], operands[1::2], strict=True))[
        : len(signature(formula).parameters)
    ]
    for lanes in each_vector(length):
        lanes.store(y, formula(*(let(load(kind, address)) for address, _ in used)))
        for address, step in used:
            address.step(step)


def _run_row(operator: Value, y: Value, length: Value, *operands: Value) -> None:
    emit(instruction("", f"call_indirect (param{' i32' * 8})", y, length, *operands, operator).text)


class Elementwise(Arguments):
    """`axes` has five words an axis: its size, and y's, a's, b's and c's strides.

    It starts with the columns, along which y has no gaps, and the rows. An item is `chunk` columns
    of a row, and rows count fastest, so that a transposed operand is read while it is in the cache.
    """

    operator: Value
    y: Value
    a: Value
    b: Value
    c: Value
    axes: Value
    chunk: Value


def _as_vectors(address: Value, stride: Value, length: Value, scratch: Value) -> list[Value]:
    """A row as an address and a step. One that is broadcast or has gaps goes through scratch."""
    start, step = let(address), let(16)
    with when(stride.ne(4)):
        start.set(scratch)
        with when(stride.eq(0)):
            store(scratch, splat(address))
            step.set(0)
            otherwise()
            _copy_cells(scratch, address, stride, length)
    return [start, step]


def _copy_cells(y: Value, x: Value, stride: Value, length: Value) -> None:
    """Quicker than vectors for a row that is short or has gaps."""
    source, target, stride = let(x), let(y), let(stride)
    end = let(target + (length << 2))
    with repeating(target.ne(end)):
        store(target, load(I32, source))
        source.step(stride)
        target.step(4)


def _elementwise(args: Elementwise, work: Work, copies: bool) -> None:
    axes, item = let(args.axes), work.first
    columns, rows = let(load(I32, axes)), let(load(I32, axes, 20))
    chunks = let((columns + args.chunk - 1) // args.chunk)
    strides, row_strides = ([load(I32, axes, at + 4 * i) for i in range(4)] for at in (4, 24))
    with repeating(item < work.last):
        row, rest = let(item % rows), let(item // rows)
        column = let(rest % chunks * args.chunk)
        rest.set(rest // chunks)
        places = [
            let(start + column * strides[i] + row * row_strides[i])
            for i, start in enumerate((args.y, args.a, args.b, args.c))
        ]
        axis = let(axes + 40)
        with when(rest), repeating(rest):
            index = let(rest % load(I32, axis))
            for i, place in enumerate(places):
                place.step(index * load(I32, axis, 4 + 4 * i))
            rest.set(rest // load(I32, axis))
            axis.step(20)
        length = let(least(columns - column, args.chunk))
        count = let(least(work.last - item, rows - row))
        for _ in loop(0, count):
            if copies:
                _copy_cells(places[0], places[1], strides[1], length)
            else:
                operands = [
                    _as_vectors(
                        places[i], strides[i], length, let(work.scratch + (i - 1) * 4 * CHUNK)
                    )
                    for i in (1, 2, 3)
                ]
                _run_row(args.operator, places[0], length, *(x for pair in operands for x in pair))
            for place, stride in zip(places, row_strides, strict=True):
                place.step(stride)
        item.step(count)


class Reduction(Arguments):
    """x is [outer, size, inner]."""

    x: Value
    y: Value
    size: Value
    inner: Value
    operator: Value


def _reduce_columns(args: Reduction, work: Work) -> None:
    """An item is a chunk of the inner axis."""
    chunks, stride = let((args.inner + CHUNK - 1) // CHUNK), let(args.inner << 2)
    step = constant(I32, 16)
    for item in work:
        outer, column = let(item // chunks), let(item % chunks * CHUNK)
        y = let(args.y + outer * stride + (column << 2))
        x = let(args.x + outer * stride * args.size + (column << 2))
        length, so_far = let(least(args.inner - column, CHUNK)), let(x)
        for _ in loop(1, args.size):
            x.step(stride)
            _run_row(args.operator, y, length, so_far, step, x, step, x, step)
            so_far.set(y)


def _reduce_rows(args: Reduction, work: Work, name: str, neutral: float) -> None:
    """An item is a row, where the inner axis is 1."""
    kind, formula = OPERATORS[name]
    combine: Combine = formula
    size = let(args.size)
    for item in work:
        x, result = let(args.x + (item * size << 2)), let(constant(kind, neutral))
        for lanes in each_vector(size):
            result.set(combine(result, lanes.only(lanes.load(x, kind), neutral)))
        first = instruction(I32, "i32x4.extract_lane 0", across(result, combine))
        store(args.y + (item << 2), first)


_NEUTRAL = {
    "add.f": -0.0, "mul.f": 1, "max.f": float("-inf"), "min.f": float("inf"),
    "add.i": 0, "max.i": -(2**31), "min.i": 2**31 - 1,
}  # fmt: skip
KERNELS = {
    "elementwise": Kernel(Elementwise, _elementwise, (False,)),
    "copyCells": Kernel(Elementwise, _elementwise, (True,)),
    "reduceColumns": Kernel(Reduction, _reduce_columns),
    **{
        f"reduceRows.{name}": Kernel(Reduction, _reduce_rows, (name, x))
        for name, x in _NEUTRAL.items()
    },
}
