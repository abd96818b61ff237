"""The handlers of ONNX operators, and helpers for reading their static inputs."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from bridge.errors import Unsupported
from bridge.importers.handlers import Registry, known
from bridge.ir import Value

T = TypeVar("T")
# Many attributes became inputs in a later opset. One parameter of this type takes either.
IntList = Value | Sequence[int]

OLDEST_OPSET, NEWEST_OPSET = 7, 29

REGISTRY = Registry()
handles = REGISTRY.handles
refuses = REGISTRY.refuses


def numbers(given: Value | Sequence[float], what: str) -> list[Any]:
    """An attribute's or a static input's items. `what` names it in the error."""
    return known(given, what).reshape(-1).tolist() if isinstance(given, Value) else list(given)


def number(given: Value | float, what: str) -> Any:
    return known(given, what).item() if isinstance(given, Value) else given


def choose(options: Mapping[str, T], given: str, what: str) -> T:
    if given not in options:
        raise Unsupported(f"the {what} {given!r} is not one of {', '.join(options)}")
    return options[given]
