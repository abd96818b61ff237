"""The components of diffusers' models, each a module with its inputs."""

from collections.abc import Callable, Mapping
from typing import Any

import torch

from bridge.errors import InputError
from bridge.importers.libraries.schedulers import Step
from bridge.importers.options import ImportOptions
from bridge.importers.torch.loading import sources
from bridge.importers.torch.loading.sources import ModuleSource
from bridge.importers.torch.program import Input

Axes = tuple[int | str, ...]
_SIDES = ("latent_height", "latent_width")
_TEXT_LENGTH, _TIME_IDS = 77, 6


class _Call(torch.nn.Module):
    """A function of some modules."""

    def __init__(self, function: Callable[..., Any], **modules: torch.nn.Module) -> None:
        super().__init__()
        self._function, self.training = function, False
        for name, module in modules.items():
            self.add_module(name, module)

    def forward(self, **inputs: torch.Tensor) -> Any:
        return self._function(**inputs)


def _source(module: torch.nn.Module, sizes: Mapping[str, int], **shapes: Axes) -> ModuleSource:
    sources.check_inference_mode(module)
    integers = ("input_ids", "input_ids_2", "row")
    ports = {
        name: Input(name, torch.int64 if name in integers else torch.float32, shape)
        for name, shape in shapes.items()
    }
    used = {axis for shape in shapes.values() for axis in shape}
    return ModuleSource(module, (), ports, {name: n for name, n in sizes.items() if name in used})


