"""The extension for GELU's tanh approximation."""

from bridge.ir import Value, ops
from bridge.legalize.rule import rewrites
from bridge.lower.gelu import gelu_tanh_by_sigmoid


@rewrites(ops.gelu_tanh, cost=6)
def gelu_tanh_spelled_out(input: Value) -> Value:
    """Computed as a sigmoid of a cubic."""
    return gelu_tanh_by_sigmoid(input)
