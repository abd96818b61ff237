"""The Python values that a module reaches, and that its code may change as it runs.

A trace freezes them, and leaves fake tensors in them. So they are put back after a trace, and a
module that changes them must show that no later call depends on that.
"""

import contextlib
import copy
import io
import random
import sys
from collections import deque
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from types import BuiltinFunctionType, CellType, FunctionType, ModuleType, SimpleNamespace
from typing import Any, NoReturn

import numpy as np
import torch

from bridge.importers.torch.internals import tables_of, writes_to

_LIBRARIES = {*sys.stdlib_module_names, "bridge", "numpy", "torch"}
_INDEXED = (dict, list, deque)
_PRINTED = (int, float, complex, str, np.generic, torch.SymInt, torch.SymFloat)
# These hide their state, so they count as changed by every call.
_STREAMS = (Iterator, random.Random, np.random.Generator, np.random.RandomState)
# Larger arrays are weights, and larger containers are vocabularies.
_LARGEST = 1 << 16


@dataclass
class Slot:
    """An attribute, item, global or closure variable, as it was when it was found."""

    owner: Any
    key: Any
    value: Any
    # Whether it is an attribute of a registered module.
    is_own: bool

    def __post_init__(self) -> None:
        self.fingerprint = _fingerprint(self.value)

    def get(self) -> Any:
        """What the slot holds now, or the slot itself if it is gone."""
        if isinstance(self.owner, dict):
            return self.owner.get(self.key, self)
        if isinstance(self.owner, type):
            return vars(self.owner).get(self.key, self)
        return self.owner.cell_contents if type(self.owner) is CellType else self.owner[self.key]

    def put(self, value: Any) -> None:
        if isinstance(self.owner, _INDEXED):
            self.owner[self.key] = value
        else:
            setattr(self.owner, self.key, value)


def slots_of(module: torch.nn.Module) -> dict[str, Slot]:
    """Every slot that the module reaches, by its path."""
    queue: deque[tuple[str, Any]] = deque(module.named_modules())
    modules = {id(inner) for _, inner in queue}
    seen, found = set(modules), dict[str, Slot]()
    while queue:
        path, holder = queue.popleft()
        for owner, key, value in _members(holder):
            name = f"{path}.{key}".removeprefix(".")
            # PyTorch's recurrent layers list their weights again.
            if not str(key).startswith("_flat_weight"):
                found[name] = Slot(owner, key, value, id(holder) in modules)
                if id(value) not in seen:
                    seen.add(id(value))
                    queue.append((name, value))
        if id(kind := type(holder)) not in seen:
            seen.add(id(kind))
            queue.append((kind.__name__, kind))
    return found


def _members(holder: Any) -> list[tuple[Any, Any, Any]]:
    """The owner, key and value of each slot directly in an object."""
    tables: list[Any] = []
    if isinstance(holder, list | deque) and len(holder) <= _LARGEST:
        return [(holder, index, item) for index, item in enumerate(holder)]
    if isinstance(holder, tuple) and len(holder) <= _LARGEST:
        # Its fingerprint covers its tensors and numbers, but not what lies inside other items.
        items = enumerate(holder)
        return [({}, at, x) for at, x in items if not isinstance(x, (torch.Tensor, *_PRINTED))]
    if isinstance(holder, type | FunctionType):
        if str(holder.__module__).partition(".")[0] in (*_LIBRARIES, "transformers"):
            return []
        if isinstance(holder, type):
            return [(holder, k, x) for k, x in vars(holder).items() if not k.startswith("__")]
        code, scope = holder.__code__, holder.__globals__
        cells = zip(code.co_freevars, holder.__closure__ or (), strict=True)
        return [(scope, k, scope[k]) for k in code.co_names if k in scope] + [
            ({}, name, cell) for name, cell in cells
        ]
    if isinstance(holder, CellType):
        with contextlib.suppress(ValueError):  # a variable that is not set yet
            return [(holder, "cell_contents", holder.cell_contents)]
    elif isinstance(holder, torch.nn.Module):
        own, tables = {*map(id, tables_of(holder))}, [vars(holder), *tables_of(holder)[:2]]
        return [(t, k, x) for t in tables for k, x in t.items() if id(x) not in own]
    elif isinstance(holder, dict):
        tables = [holder] if len(holder) <= _LARGEST else []
    elif isinstance(holder, SimpleNamespace) or (
        type(holder).__module__.partition(".")[0] not in _LIBRARIES
        and not isinstance(holder, ModuleType | torch.Tensor)
    ):
        tables = [getattr(holder, "__dict__", {})]
    return [(table, key, value) for table in tables for key, value in table.items()]


