"""The generating architectures that are tried, with what each needs in order to be tiny."""

import transformers

from tests.architectures import catalogue
from tests.architectures.catalogue import PATCHES, plain
from tests.architectures.tiny import enlivened, tiny, tiny_config

WINDOW = {"sliding_window": 5}
ALTERNATING = {**WINDOW, "layer_types": ["sliding_attention", "full_attention"]}
DELTA = {
    "layer_types": ["linear_attention", "full_attention"],
    "head_dim": 32,
    "linear_key_head_dim": 8,
    "linear_value_head_dim": 8,
    "linear_num_key_heads": 2,
    "linear_num_value_heads": 4,
}
SCAN = {"mamba_n_heads": 4, "mamba_d_head": 16, "mamba_d_state": 8, "mamba_chunk_size": 4}

CAUSAL = {
    **plain(
        "biogpt bloom codegen cohere falcon gemma glm4 gpt2 gpt_bigcode gpt_neox gptj granite "
        "llama mpt olmo2 opt phi phi3 qwen2 qwen3 smollm3 stablelm xglm "
        "mixtral olmoe qwen3_moe falcon_mamba mamba"
    ),
    **plain("mistral starcoder2", **WINDOW),
    **plain("gemma2 gemma3_text gpt_oss", **ALTERNATING),
    **plain("qwen3_5_text qwen3_next", **DELTA),
    "deepseek_v3": catalogue.LATENT,
    "lfm2": catalogue.DECODERS["lfm2"],
    "mamba2": {"head_dim": 16, "state_size": 8, "n_groups": 1, "chunk_size": 4},
    "jamba": {"attn_layer_period": 2, "attn_layer_offset": 1, "use_mamba_kernels": False},
    "bamba": {**SCAN, "attn_layer_indices": [1]},
    "falcon_h1": {**SCAN, "mamba_d_ssm": 64},
    "gpt_neo": catalogue.DECODERS["gpt_neo"],
    "rwkv": {},
}
SEQUENCES = plain("bart m2m_100 marian mbart mt5 pegasus t5", decoder_start_token_id=2)
SPEECH = {
    "whisper": {"max_source_positions": 18, "begin_suppress_tokens": None, "suppress_tokens": None},
}
IMAGES = {
    "trocr": {"encoder": tiny_config("vit", **PATCHES), "decoder": tiny_config("trocr")},
}
NAMES = [*CAUSAL, *SEQUENCES, *SPEECH, *IMAGES]
REFUSED = {"gpt_neo": "does not give its own results", "rwkv": "no Cache object"}


def generating(name, **changes):
    if name in IMAGES:
        return _image_reader(**IMAGES[name])
    heads = {
        "AutoModelForCausalLM": CAUSAL,
        "AutoModelForSeq2SeqLM": SEQUENCES,
        "AutoModelForSpeechSeq2Seq": SPEECH,
    }
    head = next(head for head, family in heads.items() if name in family)
    return tiny(name, head, **heads[head][name] | changes)


def _image_reader(encoder, decoder):
    config = transformers.VisionEncoderDecoderConfig.from_encoder_decoder_configs(encoder, decoder)
    config.decoder_start_token_id = 2
    return enlivened(transformers.VisionEncoderDecoderModel(config))
