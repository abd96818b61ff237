"""Imports PyTorch models. `handles` registers a handler for an operator of your own."""

from typing import Any

from bridge.errors import BridgeError, InputError, UsageError
from bridge.extras import require_module

require_module("torch", "A PyTorch model")

from bridge.importers.huggingface.kv_cache.graphs import import_generating  # noqa: E402
from bridge.importers.huggingface.kv_cache.sources import Decoder  # noqa: E402
from bridge.importers.options import ImportOptions  # noqa: E402
from bridge.importers.torch.aten.registry import handles  # noqa: E402
from bridge.importers.torch.dynamic_shapes.importer import import_source  # noqa: E402
from bridge.importers.torch.loading.opening import open_source  # noqa: E402
from bridge.importers.torch.loading.sources import Source  # noqa: E402
from bridge.importers.torch.patches import LOCK  # noqa: E402
from bridge.importers.variables import with_variables  # noqa: E402
from bridge.ir import Model  # noqa: E402

__all__ = ["handles", "load"]


def load(source: Any, options: ImportOptions) -> Model:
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
