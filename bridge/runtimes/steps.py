"""Keeps a generating model open in its runtime, from one token to the next."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from bridge.generation.settings import Settings
from bridge.generation.steps import LogitsAfter, Steps


@contextmanager
def stepping(
    runtime: ModuleType, path: Path, settings: Settings, encoder_inputs: Mapping[str, Any] | None
) -> Iterator[LogitsAfter]:
    if hasattr(runtime, "stepping"):  # a browser keeps the cache itself
        with runtime.stepping(path, encoder_inputs) as steps:
            yield steps
        return
    held = {} if encoder_inputs is None else runtime.run(path, encoder_inputs, "encode")
    graphs = {name: runtime.open_graph(path, name) for name in ("prefill", "decode")}
    ports = graphs["prefill"].inputs
    for name in settings.cache:
        shape = [size if isinstance(size, int) else 0 for size in ports[name].shape]
        held[name] = np.zeros(shape, ports[name].numpy)
    width = ports["input_ids"].shape[1]
    yield Steps(settings, lambda name, feed: graphs[name].run(feed), held, width)
