"""What sentence-transformers does around a model, from the files that it saves."""

import re
from dataclasses import dataclass
from typing import Any

from bridge.importers.huggingface.repository import Repository, Unusable

# In the order in which their vectors are joined.
_MODES = {
    "pooling_mode_cls_token": "cls",
    "pooling_mode_max_tokens": "max",
    "pooling_mode_mean_tokens": "mean",
    "pooling_mode_mean_sqrt_len_tokens": "mean_sqrt_len_tokens",
    "pooling_mode_weightedmean_tokens": "weightedmean",
    "pooling_mode_lasttoken": "lasttoken",
}
# The first of these that there is has the Transformer module's settings.
_FAMILIES = ("bert", "roberta", "distilbert", "camembert", "albert", "xlm-roberta", "xlnet")
# Settings that are followed, or have no bearing on the embedding of one text.
_KNOWN = ("max_seq_length", "do_lower_case", "unpad_inputs", "query_length", "document_length")
# Any other setting must be empty, or have this value.
_TRANSFORMER = {
    "transformer_task": "feature-extraction",
    "modality_config": {"text": {"method": "forward", "method_output_name": "last_hidden_state"}},
    "module_output_name": "token_embeddings",
}
ON_SENTENCES = dict.fromkeys(("module_input_name", "module_output_name"), "sentence_embedding")


@dataclass(frozen=True)
class Modules:
    """`later` has the type and the folder of each module after the pooling."""

    modes: list[str]
    later: list[tuple[str, str]]
    longest: int | None
    settings: dict[str, Any]


def modules_of(repository: Repository, is_optional: bool = False) -> Modules | None:
    if not (modules := repository.json("modules.json", is_optional)):
        return None
    steps = [re.sub(r"^sentence_transformers\..*\.", "", module["type"]) for module in modules]
    if steps[:2] != ["Transformer", "Pooling"] or not {*steps[2:]} <= {"Dense", "Normalize"}:
        raise Unusable(
            f"its sentence-transformers modules are {', '.join(steps)}, "
            "and only Transformer, Pooling, Dense and Normalize are known."
        )
    if folder := modules[0].get("path"):
        raise Unusable(f"its Transformer module is another model, in {folder}.")
    pooling = repository.json(f"{modules[1]['path']}/config.json")
    modes = pooling.get("pooling_mode") or [m for key, m in _MODES.items() if pooling.get(key)]
    if not modes:
        raise Unusable("its Pooling module has no config.json that names a mode.")
    files = (repository.json(f"sentence_{family}_config.json") for family in _FAMILIES)
    own: dict[str, Any] = next(filter(None, files), {})
    check_usual({name: x for name, x in own.items() if name not in _KNOWN}, _TRANSFORMER)
    later = [(step, module["path"]) for step, module in zip(steps, modules, strict=True)][2:]
    for folder in (folder for step, folder in later if step == "Normalize"):
        check_usual(repository.json(f"{folder}/config.json", is_optional=True), ON_SENTENCES)
    general = repository.json("config_sentence_transformers.json")
    check_usual({"model_type": general.get("model_type")}, {"model_type": "SentenceTransformer"})
    prompts = general.get("prompts") or {}
    if any(prompts.values()) and not pooling.get("include_prompt", True):
        raise Unusable("its pooling leaves out the prompt, which is not supported.")
    modes = [modes] if isinstance(modes, str) else modes
    if unknown := {*modes} - {*_MODES.values()}:
        raise Unusable(f"its pooling mode {min(unknown)!r} is not known.")
    settings = {
        "pooling": modes,
        "dense": "Dense" in steps,
        "normalize": "Normalize" in steps,
        "lowerCase": bool(own.get("do_lower_case")),
        "prompts": prompts,
        "prompt": general.get("default_prompt_name"),
        "dimensions": general.get("truncate_dim"),
    }
    return Modules(modes, later, own.get("max_seq_length"), settings)


def check_usual(settings: dict[str, Any], usual: dict[str, Any]) -> None:
    for name, value in settings.items():
        if value and value not in (usual.get(name), {"trust_remote_code": True}):
            raise Unusable(f"sentence-transformers' {name} = {value!r} is not supported.")
