"""Attention, softmax(scale q k^T + mask) v, with a running softmax over tiles of keys.

A workgroup takes some queries of one head. For each tile a thread first scores one key against all
of them, and then adds up some columns of the values. No score leaves workgroup memory, and no key
is read beyond the last that the mask shows. The arguments are those of the CPU's kernel.
"""

from bridge.kernels.attention import QUERIES
from bridge.kernels.wgsl.interface import Kernel

_KEYS = 64
# Deeper queries do not fit the workgroup memory that every adapter has.
MOST_DEPTH = 256


def _attention(count: int) -> Kernel:
    each = f"for (var q = 0; q < {count}; q++)"
    each_column = "for (var c = 0; c < COLUMNS; c++)"
    each_sum = "for (var c = 0; c <= COLUMNS; c++)"
    return Kernel(
        reads="query key value mask ends",
        lists={"strides": 5},
        integers="heads group queries",
        floats="scale",
        constants="depth width",
        threads=_KEYS,
        work=("items", _KEYS),
        declarations=f"""
        const COLUMNS = (width + {_KEYS - 1}) / {_KEYS};
        var<workgroup> scaled: array<array<f32, depth>, {count}>;
        var<workgroup> scores: array<array<f32, {_KEYS}>, {count}>;
        var<workgroup> peaks: array<f32, {count}>;
        // The first cell of a row of the query, key, value, mask, ends or y, by that order.
        fn row_of(operand: i32, batch: i32, head: i32, position: i32) -> i32 {{
          let at = 3 * operand + vec3(0, 1, 2);
          let bytes = vec3({", ".join(f"args.strides[at.{i} / 4][at.{i} % 4]" for i in "xyz")});
          return dot(vec3(batch, head, position), bytes / 4);
        }}""",
        body=f"""
        if (group >= args.items) {{ return; }}
        let blocks = (args.queries + {count - 1}) / {count};
        let first = group % blocks * {count};
        let head = group / blocks % args.heads;
        let batch = group / blocks / args.heads;
        var end = 0;
        var peak: array<f32, {count}>;
        // On the software adapter, an array that a loop declares keeps its values between rounds.
        var own: array<f32, {count}>;
        // The last column is the sum of the shares. A long running sum would lose digits.
        var tile_sums: array<array<f32, COLUMNS + 1>, {count}>;
        var sums: array<array<f32, COLUMNS + 1>, {count}>;
        {each} {{
          let position = min(first + q, args.queries - 1);
          end = max(end, i32(ends_bits(row_of(4, batch, head, position))));
          peak[q] = -0x1.fffffep127f;
          let row = row_of(0, batch, head, position);
          for (var d = thread; d < depth; d += {_KEYS}) {{
            scaled[q][d] = query_at(row + d) * args.scale;
          }}
        }}
        for (var start = 0; start < end; start += {_KEYS}) {{
          let keys = min(end - start, {_KEYS});
          workgroupBarrier();
          {each} {{ own[q] = 0; }}
          if (thread < keys) {{
            let row = row_of(1, batch, head / args.group, start + thread);
            for (var d = 0; d < depth; d++) {{
              let cell = key_at(row + d);
              {each} {{ own[q] += scaled[q][d] * cell; }}
            }}
            {each} {{
              if (args.mask >= 0) {{
                let at = row_of(3, batch, head, min(first + q, args.queries - 1)) + start + thread;
                let is_masked = mask_bits(at) == (SIGN | INFINITE);
                own[q] = select(own[q] + mask_at(at), mask_at(at), is_masked);
              }}
              scores[q][thread] = own[q];
            }}
          }}
          workgroupBarrier();
          if (thread < {count}) {{
            var top = bits(peak[thread]);
            for (var j = 0; j < keys; j++) {{ top = higher(top, bits(scores[thread][j])); }}
            peaks[thread] = float(top);
          }}
          workgroupBarrier();
          {each} {{
            let fading = share(peak[q], peaks[q]);
            peak[q] = peaks[q];
            {each_sum} {{ sums[q][c] *= fading; tile_sums[q][c] = 0; }}
            scores[q][thread] = share(own[q], peak[q]);
          }}
          workgroupBarrier();
          for (var j = 0; j < keys; j++) {{
            let row = row_of(2, batch, head / args.group, start + j);
            {each} {{ tile_sums[q][COLUMNS] += scores[q][j]; }}
            {each_column} {{
              let cell = value_at(row + min(c * {_KEYS} + thread, width - 1));
              {each} {{ tile_sums[q][c] += scores[q][j] * cell; }}
            }}
          }}
          {each} {{ {each_sum} {{ sums[q][c] += tile_sums[q][c]; }} }}
        }}
        {each} {{
          {each_column} {{
            let column = c * {_KEYS} + thread;
            if (first + q >= args.queries || column >= width) {{ continue; }}
            let at = args.y + row_of(5, batch, head, first + q) + column;
            y_words[at] = bits(divide(sums[q][c], sums[q][COLUMNS]));
          }}
        }}""",
    )


KERNELS = {"attendOne": _attention(1), "attendEight": _attention(QUERIES)}
