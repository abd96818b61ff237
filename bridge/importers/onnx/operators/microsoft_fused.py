"""Convolutions and products that ONNX Runtime's optimizer has fused or given another layout."""

from collections.abc import Callable, Sequence
from typing import Any

from bridge.importers.handlers import Handler
from bridge.importers.onnx.operators import convolution, quantized
from bridge.importers.onnx.operators.matrix import gemm
from bridge.importers.onnx.operators.microsoft import fused_matmul, plus
from bridge.importers.onnx.operators.recurrent import ACTIVATIONS
from bridge.importers.onnx.registry import handles, refuses
from bridge.importers.onnx.walker import Context
from bridge.importers.operands import choose
from bridge.ir import Value, ops
from bridge.lower import elimination, shapes

# Each activation, and its parameters in the order of a list.
_ACTIVATIONS: dict[str, tuple[Callable[..., Value], dict[str, float]]] = {
    **ACTIVATIONS,
    "": (lambda x: x, {}),
    "clip": (ops.clamp, {"min_value": -float("inf"), "max_value": float("inf")}),
    "hardswish": (ops.hard_swish, {}),
    "parametricsoftplus": (
        lambda x, *, alpha, beta: ops.softplus(x * beta) * alpha,
        {"alpha": 1.0, "beta": 1.0},
    ),
    "selu": (
        lambda x, *, alpha, gamma: ops.elu(x, alpha=alpha) * gamma,
        {"alpha": 1.6732632, "gamma": 1.050701},
    ),
}


def _activated(x: Value, name: str, listed: Sequence[float] = (), **named: float | None) -> Value:
    function, defaults = choose(_ACTIVATIONS, name.lower(), "activation")
    given = {key: number for key, number in named.items() if number is not None and key in defaults}
    return function(x, **defaults | dict(zip(defaults, listed, strict=False)) | given)


@handles("com.microsoft.FusedConv")
def fused_conv(
    x: Value,
    w: Value,
    bias: Value | None = None,
    residual: Value | None = None,
    *,
    activation: str = "",
    activation_params: Sequence[float] = (),
    **geometry: Any,
) -> Value:
    y = Handler(convolution.convolution)([x, w, bias], geometry)
    return _activated(plus(y, residual), activation, activation_params)


@handles("com.microsoft.FusedGemm")
def fused_gemm(
    *operands: Value,
    activation: str = "",
    activation_alpha: float | None = None,
    activation_beta: float | None = None,
    activation_gamma: float | None = None,
    **attributes: Any,
) -> Value:
    y = Handler(gemm)(operands, attributes)
    named = {"alpha": activation_alpha, "beta": activation_beta, "gamma": activation_gamma}
    return _activated(y, activation, (), **named)


handles("com.microsoft.TransposeMatMul")(fused_matmul)
handles("com.microsoft.Inverse", note="unrolled")(elimination.inverse)


def in_either_layout(layer: Callable[..., Value]) -> Callable[..., Value]:
    def moved(x: Value, *others: Value, channels_last: int = 0, **geometry: Any) -> Value:
        channels = -1 if channels_last else 1
        y = Handler(layer)([shapes.move_axis(x, channels, 1), *others], geometry)
        return shapes.move_axis(y, 1, channels)

    return moved


handles("com.microsoft.QLinearConv")(in_either_layout(quantized.qlinear_conv))


@handles("com.microsoft.NhwcMaxPool")
def max_pool(x: Value, *, context: Context, **geometry: Any) -> Value:
    [y] = Handler(convolution.max_pool)([shapes.move_axis(x, -1, 1)], geometry, context)
    return shapes.move_axis(y, 1, -1)


refuses(
    *(
        f"com.microsoft.nchwc.{name}"
        for kind in ("AveragePool", "MaxPool")
        for name in (kind, f"Global{kind}", "Conv", "ReorderInput", "ReorderOutput", "Upsample")
    ),
    reason="its data is in blocks whose size suits one processor, and the file does not give it",
    advice="Convert the original model, or optimize it at the level ORT_ENABLE_EXTENDED.",
)
