"""What fewer bits save, and what they cost, on real models in ONNX Runtime."""

from pathlib import Path
from typing import Any

import numpy as np

import bridge
from models.zoo import onnx

_MODES: list[dict[str, Any]] = [
    {"weights": "float16"},
    {"weights": "int8"},
    {"weights": "int4"},
    {"precision": "float16"},
]


def main(folder: Path) -> None:
    flags = [f"`--{name} {value}`" for mode in _MODES for name, value in mode.items()]
    print("\n### Size as a share of the source's, and error as a share of the output's norm\n")
    print(f"| Model | {' | '.join(flags)} |\n|---" + "|---" * len(flags) + "|")
    for entry in (onnx.MINILM, onnx.RESNET, onnx.DISTILGPT2, onnx.WHISPER_ENCODER):
        source, inputs, cells = entry.source(), entry.inputs(), []
        name, expected = next(iter(entry.expected().items()))
        for mode in _MODES:
            result = bridge.convert(source, folder, "onnxruntime", **entry.options, **mode)
            size = sum(file.stat().st_size for file in result.files) / source.stat().st_size
            error = np.linalg.norm(bridge.run(result.path, inputs)[name] - expected)
            cells.append(f"{size:.0%}, {error / np.linalg.norm(expected):.2%}")
        print(f"| {entry.name} | {' | '.join(cells)} |", flush=True)
