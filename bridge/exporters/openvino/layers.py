"""Matrix products and normalization, in the patterns that OpenVINO fuses."""

import math
from typing import Any

from bridge.exporters.openvino.network import Network, Output, exports
from bridge.exporters.openvino.quantization import kept_compressed
from bridge.ir import Value, ops
from bridge.ir.schema import Ints
from bridge.lower import formulas, shapes


@exports(ops.matmul)
def matmul(net: Network, a: Value, b: Value) -> Output:
    if (rank := max(a.rank, b.rank)) > 4 and not b.is_static:
        # Without AVX-512, OpenVINO cannot fuse a scale into such a product of unequal ranks.
        a, b = (shapes.unsqueeze(x, range(rank - x.rank)) for x in (a, b))
    product = net.op("MatMul", a, kept_compressed(b, 1), transpose_a=False, transpose_b=False)
    return _unbiased(net, product, b)


def _unbiased(net: Network, product: Output, weight: Value) -> Output:
    """In fusing a bias into a dense layer, OpenVINO drops the mark that keeps it in float32."""
    is_guarded = weight.is_static and net.guards_dense_layers
    return net.op("Maximum", weight.scalar(-math.inf), product) if is_guarded else product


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
    b = kept_compressed(b, int(not b_transpose))
    product = net.op("MatMul", a, b, transpose_a=a_transpose, transpose_b=b_transpose)
    product = _unbiased(net, product, b)
    if alpha != 1:
        product = net.op("Multiply", product, a.scalar(alpha))
    return product if c is None else net.op("Add", product, c if beta == 1 else c * beta)


@exports(ops.softmax)
def softmax(net: Network, input: Value, axis: int) -> Output:
    return net.op("Softmax", input, axis=axis)


@exports(ops.batch_normalization)
def batch_normalization(net: Network, **args: Any) -> Output:
    return formulas.batch_normalization(**args)


@exports(ops.instance_normalization)
def instance_normalization(net: Network, **args: Any) -> Value:
    return formulas.instance_normalization(**args)


@exports(ops.layer_normalization)
def layer_normalization(
    net: Network, input: Value, scale: Value | None, bias: Value | None, axes: Ints, epsilon: float
) -> Output:
    if scale or bias:
        unit = ops.layer_normalization(input, axes=axes, epsilon=epsilon)
        return formulas.scaled(unit, scale, bias, axes)
    if all(input.shape[axis] == 1 for axis in axes):
        return input * (0 if epsilon > 0 else math.nan)
    form: dict[str, Any] = {"eps": epsilon, "normalize_variance": True, "eps_mode": "inside_sqrt"}
    return net.op("MVN", input, sorted(axes), **form)
