"""The kernels as two modules, for plain and for relaxed SIMD, in a script for the engine."""

import base64
import json
from functools import partial
from pathlib import Path
from typing import Any

from wasmtime import wat2wasm

from bridge.kernels import (
    activations,
    attention,
    elementwise,
    indexing,
    normalization,
    packing,
    products,
    windows,
)
from bridge.kernels.interface import Kernel
from bridge.kernels.wat import CONSTANTS_AT, Module, define, integer, module

SCRIPT = Path(__file__).parents[1] / "web/polyfill/engine/generated.js"
_FAMILIES = (
    elementwise, normalization, indexing, packing, activations, products, windows, attention,
)  # fmt: skip
KERNELS: dict[str, Kernel[Any]] = {
    name: x for family in _FAMILIES for name, x in family.KERNELS.items()
}
_RESERVED_BYTES = 4096


def text(*, relaxed: bool) -> str:
    """A module's source."""
    module.set(written := Module(relaxed))
    word = integer(0)
    for name in elementwise.OPERATORS:
        define(name, partial(elementwise.row_loop, name), *[word] * 8)
    kernels = {name: x for name, x in KERNELS.items() if relaxed or not x.is_relaxed}
    for name, kernel in kernels.items():
        define(name, kernel.write, *[word] * 4)
    constants = b"".join(written.constants)
    assert CONSTANTS_AT + len(constants) <= _RESERVED_BYTES
    escaped = "".join(f"\\{byte:02x}" for byte in constants)
    lines = [
        '(import "host" "memory" (memory 1 65536))',
        *(
            f'(import "host" "{name}" (func ${name} (param f32) (result f32)))'
            for name in ("sin", "cos")
        ),
        f"(table funcref (elem {' '.join(f'${name}' for name in elementwise.OPERATORS)}))",
        f'(data (i32.const {CONSTANTS_AT}) "{escaped}")',
        *(f'(export "{name}" (func ${name}))' for name in kernels),
        *written.functions.values(),
    ]
    return "\n".join(["(module", *lines, ")"])


def script() -> str:
    plain, relaxed = (bytes(wat2wasm(text(relaxed=relaxed))) for relaxed in (False, True))
    exports = {
        "PLAIN": base64.b64encode(plain).decode(),
        "RELAXED": base64.b64encode(relaxed).decode(),
        "OPERATORS": list(elementwise.OPERATORS),
        "SIGNATURES": {name: kernel.arguments.fields() for name, kernel in KERNELS.items()},
        "RESERVED_BYTES": _RESERVED_BYTES,
        "CHUNK": elementwise.CHUNK,
        "PANEL": packing.PANEL,
        "BLOCK": packing.BLOCK,
        "BLOCK_BYTES": activations.BLOCK_BYTES,
        "ENTRY_BYTES": packing.ENTRY_BYTES,
        "MOST_ROWS": products.MOST_ROWS,
        "WIDE_AT": products.WIDE_AT,
        "QUERIES": attention.QUERIES,
    }
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in exports.items())
    return "".join(["// Written by `python -m bridge.kernels`.\n", *lines])
