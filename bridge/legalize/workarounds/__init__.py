"""Rules that a profile's faults name, beside the conditions that only they answer."""

from bridge.legalize.workarounds import (
    barriers,
    forms,
    fusions,
    precision,
    products,
    quantized,
    sequences,
)

__all__ = ["barriers", "forms", "fusions", "precision", "products", "quantized", "sequences"]
