"""Imports a source as a model, with one graph for each set of sizes."""

from typing import Any

from bridge.errors import BridgeError, InputError, UsageError
from bridge.importers.huggingface.kv_cache.graphs import import_generating
from bridge.importers.huggingface.kv_cache.sources import Decoder
from bridge.importers.options import ImportOptions
from bridge.importers.torch.dynamic_shapes.importer import import_source
from bridge.importers.torch.loading.opening import open_source
from bridge.importers.torch.loading.sources import Source
from bridge.importers.torch.patches import LOCK
from bridge.importers.variables import with_variables
from bridge.ir import Model


def import_model(source: Any, options: ImportOptions) -> Model:
    failures: list[BridgeError] = []
    with LOCK:
        for opened in open_source(source, options):
            if isinstance(opened, Decoder):
                return import_generating(opened, options)
            try:
                return _load(opened, options)
            except (InputError, UsageError) as error:
                failures.append(error)
    raise failures[0]


def _load(opened: Source, options: ImportOptions) -> Model:
    graphs, assumptions = {}, opened.assumptions(options)
    own: set[str] = set()
    for name, shapes in opened.bind(options).items():
        own.update(shapes)
        graphs[name], assumed = import_source(opened, shapes, options.outputs)
        assumptions += assumed
    return with_variables(Model(graphs, tuple(dict.fromkeys(assumptions))), own)
