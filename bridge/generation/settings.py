"""What a loop needs to know of a model, which its file carries as metadata."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields
from typing import Any

from bridge.errors import UsageError
from bridge.ir.op import camel_case

_KEY = "generation"
# The components of a generating model.
ENCODER, DECODER = "encoder", "decoder"


@dataclass(frozen=True)
class Settings:
    capacity: int
    stop_tokens: Sequence[int]
    vocabulary: int = 0
    # Whether `position` may go back, to drop the latest tokens.
    rewinds: bool = True
    # The rising numbers of tokens that keys and values have room for, if they grow.
    slots: Sequence[int] = ()
    # The most tokens that `prefill` takes, if it takes any number from 2 up.
    longest_piece: int = 0
    # The lengths beyond which all tokens run again. `last` then counts to the end of the text.
    restarts: Sequence[int] = ()
    # The first tokens of an encoder's decoder. Of a list among them, the likeliest is taken.
    start: Sequence[int | Sequence[int]] = ()
    # The `length`, `pad` token and `vocabulary` of an encoder of text.
    source: Mapping[str, int] = field(default_factory=dict)
    # Tokens that stand for an image, a video or audio, which the graphs do not take.
    placeholders: Sequence[int] = ()
    # The `token` that stands for a row of an image's features, and the shapes of a `tile` and of
    # its `features`.
    image: Mapping[str, Any] = field(default_factory=dict)
    # The token that must follow a start of one token.
    forced_first: int | None = None
    # Runs of tokens that are never completed.
    banned: Sequence[Sequence[int]] = ()
    banned_first: Sequence[int] = ()
    # No stop token comes before there are this many tokens in all, and this many new ones.
    min_length: int = 0
    min_tokens: int = 0
    # No run of this many tokens occurs twice.
    no_repeat: int = 0
    # Unless a caller gives another.
    repetition_penalty: float = 1.0

    def as_metadata(self) -> dict[str, Any]:
        plain = asdict(Settings(0, ()))
        kept = {name: value for name, value in asdict(self).items() if value != plain[name]}
        return {_KEY: {"stopTokens": []} | {camel_case(name): x for name, x in kept.items()}}

    @staticmethod
    def of(metadata: Mapping[str, Any], name: object = "the model") -> Settings:
        given = metadata.get(_KEY)
        if not isinstance(given, Mapping) or not {"capacity", "stopTokens"} <= set(given):
            raise UsageError(f"{name} was not converted with --kv-cache")
        keys = {one.name: camel_case(one.name) for one in fields(Settings)}
        return Settings(**{name: given[key] for name, key in keys.items() if key in given})
