"""Lets Python code read tensors that depend on no input while it is traced.

A trace has no data, so `if self.flag:` and `int(sizes[0])` would stop it. Here such tensors are
also computed for real, beside the trace.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import torch
from torch._subclasses.fake_tensor import FakeTensor
from torch.overrides import TorchFunctionMode
from torch.utils._python_dispatch import _disable_current_modes
from torch.utils._pytree import tree_leaves, tree_map_only
from torch.utils.weak import WeakTensorKeyDictionary

from bridge.importers.torch.dynamic_shapes.symbols import SYMBOLIC

_LARGEST = 1 << 20
_READERS = frozenset({
    "__bool__", "__contains__", "__float__", "__index__", "__int__", "allclose", "equal",
    "is_nonzero", "item", "tolist",
})  # fmt: skip


class Foresight(TorchFunctionMode):
    def __init__(self, weights: Iterable[tuple[torch.Tensor, torch.Tensor]]) -> None:
        """Each weight is a pair: its stand-in in the trace, and itself."""
        super().__init__()
        self._real = WeakTensorKeyDictionary()
        with _for_real():
            for traced, real in weights:
                if real.numel() <= _LARGEST:
                    self._real[traced] = real.detach().clone()

    def __torch_function__(
        self, func: Any, types: Any, args: Sequence[Any] = (), kwargs: Any = None
    ) -> Any:
        kwargs = kwargs or {}
        name = getattr(func, "__name__", "").partition(".")[0]
        if name in _READERS and (read := self._computed(func, args, kwargs)) is not None:
            return read
        versions = [(x, x._version) for x in _tensors((args, kwargs))]
        results = func(*args, **kwargs)
        written = [x for x, version in versions if x._version != version]
        made = _tensors(results)
        is_small = all(isinstance(x.numel(), int) and x.numel() <= _LARGEST for x in made)
        real = None
        if (made or written) and is_small and "empty" not in name:
            real = self._computed(func, args, kwargs)
        if real is None:
            self._forget(written)
        for traced, tensor in zip(made, _tensors(real), strict=False):
            self._real[traced] = tensor
        return results

    def _computed(
        self, func: Callable[..., Any], args: Sequence[Any], kwargs: Mapping[str, Any]
    ) -> Any:
        """None unless every operand is known, and the call draws no random number."""
        leaves = tree_leaves((args, kwargs))
        unknown = (x for x in leaves if isinstance(x, FakeTensor) and x not in self._real)
        if any(isinstance(x, SYMBOLIC) for x in leaves) or any(True for _ in unknown):
            return None
        with _for_real(), torch.random.fork_rng(devices=[]), suppress(RuntimeError, TypeError):
            args, kwargs = tree_map_only(torch.Tensor, self._data, (args, kwargs))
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
        places = {x.untyped_storage()._cdata for x in written}
        for traced in list(self._real) if places else ():
            if traced.untyped_storage()._cdata in places:
                del self._real[traced]


@contextmanager
def _for_real() -> Iterator[None]:
    with torch._C.DisableTorchFunction(), _disable_current_modes():
        yield


def _tensors(tree: Any) -> list[torch.Tensor]:
    return [leaf for leaf in tree_leaves(tree) if isinstance(leaf, torch.Tensor)]
