"""The peers' files for a Llama, written from its checkpoint in the form that suits each best."""

import json
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from benchmarks.quantizers import onnxruntime_dynamic
from benchmarks.token_race import Generator
from bridge.ir import Array
from models.zoo.entry import Arrays

_BLOCK, _POSITIONS = 32, 2048
_EMBEDDING = "model.embed_tokens.weight"


def _json(model: Generator, file: str) -> Any:
    return json.loads(model.file(file).read_bytes())


def _weights(model: Generator) -> Arrays:
    tensors = import_module("safetensors.torch").load_file(model.file("model.safetensors"))
    return {name: tensor.float().numpy() for name, tensor in tensors.items()}


def heads_of(config: Any) -> tuple[int, int, int]:
    """How many the queries have, how many the keys have, and the features of each."""
    heads = config["num_attention_heads"]
    return heads, config["num_key_value_heads"], config["hidden_size"] // heads


def _add_tokenizer(writer: Any, tokenizer: Any, config: Any) -> None:
    vocabulary = tokenizer["model"]["vocab"]
    special = {token["id"] for token in tokenizer["added_tokens"]}
    kinds = import_module("gguf").TokenType
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(sorted(vocabulary, key=vocabulary.get))
    writer.add_token_types(
        [kinds.CONTROL if token in special else kinds.NORMAL for token in range(len(vocabulary))]
    )
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def write_gguf(kind: str, model: Generator, path: Path) -> None:
    """As llama-quantize writes it, where a tied embedding of this width stays in Q8_0."""
    gguf, config = import_module("gguf"), _json(model, "config.json")
    heads, groups, features = heads_of(config)
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(groups)
    writer.add_rope_dimension_count(features)
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{kind}"])
    _add_tokenizer(writer, _json(model, "tokenizer.json"), config)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, x in _weights(model).items():
        # llama.cpp rotates neighbouring features, and transformers the two halves.
        if "q_proj" in name or "k_proj" in name:
            x = x.reshape(-1, 2, features // 2, x.shape[1]).swapaxes(1, 2).reshape(x.shape)
        to = gguf.GGMLQuantizationType[
            "F32" if x.ndim == 1 else "Q8_0" if name == _EMBEDDING else kind
        ]
        stored = names.get_name(name, try_suffixes=(".weight",))
        writer.add_tensor(stored, gguf.quantize(x, to), raw_dtype=to)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


class _Builder:
    """An ONNX graph whose products take 4-bit weights, or float ones."""

    def __init__(self, four_bits: bool, accuracy_level: int) -> None:
        self.four_bits, self.accuracy_level = four_bits, accuracy_level
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def constant(self, values: Any) -> str:
        name = f"c{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(values), name))
        return name

    def op(self, kind: str, *inputs: Any, outputs: list[str] | None = None, **more: Any) -> str:
        name = f"n{len(self.nodes)}"
        names = [x if isinstance(x, str) else self.constant(x) for x in inputs]
        self.nodes.append(helper.make_node(kind, names, outputs or [name], name, **more))
        return str(self.nodes[-1].output[0])

    def product(self, x: str, weights: Array) -> str:
        if not self.four_bits:
            return self.op("MatMul", x, np.ascontiguousarray(weights.T))
        blocks = weights.reshape(len(weights), -1, _BLOCK)
        scales = np.take_along_axis(blocks, abs(blocks).argmax(-1)[..., None], -1) / -8
        steps = np.clip(np.rint(blocks / np.where(scales, scales, 1)) + 8, 0, 15).astype(np.uint8)
        packed = steps[..., ::2] | steps[..., 1::2] << 4
        sizes = {"N": len(weights), "K": weights.shape[1], "bits": 4, "block_size": _BLOCK}
        more: dict[str, Any] = {"domain": "com.microsoft", **sizes}
        return self.op(
            "MatMulNBits", x, packed, scales[..., 0], accuracy_level=self.accuracy_level, **more
        )

    def embedding(self, table: Array) -> str:
        if not self.four_bits:
            return self.op("Gather", table, "input_ids")
        # In 8 bits, since not every build gathers 4-bit rows.
        scales = abs(table).max(1, keepdims=True) / 127
        rows = self.op("Gather", np.rint(table / scales).astype(np.int8), "input_ids")
        floats = self.op("Cast", rows, to=TensorProto.FLOAT)
        return self.op("Mul", floats, self.op("Gather", scales, "input_ids"))


def _fused_onnx(model: Generator, four_bits: bool, accuracy_level: int = 0) -> onnx.ModelProto:
    """With onnxruntime-genai's operators, one product for Q, K and V, and only the last logits."""
    config, weights = _json(model, "config.json"), _weights(model)
    (heads, groups, features), table = heads_of(config), weights[_EMBEDDING]
    builder = _Builder(four_bits, accuracy_level)
    op, product = builder.op, builder.product

    def normalized(x: str, name: str) -> str:
        scale, epsilon = weights[f"model.{name}.weight"], config["rms_norm_eps"]
        return op("SimplifiedLayerNormalization", x, scale, axis=-1, epsilon=epsilon)

    def matrix(layer: int, name: str) -> Array:
        return weights[f"model.layers.{layer}.{name}_proj.weight"]

    def ports(names: list[str], kind: int, *shape: int | str) -> list[onnx.ValueInfoProto]:
        return [helper.make_tensor_value_info(name, kind, ["batch_size", *shape]) for name in names]

    inputs = ports(["input_ids"], TensorProto.INT64, "new")
    inputs += ports(["attention_mask"], TensorProto.INT64, "total")
    outputs = ports(["logits"], TensorProto.FLOAT, 1, len(table))
    last = op("Sub", op("ReduceSum", "attention_mask", [1], keepdims=0), [1])
    total = op("Gather", op("Shape", "attention_mask"), 1)
    lengths = [op("Cast", length, to=TensorProto.INT32) for length in (last, total)]
    frequencies = config["rope_theta"] ** -(np.arange(0, features, 2) / features)
    angles = np.outer(np.arange(_POSITIONS), frequencies)
    rotation = [builder.constant(x.astype(np.float32)) for x in (np.cos(angles), np.sin(angles))]
    x = builder.embedding(table)
    for i in range(config["num_hidden_layers"]):
        past = [f"past_key_values.{i}.key", f"past_key_values.{i}.value"]
        present = [f"present.{i}.key", f"present.{i}.value"]
        inputs += ports(past, TensorProto.FLOAT, groups, "past_sequence_length", features)
        outputs += ports(present, TensorProto.FLOAT, groups, "total", features)
        joined = np.concatenate([matrix(i, f"self_attn.{part}") for part in "qkv"])
        projected = product(normalized(x, f"layers.{i}.input_layernorm"), joined)
        attended = op(
            "GroupQueryAttention",
            *(projected, "", "", *past, *lengths, *rotation),
            outputs=[f"attended{i}", *present],
            domain="com.microsoft",
            num_heads=heads,
            kv_num_heads=groups,
            do_rotary=1,
        )
        x = op("Add", x, product(attended, matrix(i, "self_attn.o")))
        y = normalized(x, f"layers.{i}.post_attention_layernorm")
        gate, up = product(y, matrix(i, "mlp.gate")), product(y, matrix(i, "mlp.up"))
        gated = op("Mul", op("Mul", gate, op("Sigmoid", gate)), up)
        x = op("Add", x, product(gated, matrix(i, "mlp.down")))
    logits = product(normalized(op("Slice", x, [-1], [2**31], [1]), "norm"), table)
    op("Identity", logits, outputs=["logits"])
    graph = helper.make_graph(builder.nodes, "llama", inputs, outputs, builder.constants)
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=8)


def write_onnx_q4(model: Generator, path: Path) -> None:
    onnx.save(_fused_onnx(model, four_bits=True), path)


def write_onnx_q4a8(model: Generator, path: Path) -> None:
    """Its products round their activations to 8 bits."""
    onnx.save(_fused_onnx(model, four_bits=True, accuracy_level=4), path)


def write_onnx_float(model: Generator, path: Path) -> None:
    onnx.save(_fused_onnx(model, four_bits=False), path)


def write_onnx_q8(model: Generator, path: Path) -> None:
    onnxruntime_dynamic(_fused_onnx(model, four_bits=False), path)
