"""Any transformers architecture, shrunk to a few thousand random weights."""

import copy
from contextlib import suppress

import torch
import transformers

# Each replaces a default that is a number. Configurations have several names for one setting.
_SMALL = {
    32: "hidden_size d_model n_embd dim embed_dim emb_dim embedding_size projection_dim "
    "word_embed_proj_dim true_hidden_size intra_bottleneck_size pooler_hidden_size hidden_dim "
    "output_hidden_size decoder_hidden_size input_embedding_size output_embedding_size "
    "encoder_hidden_size attention_hidden_size",
    48: "intermediate_size ffn_dim d_ff encoder_ffn_dim decoder_ffn_dim n_inner dff d_inner "
    "ffn_hidden_size mlp_dim moe_intermediate_size shared_expert_intermediate_size "
    "shared_intermediate_size intermediate_size_mlp",
    2: "num_key_value_heads num_kv_heads num_conv_pos_embedding_groups num_experts_per_tok n_group",
    4: "num_attention_heads n_head n_heads num_heads encoder_attention_heads "
    "decoder_attention_heads rotary_dim num_experts num_local_experts n_routed_experts",
    8: "head_dim d_kv d_head num_conv_pos_embeddings kv_lora_rank q_lora_rank qk_rope_head_dim "
    "qk_nope_head_dim v_head_dim",
    99: "vocab_size src_vocab_size tgt_vocab_size",
    98: "image_token_id image_token_index",
    1: "pad_token_id bos_token_id eos_token_id decoder_start_token_id cls_token_id sep_token_id "
    "topk_group first_k_dense_replace",
}
SMALL = {name: number for number, names in _SMALL.items() for name in names.split()}
_DEPTHS = "num_hidden_layers n_layer n_layers num_layers encoder_layers decoder_layers"


def tiny_config(model_type, layers=2, **settings):
    """A dict among the settings changes the configuration of that part."""
    small = SMALL | dict.fromkeys([*_DEPTHS.split(), "num_decoder_layers"], layers)
    return _shrunk(transformers.AutoConfig.for_model(model_type), small, copy.deepcopy(settings))


def _shrunk(config, small, settings):
    own = config.to_dict()
    changes = {name: size for name, size in small.items() if type(own.get(name)) is int}
    for name in config.sub_configs:
        inner = getattr(config, name, None)
        if not isinstance(inner, transformers.PreTrainedConfig):
            continue
        if isinstance(settings.get(name), dict):
            changes[name] = _shrunk(inner, small, settings.pop(name))
            continue
        with suppress(TypeError, ValueError):
            changes[name] = _shrunk(inner, small, {})
    return type(config)(**changes | settings)


def tiny(model_type, head="AutoModel", **settings):
    """`head` is the name of an automatic class, or of the model's own."""
    torch.manual_seed(0)
    kind, config = getattr(transformers, head), tiny_config(model_type, **settings)
    model = kind.from_config(config) if head.startswith("Auto") else kind(config)
    with torch.no_grad():
        # Freshly made, biases are 0 and scales 1 or tiny, which would hide a layer that is wrong.
        for name, weight in model.named_parameters():
            if weight.ndim < 2 or "scale" in name:
                weight.add_(0.2 * torch.randn_like(weight))
            elif weight.std() < 0.03:
                weight.normal_(0, weight[0].numel() ** -0.5)
    return model.float().eval()
