"""The private names of PyTorch that the importer reads. Those that it replaces are in `patches`."""

from importlib import import_module
from typing import Any

import torch
from torch import _VF as VF
from torch._decomp import decomposition_table
from torch._dispatch.python import enable_python_dispatcher
from torch._dynamo.source import ConstantSource
from torch._ops import HigherOrderOperator, OpOverload
from torch._prims_common import is_contiguous_or_false
from torch._subclasses import fake_tensor
from torch.ao.quantization.fx import _decomposed as quantized_decomposed
from torch.fx.experimental import proxy_tensor, symbolic_shapes
from torch.utils import _pytree as pytree
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._sympy.functions import FloorDiv
from torch.utils._sympy.printers import PythonPrinter

__all__ = [
    "VF", "ConstantSource", "FloorDiv", "HigherOrderOperator", "OpOverload", "PythonPrinter",
    "TorchDispatchMode", "decomposition_table", "enable_python_dispatcher", "fake_tensor",
    "is_contiguous_or_false", "pytree", "quantized_decomposed", "symbolic_shapes",
]  # fmt: skip

assert_tensor: Any = torch._assert_async
check: Any = torch._check
without_dispatch_modes = torch.utils._python_dispatch._disable_current_modes
without_function_modes = torch._C.DisableTorchFunction


def tensors_in(tree: Any) -> list[torch.Tensor]:
    return [leaf for leaf in pytree.tree_leaves(tree) if isinstance(leaf, torch.Tensor)]


def traced_nodes() -> Any:
    """The nodes of the trace that is being made."""
    mode: Any = proxy_tensor.get_proxy_mode()
    return mode.tracer.graph.nodes


def schema_of(op: Any) -> Any:
    return op._schema


def is_composite(op: Any) -> bool:
    """Whether PyTorch itself runs this operator as a sequence of others."""
    return bool(op._can_decompose())


def writes_to(tensor: torch.Tensor) -> int:
    """How often a tensor has been changed in place."""
    return 0 if tensor.is_inference() else tensor._version


def item_of(tensor: Any) -> Any:
    """The number that a trace knows a tensor to hold, or None. A write makes it forget."""
    return getattr(tensor, "item_memo", None)


def set_item(tensor: Any, number: Any) -> None:
    if isinstance(tensor, fake_tensor.FakeTensor):
        tensor.item_memo = number


def storage_id(tensor: torch.Tensor) -> int:
    """A number that views of one memory share, even in fake tensors."""
    return int(tensor.untyped_storage()._cdata)


def tables_of(module: torch.nn.Module) -> tuple[dict[str, Any], ...]:
    """A module's own parameters, buffers and children."""
    return module._parameters, module._buffers, module._modules


def has_hooks(module: torch.nn.Module) -> bool:
    return bool(module._forward_hooks or module._forward_pre_hooks)


def guards_of(program: Any) -> list[str]:
    """An exported program's conditions on its inputs. PyTorch keeps them from 2.9 on."""
    return list(program._guards_code)


def serialized_enum(kind: str) -> Any:
    """The table from a .pt2 file's numbers to a DTYPE, LAYOUT or MEMORY_FORMAT. It loads slowly."""
    return getattr(import_module("torch._export.serde.serialize"), f"_SERIALIZE_TO_TORCH_{kind}")
