"""PyTorch's element types, and its tensors as IR constants."""

from typing import Any

import torch

from bridge.errors import Unsupported
from bridge.importers import elements
from bridge.ir import Array, DataType, Tensor, Type, Value, ops
from bridge.ir.shapes.dim import Dim
from bridge.ir.tensor import SMALL_BYTES
from bridge.ir.types import float32
from bridge.lower import shapes


def name_of(element: torch.dtype) -> str:
    return str(element).removeprefix("torch.")


def port_type(element: torch.dtype) -> str:
    """The NumPy type of an input or output."""
    if element.is_complex:
        raise Unsupported(
            "WebNN has no complex inputs or outputs", "Pass them through torch.view_as_real."
        )
    return elements.port_type(name_of(element))


def data_type(element: torch.dtype) -> DataType:
    """The IR type that holds an element, or each part of a complex one."""
    return elements.data_type(name_of(element.to_real()))


def as_array(tensor: torch.Tensor) -> Array:
    """A tensor's data in its port type. It is not copied where NumPy has the type."""
    tensor = tensor.detach().cpu().resolve_conj().resolve_neg()
    return (tensor.float() if tensor.dtype == torch.bfloat16 else tensor).numpy()


def constant(tensor: torch.Tensor) -> Value:
    """A weight that needs another type is converted only when it is read."""
    # A constant is exact in its stand-in, so it assumes nothing.
    dtype = float32 if tensor.dtype == torch.bfloat16 else data_type(tensor.dtype)

    def load() -> Array:
        return as_array(tensor.to(getattr(torch, dtype)))

    if tensor.nbytes <= SMALL_BYTES or (name_of(tensor.dtype) == dtype and tensor.is_cpu):
        return ops.constant(Tensor.of(load()))
    return ops.constant(Tensor(Type(dtype, tuple(tensor.shape)), load, identity(tensor)))


def identity(tensor: torch.Tensor) -> tuple[Any, ...]:
    """A key that tied weights share."""
    return str(tensor.device), tensor.data_ptr(), tensor.dtype, tensor.shape, tensor.stride()


def scalar(number: float, element: torch.dtype) -> Value:
    """A Python number as PyTorch converts it: integers wrap, and fractions are dropped."""
    if isinstance(number, Dim):
        return ops.constant(number, data_type(element))
    if element.is_floating_point or element.is_complex:
        return ops.constant(float(number), data_type(element))
    exact = torch.tensor(number, dtype=torch.float64 if isinstance(number, float) else torch.int64)
    return constant(exact.to(element))


def truth(x: Value) -> Value:
    return ops.not_equal(x, x.scalar(0))


def convert(x: Value, source: torch.dtype, target: torch.dtype) -> Value:
    if target == torch.bool and source != torch.bool:
        return truth(x)
    return shapes.cast(x, data_type(target))
