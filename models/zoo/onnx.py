"""Real ONNX models: downloaded as they are, or exported by torch.onnx.export as users do."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from bridge.extras import require_module, switch_off_telemetry
from bridge.importers.huggingface.repository import Repository
from models.zoo.entry import Arrays, Entry, cached
from models.zoo.inputs import sample_image, spectrogram, tokens

_MINILM = "Xenova/all-MiniLM-L6-v2"


def run_onnxruntime(path: Path, inputs: Arrays) -> Arrays:
    switch_off_telemetry()
    runtime = require_module("onnxruntime", "The zoo")
    session = runtime.InferenceSession(str(path), providers=["CPUExecutionProvider"])
    names = [port.name for port in session.get_outputs()]
    return dict(zip(names, session.run(names, inputs), strict=True))


def _minilm(name: str, file: str) -> Entry:
    def download() -> Path:
        return Path(require_module("huggingface_hub", "The zoo").hf_hub_download(_MINILM, file))

    options = {"dims": {"batch_size": 1, "sequence_length": 128}}
    inputs = partial(tokens, _MINILM, 128)
    return Entry(name, f"{_MINILM}, {file}", download, inputs, run_onnxruntime, options)


def _exported(
    name: str,
    repository: str,
    load: Callable[[str], Any],
    inputs: Callable[[], Arrays],
    outputs: Sequence[str],
    dims: Mapping[str, int],
    part: str = "",
    exact: Callable[[Path, Arrays], Arrays] | None = None,
) -> Entry:
    """A transformers model, or its submodule `part`. `dims` names every input's leading axes."""

    def export(path: Path) -> None:
        torch = require_module("torch", "Exporting a zoo model")
        model = load(repository)
        model.config.use_cache = False
        feeds = inputs()

        def forward(*tensors: Any) -> tuple[Any, ...]:
            result = model.get_submodule(part)(**dict(zip(feeds, tensors, strict=True)))
            return tuple(result[output] for output in outputs)

        wrapper = torch.nn.Module()
        wrapper.model, wrapper.forward = model, forward
        torch.onnx.export(
            wrapper.eval(),
            tuple(map(torch.from_numpy, feeds.values())),
            path,
            input_names=list(feeds),
            output_names=list(outputs),
            dynamic_axes={port: dict(enumerate(dims)) for port in feeds},
            opset_version=17,
            dynamo=False,
        )

    origin = f"{repository}{f' ({part})' if part else ''}, exported with opset 17"
    source = partial(cached, f"{name}.onnx", export)
    return Entry(name, origin, source, inputs, run_onnxruntime, {"dims": dims}, exact)


def _pretrained(architecture: str, repository: str) -> Any:
    transformers = require_module("transformers", "Exporting a zoo model")
    return getattr(transformers, architecture).from_pretrained(repository)


def _detr(repository: str) -> Any:
    """As the converter loads it, since transformers alone would need timm."""
    return Repository(f"hf:{repository}", trust_code=False).checkpoint.model


def prompt(length: int = 64) -> Arrays:
    encoded = tokens("distilbert/distilgpt2", length)
    return {name: encoded[name] for name in ("input_ids", "attention_mask")}


def _whisper_encoder_in_float64(source: Path, inputs: Arrays) -> Arrays:
    torch = require_module("torch", "The zoo")
    encoder = _pretrained("WhisperModel", "openai/whisper-tiny").encoder.double()
    with torch.no_grad():
        result = encoder(torch.from_numpy(inputs["input_features"]).double())
    return {"last_hidden_state": result.last_hidden_state.numpy()}


MINILM = _minilm("minilm", "onnx/model.onnx")
MINILM_QUANTIZED = _minilm("minilm-quantized", "onnx/model_quantized.onnx")
RESNET = _exported(
    "resnet-50",
    "microsoft/resnet-50",
    partial(_pretrained, "ResNetForImageClassification"),
    lambda: {"pixel_values": sample_image(224, 224)},
    ["logits"],
    {"batch_size": 1},
)
RESNET_ANY_SIZE = _exported(
    "resnet-50-any-size",
    "microsoft/resnet-50",
    partial(_pretrained, "ResNetForImageClassification"),
    RESNET.inputs,
    ["logits"],
    {"batch_size": 1, "num_channels": 3, "height": 224, "width": 224},
)
DISTILGPT2 = _exported(
    "distilgpt2",
    "distilbert/distilgpt2",
    partial(_pretrained, "GPT2LMHeadModel"),
    prompt,
    ["logits"],
    {"batch_size": 1, "sequence_length": 64},
)
WHISPER_ENCODER = _exported(
    "whisper-tiny-encoder",
    "openai/whisper-tiny",
    partial(_pretrained, "WhisperModel"),
    spectrogram,
    ["last_hidden_state"],
    {"batch_size": 1},
    part="encoder",
    exact=_whisper_encoder_in_float64,
)
DETR = _exported(
    "detr-resnet-50",
    "facebook/detr-resnet-50",
    _detr,
    lambda: {"pixel_values": sample_image(320, 416)},
    ["logits", "pred_boxes"],
    {"batch_size": 1},
)

# The quantized model is not among them: rounding amplifies any difference in the last bit, so it
# is judged by its distance from the float model.
ENTRIES = [MINILM, RESNET, DISTILGPT2, WHISPER_ENCODER, DETR]
