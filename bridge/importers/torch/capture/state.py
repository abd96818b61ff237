"""The tensors that a module changes in itself as it runs, which become state."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import numpy as np
import torch

from bridge.errors import Unsupported
from bridge.importers.torch import elements
from bridge.importers.torch.capture.python_state import (
    Slot,
    changed,
    is_same_type,
    random_state,
    restoring,
    slots_of,
)
from bridge.importers.torch.loading.subclasses import is_wrapper
from bridge.importers.torch.program import Program, StoredTensor
from bridge.ir import Array, Value

# Values by name, where None stands for the model's own.
State = dict[str, Array | None]


def own_tensors(module: torch.nn.Module) -> dict[str, Slot]:
    """The tensors that are attributes of a module or of one inside it. A trace names them."""
    return {k: x for k, x in slots_of(module).items() if x.is_own and torch.is_tensor(x.value)}


class Changes:
    """What one call does to a module. torch.export forgets its assignments without a word."""

    def __init__(self) -> None:
        # The module's own tensors that others take the place of.
        self.replaced: dict[str, torch.Tensor] = {}
        # Those, and the ones that are written to.
        self.tensors: set[str] = set()
        # The other changes, which a graph cannot carry.
        self.attributes: list[str] = []

    @contextmanager
    def watching(self, module: torch.nn.Module) -> Iterator[None]:
        before, draws = slots_of(module), random_state()
        yield
        after = slots_of(module)
        for name in changed(before, after):
            old, new = (x[name].value if name in x else None for x in (before, after))
            if torch.is_tensor(old) and torch.is_tensor(new) and before[name].is_own:
                self.tensors.add(name)
                if new is not old:
                    self.replaced[name] = new
            if name not in self.tensors or not is_same_type(old, new):
                self.attributes.append(name)
        if random_state() != draws:
            self.attributes.append("the random generator of Python or NumPy")


def first_value(program: Program, name: str) -> Value:
    """A copy of a weight that the model changes."""
    weights = {x.name: x.tensor for x in program.arguments if isinstance(x, StoredTensor)}
    tensor = weights.pop(name)
    if tensor.is_complex():
        raise Unsupported("state cannot be complex", "Keep it as torch.view_as_real gives it.")
    address = tensor.untyped_storage().data_ptr()
    for other, weight in weights.items():
        has_memory = weight.layout == torch.strided and not is_wrapper(weight)
        if address and has_memory and weight.untyped_storage().data_ptr() == address:
            raise Unsupported(
                f"the model changes it, and it shares its memory with {other!r}",
                "Give each a tensor of its own, with .clone().",
            )
    return elements.constant(copy_of(tensor, None))


def copy_of(tensor: torch.Tensor, value: Array | None) -> torch.Tensor:
    """A tensor like this one, with its own value or another."""
    copy = tensor.detach().clone()
    return copy if value is None else copy.copy_(torch.from_numpy(np.array(value)))


def unchanged(module: torch.nn.Module) -> AbstractContextManager[Any]:
    """Lets a module run on copies of its buffers."""
    return carrying(module, {name: None for name, _ in module.named_buffers()})


@contextmanager
def carrying(module: torch.nn.Module, state: State) -> Iterator[dict[str, torch.Tensor]]:
    """Lets a module run on copies of some tensors. What it yields is then filled with them."""
    slots = {path: slot for path, slot in own_tensors(module).items() if path in state}
    last: dict[str, torch.Tensor] = {}
    with restoring(module):
        for path, slot in slots.items():
            slot.put(copy_of(slot.value, state[path]))
        yield last
        last |= {path: slot.get() for path, slot in slots.items()}
