"""A model's tokenizer, and how its text is padded."""

import json
from typing import Any

from bridge.importers.repository import Repository
from bridge.tasks.errors import NotServed

# The page splits this too, and stops if its library's tokens are not the tokenizer's own.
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
    return {
        "json": json.dumps(data, ensure_ascii=False, separators=(",", ":")),
        "config": special | {"clean_up_tokenization_spaces": cleans_up},
        "sample": sample,
    }


def encoder_of(repository: Repository, longest: int | None = None) -> dict[str, Any]:
    """For a model that reads a whole text at once. `longest` replaces the tokenizer's limit."""
    described, tokenizer = tokenizer_of(repository), repository.tokenizer
    positions = getattr(repository.config, "max_position_embeddings", None)
    limits = [
        n for n in (longest or tokenizer.model_max_length, positions) if n and 0 < n < _NO_LIMIT
    ]
    return {
        "tokenizer": described,
        "segments": "token_type_ids" in tokenizer(_SAMPLE),
        "padding": _padding(repository),
    } | ({"longest": int(min(limits))} if limits else {})


def _padding(repository: Repository) -> dict[str, Any] | None:
    """The token and side of padding that leaves the result as it is, if there is such padding."""
    tokens = (getattr(repository.config, "pad_token_id", None), repository.tokenizer.pad_token_id)
    token = next((one for one in tokens if one is not None and one >= 0), 0)
    if repository.place.is_file:
        return {"token": token, "side": repository.tokenizer.padding_side}
    # A mask does not hide padding from every model: some convolve, or read the last position.
    from bridge.importers.torch.huggingface import harmless_padding

    with repository.reading("its model"):
        ids = repository.tokenizer(_SAMPLE[:13])["input_ids"]
        side = harmless_padding(repository.place, repository.options, ids, token)
    return {"token": token, "side": side} if side else None
