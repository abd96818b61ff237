"""The transformers architectures that are tested, with what each needs in order to be tiny."""

from tests.architectures.tiny import tiny_config


def plain(names, **settings):
    return dict.fromkeys(names.split(), settings)


PATCHES = {"image_size": 32, "patch_size": 8}
STAGES = {"hidden_sizes": [8, 16, 24, 32], "depths": [1, 1, 1, 1], "image_size": 64}
WINDOWS = {"image_size": 32, "depths": [2, 1], "num_heads": [2, 4], "window_size": 4}
CONVOLUTIONS = {"conv_dim": [16] * 3, "conv_stride": [5, 2, 2], "conv_kernel": [10, 3, 2]}
LATENT = {"num_key_value_heads": 4, "layers": 2}
DETECTOR = {
    "backbone_config": tiny_config("resnet", **STAGES, out_features=["stage4"]),
    "num_queries": 5,
}

DECODERS = {
    **plain(
        "apertus arcee biogpt bitnet bloom codegen cohere cohere2 ctrl diffllama ernie4_5 exaone4 "
        "falcon gemma gemma2 gemma3_text glm glm4 gpt2 gpt_bigcode gpt_neox gpt_neox_japanese gptj "
        "granite helium llama mistral mpt olmo olmo2 olmo3 openai-gpt opt persimmon phi "
        "phi3 qwen2 qwen3 seed_oss smollm3 stablelm starcoder2 xglm mamba falcon_mamba"
    ),
    "gpt_neo": {"layers": 2, "attention_types": [[["global", "local"], 1]], "window_size": 4},
    "lfm2": {"layers": 2, "layer_types": ["conv", "full_attention"]},
    "nemotron": {"num_key_value_heads": 2},
    "rwkv": {"layers": 2, "rescale_every": 1},
}
MIXTURES = {
    **plain("gpt_oss granitemoe granitemoeshared mixtral olmoe phimoe qwen2_moe qwen3_moe"),
    "glm4_moe": {"layers": 2},
    "deepseek_v3": LATENT,
    # With this capacity, some tokens are turned away.
    "switch_transformers": {
        "layers": 2,
        "expert_capacity": 3,
        "num_sparse_encoder_layers": 1,
        "num_sparse_decoder_layers": 1,
    },
}
ENCODERS = {
    **plain(
        "albert bert bert-generation camembert convbert data2vec-text deberta deberta-v2 "
        "distilbert electra ernie flaubert fnet layoutlm markuplm megatron-bert mobilebert "
        "modernbert mpnet nystromformer rembert roberta roberta-prelayernorm roformer splinter "
        "squeezebert xlm xlm-roberta xlm-roberta-xl xlnet"
    ),
    "big_bird": {"attention_type": "original_full"},
    "esm": {"vocab_size": 99, "pad_token_id": 1, "position_embedding_type": "rotary"},
    "lilt": {"hidden_size": 48},
    "longformer": {"attention_window": 4},
}
TRANSLATORS = plain(
    "bart blenderbot blenderbot-small longt5 m2m_100 marian mbart mt5 mvp pegasus plbart t5 umt5"
) | {"led": {"attention_window": 4}}
VISION = {
    **plain(
        "beit clip_vision_model data2vec-vision deit dinov2 dinov2_with_registers dinov3_vit ijepa "
        "siglip_vision_model vit vit_msn",
        **PATCHES,
    ),
    **plain("convnext convnextv2 poolformer resnet", **STAGES),
    **plain("donut-swin swin swinv2", **WINDOWS),
    **plain("glpn pvt pvt_v2 segformer", **STAGES, num_attention_heads=[1, 2, 2, 4]),
    **plain("mobilenet_v1 mobilenet_v2", depth_multiplier=0.25, image_size=64),
    **plain("conditional_detr detr table-transformer", **DETECTOR),
    **plain("timesformer videomae", **PATCHES, num_frames=4),
    "bit": {**STAGES, "num_groups": 2},
    "focalnet": {**STAGES, "embed_dim": 8, "hidden_sizes": [8, 16, 32, 64]},
    "levit": {"depths": [1, 1, 1], "image_size": 64},
    "regnet": {**STAGES, "groups_width": 8},
    "sam": {
        "vision_config": {**PATCHES, "output_channels": 32, "num_pos_feats": 16, "window_size": 2},
        "prompt_encoder_config": PATCHES,
    },
    "swiftformer": {"depths": [1, 1, 1, 1], "embed_dims": [8, 16, 24, 32], "image_size": 64},
    "vivit": {"image_size": 32, "num_frames": 4},
    "yolos": {"image_size": [64, 96], "num_detection_tokens": 4},
}
CODEC = {"num_filters": 4, "upsampling_ratios": [5, 4], "codebook_size": 16, "codebook_dim": 32}
AUDIO = {
    **plain(
        "data2vec-audio hubert sew unispeech unispeech-sat wav2vec2 wav2vec2-conformer wavlm",
        **CONVOLUTIONS,
    ),
    "audio-spectrogram-transformer": {"max_length": 36, "num_mel_bins": 26},
    "dac": {"encoder_hidden_size": 4, "downsampling_ratios": [2, 4], "n_codebooks": 2},
    "encodec": {**CODEC, "num_lstm_layers": 1, "target_bandwidths": [24.0]},
    "mimi": {
        **CODEC,
        "num_quantizers": 3,
        "vector_quantization_hidden_dimension": 32,
        "upsample_groups": 32,
        "use_cache": False,
    },
    "moonshine": {"encoder_num_hidden_layers": 1, "decoder_num_hidden_layers": 1},
    "parakeet_ctc": {"encoder_config": {"subsampling_conv_channels": 8, "num_key_value_heads": 4}},
    "speech_to_text": {"conv_channels": 16},
    "wav2vec2-bert": {},
    "whisper": {"max_source_positions": 18},
}
MULTIMODAL = {
    **plain("chinese_clip clip clipseg git siglip", vision_config=PATCHES),
    "blip": {"head": "BlipForImageTextRetrieval", "vision_config": PATCHES},
    "blip-2": {
        "head": "Blip2ForConditionalGeneration",
        "vision_config": PATCHES,
        "num_query_tokens": 4,
        "image_token_index": 98,
    },
    "llava": {"layers": 2, "vision_config": {"image_size": 32, "patch_size": 16}},
}
SERIES = plain("patchtsmixer patchtst", context_length=20, patch_length=4, patch_stride=4)

FAMILIES = {
    "Decoders": DECODERS,
    "Mixtures of experts": MIXTURES,
    "Encoders": ENCODERS,
    "Encoder-decoders": TRANSLATORS,
    "Vision": VISION,
    "Audio": AUDIO,
    "Multimodal": MULTIMODAL,
    "Time series": SERIES,
}
ARCHITECTURES = {name: how for family in FAMILIES.values() for name, how in family.items()}
# Each of these must be refused with a reason, and no other.
REFUSED = {"rwkv": "the model changes it as it runs"}
