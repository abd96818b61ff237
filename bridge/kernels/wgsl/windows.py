"""Depthwise convolution and pooling of NHWC images, with a thread for each cell of the result."""

from bridge.kernels.wgsl.interface import Kernel

GEOMETRY = """channels height width rows columns windowWidth
    rowStep columnStep rowDilation columnDilation top left"""


def _windows(reads: str, start: str, combined: str) -> Kernel:
    """An item is a row of the result. Padding counts as no cell at all."""
    return Kernel(
        reads=reads,
        integers=f"{GEOMETRY} windowHeight",
        floats="low high",
        work=("items", "columns", "channels"),
        body=f"""
        let channel = id % args.channels;
        let pixel = id / args.channels;
        let item = pixel / args.columns;
        if (item >= args.items) {{ return; }}
        let left = pixel % args.columns * args.columnStep - args.left;
        var result = {start};
        for (var i = 0; i < args.windowHeight; i++) {{
          let row = item % args.rows * args.rowStep - args.top + i * args.rowDilation;
          for (var j = 0; j < args.windowWidth; j++) {{
            let column = left + j * args.columnDilation;
            if (u32(row) >= u32(args.height) || u32(column) >= u32(args.width)) {{ continue; }}
            let at = (item / args.rows * args.height + row) * args.width + column;
            let cell = x_at(at * args.channels + channel);
            result = {combined};
          }}
        }}
        y_words[args.y + id] = bounded(result, args.low, args.high);""",
    )


KERNELS = {
    "depthwise": _windows(
        "x weights bias",
        "select(0, bias_at(channel), args.bias >= 0)",
        "result + cell * weights_at((i * args.windowWidth + j) * args.channels + channel)",
    ),
    "maxPool": _windows("x", "float(SIGN | INFINITE)", "float(higher(bits(result), bits(cell)))"),
}
