"""Scaled dot-product attention."""

from bridge.importers.torch.aten.registry import handles
from bridge.importers.torch.operators.activation import check_not_training
from bridge.ir import Value
from bridge.lower import attention


@handles("aten.scaled_dot_product_attention")
def scaled_dot_product_attention(
    query: Value,
    key: Value,
    value: Value,
    mask: Value | None,
    dropout: float,
    is_causal: bool,
    *,
    scale: float | None,
    enable_gqa: bool = False,
) -> Value:
    check_not_training(True, dropout)
    return attention.attention(query, key, value, mask=mask, scale=scale, causal=is_causal)
