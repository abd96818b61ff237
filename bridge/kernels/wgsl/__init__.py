"""The GPU engine's kernels in WGSL, as a script for that engine."""

import json
import re
from pathlib import Path

from bridge.kernels.wgsl import attention, elementwise, functions, lines, products, windows

SCRIPT = Path(__file__).parents[2] / "web/polyfill/gpu/generated.js"
_FAMILIES = (elementwise, lines, products, windows, attention)
KERNELS = {name: kernel for family in _FAMILIES for name, kernel in family.KERNELS.items()}


def _compact(source: str) -> str:
    return re.sub(r"\s*\n\s*", "\n", re.sub(r"//.*", "", source))


def script() -> str:
    exports = {
        "LIBRARY": _compact(functions.LIBRARY),
        "OPERATORS": {name: _compact(text) for name, text in elementwise.OPERATORS.items()},
        "KERNELS": {
            name: kernel.signature() | {"source": _compact(kernel.source())}
            for name, kernel in KERNELS.items()
        },
        "MOST_OPERANDS": len(elementwise.OPERANDS),
        "MOST_NUMBERS": elementwise.MOST_NUMBERS,
        "TILE": products.TILE,
        "STRIP": products.STRIP,
        "MOST_DEPTH": attention.MOST_DEPTH,
    }
    rows = (f"export const {name} = {json.dumps(value)};\n" for name, value in exports.items())
    return "".join(["// Written by `python -m bridge.kernels`.\n", *rows])
