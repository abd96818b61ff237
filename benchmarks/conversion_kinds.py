"""How long each kind of source takes to convert, and what the slow flags add."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.measure import run_python
from models.zoo import mediapipe, onnx, tensorflow

_FIXED = ("--dim=batch_size=1", "--dim=sequence_length=128")
_HUB_MINILM = "hf:sentence-transformers/all-MiniLM-L6-v2"
_SMOLLM2 = "hf:HuggingFaceTB/SmolLM2-135M-Instruct"


def _jobs(folder: Path) -> Iterator[tuple[str, list[object]]]:
    minilm, samples, inputs = onnx.MINILM.source(), folder / "samples.npz", onnx.MINILM.inputs()
    rolled = {name: np.stack([np.roll(x, n) for n in range(16)]) for name, x in inputs.items()}
    np.savez(samples, allow_pickle=False, **rolled)
    run_python("-m", "bridge", "convert", minilm, "--target=openvino", "-o", folder / "minilm.xml")
    yield "MiniLM from ONNX, fixed sizes", [minilm, *_FIXED]
    yield "the same, dynamic", [minilm]
    yield "the same, dynamic, `--verify`", [minilm, "--verify"]
    yield "the same, int4, `--calibrate` on 16", [minilm, "--weights=int4", "--calibrate", samples]
    yield "MiniLM from OpenVINO IR, dynamic", [folder / "minilm.xml"]
    yield "MiniLM from the Hub, fixed sizes", [_HUB_MINILM, *_FIXED]
    yield "the same, dynamic", [_HUB_MINILM]
    yield "SmolLM2-135M from the Hub, int4, with a KV cache", [_SMOLLM2, "--weights=int4"]
    yield "MobileNetV2 from Keras", [tensorflow.keras_file("MobileNetV2")]
    yield f"{mediapipe.ENTRIES[0].name} from TFLite", [mediapipe.ENTRIES[0].source()]


def main(folder: Path) -> None:
    print("\n### To a bundle, once each\n\n| Job | Seconds | Peak memory, MB |\n|---|---|---|")
    for index, (job, arguments) in enumerate(_jobs(folder)):
        usage = run_python("-m", "bridge", "convert", *arguments, "-o", folder / str(index))
        print(f"| {job} | {usage.seconds:.1f} | {usage.peak_megabytes:.0f} |", flush=True)
