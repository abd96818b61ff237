"""The signatures of TensorFlow and TFLite models: choosing one, and naming its free sizes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bridge.errors import UsageError, it_has
from bridge.importers.cutting import Signature, import_part
from bridge.importers.image_layout import in_source_layout, with_image_layout
from bridge.importers.options import ImportOptions
from bridge.importers.summary import Port
from bridge.ir import Array, Model
from bridge.ir.types import Shape

BATCH = "batch_size"
_DEFAULT = "serving_default"


class BatchedSignature(Signature):
    def bind(self, inputs: Sequence[Port], options: ImportOptions) -> dict[str, Shape]:
        """Leading sizes need not be one batch: they are, unless the user's shapes say otherwise."""
        examples = options.example_inputs or {}
        if not isinstance(examples, Mapping):
            examples = dict(zip((port.name for port in inputs), examples, strict=False))
        given = {k: tuple(getattr(x, "shape", ())) for k, x in examples.items()} | {
            **options.shapes
        }
        batched = {p.name: p.shape[1:] for p in inputs if p.shape and p.shape[0] == BATCH}
        leading = {given[name][:1] for name in batched if name in given}
        if len(leading | {(size,) for size in options.dims.get(BATCH, ())}) > 1 < len(batched):
            freed = {name: (None, *rest) for name, rest in batched.items() if name in given}
            inputs = [replace(port, shape=freed.get(port.name, port.shape)) for port in inputs]
        return super().bind(inputs, options)


def choose_signature(names: Sequence[str], wanted: str | None) -> str:
    listed = ", ".join(sorted(names)) or "none"
    if wanted is not None and wanted not in names:
        raise UsageError(f"the model has no signature {wanted!r}.{it_has(wanted, sorted(names))}")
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
    model, layout = import_part(signature, options), options.image_layout
    state = [*model.variables, *options.state.values()]
    return model.map(lambda graph: with_image_layout(graph, layout, state)) if layout else model


def source_feeds(
    signature: Signature, options: ImportOptions, feeds: Sequence[Mapping[str, Array]]
) -> Sequence[Mapping[str, Array]]:
    """Inputs of the imported graph, as the source takes them."""
    if options.image_layout is None:
        return feeds
    graph, state = import_part(signature, options).graph, options.state.values()
    return [in_source_layout(graph, options.image_layout, state, feed) for feed in feeds]
