"""How the engine calls a kernel: `kernel(arguments, first, last, scratch)`.

The arguments are a record of 32-bit words in memory. A kernel's work is a number of independent
items, of which a call does those from `first` up to `last`. `scratch` is the thread's own memory.
Addresses and strides are in bytes, and an address of 0 stands for none.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, get_type_hints

from bridge.kernels.wat import F32, I32, Value, load, loop


class Float(Value):
    """In an annotation, marks an argument as a float32."""


class Arguments:
    """A subclass lists a kernel's arguments as annotations. Reading one loads it."""

    def __init__(self, address: Value) -> None:
        self.address = address
        for index, (name, kind) in enumerate(self.fields().items()):
            setattr(self, name, load(kind, address, 4 * index))

    @classmethod
    def fields(cls) -> dict[str, str]:
        return {name: F32 if hint is Float else I32 for name, hint in get_type_hints(cls).items()}


@dataclass(frozen=True)
class Work:
    first: Value
    last: Value
    scratch: Value

    def __iter__(self) -> Iterator[Value]:
        return loop(self.first, self.last)


_A = TypeVar("_A", bound=Arguments)


@dataclass(frozen=True)
class Kernel(Generic[_A]):
    arguments: type[_A]
    body: Callable[..., None]
    template: tuple[Any, ...] = ()
    # Plain SIMD has no quick form of it.
    is_relaxed: bool = False

    def write(self, address: Value, first: Value, last: Value, scratch: Value) -> None:
        self.body(self.arguments(address), Work(first, last, scratch), *self.template)
