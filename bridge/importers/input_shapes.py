"""The shapes of a source's inputs, from what it declares and what the user gives."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from bridge.errors import UnknownNameError, UsageError, did_you_mean
from bridge.importers.options import ImportOptions
from bridge.ir import Graph, Model, dynamic
from bridge.ir.shapes.dim import Dim
from bridge.ir.shapes.scope import UNBOUNDED, Scope
from bridge.ir.types import Shape

# As the source declares it: a size, a dimension's name or None on each axis; None for no rank.
DeclaredShape = Sequence[int | str | None] | None


def bind_shapes(
    declared: Mapping[str, DeclaredShape], options: ImportOptions
) -> dict[str, dict[str, Shape]]:
    """Every input's shape, for each graph to import. What nothing fixes is dynamic."""
    examples = _example_shapes(list(declared), options.example_inputs)
    _check_known("input", {**examples, **options.shapes}, list(declared))
    named = _named(declared, options.shapes)
    axes = {size for shape in named.values() for size in shape or () if isinstance(size, str)}
    own = {size for shape in declared.values() for size in shape or () if isinstance(size, str)}
    _check_known("dimension", given := {**options.dims, **options.ranges}, sorted(axes | own))
    if old := min(given.keys() - axes, default=None):
        raise UsageError(f"--shape gives the dimension {old!r} another name. Use that in --dim.")
    return {
        graph: _bind(named, examples, dims, options) for graph, dims in options.bindings().items()
    }


def with_sizes(model: Model, options: ImportOptions) -> Model:
    """A loaded model with the sizes that the options give. Refuses those that it cannot have."""

    def variants(name: str, graph: Graph) -> dict[str, Graph]:
        graphs, prefix = {}, f"{name}," if model.components else ""
        old = {port: value.shape for port, value in graph.inputs.items()}
        # Another component has names of its own.
        others = set().union(*map(_names_in, model.graphs.values())) - _names_in(graph)
        own: dict[str, Any] = {
            kind: {name: x for name, x in getattr(options, kind).items() if name not in others}
            for kind in ("dims", "ranges", "shapes")
        }
        declared = {port: dynamic.declared(shape) for port, shape in old.items()}
        bound = bind_shapes(declared, replace(options, **own))
        for binding, new in bound.items():
            pairs = (pair for port in old for pair in zip(old[port], new[port], strict=True))
            sizes = {str(before): now for before, now in pairs if isinstance(before, Dim)}
            key = prefix + binding if sizes and len(bound) > 1 else name
            graphs[key] = dynamic.resized(graph, sizes)
        return graphs

    return model.with_variants(variants)


def _names_in(graph: Graph) -> set[str]:
    return {*graph.inputs, *(str(size) for x in graph.inputs.values() for size in x.shape)}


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


def _named(
    declared: Mapping[str, DeclaredShape], given: Mapping[str, Sequence[int | str]]
) -> dict[str, DeclaredShape]:
    """The declared shapes with a name for each free axis. The user's names replace the source's."""
    named: dict[str, DeclaredShape] = {}
    renamed: dict[int | str | None, str] = {}
    for port, pattern in declared.items():
        shape = given.get(port)
        axes = list(shape if pattern is None and shape is not None else pattern or ())
        for axis, (own, new) in enumerate(zip(axes, shape or (), strict=False)):
            if isinstance(new, str) and not isinstance(own, int):
                axes[axis] = new
                renamed.setdefault(own, new)
        axes = [f"{port}_{axis}" if size is None else size for axis, size in enumerate(axes)]
        named[port] = None if pattern is None and shape is None else axes
    return {
        port: axes if axes is None or port in given else [renamed.get(n, n) for n in axes]
        for port, axes in named.items()
    }


def _bind(
    declared: Mapping[str, DeclaredShape],
    examples: Mapping[str, Shape],
    dims: dict[str, int],
    options: ImportOptions,
) -> dict[str, Shape]:
    scope, free = Scope(), {*options.ranges, *options.axis_names} - dims.keys()
    for name, shape in {**examples, **options.shapes}.items():
        pattern = declared[name]
        if pattern is not None and not _matches(pattern, shape, dims):
            wanted = _format([dims.get(s, s) if isinstance(s, str) else s for s in pattern])
            raise UsageError(f"input {name!r} has the shape {wanted}, not {_format(shape)}")
    for name, shape in examples.items():
        axes = zip(declared[name] or (), shape, strict=False)
        scope.examples |= {axis: size for axis, size in axes if isinstance(axis, str)}
    if both := min((options.axis_names & free & dims.keys()) - scope.examples.keys(), default=None):
        raise UsageError(f"the dimension {both!r} is dynamic in one shape, and fixed in another")

    def size(axis: int | str | None) -> int:
        if not isinstance(axis, str):
            return axis or 0
        if axis in dims and axis not in free:
            return dims[axis]
        return scope.size(axis, *options.ranges.get(axis, (1, UNBOUNDED)))

    shapes = {name: examples.get(name) if axes is None else axes for name, axes in declared.items()}
    if unranked := [name for name, axes in shapes.items() if axes is None]:
        flags = " ".join(f"--shape {shlex.quote(f'{name}=batch,1')}" for name in unranked)
        raise UsageError(
            f"the model does not give the rank of {', '.join(map(repr, unranked))}. "
            f"Give a size or a name for each axis (in Python: shapes=), as in: {flags}"
        )
    return {name: tuple(map(size, axes or ())) for name, axes in shapes.items()}


def _matches(
    pattern: Sequence[int | str | None], shape: Sequence[int | str], dims: dict[str, int]
) -> bool:
    """Whether a shape fits its declaration. Binds the named dimensions that it has numbers for."""

    def fits(wanted: int | str | None, size: int | str) -> bool:
        if isinstance(size, str):
            return wanted in (size, dims.get(size))
        return size == (dims.setdefault(wanted, size) if isinstance(wanted, str) else wanted)

    return len(pattern) == len(shape) and all(map(fits, pattern, shape))


def _format(shape: Sequence[int | str | None]) -> str:
    return f"[{', '.join(map(str, shape))}]"
