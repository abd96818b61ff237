"""Operators that have no handler, each with its reason."""

from bridge.importers.torch.aten.registry import aten, refuses

refuses(
    *aten("_adaptive_avg_pool2d_backward avg_pool2d_backward convolution_backward"),
    *aten("embedding_dense_backward max_pool2d_with_indices_backward"),
    *aten("native_group_norm_backward native_layer_norm_backward"),
    reason="it computes a gradient",
    advice="Export the forward pass alone.",
)
refuses(
    *aten("_native_batch_norm_legit_functional _batch_norm_with_update"),
    *aten("_batch_norm_with_update_functional"),
    reason="it is in training mode",
    advice="Call .eval() on the model before exporting it.",
)
refuses(
    *aten("resize_ resize_as_ set_"),
    reason="it replaces a tensor's memory in place",
    advice="Use reshape, slicing or padding.",
)
refuses(
    *aten("lstm.data gru.data rnn_tanh.data rnn_relu.data _pack_padded_sequence"),
    reason="an exported program cannot hold a packed sequence",
    advice="Convert the module itself, or pass the padded sequence.",
)
