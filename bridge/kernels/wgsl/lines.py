"""Reductions, running sums, softmax and normalizations. x is [outer, length, inner].

An item is one line along the middle axis. `LANES` threads share it, and meet in workgroup memory.
Neighbouring threads take neighbouring lines, so that they read neighbouring cells.
"""

from bridge.kernels.attention import HIDDEN
from bridge.kernels.vectors import RUNNING_TERMS
from bridge.kernels.wgsl.interface import Kernel

_THREADS = 64
_EACH = "for (var i = lane; i < args.length; i += LANES)"


def _across(name: str, combined: str) -> str:
    """A function that gives each lane its line's values, `combined` two by two as `a` and `b`."""
    return f"""
    fn {name}(own: u32, thread: i32, start: i32) -> u32 {{
      if (LANES == 1) {{ return own; }}
      publish(own, thread);
      var a = shares[thread % LINES];
      for (var lane = 1; lane < LANES; lane++) {{
        let b = shares[lane * LINES + thread % LINES];
        a = {combined};
      }}
      return a;
    }}"""


_TOTAL = _across("total", "bits(float(a) + float(b))")


def _sum_of(term: str) -> str:
    """Declares `sum`, of a term of `i` over the line."""
    return f"""
    var sum = 0.0;
    for (var band = lane; band < args.length; band += {RUNNING_TERMS} * LANES) {{
      var part = 0.0;
      for (var i = band; i < min(band + {RUNNING_TERMS} * LANES, args.length); i += LANES) {{
        part += {term};
      }}
      sum += part;
    }}
    sum = float(total(bits(sum), thread, start));"""


def _along_lines(
    body: str,
    declarations: str = "",
    reads: str = "x",
    integers: str = "",
    floats: str = "",
    is_strided: bool = False,
) -> Kernel:
    """Threads beyond the last line repeat it, since all must reach each barrier."""
    return Kernel(
        reads=reads,
        integers=f"length {integers} {'inner' * is_strided}",
        floats=floats,
        constants="LANES",
        threads=_THREADS,
        work=("items", "LANES"),
        declarations=f"""
        const LINES = {_THREADS} / LANES;
        var<workgroup> shares: array<u32, {_THREADS}>;
        fn publish(own: u32, thread: i32) {{
          workgroupBarrier();
          shares[thread] = own;
          workgroupBarrier();
        }}
        {declarations}""",
        body=f"""
        let lane = thread / LINES;
        let item = min(group * LINES + thread % LINES, args.items - 1);
        let is_real = item == group * LINES + thread % LINES;
        let inner = {"args.inner" if is_strided else "1"};
        let start = item / inner * inner * args.length + item % inner;
        {body}""",
    )


# The engine appends `combine`, and gives no line more lanes than cells.
_REDUCE = _along_lines(
    """
    var result = x_bits(start + lane * inner);
    for (var i = lane + LANES; i < args.length; i += LANES) {
      result = combine(result, x_bits(start + i * inner));
    }
    result = whole(result, thread, start);
    if (is_real && lane == 0) { y_words[args.y + item] = result; }""",
    _across("whole", "combine(a, b)"),
    is_strided=True,
)

# Here `combine` tells whether a cell beats another. The first of equal extremes wins.
_ARG_EXTREME = _along_lines(
    f"""
    var best = 0u;
    {_EACH} {{ best = better(best, u32(i), start); }}
    best = whole(best, thread, start);
    if (is_real && lane == 0) {{ y_words[args.y + item] = best; }}""",
    """
    fn better(a: u32, b: u32, start: i32) -> u32 {
      let early = x_bits(start + i32(min(a, b)) * args.inner);
      let late = x_bits(start + i32(max(a, b)) * args.inner);
      return select(min(a, b), max(a, b), combine(late, early) != 0);
    }"""
    + _across("whole", "better(a, b, start)"),
    is_strided=True,
)

# Each lane sums a stretch of the line, and then goes over it again from the sum of those before.
_RUNNING_SUM = _along_lines(
    """
    let stretch = (args.length + LANES - 1) / LANES;
    let end = min((lane + 1) * stretch, args.length);
    let stride = select(inner, -inner, args.reversed != 0);
    let first = start + args.reversed * (args.length - 1) * inner;
    var sum = 0u;
    if (LANES > 1) {
      for (var i = lane * stretch; i < end; i++) { sum = combine(sum, x_bits(first + i * stride)); }
      publish(sum, thread);
      sum = 0;
      for (var i = 0; i < lane; i++) { sum = combine(sum, shares[i * LINES + thread % LINES]); }
    }
    for (var i = lane * stretch; i < end && is_real; i++) {
      let next = combine(sum, x_bits(first + i * stride));
      y_words[args.y + first + i * stride] = select(next, sum, args.exclusive != 0);
      sum = next;
    }""",
    integers="exclusive reversed",
    is_strided=True,
)

_SOFTMAX = _along_lines(
    f"""
    var top = SIGN | INFINITE;
    {_EACH} {{ top = higher(top, x_bits(start + i)); }}
    let peak = float(highest(top, thread, start));
    {_sum_of("share(x_at(start + i), peak)")}
    if (!is_real) {{ return; }}
    {_EACH} {{ y_words[args.y + start + i] = bits(divide(share(x_at(start + i), peak), sum)); }}""",
    _TOTAL + _across("highest", "higher(a, b)"),
)

# Layer normalization if it is `centred`, and else RMS normalization.
_NORMALIZE = _along_lines(
    f"""
    var mean = 0.0;
    if (args.centred != 0) {{
      {_sum_of("x_at(start + i)")}
      mean = divide(sum, f32(args.length));
    }}
    {_sum_of("(x_at(start + i) - mean) * (x_at(start + i) - mean)")}
    let factor = divide(1, root(sum / f32(args.length) + args.epsilon));
    if (!is_real) {{ return; }}
    {_EACH} {{
      var result = (x_at(start + i) - mean) * factor;
      if (args.scale >= 0) {{ result *= scale_at(i); }}
      if (args.bias >= 0) {{ result += bias_at(i); }}
      y_words[args.y + start + i] = bits(result);
    }}""",
    _TOTAL,
    reads="x scale bias",
    integers="centred",
    floats="epsilon",
)

# For each row of a mask, the keys up to the last that it shows; all, if it shows none.
_MASK_ENDS = _along_lines(
    f"""
    var end = 0u;
    {_EACH} {{ if (!below(mask_bits(start + i), bits({HIDDEN}))) {{ end = u32(i + 1); }} }}
    end = last(end, thread, start);
    if (end == 0) {{ end = u32(args.length); }}
    if (is_real && lane == 0) {{ y_words[args.y + item] = end; }}""",
    _across("last", "max(a, b)"),
    reads="mask",
)

KERNELS = {
    "reduce": _REDUCE,
    "argExtreme": _ARG_EXTREME,
    "runningSum": _RUNNING_SUM,
    "softmax": _SOFTMAX,
    "normalize": _NORMALIZE,
    "maskEnds": _MASK_ENDS,
}
