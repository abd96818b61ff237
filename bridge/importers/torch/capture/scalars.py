"""Follows the arithmetic that a model does on dynamic sizes in tensors of one element.

Audio codecs compute their padding so. PyTorch would take the results for data.
"""

import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import torch
from torch.utils.weak import WeakTensorKeyDictionary

from bridge.importers.torch.internals import check, item_of, set_item, writes_to

# Up to here float32 keeps a quotient apart from the whole numbers beside it.
_EXACT = 1 << 22
_NAMES = ("add", "sub", "mul", "eq", "ne", "lt", "le", "gt", "ge")
_ON_INTEGERS: dict[str, Callable[..., Any]] = {
    **{name: getattr(operator, name) for name in _NAMES},
    "rsub": lambda a, b: b - a,
    "floordiv": operator.floordiv,
    "maximum": torch.sym_max,
    "minimum": torch.sym_min,
}


class _Quotient(NamedTuple):
    top: Any
    bottom: int


class Scalars:
    """A trace reads a tensor's integer as its `item`. Floats are kept here."""

    def __init__(self) -> None:
        self._floats: Any = WeakTensorKeyDictionary()

    def follow(self, name: str, args: Sequence[Any], kwargs: Mapping[str, Any], y: Any) -> None:
        if (
            not torch.is_tensor(y)
            or y.dim()
            or y.dtype not in (torch.int64, torch.float32, torch.bool)
        ):
            return
        match self._result(name.strip("_"), [*map(self._number, args)], kwargs):
            case _Quotient() as result if y.dtype == torch.float32:
                self._floats[y] = result, writes_to(y)
            case _Quotient(top, 1) if y.dtype == torch.int64:
                set_item(y, top)
            case torch.SymBool() | bool() as result if y.dtype == torch.bool:
                set_item(y, result)
            case torch.SymInt() | int() as result if y.dtype == torch.int64:
                set_item(y, result)

    def _number(self, x: Any) -> Any:
        if not torch.is_tensor(x):
            return x
        number, writes = self._floats.get(x, (None, None))
        return number if writes == writes_to(x) else None if x.is_floating_point() else item_of(x)

    def _result(self, name: str, numbers: Sequence[Any], options: Mapping[str, Any]) -> Any:
        match name, *numbers:
            case "clamp", int() | torch.SymInt() as a if type(options.get("min")) is int:
                return None if "max" in options else _ON_INTEGERS["maximum"](a, options["min"])
            case _ if options:
                return None
            case "div", torch.SymInt() as a, int(b) if b > 0:
                return _Quotient(a, b)
            case "add", _Quotient(top, bottom), int(b):
                return _Quotient(top + b * bottom, bottom)
            case "ceil" | "floor", _Quotient(top, bottom):
                check(top <= _EXACT)
                return _Quotient((top + (bottom - 1) * (name == "ceil")) // bottom, 1)
            case "to" | "long", _Quotient(top, 1), *_:
                return _Quotient(top, 1)
            case _, int() | torch.SymInt() as a, int() | torch.SymInt() as b if (
                name in _ON_INTEGERS
            ):
                return _ON_INTEGERS[name](a, b)
        return None
