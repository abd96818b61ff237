"""Matrix products and convolutions: y[pixel, output] = a's window at the pixel . b[output].

a is a strided NHWC image, whose windows are read where they lie. b is a strided stack of matrices,
[outputs, depth] each, in its stored type. Integer weights have a scale and a zero point for each
output and block. Both are read four cells at a time, by vector loads where they are `ALIGNED`.
"""

from bridge.kernels.wgsl.interface import Kernel
from bridge.kernels.wgsl.windows import GEOMETRY

# A workgroup of `tiles` computes TILE x TILE results, 4 x 4 in each thread.
TILE = 64
_SIDE = TILE // 4
# A workgroup of `strips` computes STRIP results of one pixel, each shared among lanes.
STRIP = 8
_LANES = 16

_OPERANDS = """
// The weights in 16 bytes. A block is a multiple of that.
const RUN = 128 / abs(b_TYPE);

// Where a pixel's window starts: its index in a, its row and its column.
fn window_of(matrix: i32, pixel: i32) -> vec3i {
  let at = matrix * args.pixels + pixel;
  let row = at / args.columns % args.rows * args.rowStep - args.top;
  let column = at % args.columns * args.columnStep - args.left;
  let image = at / args.columns / args.rows * args.imageStride;
  return vec3(image + row * args.rowStride + column * args.columnStride, row, column);
}
// The index of a window's cell, and 0 beside it if that is padding.
fn tap_of(window: vec3i, k: i32) -> vec2i {
  if (IS_POINTWISE == 1) { return vec2(window.x + k * args.channelStride, i32(k < args.depth)); }
  let tap = k / args.channels;
  let down = tap / args.windowWidth * args.rowDilation;
  let right = tap % args.windowWidth * args.columnDilation;
  let is_inside = all(vec2u(window.yz + vec2(down, right)) < vec2u(vec2(args.height, args.width)));
  let offset = down * args.rowStride + right * args.columnStride;
  return vec2(
    window.x + offset + k % args.channels * args.channelStride, i32(is_inside && k < args.depth));
}
fn cells(window: vec3i, k: i32) -> vec4f {
  var result = vec4f();
  if (IS_A_ALIGNED == 1) {
    let tap = tap_of(window, k);
    if (tap.y == 1) { result = bitcast<vec4f>(a_words[(args.a + tap.x) / 4]); }
  } else {
    for (var i = 0; i < 4; i++) {
      let tap = tap_of(window, k + i);
      if (tap.y == 1) { result[i] = a_at(tap.x); }
    }
  }
  return result;
}

// The weights from a multiple of RUN on.
struct Run { start: i32, words: vec4u, scale: f32, zero: i32 }
fn run_of(matrix: i32, output: i32, k: i32) -> Run {
  var run = Run(matrix * args.matrixStride + output * args.outputStride, vec4u(), 1, 0);
  if (IS_B_ALIGNED == 1) { run.words = b_words[(args.b + run.start + k) / RUN]; }
  if (IS_QUANTIZED == 1) {
    let first = args.first + matrix * args.byMatrix + output * args.byColumn;
    let block = first + k / args.block * args.byBlock;
    run.scale = scale_at(block);
    run.zero = i32(zero_bits(block * args.byZero));
  }
  return run;
}
fn weights(run: Run, k: i32) -> vec4f {
  var words = run.words;
  let at = u32(k) % RUN;
  if (IS_B_ALIGNED == 0) {
    // Beyond the depth, the last weight meets a cell of 0, and is then dropped.
    for (var i = 0; i < 4; i++) {
      words[i] = b_bits(run.start + min(k + i, args.depth - 1) * args.depthStride);
    }
  } else if (b_TYPE == 16) {
    return vec4(unpack2x16float(words[at / 2]), unpack2x16float(words[at / 2 + 1]));
  } else if (abs(b_TYPE) < 16) {
    let width = vec4(u32(abs(b_TYPE)));
    let top = vec4(words[at / (RUN / 4)]) << (32 - (at % (RUN / 4) + vec4(1u, 2, 3, 4)) * width);
    words = select(top >> (32 - width), vec4u(vec4i(top) >> (32 - width)), b_TYPE < 0);
  }
  var result = bitcast<vec4f>(words);
  if (IS_QUANTIZED == 1) { result = vec4f(vec4i(words) - run.zero) * run.scale; }
  if (IS_B_ALIGNED == 1) { return result; }
  return select(vec4f(), result, k + vec4(0, 1, 2, 3) < vec4(args.depth));
}

fn finish(matrix: i32, pixel: i32, output: i32, sum: f32) {
  if (pixel >= args.pixels || output >= args.outputs) { return; }
  let at = (matrix * args.pixels + pixel) * args.outputs + output;
  var result = sum;
  if (args.bias >= 0) { result += bias_at(output); }
  if (args.addend >= 0) { result += addend_at(at); }
  y_words[args.y + at] = bounded(result, args.low, args.high);
}
"""


