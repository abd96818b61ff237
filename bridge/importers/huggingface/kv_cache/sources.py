"""A generating model's encoder, and a step of its decoder, each as a module with flat ports."""

import copy
import inspect
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from importlib import import_module
from typing import Any, cast

import torch

from bridge.errors import BridgeError, Unsupported, UsageError
from bridge.generation.images import FEATURES, IS_IMAGE, PIXELS
from bridge.generation.trial import ordinary_tokens
from bridge.importers.huggingface.generation_config import WITHOUT_CACHE, given_width
from bridge.importers.huggingface.inputs import is_pretrained
from bridge.importers.huggingface.kv_cache import cache
from bridge.importers.huggingface.kv_cache.vision import Vision, embedded, image_ports, vision_of
from bridge.importers.options import ImportOptions
from bridge.importers.torch.capture.state import unchanged
from bridge.importers.torch.loading.sources import ModuleSource, Shapes, Source
from bridge.importers.torch.patches import ARANGE, SKIP_CAUSAL_MASK, patched
from bridge.importers.torch.program import Input

Tensors = Mapping[str, torch.Tensor]

# Releases of transformers differ on it.
_CACHE_NAMES = ("cache", "past_key_values", "cache_params")
_POSITION_LIMITS = ("max_position_embeddings", "max_target_positions", "max_seq_len")
_HALVES = (torch.float16, torch.bfloat16)
_MASK = "cross.mask"
CACHE_LENGTH = "cache_length"


