"""The module that Ultralytics predicts with, and the ports that its export has."""

import copy
import os
from pathlib import Path
from typing import Any

import numpy as np
import torch

from bridge.errors import InputError
from bridge.extras import require_module
from bridge.importers.torch.loading.opening import TRUST, users_code
from bridge.importers.torch.loading.sources import ModuleSource, with_examples
from bridge.importers.torch.program import Input
from bridge.reads import note_read

_PURPOSE = "An Ultralytics checkpoint"


class Predictor(torch.nn.Module):
    def __init__(self, model: Any, trust_code: bool) -> None:
        super().__init__()
        if isinstance(model, Path) and not trust_code:
            raise InputError(
                f"{model} is an Ultralytics checkpoint, so loading it runs its code. {TRUST}"
            )
        # It would otherwise send usage events, and install the packages that a pickle names.
        os.environ.setdefault("YOLO_OFFLINE", "true")
        os.environ.setdefault("YOLO_AUTOINSTALL", "false")
        with users_code(f"loading {model if isinstance(model, Path) else 'the model'}"):
            if isinstance(model, Path):
                note_read(model)
                yolo = require_module("ultralytics.models", _PURPOSE).YOLO(str(model.absolute()))
            else:
                yolo = copy.deepcopy(model)
            # Its predictor settles which head is used, at which size, and with which transforms.
            predictor = yolo.task_map[yolo.task]["predictor"](
                overrides={**yolo.overrides, "device": "cpu", "mode": "predict"}
            )
            predictor.setup_model(yolo.model, verbose=False)
            predictor.setup_source(np.zeros((32, 32, 3), np.uint8))
        self.model = predictor.model.model
        self.transforms = predictor.transforms
        head = self.model.model[-1]
        head.export, head.dynamic, head.shape = True, True, None
        self.metadata = {
            "task": yolo.task,
            "head": type(head).__name__,
            "imgsz": list(predictor.imgsz),
            "stride": int(predictor.model.stride),
            "names": dict(predictor.model.names),
            "end2end": bool(getattr(self.model, "end2end", False)),
        }
        if hasattr(head, "kpt_shape"):
            self.metadata["kpt_shape"] = list(head.kpt_shape)

    def forward(self, images: torch.Tensor) -> dict[str, torch.Tensor]:
        # The head keeps its anchors, which would look like state.
        before = dict(own := vars(self.model.model[-1]))
        try:
            found = self.model(images)
        finally:
            own.clear()
            own.update(before)
        outputs = found if isinstance(found, tuple | list) else [found]
        return {f"output{i}": y for i, y in enumerate(outputs)}

    def source(self, examples: Any) -> ModuleSource:
        if examples is not None:
            return with_examples(self.eval(), examples)
        shape = ("batch_size", self.model.yaml.get("channels", 3), "height", "width")
        height, width = self.metadata["imgsz"]
        sizes = {"batch_size": 1, "height": height, "width": width}
        return ModuleSource(self.eval(), (Input("images", torch.float32, shape),), {}, sizes)
