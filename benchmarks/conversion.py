"""How long conversion takes, and how much memory it needs."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.measure import Row, interleave, print_table, run_python
from models.zoo import onnx, tensorflow

_OPENVINO = """
import sys, openvino
openvino.save_model(openvino.convert_model(sys.argv[1]), sys.argv[2], compress_to_fp16=False)
"""


def _from_onnx(folder: Path, rounds: int) -> Iterator[Row]:
    for entry in (onnx.MINILM, onnx.RESNET, onnx.DISTILGPT2):
        source = entry.source()
        dims = [f"--dim={name}={size}" for name, size in entry.options["dims"].items()]
        jobs = {
            "ours": partial(run_python, "-m", "bridge", "convert", source, "-o", folder, *dims),
            "peer": partial(run_python, "-c", _OPENVINO, source, folder / "peer.xml"),
        }
        ours, peer = (runs[1:] for runs in interleave(jobs, rounds + 1).values())
        seconds = ([usage.seconds for usage in side] for side in (ours, peer))
        yield Row(f"{entry.name}, time", "s", next(seconds), next(seconds))
        memory = ([usage.peak_megabytes for usage in side] for side in (ours, peer))
        yield Row(f"{entry.name}, peak memory", "MB", next(memory), next(memory))


def _from_pytorch(folder: Path, rounds: int) -> Iterator[Row]:
    def call(exporter: str, model: str) -> float:
        usage = run_python(
            "-m", "benchmarks.torch_call", exporter, model, folder / f"{exporter}.onnx"
        )
        return float(usage.output.split()[-1])

    for model in ("microsoft/resnet-50", "distilbert/distilgpt2"):
        times = interleave({side: partial(call, side, model) for side in ("ours", "peer")}, rounds)
        yield Row(model, "s", times["ours"], times["peer"])


def _from_tensorflow(folder: Path, rounds: int) -> Iterator[Row]:
    source = tensorflow.saved_model("MobileNetV2")
    ours = ("bridge", "convert", source, "--target=onnxruntime", "--dim=batch_size=1", "-o", folder)
    peer = ("tf2onnx.convert", "--saved-model", source, "--output", folder / "peer.onnx")
    jobs = {"ours": partial(run_python, "-m", *ours), "peer": partial(run_python, "-m", *peer)}
    runs = interleave(jobs, rounds)
    yield Row(
        "MobileNetV2", "s", [u.seconds for u in runs["ours"]], [u.seconds for u in runs["peer"]]
    )


def main(folder: Path) -> None:
    print_table("ONNX to a bundle, against openvino.convert_model", _from_onnx(folder, 5))
    print_table("PyTorch to ONNX, against torch.onnx.export", _from_pytorch(folder, 7))
    print_table("SavedModel to ONNX, against tf2onnx", _from_tensorflow(folder, 3))
