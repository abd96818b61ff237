"""Images in a prompt. `images.js` is its twin in a page.

The component `vision` turns a tile of an image into features. Each row of those takes the place of
one image token's embedding, in whichever graph reads the prompt.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from bridge.errors import UsageError
from bridge.ir import Array

VISION, PIXELS, FEATURES, IS_IMAGE = "vision", "pixel_values", "image_features", "is_image"
# A processor also gives these, which say nothing unless they mark padding.
_MASKS = ("attention_mask", "pixel_attention_mask")


def features_of(
    image: Mapping[str, Any],
    tokens: Sequence[int],
    prompt: Mapping[str, Any],
    vision: Callable[[Mapping[str, Array]], Mapping[str, Array]],
) -> Array:
    """The features of a prompt as a processor gives it, a row for each of its image tokens."""
    if unknown := sorted(prompt.keys() - {"input_ids", PIXELS, *_MASKS}):
        raise UsageError(f"the prompt takes input_ids and {PIXELS}, but no {unknown[0]}")
    for name in (name for name in _MASKS if not np.all(np.asarray(prompt.get(name, 1)))):
        raise UsageError(f"the prompt's {name} marks padding. Give one prompt, without any.")
    tile, (rows, width) = tuple(image["tile"]), image["features"]
    pixels = np.asarray(prompt.get(PIXELS, np.zeros((0, *tile))), np.float32)
    if pixels.shape[-3:] != tile[-3:]:
        raise UsageError(f"{PIXELS} must end in the axes {[*tile[-3:]]}, not {[*pixels.shape]}")
    tiles, places = pixels.reshape(-1, *tile), list(tokens).count(image["token"])
    if places != len(tiles) * rows:
        raise UsageError(
            f"the prompt has the image token {image['token']} {places} times, but its {PIXELS} "
            f"fill {len(tiles) * rows} places. Pass what the model's processor gives."
        )
    return np.reshape([vision({PIXELS: x})[FEATURES] for x in tiles], (places, width))


def image_inputs(
    image: Mapping[str, Any], tokens: Sequence[int], features: Any, start: int, length: int
) -> dict[str, Array]:
    """The inputs for `length` tokens from `start`. Tokens beyond the features are plain ones."""
    rows = np.zeros((1, length, image["features"][1]), np.float32)
    is_image = np.zeros((1, length), bool)
    places = np.flatnonzero(np.equal(tokens, image["token"])) - start
    for at, row in zip(places, features, strict=False):
        if 0 <= at < length:
            rows[0, at], is_image[0, at] = row, True
    return {FEATURES: rows, IS_IMAGE: is_image}
