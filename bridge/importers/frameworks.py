"""The importers, one record each. A framework's libraries load only when a source needs them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bridge.extras import require_module
from bridge.importers.detect import Framework
from bridge.importers.options import ImportOptions
from bridge.importers.reference import Reference
from bridge.importers.summary import Summary
from bridge.ir import Model


@dataclass(frozen=True)
class Importer:
    name: str
    load: Callable[[Any, ImportOptions], Model]
    # What a source declares, if that can be read without importing it.
    describe: Callable[[Any, ImportOptions], Summary] | None = None
    # Runs a source in its own framework: (source, options, feeds, layers, kept variables).
    run: Callable[..., list[Reference]] | None = None
    # With `--kv-cache`, the logits after each token: (source, options, prompts, encoder's inputs).
    sequence_logits: Callable[..., list[Reference]] | None = None
    # Whether `run` also takes the inputs of `prefill` and `decode`.
    runs_with_cache: bool = False


def importer_of(framework: Framework) -> Importer:
    match framework:
        case "onnx":
            from bridge.importers import onnx
            from bridge.importers.onnx.reference import run, sequence_logits

            return Importer("ONNX", onnx.load, onnx.describe, run, sequence_logits)
        case "openvino":
            from bridge.importers import openvino
            from bridge.importers.openvino.reference import run as run_openvino

            return Importer("OpenVINO IR", openvino.load, openvino.describe, run_openvino)
        case "tensorflow":
            from bridge.importers import tensorflow
            from bridge.importers.tensorflow.reference import run as run_tensorflow

            return Importer("TensorFlow", tensorflow.load, tensorflow.describe, run_tensorflow)
        case "tflite":
            from bridge.importers import tflite
            from bridge.importers.tflite.reference import run as run_tflite

            return Importer("TFLite", tflite.load, tflite.describe, run_tflite)
        case "torch":
            require_module("torch", "A PyTorch model")
            from bridge.importers import torch_sources as torch

            return Importer("PyTorch", torch.load, None, torch.run, torch.sequence_logits, True)
        case "webnn":
            from bridge.importers import webnn

            return Importer("webnn-bridge JSON", webnn.load)
