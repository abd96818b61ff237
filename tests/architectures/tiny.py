"""Any transformers architecture, shrunk to a few thousand random weights."""

import copy
from contextlib import suppress

import torch
import transformers

# Each replaces a default that is a number. Configurations have several names for one setting.
_SMALL = {
    32: "hidden_size d_model n_embd dim embed_dim emb_dim embedding_size projection_dim "
    "word_embed_proj_dim true_hidden_size intra_bottleneck_size pooler_hidden_size hidden_dim "
    "output_hidden_size decoder_hidden_size",
    48: "intermediate_size ffn_dim d_ff encoder_ffn_dim decoder_ffn_dim n_inner dff d_inner "
    "ffn_hidden_size mlp_dim moe_intermediate_size shared_expert_intermediate_size",
    2: "num_hidden_layers n_layer n_layers num_layers encoder_layers decoder_layers "
    "num_decoder_layers num_key_value_heads num_kv_heads num_conv_pos_embedding_groups "
    "num_experts_per_tok n_group",
    4: "num_attention_heads n_head n_heads num_heads encoder_attention_heads "
    "decoder_attention_heads rotary_dim num_experts num_local_experts n_routed_experts",
    8: "head_dim d_kv d_head num_conv_pos_embeddings kv_lora_rank q_lora_rank qk_rope_head_dim "
    "qk_nope_head_dim v_head_dim",
    99: "vocab_size",
    1: "pad_token_id bos_token_id eos_token_id decoder_start_token_id cls_token_id sep_token_id "
    "topk_group first_k_dense_replace",
}
SMALL = {name: number for number, names in _SMALL.items() for name in names.split()}


def tiny_config(model_type, **settings):
    default = transformers.AutoConfig.for_model(model_type)
    return type(default)(**{**_shrunk(default), **copy.deepcopy(settings)})


def _shrunk(config):
    own = config.to_dict()
    changes = {name: size for name, size in SMALL.items() if type(own.get(name)) is int}
    for name in config.sub_configs:
        if isinstance(inner := getattr(config, name, None), transformers.PreTrainedConfig):
            with suppress(TypeError, ValueError):
                changes[name] = type(inner)(**_shrunk(inner))
    return changes


def tiny(model_type, head="AutoModel", **settings):
    torch.manual_seed(0)
    model = getattr(transformers, head).from_config(tiny_config(model_type, **settings))
    with torch.no_grad():
        # Freshly made, biases are 0 and scales 1 or tiny, which would hide a layer that is wrong.
        for name, weight in model.named_parameters():
            if weight.ndim < 2 or "scale" in name:
                weight.add_(0.2 * torch.randn_like(weight))
            elif weight.std() < 0.03:
                weight.normal_(0, weight[0].numel() ** -0.5)
    return model.float().eval()
