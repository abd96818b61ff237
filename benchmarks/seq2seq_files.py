"""A text encoder-decoder's files for transformers.js, as Optimum exports and merges them."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
import transformers
from onnx import helper, numpy_helper

from benchmarks.decoders import export_function
from benchmarks.quantizers import onnxruntime_dynamic

_SWITCH = "use_cache_branch"


def _cache_ports(prefix: str, cache: Any) -> dict[str, Any]:
    halves = {"decoder": cache.self_attention_cache, "encoder": cache.cross_attention_cache}
    return {
        f"{prefix}.{i}.{half}.{part}": getattr(layer, f"{part}s")
        for half, held in halves.items()
        for i, layer in enumerate(held.layers)
        for part in ("key", "value")
    }


def _branch(graph: onnx.GraphProto, name: str, shared: dict[str, onnx.TensorProto]) -> Any:
    """A graph as the branch of an If. Its weights move to `shared`, where equal ones are one."""
    names = {port.name: port.name for port in graph.input} | {"": ""}
    for tensor in graph.initializer:
        own, tensor.name = tensor.name, ""
        tensor.name = names[own] = hashlib.sha256(tensor.SerializeToString()).hexdigest()[:16]
        shared[tensor.name] = tensor
    for node in graph.node:
        node.name = f"{name}/{node.name}"
        node.input[:] = [names.get(value, f"{name}/{value}") for value in node.input]
        node.output[:] = [names.get(value, f"{name}/{value}") for value in node.output]
    outputs = [_float_port(f"{name}/{port.name}") for port in graph.output]
    return helper.make_graph(graph.node, name, [], outputs)


def _float_port(name: str) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None)


def _merged(first: onnx.ModelProto, later: onnx.ModelProto) -> onnx.ModelProto:
    """One file whose If chooses between the first step and the later ones."""
    empty = numpy_helper.from_array(np.zeros((0, 1, 1, 1), np.float32))
    # The cross-attention's keys and values come from the first step alone.
    for port in first.graph.output[len(later.graph.output) :]:
        later.graph.node.append(
            helper.make_node("Constant", [], [port.name], port.name, value=empty)
        )
        later.graph.output.append(port)
    inputs = {port.name: port for model in (first, later) for port in model.graph.input}
    inputs[_SWITCH] = helper.make_tensor_value_info(_SWITCH, onnx.TensorProto.BOOL, [1])
    outputs = [port.name for port in first.graph.output]
    shared: dict[str, onnx.TensorProto] = {}
    branches = {"then_branch": later.graph, "else_branch": first.graph}
    choice = helper.make_node(
        "If", [_SWITCH], outputs, **{name: _branch(x, name, shared) for name, x in branches.items()}
    )
    ports = [*inputs.values()], [_float_port(name) for name in outputs]
    graph = helper.make_graph([choice], "merged", *ports, [*shared.values()])
    return helper.make_model(graph, opset_imports=first.opset_import, ir_version=first.ir_version)


def write(model: Any, folder: Path) -> None:
    """Writes the two files of `dtype: "q8"` into a new folder."""
    folder.mkdir()
    tokens, mask = torch.tensor([[5, 6, 7]]), torch.ones(1, 3, dtype=torch.int64)

    def encode(given: Mapping[str, Any]) -> dict[str, Any]:
        return {"last_hidden_state": model.get_encoder()(**given).last_hidden_state}

    def decode(given: Mapping[str, Any]) -> dict[str, Any]:
        halves = []
        for half in (".decoder.", ".encoder."):
            past = [tensor for name, tensor in given.items() if half in name]
            pairs = list(zip(past[::2], past[1::2], strict=True))
            halves.append(transformers.DynamicCache(pairs or None))
        cache = transformers.EncoderDecoderCache(*halves)
        logits = model(
            decoder_input_ids=given["input_ids"],
            encoder_outputs=(given["encoder_hidden_states"],),
            attention_mask=given["encoder_attention_mask"],
            cache=cache,
        ).logits
        present = _cache_ports("present", cache).items()
        kept = {name: x for name, x in present if ".decoder." in name or not past}
        return {"logits": logits, **kept}

    def quantized(forward: Any, inputs: Mapping[str, Any]) -> onnx.ModelProto:
        file = folder / "model.onnx"
        export_function(model, lambda x: [*forward(x).values()], inputs, [*forward(inputs)], file)
        onnxruntime_dynamic(file, file)
        loaded = onnx.load(file)
        file.unlink()
        return loaded

    with torch.no_grad():
        source = {"input_ids": tokens, "attention_mask": mask}
        step = {"input_ids": tokens[:, :2], "encoder_attention_mask": mask}
        step["encoder_hidden_states"] = encode(source)["last_hidden_state"]
        _, *present = decode(step).items()
        past = {name.replace("present", "past_key_values"): x for name, x in present}
        onnx.save(quantized(encode, source), folder / "encoder_model_quantized.onnx")
        merged = _merged(quantized(decode, step), quantized(decode, step | past))
    onnx.save(merged, folder / "decoder_model_merged_quantized.onnx")
