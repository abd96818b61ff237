"""Weights that wrap other tensors, as torchao's quantized ones do."""

from dataclasses import replace

import torch

from bridge.importers.torch.program import Program, Ref, StoredTensor, refs_in

_READS_INNER = "export.access_subclass_inner_tensor"


def unwrapped(program: Program) -> Program:
    """The inner tensors that a program reads become weights, in place of their wrappers."""
    body = program.body
    arguments, nodes = dict(zip(body.inputs, program.arguments, strict=True)), []
    for node in body.nodes:
        is_read = node.origin.op == _READS_INNER and isinstance(node.args[0], Ref)
        if is_read and isinstance(outer := arguments.get(node.args[0].name), StoredTensor):
            inner = node.args[1]
            arguments[node.name] = StoredTensor(
                f"{outer.name}.{inner}", getattr(outer.tensor, inner)
            )
        else:
            nodes.append(node)
    read = set(refs_in([body.outputs, *((node.args, node.kwargs) for node in nodes)]))
    for name, given in arguments.items():
        if name not in read and isinstance(given, StoredTensor) and is_wrapper(given.tensor):
            arguments[name] = None
    body = replace(body, inputs=list(arguments), nodes=nodes)
    return replace(program, body=body, arguments=list(arguments.values()))


def is_wrapper(tensor: torch.Tensor) -> bool:
    return hasattr(tensor, "__tensor_flatten__")
