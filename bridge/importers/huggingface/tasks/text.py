"""A model's tokenizer, and how its text is padded."""

import json
import re
from collections.abc import Mapping
from typing import Any

from bridge.importers.huggingface.repository import Repository, Unusable
from bridge.importers.huggingface.tasks.padding import harmless_padding
from bridge.importers.huggingface.tasks.sentence_transformers import modules_of
from bridge.importers.huggingface.tasks.sentencepiece import as_tokenizer_json
from bridge.ir import Model

# The page splits this too, and stops if its tokens are not the tokenizer's own.
_SAMPLE = "Hello, World! The café's 1234 naïve readers don't mind (or do they?)."
# transformers' own mark of a tokenizer that states no limit is far above this.
_NO_LIMIT = 1 << 31
_PATTERNS = re.compile(r'"Regex": ("(?:\\.|[^"\\])*")')
# POSIX classes, intersections of classes, back-references, and flags.
_UNTRANSLATED = re.compile(r"\[:\^?[a-z]+:\]|&&(?=\[)|\\[1-9k]|\(\?(?!i:)[imx-]+[:)]")


def tokenizer_of(repository: Repository, cleans_up: bool = True) -> dict[str, Any]:
    tokenizer = repository.tokenizer
    with repository.reading("its tokenizer"):
        sample = {"text": _SAMPLE, "ids": list(tokenizer(_SAMPLE)["input_ids"])}
        # transformers amends what the repository's own file says, so that file is not copied.
        backend = getattr(tokenizer, "backend_tokenizer", None)
        data = json.loads(backend.to_str()) if backend else as_tokenizer_json(tokenizer)
    _check_supported(data)
    cleans_up &= bool(tokenizer.clean_up_tokenization_spaces) and data["model"]["type"] != "BPE"
    special = {name: x for name, x in tokenizer.special_tokens_map.items() if isinstance(x, str)}
    config = special | {
        "clean_up_tokenization_spaces": cleans_up,
        "split_special_tokens": bool(tokenizer.split_special_tokens),
    }
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    side = {"truncatesLeft": True} if tokenizer.truncation_side == "left" else {}
    return {"json": text, "config": config, "sample": sample, **side}


def _check_supported(data: dict[str, Any]) -> None:
    """The components that web/tokenizer lacks."""
    steps = json.dumps([data["pre_tokenizer"], data["decoder"]])
    lacking = [kind for kind in ("UnicodeScripts", "CTC") if f'"type": "{kind}"' in steps]
    for pattern in _PATTERNS.findall(json.dumps([data["normalizer"], data["pre_tokenizer"]])):
        # An escaped character has no meaning of its own, unless it is a back-reference.
        plain = re.sub(r"\\[^1-9k]", "", json.loads(pattern))
        lacking += [f"{x} in a regular expression" for x in _UNTRANSLATED.findall(plain)]
    for what in lacking + ["BPE dropout"] * bool(data["model"].get("dropout")):
        raise Unusable(f"its tokenizer has {what}, which a page cannot run.")


def encoder_of(
    repository: Repository, model: Model, ports: Mapping[str, str], longest: int | None = None
) -> dict[str, Any]:
    """The settings of a model that reads a whole text. `longest` replaces the tokenizer's limit."""
    described, tokenizer = tokenizer_of(repository), repository.tokenizer
    positions = getattr(repository.config, "max_position_embeddings", None)
    limits = (longest or tokenizer.model_max_length, positions, _NO_LIMIT)
    longest = int(min(n for n in limits if n and n > 0))
    axes = [graph.inputs[ports["input_ids"]].shape[-1] for graph in model.graphs.values()]
    padding = harmless_padding(repository, axes, longest) if "attention_mask" in ports else None
    return {
        "tokenizer": described,
        "segments": "token_type_ids" in tokenizer(_SAMPLE),
        "padding": padding,
        # An exported file may quantize by the range of a whole batch.
        "batches": not repository.place.is_file,
    } | ({"longest": longest} if longest < _NO_LIMIT else {})


def embedding(repository: Repository, model: Model, ports: Mapping[str, str]) -> dict[str, Any]:
    if not (modules := modules_of(repository)):
        return encoder_of(repository, model, ports)
    if modules.settings["dense"] and not repository.place.is_file:
        from bridge.importers.huggingface.tasks.sentence_head import head_of

        head_of(repository, modules)  # says what is wrong with a Dense module
    if modules.settings["dense"] and "sentence_embedding" not in ports:
        raise Unusable("its Dense module needs the output 'sentence_embedding', which it lacks.")
    return encoder_of(repository, model, ports, modules.longest) | modules.settings
