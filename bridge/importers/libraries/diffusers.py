"""A diffusers pipeline, or the folder of one of its models."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from inspect import signature
from typing import Any

from bridge.errors import InputError
from bridge.extras import require_module
from bridge.importers.huggingface.repository import Repository, Unusable, quiet
from bridge.importers.huggingface.tasks.text import tokenizer_of
from bridge.importers.libraries import LibraryModel
from bridge.importers.options import ImportOptions
from bridge.ir import Model, dynamic
from bridge.reads import note_read

_PIPELINES = (
    "LatentConsistencyModelPipeline",
    "StableDiffusionPipeline",
    "StableDiffusionXLPipeline",
)
_MODELS = ("text_encoder", "text_encoder_2", "unet", "vae")
_UNCHECKED = "The pipeline's safety checker is left out, so no image is blacked out."


@contextmanager
def _loading(repository: Repository) -> Iterator[Any]:
    """Gives diffusers, kept quiet. Its errors have no common base."""
    require_module("torch", "A diffusers model")
    diffusers = require_module("diffusers", "A diffusers model")
    try:
        with quiet(diffusers), repository.reading("its model"):
            yield diffusers
    except Unusable as error:
        general = f"diffusers cannot load {repository.name}"
        raise repository.place.explained(error.__cause__, general) from error


def _trained(kind: Any, repository: Repository, folder: str) -> Any:
    """The model in a folder. Its library would fill a missing weight with random numbers."""
    place = repository.place
    with _loading(repository):
        module, info = kind.from_pretrained(
            place.repository, subfolder=folder, revision=place.revision, output_loading_info=True
        )
    for weight in sorted(info["missing_keys"]):
        name = f"{kind.__name__} in {repository.name}"
        raise InputError(f"the files of {name} lack the weight {weight}. Save it again.")
    return module.float().eval()


class Folder(LibraryModel):
    def __init__(self, repository: Repository) -> None:
        self.name, self._repository = repository.name, repository

    @cached_property
    def _module(self) -> Any:
        place, kind = self._repository.place, self._repository.json("config.json")["_class_name"]
        with _loading(self._repository) as diffusers:
            if file := self._repository.find("config.json"):
                note_read(file.parent)
            kind = getattr(diffusers, kind)
        return _trained(kind, self._repository, place.path)

    def parts(self, options: ImportOptions) -> Mapping[str, Any]:
        module = self._module
        from bridge.importers.libraries.diffusers_modules import folder_parts

        return folder_parts(module, options)

    def task(self, model: Model, options: ImportOptions) -> dict[str, Any]:
        raise Unusable("it is one model of a pipeline. Convert the pipeline's own folder.")


class Pipeline(LibraryModel):
    def __init__(self, repository: Repository, pipeline: Any = None) -> None:
        self.name, self._repository, self._given = repository.name, repository, pipeline

    @cached_property
    def _pipeline(self) -> Any:
        given, place = self._given, self._repository.place
        index = self._repository.json("model_index.json") if given is None else given.config
        kind = index.get("_class_name") if given is None else type(given).__name__
        if kind not in _PIPELINES:
            raise InputError(
                f"{self.name} is a {kind}, and the known pipelines are {', '.join(_PIPELINES)}. "
                "Convert the folders of its models one by one."
            )
        self._has_checker = bool((index.get("safety_checker") or [None])[0])
        if given is not None:
            return given
        left_out = {"add_watermarker": False} if "XL" in kind else {"safety_checker": None}
        with _loading(self._repository) as diffusers:
            if file := self._repository.find("model_index.json"):
                for folder in (file.parent, *file.parent.glob("*/")):
                    note_read(folder)
            load = getattr(diffusers, kind).from_pretrained
            libraries = {
                "diffusers": diffusers,
                "transformers": require_module("transformers", "A diffusers pipeline"),
            }
            parts = {name: index[name] for name in _MODELS if index.get(name, [None])[0]}
            kinds = {name: getattr(libraries[home], x) for name, (home, x) in parts.items()}
        models = {name: _trained(x, self._repository, name) for name, x in kinds.items()}
        with _loading(self._repository):
            return load(place.repository, revision=place.revision, **models, **left_out)

    @cached_property
    def _parts(self) -> Mapping[str, Any]:
        pipeline = self._pipeline
        from bridge.importers.libraries.diffusers_modules import pipeline_parts

        return pipeline_parts(pipeline)

    def parts(self, options: ImportOptions) -> Mapping[str, Any]:
        return self._parts

    def finished(self, model: Model) -> Model:
        return replace(model, assumptions=(*model.assumptions, *[_UNCHECKED] * self._has_checker))

    def task(self, model: Model, options: ImportOptions) -> dict[str, Any]:
        if options.rename or options.fix or options.outputs or options.signature:
            raise Unusable("its components or their ports were changed.")
        pipeline, [unet, *_] = self._pipeline, model.graphs_of("unet").values()
        usual, shape = self._parts["unet"].defaults, unet.inputs["sample"].shape
        defaults = signature(pipeline.__call__).parameters
        return {
            "kind": "text-to-image",
            **self._tokenizers(),
            "length": pipeline.tokenizer.model_max_length,
            "latents": list(dynamic.substituted(shape, usual)),
            "scale": pipeline.vae_scale_factor,
            "rows": {str(n): list(x) for n, x in self._parts["scheduler"].module.rows.items()},
            "depth": self._parts["scheduler"].module.depth,
            "defaults": {k: defaults[k].default for k in ("num_inference_steps", "guidance_scale")},
            "takesScale": "guidance_scale" in unet.inputs,
            "zerosForNoNegative": bool(pipeline.config.get("force_zeros_for_empty_prompt")),
        }

    def _tokenizers(self) -> dict[str, Any]:
        """A second one is stored as where it differs from the first."""
        found: dict[str, Any] = {}
        for name in ("tokenizer", "tokenizer_2"):
            if (tokenizer := getattr(self._pipeline, name, None)) is not None:
                self._repository.tokenizer = tokenizer
                found[name] = tokenizer_of(self._repository) | {"pad": tokenizer.pad_token_id}
        if second := found.get("tokenizer_2"):
            first, own = json.loads(found["tokenizer"]["json"]), json.loads(second.pop("json"))
            second["changes"] = {key: x for key, x in own.items() if x != first.get(key)}
        return found