@dataclass(frozen=True)
class Encoder(ModuleSource):
    """Gives each layer's keys and values for cross-attention, and their mask."""

    shapes: Shapes = field(default_factory=dict)

    def forward(self, inputs: Tensors) -> dict[str, Any]:
        # The decoder's layers compute them. The rest of its step leads to no output.
        return _crossing(_cache_in(whole_run(self.module, [0], inputs, use_cache=True)), inputs)

    def sample(self) -> dict[str, torch.Tensor]:
        random, feed = torch.Generator().manual_seed(0), {}
        for port in self.inputs:
            shape = self.shapes[port.name]
            values = torch.randn(shape, generator=random)
            if port.name == "input_ids":
                values = torch.tensor([ordinary_tokens(shape[-1], vocabulary_of(self.module))])
            elif port.name.endswith("mask"):
                values = (torch.arange(shape[-1]) < shape[-1] - shape[-1] // 4).expand(shape)
            feed[port.name] = values.to(port.element)
        return feed


@dataclass(frozen=True)
class Decoder(ModuleSource):
    """Takes tokens, the position of the first, and the cache. Gives one token's logits."""

    capacity: int = 0
    # The model's result on one token and the encoder's sample.
    example: Any = None
    encoder: Encoder | None = None
    # The cache gives its length as a tensor, unless the model's code needs a Python number.
    tells_length: bool = True
    vision: Vision | None = None

    def seeing(self, vision: Vision | None) -> "Decoder":
        """The decoder of a model with or without images. After an encoder, it takes none itself."""
        ports = {name: x for name, x in self.kwargs.items() if name not in (FEATURES, IS_IMAGE)}
        if vision and not self.encoder:
            ports |= image_ports(self.module, "sequence_length")
        return replace(self, kwargs=ports, vision=vision)

    @property
    def carried(self) -> list[str]:
        return list(cache.tensors_of(cache.own_part(_cache_in(self.example))))

    @property
    def restarts(self) -> list[int]:
        """The lengths beyond which LongRoPE takes other factors for the whole text."""
        ends = {end for _, end in _long_ropes(self.module)}
        return sorted(end for end in ends if end < self.capacity)

    def shapes(self, tokens: int, slots: int | None = None) -> Shapes:
        sizes = {"sequence_length": tokens, CACHE_LENGTH: self.capacity if slots is None else slots}
        return {
            port.name: tuple(sizes[n] if isinstance(n, str) else n for n in port.shape)
            for port in self.inputs
        }

    def first_inputs(self) -> dict[str, torch.Tensor]:
        """An empty cache, and the encoder's outputs for its sample."""
        pasts = (port for port in self.inputs if port.name.startswith("past."))
        zeros = {p.name: torch.zeros(self.shapes(1)[p.name], dtype=p.element) for p in pasts}
        sample = self.encoder.sample() if self.encoder else {}
        return zeros | _crossing(_cache_in(self.example), sample)

    def in_float32(self) -> "Decoder":
        """A copy for trials, if the model has floats of 16 bits."""
        if not any(x.dtype in _HALVES for x in self.module.parameters()):
            return self
        model, encoder = copy.deepcopy(self.module).float(), self.encoder
        if encoder:
            ports = {
                port.name: replace(port, element=torch.float32) if port.element in _HALVES else port
                for port in encoder.inputs
            }
            encoder = replace(encoder, module=model, kwargs=ports)
        vision = self.vision and replace(self.vision, module=model)
        return _decoder(model, self.untrained, self.capacity, encoder).seeing(vision)

    def forward(self, inputs: Tensors) -> dict[str, Any]:
        model: Any = self.module
        count, start = inputs["input_ids"].shape[1], inputs["position"].clamp(0, self.capacity - 1)
        last = inputs["last"].clamp(0, count - 1) if count > 1 else torch.zeros(1).int()
        slots = next(
            (inputs[f"past.{n}"].shape[-2] for n in self.carried if cache.has_slots(n)), count
        )
        length = start[0].long() if self.tells_length else slots - count
        piece = cache.Piece(start, last, count, slots, length)
        fixed = cache.fixed_cache(_cache_in(self.example), inputs, piece)
        positions = start + torch.arange(count, dtype=torch.int32)
        prefix = "decoder_" if self.encoder else ""
        offered = {
            # Padding repeats the last token's position, so it never makes the text seem longer.
            f"{prefix}position_ids": positions.minimum(start + last).clamp(max=self.capacity - 1)[
                None
            ],
            f"{prefix}attention_mask": torch.ones(1, slots, dtype=torch.int64),
            "cache_position": positions,
        }
        taken = inspect.signature(model.forward).parameters
        arguments: dict[str, Any] = {name: x for name, x in offered.items() if name in taken}
        text = {name: inputs[name] for name in ("input_ids", FEATURES, IS_IMAGE) if name in inputs}
        arguments |= {prefix + name: x for name, x in embedded(model, text).items()}
        arguments[next((name for name in _CACHE_NAMES if name in taken), "cache")] = fixed
        if self.encoder:
            # With its keys and values at hand, a model reads only the shape of this.
            states = self.example.encoder_last_hidden_state
            kind = import_module("transformers.modeling_outputs").BaseModelOutput
            arguments["encoder_outputs"] = kind(torch.zeros(states.shape, dtype=states.dtype))
            if _MASK in inputs:
                arguments["attention_mask"] = inputs[_MASK]
        end = start + inputs["last"].clamp(min=0) if self.restarts else None
        with _stepping(model, piece), _as_part_of_text(model, end):
            logits = model(**arguments, use_cache=True, return_dict=True).logits
        present = cache.tensors_of(cache.own_part(fixed))
        return {"logits": _last_row(logits, piece)[:, 0]} | {
            f"present.{name}": tensor for name, tensor in present.items()
        }


def _stepping(model: Any, piece: cache.Piece) -> AbstractContextManager[None]:
    """Keeps every causal mask, and has the model's head score one token."""
    head, hooks = model.get_output_embeddings(), []
    if isinstance(head, torch.nn.Linear):
        hooks.append(head.register_forward_pre_hook(lambda _, x: _last_row(x[0], piece)))
    arange = partial(_arange, torch.arange, piece)
    return patched({SKIP_CAUSAL_MASK: lambda *_, **__: False, ARANGE: arange}, *hooks)


def _long_ropes(model: torch.nn.Module) -> Iterator[tuple[Any, int]]:
    layers: Any = model.modules()
    for layer in (x for x in layers if getattr(x, "rope_type", None) == "longrope"):
        yield layer, layer.config.rope_parameters["original_max_position_embeddings"]


def _as_part_of_text(model: Any, end: torch.Tensor | None) -> AbstractContextManager[None]:
    """LongRoPE chooses by its highest position, so it is also given the text's last one."""

    def with_end(layer: Any, args: Any, kwargs: Any) -> tuple[Any, Any]:
        call = inspect.signature(layer.forward).bind(*args, **kwargs)
        positions = call.arguments["position_ids"]
        call.arguments["position_ids"] = torch.cat(
            [positions, cast(torch.Tensor, end)[None].to(positions.dtype)], 1
        )
        return call.args, call.kwargs

    hooks = []
    for layer, _ in _long_ropes(model) if end is not None else ():
        hooks.append(layer.register_forward_pre_hook(with_end, with_kwargs=True))
        hooks.append(layer.register_forward_hook(lambda _, x, y: tuple(t[:, :-1] for t in y)))
    return patched({}, *hooks)


def _arange(arange: Any, piece: cache.Piece, *ends: Any, **options: Any) -> Any:
    """Positions that are counted on from the cache's length would need that length's value."""
    if len(ends) == 2 and torch.is_tensor(ends[0]) and ends[0] is piece.length:
        return arange(piece.count, **options) + piece.length
    return arange(*ends, **options)


def _last_row(rows: torch.Tensor, piece: cache.Piece) -> torch.Tensor:
    return rows if rows.shape[1] == 1 else rows.index_select(1, piece.last)


def _cache_in(result: Any) -> Any:
    for held in result.values():
        if hasattr(cache.own_part(held), "layers"):
            return held
    raise Unsupported("the model keeps no Cache object between its steps", WITHOUT_CACHE)


def _crossing(whole: Any, inputs: Tensors) -> dict[str, torch.Tensor]:
    found = {f"cross.{name}": x for name, x in cache.tensors_of(cache.cross_part(whole)).items()}
    return found | ({_MASK: inputs["attention_mask"].int()} if "attention_mask" in inputs else {})


def vocabulary_of(model: Any) -> int:
    """The size of the vocabulary that the model, or else its encoder, takes."""
    return int(model.get_input_embeddings().weight.shape[0])


def whole_run(model: Any, tokens: Sequence[int], encoder_inputs: Tensors, use_cache: bool) -> Any:
    """The model's own result, with nothing of ours in between."""
    ids = {"decoder_input_ids" if encoder_inputs else "input_ids": torch.tensor([tokens])}
    return model(**embedded(model, encoder_inputs), **ids, use_cache=use_cache, return_dict=True)


@contextmanager
def refusing(reason: str) -> Iterator[None]:
    """Turns a failure of the model's own code in a trial into a refusal."""
    try:
        with torch.no_grad():
            yield
    except BridgeError:
        raise
    except Exception as error:
        cause = str(error).strip().partition("\n")[0].rstrip(".")
        raise Unsupported(f"{reason}: {cause}", WITHOUT_CACHE) from error


def width_name(model: Any) -> str:
    return "decoder_sequence_length" if model.config.is_encoder_decoder else "sequence_length"


def asked_width(model: Any, options: ImportOptions) -> int | None:
    ranges = {name: ends for name, ends in options.ranges.items() if name != CACHE_LENGTH}
    alone = not model.config.is_encoder_decoder
    return given_width(replace(options, ranges=ranges), width_name(model), alone)


def for_generation(source: Source, options: ImportOptions) -> list[Source]:
    """The decoder, the parts for images if the model takes any, and its encoder if it has one."""
    model: Any = source.module if isinstance(source, ModuleSource) else None
    if not (isinstance(source, ModuleSource) and is_pretrained(model) and model.can_generate()):
        raise Unsupported(
            "--kv-cache needs a transformers causal language model or encoder-decoder",
            WITHOUT_CACHE,
        )
    asked_width(model, options)
    capacity, config = options.kv_cache or 0, model.config.get_text_config(decoder=True)
    for setting in _POSITION_LIMITS:
        if 0 < (most := getattr(config, setting, None) or capacity) < capacity:
            raise UsageError(f"--kv-cache can be at most {most}, the model's {setting}")
    vision = vision_of(source)
    encoder = _encoder(source, options, vision) if model.config.is_encoder_decoder else None
    decoder = _decoder(model, source.untrained, capacity, encoder)
    parts: list[Source] = [decoder.seeing(vision), decoder, vision] if vision else [decoder]
    return [*parts, encoder] if encoder else parts


def _decoder(
    model: Any, untrained: Collection[str], capacity: int, encoder: Encoder | None
) -> Decoder:
    with refusing(f"{type(model).__name__} does not run with its own cache"), unchanged(model):
        sample = encoder.sample() if encoder else {}
        example = whole_run(model, [0], sample, use_cache=True)
        cache.check_known(own := _cache_in(example))
        ports = [
            Input("input_ids", torch.int32, (1, "sequence_length")),
            *(Input(name, torch.int32, (1,)) for name in ("position", "last")),
        ]
        for name, x in cache.tensors_of(cache.own_part(own)).items():
            shape = (*x.shape[:-2], CACHE_LENGTH, x.shape[-1]) if cache.has_slots(name) else x.shape
            ports.append(Input(f"past.{name}", x.dtype, tuple(shape)))
        ports += [Input(n, x.dtype, tuple(x.shape)) for n, x in _crossing(own, sample).items()]
    kwargs = {port.name: port for port in ports}
    return Decoder(model, (), kwargs, {}, untrained, capacity, example, encoder)


def _encoder(source: ModuleSource, options: ImportOptions, vision: Vision | None) -> Encoder:
    ports = {port.name: port for port in source.inputs if not port.name.startswith("decoder_")}
    if vision:
        del ports[PIXELS]
        ports |= image_ports(source.module, "sequence_length")
    width, axes = width_name(source.module), {n for port in ports.values() for n in port.shape}
    defaults = {name: size for name, size in source.defaults.items() if name in axes}
    encoder = Encoder(source.module, (), ports, defaults, source.untrained)
    dims = {name: sizes for name, sizes in options.dims.items() if name != width}
    shapes, *others = encoder.bind(replace(options, dims=dims, ranges={})).values()
    if others or any(type(n) is not int for shape in shapes.values() for n in shape):
        raise UsageError("with --kv-cache, each of the encoder's dimensions has one fixed size")
    if any(shape[0] != 1 for shape in shapes.values()):
        raise UsageError("with --kv-cache, the batch size is 1")
    return replace(encoder, shapes=shapes)
