"""Which task a model has, and the settings that transformers' pipeline of that task would use."""

import re
from collections.abc import Callable
from typing import Any

from bridge.importers.huggingface.repository import Repository
from bridge.importers.huggingface.tasks.errors import NotServed
from bridge.importers.huggingface.tasks.sentences import embedding
from bridge.importers.huggingface.tasks.text import encoder_of, tokenizer_of
from bridge.ir import Model

Settings = dict[str, Any]

_SPEECH = "automatic-speech-recognition"
# What transformers' clean_up_tokenization joins, in its order.
_APART = (" .", " ?", " !", " ,", " ' ", " n't", " 'm", " 's", " 've", " 're")


def describe(repository: Repository, model: Model) -> Settings:
    with repository.reading("its settings") as transformers:
        kind, settings = _kind(repository, model, transformers)
        generates = settings in (_chat, _translation, _speech)
        if generates and "generation" not in model.metadata:
            raise NotServed(
                f"{kind} needs a cache. Convert it with --kv-cache, as in --kv-cache 256."
            )
        return {"kind": kind, **settings(repository)}


def _kind(
    repository: Repository, model: Model, transformers: Any
) -> tuple[str, Callable[[Repository], Settings]]:
    config = repository.config
    name = next(iter(config.architectures or ()), "")
    inputs = {*model.graph.inputs, *repository.options.rename}
    outputs = {*model.graph.outputs, *repository.options.rename}
    tables = transformers.models.auto.modeling_auto

    def is_for(task: str) -> bool:
        classes = getattr(tables, f"MODEL_FOR_{task}_MAPPING_NAMES").get(config.model_type, ())
        return name in ([classes] if isinstance(classes, str) else classes)

    if name.endswith("ForSequenceClassification") and "input_ids" in inputs:
        return "text-classification", lambda r: _classes(r) | encoder_of(r, model)
    if is_for("IMAGE_CLASSIFICATION") or name.endswith("ForImageClassification"):
        return "image-classification", _classes
    if is_for("OBJECT_DETECTION"):
        return "object-detection", _detection
    if name.endswith("ForCTC"):
        return _SPEECH, _letters
    if is_for("SPEECH_SEQ_2_SEQ"):
        return _SPEECH, _speech
    if is_for("SEQ_TO_SEQ_CAUSAL_LM"):
        return "translation", _translation
    if is_for("CAUSAL_LM") or name.endswith("ForCausalLM"):
        return "text-generation", _chat
    if "last_hidden_state" in outputs and "input_ids" in inputs:
        return "feature-extraction", lambda r: embedding(r, model)
    raise NotServed(f"it has no task for a {name or config.model_type}. Run it with load().")


def _labels(config: Any) -> list[str]:
    return [str(config.id2label.get(i, f"LABEL_{i}")) for i in range(config.num_labels)]


def _classes(repository: Repository) -> Settings:
    config = repository.config
    problem = getattr(config, "problem_type", None)
    is_each_alone = problem == "multi_label_classification" or config.num_labels == 1
    scores = "none" if problem == "regression" else "sigmoid" if is_each_alone else "softmax"
    return {"labels": _labels(config), "scores": scores}


def _detection(repository: Repository) -> Settings:
    """Each processor has its own way from logits to boxes."""
    processor = repository.processor
    named = processor.get("image_processor_type") or processor.get("feature_extractor_type") or ""
    ways: dict[str, Settings] = {
        "Detr": {"scores": "softmax"},
        "Yolos": {"scores": "softmax"},
        "ConditionalDetr": {"scores": "sigmoid", "most": 100},
        "DeformableDetr": {"scores": "sigmoid", "most": 100},
        "RTDetr": {"scores": "sigmoid"},
    }
    if (way := ways.get(re.sub("(ImageProcessor|FeatureExtractor).*", "", named))) is None:
        raise NotServed(f"it is not known how its processor, {named or 'none'}, chooses boxes.")
    return {"labels": _labels(repository.config), **way}


def _chat(repository: Repository) -> Settings:
    settings = {"tokenizer": tokenizer_of(repository)}
    for setting in ("sanitize_control_tokens", "response_template"):
        if getattr(repository.tokenizer, setting, None):
            raise NotServed(f"its tokenizer has a {setting}. Run it with generate().")
    template = repository.tokenizer.chat_template
    template = template.get("default") if isinstance(template, dict) else template
    return settings | ({"chatTemplate": template} if template else {})


def _translation(repository: Repository) -> Settings:
    if hasattr(repository.tokenizer, "src_lang"):
        raise NotServed("its tokenizer marks languages with tokens. Run it with generate().")
    prefixes = []
    for name, given in (getattr(repository.config, "task_specific_params", None) or {}).items():
        pair = re.fullmatch("translation_(?P<from>.+)_to_(?P<to>.+)", name)
        if given.get("prefix"):
            prefixes.append({"prefix": given["prefix"], **(pair.groupdict() if pair else {})})
    return {"tokenizer": tokenizer_of(repository, cleans_up=False), "prefixes": prefixes}


def _sound(repository: Repository) -> Settings:
    if not (rate := repository.processor.get("sampling_rate")):
        raise NotServed("it has no processor that gives its sampling rate.")
    return {"samplingRate": rate}


def _speech(repository: Repository) -> Settings:
    settings = _sound(repository) | {"tokenizer": tokenizer_of(repository)}
    config = repository.json("generation_config.json")
    if languages := config.get("lang_to_id"):
        settings["languages"] = {name.strip("<|>"): token for name, token in languages.items()}
        settings["tasks"] = config.get("task_to_id", {})
    if plain := config.get("no_timestamps_token_id"):
        settings["firstTimestamp"] = plain + 1
    return settings


def _letters(repository: Repository) -> Settings:
    """A CTC model's vocabulary, as the text that each token stands for."""
    tokenizer = repository.tokenizer
    if not hasattr(tokenizer, "replace_word_delimiter_char"):
        raise NotServed(f"it is not known how its {type(tokenizer).__name__} spells words.")
    special = {
        tokenizer.word_delimiter_token: tokenizer.replace_word_delimiter_char,
        tokenizer.pad_token: "",
    }
    tokens = tokenizer.convert_ids_to_tokens(list(range(repository.config.vocab_size)))
    letters = [special.get(token, token) for token in tokens]
    joins = [[apart, apart.strip()] for apart in _APART if tokenizer.clean_up_tokenization_spaces]
    cased = [letter.lower() for letter in letters] if tokenizer.do_lower_case else letters
    return _sound(repository) | {"letters": cased, "joins": joins}
