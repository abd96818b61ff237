"""A model's tokenizer, and how its text is padded."""

import json
from typing import Any

from bridge.importers.huggingface.repository import Repository
from bridge.importers.huggingface.tasks.errors import NotServed
from bridge.importers.huggingface.tasks.padding import harmless_padding
from bridge.ir import Model

# The page splits this too, and stops if its tokens are not the tokenizer's own.
_SAMPLE = "Hello, World! The café's 1234 naïve readers don't mind (or do they?)."
# transformers' own mark of a tokenizer that states no limit is far above this.
_NO_LIMIT = 1 << 31


def tokenizer_of(repository: Repository, cleans_up: bool = True) -> dict[str, Any]:
    tokenizer = repository.tokenizer
    if not hasattr(tokenizer, "backend_tokenizer"):
        name = type(tokenizer).__name__
        raise NotServed(f"its tokenizer, {name}, has no tokenizer.json form for a page to run.")
    with repository.reading("its tokenizer"):
        sample = {"text": _SAMPLE, "ids": list(tokenizer(_SAMPLE)["input_ids"])}
        # transformers amends what the repository's own file says, so that file is not copied.
        data = json.loads(tokenizer.backend_tokenizer.to_str())
    cleans_up &= bool(tokenizer.clean_up_tokenization_spaces) and data["model"]["type"] != "BPE"
    special = {name: x for name, x in tokenizer.special_tokens_map.items() if isinstance(x, str)}
    switches = {"clean_up_tokenization_spaces": cleans_up}
    switches |= {"split_special_tokens": bool(tokenizer.split_special_tokens)}
    return {
        "json": json.dumps(data, ensure_ascii=False, separators=(",", ":")),
        "config": special | switches,
        "sample": sample,
    }


def encoder_of(repository: Repository, model: Model, longest: int | None = None) -> dict[str, Any]:
    """For a model that reads a whole text at once. `longest` replaces the tokenizer's limit."""
    described, tokenizer = tokenizer_of(repository), repository.tokenizer
    positions = getattr(repository.config, "max_position_embeddings", None)
    limits = [
        n for n in (longest or tokenizer.model_max_length, positions) if n and 0 < n < _NO_LIMIT
    ]
    longest = int(min(limits, default=_NO_LIMIT))
    return {
        "tokenizer": described,
        "segments": "token_type_ids" in tokenizer(_SAMPLE),
        "padding": harmless_padding(repository, model, longest),
    } | ({"longest": longest} if limits else {})
