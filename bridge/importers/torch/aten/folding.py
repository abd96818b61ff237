"""Constant folding: PyTorch computes what depends on no input or weight, such as masks.

That keeps its rounding where a table is bucketed or is made in float64, and it covers any operator.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import torch

from bridge.importers.torch.aten.memory import Memory
from bridge.importers.torch.dynamic_shapes.symbols import SYMBOLIC
from bridge.importers.torch.internals import pytree, schema_of

# Results up to this many elements become constants. Larger weights are never read.
SMALL = 4096
_LARGEST = 1 << 22
_PRECISE = (torch.float64, torch.complex64, torch.complex128)
# These depend on more than their arguments' values.
_IMPURE = ("empty", "strided", "resize", "file", "alias", "set")


def compute(
    op: Any,
    args: Sequence[Any],
    kwargs: Mapping[str, Any],
    memory: Memory,
    outputs: Sequence[torch.Tensor] = (),
) -> Any:
    """The real results of a call, or None if they are not known or are too large."""
    leaves = pytree.tree_leaves((args, kwargs))
    inputs = [leaf for leaf in leaves if isinstance(leaf, torch.Tensor)]
    if (
        any(isinstance(leaf, SYMBOLIC) for leaf in leaves)
        or any(memory.read(tensor).data is None for tensor in inputs)
        or any(tensor.numel() > _LARGEST for tensor in outputs)
        or op.namespace not in ("aten", "prims")
        or schema_of(op).is_mutable
        or torch.Tag.nondeterministic_seeded in op.tags
        or set(op.overloadpacket.__name__.split("_")).intersection(_IMPURE)
    ):
        return None
    args, kwargs = pytree.tree_map_only(torch.Tensor, lambda t: memory.read(t).data, (args, kwargs))
    try:
        return op(*args, **kwargs)
    except (RuntimeError, IndexError):
        # A view that these strides do not allow, or an error that the handler reports better.
        return None


def is_worth_storing(inputs: Sequence[torch.Tensor], outputs: Sequence[torch.Tensor]) -> bool:
    """Whether known results should be constants, even though a handler could express them."""
    from_float = any(tensor.is_floating_point() for tensor in inputs)
    truncates = from_float and outputs[0].dtype in (torch.int32, torch.int64)
    precise = any(tensor.dtype in _PRECISE for tensor in (*inputs, *outputs))
    return truncates or precise or all(tensor.numel() <= SMALL for tensor in outputs)
