"""A causal language model as prefill and decode graphs over a key-value cache of fixed capacity.

Both graphs take tokens, the position of the first, and the cache. They return the logits of one
token and the cache with these tokens in it. Slots after a token's own position are masked, so
stale slots and the padding of a short prompt never matter.
"""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import torch

from bridge.errors import Unsupported, UsageError
from bridge.importers.options import ImportOptions
from bridge.importers.torch.huggingface import is_pretrained
from bridge.importers.torch.program import Input
from bridge.importers.torch.sources import ModuleSource, Source
from bridge.ir.types import Shape

_PREFILL_TOKENS = 32
_PARTS = ("key", "value")
_ADVICE = "Convert it without --kv-cache, and run the whole sequence for each token."


@dataclass(frozen=True)
class GenerationSource(ModuleSource):
    capacity: int = 0

    @property
    def cache_ports(self) -> list[Input]:
        return [port for port in self.inputs if port.name.startswith("past.")]

    def bind(self, options: ImportOptions) -> dict[str, dict[str, Shape]]:
        sizes = options.dims.get("sequence_length", [min(_PREFILL_TOKENS, self.capacity)])
        others = (
            set(options.dims) - {"sequence_length"}
            or options.ranges
            or options.shapes
            or options.outputs
        )
        if others or options.example_inputs is not None:
            raise UsageError(
                "with --kv-cache, the only size to give is a fixed --dim sequence_length"
            )
        if len(sizes) != 1 or not 1 <= sizes[0] <= self.capacity:
            raise UsageError(f"sequence_length must be one size from 1 to {self.capacity}")
        return {"prefill": self.shapes(sizes[0]), "decode": self.shapes(1)}

    def shapes(self, tokens: int) -> dict[str, Shape]:
        return {
            port.name: tuple(n if isinstance(n, int) else tokens for n in port.shape)
            for port in self.inputs
        }

    def assumptions(self, options: ImportOptions) -> list[str]:
        return [f"The prompt and the generated text together have at most {self.capacity} tokens."]

    def metadata(self) -> dict[str, Any]:
        """What a generation loop needs to know."""
        stop = getattr(self.module, "generation_config").eos_token_id  # noqa: B009
        cache = {p.name: p.name.replace("past.", "present.") for p in self.cache_ports}
        tokens = [] if stop is None else [stop] if isinstance(stop, int) else list(stop)
        return {"generation": {"capacity": self.capacity, "cache": cache, "stopTokens": tokens}}

    def forward(self, inputs: Mapping[str, torch.Tensor]) -> dict[str, Any]:
        ids, start = inputs["input_ids"], inputs["position"]
        count, slots = ids.shape[1], torch.arange(self.capacity, dtype=torch.int32)
        positions = start + slots[:count]
        # Each slot keeps its row, or takes a new one from behind the old rows.
        is_new = (slots >= start) & (slots < start + count)
        rows = torch.where(is_new, slots - start + self.capacity, slots)
        past = [inputs[port.name] for port in self.cache_ports]
        cache = _fixed_cache(list(zip(past[::2], past[1::2], strict=True)), rows)
        mask = torch.where(slots <= positions[:, None], 0.0, torch.finfo(past[0].dtype).min)
        logits = self.module(
            input_ids=ids,
            # Padding may run past the last position that the model has.
            position_ids=positions.clamp(max=self.capacity - 1)[None],
            attention_mask=mask.to(past[0].dtype)[None, None],
            use_cache=True,
            logits_to_keep=inputs["last"] if count > 1 else 0,
            **{_cache_name(self.module): cache},
        ).logits
        present = {f"present.{name}": tensor for name, tensor in _named(cache).items()}
        return {"logits": logits[:, 0], **present}


def _fixed_cache(past: list[tuple[torch.Tensor, torch.Tensor]], rows: torch.Tensor) -> Any:
    from transformers.cache_utils import Cache, DynamicLayer

    class Layer(DynamicLayer):  # type: ignore[misc]
        def __init__(self, keys: torch.Tensor, values: torch.Tensor) -> None:
            super().__init__()
            self.keys, self.values, self.is_initialized = keys, values, True

        def update(self, keys: torch.Tensor, values: torch.Tensor, *_: Any, **__: Any) -> Any:
            self.keys = torch.cat([self.keys, keys], 2).index_select(2, rows)
            self.values = torch.cat([self.values, values], 2).index_select(2, rows)
            return self.keys, self.values

    return Cache(layers=[Layer(*pair) for pair in past])


def _cache_name(model: torch.nn.Module) -> str:
    """Releases of transformers differ on it."""
    return "cache" if "cache" in inspect.signature(model.forward).parameters else "past_key_values"


def _named(cache: Any) -> dict[str, torch.Tensor]:
    return {
        f"{index}.{part}": getattr(layer, f"{part}s")
        for index, layer in enumerate(cache.layers)
        for part in _PARTS
    }


def for_generation(source: Source, capacity: int) -> GenerationSource:
    model: Any = source.module if isinstance(source, ModuleSource) else None
    needed = {"input_ids", "position_ids", "logits_to_keep"}
    is_causal = model is not None and is_pretrained(model) and model.can_generate()
    if not is_causal or not needed <= set(inspect.signature(model.forward).parameters):
        raise Unsupported("--kv-cache needs a transformers causal language model", _ADVICE)
    for setting in ("max_position_embeddings", "sliding_window", "attention_chunk_size"):
        if capacity > (most := getattr(model.config, setting, None) or capacity):
            raise UsageError(f"--kv-cache can be at most {most}, the model's {setting}")
    tokens = torch.arange(1, min(capacity, 4) + 1)[None]
    try:
        with torch.no_grad():
            whole = model(input_ids=tokens, use_cache=True)
            ports = [
                Input("input_ids", torch.int32, (1, "sequence_length")),
                *(Input(name, torch.int32, (1,)) for name in ("position", "last")),
                *(
                    Input(f"past.{name}", t.dtype, (*t.shape[:2], capacity, t.shape[3]))
                    for name, t in _named(whole[_cache_name(model)]).items()
                ),
            ]
            kwargs = {port.name: port for port in ports}
            result = GenerationSource(model, (), kwargs, {}, source.untrained, capacity)
            torch.testing.assert_close(
                _stepwise(result, tokens), whole.logits, rtol=1e-2, atol=1e-2
            )
    except (
        AssertionError,
        AttributeError,
        LookupError,
        RuntimeError,
        TypeError,
        ValueError,
    ) as error:
        reason = f"{type(model).__name__} does not give its own results with a cache of fixed size"
        raise Unsupported(reason, _ADVICE) from error
    return result


def _stepwise(source: GenerationSource, tokens: torch.Tensor) -> torch.Tensor:
    """Each token's logits, from running the tokens one at a time."""
    shapes = source.shapes(1)
    inputs = {
        port.name: torch.zeros(shapes[port.name], dtype=port.element) for port in source.inputs
    }
    logits = []
    for position, token in enumerate(tokens.T.int()):
        inputs |= {"input_ids": token[None], "position": torch.tensor([position]).int()}
        outputs = source.forward(inputs)
        inputs |= {name.replace("present.", "past."): tensor for name, tensor in outputs.items()}
        logits.append(outputs["logits"])
    return torch.stack(logits, 1)
