"""Rules that a profile's faults name, beside the conditions that only they answer."""

from bridge.legalize.workarounds import (
    barriers,
    forms,
    fusions,
    non_finite,
    packing,
    precision,
    products,
    quantized,
    registers,
    sequences,
)

__all__ = [
    "barriers",
    "forms",
    "fusions",
    "non_finite",
    "packing",
    "precision",
    "products",
    "quantized",
    "registers",
    "sequences",
]
