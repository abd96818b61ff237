"""Hands a source to its importer."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from bridge.errors import UsageError, it_has
from bridge.extras import framework_internals, switch_off_telemetry
from bridge.importers import fixing
from bridge.importers.detect import detect
from bridge.importers.frameworks import Importer, importer_of
from bridge.importers.huggingface.opening import opened
from bridge.importers.huggingface.repository import Repository
from bridge.importers.input_shapes import with_sizes
from bridge.importers.libraries import LibraryModel
from bridge.importers.options import ImportOptions
from bridge.importers.renaming import renamed
from bridge.importers.state import with_state
from bridge.importers.summary import Port, Summary
from bridge.ir import Graph, Model, dynamic
from bridge.ir.shapes.dynamic import declared
from bridge.lower import rng
from bridge.reads import note_read


@framework_internals()
def importer_for(source: Any) -> tuple[Importer, Any]:
    """A source's importer, and the source as the importer takes it."""
    framework, source = detect(source)
    if isinstance(source, Path):
        # TensorFlow takes saved_model.pb for its folder.
        note_read(source.parent if source.stem == "saved_model" else source)
    switch_off_telemetry()
    return importer_of(framework), source


@framework_internals()
def import_model(source: Any, options: ImportOptions) -> Model:
    source = opened(source, options.trust_code)
    load: Callable[[ImportOptions], Model] = partial(_with_its_state, source)
    if options.preprocess:
        from bridge.importers.preprocessing import with_preprocessing

        load = partial(with_preprocessing, source, load=load)
    model, seed = renamed(load(options), options.rename), options.seed
    return model if seed is None else model.map(lambda graph: rng.seeded(graph, seed))


def _with_its_state(source: Any, options: ImportOptions) -> Model:
    return with_state(_imported(source, options), options)


def _imported(source: Any, options: ImportOptions) -> Model:
    importer, source = (None, source) if isinstance(source, Graph | Model) else importer_for(source)
    if options.kv_cache and not (importer and importer.sequence_logits):
        raise UsageError(
            "--kv-cache needs a transformers causal language model or encoder-decoder, "
            "such as hf:NAME, or an ONNX decoder with a past"
        )
    if options.components and not (importer and importer.name == "PyTorch"):
        raise UsageError("--component is for the methods of a PyTorch module")
    if importer:
        model = importer.load(source, options).map(dynamic.simplified)
        return source.finished(model) if isinstance(source, Repository | LibraryModel) else model
    model = Model({"main": source}) if isinstance(source, Graph) else source
    if options.inputs or options.outputs:
        raise UsageError("a loaded model cannot be cut. Pass inputs= and outputs= to bridge.load.")
    if options.image_layout is not None:
        raise UsageError("a loaded model keeps its layout. Pass image_layout= to bridge.load.")
    if (wanted := options.signature) is not None:
        if wanted not in model.graphs:
            raise UsageError(f"the model has no graph {wanted!r}.{it_has(wanted, model.graphs)}")
        model = model.with_variants(lambda name, graph: {name: graph} if name == wanted else {})
    has_sizes = options.dims or options.ranges or options.shapes
    sized = with_sizes(model, options) if has_sizes or len(model.graphs) == 1 else model
    return fixing.with_fixed_inputs(sized, options.fix)


@framework_internals()
def describe_source(source: Any, options: ImportOptions) -> Summary:
    """What a source declares. One that cannot be read without importing it is imported."""
    importer, source = importer_for(source)
    if importer.describe:
        return importer.describe(source, options)
    graph = importer.load(source, options).graph
    layers = {
        (node.origin.name, node.origin.op or node.op.name) for node in graph.nodes if node.operands
    }
    tensors = {n.args["tensor"].key: n.output.type for n in graph.nodes if n.output.is_constant}
    inputs = [Port(n, graph.input_types[n], declared(x.shape)) for n, x in graph.inputs.items()]
    outputs = [Port(n, graph.output_types[n], declared(y.shape)) for n, y in graph.outputs.items()]
    weights = ((type.dtype, type.size, type.nbytes) for type in tensors.values())
    ports, operators = SimpleNamespace(inputs=inputs, outputs=outputs), sorted(x for _, x in layers)
    return Summary.of(importer.name, "", ports, operators, lambda _: True, weights)


def source_path(source: Any) -> Path | None:
    """The file or folder that a source names, if it names one."""
    if not isinstance(source, str | os.PathLike):
        return None
    found = detect(source)[1]
    return found if isinstance(found, Path) else None


def source_name(source: Any) -> str:
    """A name for reports. It has no folder in it, since a bundle carries its report."""
    source = source.name if isinstance(source, Repository | LibraryModel) else source
    if isinstance(source, str) and source.startswith("hf:"):
        return source
    if isinstance(source, str | os.PathLike):
        return Path(os.path.abspath(source)).name
    return "model" if isinstance(source, Graph | Model) else type(source).__name__
