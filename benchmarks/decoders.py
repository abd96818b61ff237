"""The peer's files: ONNX exports with a past that grows, made as Optimum makes them."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import torch
import transformers

_PARTS = ("key", "value")


def export_function(
    model: Any,
    forward: Callable[[dict[str, Any]], list[Any]],
    inputs: Mapping[str, Any],
    outputs: Sequence[str],
    path: Path,
) -> None:
    wrapper: Any = torch.nn.Module()
    wrapper.model = model
    wrapper.forward = lambda *tensors: forward(dict(zip(inputs, tensors, strict=True)))
    axes = {"input_ids": {1: "new"}, "position_ids": {1: "new"}, "attention_mask": {1: "total"}}
    axes |= {"encoder_hidden_states": {1: "source"}, "encoder_attention_mask": {1: "source"}}
    axes |= {name: {2: "past"} for name in inputs if name.startswith("past")}
    axes |= {name: {2: "source"} for name in inputs if ".encoder." in name}
    with torch.no_grad():
        torch.onnx.export(
            wrapper.eval(),
            tuple(inputs.values()),
            path,
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes={name: free for name, free in axes.items() if name in inputs},
            opset_version=17,
            dynamo=False,
        )


def _named(prefix: str, cache: Any) -> dict[str, Any]:
    layers = enumerate(cache.layers)
    return {f"{prefix}.{i}.{part}": getattr(x, f"{part}s") for i, x in layers for part in _PARTS}


def _cache(prefix: str, inputs: Mapping[str, Any]) -> Any:
    tensors = [tensor for name, tensor in inputs.items() if name.startswith(prefix)]
    return transformers.DynamicCache(zip(tensors[::2], tensors[1::2], strict=True))


def export(model: Any, encoder_inputs: Mapping[str, Any], folder: Path) -> None:
    """Writes decoder.onnx, and encoder.onnx if there is one."""
    own = "decoder_" if encoder_inputs else ""
    tokens = torch.tensor([[5, 6, 7]])

    def start(given: Mapping[str, Any]) -> Any:
        return model(**given, **{f"{own}input_ids": tokens}, use_cache=True)

    def step(given: Mapping[str, Any]) -> list[Any]:
        cache = past = _cache("past", given)
        arguments = {own + name: given[name] for name in numbers}
        if encoder_inputs:
            cache = transformers.EncoderDecoderCache(past, _cache("cross", given))
            arguments["encoder_outputs"] = (first.encoder_last_hidden_state[:, :1],)
        return [model(**arguments, cache=cache).logits, *_named("present", past).values()]

    def encode(given: Mapping[str, Any]) -> list[Any]:
        return [*_named("cross", start(given).cache.cross_attention_cache).values()]

    with torch.no_grad():
        first = start(encoder_inputs)
    numbers = {
        "input_ids": tokens[:, :2],
        "attention_mask": torch.ones(1, 5, dtype=torch.int64),
        "position_ids": torch.tensor([[3, 4]]),
    }
    held = getattr(first.cache, "self_attention_cache", first.cache)
    cross = _named("cross", first.cache.cross_attention_cache) if encoder_inputs else {}
    if encoder_inputs:
        export_function(model, encode, encoder_inputs, list(cross), folder / "encoder.onnx")
    inputs = numbers | _named("past_key_values", held) | cross
    export_function(
        model, step, inputs, ["logits", *_named("present", held)], folder / "decoder.onnx"
    )
