"""Matrix products, normalization and quantization, in the patterns that OpenVINO fuses."""

from collections.abc import Sequence
from typing import Any

from bridge.exporters.openvino.network import Network, Output, exports
from bridge.ir import Value, ops
from bridge.ir.matching import requantized
from bridge.ir.schema import Ints
from bridge.lower import formulas, fused
from bridge.lower.experts import Queues


@exports(ops.gather_matmul)
def gather_matmul(
    net: Network, input: Value, indices: Value, matrices: Sequence[Value], transposed: bool
) -> Output:
    """One product for each matrix, which is skipped if it has no rows."""
    queues = Queues.of(indices, len(matrices))
    rows, places = queues.lined_up(input, queues.lengths, input.shape[0])
    products = [
        net.op("MatMul", *pair, transpose_a=False, transpose_b=transposed)
        for pair in zip(
            net.outputs("VariadicSplit", rows, 0, queues.lengths), matrices, strict=True
        )
    ]
    return net.op("Gather", net.op("Concat", *products, axis=0), places, 0, batch_dims=0)


@exports(ops.gemm)
def gemm(
    net: Network,
    a: Value,
    b: Value,
    c: Value | None,
    alpha: float,
    beta: float,
    a_transpose: bool,
    b_transpose: bool,
) -> Output:
    product = net.op("MatMul", a, b, transpose_a=a_transpose, transpose_b=b_transpose)
    if alpha != 1:
        product = net.op("Multiply", product, a.scalar(alpha))
    return product if c is None else net.op("Add", product, c if beta == 1 else c * beta)


@exports(ops.layer_normalization)
def layer_normalization(
    net: Network, input: Value, scale: Value | None, bias: Value | None, axes: Ints, epsilon: float
) -> Output:
    if scale or bias:
        unit = ops.layer_normalization(input, axes=axes, epsilon=epsilon)
        return formulas.scaled(unit, scale, bias, axes)
    form: dict[str, Any] = {"eps": epsilon, "normalize_variance": True, "eps_mode": "inside_sqrt"}
    return net.op("MVN", input, sorted(axes), **form)


@exports(fused.rms_normalization)
def rms_normalization(net: Network, input: Value, scale: Value | None, epsilon: float) -> Output:
    squares = net.op("Power", input, input.scalar(2))
    mean = net.op("ReduceMean", squares, [-1], keep_dims=True)
    root = net.op("Sqrt", net.op("Add", mean, input.scalar(epsilon)))
    unit = net.op("Multiply", input, net.op("Power", root, input.scalar(-1)))
    return unit if scale is None else net.op("Multiply", scale, unit)


@exports(ops.quantize_linear)
def quantize_linear(net: Network, input: Value, scale: Value, zero_point: Value) -> Output:
    quantized, dtype = formulas.quantize(input, scale, zero_point), zero_point.dtype
    return ops.cast(quantized, dtype) if dtype.bits > 8 else net.as_type(quantized, dtype)


@exports(ops.dequantize_linear)
def dequantize_linear(net: Network, input: Value, scale: Value, zero_point: Value) -> Output:
    """A FakeQuantize after its own quantization, for the integer kernels; else arithmetic."""
    if not (found := requantized(input, scale, zero_point)):
        return formulas.dequantize(input, scale, zero_point)
    source, step, zero = found
    ends = [source.scalar((end - zero) * step) for end in input.dtype.bounds]
    return net.op("FakeQuantize", source, *ends, *ends, levels=256, auto_broadcast="NUMPY")
