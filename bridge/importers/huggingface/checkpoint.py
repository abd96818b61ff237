"""Chooses the class of a transformers model, and accounts for each weight of its checkpoint."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from bridge.errors import InputError

_HEADLESS = "The checkpoint lacks the head of its language model, so the outputs are its encoder's."
# Checkpoints of encoders often keep these parts, which only pretraining uses.
_PRETRAINING = re.compile(
    r"pooler|^cls\.|_predictions|^vocab_|quantizer|^project_|mask|_ids|num_batches_tracked"
)


@dataclass(frozen=True)
class Checkpoint:
    model: Any
    # The weights that the files lack, and that transformers has made up.
    untrained: Collection[str]
    remarks: list[str]


def load_checkpoint(
    transformers: Any, config: Any, load: Callable[[Any], Any], is_pooled: bool = False
) -> Checkpoint:
    """`load` gives a class's model and transformers' loading info.

    sentence-transformers pools a model without its head, whatever class config.json names.
    """
    declared = _declared_class(transformers, config)
    if is_pooled and re.search(
        "ForCausalLM|ForMaskedLM|LMHeadModel", getattr(declared, "__name__", "")
    ):
        declared = transformers.AutoModel
    model, info = load(declared or transformers.AutoModel)
    if remarks := [_HEADLESS] * _lacks_its_head(model, info["missing_keys"]):
        model, info = load(transformers.AutoModel)
    is_encoder = type(config) in transformers.MODEL_FOR_MASKED_LM_MAPPING
    unused = (name for name in info["unexpected_keys"] if not (is_encoder and "lm_head" in name))
    if layers := sorted({n.rpartition(".")[0] or n for n in unused if not _PRETRAINING.search(n)}):
        listed = ", ".join(layers[:3]) + f" and {len(layers) - 3} more" * (len(layers) > 3)
        remarks.append(f"{type(model).__name__} does not use the checkpoint's {listed}.")
        if not declared:
            raise InputError(
                f"the model's config.json names no class that transformers has, and {remarks[-1]} "
                'Name the class in its "architectures", or load the model and pass the module.'
            )
    return Checkpoint(model.eval(), frozenset(info["missing_keys"]), remarks)


def _declared_class(transformers: Any, config: Any) -> Any:
    """The class that the checkpoint was saved from, with its head, if that is known."""
    for auto_name, target in (getattr(config, "auto_map", None) or {}).items():
        saved_as = str(target).rpartition(".")[2] in (config.architectures or ())
        if saved_as and not type(config).__module__.startswith("transformers.models."):
            return getattr(transformers, auto_name)
    for name in config.architectures or ():
        found = getattr(transformers, name, None)
        if isinstance(found, type) and issubclass(found, transformers.PreTrainedModel):
            return found
    return None


def _lacks_its_head(model: Any, missing: Collection[str]) -> bool:
    """Sentence encoders often keep the class name of the language model that they began as."""
    body = {id(weight) for weight in model.base_model.parameters()}
    head = {name for name, weight in model.named_parameters() if id(weight) not in body}
    return type(model).__name__.endswith("ForMaskedLM") and bool(head) and head <= set(missing)
