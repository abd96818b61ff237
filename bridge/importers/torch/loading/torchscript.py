"""TorchScript as a module that torch.export can trace: its interpreter calls ATen operators too."""

from functools import partial
from inspect import Parameter, Signature
from typing import Any

import torch

from bridge.errors import Problem, UnsupportedModelError


def as_module(script: Any) -> torch.nn.Module:
    """A module whose `forward` has the script's parameters, and runs it."""
    method, parameters = script, []
    if isinstance(script, torch.jit.ScriptModule):
        method = _frozen(script).forward
    for given in method.schema.arguments[method is not script :]:
        kind = Parameter.KEYWORD_ONLY if given.kwarg_only else Parameter.POSITIONAL_OR_KEYWORD
        default = given.default_value if given.has_default_value() else Parameter.empty
        parameters.append(Parameter(given.name, kind, default=default))
    module: Any = TorchScript().eval()
    module.forward = partial(_run, method)
    module.forward.__signature__ = Signature(parameters)
    return module  # type: ignore[no-any-return]


class TorchScript(torch.nn.Module):
    """Errors name this class as the layer."""


def _frozen(script: Any) -> Any:
    """A copy with constant weights. Any attribute that is left is one that the script changes."""
    # Only a script that is frozen already has no mode.
    if hasattr(script, "training"):
        script = torch.jit.freeze(script, optimize_numerics=False)
    nodes = (x for kind in ("Get", "Set") for x in script.graph.findAllNodes(f"prim::{kind}Attr"))
    reason = "the script changes it as it runs, and TorchScript's state cannot be carried"
    advice = "Convert the nn.Module that it was made from, with its state in buffers."
    if problems := [Problem(node.s("name"), "attribute", reason, advice) for node in nodes]:
        raise UnsupportedModelError("the model cannot be imported", problems)
    return script


def _run(method: Any, *args: Any, **kwargs: Any) -> Any:
    # The optimizer's fused kernels would hide the operators.
    with torch.jit.optimized_execution(False):  # type: ignore[attr-defined]
        try:
            return method(*args, **kwargs)
        except RuntimeError as error:
            # The interpreter puts the cause after its own traceback.
            raise RuntimeError(str(error).rpartition("RuntimeError: ")[2]) from error
