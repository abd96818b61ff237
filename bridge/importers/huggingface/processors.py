"""Reads the steps of a Hugging Face processor, and tries them against the processor itself."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from bridge.errors import InputError, UsageError
from bridge.extras import require_module
from bridge.importers.huggingface.opening import repository_of
from bridge.importers.huggingface.timm_folder import TimmFolder
from bridge.importers.options import ImportOptions
from bridge.importers.preprocessing.audio import AudioTransforms, LogMel
from bridge.importers.preprocessing.image import ImageTransforms
from bridge.importers.preprocessing.resizing import (
    LongerSide,
    NearestSide,
    Resize,
    ShorterSide,
    Size,
)
from bridge.importers.preprocessing.tiles import Tiling
from bridge.importers.preprocessing.torchvision import from_torchvision
from bridge.importers.preprocessing.transforms import Transforms
from bridge.ir import Array, Graph, evaluate, ops
from bridge.ir.ops.image import Filter

# These have no bearing on a single input, or repeat another setting.
_IDLE = {
    "image_processor_type", "feature_extractor_type", "processor_class", "image_processor",
    "feature_extractor", "auto_map", "do_convert_rgb", "do_convert_annotations", "format",
    "do_reduce_labels", "reduce_labels", "num_labels", "do_pad", "max_size", "default_to_square",
    "data_format", "padding_side", "return_attention_mask", "feature_size", "chunk_length",
    "nb_max_frames", "mel_filters", "mask_size", "mask_pad_size", "image_seq_len",
    "image_seq_length", "image_token", "num_additional_image_tokens", "patch_size",
    "vision_feature_select_strategy", "post_processor_config", "return_row_col_info",
    "ignore_index", "num_text",
}  # fmt: skip
# These are known at this one value, at which they do nothing.
_OFF = {"dither": 0, "ensure_multiple_of": 1, "keep_aspect_ratio": False}
_FILTERS: dict[int, Filter] = {0: "nearest", 1: "lanczos", 2: "bilinear", 3: "bicubic"}
# From this size on, ConvNeXt's processor squeezes an image in place of cutting it.
_SQUEEZED = 384
_PATCH = 16
# Small and upright, large, and wider than a limit on the longer side allows. Pillow resizes all
# of these across first, as it does not for some that are tall.
_TRIAL_IMAGES = ((29, 23, 3), (801, 923, 3), (128, 288, 3))
_TRIAL_SAMPLES = 7001
_BY_HAND = "Convert it without --preprocess, or describe the steps with the --image- flags."


class _Settings:
    """A processor's settings. What nothing has read in the end is unknown."""

    def __init__(self, processor: Any, saved: Mapping[str, Any]) -> None:
        self.name = type(processor).__name__.removesuffix("Pil")
        self._all = {**saved, **processor.to_dict()}
        self._read = {*_IDLE, *(name for name, off in _OFF.items() if self._all.get(name) == off)}

    def __getitem__(self, name: str) -> Any:
        self._read.add(name)
        return self._all.get(name)

    def follow(self, *names: str) -> None:
        self._read.update(names)

    def refusal(self, *names: str) -> InputError:
        listed = ", ".join(f"{name} = {self._all[name]!r}" for name in names)
        return InputError(f"--preprocess does not know {self.name}'s {listed}. {_BY_HAND}")

    def check_all_read(self) -> None:
        if left := [n for n, x in self._all.items() if n not in self._read and x is not None]:
            raise self.refusal(*left)


def processor_steps(source: Any, options: ImportOptions) -> Transforms:
    repository = repository_of(source, options.trust_code)
    if repository is None or not repository.processor:
        raise UsageError(
            "--preprocess needs a Hugging Face model with a preprocessor_config.json. For another "
            "image model, give the steps with --image-size, --image-mean and --image-std."
        )
    if isinstance(repository, TimmFolder):
        return from_torchvision("pixel_values", repository.transform)
    if "sampling_rate" in repository.processor:
        processor, read = repository.load("AutoFeatureExtractor", "its processor"), _audio
    else:
        require_module("PIL", "--preprocess")
        processor = repository.load("AutoImageProcessor", "its processor", backend="pil")
        read = _images
    settings = _Settings(processor, repository.processor)
    steps = read(settings, processor)
    settings.check_all_read()
    if (agreeing := next(filter(_agrees, _readings(steps)), None)) is None:
        raise InputError(
            f"{settings.name} does more than its settings say: it gives another result than "
            f"they do. {_BY_HAND}"
        )
    return agreeing


def _readings(steps: Transforms) -> Iterator[Transforms]:
    """Some processors round an image's sides to whole patches, and have no setting for it."""
    yield steps
    if isinstance(steps, ImageTransforms) and isinstance(steps.resize, ShorterSide):
        yield replace(steps, resize=replace(steps.resize, multiple=_PATCH))


