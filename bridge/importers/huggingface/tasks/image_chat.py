"""A chat about images: the component `tiles`, and the tokens that a processor puts for an image."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

import numpy as np

from bridge.errors import InputError, MissingDependencyError
from bridge.generation.images import PIXELS
from bridge.generation.settings import Settings
from bridge.importers.huggingface.repository import Repository, Unusable
from bridge.importers.huggingface.tasks import generating
from bridge.importers.huggingface.tasks.chat_templates import check_template
from bridge.importers.input_shapes import bind_shapes
from bridge.importers.options import ImportOptions
from bridge.ir import Graph, Model, dynamic, ops
from bridge.ir.origin import Origin, originating
from bridge.ir.shapes.data_dependent import binding
from bridge.ir.shapes.scope import Scope
from bridge.ir.types import int32

if TYPE_CHECKING:
    from bridge.importers.preprocessing.transforms import Transforms

# With any other input, such as an image's size or the types of tokens, a model does more.
_INPUTS = {"input_ids", "attention_mask", PIXELS, "pixel_attention_mask"}
_PARTS = [{"type": "image"}, {"type": "text", "text": "Some text"}]
_TRIAL_SIDE = 24
# Trying them against the processor takes seconds.
_STEPS = WeakKeyDictionary[Repository, "Transforms"]()


def _processor(repository: Repository) -> Any:
    return repository.load("AutoProcessor", "its processor")


def _processed(repository: Repository, processor: Any, text: str, grid: tuple[int, int]) -> Any:
    image = np.zeros((grid[0] * _TRIAL_SIDE, grid[1] * _TRIAL_SIDE, 3), np.uint8)
    with repository.reading("its processor") as transformers:
        picture = transformers.image_transforms.to_pil_image(image)
        return processor(text=[text], images=[picture], return_tensors="np")


def _leads(repository: Repository) -> bool:
    """An encoder's processor puts the image before the text, which has no mark for it."""
    return bool(repository.config.is_encoder_decoder)


def embeds_images(repository: Repository) -> bool:
    """Whether an image is no more to the model than pixels and tokens in the prompt."""
    if not isinstance(getattr(repository.config, "image_token_id", None), int):
        return False
    with suppress(InputError, MissingDependencyError, AttributeError):
        processor = _processor(repository)
        text = "a" if _leads(repository) else processor.image_token
        return {*_processed(repository, processor, text, (1, 1))} <= _INPUTS
    return False


def settings(repository: Repository, model: Model, _: Any) -> dict[str, Any]:
    if not (image := Settings.of(model.metadata).image):
        raise Unusable("only its language model is converted. The report says why.")
    processor, tokenizer, token = _processor(repository), repository.tokenizer, image["token"]
    marker, leads = tokenizer.convert_ids_to_tokens(token), _leads(repository)
    steps, layouts = _steps(repository), {}
    text = "Some text" if leads else f"Some {marker} text"
    words = tokenizer(text)["input_ids"]
    at = 0 if leads else words.index(token)
    before, after = words[:at], words[at + (not leads) :]
    for grid in steps.grids:
        given = _processed(repository, processor, text, grid)
        ids = given["input_ids"][0].tolist()
        own = ids[len(before) : len(ids) - len(after)]
        # One token stands for each tile's run of them.
        runs = ([*run] for _, run in groupby(own))
        layout = [x for run in runs for x in run[:: image["features"][0] if token in run else 1]]
        tiles = given[PIXELS].size / np.prod(image["tile"])
        is_known = given.keys() <= _INPUTS and ids == [*before, *own, *after]
        if not (is_known and own.count(token) == tiles * image["features"][0]):
            raise Unusable("it is not known how its processor puts an image in the prompt.")
        layouts["{},{}".format(*grid)] = layout
    template = processor.chat_template or tokenizer.chat_template
    if template := template.get("default") if isinstance(template, dict) else template:
        check_template(template, tokenizer.special_tokens_map, _PARTS)
    tables = (getattr(processor, f"task_prompts_{x}", {}) for x in ("without_inputs", "with_input"))
    return generating.generation(repository) | {
        "chatTemplate": template,
        "marker": marker,
        "leads": leads,
        "layouts": layouts,
        "prompts": {name: prompt for table in tables for name, prompt in table.items()},
    }


def _steps(repository: Repository) -> "Transforms":
    from bridge.importers.huggingface.processors import processor_steps

    try:
        if repository not in _STEPS:
            _STEPS[repository] = processor_steps(repository, ImportOptions())
        return _STEPS[repository]
    except InputError as error:
        raise Unusable(
            f"its images cannot be prepared: {str(error).partition('. ')[0]}."
        ) from error


def with_tiles(repository: Repository, model: Model, _: Mapping[str, str]) -> Model:
    steps = _steps(repository)
    [shapes] = bind_shapes({steps.raw: steps.axes}, ImportOptions()).values()
    scope = dynamic.scope_in(shapes.values()) or Scope()
    with binding(scope) as made, originating(Origin("preprocessing")):
        raw = ops.input(steps.raw, steps.dtype, shapes[steps.raw])
        tiles, grid = steps.with_grid(raw)
        outputs = {PIXELS: tiles, "grid": ops.constant(np.array(grid, object), int32)}
    graphs = {**model.graphs, "tiles": Graph(outputs, binders=made.binders)}
    return replace(model, graphs=graphs, components={**model.components, "tiles": ["tiles"]})
