"""Puts a model's preprocessing before it, so that it takes an image or audio as it is."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from bridge.errors import UsageError
from bridge.importers.huggingface import processors
from bridge.importers.input_shapes import bind_shapes
from bridge.importers.libraries import LibraryModel
from bridge.importers.options import ImportOptions
from bridge.importers.preprocessing.image import ImageTransforms
from bridge.importers.preprocessing.settings import OPTIONAL
from bridge.importers.preprocessing.transforms import Transforms
from bridge.ir import Graph, Model, Value, dynamic, ops, rebuild
from bridge.ir.links import MAIN
from bridge.ir.origin import Origin, originating
from bridge.ir.shapes.data_dependent import binding
from bridge.ir.shapes.dim import Dim, same
from bridge.ir.shapes.scope import Scope

Load = Callable[[ImportOptions], Model]


def with_preprocessing(source: Any, options: ImportOptions, load: Load) -> Model:
    """`load` imports the model alone."""
    steps = _steps(source, options)
    own_input = _with_own_input(steps, options, load)
    has_size = (
        own_input and own_input.graph.inputs[steps.port].shape == steps.port_shapes[steps.port]
    )
    model = own_input if own_input and has_size else load(for_the_model(options, steps))
    steps = steps.completed(model)
    own = _for_the_raw_input(options, steps)
    shapes = bind_shapes({steps.raw: steps.axes}, own)

    def variants(name: str, graph: Graph) -> dict[str, Graph]:
        # Beside other methods, the whole model is there only for its own inputs.
        is_optional = options.preprocess == OPTIONAL
        if steps.port not in graph.inputs or (is_optional and options.components and name == MAIN):
            return {name: (own_input or model).graphs[name]}
        kept = (
            {name: (own_input or model).graphs[name]}
            if is_optional and not options.components
            else {}
        )
        names = (name, steps.raw) if kept else (name,)
        return kept | {
            ",".join(part for part in (*names, sized) if part != "main") or "main": _joined(
                steps, shape[steps.raw], graph
            )
            for sized, shape in shapes.items()
        }

    return replace(model.with_variants(variants), assumptions=(*model.assumptions, str(steps)))


def _with_own_input(steps: Transforms, options: ImportOptions, load: Load) -> Model | None:
    """The model at its default size, which a fixed size of its processor may differ from."""
    shape = steps.port_shapes.get(steps.port, ("",))
    if options.preprocess != OPTIONAL or options.kv_cache or any(isinstance(n, str) for n in shape):
        return None
    return load(replace(options, preprocess=False))


def completed_steps(source: Any, options: ImportOptions, load: Load) -> Transforms:
    """The model is imported only if the steps depend on it."""
    steps = _steps(source, options)
    return (
        steps
        if steps.port
        else steps.completed(load(replace(for_the_model(options, steps), rename={})))
    )


def _steps(source: Any, options: ImportOptions) -> Transforms:
    if isinstance(options.preprocess, Mapping):
        return ImageTransforms.from_settings(options.preprocess)
    if isinstance(source, LibraryModel):
        return source.transforms(options)
    return processors.processor_steps(source, options)


def for_the_model(options: ImportOptions, steps: Transforms) -> ImportOptions:
    def others(given: Mapping[str, Any]) -> dict[str, Any]:
        return {name: x for name, x in given.items() if name not in (steps.raw, *steps.axes)}

    shapes = {**steps.port_shapes, **others(options.shapes)}
    dims, ranges = others(options.dims), others(options.ranges)
    return replace(options, preprocess=False, shapes=shapes, dims=dims, ranges=ranges)


def _for_the_raw_input(options: ImportOptions, steps: Transforms) -> ImportOptions:
    shapes = {name: shape for name, shape in options.shapes.items() if name == steps.raw}
    dims = {name: sizes for name, sizes in options.dims.items() if name in steps.axes}
    ranges = {name: ends for name, ends in options.ranges.items() if name in steps.axes}
    return ImportOptions(dims, shapes, ranges=ranges)


def _joined(steps: Transforms, shape: tuple[int, ...], graph: Graph) -> Graph:
    if steps.raw in graph.inputs.keys() - {steps.port}:
        raise UsageError(f"the model has another input {steps.raw!r}. Convert it without that.")
    scope, old = dynamic.scope_in([shape]) or Scope(), graph.inputs[steps.port]
    with binding(scope) as made, originating(Origin("preprocessing")):
        raw = ops.input(steps.raw, steps.dtype, shape)
        prepared = ops.cast(ops.boundary(steps.build(raw)), old.dtype)
    sized = dynamic.resized(graph, _sizes(steps, graph, prepared, scope))
    port = sized.inputs[steps.port]
    input_types = {name: type for name, type in sized.input_types.items() if name != steps.port}
    joined = rebuild(
        Graph(sized.outputs, sized.inputs.values(), binders=sized.binders, checks=sized.checks),
        lambda node, args: prepared if node is port.node else None,
    )
    inputs = [raw if name == steps.port else joined.inputs[name] for name in sized.inputs]
    binders = [*made.binders, *joined.binders]
    return Graph(joined.outputs, inputs, input_types, sized.output_types, binders, joined.checks)


def _sizes(steps: Transforms, graph: Graph, prepared: Value, scope: Scope) -> dict[str, int]:
    """What each of the model's named sizes becomes."""
    own = graph.inputs[steps.port].shape
    pairs = list(zip(own, prepared.shape, strict=False))
    sizes = {str(before): now for before, now in pairs if isinstance(before, Dim)}
    fits = (same(dynamic.substituted(before, sizes), now) for before, now in pairs)
    if len(own) != prepared.rank or not all(fits):
        raise UsageError(
            f"the preprocessing gives {prepared.type}, but the model's input {steps.port!r} is "
            f"{graph.inputs[steps.port].type}"
        )
    others = (dynamic.scope_of(graph) or Scope()).given.keys() - sizes.keys()
    for name in others & set(steps.axes):
        raise UsageError(
            f"another input has a size {name!r} too. Give it another name with --shape."
        )
    return sizes | {name: scope.size(name) for name in sorted(others)}
