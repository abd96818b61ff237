"""What each of PyTorch's fake tensors holds, with writes seen through every view.

Those tensors share storage and have strides exactly as real ones would. A write makes the other
views of its storage stale, and a stale view is read again by its strides.
"""

import itertools
from dataclasses import dataclass, field

import torch

from bridge.errors import Unsupported
from bridge.importers.torch import elements
from bridge.importers.torch.aten.strided import Layout
from bridge.importers.torch.dynamic_shapes.symbols import (
    has_dynamic_shape,
    is_empty,
    plain,
    shape_of,
)
from bridge.importers.torch.internals import storage_id
from bridge.ir import Value
from bridge.ir.shapes.dim import same
from bridge.lower import shapes
from bridge.lower.complex_numbers import Complex


@dataclass
class Contents:
    """An IR value, or the data itself where PyTorch has computed it, or both."""

    value: Value | Complex | None = None
    data: torch.Tensor | None = None

    def as_value(self) -> Value | Complex:
        if self.value is None:
            assert self.data is not None
            if self.data.is_complex():
                self.value = Complex(*map(elements.constant, (self.data.real, self.data.imag)))
            else:
                self.value = elements.constant(self.data)
        return self.value


@dataclass
class _Storage:
    """`contents` lie in it at `layout`, and zeros elsewhere."""

    element: torch.dtype
    size: int
    layout: Layout
    contents: Contents
    # When it was written, and last read, by the clock of its `Memory`.
    writes: list[int] = field(default_factory=list)
    last_read: int = 0

    def flat(self, element: torch.dtype) -> Value:
        value = self.contents.as_value()
        if element != self.element or isinstance(value, Complex):
            raise Unsupported(
                "it depends on how a complex or reinterpreted tensor lies in memory",
                "Use operators that are not in place.",
            )
        return self.layout.plain().write(shapes.full([plain(self.size)], 0, value.dtype), value)


class Memory:
    def __init__(self) -> None:
        self.clock = itertools.count(1)
        self._storages: dict[int, _Storage] = {}
        # By id. Keeping each tensor keeps its id and its storage's address unique.
        self._tensors: dict[int, tuple[torch.Tensor, Contents, int]] = {}

    def bind(self, tensor: torch.Tensor, contents: Contents) -> None:
        """Record a result, which may be a view of an earlier one."""
        address = storage_id(tensor)
        if address not in self._storages:
            size = tensor.untyped_storage().nbytes() // tensor.element_size()
            self._storages[address] = _Storage(tensor.dtype, size, Layout.of(tensor), contents)
        self._tensors[id(tensor)] = (tensor, contents, len(self._storages[address].writes))

    def read(self, tensor: torch.Tensor) -> Contents:
        if is_empty(tensor) and has_dynamic_shape(tensor):
            return Contents(shapes.full(shape_of(tensor), 0, elements.data_type(tensor.dtype)))
        if is_empty(tensor):
            return Contents(data=torch.empty(tensor.shape, dtype=tensor.dtype))
        _, contents, writes = self._tensors[id(tensor)]
        storage = self._storages[storage_id(tensor)]
        storage.last_read = next(self.clock)
        if writes != len(storage.writes):
            contents = self.read_by_strides(tensor)
            self.bind(tensor, contents)
        return contents

    def read_by_strides(self, view: torch.Tensor) -> Contents:
        return Contents(
            Layout.of(view).plain().read(self._storages[storage_id(view)].flat(view.dtype))
        )

    def write(self, tensor: torch.Tensor, contents: Contents) -> None:
        if is_empty(tensor):
            return
        storage, layout = self._storages[storage_id(tensor)], Layout.of(tensor).plain()
        if same((layout, tensor.dtype), (storage.layout.plain(), storage.element)):
            storage.contents = contents
        else:
            flat, value = storage.flat(tensor.dtype), contents.as_value()
            assert isinstance(value, Value)
            storage.contents = Contents(layout.write(flat, value))
            storage.layout = Layout((storage.size,), (1,), 0)
        storage.writes.append(next(self.clock))
        self.bind(tensor, contents)

    def was_written(self, tensor: torch.Tensor) -> bool:
        return bool(self._storages[storage_id(tensor)].writes)

    def tells_copy_from_view(self, source: torch.Tensor, result: torch.Tensor, since: int) -> bool:
        """Whether, of a tensor and its copy, one was written and the other then read."""
        a, b = (self._storages[storage_id(tensor)] for tensor in (source, result))
        orders = ((a, b), (b, a)) if a is not b else ()
        return any(since < time < read.last_read for one, read in orders for time in one.writes)
