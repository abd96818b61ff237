"""What sentence-transformers does around a model, from the files that it saves."""

from typing import Any

from bridge.importers.repository import Repository
from bridge.tasks.errors import NotServed
from bridge.tasks.text import encoder_of

# In the order in which their vectors are joined.
_MODES = {
    "pooling_mode_cls_token": "cls",
    "pooling_mode_max_tokens": "max",
    "pooling_mode_mean_tokens": "mean",
    "pooling_mode_mean_sqrt_len_tokens": "mean_sqrt_len_tokens",
    "pooling_mode_weightedmean_tokens": "weightedmean",
    "pooling_mode_lasttoken": "lasttoken",
}


def embedding(repository: Repository) -> dict[str, Any]:
    if not (modules := repository.json("modules.json")):
        return encoder_of(repository)
    steps = [module["type"].rpartition(".")[2] for module in modules]
    if steps not in (["Transformer", "Pooling"], ["Transformer", "Pooling", "Normalize"]):
        raise NotServed(
            f"its sentence-transformers modules are {', '.join(steps)}, "
            "and only Transformer, Pooling and Normalize are known."
        )
    pooling = repository.json(f"{modules[1]['path']}/config.json")
    modes = pooling.get("pooling_mode") or [m for key, m in _MODES.items() if pooling.get(key)]
    if not modes:
        raise NotServed("its Pooling module has no config.json that names a mode.")
    own = repository.json("sentence_bert_config.json")
    general = repository.json("config_sentence_transformers.json")
    prompts = general.get("prompts") or {}
    if any(prompts.values()) and not pooling.get("include_prompt", True):
        raise NotServed("its pooling leaves out the prompt, which is not supported.")
    return encoder_of(repository, own.get("max_seq_length")) | {
        "pooling": modes,
        "normalize": "Normalize" in steps,
        "lowerCase": bool(own.get("do_lower_case")),
        "prompts": prompts,
        "prompt": general.get("default_prompt_name"),
    }
