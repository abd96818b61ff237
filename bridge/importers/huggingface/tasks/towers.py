"""CLIP and SigLIP: a component for each tower, and the settings that compare their vectors."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bridge.importers.huggingface.repository import Repository, Unusable
from bridge.importers.huggingface.tasks.text import tokenizer_of
from bridge.importers.pruning import only
from bridge.ir import Model

_SCORES = {"clip": "softmax", "siglip": "sigmoid"}


def comparison(repository: Repository, model: Model, ports: Mapping[str, str]) -> dict[str, Any]:
    if (kind := repository.config.model_type) not in _SCORES or repository.place.is_file:
        raise Unusable(f"it is not known how a {kind} model compares an image with a text.")
    if "input_ids" not in ports:
        raise Unusable("it has no input 'input_ids'.")
    described, tokenizer = tokenizer_of(repository), repository.tokenizer
    module = repository.checkpoint.model
    length = repository.config.text_config.max_position_embeddings
    # SigLIP reads the last position, so it is trained and run with all of them filled.
    is_filled = kind == "siglip"
    graphs = (graph for graph in model.graphs.values() if ports["input_ids"] in graph.inputs)
    sizes = {str(graph.inputs[ports["input_ids"]].shape[-1]) for graph in graphs}
    if (is_filled and sizes != {str(length)}) or tokenizer.padding_side != "right":
        raise Unusable(f"its text must be padded on the right, to {length} tokens.")
    return {
        "tokenizer": described,
        "padding": {"token": tokenizer.pad_token_id or 0, "side": "right"},
        "attendsToPadding": "attention_mask" not in tokenizer.model_input_names,
        "longest": length,
        "component": "text",
        "scores": _SCORES[kind],
        "scale": module.logit_scale.exp().item(),
        "bias": module.logit_bias.item() if is_filled else 0,
    }


def with_towers(_: Repository, model: Model, ports: Mapping[str, str]) -> Model:
    whole = next(graph for graph in model.graphs.values() if ports["image"] in graph.inputs)
    towers = {
        "text": only(model.graph, [ports["text_embeds"]]),
        "vision": only(whole, [ports["image_embeds"]]),
    }
    components = {"main": [*model.graphs], **{name: [name] for name in towers}}
    return replace(model, graphs={**model.graphs, **towers}, components=components)