def _product(
    threads: int, declarations: str, body: str, reads: str = "", floats: str = ""
) -> Kernel:
    """An item is a workgroup."""
    return Kernel(
        reads=f"a b scale zero bias addend {reads}",
        wide="a b",
        integers=f"""{GEOMETRY} pixels outputs depth
        imageStride rowStride columnStride channelStride matrixStride outputStride depthStride
        first byMatrix byColumn byBlock block byZero""",
        floats=f"low high {floats}",
        constants="IS_QUANTIZED IS_POINTWISE IS_A_ALIGNED IS_B_ALIGNED",
        threads=threads,
        work=("items", threads),
        declarations=_OPERANDS + declarations,
        body="if (group >= args.items) { return; }" + body,
    )


def _four(template: str) -> str:
    """A template once for each of a thread's four pixels or outputs, which lie `apart`."""
    return " ".join(template.format(i=i, apart=i * _SIDE) for i in range(4))


# In each round, every thread brings four cells and four weights into workgroup memory.
_TILES = _product(
    _SIDE * _SIDE,
    f"""
    var<workgroup> cell_tile: array<vec4f, {4 * TILE}>;
    var<workgroup> weight_tile: array<vec4f, {4 * TILE}>;""",
    f"""
    let across = (args.outputs + {TILE - 1}) / {TILE};
    let down = (args.pixels + {TILE - 1}) / {TILE};
    let matrix = group / across / down;
    let corner = vec2(group / across % down, group % across) * {TILE};
    let own = vec2(thread / {_SIDE}, thread % {_SIDE});
    let cell = vec2(thread / 4, thread % 4);
    let weight = select(vec2(thread % {TILE}, thread / {TILE}), cell, args.depthStride == 1);
    let window = window_of(matrix, min(corner.x + cell.x, args.pixels - 1));
    let output = min(corner.y + weight.x, args.outputs - 1);
    {_four("var sums{i} = vec4f();")}
    for (var start = 0; start < args.depth; start += 16) {{
      let k = start + 4 * weight.y;
      let inside = select(0, k, k < args.depth);
      let loaded = weights(run_of(matrix, output, inside), inside);
      weight_tile[weight.y * {TILE} + weight.x] = select(vec4f(), loaded, k < args.depth);
      cell_tile[cell.y * {TILE} + cell.x] = cells(window, start + 4 * cell.y);
      workgroupBarrier();
      // Each round has sums of its own, since a long running sum loses digits.
      {_four("var part{i} = vec4f();")}
      for (var at = 0; at < {4 * TILE}; at += {TILE}) {{
        let block = mat4x4({_four("weight_tile[at + own.y + {apart}],")});
        {_four("part{i} += cell_tile[at + own.x + {apart}] * block;")}
      }}
      {_four("sums{i} += part{i};")}
      workgroupBarrier();
    }}
    let sums = mat4x4({_four("sums{i},")});
    for (var i = 0; i < 16; i++) {{
      let at = corner + own + vec2(i / 4, i % 4) * {_SIDE};
      finish(matrix, at.x, at.y, sums[i / 4][i % 4]);
    }}""",
)


def _strips(normalizes: bool) -> Kernel:
    """For a few pixels, where reading the weights is all the work.

    Neighbouring threads read neighbouring weights, along whichever axis those lie. With `picks`,
    each matrix of a meets the matrix of b that it picks. With `gain`, each pixel is normalized by
    its root mean square, which as a mere factor can wait until the end.
    """
    picking = "if (args.picks >= 0) { picked = i32(picks_bits(matrix)); }"
    gaining = f"""
        sums.y += dot(pixels, pixels);
        pixels *= vec4({_four("gain_at(min(k + {i}, args.depth - 1)),")});"""
    scaling = "sums.x = divide(sums.x, root(sums.y / f32(args.depth) + args.epsilon));"
    body = f"""
    let across = (args.outputs + {STRIP - 1}) / {STRIP};
    let pixel = group % args.pixels;
    let matrix = group / args.pixels / across;
    let by_depth = vec2(thread / {_LANES}, thread % {_LANES});
    let own = select(vec2(thread % {STRIP}, thread / {STRIP}), by_depth, args.depthStride == 1);
    let output = group / args.pixels % across * {STRIP} + own.x;
    let window = window_of(matrix, pixel);
    var picked = matrix;
    {"" if normalizes else picking}
    var sums = vec2f();
    for (var start = own.y * RUN; start < args.depth; start += {_LANES} * RUN) {{
      let run = run_of(picked, min(output, args.outputs - 1), start);
      for (var k = start; k < start + RUN; k += 4) {{
        var pixels = cells(window, k);
        {gaining if normalizes else ""}
        sums.x += dot(pixels, weights(run, k));
      }}
    }}
    parts[own.x * {_LANES} + own.y] = sums;
    workgroupBarrier();
    if (own.y > 0) {{ return; }}
    for (var lane = 1; lane < {_LANES}; lane++) {{ sums += parts[own.x * {_LANES} + lane]; }}
    {scaling if normalizes else ""}
    finish(matrix, pixel, output, sums.x);"""
    parts = f"var<workgroup> parts: array<vec2f, {STRIP * _LANES}>;"
    more = ("gain", "epsilon") if normalizes else ("picks", "")
    return _product(STRIP * _LANES, parts, body, *more)


KERNELS = {"tiles": _TILES, "strips": _strips(False), "normalizedStrips": _strips(True)}
