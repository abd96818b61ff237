"""What the earlier ONNX opsets lack, as changes to a profile, so that rules rewrite it."""

from dataclasses import replace

from bridge.ir.types import ANY
from bridge.legalize.conditions import CONDITIONS
from bridge.legalize.profile import RUNTIME_KERNELS, Fault, Profile

OPSETS = range(13, 24)
# The first opset with each operator, or with its dilations.
_OPERATORS = {
    "hardSwish": 14,
    "triangular": 14,
    "layerNormalization": 17,
    "gelu": 20,
    "geluTanh": 20,
    **dict.fromkeys(RUNTIME_KERNELS, OPSETS.stop),
}
_OPERATORS["dequantizeWeight"] = OPSETS.stop  # Only ONNX Runtime is known to resolve its If.
_DILATIONS = {"l2Pool2d": 18, "averagePool2d": 19}


def within_opset(profile: Profile, opset: int) -> Profile:
    limits = {op: x for op, x in profile.limits.items() if _OPERATORS.get(op, 0) <= opset}
    dilated, source = ((CONDITIONS["dilated"], True),), f"ONNX opset {opset}"
    return replace(profile, limits=limits).with_faults(
        Fault((op,), dilated, ANY, "refused", source)
        for op, since in _DILATIONS.items()
        if opset < since
    )
