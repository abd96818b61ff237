"""A PEFT adapter, merged into its base. The files that it lacks are its base's."""

import copy
import os
import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from bridge.errors import InputError
from bridge.extras import require_module
from bridge.importers.huggingface import hub
from bridge.importers.huggingface.checkpoint import Checkpoint
from bridge.importers.huggingface.repository import Repository
from bridge.reads import note_read

ADAPTER_CONFIG = "adapter_config.json"
ADAPTER_WEIGHTS = ("adapter_model.safetensors", "adapter_model.bin")
_CLASSES = {
    "CAUSAL_LM": "AutoModelForCausalLM",
    "FEATURE_EXTRACTION": "AutoModel",
    "QUESTION_ANS": "AutoModelForQuestionAnswering",
    "SEQ_2_SEQ_LM": "AutoModelForSeq2SeqLM",
    "SEQ_CLS": "AutoModelForSequenceClassification",
    "TOKEN_CLS": "AutoModelForTokenClassification",
}
# An adapter has one of these parts of its own if it has the file.
_PARTS = {
    "AutoConfig": ["config.json"],
    "AutoTokenizer": ["tokenizer_config.json"],
    "AutoImageProcessor": ["preprocessor_config.json", "processor_config.json"],
    "AutoFeatureExtractor": ["preprocessor_config.json", "processor_config.json"],
}
_HEAD = re.compile(r"(classifier|score)(\.out_proj)?\.weight")
_PREFIX = "base_model.model."


class Adapter(Repository):
    def __init__(self, name: str, trust_code: bool) -> None:
        super().__init__(name, trust_code)
        self._own = Repository(name, trust_code)
        self._settings = self._own.json(ADAPTER_CONFIG)
        if not isinstance(self._settings, dict):
            raise InputError(f"the {ADAPTER_CONFIG} of {name} is not a JSON object")

    @cached_property
    def _base(self) -> Repository:
        name = str(self._settings.get("base_model_name_or_path") or "")
        revision = self._settings.get("revision")
        near = [
            Path(name),
            Path(self.place.repository, name),
            Path(self.place.repository, "..", name),
        ]
        # An adapter from the Hub names no folder of this machine.
        for folder in near if name and os.path.isdir(self.place.repository) else ():
            if (folder / "config.json").is_file() and not (folder / ADAPTER_CONFIG).exists():
                return Repository(str(folder), self._trust_code)
        if not re.fullmatch(r"\w[\w.-]*(/\w[\w.-]*)?", name):
            raise InputError(
                f"{self.name} is a PEFT adapter, and its base, {name!r}, is not there. Set "
                f'"base_model_name_or_path" in its {ADAPTER_CONFIG} to a folder or a Hub name.'
            )
        return Repository(hub.PREFIX + "@".join(filter(None, [name, revision])), self._trust_code)

    def find(self, file: str, is_optional: bool = False) -> Path | None:
        return self._own.find(file, True) or self._base.find(file, is_optional)

    def load(self, loader: Any, what: str, **settings: Any) -> Any:
        is_own = any(self._own.find(file, True) for file in _PARTS.get(loader, ()))
        return (self._own if is_own else self._base).load(loader, what, **settings)

    def _explained(self, error: BaseException | None) -> InputError:
        general = f"the adapter {self.name} cannot be merged into {self._base.place.repository}"
        return self._base.place.explained(error, general)

    def read_checkpoint(self, transformers: Any) -> Checkpoint:
        peft = require_module("peft", "A PEFT adapter")
        file = next(filter(None, (self._own.find(name, True) for name in ADAPTER_WEIGHTS)), None)
        if file is None:
            raise InputError(f"the adapter {self.name} has no {ADAPTER_WEIGHTS[0]}")
        for read in (file, self._base.find("config.json")):
            note_read(read.parent if read else file)
        if (kind := peft.PeftConfig.from_pretrained(file.parent)).is_prompt_learning:
            raise InputError(
                f"the adapter {self.name} is for {kind.peft_type.value}, which adds tokens to the "
                "input, so it cannot be merged. Load it with PEFT, and pass the module."
            )
        saved = peft.load_peft_weights(str(file.parent), "cpu")
        weights = {name.removeprefix(_PREFIX): x for name, x in saved.items()}
        model, untrained = self._base_for(transformers, weights)
        adapted = peft.PeftModel.from_pretrained(model, str(file.parent))
        # PEFT only warns of weights that it finds no place for, and of places that stay empty.
        unused = peft.set_peft_model_state_dict(adapted, saved).unexpected_keys
        wanted = peft.get_peft_model_state_dict(adapted, save_embedding_layers=False)
        for name in (*unused, *(wanted.keys() - saved.keys())):
            raise InputError(
                f"the adapter {self.name} does not fit {type(model).__name__}: only one has "
                f"{name.removeprefix(_PREFIX)}. Load the two with PEFT, and pass the module."
            )
        return Checkpoint(_merged(adapted), untrained - weights.keys(), [])

    def _base_for(
        self, transformers: Any, weights: Mapping[str, Any]
    ) -> tuple[Any, frozenset[str]]:
        """The base as the adapter was trained on it, and the weights that its files lack."""
        config, mapping = self.config, self._settings.get("auto_mapping") or {}
        name = _CLASSES.get(self._settings.get("task_type"), mapping.get("base_model_class", ""))
        kind = getattr(transformers, name, None)
        if kind is None:
            model, untrained = self._base.checkpoint.model, self._base.checkpoint.untrained
        else:
            labels = next((len(x) for key, x in weights.items() if _HEAD.fullmatch(key)), None)
            is_new = labels not in (None, self._base.config.num_labels)
            if labels not in (None, config.num_labels):
                config.num_labels = labels
            settings = {"dtype": "float32", "output_loading_info": True}
            model, info = self._base.load(
                kind, "its base", config=config, ignore_mismatched_sizes=is_new, **settings
            )
            untrained = {*info["missing_keys"], *(key for key, *_ in info["mismatched_keys"])}
        # With tokens of its own, an adapter keeps the whole table.
        table = model.get_input_embeddings() if model.main_input_name == "input_ids" else None
        for path in (path for path, module in model.named_modules() if module is table):
            rows = weights.get(f"{path}.weight", weights.get(f"{path}.base_layer.weight"))
            if rows is not None:
                model.resize_token_embeddings(len(rows), mean_resizing=False)
        self.config = model.config
        return model, frozenset(untrained)


def _merged(adapted: Any) -> Any:
    """A PEFT model's base, changed in place to compute what the two compute together."""
    # A change to a tied weight would reach the layer that shares it.
    tied = [id(x) for _, x in adapted.named_parameters(remove_duplicate=False)]
    for layer in adapted.modules():
        base = layer.get_base_layer() if hasattr(layer, "get_base_layer") else None
        if base is not None and tied.count(id(getattr(base, "weight", None))) > 1:
            base.weight = copy.deepcopy(base.weight)
    return adapted.merge_and_unload().float().eval()
