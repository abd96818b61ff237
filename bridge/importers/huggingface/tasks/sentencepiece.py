"""The tokenizers of Marian, M2M100 and SigLIP in the form of a tokenizer.json, which they lack.

Each splits text with a SentencePiece model, and looks the pieces up in a vocabulary of its own.
"""

import base64
import re
from typing import Any

from bridge.extras import require_module
from bridge.importers.huggingface.repository import Unusable

_SPACE = "\u2581"
_ANY_NUMBER = 1 << 20
_MODELS = {
    "MarianTokenizer": "spm_source",
    "M2M100Tokenizer": "sp_model",
    "SiglipTokenizer": "sp_model",
}


def as_tokenizer_json(tokenizer: Any) -> dict[str, Any]:
    name = type(tokenizer).__name__
    attribute = _MODELS.get(name)
    if not attribute or getattr(tokenizer, "separate_vocabs", False):
        raise Unusable(f"its tokenizer, {name}, has no tokenizer.json form for a page to run.")
    messages = require_module("sentencepiece.sentencepiece_model_pb2", name)
    proto = messages.ModelProto.FromString(getattr(tokenizer, attribute).serialized_model_proto())
    spec, trainer = proto.normalizer_spec, proto.trainer_spec
    is_plain = all(piece.type != piece.USER_DEFINED for piece in proto.pieces)
    is_usual = spec.add_dummy_prefix and spec.remove_extra_whitespaces and is_plain
    if not is_usual or trainer.byte_fallback or trainer.treat_whitespace_as_suffix:
        raise Unusable("its SentencePiece model has settings that a page cannot follow.")
    scores = {piece.piece: piece.score for piece in proto.pieces if piece.type == piece.NORMAL}
    ids = tokenizer.get_vocab() | getattr(tokenizer, "lang_token_to_id", {})
    size = max(ids.values()) + 1
    # These take part in splitting a word, and then become the unknown token.
    ids |= {piece: size + n for n, piece in enumerate(sorted(scores.keys() - ids.keys()))}
    build = {trainer.UNIGRAM: _unigram, trainer.BPE: _bpe}.get(trainer.model_type)
    if not build:
        raise Unusable("its SentencePiece model is neither Unigram nor BPE.")
    charsmap = base64.b64encode(spec.precompiled_charsmap).decode()
    punctuation = {"type": "Replace", "pattern": {"Regex": r"[!-/:-@\[-`{-~]"}, "content": ""}
    normalizers = [
        *[{"type": "Lowercase"}] * bool(getattr(tokenizer, "do_lower_case", False)),
        *[punctuation] * hasattr(tokenizer, "remove_punctuation"),
        *[{"type": "Precompiled", "precompiled_charsmap": charsmap}] * bool(charsmap),
        {"type": "Replace", "pattern": {"Regex": " +"}, "content": " "},
        {"type": "Strip", "strip_left": True, "strip_right": True},
    ]
    special = set(tokenizer.all_special_tokens)
    marks = sorted(special | {token for token in ids if re.fullmatch(r">>\w+<<", token)})
    metaspace = {"type": "Metaspace", "replacement": _SPACE, "split": trainer.split_by_whitespace}
    strip = {"type": "Strip", "content": " ", "start": _ANY_NUMBER, "stop": _ANY_NUMBER}
    return {
        "added_tokens": [{"id": ids[x], "content": x, "special": x in special} for x in marks],
        "normalizer": {"type": "Sequence", "normalizers": normalizers},
        "pre_tokenizer": metaspace,
        "model": build(ids, scores, tokenizer.unk_token) | {"unknown_from": size},
        "post_processor": _template(tokenizer.build_inputs_with_special_tokens([-1])),
        "decoder": {"type": "Sequence", "decoders": [metaspace, {"type": "Fuse"}, strip]},
    }


def _unigram(ids: dict[str, int], scores: dict[str, float], unknown: str) -> dict[str, Any]:
    """A token without a score takes no part in splitting."""
    tokens = {id: token for token, id in ids.items()}
    listed = (tokens.get(id, "") for id in range(max(tokens) + 1))
    return {
        "type": "Unigram",
        "vocab": [[x, scores.get(x)] for x in listed],
        "unk_id": ids[unknown],
    }


def _bpe(ids: dict[str, int], scores: dict[str, float], unknown: str) -> dict[str, Any]:
    """SentencePiece joins the two neighbours that make the piece with the highest score."""
    merges = [
        [piece[:cut], piece[cut:]]
        for piece in sorted(scores, key=lambda piece: -scores[piece])
        for cut in range(1, len(piece))
        if piece[:cut] in scores and piece[cut:] in scores
    ]
    return {"type": "BPE", "vocab": ids, "merges": merges, "unk_token": unknown, "fuse_unk": True}


def _template(ids: list[int]) -> dict[str, Any]:
    """`ids` has -1 in the text's place."""
    single = [
        {"Sequence": {"id": "A", "type_id": 0}} if id < 0 else {"SpecialToken": {"id": str(id)}}
        for id in ids
    ]
    special = {str(id): {"ids": [id]} for id in ids if id >= 0}
    return {"type": "TemplateProcessing", "single": single, "special_tokens": special}
