"""Converts a source and runs the result on its real runtime."""

import tempfile
from contextlib import contextmanager

import bridge

TARGETS = ("onnxruntime", "openvino", "chromium-litert", "webnn")
# With oneDNN's limit alone, OpenVINO mixes two instruction sets in a kernel, and crashes.
ONLY_AVX2 = {"ONEDNN_MAX_CPU_ISA": "AVX2", "OV_CPU_MAX_ISA": "AVX2"}


@contextmanager
def converted(source, target, format=None, **options):
    with tempfile.TemporaryDirectory() as folder:
        yield bridge.convert(source, folder, target, format, **options)


def convert_and_run(source, feeds, target, format=None, **options):
    with converted(source, target, format, **options) as conversion:
        return bridge.run(conversion.path, feeds)
