"""The settings of the tasks that generate text."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bridge.importers.huggingface.repository import Repository, Unusable
from bridge.importers.huggingface.tasks.chat_templates import check_template
from bridge.importers.huggingface.tasks.text import tokenizer_of
from bridge.ir import Graph, Model, ops
from bridge.ir.origin import Origin, originating
from bridge.ir.types import float32

Settings = dict[str, Any]

# The model's own values of these are the defaults of a call. The graph's settings have the rest.
_DEFAULTS = (
    "do_sample", "temperature", "top_k", "top_p", "min_p", "repetition_penalty", "num_beams",
    "length_penalty", "early_stopping", "max_new_tokens", "max_length", "forced_eos_token_id",
    "stop_strings", "renormalize_logits",
)  # fmt: skip
# transformers once wrote this into every file, and its pipelines take it for no limit.
_UNSET_LENGTH = 20
_LANGUAGE_TOKEN = re.compile(r"([a-z]{2}_[A-Z]{2}|[a-z]{3}_[A-Z][a-z]{3})|__([a-z]{2,3})__")


def _config(repository: Repository) -> Settings:
    """Older repositories keep these settings in config.json."""
    own: Settings = repository.json("generation_config.json", is_optional=True)
    return own or repository.json("config.json")


def generation(repository: Repository, *_: Any, cleans_up: bool = True) -> Settings:
    config = _config(repository)
    defaults = {name: config[name] for name in _DEFAULTS if config.get(name) is not None}
    if defaults.get("max_length") == _UNSET_LENGTH:
        del defaults["max_length"]
    return {"tokenizer": tokenizer_of(repository, cleans_up), "defaults": defaults}


def chat(repository: Repository, *_: Any) -> Settings:
    for setting in ("sanitize_control_tokens", "response_template"):
        if getattr(repository.tokenizer, setting, None):
            raise Unusable(f"its tokenizer has a {setting}. Run it with generate().")
    template = repository.tokenizer.chat_template
    named = template if isinstance(template, dict) else {"default": template}
    if named.get("default"):
        check_template(named["default"], repository.tokenizer.special_tokens_map)
    for_tools = {"toolTemplate": named["tool_use"]} if "tool_use" in named else {}
    return generation(repository) | {"chatTemplate": named.get("default")} | for_tools


def _task_parameters(repository: Repository) -> Settings:
    return repository.json("config.json").get("task_specific_params") or {}


def summarizes(repository: Repository) -> bool:
    """The class of an encoder-decoder does not say what it was trained for."""
    names = _task_parameters(repository)
    if any(name.startswith("translation") for name in names):
        return False
    families = ("bart", "bigbird_pegasus", "led", "pegasus", "pegasus_x", "prophetnet")
    return "summarization" in names or repository.config.model_type in families


def summarization(repository: Repository, *_: Any) -> Settings:
    prefix = _task_parameters(repository).get("summarization", {}).get("prefix")
    return generation(repository, cleans_up=False) | {"prefix": prefix or ""}


def translation(repository: Repository, *_: Any) -> Settings:
    prefixes = []
    for name, given in _task_parameters(repository).items():
        pair = re.fullmatch("translation_(?P<from>.+)_to_(?P<to>.+)", name)
        if pair and given.get("prefix"):
            prefixes.append({"prefix": given["prefix"], **pair.groupdict()})
    settings = generation(repository, cleans_up=False) | {"prefixes": prefixes}
    if hasattr(tokenizer := repository.tokenizer, "src_lang"):
        tokens = tokenizer.get_vocab() | getattr(tokenizer, "lang_token_to_id", {})
        found = filter(None, map(_LANGUAGE_TOKEN.fullmatch, tokens))
        languages = {match[1] or match[2]: tokens[match[0]] for match in found}
        if {*tokenizer("")["input_ids"]}.isdisjoint(languages.values()):
            raise Unusable("it is not known how its tokenizer marks languages. Use generate().")
        settings["languages"] = dict(sorted(languages.items()))
    return settings


def sampling_rate(repository: Repository) -> Settings:
    if not (rate := repository.processor.get("sampling_rate")):
        raise Unusable("it has no processor that gives its sampling rate.")
    return {"samplingRate": rate}


def speech(repository: Repository, *_: Any) -> Settings:
    settings, config = sampling_rate(repository) | generation(repository), _config(repository)
    # Whisper's is its number of positions, and transformers' pipeline sets a limit of its own.
    settings["defaults"].pop("max_length", None)
    if languages := config.get("lang_to_id"):
        settings["languages"] = {name.strip("<|>"): token for name, token in languages.items()}
        settings["tasks"] = config.get("task_to_id", {})
    if plain := config.get("no_timestamps_token_id"):
        settings["firstTimestamp"] = plain + 1
        settings["latestStart"] = config.get("max_initial_timestamp_index")
        settings["hop"] = repository.processor.get("hop_length")
    return settings


def with_spectrogram(repository: Repository, model: Model, ports: Mapping[str, str]) -> Model:
    """Long audio is cut into windows after its spectrogram is made, so that is a component."""
    from bridge.importers.huggingface.processors import log_mel_of

    if "input_features" not in ports:
        return model
    if not (log_mel := log_mel_of(repository.load("AutoFeatureExtractor", "its processor"))):
        return model
    with originating(Origin("preprocessing")):
        samples = ops.input("samples", float32, (log_mel.samples + log_mel.window,))
        graphs = {**model.graphs, "spectrogram": Graph({"levels": log_mel.levels(samples)})}
    components = {**model.components, "spectrogram": ["spectrogram"]}
    return replace(model, graphs=graphs, components=components)
