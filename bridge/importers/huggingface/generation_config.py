"""What `--kv-cache` means for any source: its sizes, and transformers' generation settings."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from importlib import import_module
from typing import Any

from bridge.errors import Unsupported, UsageError
from bridge.generation.images import VISION
from bridge.generation.settings import DECODER, ENCODER, Settings
from bridge.generation.trial import Trial
from bridge.importers.options import ImportOptions
from bridge.ir import Graph, Model
from bridge.ir.links import Link

WITHOUT_CACHE = "Convert it without --kv-cache, and run the whole sequence for each token."
PREFILL_TOKENS = 32
# Settings that `generate` does not follow, each with the value at which it does nothing.
_NOT_FOLLOWED = {
    "num_beams": 1,
    "do_sample": False,
    "encoder_repetition_penalty": 1,
    "encoder_no_repeat_ngram_size": 0,
    "exponential_decay_length_penalty": None,
    "forced_eos_token_id": None,
    "guidance_scale": 1,
    "return_timestamps": False,
    "sequence_bias": None,
    "stop_strings": None,
}


def given_width(options: ImportOptions, name: str, alone: bool = True) -> int | None:
    """How many tokens `prefill` is asked to take. `alone` allows no other size beside it."""
    others = alone and (set(options.dims) - {name} or options.shapes)
    if others or options.ranges or options.outputs or options.example_inputs is not None:
        sizes = "the only size to give is" if alone else "give fixed sizes of the encoder, and"
        raise UsageError(f"with --kv-cache, {sizes} a fixed --dim {name}")
    if options.fix or options.inputs:
        raise UsageError("--kv-cache sets the model's inputs, so it takes no --fix or --inputs")
    if (sizes_given := options.dims.get(name)) is None:
        return None
    if len(sizes_given) != 1 or not 1 <= sizes_given[0] <= (options.kv_cache or 0):
        raise UsageError(f"{name} must be one size from 1 to {options.kv_cache}")
    return sizes_given[0]


def smaller_cache(trial: Trial, wrong_length: int) -> str:
    """Advice for a model whose logits are wrong from a length on, if a threshold explains that."""
    passed = [length for length in trial.thresholds if length < wrong_length]
    return (
        f"It acts otherwise beyond {passed[-1]} tokens: use --kv-cache {passed[-1]}."
        if passed
        else ""
    )


def cache_feeders(carried: Iterable[str]) -> dict[str, str]:
    return {f"past.{name}": f"present.{name}" for name in carried}


def generating_model(
    graphs: Mapping[str, Graph], settings: Settings, lines: Iterable[str]
) -> Model:
    """The components of `prefill`, `decode` and perhaps `encode`, linked by their ports' names."""
    carried = (x.removeprefix("past.") for x in graphs["decode"].inputs if x.startswith("past."))
    links = [Link(y, x, DECODER, DECODER) for x, y in cache_feeders(carried).items()]
    components = {DECODER: ["prefill", "decode"]}
    if "encode" in graphs:
        components = {ENCODER: ["encode"], **components}
        links += [Link(name, name, ENCODER, DECODER) for name in graphs["encode"].outputs]
    if VISION in graphs:
        components[VISION] = [VISION]
    assumed, metadata = tuple(dict.fromkeys(lines)), settings.as_metadata()
    return Model(graphs, assumed, metadata, components=components, links=tuple(links))


def settings_from(config: Mapping[str, Any], capacity: int, vocabulary: int) -> Settings:
    """`config` is as in generation_config.json."""
    stop = config.get("eos_token_id")
    stops = [] if stop is None else [stop] if isinstance(stop, int) else list(stop)
    words = [run for run in config.get("bad_words_ids") or () if run not in ([x] for x in stops)]
    return Settings(
        capacity,
        stops,
        vocabulary,
        forced_first=config.get("forced_bos_token_id"),
        banned=(*([token] for token in config.get("suppress_tokens") or ()), *words),
        banned_first=tuple(config.get("begin_suppress_tokens") or ()),
        # The newer setting replaces the older.
        min_length=0 if config.get("min_new_tokens") else config.get("min_length") or 0,
        min_tokens=config.get("min_new_tokens") or 0,
        no_repeat=config.get("no_repeat_ngram_size") or 0,
        repetition_penalty=config.get("repetition_penalty") or 1.0,
    )


def with_start(settings: Settings, config: Mapping[str, Any]) -> Settings:
    """A decoder's start token, and after it a speech model's language and task."""
    firsts = (config.get(name) for name in ("decoder_start_token_id", "bos_token_id"))
    if not isinstance(first := next((x for x in firsts if x is not None), None), int):
        raise Unsupported(
            "the model does not say which token its decoder starts with",
            "Set decoder_start_token_id in its generation_config.",
        )
    language, task = config.get("language"), config.get("task")
    forced = () if language or task else config.get("forced_decoder_ids") or ()
    start: list[Any] = [first, *(token for _, token in forced)]
    if (languages := config.get("lang_to_id")) and start[1:2] in ([], [None]):
        start[1:2] = [_language(language, languages) if language else sorted(languages.values())]
    if (language or task) and (tasks := config.get("task_to_id")):
        start.append(tasks[task or "transcribe"])
    if (plain := config.get("no_timestamps_token_id")) != start[-1]:
        start.append(plain)
    return replace(settings, start=[token for token in start if token is not None])


def _language(name: str, tokens: Mapping[str, int]) -> int:
    codes = import_module("transformers.models.whisper.tokenization_whisper").TO_LANGUAGE_CODE
    code = codes.get(name.lower(), name.lower().strip("<|>"))
    if (token := tokens.get(f"<|{code}|>")) is None:
        raise Unsupported(f"its generation_config has the unknown language {name!r}")
    return token


def assumptions(settings: Settings, config: Mapping[str, Any]) -> list[str]:
    lines = [f"The prompt and the generated text together have at most {settings.capacity} tokens."]
    if settings.start:
        lines = [f"The decoder's text has at most {settings.capacity} tokens."]
    ignored = [
        f"{name}={config[name]}"
        for name, idle in _NOT_FOLLOWED.items()
        if config.get(name) not in (None, idle)
    ]
    if ignored:
        lines.append(
            "generate is greedy unless its options say otherwise, and does not follow the model's "
            f"{', '.join(ignored)}."
        )
    return lines