def _images(settings: _Settings, processor: Any) -> Transforms:
    port = processor.model_input_names[0]

    def run(image: Array) -> Array:
        given = {"input_data_format": "channels_last", "return_tensors": "np"}
        return np.asarray(processor(image, **given)[port], np.float32)

    side = (settings["max_image_size"] or {}).get("longest_edge")
    resize, crop = ((side, side), None) if side else _geometry(settings)
    if (filter := _FILTERS.get(settings["resample"] if resize else 2)) is None:
        raise settings.refusal("resample")
    scale, mean, std = map(settings.__getitem__, ("rescale_factor", "image_mean", "image_std"))
    mean, std = (np.ravel(mean), np.ravel(std)) if settings["do_normalize"] else ((0,), (1,))
    if settings["rescale_offset"] and settings["do_rescale"]:
        mean = np.add(mean, 1)
    if settings["include_top"]:
        std = np.multiply(std, settings["image_std"])
    # Bars that a mask tells the model of are not understood.
    has_bars = settings["do_pad"] and "pixel_mask" not in processor.model_input_names
    box = settings["pad_size"] if isinstance(resize, LongerSide) and has_bars else None
    order = -1 if settings["do_flip_channel_order"] else 1
    whole = ImageTransforms(
        port,
        resize,
        crop,
        filter,
        scale if settings["do_rescale"] else 1,
        [*mean[::order]],
        [*std[::order]],
        "rgb"[::order],
        processor=run,
        pad=(box["height"], box["width"]) if box else None,
        anchor="corner" if box else "center",
        fill=None if box else (0,),
    )
    if not side:
        return whole
    if not (settings["do_resize"] and (longer := settings["size"].get("longest_edge"))):
        raise settings.refusal("do_resize", "size")
    return Tiling(port, whole, side, longer, settings["do_image_splitting"])


def _geometry(settings: _Settings) -> tuple[Resize | None, Size | None]:
    size, crop, share, _ = map(settings.__getitem__, ("size", "crop_size", "crop_pct", "resample"))
    crop = (crop["height"], crop["width"]) if settings["do_center_crop"] else None
    resize: Size | ShorterSide
    match size if settings["do_resize"] else None:
        case None:
            return None, None
        case {"height": height, "width": width} if settings["keep_aspect_ratio"] and not crop:
            return NearestSide((height, width), settings["ensure_multiple_of"] or 1), None
        case {"height": height, "width": width}:
            step = settings["ensure_multiple_of"] or 1
            resize = (round(height / step) * step, round(width / step) * step)
            step = settings["size_divisor"] or 1
            resize = (-(-resize[0] // step) * step, -(-resize[1] // step) * step)
        case {"shortest_edge": side} if share and not crop and side >= _SQUEEZED:
            resize = (side, side)
        case {"shortest_edge": side} if share:
            resize, crop = ShorterSide(int(side / share)), crop or (side, side)
        case {"shortest_edge": side}:
            resize = ShorterSide(side, size.get("longest_edge"))
        case {"longest_edge": side} if not crop:
            return LongerSide((side, side), "half_up"), None
        case {"max_height": height, "max_width": width} if not crop:
            return LongerSide((height, width), "down"), None
        case _:
            raise settings.refusal("size")
    if crop and getattr(resize, "longest", None):
        raise settings.refusal("size", "crop_size")
    return resize, crop


def _audio(settings: _Settings, processor: Any) -> Transforms:
    port, rate = processor.model_input_names[0], settings["sampling_rate"]

    def run(audio: Array) -> Array:
        return np.asarray(processor(audio, sampling_rate=rate, return_tensors="np")[port])

    if spectrogram := log_mel_of(processor):
        settings.follow("n_samples", "n_fft", "hop_length")
    settings.follow("padding_value")
    return AudioTransforms(
        port, rate, run, not spectrogram and settings["do_normalize"], spectrogram
    )


def log_mel_of(processor: Any) -> LogMel | None:
    if not (samples := getattr(processor, "n_samples", None)):
        return None
    window, hop = processor.n_fft, processor.hop_length
    return LogMel(samples, processor.padding_value, window, hop, processor.mel_filters)


def _agrees(steps: Transforms) -> bool:
    """A processor is a program, so it may have steps that no setting tells of."""
    generator = np.random.default_rng(0)
    trials: list[Array] = [generator.normal(0.1, 0.3, _TRIAL_SAMPLES).astype(np.float32)]
    allowed = 1e-3
    if isinstance(pixels := getattr(steps, "whole", steps), ImageTransforms):
        trials = [generator.integers(0, 256, shape, np.uint8) for shape in _TRIAL_IMAGES]
        # A level for each direction.
        allowed = 2.5 * pixels.scale / min(pixels.std)
    for raw in trials:
        graph = Graph({"y": steps.build(ops.input("x", steps.dtype, raw.shape))})
        ours, theirs = evaluate(graph, {"x": raw})["y"], steps.reference(raw)
        if ours.shape != theirs.shape or not np.allclose(ours, theirs, rtol=0, atol=allowed):
            return False
    return True
