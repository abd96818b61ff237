"""Sources from ONNX Runtime's static quantizer, against their originals."""

from pathlib import Path

from benchmarks.latency import compare
from benchmarks.subjects import STATICALLY_QUANTIZED


def main(folder: Path) -> None:
    compare(folder, "Statically quantized sources", STATICALLY_QUANTIZED)
    compare(folder, "The same for the -vnni targets,", STATICALLY_QUANTIZED[-1:], "-vnni")
