"""Constant propagation: lets Python code read tensors that depend on no input in a trace.

A trace has no data, so `if self.flag:` and `int(sizes[0])` would stop it. Here such tensors are
also computed for real, beside the trace. So are those that depend on masks alone, for some ordinary
masks. A test that all of those pass alike becomes a run-time check.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import torch
from torch.overrides import TorchFunctionMode
from torch.utils.weak import WeakTensorKeyDictionary

from bridge.importers.torch import internals
from bridge.importers.torch.capture.python_state import Slot
from bridge.importers.torch.capture.scalars import Scalars
from bridge.importers.torch.dynamic_shapes.symbols import SYMBOLIC, has_dynamic_shape
from bridge.importers.torch.internals import fake_tensor, pytree, storage_id, tensors_in, writes_to

_LARGEST = 1 << 20
_READERS = frozenset({
    "__bool__", "__contains__", "__float__", "__index__", "__int__", "allclose", "equal",
    "is_nonzero", "item", "tolist",
})  # fmt: skip
_TRUTHS = ("__bool__", "is_nonzero", "item")
# These read only the shape and type of their first operand.
_FILLS = ("full_like", "new_full", "new_ones", "new_zeros", "ones_like", "zeros_like")
_OTHER_BRANCH = "its code takes a branch for this mask that was not converted"


class ConstantPropagation(TorchFunctionMode):
    def __init__(self, weights: Iterable[Slot], inputs: Mapping[str, torch.Tensor]) -> None:
        """The `weights` were found before the trace, which has put fake tensors in their slots."""
        super().__init__()
        # A constant's one value, or a value for each of the ordinary masks.
        self._real = WeakTensorKeyDictionary()
        self._scalars = Scalars()
        with _for_real():
            for slot in weights:
                if torch.is_tensor(traced := slot.get()) and slot.value.numel() <= _LARGEST:
                    self._keep(traced, [slot.value.detach().clone()])
            for name, x in inputs.items():
                if name.endswith("attention_mask") and x.dim() == 2 and not has_dynamic_shape(x):
                    self._keep(x, _ordinary_masks(x))

    def __torch_function__(
        self, func: Any, types: Any, args: Sequence[Any] = (), kwargs: Any = None
    ) -> Any:
        kwargs = kwargs or {}
        name = getattr(func, "__name__", "").partition(".")[0]
        if name in _READERS and (read := self._read(name, func, args, kwargs)) is not None:
            return read
        versions = [(x, writes_to(x)) for x in tensors_in((args, kwargs))]
        results = func(*args, **kwargs)
        written = [x for x, version in versions if writes_to(x) != version]
        made = tensors_in(results)
        is_small = all(isinstance(x.numel(), int) and x.numel() <= _LARGEST for x in made)
        real = []
        if name in _FILLS and is_small and args and args[0] not in self._real:
            with _for_real():
                args = [torch.zeros(made[0].shape, dtype=args[0].dtype), *args[1:]]
        if (made or written) and is_small and "empty" not in name:
            real = self._computed(func, args, kwargs, written)
        if not real:
            self._forget(written)
            if not written:
                self._scalars.follow(name, args, kwargs, results)
        for traced, *tensors in zip(made, *map(tensors_in, real), strict=False) if real else ():
            self._keep(traced, tensors)
        return results

    def _keep(self, traced: torch.Tensor, values: Sequence[torch.Tensor]) -> None:
        self._real[traced] = values
        if len(values) == 1 and not traced.dim() and traced.dtype in (torch.int32, torch.int64):
            # Operators read it for themselves, where they take a size.
            with _for_real():
                internals.set_item(traced, values[0].item())

    def _read(self, name: str, func: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        """What a function that reads a tensor gives, or None if that is not known."""
        first, *others = self._computed(func, args, kwargs) or [None]
        if not others:
            is_test = first is None and name == "__bool__"
            return bool(x) if is_test and (x := internals.item_of(args[0])) is not None else first
        if name not in _TRUTHS or any(type(x) is not bool or x != first for x in (first, *others)):
            return None
        internals.assert_tensor(args[0].bool() == first, _OTHER_BRANCH)
        return first

    def _computed(
        self,
        func: Callable[..., Any],
        args: Sequence[Any],
        kwargs: Mapping[str, Any],
        written: Sequence[torch.Tensor] = (),
    ) -> list[Any]:
        """The real results, or none unless every operand is known and no number is drawn."""
        leaves, form = pytree.tree_flatten((args, kwargs))
        unknown = (
            x for x in leaves if isinstance(x, fake_tensor.FakeTensor) and x not in self._real
        )
        if any(isinstance(x, SYMBOLIC) for x in leaves) or any(True for _ in unknown):
            return []
        with _for_real(), torch.random.fork_rng(devices=[]), suppress(RuntimeError, TypeError):
            values = [self._data(x) if torch.is_tensor(x) else [x] for x in leaves]
            count, before = max(map(len, values), default=1), torch.get_rng_state()
            calls = (
                pytree.tree_unflatten([x[i % len(x)] for x in values], form) for i in range(count)
            )
            if all(len(self._real[x]) == count for x in written):
                results = [func(*given, **options) for given, options in calls]
                if torch.equal(before, torch.get_rng_state()):
                    return [() if one is None else one for one in results]
        return []

    def _data(self, tensor: torch.Tensor) -> Sequence[torch.Tensor]:
        if tensor not in self._real:  # a real one, which the model must keep as it is
            self._real[tensor] = [tensor.detach().clone()]
        return self._real[tensor]  # type: ignore[no-any-return]

    def _forget(self, written: Sequence[torch.Tensor]) -> None:
        """What shares memory with a tensor that took an unknown value is unknown too."""
        places = {storage_id(x) for x in written}
        for traced in list(self._real) if places else ():
            if storage_id(traced) in places:
                del self._real[traced]


def _ordinary_masks(like: torch.Tensor) -> list[torch.Tensor]:
    """No padding, and as much as there can be."""
    ones = torch.ones(like.shape, dtype=like.dtype)
    return [ones, ones * (torch.arange(like.shape[1]) == 0)]


@contextmanager
def _for_real() -> Iterator[None]:
    with internals.without_function_modes(), internals.without_dispatch_modes():
        yield
