"""Loads a transformers model."""

import json
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import torch

from bridge.errors import InputError
from bridge.extras import require_module
from bridge.importers.hub import HubName, quietly
from bridge.importers.options import ImportOptions
from bridge.importers.torch.capture import EXCLUSIVE
from bridge.importers.torch.pretrained import as_source
from bridge.importers.torch.sources import ModuleSource
from bridge.reads import note_read

_HEADLESS = "The checkpoint lacks the head of its language model, so the outputs are its encoder's."


def is_pretrained(module: torch.nn.Module) -> bool:
    return any(base.__name__ == "PreTrainedModel" for base in type(module).__mro__)


def open_model(place: HubName, options: ImportOptions) -> ModuleSource:
    transformers = require_module("transformers", "A Hugging Face model")
    name, trust = place.repository, {"trust_remote_code": options.trust_code}
    where = {"revision": place.revision, "subfolder": place.path}
    find = partial(transformers.utils.cached_file, name, **where)
    try:
        with EXCLUSIVE, quietly(transformers.utils.logging):
            config = transformers.AutoConfig.from_pretrained(name, **trust, **where)
            note_read(Path(find("config.json")).parent)
            settings = {"dtype": torch.float32, "output_loading_info": True, **trust, **where}
            model, loading = _model_class(transformers, config).from_pretrained(name, **settings)
            if is_headless := _lacks_its_head(model, loading["missing_keys"]):
                model, loading = transformers.AutoModel.from_pretrained(name, **settings)
            processor = _processor_settings(find)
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
    source = as_source(model.eval(), options.example_inputs, options.shapes, processor)
    remarks = [_HEADLESS] if is_headless else []
    return replace(source, untrained=frozenset(loading["missing_keys"]), remarks=remarks)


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


def _processor_settings(find: Callable[[str], str]) -> dict[str, Any]:
    """Read as plain data, since running a processor takes packages that a model does not."""
    settings: dict[str, Any] = {}
    for file in ("processor_config.json", "preprocessor_config.json"):
        with suppress(OSError, TypeError, ValueError):
            settings |= json.loads(Path(find(file)).read_bytes())
    return {**settings.get("feature_extractor", {}), **settings}


def harmless_padding(
    place: HubName, options: ImportOptions, ids: Sequence[int], pad: int
) -> str | None:
    """The side on which masked padding does not change the model's first output, by trial."""
    model = open_model(place, ImportOptions(trust_code=options.trust_code)).module
    count, extra = len(ids), 5

    def result(before: int, after: int) -> torch.Tensor:
        tokens = torch.tensor([[pad] * before + list(ids) + [pad] * after])
        mask = torch.tensor([[0] * before + [1] * count + [0] * after])
        with EXCLUSIVE, torch.no_grad():
            first: torch.Tensor = model(input_ids=tokens, attention_mask=mask)[0][0]
        return first[before : before + count] if first.ndim > 1 else first

    # A model that takes no mask, or only some lengths, fails in a way of its own.
    with suppress(Exception):
        plain = result(0, 0)
        for side, ends in (("right", (0, extra)), ("left", (extra, 0))):
            if (result(*ends) - plain).abs().max() <= 1e-4 * plain.abs().max():
                return side
    return None
