"""Loads a transformers model, and derives its inputs from its configuration."""

import inspect
import json
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import torch

from bridge.errors import InputError
from bridge.extras import require_module
from bridge.importers.hub import HubName
from bridge.importers.options import ImportOptions
from bridge.importers.torch import sources
from bridge.importers.torch.capture import EXCLUSIVE
from bridge.importers.torch.program import Input
from bridge.importers.torch.sources import ModuleSource
from bridge.reads import note_read

_TEXT = ("batch_size", "sequence_length")
_DEFAULTS = {
    "batch_size": 1,
    "sequence_length": 128,
    "decoder_sequence_length": 32,
    "num_samples": 16_000,
    "num_frames": 1024,
}
_IMAGE_SIZE = 224
_HEADLESS = "The checkpoint lacks the head of its language model, so the outputs are its encoder's."


def is_pretrained(module: torch.nn.Module) -> bool:
    return any(base.__name__ == "PreTrainedModel" for base in type(module).__mro__)


def open_model(place: HubName, options: ImportOptions) -> ModuleSource:
    transformers = require_module("transformers", "A Hugging Face model")
    name, trust = place.repository, {"trust_remote_code": options.trust_code}
    where = {"revision": place.revision, "subfolder": place.path}
    find = partial(transformers.utils.cached_file, name, **where)
    try:
        with EXCLUSIVE, _quietly(transformers.utils.logging):
            config = transformers.AutoConfig.from_pretrained(name, **trust, **where)
            note_read(Path(find("config.json")).parent)
            settings = {"dtype": torch.float32, "output_loading_info": True, **trust, **where}
            model, loading = _model_class(transformers, config).from_pretrained(name, **settings)
            if is_headless := _lacks_its_head(model, loading["missing_keys"]):
                model, loading = transformers.AutoModel.from_pretrained(name, **settings)
            image_size = _processed_size(find) if _takes(model, "pixel_values") else None
    except Exception as error:
        if "trust_remote_code" in str(error):
            raise InputError(
                f"{name} has its own code, which loading would run. "
                "If you trust it, add --trust-code (in Python: trust_code=True)."
            ) from error
        reason = str(error).strip().partition("\n")[0]
        if not Path(name).is_dir() and "does not appear to have a file named" in reason:
            reason += f" For a model in another format, name its file: hf:{name}/onnx/model.onnx."
        general = InputError(f"transformers cannot load {name}: {reason}")
        raise place.explained(error) or general from error
    source = as_source(model.eval(), options.example_inputs, image_size)
    remarks = [_HEADLESS] if is_headless else []
    return replace(source, untrained=frozenset(loading["missing_keys"]), remarks=remarks)


def as_source(model: Any, examples: Any, image_size: tuple[int, int] | None = None) -> ModuleSource:
    """The model runs without a key-value cache, unless the examples ask for one."""
    if examples is not None:
        source = sources.with_examples(model, examples)
    else:
        ports = list(_inputs(model))
        defaults = _default_sizes(model.config, image_size)
        used = {size: defaults[size] for p in ports for size in p.shape if isinstance(size, str)}
        source = ModuleSource(model, (), {port.name: port for port in ports}, used)
    if _takes(model, "use_cache"):
        return replace(source, kwargs={"use_cache": False, **source.kwargs})
    return source


def _model_class(transformers: Any, config: Any) -> Any:
    """The class that the checkpoint was saved from, with its head."""
    for auto_name, target in (getattr(config, "auto_map", None) or {}).items():
        saved_as = str(target).rpartition(".")[2] in (config.architectures or ())
        if saved_as and not type(config).__module__.startswith("transformers.models."):
            return getattr(transformers, auto_name)
    for name in config.architectures or ():
        found = getattr(transformers, name, None)
        if isinstance(found, type) and issubclass(found, transformers.PreTrainedModel):
            return found
    return transformers.AutoModel


def _lacks_its_head(model: Any, missing: Collection[str]) -> bool:
    """Sentence encoders often keep the class name of the language model that they began as."""
    body = {id(weight) for weight in model.base_model.parameters()}
    head = {name for name, weight in model.named_parameters() if id(weight) not in body}
    return type(model).__name__.endswith("ForMaskedLM") and bool(head) and head <= set(missing)


def _takes(model: Any, name: str) -> bool:
    return name in inspect.signature(model.forward).parameters


def _inputs(model: Any) -> Iterator[Input]:
    config, main = model.config, model.main_input_name
    vision = _vision_config(config)
    is_dual = hasattr(config, "text_config") and hasattr(config, "vision_config")
    if main not in ("input_ids", "pixel_values", "input_features", "input_values"):
        raise InputError(
            f"cannot derive the input {main!r} of {type(model).__name__}. Pass example_inputs, or "
            "name a function that returns (module, example_inputs)."
        )
    if main == "input_ids" or (is_dual and _takes(model, "input_ids")):
        yield Input("input_ids", torch.int64, _TEXT)
        if _takes(model, "attention_mask"):
            yield Input("attention_mask", torch.int64, _TEXT)
        if _takes(model, "token_type_ids") and getattr(config, "type_vocab_size", 0) > 1:
            yield Input("token_type_ids", torch.int64, _TEXT)
    if main == "pixel_values" or (is_dual and _takes(model, "pixel_values")):
        channels = getattr(vision, "num_channels", 3)
        yield Input("pixel_values", model.dtype, ("batch_size", channels, "height", "width"))
    if main == "input_features":
        yield Input(main, model.dtype, ("batch_size", config.num_mel_bins, "num_frames"))
    if main == "input_values":
        is_spectrum = hasattr(config, "num_mel_bins")
        sizes = ("num_frames", config.num_mel_bins) if is_spectrum else ("num_samples",)
        yield Input(main, model.dtype, ("batch_size", *sizes))
    if _takes(model, "decoder_input_ids") and (model.can_generate() or model.base_model is model):
        yield Input("decoder_input_ids", torch.int64, ("batch_size", "decoder_sequence_length"))


def _vision_config(config: Any) -> Any:
    return getattr(config, "vision_config", None) or getattr(config, "encoder", None) or config


def _default_sizes(config: Any, image_size: tuple[int, int] | None) -> dict[str, int]:
    sizes = dict(_DEFAULTS)
    side = image_size or getattr(_vision_config(config), "image_size", None) or _IMAGE_SIZE
    sizes["height"], sizes["width"] = (side, side) if isinstance(side, int) else side
    if (longest := getattr(config.get_text_config(), "max_position_embeddings", None) or 0) > 0:
        sizes["sequence_length"] = min(sizes["sequence_length"], longest)
    if hasattr(config, "max_source_positions"):
        sizes["num_frames"] = 2 * config.max_source_positions
    return sizes


def _processed_size(find: Callable[[str], str]) -> tuple[int, int] | None:
    """The size of the images that the model's own preprocessing makes, where that is fixed."""
    try:
        settings = json.loads(Path(find("preprocessor_config.json")).read_bytes())
    except (OSError, TypeError):
        return None
    crop = settings.get("crop_size") if settings.get("do_center_crop", True) else None
    size = crop or settings.get("size")
    if isinstance(size, dict):
        return (size["height"], size["width"]) if "height" in size else None
    return (size, size) if isinstance(size, int) else None


@contextmanager
def _quietly(logging: Any) -> Iterator[None]:
    verbosity, had_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if had_bars:
            logging.enable_progress_bar()
