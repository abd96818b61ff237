"""Turns one signature of a TensorFlow or TFLite model into graphs: sizes, cuts and ports."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Protocol

from bridge.errors import Unsupported, UsageError, did_you_mean
from bridge.importers.elements import data_type, port_type
from bridge.importers.handlers import FAILED, Failed, Session, Skipped
from bridge.importers.image_layout import in_source_layout, with_image_layout
from bridge.importers.options import ImportOptions, Shape, bind_shapes
from bridge.importers.summary import Port
from bridge.ir import Array, Graph, Model, Origin, Value, ops

BATCH = "batch_size"
_DEFAULT = "serving_default"


class Signature(Protocol):
    """Tensors are known by a port's name or their own. An unknown name is a UsageError."""

    @property
    def inputs(self) -> Sequence[Port]: ...

    @property
    def outputs(self) -> Sequence[Port]: ...

    def element(self, tensor: str, is_output: bool = False) -> str:
        """The source's type. An input and an output may have the same name."""

    def inputs_for(self, outputs: Sequence[str], given: Collection[str]) -> Collection[str]:
        """The input ports that these outputs still need when some tensors are given."""

    def convert(
        self, session: Session, given: Mapping[str, Value | Failed], outputs: Sequence[str]
    ) -> Sequence[object]: ...


def choose_signature(names: Sequence[str], wanted: str | None) -> str:
    listed = ", ".join(sorted(names)) or "none"
    if wanted is not None and wanted not in names:
        hint = did_you_mean(wanted, names)
        raise UsageError(f"the model has no signature {wanted!r}.{hint} It has: {listed}.")
    if wanted is None and len(names) != 1 and _DEFAULT not in names:
        raise UsageError(
            f"the model has no default signature. Choose one with --signature: {listed}."
        )
    return wanted or (names[0] if len(names) == 1 else _DEFAULT)


def declared_shape(sizes: Sequence[int | None]) -> tuple[int | str | None, ...]:
    """Unknown sizes have no names in these formats, so a leading one is given one."""
    known = [None if size is None or size < 0 else size for size in sizes]
    return tuple(BATCH if axis == 0 and n is None else n for axis, n in enumerate(known))


def import_signature(signature: Signature, options: ImportOptions) -> Model:
    outputs = list(options.outputs or (port.name for port in signature.outputs))
    graphs = {}
    assumptions: dict[str, None] = {}
    for name, dims in options.bindings().items():
        one = replace(options, dims={dim: [size] for dim, size in dims.items()})
        with Session() as session:
            graph = _graph(signature, session, _bound_inputs(signature, outputs, one), outputs)
        graphs[name] = with_image_layout(graph, one.image_layout) if one.image_layout else graph
        assumptions |= session.assumptions
    return Model(graphs, tuple(assumptions))


def source_feeds(
    signature: Signature, options: ImportOptions, feeds: Sequence[Mapping[str, Array]]
) -> Sequence[Mapping[str, Array]]:
    """Inputs of the imported graph, as the source takes them."""
    if options.image_layout is None:
        return feeds
    graph = import_signature(signature, replace(options, image_layout=None)).graph
    return [in_source_layout(graph, options.image_layout, feed) for feed in feeds]


def _bound_inputs(
    signature: Signature, outputs: Sequence[str], options: ImportOptions
) -> dict[str, Shape]:
    """A whole model keeps all its inputs. A part has the named ones, then the others it needs."""
    own = {port.name: port.shape for port in signature.inputs}
    if not options.inputs and not options.outputs:
        return _bind(own, options)
    needed = signature.inputs_for(outputs, options.inputs)
    declared = {
        name: own[name] if name in own else _inner_shape(signature, name, options)
        for name in (*options.inputs, *(name for name in own if name in needed))
    }
    # Sizes may have been given for inputs that are cut away.
    shapes = {k: shape for k, shape in options.shapes.items() if k in declared or k not in own}
    batched = any(BATCH in (shape or ()) for shape in declared.values())
    dims = {dim: size for dim, size in options.dims.items() if dim != BATCH or batched}
    return _bind(declared, replace(options, dims=dims, shapes=shapes))


def _bind(
    declared: Mapping[str, Sequence[int | str | None] | None], options: ImportOptions
) -> dict[str, Shape]:
    """Leading sizes need not be one batch: they are, unless the user's shapes say otherwise."""
    examples = options.example_inputs or {}
    named = (
        examples if isinstance(examples, Mapping) else dict(zip(declared, examples, strict=False))
    )
    given = {k: tuple(getattr(x, "shape", ())) for k, x in named.items()} | dict(options.shapes)
    batched = [name for name, shape in declared.items() if shape and shape[0] == BATCH]
    leading = {given[name][:1] for name in batched if name in given}
    if len(leading | {tuple(size) for size in options.dims.values()}) > 1 < len(batched):
        freed = {k: (None, *(declared[k] or ())[1:]) for k in batched if k in given}
        declared = {**declared, **freed}
    [shapes] = bind_shapes(declared, options).values()
    return shapes


def _inner_shape(signature: Signature, name: str, options: ImportOptions) -> Shape | None:
    """The shape of a tensor that becomes an input, by importing what comes before it."""
    if name in options.shapes:
        return None
    shapes = {k: shape for k, shape in options.shapes.items() if k not in options.inputs}
    before = ImportOptions(options.dims, shapes, outputs=[name])
    with Session() as session:
        inputs = _bound_inputs(signature, [name], before)
        given = {k: _input(signature, session, k, shape) for k, shape in inputs.items()}
        [value] = signature.convert(session, given, [name])
    return value.shape if isinstance(value, Value) else None


def _input(signature: Signature, session: Session, name: str, shape: Shape) -> Value | Failed:
    element = signature.element(name)
    return session.attempt(
        Origin(name, "input"), lambda: ops.input(name, data_type(element), shape)
    )


def _output(result: object) -> Value:
    if result is FAILED:
        raise Skipped
    if not isinstance(result, Value):
        raise Unsupported("only a real tensor can be an output, not a list or a complex one")
    return result


def _graph(
    signature: Signature, session: Session, shapes: Mapping[str, Shape], names: Sequence[str]
) -> Graph:
    given = {name: _input(signature, session, name, shape) for name, shape in shapes.items()}
    results = zip(names, signature.convert(session, given, names), strict=True)
    outputs = {name: session.attempt(Origin(name, "output"), _output, y) for name, y in results}
    session.finish()
    return Graph(
        {name: value for name, value in outputs.items() if value is not FAILED},
        [value for value in given.values() if value is not FAILED],
        {name: port_type(signature.element(name)) for name in given},
        {name: port_type(signature.element(name, is_output=True)) for name in names},
    )