def _sides(size: Any, names: tuple[str, str] = _SIDES, factor: int = 1) -> dict[str, int]:
    sides = (size, size) if isinstance(size, int) else size
    return {name: n // factor for name, n in zip(names, sides, strict=True)}


def folder_parts(module: Any, options: ImportOptions) -> dict[str, ModuleSource]:
    """A model of another class takes the inputs that the user describes."""
    kind, config = type(module).__name__, module.config
    if options.example_inputs is not None:
        return {"main": sources.with_examples(module, options.example_inputs, options.fix)}
    if kind in ("AutoencoderKL", "AutoencoderTiny"):
        return _autoencoder(module)
    if kind not in ("UNet2DConditionModel", "UNet2DModel") or not config.sample_size:
        return {"main": sources.with_shapes(module, options.shapes, options.fix)}
    sizes = {"batch_size": 1, "sequence_length": _TEXT_LENGTH, **_sides(config.sample_size)}
    shapes = {"sample": ("batch_size", config.in_channels, *_SIDES), "timestep": (1,)}
    shapes |= _conditions(module, "batch_size", "sequence_length")
    shapes |= {"time_ids": ("batch_size", _TIME_IDS)} if "text_embeds" in shapes else {}
    shapes |= {name: (0,) * len(x) for name, x in options.shapes.items() if name not in shapes}
    return {
        "main": _source(_Call(lambda **x: _denoised(module, **x), unet=module), sizes, **shapes)
    }


def _conditions(unet: Any, batch: int | str, length: int | str) -> dict[str, Axes]:
    config, shapes = unet.config, dict[str, Axes]()
    if width := config.get("encoder_hid_dim") or config.get("cross_attention_dim"):
        shapes["encoder_hidden_states"] = (batch, length, width)
    if width := config.get("time_cond_proj_dim"):
        shapes["timestep_cond"] = (batch, width)
    if config.get("addition_embed_type") == "text_time":
        taken = _TIME_IDS * config.addition_time_embed_dim
        shapes["text_embeds"] = (batch, config.projection_class_embeddings_input_dim - taken)
    return shapes


def _denoised(unet: Any, **inputs: Any) -> dict[str, torch.Tensor]:
    if added := {name: inputs.pop(name) for name in ("text_embeds", "time_ids") if name in inputs}:
        inputs["added_cond_kwargs"] = added
    return {"prediction": unet(**inputs, return_dict=False)[0]}


def _autoencoder(vae: Any) -> dict[str, ModuleSource]:
    def encode(sample: torch.Tensor) -> dict[str, torch.Tensor]:
        [found] = vae.encode(sample, return_dict=False)
        return (
            {"latents": found} if torch.is_tensor(found) else {"mean": found.mean, "std": found.std}
        )

    def decode(latents: torch.Tensor) -> dict[str, torch.Tensor]:
        return {"sample": vae.decode(latents, return_dict=False)[0]}

    config = vae.config
    size, factor = config.get("sample_size", 512), 2 ** (len(config.block_out_channels) - 1)
    sizes = {"batch_size": 1} | _sides(size, ("height", "width")) | _sides(size, factor=factor)
    image = ("batch_size", config.in_channels, "height", "width")
    latents = ("batch_size", config.latent_channels, *_SIDES)
    return {
        "vae_encoder": _source(_Call(encode, vae=vae), sizes, sample=image),
        "vae_decoder": _source(_Call(decode, vae=vae), sizes, latents=latents),
    }


def pipeline_parts(pipeline: Any) -> dict[str, ModuleSource]:
    """Each takes one image's values, so that guidance runs the denoiser twice."""
    unet, vae, length = pipeline.unet, pipeline.vae, pipeline.tokenizer.model_max_length
    names = [x for x in ("text_encoder", "text_encoder_2") if hasattr(pipeline, x)]
    encoders, is_xl = {name: getattr(pipeline, name) for name in names}, len(names) > 1
    for name, model in {**encoders, "unet": unet, "vae": vae}.items():
        if model is None or model.dtype != torch.float32:
            raise InputError(f"the pipeline needs a {name} in float32")
        if getattr(model.config, "use_attention_mask", False):
            raise InputError(f"the pipeline's {name} has use_attention_mask, which is not followed")

    def encode(**ids: torch.Tensor) -> dict[str, torch.Tensor]:
        pairs = zip(encoders.values(), ids.values(), strict=True)
        found = [encoder(x, output_hidden_states=is_xl) for encoder, x in pairs]
        if not is_xl:
            return {"encoder_hidden_states": found[0][0]}
        states = torch.cat([one.hidden_states[-2] for one in found], -1)
        return {"encoder_hidden_states": states, "text_embeds": found[-1][0]}

    def denoise(guidance_scale: torch.Tensor | None = None, **inputs: Any) -> Any:
        if guidance_scale is not None:
            embed = pipeline.get_guidance_scale_embedding
            inputs["timestep_cond"] = embed(guidance_scale - 1, unet.config.time_cond_proj_dim)
        if is_xl:
            size = [n * pipeline.vae_scale_factor for n in inputs["sample"].shape[2:]]
            inputs["time_ids"] = torch.cat([torch.full((1, 1), n) for n in (*size, 0, 0, *size)], 1)
        return _denoised(unet, **inputs)

    def decode(latents: torch.Tensor) -> dict[str, torch.Tensor]:
        latents, mean = latents / vae.config.scaling_factor, vae.config.get("latents_mean")
        if is_xl and mean is not None and (std := vae.config.get("latents_std")) is not None:
            mean, std = (torch.tensor(x).view(1, -1, 1, 1) for x in (mean, std))
            latents = latents * std + mean
        image = vae.decode(latents, return_dict=False)[0]
        return {"image": (image[0] / 2 + 0.5).clamp(0, 1).permute(1, 2, 0)}

    sizes, latents = _sides(unet.config.sample_size), (1, unet.config.in_channels, *_SIDES)
    conditions, step = _conditions(unet, 1, length), Step(pipeline.scheduler).eval()
    conditions |= {"guidance_scale": (1,)} if conditions.pop("timestep_cond", None) else {}
    ids = dict.fromkeys(("input_ids", "input_ids_2")[: len(encoders)], (1, length))
    denoising = {"sample": latents, "timestep": (1,), **conditions}
    return {
        "text_encoder": _source(_Call(encode, **encoders), sizes, **ids),
        "unet": _source(_Call(denoise, unet=unet), sizes, **denoising),
        "scheduler": _source(
            step, sizes, row=(1,), prediction=latents, negative_prediction=latents,
            guidance_scale=(1,), noise=latents, history=(step.depth, *latents[1:]),
        ),
        "vae_decoder": _source(_Call(decode, vae=vae), sizes, latents=latents),
    }  # fmt: skip
