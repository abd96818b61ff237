"""One kernel for element-wise operators, copies, gathers and scatters over strided operands.

The engine appends `formula`, which calls a chain of operators, so a chain is one dispatch. It
gives a value and how much further on to write it. A negative distance writes nothing.
"""

import math
import re

from bridge.kernels.wgsl.interface import Kernel

# With the result, the eight storage buffers that every adapter allows.
OPERANDS = [f"x{i}" for i in range(7)]
MOST_NUMBERS = 16
# Five axes, each as blocks and their cells.
_MOST_AXES = 10

_GELU = 2 * math.sqrt(2 / math.pi)
# The operands are a, b and c as bits; x, y and z as floats; and i, j and k as integers.
_FLOATS = {
    "add": "x + y",
    "sub": "x - y",
    "mul": "x * y",
    "mulAdd": "x * y + z",
    "div": "divide(x, y)",
    "pow": "power(x, y)",
    "max": "higher(a, b)",
    "min": "lower(a, b)",
    "abs": "size_of(a)",
    "sign": "select((a & SIGN) | bits(1.0), a, size_of(a) == 0 || is_nan(a))",
    "relu": "higher(a, 0)",
    "equal": "u32(same(a, b))",
    "notEqual": "u32(!same(a, b))",
    "greater": "u32(below(b, a))",
    "greaterOrEqual": "u32(below(b, a) || same(a, b))",
    "lesser": "u32(below(a, b))",
    "lesserOrEqual": "u32(below(a, b) || same(a, b))",
    "sqrt": "root(x)",
    "ceil": "select(a, bits(ceil(x)), exponent_of(a) < 23)",
    "floor": "select(a, bits(floor(x)), exponent_of(a) < 23)",
    "roundEven": "select(a, bits(round(x)), exponent_of(a) < 23)",
    "clamp": "bounded(x, y, z)",
    "prelu": "select(a, bits(x * y), below(a, 0))",
    "hardSwish": "x * divide(float(bounded(x + 3, 0, 6)), 6)",
    "silu": "x * sigmoid(x)",
    "isNaN": "u32(is_nan(a))",
    "isInfinite": "u32(size_of(a) == INFINITE)",
    "finiteOrZero": "select(0, a, size_of(a) < INFINITE)",
    "toInteger": "to_integer(a)",
    "toHalf": "to_half(a)",
    "exp": "exponential(x)",
    "expm1": "expm1(x)",
    "log": "logarithm(x)",
    "sigmoid": "sigmoid(x)",
    "tanh": "hyperbolic_tangent(x)",
    "erf": "erf(x)",
    "gelu": "gelu(x)",
    "geluTanh": f"x * sigmoid(x * (x * x * {0.044715 * _GELU} + {_GELU}))",
    "sin": "wave(x, 0)",
    "cos": "wave(x, 1)",
    "tan": "divide(wave(x, 0), wave(x, 1))",
}
_INTEGERS = {
    "add": "i + j",
    "sub": "i - j",
    "mul": "i * j",
    "div": "select(i / j, 0, j == 0)",
    "pow": "integer_power(i, j)",
    "max": "max(i, j)",
    "min": "min(i, j)",
    "abs": "abs(i)",
    "sign": "sign(i)",
    "relu": "max(i, 0)",
    "equal": "u32(i == j)",
    "notEqual": "u32(i != j)",
    "greater": "u32(i > j)",
    "greaterOrEqual": "u32(i >= j)",
    "lesser": "u32((i) < j)",
    "lesserOrEqual": "u32(i <= j)",
    "copy": "a",
    "where": "select(c, b, a != 0)",
    "logicalAnd": "u32(a != 0 && b != 0)",
    "logicalOr": "u32((a | b) != 0)",
    "logicalXor": "u32((a == 0) != (b == 0))",
    "logicalNot": "u32(a == 0)",
    "toFloat": "f32(i)",
    "toByte": "((i - j) & 255) + j",
    "cell": "select(min(i, j - 1), max(i + j, 0), i < 0)",
    "dequantize": "select(f32(i) - f32(k), f32(i - k), (i ^ k) >= 0) * y",
}


def _function(name: str, formula: str) -> str:
    """Every operator takes and gives bits. "add.f" is named `add_f`."""
    used = set(re.findall(r"\b[abcxyzijk]\b", formula))
    spellings = [tuple(names) for names in ("axi", "byj", "czk") if used & set(names)]
    parameters = ", ".join(f"{word}: u32" for word, _, _ in spellings)
    casts = [
        f"let {value} = bitcast<{kind}>({word});"
        for word, *values in spellings
        for value, kind in zip(values, ("f32", "i32"), strict=True)
        if value in used
    ]
    return f"""fn {name.replace(".", "_")}({parameters}) -> u32 {{
      {" ".join(casts)} return bitcast<u32>({formula});
    }}"""


OPERATORS = {
    f"{name}.{kind}": _function(f"{name}.{kind}", formula)
    for kind, formulas in (("f", _FLOATS), ("i", _INTEGERS))
    for name, formula in formulas.items()
}

# `axes` starts with the last axis. Each has three vectors: its size, and the strides of y and of
# the operands. `numbers` are the operands that are one known number.
_MAP = Kernel(
    reads=" ".join(OPERANDS),
    lists={"axes": 3 * _MOST_AXES, "numbers": MOST_NUMBERS // 4},
    integers="rank",
    body="""
    if (id >= args.items) { return; }
    var rest = id;
    var first = vec4i();
    var second = vec4i();
    for (var axis = 0; axis < args.rank; axis++) {
      let size = args.axes[3 * axis].x;
      first += (rest % size) * args.axes[3 * axis + 1];
      second += (rest % size) * args.axes[3 * axis + 2];
      rest /= size;
    }
    let result = formula(array(first.y, first.z, first.w, second.x, second.y, second.z, second.w));
    if (result.y < SIGN) { y_words[args.y + first.x + i32(result.y)] = result.x; }""",
)

# y has a cell for each row, which becomes the number of the last position that names that row.
_CLAIM = Kernel(
    reads="positions",
    cell="atomic<i32>",
    body="if (id < args.items) { atomicMax(&y_words[i32(positions_bits(id))], id); }",
)

KERNELS = {"map": _MAP, "claim": _CLAIM}
