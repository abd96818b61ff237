"""Loads a transformers model."""

import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch

from bridge.errors import BridgeError, InputError
from bridge.extras import require_module
from bridge.importers.huggingface.hub import HubName, quietly
from bridge.importers.huggingface.inputs import as_source
from bridge.importers.huggingface.repository import Repository
from bridge.importers.options import ImportOptions
from bridge.importers.torch.capture import EXCLUSIVE
from bridge.importers.torch.sources import ModuleSource
from bridge.reads import note_read

_HEADLESS = "The checkpoint lacks the head of its language model, so the outputs are its encoder's."
# Parts that only pretraining uses. Checkpoints of encoders often keep them.
_PRETRAINING = re.compile(
    r"pooler|^cls\.|_predictions\.|^vocab_|quantizer|^project_|mask|position_ids"
)


def is_pretrained(module: torch.nn.Module) -> bool:
    return any(base.__name__ == "PreTrainedModel" for base in type(module).__mro__)


def open_model(place: HubName, options: ImportOptions) -> ModuleSource:
    transformers = require_module("transformers", "A Hugging Face model")
    name, trust = place.repository, {"trust_remote_code": options.trust_code}
    where = {"revision": place.revision, "subfolder": place.path}
    repository = Repository(place, options)
    try:
        with EXCLUSIVE, quietly(transformers.utils.logging):
            config = transformers.AutoConfig.from_pretrained(name, **trust, **where)
            note_read(Path(transformers.utils.cached_file(name, "config.json", **where)).parent)
            repository.find("generation_config.json")
            settings = {"dtype": torch.float32, "output_loading_info": True, **trust, **where}
            declared = _declared_class(transformers, config)
            model, loading = (declared or transformers.AutoModel).from_pretrained(name, **settings)
            if is_headless := _lacks_its_head(model, loading["missing_keys"]):
                model, loading = transformers.AutoModel.from_pretrained(name, **settings)
    except BridgeError:
        raise
    except Exception as error:
        if "trust_remote_code" in str(error):
            raise InputError(
                f"{name} has its own code, which loading would run. "
                "If you trust it, add --trust-code (in Python: trust_code=True)."
            ) from error
        reason = str(error).strip().replace(":\n", ": ").partition("\n")[0]
        if not Path(name).is_dir() and "does not appear to have a file named" in reason:
            reason += f" For a model in another format, name its file: hf:{name}/onnx/model.onnx."
        general = InputError(f"transformers cannot load {name}: {reason}")
        raise place.explained(error) or general from error
    source = as_source(model.eval(), options.example_inputs, options.shapes, repository.processor)
    remarks = [_HEADLESS] if is_headless else []
    if unused := _unused(transformers, model, loading["unexpected_keys"]):
        left_out = f"{type(model).__name__} does not use the checkpoint's {unused}."
        if not declared:
            raise InputError(
                f"the config.json of {name} names no class that transformers has, and {left_out} "
                'Name the class in its "architectures", or load the model and pass the module.'
            )
        remarks.append(left_out)
    return replace(source, untrained=frozenset(loading["missing_keys"]), remarks=remarks)


def _declared_class(transformers: Any, config: Any) -> Any:
    """The class that the checkpoint was saved from, with its head, if that is known."""
    if config.model_type == "timm_wrapper" and not config.architectures:
        has_head = config.num_labels > 0
        return transformers.AutoModelForImageClassification if has_head else transformers.AutoModel
    for auto_name, target in (getattr(config, "auto_map", None) or {}).items():
        saved_as = str(target).rpartition(".")[2] in (config.architectures or ())
        if saved_as and not type(config).__module__.startswith("transformers.models."):
            return getattr(transformers, auto_name)
    for name in config.architectures or ():
        found = getattr(transformers, name, None)
        if isinstance(found, type) and issubclass(found, transformers.PreTrainedModel):
            return found
    return None


def _unused(transformers: Any, model: Any, weights: Collection[str]) -> str:
    """The checkpoint's layers that the model has no place for, except those of pretraining."""
    is_encoder = type(model.config) in transformers.MODEL_FOR_MASKED_LM_MAPPING
    lost = (n for n in weights if not (_PRETRAINING.search(n) or (is_encoder and "lm_head" in n)))
    layers = sorted({name.rpartition(".")[0] or name for name in lost})
    return ", ".join(layers[:3]) + (f" and {len(layers) - 3} more" if len(layers) > 3 else "")


def _lacks_its_head(model: Any, missing: Collection[str]) -> bool:
    """Sentence encoders often keep the class name of the language model that they began as."""
    body = {id(weight) for weight in model.base_model.parameters()}
    head = {name for name, weight in model.named_parameters() if id(weight) not in body}
    return type(model).__name__.endswith("ForMaskedLM") and bool(head) and head <= set(missing)
