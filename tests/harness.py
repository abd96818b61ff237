"""Converts a source and runs the result on its real runtime."""

import tempfile

import bridge

TARGETS = ("onnxruntime", "openvino", "chromium-litert", "webnn")


def convert_and_run(source, feeds, target, format=None, **options):
    with tempfile.TemporaryDirectory() as folder:
        return bridge.run(bridge.convert(source, folder, target, format, **options).path, feeds)
