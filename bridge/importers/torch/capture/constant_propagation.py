"""Constant propagation: lets Python code read tensors that depend on no input in a trace.

A trace has no data, so `if self.flag:` and `int(sizes[0])` would stop it. Here such tensors are
also computed for real, beside the trace.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import torch
from torch.overrides import TorchFunctionMode
from torch.utils.weak import WeakTensorKeyDictionary

from bridge.importers.torch import internals
from bridge.importers.torch.capture.python_state import Slot
from bridge.importers.torch.dynamic_shapes.symbols import SYMBOLIC
from bridge.importers.torch.internals import fake_tensor, pytree, storage_id, tensors_in, writes_to

_LARGEST = 1 << 20
_READERS = frozenset({
    "__bool__", "__contains__", "__float__", "__index__", "__int__", "allclose", "equal",
    "is_nonzero", "item", "tolist",
})  # fmt: skip


class ConstantPropagation(TorchFunctionMode):
    def __init__(self, weights: Iterable[Slot]) -> None:
        """The `weights` were found before the trace, which has put fake tensors in their slots."""
        super().__init__()
        self._real = WeakTensorKeyDictionary()
        with _for_real():
            for slot in weights:
                if torch.is_tensor(traced := slot.get()) and slot.value.numel() <= _LARGEST:
                    self._real[traced] = slot.value.detach().clone()

    def __torch_function__(
        self, func: Any, types: Any, args: Sequence[Any] = (), kwargs: Any = None
    ) -> Any:
        kwargs = kwargs or {}
        name = getattr(func, "__name__", "").partition(".")[0]
        if name in _READERS and (read := self._computed(func, args, kwargs)) is not None:
            return read
        versions = [(x, writes_to(x)) for x in tensors_in((args, kwargs))]
        results = func(*args, **kwargs)
        written = [x for x, version in versions if writes_to(x) != version]
        made = tensors_in(results)
        is_small = all(isinstance(x.numel(), int) and x.numel() <= _LARGEST for x in made)
        real = None
        if (made or written) and is_small and "empty" not in name:
            real = self._computed(func, args, kwargs)
        if real is None:
            self._forget(written)
        for traced, tensor in zip(made, tensors_in(real), strict=False):
            self._real[traced] = tensor
        return results

    def _computed(
        self, func: Callable[..., Any], args: Sequence[Any], kwargs: Mapping[str, Any]
    ) -> Any:
        """The real results, or None unless every operand is known and no number is drawn."""
        leaves = pytree.tree_leaves((args, kwargs))
        unknown = (
            x for x in leaves if isinstance(x, fake_tensor.FakeTensor) and x not in self._real
        )
        if any(isinstance(x, SYMBOLIC) for x in leaves) or any(True for _ in unknown):
            return None
        with _for_real(), torch.random.fork_rng(devices=[]), suppress(RuntimeError, TypeError):
            args, kwargs = pytree.tree_map_only(torch.Tensor, self._data, (args, kwargs))
            before, results = torch.get_rng_state(), func(*args, **kwargs)
            if torch.equal(before, torch.get_rng_state()):
                return () if results is None else results
        return None

    def _data(self, tensor: torch.Tensor) -> torch.Tensor:
        if tensor not in self._real:  # a real one, which the model must keep as it is
            self._real[tensor] = tensor.detach().clone()
        return self._real[tensor]  # type: ignore[no-any-return]

    def _forget(self, written: Sequence[torch.Tensor]) -> None:
        """What shares memory with a tensor that took an unknown value is unknown too."""
        places = {storage_id(x) for x in written}
        for traced in list(self._real) if places else ():
            if storage_id(traced) in places:
                del self._real[traced]


@contextmanager
def _for_real() -> Iterator[None]:
    with internals.without_function_modes(), internals.without_dispatch_modes():
        yield
