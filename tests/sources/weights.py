"""Random weights under which a deep model's input still shows in its output."""

import torch

from tests.architectures.tiny import enlivened


def with_statistics(model, example):
    """Each batch normalization gets the scale of its own input."""

    def scale_once(layer, inputs):
        layer.running_var.fill_(inputs[0].square().mean())
        hooks.pop(layer).remove()

    norms = (x for x in model.modules() if isinstance(x, torch.nn.modules.batchnorm._BatchNorm))
    hooks = {layer: layer.register_forward_pre_hook(scale_once) for layer in norms}
    with torch.no_grad():
        enlivened(model)(example)
    for hook in hooks.values():
        hook.remove()
    return model
