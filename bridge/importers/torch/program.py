"""An exported program in plain data, whether it came from memory or from a .pt2 file."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import Any

import torch

from bridge.errors import UsageError, did_you_mean
from bridge.ir import Origin
from bridge.ir.shapes.scope import Requirement

SIDES = "sides"
_FRAME = re.compile(r'File "([^"]+)", line (\d+)')


@dataclass(frozen=True)
class Ref:
    """The result of the node, or the input, of this name."""

    name: str


@dataclass(frozen=True)
class Node:
    """`op` is an operator, a Python function on sizes, or the name of one that is not loaded."""

    name: str
    op: Any
    args: Sequence[Any]
    kwargs: Mapping[str, Any]
    origin: Origin
    # The tests of a size that it lies within, innermost first: each one's place, and a serialized
    # size that is 1 where the model runs the node.
    sides: Sequence[tuple[str, Any]] = ()


@dataclass(frozen=True)
class Body:
    """A graph, or a branch or loop body within one."""

    inputs: Sequence[str]
    nodes: Sequence[Node]
    outputs: Sequence[Any]


@dataclass(frozen=True)
class Input:
    """A size is a number, or an expression in the program's symbols."""

    name: str
    element: torch.dtype
    shape: Sequence[int | str]


@dataclass(frozen=True)
class StoredTensor:
    name: str
    tensor: torch.Tensor


@dataclass(frozen=True)
class Program:
    body: Body
    # For each of the body's inputs: an Input, a StoredTensor, or a value that the export fixed.
    arguments: Sequence[Any]
    # For each of the body's outputs: its name, or None if it is not the user's.
    output_names: Sequence[str | None]
    # The new value of each weight or input that the model replaces, not writes to.
    overwritten: Mapping[str, Any] = field(default_factory=dict)
    ranges: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    guards: Sequence[str] = ()
    assumptions: Sequence[str] = ()
    # The tests of a size of which the model's own code took one side, as against PyTorch's kernels.
    branches: Sequence[Requirement] = ()
    # What the author called each symbol, as in `Dim("batch")`. A file does not keep that.
    size_names: Mapping[str, str] = field(default_factory=dict)
    # The Python values that the model changes, and the trace of a later call if there is one.
    attributes: Collection[str] = ()
    later: Program | None = None
    # The module's own tensors that the model writes to or replaces.
    written: Collection[str] = ()

    @property
    def inputs(self) -> list[Input]:
        return [argument for argument in self.arguments if isinstance(argument, Input)]

    def body_with(self, weights: Iterable[str]) -> Body:
        """The body, which also gives the value that each of these weights is left with."""
        arguments = zip(self.body.inputs, self.arguments, strict=True)
        last = {x.name: Ref(name) for name, x in arguments if isinstance(x, StoredTensor)}
        last |= self.overwritten
        return replace(self.body, outputs=[*self.body.outputs, *(last[name] for name in weights)])

    def with_outputs(self, wanted: Sequence[str]) -> Program:
        """The program cut at these outputs or nodes. It stays whole if none is named."""
        if not wanted:
            return self
        pairs = zip(self.output_names, self.body.outputs, strict=True)
        outputs = {name: result for name, result in pairs if name}
        known = {node.name: Ref(node.name) for node in self.body.nodes} | outputs
        for name in wanted:
            if name not in known:
                raise UsageError(
                    f"the model has no output or layer {name!r}.{did_you_mean(name, known)} "
                    f"Its outputs are: {', '.join(outputs)}."
                )
        body = replace(self.body, outputs=[known[name] for name in wanted])
        later = self.later and self.later.with_outputs([*map(self._name_in_later, wanted)])
        later = later and replace(later, output_names=wanted)
        return replace(self, body=body, output_names=wanted, later=later)

    def _name_in_later(self, name: str) -> str:
        """The later call's nodes come last in its trace, under other names."""
        if name in self.output_names or not self.later:
            return name
        [origin] = (replace(s.origin, name="") for s in self.body.nodes if s.name == name)
        own, later = (
            [node.name for node in reversed(nodes) if replace(node.origin, name="") == origin]
            for nodes in (self.body.nodes, self.later.body.nodes)
        )
        return later[own.index(name)]


def refs_in(tree: Any) -> Iterator[str]:
    if isinstance(tree, Ref):
        yield tree.name
    elif isinstance(tree, list | tuple | dict):
        for item in tree.values() if isinstance(tree, dict) else tree:
            yield from refs_in(item)


def origin_of(name: str, op: Any, modules: Iterable[str], stack_trace: str) -> Origin:
    """The innermost module, and the innermost line that is not PyTorch's own."""
    frames = [frame for frame in _FRAME.findall(stack_trace) if not is_library(frame[0])]
    # Only the file's name, since a bundle carries its report.
    location = f"{PurePath(frames[-1][0]).name}:{frames[-1][1]}" if frames else ""
    paths = [path for path in modules if not path.startswith("_empty_nn_module_stack")]
    label = getattr(op, "overloadpacket", None) or getattr(op, "__name__", op)
    return Origin(name, str(label), paths[-1] if paths else "", location)


def is_library(file: str) -> bool:
    homes = (os.path.dirname(torch.__file__), os.path.dirname(__file__), "torch")
    return file.startswith(tuple(home + os.sep for home in homes)) or "site-packages/torch/" in file
