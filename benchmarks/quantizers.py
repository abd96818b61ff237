"""The peers' quantizers, each writing its model into a folder, and a way to run any such file."""

import logging
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import onnx

from bridge.ir import Array

Feed = dict[str, Array]


def opened(path: Path) -> Callable[[Feed], Array]:
    """A function that gives the first output, in one thread and without bfloat16."""
    if path.suffix == ".xml":
        settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
        model = import_module("openvino").Core().compile_model(path, "CPU", settings)
        return lambda feed: model(feed)[0]
    runtime = import_module("onnxruntime")
    options = runtime.SessionOptions()
    options.intra_op_num_threads = 1
    session = runtime.InferenceSession(str(path), options, ["CPUExecutionProvider"])
    return lambda feed: session.run(None, feed)[0]


def onnxruntime_4_bits(source: Path, folder: Path) -> Path:
    """In blocks of 32 with zero points. It has no 8-bit embeddings, so they take 4 bits too."""
    module = import_module("onnxruntime.quantization.matmul_nbits_quantizer")
    kinds = {"op_types_to_quantize": ("MatMul", "Gather")}
    logging.getLogger(module.__name__).setLevel(logging.WARNING)
    # It would relabel an older model as opset 21, and leave its nodes as they are.
    model = onnx.version_converter.convert_version(onnx.load(source), 21)
    quantizer = module.MatMulNBitsQuantizer(model, block_size=32, is_symmetric=False, **kinds)
    quantizer.process()
    quantizer.model.save_model_to_file(str(path := folder / "model.onnx"))
    return path


def onnxruntime_8_bits(source: Path, samples: Sequence[Feed], folder: Path, **more: Any) -> Path:
    module, feeds = import_module("onnxruntime.quantization"), iter(samples)
    reader = SimpleNamespace(get_next=lambda: next(feeds, None))
    settings = {"per_channel": True, "activation_type": module.QuantType.QUInt8}
    module.quantize_static(source, path := folder / "model.onnx", reader, **settings, **more)
    return path


def _by_nncf(source: Path, folder: Path, change: Callable[[Any, Any], Any]) -> Path:
    openvino, nncf = import_module("openvino"), import_module("nncf")
    changed = change(nncf, openvino.Core().read_model(source))
    openvino.save_model(changed, path := folder / "model.xml", compress_to_fp16=False)
    return path


def nncf_4_bits(source: Path, samples: Sequence[Feed], folder: Path) -> Path:
    """With a quarter of the weights in 8 bits, as ours."""

    def compress(nncf: Any, model: Any) -> Any:
        grid = {"mode": nncf.CompressWeightsMode.INT4_ASYM, "group_size": 32, "ratio": 0.75}
        methods = {"awq": True, "scale_estimation": True}
        return nncf.compress_weights(model, dataset=nncf.Dataset(samples), **grid, **methods)

    return _by_nncf(source, folder, compress)


def nncf_8_bits(source: Path, samples: Sequence[Feed], folder: Path) -> Path:
    return _by_nncf(source, folder, lambda nncf, model: nncf.quantize(model, nncf.Dataset(samples)))


def onnxruntime_dynamic(source: Path | onnx.ModelProto, path: Path) -> None:
    """The `q8` of transformers.js: 8-bit weights, and activations quantized at run time."""
    quantization = import_module("onnxruntime.quantization")
    quantization.quantize_dynamic(
        source,
        path,
        op_types_to_quantize=["MatMul", "Gather"],
        per_channel=True,
        weight_type=quantization.QuantType.QInt8,
        # Shape inference does not know the fused operators.
        extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
    )
