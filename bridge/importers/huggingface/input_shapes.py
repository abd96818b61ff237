"""The tensors that a transformers model takes, and the shapes that each may have.

`forward` gives their names and types. Its documentation gives shapes, but not always rightly, so
the library's own usage comes first. The configuration and the processor give the sizes.
"""

import inspect
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import torch

from bridge.importers.torch.loading.sources import function_of
from bridge.importers.torch.program import Input

_USUAL = {
    "input_ids": ["batch_size, sequence_length"],
    "attention_mask": ["batch_size, sequence_length"],
    "token_type_ids": ["batch_size, sequence_length"],
    "position_ids": ["batch_size, sequence_length"],
    "inputs_embeds": ["batch_size, sequence_length, hidden_size"],
    "decoder_input_ids": ["batch_size, decoder_sequence_length"],
    "pixel_values": ["batch_size, num_channels, height, width"],
    "pixel_mask": ["batch_size, height, width"],
    "pixel_values_videos": ["batch_size, num_frames, num_channels, height, width"],
    "input_features": [
        "batch_size, num_mel_bins, num_frames",
        "batch_size, num_frames, feature_size",
        "batch_size, 1, num_frames, feature_size",
    ],
    "input_values": [
        "batch_size, num_frames, num_mel_bins",
        "batch_size, num_samples",
        "batch_size, audio_channels, num_samples",
    ],
    "input_points": ["batch_size, num_prompts, num_points, 2"],
    "input_labels": ["batch_size, num_prompts, num_points"],
    "input_masks": ["batch_size, 1, mask_size, mask_size"],
    "input_boxes": ["batch_size, num_prompts, 4"],
}
_DEFAULTS = {
    "batch_size": 1,
    "sequence_length": 128,
    "decoder_sequence_length": 32,
    "num_samples": 16_000,
    "num_frames": 1024,
    "num_images": 1,
    "num_prompts": 1,
    "num_points": 1,
}
_IMAGE_SIZE = 224
_CHANNELS = {"num_channels": 3, "audio_channels": 1}
# What configurations call the width of a frame of audio.
_FEATURE_SIZES = ("feature_projection_input_dim", "input_feat_per_channel", "num_mel_bins")
_SYNONYMS = {
    "bs": "batch_size",
    "seq_length": "sequence_length",
    "token_sequence_length": "sequence_length",
    "text_sequence_length": "sequence_length",
    "target_sequence_length": "decoder_sequence_length",
}
_DOCUMENTED = re.compile(r"^\s*(\w+) \(.*?of shape\s+`?\(([\w, ]+)\)", re.MULTILINE)
_FLOATS = re.compile(r"(features|values|embeds|embeddings|points|boxes|input_masks)$")
_INTEGERS = re.compile(r"(ids|indices|labels|attention_mask|padding_mask|pixel_mask)$")


@dataclass(frozen=True)
class Conventions:
    model: Any
    # The settings of the model's processor, if it has one.
    processor: Mapping[str, Any]
    method: str = "forward"

    @cached_property
    def parameters(self) -> dict[str, inspect.Parameter]:
        """The parameters of the method that may be a tensor."""
        return {
            name: parameter
            for name, parameter in inspect.signature(self._function).parameters.items()
            if parameter.kind not in (parameter.VAR_KEYWORD, parameter.VAR_POSITIONAL)
            and ("Tensor" in str(parameter.annotation) or parameter.annotation is parameter.empty)
        }

    @property
    def _function(self) -> Any:
        return function_of(self.model, self.method)

    def element(self, name: str) -> torch.dtype:
        declared = str(self.parameters[name].annotation) if name in self.parameters else ""
        is_integer = _INTEGERS.search(name) or re.search("LongTensor|IntTensor", declared)
        if is_integer and not _FLOATS.search(name):
            return torch.int64
        return torch.bool if "BoolTensor" in declared else self.model.dtype

    def forms(self, name: str) -> list[Input]:
        """The shapes that an input may have, the likeliest first."""
        listed = list(_USUAL.get(name, ()))
        if name == "pixel_values" and self._setting("num_frames"):
            listed += _USUAL["pixel_values_videos"]
        if name == "pixel_values" and "pixel_attention_mask" in self.parameters:
            listed.insert(0, "batch_size, num_images, num_channels, height, width")
        if not listed:
            documented = _DOCUMENTED.findall(self._function.__doc__ or "")
            listed = [axes for described, axes in documented if described == name]
        shapes = (tuple(map(self._axis, _axes(axes))) for axes in listed)
        return [Input(name, self.element(name), shape) for shape in shapes if all(shape)]

    def _axis(self, name: str) -> int | str:
        """A size, the name of a size that the user may choose, or 0 for one that is not known."""
        if name in self.sizes:
            return name
        if name == "feature_size":
            processed = self.processor.get(name, 0) * self.processor.get("stride", 1)
            return next(filter(None, map(self._setting, _FEATURE_SIZES)), processed)
        if name == "num_mel_bins":
            return getattr(self.model.config, name, 0)
        if name == "num_channels":
            return getattr(self._vision, name, _CHANNELS[name])
        return int(name) if name.isdigit() else self._setting(name) or _CHANNELS.get(name, 0)

    def _setting(self, name: str) -> int:
        values = (getattr(config, name, None) for config in _configs(self.model.config))
        return next((value for value in values if type(value) is int), 0)

    @property
    def _vision(self) -> Any:
        config = self.model.config
        return getattr(config, "vision_config", None) or getattr(config, "encoder", None) or config

    @cached_property
    def sizes(self) -> dict[str, int]:
        """The default of each named size."""
        config, sizes = self.model.config, dict(_DEFAULTS)
        side = self._processed_size() or getattr(self._vision, "image_size", None) or _IMAGE_SIZE
        sizes["height"], sizes["width"] = (side, side) if isinstance(side, int) else side[-2:]
        if "input_ids" not in self.parameters:
            sizes["sequence_length"] = self._setting("context_length") or sizes["sequence_length"]
        # An image takes the place of so many tokens.
        taken = self._setting("image_seq_length") or self._setting("num_query_tokens")
        wraps = "use_cache" not in inspect.signature(self.model.forward).parameters
        if wraps and self._setting("image_token_id") and taken > sizes["sequence_length"]:
            sizes["sequence_length"] += taken
        if (longest := getattr(config.get_text_config(), "max_position_embeddings", None) or 0) > 0:
            sizes["sequence_length"] = min(sizes["sequence_length"], longest)
        sizes["num_frames"] = self._setting("num_frames") or sizes["num_frames"]
        # An encoder of whole spectrograms has one length. For others, this is only a limit.
        if hasattr(config, "max_source_positions") and hasattr(config, "num_mel_bins"):
            sizes["num_frames"] = 2 * config.max_source_positions
        return sizes

    def _processed_size(self) -> tuple[int, int] | int | None:
        """The size of the images that the processor makes, where that is fixed."""
        settings = self.processor
        crop = settings.get("crop_size") if settings.get("do_center_crop", True) else None
        size = crop or settings.get("size")
        if isinstance(size, dict):
            return (size["height"], size["width"]) if "height" in size else None
        return size if isinstance(size, int) else None


def _axes(listed: str) -> list[str]:
    listed = listed.replace("image_size, image_size", "height, width")
    return [_SYNONYMS.get(axis, axis) for axis in listed.replace(",", " ").split()]


def _configs(config: Any) -> Iterator[Any]:
    yield config
    for name in config.sub_configs:
        if hasattr(inner := getattr(config, name, None), "sub_configs"):
            yield from _configs(inner)
