"""Filled tensors, copies and casts. PyTorch computes ranges and other tables itself."""

from typing import Any

import torch

from bridge.importers.torch.aten.registry import Call, Operand, aten, decomposes, handles
from bridge.importers.torch.dynamic_shapes.symbols import SYMBOLIC
from bridge.importers.torch.elements import convert
from bridge.importers.torch.internals import check
from bridge.ir import Value, ops
from bridge.lower import shapes

_UNSET = "empty empty_like empty_strided empty_permuted new_empty new_empty_strided"


@handles(*aten(_UNSET), note="Gives zeros.")
@handles(*aten("zeros zeros_like new_zeros zero"))
def zeros(*_: Any, context: Call) -> Value:
    return shapes.full(context.shape, 0, context.dtype)


@handles(*aten("ones ones_like new_ones"))
def ones(*_: Any, context: Call) -> Value:
    return shapes.full(context.shape, 1, context.dtype)


@handles(*aten("full full_like new_full fill scalar_tensor"))
def full(*args: Operand, context: Call) -> Value:
    return _spread(args[-1], context.args[-1], context)


@handles("aten.arange")
def arange(*ends: Any, context: Call) -> Any:
    """PyTorch computes a range of fixed length itself."""
    if not any(isinstance(given, SYMBOLIC) for given in context.args):
        return NotImplemented
    first, _, step = (0, *ends, 1) if len(ends) == 1 else (*ends, 1)[:3]
    return shapes.arange(first, context.shape[0], step, context.dtype)


@handles("aten.copy")
def copy(x: Value, source: Operand, non_blocking: bool, *, context: Call) -> Value:
    if isinstance(source, Value):
        source = shapes.squeeze(source, range(source.rank - x.rank))
    return _spread(source, context.args[1], context)


def _spread(fill: Operand, given: Any, context: Call) -> Value:
    if isinstance(given, torch.Tensor) and isinstance(fill, Value):
        fill = convert(fill, given.dtype, context.result.dtype)
    return shapes.expand(context.promoted(fill), context.shape)


@handles(*aten("alias clone detach lift_fresh lift_fresh_copy"))
def same(x: Value) -> Value:
    return x


@decomposes("aten._assert_tensor_metadata")
@decomposes(*aten("sym_constrain_range sym_constrain_range_for_size"))
def unchecked(*args: Any, **kwargs: Any) -> None:
    """These assertions only repeat what the types say."""


@decomposes("aten._assert_async")
def assert_async(*args: Any) -> None:
    """A decomposition's own assertions repeat the checks of its parts."""


@decomposes("aten._assert_scalar")
def assert_scalar(holds: bool, message: str) -> None:
    check(holds, lambda: message)


decomposes("aten.sym_size")(lambda x, *dim: x.size(*dim))
decomposes("aten.sym_stride")(lambda x, *dim: x.stride(*dim))
decomposes("aten.sym_numel")(lambda x: x.numel())
decomposes("aten.sym_storage_offset")(lambda x: x.storage_offset())
decomposes("aten.sym_is_contiguous")(
    lambda x, order: x.is_contiguous(memory_format=order or torch.contiguous_format)
)
handles("aten._to_copy")(lambda x, *, context: _spread(x, context.args[0], context))
decomposes("aten.detach_")(lambda x: x)
handles("aten._is_all_true")(lambda x: ops.reduce_min(x))
