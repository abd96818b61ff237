"""What a user can tell an importer, and how that fixes the inputs' shapes."""

import itertools
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from bridge.errors import UnknownNameError, UsageError, did_you_mean

Shape = tuple[int, ...]
# As the source declares it: a size, a dimension's name or None on each axis; None for no rank.
DeclaredShape = Sequence[int | str | None] | None


@dataclass(frozen=True)
class ImportOptions:
    # Several sizes for a dimension give one graph each.
    dims: Mapping[str, Sequence[int]] = field(default_factory=dict)
    shapes: Mapping[str, Shape] = field(default_factory=dict)
    example_inputs: Sequence[Any] | Mapping[str, Any] | None = None
    # Tensors at which to cut the graph.
    inputs: Sequence[str] = ()
    outputs: Sequence[str] = ()
    # Which of a source's signatures or graphs to take.
    signature: str | None = None
    # Whether loading may run code that the file holds: pickles, Keras lambdas, remote code.
    trust_code: bool = False
    image_layout: Literal["nchw", "nhwc"] | None = None
    # How many tokens a language model's key-value cache holds.
    kv_cache: int | None = None

    def bindings(self) -> dict[str, dict[str, int]]:
        """The dimensions of each graph to import, by the graph's name."""
        varied = [name for name, sizes in self.dims.items() if len(sizes) > 1]
        bindings = {}
        for sizes in itertools.product(*self.dims.values()):
            dims = dict(zip(self.dims, sizes, strict=True))
            bindings[",".join(f"{name}={dims[name]}" for name in varied) or "main"] = dims
        return bindings


def bind_shapes(
    declared: Mapping[str, DeclaredShape], options: ImportOptions
) -> dict[str, dict[str, Shape]]:
    """Every input's static shape, for each graph to import."""
    named = {size for shape in declared.values() for size in shape or () if isinstance(size, str)}
    _check_known("dimension", options.dims, sorted(named))
    given = {**_example_shapes(list(declared), options.example_inputs), **options.shapes}
    _check_known("input", given, list(declared))
    return {name: _bind(declared, given, dims) for name, dims in options.bindings().items()}


def _check_known(kind: str, given: Mapping[str, object], known: Sequence[str]) -> None:
    for name in given:
        if name not in known:
            listed = f"It has: {', '.join(known)}." if known else f"It has no named {kind}s."
            hint = did_you_mean(name, known)
            argument = "dims" if kind == "dimension" else "shapes"
            raise UnknownNameError(
                f"the model has no {kind} {name!r}.{hint} {listed}", argument, name
            )


def _example_shapes(
    names: Sequence[str], examples: Sequence[Any] | Mapping[str, Any] | None
) -> dict[str, Shape]:
    if examples is None:
        return {}
    if not isinstance(examples, Mapping):
        if len(examples) != len(names):
            raise UsageError(f"{len(examples)} example inputs for the inputs {', '.join(names)}")
        examples = dict(zip(names, examples, strict=True))
    return {name: tuple(map(int, getattr(x, "shape", ()))) for name, x in examples.items()}


def _bind(
    declared: Mapping[str, DeclaredShape], given: Mapping[str, Shape], dims: dict[str, int]
) -> dict[str, Shape]:
    for name, shape in given.items():
        pattern = declared[name]
        if pattern is not None and not _matches(pattern, shape, dims):
            wanted = _spell([dims.get(s, s) if isinstance(s, str) else s for s in pattern])
            raise UsageError(f"input {name!r} has the shape {wanted}, not {_spell(shape)}")
    shapes = dict(given)
    unbound = {}
    for name, pattern in declared.items():
        if name not in shapes:
            sizes = [
                dims.get(size, size) if isinstance(size, str) else size for size in pattern or ()
            ]
            shapes[name] = tuple(size for size in sizes if isinstance(size, int))
            if pattern is None or len(shapes[name]) < len(sizes):
                unbound[name] = None if pattern is None else sizes
    if unbound:
        raise UsageError(_unbound_message(unbound))
    return {name: shapes[name] for name in declared}


def _matches(pattern: Sequence[int | str | None], shape: Shape, dims: dict[str, int]) -> bool:
    """Whether a shape fits its declaration. Binds the named dimensions that were still free."""
    return len(pattern) == len(shape) and all(
        (dims.setdefault(wanted, size) if isinstance(wanted, str) else wanted) in (size, None)
        for wanted, size in zip(pattern, shape, strict=True)
    )


def _spell(shape: DeclaredShape) -> str:
    if shape is None:
        return "of unknown rank"
    return f"[{', '.join('?' if size is None else str(size) for size in shape)}]"


def _unbound_message(unbound: Mapping[str, DeclaredShape]) -> str:
    flags: dict[str, None] = {}
    for name, shape in unbound.items():
        if shape is None or None in shape:
            sizes = ",".join(str(s) if isinstance(s, int) else "1" for s in shape or (1,))
            flags[f"--shape {shlex.quote(f'{name}={sizes}')}"] = None
        else:
            flags |= {f"--dim {shlex.quote(f'{s}=1')}": None for s in shape if isinstance(s, str)}
    return "\n".join(
        [
            "WebNN graphs have static shapes, but these inputs have free dimensions:",
            *(f"  {name} {_spell(shape)}" for name, shape in unbound.items()),
            "Add these flags with the sizes that you need (in Python: dims= and shapes=):",
            f"  {' '.join(flags)}",
        ]
    )
