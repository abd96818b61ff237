"""GGUF files, against the model whose weights are the file's as `gguf` dequantizes them."""

import gguf
import numpy as np
import pytest
import torch

import bridge
from bridge.errors import InputError
from bridge.ir import evaluate
from tests.architectures.tiny import tiny
from tests.dynamic_shapes.checking import TARGETS
from tests.tasks.asking import ask

IDS = np.array([[5, 9, 7, 11, 6]])
FEED, SHORT = {"input_ids": IDS, "attention_mask": np.ones_like(IDS)}, {"sequence_length": 5}
TOKENS = ["<|endoftext|>", "Ġ", "ab", *map(chr, range(33, 127))]
SMALL = {"layers": 1, "hidden_size": 256, "head_dim": 64, "intermediate_size": 256}
ROPE = {"rope_type": "default", "rope_theta": 100.0}


def random_blocks(shape, kind):
    """`gguf` cannot quantize to this type. Each block ends in its scale."""
    blocks = np.random.default_rng(0).integers(0, 256, (shape[0], 210), np.uint8)
    blocks[:, -2:] = np.array([3e-5], np.float16).view(np.uint8)
    return blocks


def written(path, kind, architecture="llama", rope=ROPE, more=lambda writer: None):
    """The embedding has more bits than the layers, as llama-quantize leaves it."""
    settings = {"tie_word_embeddings": True, "vocab_size": len(TOKENS), "rope_parameters": {**rope}}
    model = tiny(architecture, "AutoModelForCausalLM", **SMALL, **settings)
    config, writer = model.config, gguf.GGUFWriter(path, architecture)
    writer.add_block_count(1)
    writer.add_context_length(64)
    writer.add_embedding_length(256)
    writer.add_feed_forward_length(256)
    writer.add_head_count(4)
    writer.add_head_count_kv(2)
    writer.add_key_length(64)
    writer.add_rope_dimension_count(64)
    writer.add_rope_freq_base(100.0)
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)
    writer.add_tokenizer_model("gpt2")
    writer.add_token_list(TOKENS)
    writer.add_token_types([3] + [1] * (len(TOKENS) - 1))
    writer.add_token_merges(["a b"])
    writer.add_bos_token_id(0)
    writer.add_eos_token_id(0)
    more(writer)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH[architecture.upper()], 1)
    for name, weight in model.named_parameters():
        x, embedding = weight.detach().numpy(), "Q6_K" if kind == "Q4_0" else "Q8_0"
        to = gguf.GGMLQuantizationType[
            "F32" if x.ndim == 1 else embedding if "embed" in name else kind
        ]
        data = random_blocks(x.shape, to) if to.name == "Q6_K" else gguf.quantize(x, to)
        x[:] = gguf.dequantize(data, to)
        if architecture == "llama" and name.endswith(("q_proj.weight", "k_proj.weight")):
            data = data.reshape(-1, 2, 32, data.shape[1]).swapaxes(1, 2).reshape(data.shape)
        writer.add_tensor(names.get_name(name, (".weight", ".bias")), data, raw_dtype=to)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return model


def assert_same_logits(found, model):
    np.testing.assert_allclose(found["logits"], model(torch.tensor(IDS)).logits.detach(), 0, 2e-3)


@pytest.mark.long(samples=["llama-Q4_0"])
@pytest.mark.parametrize("kind", ["Q4_0", "Q4_1", "Q8_0"])
@pytest.mark.parametrize("architecture", ["llama", "qwen2", "qwen3"])
def test_weights_are_kept_as_they_are(architecture, kind, tmp_path):
    model = written(file := tmp_path / "model.gguf", kind, architecture)
    loaded = bridge.load(file, dims=SHORT)
    for target in TARGETS:
        conversion = bridge.convert(loaded, tmp_path / target, target)
        assert_same_logits(bridge.run(conversion.path, FEED), model)
        weights = [x for x in conversion.files if x.suffix in (".onnx", ".bin", ".safetensors")]
        assert 0.9 < sum(x.stat().st_size for x in weights) / file.stat().st_size < 1.3, target


@pytest.mark.long
@pytest.mark.parametrize("kind", ["Q5_0", "Q5_1", "F16", "TQ2_0"])
def test_other_types(kind, tmp_path):
    model = written(tmp_path / "model.bin", kind)
    loaded = bridge.load(tmp_path / "model.bin", dims=SHORT)
    assert_same_logits(evaluate(loaded.graph, FEED), model)
    assert ("TQ2_0 weights become float32" in str(loaded.assumptions)) == (kind == "TQ2_0")


def _llama3(writer):
    frequencies = [
        tiny("llama", **SMALL, rope_parameters={**rope}).rotary_emb.inv_freq
        for rope in (ROPE, SCALINGS["llama3"][0])
    ]
    writer.add_tensor("rope_freqs.weight", torch.div(*frequencies).numpy())


def _scaling(kind):
    def add(writer):
        writer.add_rope_scaling_type(gguf.RopeScalingType(kind))
        writer.add_rope_scaling_factor(4.0)
        writer.add_rope_scaling_orig_ctx_len(16)

    return add


_SCALED = ROPE | {"factor": 4.0, "original_max_position_embeddings": 16}
SCALINGS = {
    "linear": (ROPE | {"rope_type": "linear", "factor": 4.0}, _scaling("linear")),
    "yarn": (_SCALED | {"rope_type": "yarn"}, _scaling("yarn")),
    "llama3": (
        _SCALED | {"rope_type": "llama3", "low_freq_factor": 1.0, "high_freq_factor": 4.0},
        _llama3,
    ),
}


@pytest.mark.long
@pytest.mark.parametrize("name", SCALINGS)
def test_positions_are_scaled_as_the_file_says(name, tmp_path):
    model = written(tmp_path / "model.gguf", "Q8_0", "llama", *SCALINGS[name])
    graph = bridge.load(tmp_path / "model.gguf", dims=SHORT).graph
    assert_same_logits(evaluate(graph, FEED), model)


@pytest.mark.long
@pytest.mark.parametrize("kind", ["Q4_0", "Q4_1"])
def test_the_pipeline_generates(kind, tmp_path):
    model = written(tmp_path / "model.gguf", kind, "qwen2")
    conversion = bridge.convert(tmp_path / "model.gguf", tmp_path / "web", verify=True)
    [tokens] = model.generate(torch.tensor([[2, 40]]), max_new_tokens=4, eos_token_id=0).tolist()
    text = "".join(TOKENS[at] for at in tokens if at).replace("Ġ", " ")
    call = (TOKENS[2] + TOKENS[40], {"max_new_tokens": 4})
    for backend in ("native", "polyfill"):
        assert ask(conversion.path, call, backend=backend) == [[{"generated_text": text}]]


def test_a_weight_that_transformers_would_drop_is_named(tmp_path):
    def add_bias(writer):
        writer.add_tensor("blk.0.attn_v.bias", np.ones(128, np.float32))

    written(tmp_path / "model.gguf", "Q8_0", more=add_bias)
    with pytest.raises(InputError, match="ignores the biases"):
        bridge.load(tmp_path / "model.gguf")


def test_a_file_without_a_known_model_is_named(tmp_path):
    (file := tmp_path / "model.gguf").write_bytes(b"GGUF\3\0\0\0" + bytes(16))
    with pytest.raises(InputError, match="GGUF file that holds no model"):
        bridge.load(file)
    writer = gguf.GGUFWriter(file, "unheard")
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.close()
    with pytest.raises(InputError, match=r"GGUF.*unheard is not supported"):
        bridge.load(file)
