"""GELU's tanh approximation in specification operators."""

from bridge.ir import Value, ops
from bridge.ir.ops.extensions import GELU_CUBIC, GELU_LINEAR


def gelu_tanh_by_sigmoid(x: Value) -> Value:
    """(1 + tanh(u)) / 2 is sigmoid(2u), which takes three passes fewer."""
    return x * ops.sigmoid(x * (x * x * (2 * GELU_CUBIC) + 2 * GELU_LINEAR))
