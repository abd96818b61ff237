"""The tasks, each with the settings that transformers' pipeline of that task would use."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

from bridge.errors import UsageError, did_you_mean
from bridge.importers.huggingface.repository import Repository, Unusable
from bridge.importers.huggingface.tasks import background, generating, image_chat, masks, towers
from bridge.importers.huggingface.tasks.generating import sampling_rate
from bridge.importers.huggingface.tasks.text import embedding, encoder_of
from bridge.importers.options import ImportOptions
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
# Mask2Former's processor resizes each mask to one size before the sigmoid.
_PANOPTIC = {"Detr": {}, "MaskFormer": {}, "Mask2Former": {"size": [384, 384]}}


@dataclass(frozen=True)
class Task:
    """`kind` is its name in transformers, and in the table of web/tasks/index.js that runs it."""

    kind: str
    settings: Callable[[Repository, Model, Ports], Settings]
    # The ports that the page uses. Of the inputs, only the first must be there.
    inputs: tuple[str, ...] = ()
    outputs: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    generates: bool = False
    # A model has the task if transformers lists its class under `auto`, or if the class's name
    # has one of these endings, and if it has the ports `only_with`.
    auto: str = ""
    suffix: str | tuple[str, ...] = ()
    only_with: tuple[str, ...] = ()
    # Tells this task from a later one of the same classes, unless the user names it.
    is_likely: Callable[[Repository], bool] = lambda _: True
    # Whether it needs no repository, so that `--task` can give it to any model.
    is_for_any_source: bool = False
    # Names the model's methods that become components by default.
    with_components: Callable[[Repository, ImportOptions], ImportOptions] | None = None
    # Adds the components that only the page's task runs.
    extended: Callable[[Repository, Model, Ports], Model] | None = None
    # A call, for the lines that `convert` prints.
    example: str = "file"


def labels_of(config: Any) -> Settings:
    return {"labels": [str(config.id2label.get(i, f"LABEL_{i}")) for i in range(config.num_labels)]}


def _classification(repository: Repository, model: Model, ports: Ports) -> Settings:
    config = repository.config
    problem = getattr(config, "problem_type", None)
    is_single = config.num_labels == 1 and "audio" not in ports
    is_multi_label = problem == "multi_label_classification" or is_single
    scores = "none" if problem == "regression" else "sigmoid" if is_multi_label else "softmax"
    text = encoder_of(repository, model, ports) if "input_ids" in ports else {}
    audio = sampling_rate(repository) if "audio" in ports else {}
    return labels_of(config) | {"scores": scores} | text | audio


def _entailment(repository: Repository) -> int | None:
    labels = labels_of(repository.config)["labels"]
    return next((i for i, x in enumerate(labels) if x.lower().startswith("entail")), None)


def _zero_shot(repository: Repository, model: Model, ports: Ports) -> Settings:
    """Without a label for entailment, transformers takes the last."""
    if (count := repository.config.num_labels) < 2:
        raise Unusable("it has no labels for entailment and contradiction.")
    index = count - 1 if (found := _entailment(repository)) is None else found
    return _classification(repository, model, ports) | {"entailment": index}


def _tokens(repository: Repository, model: Model, ports: Ports) -> Settings:
    return labels_of(repository.config) | encoder_of(repository, model, ports)


def _answers(repository: Repository, model: Model, ports: Ports) -> Settings:
    is_first = repository.tokenizer.padding_side == "right"
    return encoder_of(repository, model, ports) | {"questionFirst": is_first}


def _masks(repository: Repository, model: Model, ports: Ports) -> Settings:
    if repository.tokenizer.mask_token is None:
        raise Unusable("its tokenizer has no mask token.")
    return encoder_of(repository, model, ports)


def _resized_back(processors: tuple[str, ...]) -> Callable[[Repository, Model, Ports], Settings]:
    """For the processors that only interpolate a model's result to the image's size."""

    def settings(repository: Repository, _: Model, ports: Ports) -> Settings:
        if (name := _processor_name(repository)) not in processors:
            raise Unusable(f"it is not known how its processor, {name}, resizes the result.")
        return labels_of(repository.config) if "logits" in ports else {}

    return settings


def _panoptic(repository: Repository, *_: Any) -> Settings:
    if (name := _processor_name(repository)) not in _PANOPTIC:
        raise Unusable(f"it is not known how its processor, {name}, joins masks.")
    return labels_of(repository.config) | {"panoptic": _PANOPTIC[name]}


def _processor_name(repository: Repository) -> str:
    processor = repository.processor
    named = processor.get("image_processor_type") or processor.get("feature_extractor_type")
    return re.sub("(ImageProcessor|FeatureExtractor).*", "", named or "none")


def _detection(repository: Repository, *_: Any) -> Settings:
    if (way := _DETECTORS.get(name := _processor_name(repository))) is None:
        raise Unusable(f"it is not known how its processor, {name}, chooses boxes.")
    return labels_of(repository.config) | way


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
    return sampling_rate(repository) | {"letters": texts, "joins": joins}


_TEXT, _LOGITS = ("input_ids", "attention_mask", "token_type_ids"), ("logits",)
_ASR, _HIDDEN = "automatic-speech-recognition", ("last_hidden_state",)
_IMAGE, _AUDIO, _STRING = ("image",), ("audio",), '"Some text"'
_SEGMENTERS = ("Segformer", "Beit", "DPT", "MobileNetV2", "MobileViT")
# A model gets the first task that it has.
TASKS = (
    Task("zero-shot-classification", _zero_shot, _TEXT, _LOGITS,
         suffix="ForSequenceClassification", only_with=("input_ids",),
         is_likely=lambda repository: _entailment(repository) is not None,
         example='"Some text", { candidate_labels: ["sport", "politics"] }'),
    Task("text-classification", _classification, _TEXT, _LOGITS,
         suffix="ForSequenceClassification", only_with=("input_ids",), example=_STRING),
    Task("token-classification", _tokens, _TEXT, _LOGITS, suffix="ForTokenClassification",
         example='"Some text", { aggregation_strategy: "simple" }'),
    Task("question-answering", _answers, _TEXT, ("start_logits", "end_logits"),
         auto="QUESTION_ANSWERING", suffix="ForQuestionAnswering",
         example='{ question: "Who?", context: "Some text" }'),
    Task("fill-mask", _masks, _TEXT, _LOGITS, suffix="ForMaskedLM",
         example="`Some ${task.maskToken}`"),
    Task("image-classification", _classification, _IMAGE, _LOGITS,
         auto="IMAGE_CLASSIFICATION", suffix="ForImageClassification"),
    Task("object-detection", _detection, _IMAGE, ("logits", "pred_boxes"), auto="OBJECT_DETECTION"),
    Task("background-removal", background.settings, _IMAGE, optional=_LOGITS,
         auto="SEMANTIC_SEGMENTATION", is_likely=background.has_one_class, is_for_any_source=True),
    Task("image-segmentation", _resized_back(_SEGMENTERS), _IMAGE, _LOGITS,
         auto="SEMANTIC_SEGMENTATION"),
    Task("image-segmentation", _panoptic, _IMAGE, ("logits", "pred_masks"),
         auto="IMAGE_SEGMENTATION"),
    Task("image-segmentation", _panoptic, _IMAGE, ("class_queries_logits", "masks_queries_logits"),
         auto="UNIVERSAL_SEGMENTATION"),
    Task("mask-generation", masks.settings, _IMAGE, ("image_embeddings",), masks.PORTS,
         auto="MASK_GENERATION", with_components=masks.with_components,
         example="file, { input_points: [[x, y]] }"),
    Task("depth-estimation", _resized_back(("DPT",)), _IMAGE, ("predicted_depth",),
         auto="DEPTH_ESTIMATION"),
    Task("zero-shot-image-classification", towers.comparison, (*_IMAGE, *_TEXT[:2]),
         ("image_embeds", "text_embeds"), auto="ZERO_SHOT_IMAGE_CLASSIFICATION",
         extended=towers.with_towers, example='file, { candidate_labels: ["a cat", "a dog"] }'),
    Task("image-to-text", generating.generation, _IMAGE, generates=True,
         suffix="VisionEncoderDecoderModel"),
    Task("image-text-to-text", image_chat.settings, generates=True, auto="IMAGE_TEXT_TO_TEXT",
         only_with=("image_features",), is_likely=image_chat.embeds_images,
         extended=image_chat.with_tiles, example='file, { text: "What is in this image?" }'),
    Task("audio-classification", _classification, _AUDIO, _LOGITS, auto="AUDIO_CLASSIFICATION"),
    Task(_ASR, _ctc, _AUDIO, _LOGITS, suffix="ForCTC"),
    Task(_ASR, generating.speech, _AUDIO, optional=("input_features",), generates=True,
         auto="SPEECH_SEQ_2_SEQ", extended=generating.with_spectrogram),
    Task("summarization", generating.summarization, generates=True, auto="SEQ_TO_SEQ_CAUSAL_LM",
         is_likely=generating.summarizes, example=_STRING),
    Task("translation", generating.translation, generates=True, auto="SEQ_TO_SEQ_CAUSAL_LM",
         example=_STRING),
    Task("text-generation", generating.chat, generates=True, auto="CAUSAL_LM",
         suffix="ForCausalLM", example=_STRING),
    Task("feature-extraction", embedding, _TEXT, _HIDDEN, ("sentence_embedding",),
         suffix="", only_with=("input_ids", *_HIDDEN), example='["Some text", "Some more"]'),
    Task("image-feature-extraction", lambda *_: {}, _IMAGE, _HIDDEN, ("pooler_output",),
         auto="IMAGE", only_with=_HIDDEN),
)  # fmt: skip
KINDS = tuple(dict.fromkeys(task.kind for task in TASKS))


def task_of(repository: Repository, ports: Collection[str], kind: str | None) -> Task:
    """The task of a model with these ports, or the one of the `kind` that the user has named."""
    if kind and kind not in KINDS:
        hint = did_you_mean(kind, KINDS)
        raise UsageError(f"there is no task {kind!r}.{hint} The tasks are: {', '.join(KINDS)}.")
    model_type, name = repository.config.model_type, repository.class_name
    with repository.reading("its settings") as transformers:
        tables = vars(transformers.models.auto.modeling_auto)

    def has(task: Task) -> bool:
        listed = tables.get(f"MODEL_FOR_{task.auto}_MAPPING_NAMES", {}).get(model_type, ())
        is_listed = name in ([listed] if isinstance(listed, str) else listed)
        return (is_listed or name.endswith(task.suffix)) and {*task.only_with} <= {*ports}

    if kind:
        return max((task for task in TASKS if task.kind == kind), key=has)
    for task in TASKS:
        if has(task) and task.is_likely(repository):
            return task
    raise Unusable(f"it has no task for a {name or model_type}. Run it with load().")
