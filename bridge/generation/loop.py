"""From a prompt to the tokens that follow it."""

import operator
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from numbers import Integral
from typing import Any, Literal

import numpy as np

from bridge.errors import RunError, UsageError
from bridge.generation.cache import LogitsAfter
from bridge.generation.images import FEATURES, PIXELS, features_of, image_inputs
from bridge.generation.sampling import Sampling, check_number, process_logits
from bridge.generation.settings import Settings

Start = Sequence[int | Sequence[int]]
Reason = Literal["stop", "length", "capacity"]


class Generated(list[int]):
    """The new tokens. `reason` is why they end: a stop token, `max_tokens` or a full cache."""

    def __init__(self, tokens: Sequence[int], reason: Reason) -> None:
        super().__init__(tokens)
        self.reason = reason


def read_prompt(
    settings: Settings, prompt: Any, decoder_prompt: Any
) -> tuple[Start, Mapping[str, Any] | None]:
    """The decoder's first tokens, and the inputs of the encoder if there is one."""
    limits = (settings.capacity, settings.vocabulary)
    if not settings.start:
        if decoder_prompt is not None:
            raise UsageError("decoder_prompt is for a model with an encoder. Use the prompt.")
        if isinstance(prompt, Mapping) and PIXELS in prompt and not settings.image:
            raise UsageError(f"this model takes no {PIXELS}: only a language model was converted")
        ids = prompt.get("input_ids") if settings.image and isinstance(prompt, Mapping) else prompt
        tokens = read_tokens("the prompt", ids, *limits)
        if places := sorted({*tokens} & {*settings.placeholders}):
            raise UsageError(
                f"the prompt's token {places[0]} stands for an image, a video or audio, but only "
                "the language model was converted"
            )
        return tokens, None
    start = settings.start
    if decoder_prompt is not None:
        start = _read_start(decoder_prompt, *limits)
    if isinstance(prompt, Mapping) and not (settings.source and "input_ids" in prompt):
        if settings.image:
            raise UsageError("the prompt lacks its input_ids")
        return start, prompt
    if not settings.source:
        raise UsageError("this model's encoder takes no tokens. Give a dict of its inputs by name.")
    return start, _padded(settings.source, prompt)


def with_images(
    settings: Settings, prompt: Any, start: Start, inputs: Mapping[str, Any] | None, vision: Any
) -> Mapping[str, Any]:
    """What `read_prompt` gives beside the tokens, for a model whose `vision` encodes tiles."""
    ids: Any = inputs["input_ids"][0] if inputs and settings.start else start
    features = features_of(
        settings.image, ids, prompt if isinstance(prompt, Mapping) else {}, vision
    )
    if inputs is None:
        return {FEATURES: features}
    text = {name: inputs[name] for name in ("input_ids", "attention_mask")}
    return text | image_inputs(settings.image, ids, features, 0, len(ids))


def _read_start(given: Any, most: int, vocabulary: int) -> Start:
    """The model chooses among the tokens of an inner list."""
    read = partial(read_tokens, "decoder_prompt", vocabulary=vocabulary)
    if not isinstance(given, list | tuple) or len(given) == 1:  # which may be a batch of one
        return read(given, most)
    lists = {at: read(x, vocabulary) for at, x in enumerate(given) if isinstance(x, list | tuple)}
    firsts = read([lists[at][0] if at in lists else x for at, x in enumerate(given)], most)
    return [lists.get(at, token) for at, token in enumerate(firsts)]


def _padded(source: Mapping[str, int], prompt: Any) -> dict[str, Any]:
    given = dict(prompt) if isinstance(prompt, Mapping) else {"input_ids": prompt}
    ids = read_tokens("the prompt", given["input_ids"], source["length"], source["vocabulary"])
    mask = np.ravel(given.get("attention_mask", [1] * len(ids))).tolist()
    room = source["length"] - len(ids)
    return given | {
        "input_ids": [ids + [source["pad"]] * room],
        "attention_mask": [mask + [0] * room],
    }


def read_tokens(what: str, given: Any, most: int, vocabulary: int) -> list[int]:
    """A sequence of tokens, or a batch of one as a tokenizer gives it."""
    try:
        array = np.asarray(given)
        tokens = list(map(operator.index, array[0] if array.shape[:-1] == (1,) else array))
    except (TypeError, ValueError):
        raise UsageError(
            f"{what} must be a list of token ids from the model's tokenizer, not {given!r:.60}"
        ) from None
    if not 1 <= len(tokens) <= most:
        raise UsageError(f"{what} has {len(tokens)} tokens, but must have from 1 to {most}")
    if unknown := [t for t in tokens if t < 0 or t >= vocabulary > 0]:
        raise UsageError(f"{what} has the token {unknown[0]}, which the model's vocabulary lacks")
    return tokens


def read_ends(settings: Settings, max_tokens: Any, stops: Any) -> tuple[int | None, set[int]]:
    check_number("max_tokens", max_tokens, Integral, 0)
    try:
        return max_tokens, set(
            map(operator.index, settings.stop_tokens if stops is None else stops)
        )
    except TypeError:
        raise UsageError(f"stop_tokens must be a list of token ids, not {stops!r:.60}") from None


def continued(
    logits_after: LogitsAfter,
    settings: Settings,
    start: Start,
    sampling: Sampling,
    max_tokens: int | None,
    stops: Collection[int],
) -> Generated:
    tokens: list[int] = []
    for one in start:
        tokens.append(
            one if isinstance(one, int) else one[int(logits_after(tokens)[list(one)].argmax())]
        )
    made: list[int] = []
    while len(made) != max_tokens:
        if len(tokens) > settings.capacity:
            return Generated(made, "capacity")
        logits = process_logits(logits_after(tokens), settings, tokens, len(made), stops)
        if not np.isfinite(logits.max()):
            raise RunError(f"the model's logits after {len(tokens)} tokens are not finite")
        if (token := sampling.sample(logits, tokens)) in stops:
            return Generated(made, "stop")
        tokens.append(token)
        made.append(token)
    return Generated(made, "length")
