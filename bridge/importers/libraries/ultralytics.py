"""Ultralytics' checkpoints and ONNX exports. Both are described by an export's metadata."""

import ast
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from bridge.extras import require_module
from bridge.importers.huggingface.repository import Unusable
from bridge.importers.huggingface.tasks.defaults import Plan
from bridge.importers.libraries import LibraryModel
from bridge.importers.options import ImportOptions
from bridge.importers.preprocessing.image import ImageTransforms
from bridge.importers.preprocessing.settings import OPTIONAL
from bridge.importers.preprocessing.torchvision import from_torchvision
from bridge.importers.preprocessing.transforms import Transforms
from bridge.ir import Model
from bridge.ir.shapes.dim import same

_SIDES = ("resized_height", "resized_width")
_BARS = 114


class Yolo(LibraryModel):
    def __init__(self, name: str, model: Any, trust_code: bool) -> None:
        """`model` is a checkpoint's path, an export's, or an `ultralytics.YOLO`."""
        self.name, self._model, self._trust_code = name, model, trust_code
        if isinstance(model, Path) and model.suffix != ".pt":
            self.exported = model

    @cached_property
    def _predictor(self) -> Any:
        require_module("torch", "An Ultralytics checkpoint")
        from bridge.importers.libraries.ultralytics_module import Predictor

        return Predictor(self._model, self._trust_code)

    @cached_property
    def _about(self) -> dict[str, Any]:
        if not self.exported:
            return dict(self._predictor.metadata)
        from bridge.importers.onnx.source import read

        about: dict[str, Any] = {}
        for entry in read(self.exported).proto.metadata_props:
            about[entry.key] = entry.value
            with suppress(ValueError, SyntaxError):
                about[entry.key] = ast.literal_eval(entry.value)
        return about

    def parts(self, options: ImportOptions) -> Mapping[str, Any]:
        return {"main": self._predictor.source(options.example_inputs)}

    def finished(self, model: Model) -> Model:
        properties = {key: str(x) for key, x in self._about.items()}
        return replace(model, metadata={**model.metadata, "properties": properties})

    def _check_known(self) -> None:
        about = self._about
        if missing := {"task", "imgsz", "names", "stride"} - about.keys():
            raise Unusable(f"its Ultralytics metadata has no {min(missing)!r}. Export it again.")
        is_detr = "rtdetr" in f"{about.get('head')}{about.get('description')}".lower()
        if is_detr or about["task"] not in ("classify", "detect", "pose", "segment"):
            what = "RT-DETR" if is_detr else about["task"]
            raise Unusable(f"it has no task for Ultralytics' {what} models. Run it with load().")

    def plans(self, options: ImportOptions) -> Iterator[Plan]:
        try:
            self._check_known()
        except Unusable:
            return
        has_sides = {"height", "width"} & {*options.dims, *options.ranges}
        if options.preprocess or options.outputs or has_sides or options.example_inputs is not None:
            return
        options = replace(options, preprocess=OPTIONAL)
        if not (self.exported or options.shapes or self._about["task"] == "classify"):
            # Ultralytics pads an image only to whole strides, where the model takes any size.
            sizes = dict(zip(_SIDES, self._about["imgsz"], strict=True))
            shapes = {"images": (1, 3, *_SIDES)}
            yield Plan(replace(options, shapes=shapes), "--shape images=1,3,rows,columns", sizes)
        yield Plan(options, "--preprocess")

    def transforms(self, options: ImportOptions) -> Transforms:
        self._check_known()
        about, sides = self._about, options.shapes.get("images", ())[2:]
        is_free = any(isinstance(n, str) for n in sides) if sides else self._asked("dynamic")
        size = about["imgsz"] if is_free or not sides else list(sides)
        settings: dict[str, Any] = {"fit": "letterbox", "fill": [_BARS], "filter": "linear"}
        settings |= {"multiple": about["stride"]} if is_free else {}
        if about["task"] == "classify":
            if not (self.exported or sides):
                return from_torchvision("images", self._predictor.transforms)
            settings = {"resize": max(size), "crop": "torchvision"}
        return ImageTransforms.from_settings({"size": size, **settings})

    def _asked(self, argument: str) -> bool:
        """An argument of the export."""
        return bool(self._about.get("args", {}).get(argument))

    def task(self, model: Model, options: ImportOptions) -> dict[str, Any]:
        self._check_known()
        about = self._about
        image, output = (options.rename.get(port, port) for port in ("image", "output0"))
        graph = next((one for one in model.graphs.values() if image in one.inputs), None)
        if (
            graph is None
            or options.preprocess not in (True, OPTIONAL)
            or output not in graph.outputs
        ):
            raise Unusable(
                "it does not take an image as Ultralytics does. Convert it with --preprocess, and "
                "give another size as --shape images=1,3,HEIGHT,WIDTH."
            )
        labels = [str(about["names"][i]) for i in range(len(about["names"]))]
        ports = {"image": image, "logits": output}
        if about["task"] == "classify":
            return {
                "kind": "image-classification",
                "labels": labels,
                "scores": "none",
                "ports": ports,
            }
        if about["task"] == "segment":
            ports["prototypes"] = options.rename.get("output1", "output1")
        steps = self.transforms(options)
        assert isinstance(steps, ImageTransforms)
        # Its rows are then corners, a score and a class. Older exports tell so by its shape.
        is_final = (
            about.get("end2end") or self._asked("nms") or same(graph.outputs[output].shape[-1], 6)
        )
        return {
            "kind": "object-detection",
            "labels": labels,
            "letterbox": {"size": steps.settings["size"], "multiple": steps.multiple},
            "suppressed": bool(is_final),
            "keypointSize": about["kpt_shape"][1] if about.get("kpt_shape") else 0,
            "ports": ports | {"pred_boxes": output},
        }
