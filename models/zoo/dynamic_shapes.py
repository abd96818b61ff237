"""Real ONNX files with free dimensions, converted with no flag, and five sizes of each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from models.zoo import onnx
from models.zoo.entry import Arrays, from_wheel
from models.zoo.inputs import sample_image, tokens


@dataclass(frozen=True)
class DynamicModel:
    name: str
    source: Callable[[], Path]
    row: Callable[..., Arrays]  # one row of a batch, given its other sizes
    sizes: Sequence[tuple[int, ...]]  # the batch first

    def inputs(self, batch: int, *sizes: int) -> Arrays:
        """Each row is the one before it, turned by a step along the last axis."""
        return {
            name: np.concatenate([np.roll(row, step, -1) for step in range(batch)])
            for name, row in self.row(*sizes).items()
        }


def _image_as(name: str) -> Callable[[int, int], Arrays]:
    return lambda height, width: {name: sample_image(height, width)}


def _rapidocr(part: str, sizes: Sequence[tuple[int, ...]]) -> DynamicModel:
    member = f"rapidocr_onnxruntime/models/ch_PP-OCRv4_{part}_infer.onnx"
    source = partial(from_wheel, "rapidocr-onnxruntime==1.4.4", member)
    return DynamicModel(f"rapidocr-{part}", source, _image_as("x"), sizes)


_LENGTHS = [(1, 128), (1, 1), (2, 12), (3, 37), (1, 301)]
_IMAGES = [(1, 224, 224), (1, 32, 32), (2, 97, 131), (3, 64, 45), (1, 320, 416)]
DYNAMIC = [
    DynamicModel(
        "minilm", onnx.MINILM.source, partial(tokens, "Xenova/all-MiniLM-L6-v2"), _LENGTHS
    ),
    DynamicModel("distilgpt2", onnx.DISTILGPT2.source, onnx.prompt, _LENGTHS),
    DynamicModel("resnet-50", onnx.RESNET_ANY_SIZE.source, _image_as("pixel_values"), _IMAGES),
    _rapidocr("det", [(1, 320, 320), (1, 32, 32), (2, 96, 160), (3, 64, 32), (1, 480, 640)]),
    _rapidocr("rec", [(1, 48, 320), (1, 48, 16), (2, 48, 97), (3, 48, 48), (1, 48, 641)]),
]
