"""SAM: a component that encodes an image, and one that decodes masks for each kind of prompt."""

from dataclasses import replace
from typing import Any

from bridge.importers.huggingface.repository import Repository, Unusable
from bridge.importers.options import ImportOptions

_POINTS = {"input_points": (1, 1, "num_points", 2), "input_labels": (1, 1, "num_points")}
_BOXES = {"input_boxes": (1, 1, 4)}
_PROMPTS: dict[str, dict[str, Any]] = {
    "points": _POINTS,
    "boxes": _BOXES,
    "points_and_boxes": _POINTS | _BOXES,
}
PORTS = (*_POINTS, *_BOXES, "pred_masks", "iou_scores")


def with_components(repository: Repository, options: ImportOptions) -> ImportOptions:
    if repository.config.model_type != "sam":
        return options
    config = repository.config.prompt_encoder_config
    side = config.image_size // config.patch_size
    embeddings = {"image_embeddings": (1, config.hidden_size, side, side)}
    shapes = {
        f"{name}:{port}": shape
        for name, prompt in _PROMPTS.items()
        for port, shape in (embeddings | prompt).items()
    }
    whole = {} if options.preprocess is True else {"main": "forward"}
    methods = whole | {"vision": "get_image_embeddings"} | dict.fromkeys(_PROMPTS, "forward")
    return replace(options, components=methods, shapes=shapes)


def settings(repository: Repository, model: Any, _: Any) -> dict[str, Any]:
    if (kind := repository.config.model_type) != "sam":
        raise Unusable(f"it is not known how a {kind} model takes its prompts.")
    if not model.components.keys() >= {"vision", *_PROMPTS}:
        raise Unusable("it lacks the components for prompts. Convert it without --shape or --dim.")
    processor = repository.load("AutoImageProcessor", "its processor", backend="pil")
    return {
        "longerSide": processor.size["longest_edge"],
        "paddedSize": [processor.pad_size["height"], processor.pad_size["width"]],
    }
