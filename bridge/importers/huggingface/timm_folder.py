"""A timm model. timm builds it, and transformers' wrapper gives it its labels and its ports."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from bridge.errors import InputError
from bridge.extras import require_module
from bridge.importers.huggingface.checkpoint import Checkpoint
from bridge.importers.huggingface.repository import Repository
from bridge.reads import note_read

# The wrapper builds a model of its own, which is then replaced.
_PLACEHOLDER = "resnet18"


class TimmFolder(Repository):
    def _explained(self, error: BaseException | None) -> InputError:
        return self.place.explained(error, f"timm cannot load {self.place.repository}")

    @contextmanager
    def reading(self, what: str) -> Iterator[Any]:
        require_module("timm", "A timm model")
        with super().reading(what) as transformers:
            yield transformers

    def read_checkpoint(self, transformers: Any) -> Checkpoint:
        import torch

        config, place = self.config, self.place
        config.num_channels = self._recipe["input_size"][0]
        if config.architectures:  # transformers has saved it
            return super().read_checkpoint(transformers)
        name = "@".join(filter(None, [f"hf-hub:{place.repository}", place.revision]))
        if file := self.find("config.json"):
            note_read(file.parent)
            if os.path.isdir(place.repository) or place.path:
                self.find("model.safetensors") or self.find("pytorch_model.bin")
                name = f"local-dir:{file.parent}"
        # The wrapper's own loading ignores the size that the model was trained at.
        module = require_module("timm", "A timm model").create_model(name, pretrained=True)
        head = "ForImageClassification" if module.num_classes else "Model"
        config.architecture, config.model_args = _PLACEHOLDER, None
        with torch.device("meta"):
            wrapper = getattr(transformers, f"TimmWrapper{head}")(config)
        wrapper.timm_model = module
        return Checkpoint(wrapper.float().eval(), frozenset(), [])

    @cached_property
    def _recipe(self) -> dict[str, Any]:
        data = require_module("timm.data", "A timm model")
        return dict(data.resolve_data_config(self.json("config.json")["pretrained_cfg"]))

    @cached_property
    def processor(self) -> dict[str, Any]:
        _, height, width = self._recipe["input_size"]
        return {"size": {"height": height, "width": width}}

    @property
    def transform(self) -> Any:
        """The model's preprocessing, as torchvision's transforms."""
        return require_module("timm.data", "A timm model").create_transform(**self._recipe)
