"""Keeps a generating model open in its runtime, from one token to the next."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from bridge.bundle.versions import upgraded
from bridge.generation.cache import Cache, LogitsAfter
from bridge.generation.settings import DECODER, ENCODER, Settings
from bridge.ir.links import Link, feeders
from bridge.runtimes.ports import on_the_graph_that_takes, zeros


@contextmanager
def stepping(
    runtime: ModuleType,
    read_metadata: Callable[[Path], Mapping[str, Any]],
    path: Path,
    encoder_inputs: Mapping[str, Any] | None,
) -> Iterator[LogitsAfter]:
    """For a runtime whose cache is kept in Python. A browser keeps its own."""
    metadata = read_metadata(path)
    graphs = {name: runtime.open_graph(path, name) for name in ("prefill", "decode")}
    ports = graphs["decode"].inputs
    notes = upgraded({**metadata, "metadata": metadata, "graphs": {"decode": {"inputs": ports}}})
    links, encoded = [Link(**link) for link in notes["links"]], {}
    if encoder_inputs is not None:
        encode = partial(runtime.run, path, encoder_inputs)
        outputs = on_the_graph_that_takes(notes["components"][ENCODER], None, encode)
        encoded = {x: outputs[y] for x, y in feeders(links, ENCODER, DECODER).items()}
    own = feeders(links, DECODER, DECODER)
    yield Cache(
        Settings.of(metadata),
        own,
        lambda name, feed: graphs[name].run(feed | encoded),
        lambda slots: zeros(ports, own, lambda axis: slots),
        graphs["prefill"].inputs["input_ids"].shape[1],
    )