def _fingerprint(value: Any) -> Any:
    """A summary that differs once a value has changed, apart from the slots inside it."""
    if isinstance(value, torch.Tensor):
        return id(value), writes_to(value)
    if isinstance(value, tuple):
        return [*map(_fingerprint, value)]
    if isinstance(value, list | deque | set):
        return len(value)
    if isinstance(value, np.ndarray) and value.size <= _LARGEST:
        return value.tobytes()
    if value is None or isinstance(value, _PRINTED):
        return None if value is None else repr(value)
    if isinstance(value, BuiltinFunctionType | FunctionType):
        return getattr(value, "__code__", value)
    is_stream = isinstance(value, _STREAMS) and not isinstance(value, io.IOBase)
    return object() if is_stream else type(value)


def changed(before: dict[str, Slot], after: dict[str, Slot]) -> list[str]:
    """The paths of the slots that differ. One that holds None counts as absent."""
    old, new = ({name: x.fingerprint for name, x in slots.items()} for slots in (before, after))
    return [name for name in old | new if old.get(name) != new.get(name)]


def random_state() -> Any:
    """The state of Python's and NumPy's generators, whose draws a trace freezes too."""
    _, words, *rest = np.random.get_state()
    return random.getstate(), np.asarray(words).tobytes(), rest


@contextlib.contextmanager
def restoring(module: torch.nn.Module) -> Iterator[None]:
    """Undoes every assignment to a slot, and every change to a container."""
    before = slots_of(module)
    found = {id(x): x for slot in before.values() for x in (slot.owner, slot.value)}
    copies = [(x, copy.copy(x)) for x in found.values() if _is_container(x)]
    try:
        yield
    finally:
        for container, contents in copies:
            _refill(container, contents)
        for slot in before.values():
            if slot.get() is not slot.value:
                slot.put(slot.value)


def _is_container(x: Any) -> bool:
    """A file's globals do not count, since other threads add to them."""
    if isinstance(x, np.ndarray):
        return x.size <= _LARGEST
    is_globals = isinstance(x, dict) and "__builtins__" in x
    return isinstance(x, dict | list | deque | set) and len(x) <= _LARGEST and not is_globals


def _refill(container: Any, contents: Any) -> None:
    if isinstance(container, dict):
        for key in container.keys() - contents.keys():
            del container[key]
    elif isinstance(container, np.ndarray):
        if container.tobytes() != contents.tobytes():
            container[...] = contents
    elif len(container) != len(contents):
        container.clear()
        (container.update if isinstance(container, set) else container.extend)(contents)


class _Opaque:
    """Stands for a value that differs on every call. Code may update it, but never read it."""

    def _update(self, *_: Any) -> "_Opaque":
        return self

    def _read(self, *_: Any) -> NoReturn:
        raise TypeError("the model reads a value that it changes on every call")

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = _update
    __mod__ = __setitem__ = append = extend = add = _update
    __bool__ = __eq__ = __hash__ = _read


def unknown_like(value: Any) -> Any:
    """A stand-in that changes the graph, or stops the trace, wherever it is used."""
    if isinstance(value, torch.Tensor):
        return torch.rand(value.shape, device=value.device).to(value.dtype)
    return tuple(map(unknown_like, value)) if type(value) is tuple else _Opaque()


def as_later_call(
    module: torch.nn.Module,
    carried: Collection[str],
    warm_up: Callable[[], Any],
    call: Callable[[], Any],
) -> Any:
    """Makes one call stand for every call after the first.

    What a second call still changes is unknown from then on, unless it is `carried` as state. All
    else must have settled.
    """
    start = slots_of(module)
    warm_up()
    first = slots_of(module)
    warm_up()
    second = slots_of(module)
    drifting = changed(first, second)
    for name in {*changed(start, first)} & start.keys() & first.keys() - {*drifting}:
        # The trace keeps the warm-up's write, which would then be made again on every run.
        if torch.is_tensor(start[name].value) and first[name].value is start[name].value:
            raise TypeError("the model writes to a tensor on its first call only")
    for name, slot in reversed([(name, second[name]) for name in drifting if name in second]):
        if name not in first or not is_same_type(first[name].value, slot.value):
            slot.put(_Opaque())
        elif name in carried and is_same_type(start[name].value, slot.value):
            slot.put(start[name].value)
        else:
            slot.put(unknown_like(slot.value))
    third, results = slots_of(module), call()
    inside = tuple(f"{name}." for name in drifting)
    if not all(f"{name}.".startswith(inside) for name in changed(third, slots_of(module))):
        raise TypeError("the model's attributes do not settle")
    return results


def is_same_type(a: Any, b: Any) -> bool:
    if isinstance(a, torch.Tensor) and isinstance(b, torch.Tensor):
        return (a.dtype, str(a.shape)) == (b.dtype, str(b.shape))
    return type(a) is type(b)
