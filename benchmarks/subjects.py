"""The ONNX files that the latency benchmarks run."""

from dataclasses import replace
from pathlib import Path

from benchmarks.measure import run_python
from benchmarks.quantizers import onnxruntime_8_bits
from models.zoo import onnx, tensorflow
from models.zoo.entry import Arrays, Entry, cached


def _mobilenet() -> Path:
    """As a Keras user gets it today."""

    def export(path: Path) -> None:
        source = tensorflow.saved_model("MobileNetV2")
        shape = ("--inputs", "image:0[1,224,224,3]")
        run_python("-m", "tf2onnx.convert", "--saved-model", source, *shape, "--output", path)

    return cached("MobileNetV2.tf2onnx.onnx", export)


def _image() -> Arrays:
    return {"image:0": tensorflow.images("MobileNetV2")[:1]}


def _static_resnet(weight_bits: int) -> Entry:
    name, resnet = f"resnet-50-{weight_bits}-bit", onnx.RESNET

    def quantize(path: Path) -> None:
        samples, narrow = [resnet.inputs()], weight_bits == 7
        onnxruntime_8_bits(resnet.source(), samples, path.parent, reduce_range=narrow).rename(path)

    return replace(resnet, name=name, source=lambda: cached(f"{name}.onnx", quantize))


MOBILENET = Entry("mobilenetv2", "tf2onnx", _mobilenet, _image, onnx.run_onnxruntime)
MODELS = [onnx.MINILM, onnx.RESNET, MOBILENET, onnx.DISTILGPT2, onnx.WHISPER_ENCODER]
WITH_QUANTIZED = [MODELS[0], onnx.MINILM_QUANTIZED, *MODELS[1:]]
STATICALLY_QUANTIZED = [_static_resnet(7), _static_resnet(8)]
FLOAT_ORIGINALS = {
    onnx.MINILM_QUANTIZED.name: onnx.MINILM,
    **{entry.name: onnx.RESNET for entry in STATICALLY_QUANTIZED},
}
