"""The tasks, each with the settings that transformers' pipeline of that task would use."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from bridge.importers.huggingface.repository import Repository, Unusable
from bridge.importers.huggingface.tasks.sentence_transformers import embedding
from bridge.importers.huggingface.tasks.text import encoder_of, tokenizer_of
from bridge.ir import Model

Settings = dict[str, Any]
Ports = Mapping[str, str]

# What transformers' clean_up_tokenization joins, in its order.
_APART = (" .", " ?", " !", " ,", " ' ", " n't", " 'm", " 's", " 've", " 're")
# Each processor has its own way from logits to boxes.
_DETECTORS: dict[str, Settings] = {
    "Detr": {"scores": "softmax"},
    "Yolos": {"scores": "softmax"},
    "ConditionalDetr": {"scores": "sigmoid", "most": 100},
    "DeformableDetr": {"scores": "sigmoid", "most": 100},
    "RTDetr": {"scores": "sigmoid"},
}


@dataclass(frozen=True)
class Task:
    """`kind` is its name in transformers, and in the table of web/tasks/index.js that runs it."""

    kind: str
    settings: Callable[[Repository, Model, Ports], Settings]
    # The ports that the page uses. Of the inputs, only the first must be there.
    inputs: tuple[str, ...] = ()
    outputs: tuple[str, ...] = ()
    generates: bool = False
    # A model has the task if transformers lists its class under `auto`, or if the class's name
    # has one of these endings, and if it has the ports `only_with`.
    auto: str = ""
    suffix: str | tuple[str, ...] = ()
    only_with: tuple[str, ...] = ()


def _labels(config: Any) -> Settings:
    return {"labels": [str(config.id2label.get(i, f"LABEL_{i}")) for i in range(config.num_labels)]}


def _classification(repository: Repository, model: Model, ports: Ports) -> Settings:
    config = repository.config
    problem = getattr(config, "problem_type", None)
    is_multi_label = problem == "multi_label_classification" or config.num_labels == 1
    scores = "none" if problem == "regression" else "sigmoid" if is_multi_label else "softmax"
    text = encoder_of(repository, model, ports) if "input_ids" in ports else {}
    return _labels(config) | {"scores": scores} | text


def _detection(repository: Repository, *_: Any) -> Settings:
    processor = repository.processor
    named = processor.get("image_processor_type") or processor.get("feature_extractor_type") or ""
    if (way := _DETECTORS.get(re.sub("(ImageProcessor|FeatureExtractor).*", "", named))) is None:
        raise Unusable(f"it is not known how its processor, {named or 'none'}, chooses boxes.")
    return _labels(repository.config) | way


def _chat(repository: Repository, *_: Any) -> Settings:
    for setting in ("sanitize_control_tokens", "response_template"):
        if getattr(repository.tokenizer, setting, None):
            raise Unusable(f"its tokenizer has a {setting}. Run it with generate().")
    template = repository.tokenizer.chat_template
    template = template.get("default") if isinstance(template, dict) else template
    return {"tokenizer": tokenizer_of(repository), "chatTemplate": template}


def _translation(repository: Repository, *_: Any) -> Settings:
    if hasattr(repository.tokenizer, "src_lang"):
        raise Unusable("its tokenizer marks languages with tokens. Run it with generate().")
    prefixes = []
    for name, given in (getattr(repository.config, "task_specific_params", None) or {}).items():
        pair = re.fullmatch("translation_(?P<from>.+)_to_(?P<to>.+)", name)
        if pair and given.get("prefix"):
            prefixes.append({"prefix": given["prefix"], **pair.groupdict()})
    return {"tokenizer": tokenizer_of(repository, cleans_up=False), "prefixes": prefixes}


def _audio(repository: Repository) -> Settings:
    if not (rate := repository.processor.get("sampling_rate")):
        raise Unusable("it has no processor that gives its sampling rate.")
    return {"samplingRate": rate}


def _speech(repository: Repository, *_: Any) -> Settings:
    settings = _audio(repository) | {"tokenizer": tokenizer_of(repository)}
    config = repository.json("generation_config.json", is_optional=True)
    if languages := config.get("lang_to_id"):
        settings["languages"] = {name.strip("<|>"): token for name, token in languages.items()}
        settings["tasks"] = config.get("task_to_id", {})
    if plain := config.get("no_timestamps_token_id"):
        settings["firstTimestamp"] = plain + 1
    return settings


def _ctc(repository: Repository, *_: Any) -> Settings:
    """The key "letters" has the vocabulary, as the text that each token stands for."""
    tokenizer = repository.tokenizer
    if not (space := getattr(tokenizer, "replace_word_delimiter_char", None)):
        raise Unusable(f"it is not known how its {type(tokenizer).__name__} spells words.")
    special = {tokenizer.word_delimiter_token: space, tokenizer.pad_token: ""}
    tokens = tokenizer.convert_ids_to_tokens(list(range(repository.config.vocab_size)))
    texts = [special.get(x, x) for x in tokens]
    texts = [text.lower() for text in texts] if tokenizer.do_lower_case else texts
    joins = [[apart, apart.strip()] for apart in _APART if tokenizer.clean_up_tokenization_spaces]
    return _audio(repository) | {"letters": texts, "joins": joins}


_TEXT, _LOGITS = ("input_ids", "attention_mask", "token_type_ids"), ("logits",)
_ASR, _HIDDEN = "automatic-speech-recognition", ("last_hidden_state",)
# A model gets the first task that it has.
TASKS = (
    Task("text-classification", _classification, _TEXT, _LOGITS,
         suffix="ForSequenceClassification", only_with=("input_ids",)),
    Task("image-classification", _classification, ("image",), _LOGITS,
         auto="IMAGE_CLASSIFICATION", suffix="ForImageClassification"),
    Task("object-detection", _detection, ("image",), ("logits", "pred_boxes"),
         auto="OBJECT_DETECTION"),
    Task(_ASR, _ctc, ("audio",), _LOGITS, suffix="ForCTC"),
    Task(_ASR, _speech, ("audio",), generates=True, auto="SPEECH_SEQ_2_SEQ"),
    Task("translation", _translation, generates=True, auto="SEQ_TO_SEQ_CAUSAL_LM"),
    Task("text-generation", _chat, generates=True, auto="CAUSAL_LM", suffix="ForCausalLM"),
    Task("feature-extraction", embedding, _TEXT, _HIDDEN,
         suffix="", only_with=("input_ids", *_HIDDEN)),
)  # fmt: skip
