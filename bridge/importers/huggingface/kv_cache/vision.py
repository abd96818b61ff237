"""The image encoder of a vision-language model, whose features stand for image tokens."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

from bridge.errors import Unsupported
from bridge.generation.images import FEATURES, IS_IMAGE, PIXELS
from bridge.generation.trial import ordinary_tokens
from bridge.importers.torch.loading.sources import ModuleSource
from bridge.importers.torch.program import Input
from bridge.ir import Graph, Node, Value, dynamic, ops, rewrite, static

Tensors = Mapping[str, torch.Tensor]

# With these, a model may attend to an image's tokens in both directions, or place them in a plane.
_TOKEN_TYPES = ("token_type_ids", "mm_token_type_ids")
_WORDS, _TOLERANCE = 3, 2e-4


@dataclass(frozen=True)
class Vision(ModuleSource):
    """Gives the features of one tile."""

    @property
    def tile(self) -> tuple[int, ...]:
        return tuple(map(int, self.inputs[0].shape))

    def forward(self, inputs: Tensors) -> dict[str, Any]:
        model: Any = self.module
        result = model.get_image_features(pixel_values=inputs[PIXELS].to(model.dtype))
        features = getattr(result, "pooler_output", result)
        features = torch.cat(features) if isinstance(features, list | tuple) else features
        return {FEATURES: features.reshape(-1, features.shape[-1]).float()}


def unpadded(graph: Graph) -> Graph:
    """Idefics3 skips a tile of zeros, which pads a batch. As an error, it leaves fixed sizes."""
    selections = [node for node in graph.nodes if node.op is ops.nonzero]
    if len(graph.binders) != 1 or {str(node.operands[0].size) for node in selections} != {"1"}:
        return graph
    message = f"its {PIXELS} are all zero, which marks padding"
    counted = [ops.check(x.node.args["value"], 1, 1, message) for x in graph.binders]
    unbound = graph.replace(binders=(), checks=[*graph.checks, *counted])

    def visit(node: Node) -> Value | None:
        if node.op is ops.nonzero:
            return ops.constant(np.zeros(node.output.shape, np.int32))
        # Its mask of pixels is now all ones, but too large to fold until it is summed by patch.
        is_known = node.op is ops.reduce_sum and node.output.is_static
        return ops.constant(static(node.output), node.output.dtype) if is_known else None

    return rewrite(
        dynamic.at(unbound, dict.fromkeys(dynamic.data_dependent_names(graph), 1)), visit
    )


def vision_of(source: ModuleSource) -> Vision | None:
    """None unless the model can take embeddings in the place of its images."""
    model: Any = source.module
    takes = inspect.signature(model.forward).parameters
    port = next((port for port in source.inputs if port.name == PIXELS), None)
    has_token = isinstance(getattr(model.config, "image_token_id", None), int)
    if not (port and has_token and hasattr(model, "get_image_features")):
        return None
    if "inputs_embeds" not in takes or takes[PIXELS].default is not None:
        return None
    shape = tuple(source.defaults[n] if isinstance(n, str) else n for n in port.shape)
    return Vision(model, (), {PIXELS: Input(PIXELS, torch.float32, shape)}, {}, source.untrained)


def image_ports(model: Any, length: int | str) -> dict[str, Input]:
    width = model.get_input_embeddings().weight.shape[1]
    return {
        FEATURES: Input(FEATURES, torch.float32, (1, length, width)),
        IS_IMAGE: Input(IS_IMAGE, torch.bool, (1, length)),
    }


def embedded(model: Any, inputs: Tensors) -> dict[str, torch.Tensor]:
    """The model's own arguments: with features, `inputs_embeds` in the place of `input_ids`."""
    if FEATURES not in (own := dict(inputs)):
        return own
    words = model.get_input_embeddings()(own.pop("input_ids"))
    features, is_image = own.pop(FEATURES).to(words.dtype), own.pop(IS_IMAGE)
    return own | {"inputs_embeds": torch.where(is_image[..., None], features, words)}


def described(vision: Vision) -> dict[str, Any]:
    """The settings of a prompt's images. Refuses a model that does more than embed them."""
    model: Any = vision.module
    token, random = model.config.image_token_id, torch.Generator().manual_seed(0)
    tiles = [torch.randn(vision.tile, generator=random)]
    rows = vision.forward({PIXELS: tiles[0]})[FEATURES]
    longest = getattr(model.config.get_text_config(), "max_position_embeddings", None) or 0
    features = [rows]
    if not model.config.is_encoder_decoder and longest >= 2 * len(rows) + 3 * _WORDS:
        tiles.append(torch.randn(vision.tile, generator=random))
        features.append(vision.forward({PIXELS: tiles[1]})[FEATURES])
    vocabulary = model.get_input_embeddings().weight.shape[0]
    words = [x - (x == token) for x in ordinary_tokens(_WORDS, vocabulary)]
    ids = torch.tensor([(words + [token] * len(rows)) * len(tiles) + words])
    is_image = ids == token
    placed = torch.zeros(*ids.shape, rows.shape[1])
    placed[is_image] = torch.cat(features)
    takes = inspect.signature(model.forward).parameters
    types = {name: is_image.long() for name in _TOKEN_TYPES if name in takes}
    common: dict[str, Any] = {"use_cache": False, "attention_mask": torch.ones_like(ids)}
    if model.config.is_encoder_decoder:
        common["decoder_input_ids"] = torch.tensor([words])
    own = model(input_ids=ids, pixel_values=torch.cat(tiles, -4), **types, **common).logits
    ours = model(
        **embedded(model, {"input_ids": ids, FEATURES: placed, IS_IMAGE: is_image}), **common
    )
    if not (ours.logits - own).abs().max() <= _TOLERANCE * own.abs().max():
        raise Unsupported(
            f"{type(model).__name__} does more with an image than put its features in the prompt"
        )
    return {"token": token, "tile": [*vision.tile], "features": [*rows.shape]}
