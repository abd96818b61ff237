"""A text file as inputs for a Hugging Face model, by that model's own tokenizer."""

import codecs
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from bridge.errors import InputError
from bridge.importers.huggingface.opening import repository_of
from bridge.importers.huggingface.repository import Unusable
from bridge.ir import Array

# More takes longer, and changes little.
_MOST_TOKENS = 1 << 16
_MOST_BYTES = 64 * _MOST_TOKENS
_USE_ARRAYS = "Give a .npz file of inputs instead."


@dataclass(frozen=True)
class Text:
    text: str
    tokenizer: Any

    def windows(self, length: int) -> dict[str, Array]:
        """Consecutive pieces of the text, each with the special tokens that the model expects."""
        cut = {"truncation": True, "max_length": length, "return_overflowing_tokens": True}
        pieces = self.tokenizer(self.text, **cut)["input_ids"][: max(2, _MOST_TOKENS // length)]
        ids = np.full((len(pieces), length), self.tokenizer.pad_token_id or 0)
        for row, piece in zip(ids, pieces, strict=True):
            row[: len(piece)] = piece
        mask = np.arange(length) < np.array([[len(piece)] for piece in pieces])
        return {
            "input_ids": ids,
            "attention_mask": mask.astype(ids.dtype),
            "token_type_ids": np.zeros_like(ids),
            "position_ids": np.broadcast_to(np.arange(length), ids.shape),
        }


def read_text(path: Path, source: Any, trust_code: bool) -> Text:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES)
        decoder = codecs.getincrementaldecoder(json.detect_encoding(data))()
        text = decoder.decode(data, final=len(data) < _MOST_BYTES)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is neither a .npz file nor text in UTF-8 or UTF-16") from error
    if not text.strip():
        raise InputError(f"{path} has no samples: it is empty")
    return Text(text.replace("\r\n", "\n"), _tokenizer(path, source, trust_code))


def _tokenizer(path: Path, source: Any, trust_code: bool) -> Any:
    try:
        if (repository := repository_of(source, trust_code)) is None:
            raise Unusable("text needs a Hugging Face model's tokenizer.")
        if not repository.tokenizer.is_fast:
            raise Unusable("it has no fast one.")
    except Unusable as error:
        raise InputError(
            f"the model has no tokenizer that could read {path}: {error} {_USE_ARRAYS}"
        ) from error
    return repository.tokenizer
