"""What the runtimes in this process share: ONNX Runtime and OpenVINO."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from bridge.bundle.versions import upgraded
from bridge.generation.cache import Cache, LogitsAfter
from bridge.generation.settings import DECODER, ENCODER, Settings
from bridge.ir import Array
from bridge.ir.links import Link, feeders
from bridge.runtimes.ports import (
    OpenGraph,
    Signature,
    file_signature,
    on_the_graph_that_takes,
    zeros,
)
from bridge.runtimes.profilers import recorder


@dataclass(frozen=True)
class Runtime:
    """Each graph of a model is a file of its own, which `open_file` loads given the metadata."""

    graph_files: Callable[[Path], Mapping[str, Path]]
    read_metadata: Callable[[Path], Mapping[str, Any]]
    open_file: Callable[[Path, Mapping[str, Any], str], OpenGraph]

    def open_graph(self, path: Path, graph: str) -> OpenGraph:
        opened: dict[Any, OpenGraph] = active.opened if (active := recorder.get()) else {}
        if graph not in opened:
            file = self.graph_files(path)[graph]
            opened[graph] = self.open_file(file, self.read_metadata(path), graph)
        return opened[graph]

    def signatures(self, path: Path) -> dict[str, Signature]:
        metadata = self.read_metadata(path)
        return {
            name: file_signature(self.open_graph(path, name).inputs, metadata, name)
            for name in self.graph_files(path)
        }

    def run(
        self, path: Path, inputs: Mapping[str, Any], graph: str | None = None
    ) -> dict[str, Array]:
        """The outputs of one graph, by name and in order."""
        return on_the_graph_that_takes(
            self.graph_files(path), graph, lambda name: self.open_graph(path, name).run(inputs)
        )

    @contextmanager
    def stepping(
        self, path: Path, encoder_inputs: Mapping[str, Any] | None
    ) -> Iterator[LogitsAfter]:
        """Keeps a generating model open from one token to the next, with its cache in Python."""
        metadata = self.read_metadata(path)
        graphs = {name: self.open_graph(path, name) for name in ("prefill", "decode")}
        ports = graphs["decode"].inputs
        notes = upgraded(
            {**metadata, "metadata": metadata, "graphs": {"decode": {"inputs": ports}}}
        )
        links, encoded = [Link(**link) for link in notes["links"]], {}
        if encoder_inputs is not None:
            encode = partial(self.run, path, encoder_inputs)
            outputs = on_the_graph_that_takes(notes["components"][ENCODER], None, encode)
            encoded = {x: outputs[y] for x, y in feeders(links, ENCODER, DECODER).items()}
        own = feeders(links, DECODER, DECODER)
        yield Cache(
            Settings.of(metadata),
            own,
            lambda name, feed: graphs[name].run(feed | encoded),
            lambda slots: zeros(ports, own, lambda axis: slots),
            int(graphs["prefill"].inputs["input_ids"].shape[1] or 0),
        )
