"""What the runtimes in this process share: ONNX Runtime and OpenVINO."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeVar

from bridge.bundle.versions import upgraded
from bridge.generation.cache import Cache, LogitsAfter
from bridge.generation.images import FEATURES
from bridge.generation.settings import DECODER, ENCODER, Settings
from bridge.ir import Array
from bridge.ir.links import Link, feeders
from bridge.runtimes.ports import (
    SEEDED,
    OpenGraph,
    Port,
    Signature,
    file_signature,
    on_the_graph_that_takes,
    zeros,
)
from bridge.runtimes.profilers import recorder

T = TypeVar("T")
_MOST_KEPT = 4


@dataclass(frozen=True)
class Decoder:
    """`prefill` and `decode` for one text. `inputs` lack what the runtime carries by itself."""

    run: Callable[[str, dict[str, Any]], Mapping[str, Array]]
    inputs: Mapping[str, Port]


def decoder_with_ports(model: OpenModel) -> Decoder:
    steps = {name: model.graph(name).start() for name in ("prefill", "decode")}
    return Decoder(lambda name, feed: steps[name](feed), model.graph("prefill").inputs)


@dataclass(frozen=True)
class Runtime:
    """Each graph of a model is a file of its own, which `open_file` loads given the metadata."""

    graph_files: Callable[[Path], Mapping[str, Path]]
    sidecars: Callable[[Path], list[Path]]
    read_metadata: Callable[[Path], dict[str, Any]]
    open_file: Callable[[Path, Mapping[str, Any], str], OpenGraph]
    decoder: Callable[[OpenModel], Decoder] = decoder_with_ports

    def open_graph(self, path: Path, graph: str) -> OpenGraph:
        """For a caller that keeps it by itself."""
        return OpenModel(self, path).graph(graph)

    def _open(self, path: Path) -> OpenModel:
        if active := recorder.get():
            model: OpenModel = active.opened.setdefault(path, OpenModel(self, path))
            return model
        return _kept.open(self, path)

    def metadata(self, path: Path) -> dict[str, Any]:
        kept = _kept.find(path)
        return kept.metadata if kept else self.read_metadata(path)

    def signatures(self, path: Path) -> dict[str, Signature]:
        model = self._open(path)
        return {
            name: file_signature(model.graph(name).inputs, model.metadata, name)
            for name in model.files
        }

    def run(
        self, path: Path, inputs: Mapping[str, Any], graph: str | None = None
    ) -> dict[str, Array]:
        """The outputs of one graph, by name and in order."""
        model = self._open(path)
        return on_the_graph_that_takes(model.files, graph, partial(model.run, inputs))

    @contextmanager
    def stepping(
        self, path: Path, encoder_inputs: Mapping[str, Any] | None
    ) -> Iterator[LogitsAfter]:
        """A generating model with an empty cache."""
        model = self._open(path)
        metadata, decoder = model.metadata, self.decoder(model)
        graphs = {"decode": {"inputs": decoder.inputs}}
        notes = upgraded({**metadata, "metadata": metadata, "graphs": graphs})
        links, encoded = [Link(**link) for link in notes["links"]], {}
        if encoder_inputs is not None and ENCODER in notes["components"]:
            encode = partial(model.run, encoder_inputs)
            outputs = on_the_graph_that_takes(notes["components"][ENCODER], None, encode)
            encoded = {x: outputs[y] for x, y in feeders(links, ENCODER, DECODER).items()}
        own = {x: y for x, y in feeders(links, DECODER, DECODER).items() if x in decoder.inputs}
        settings = Settings.of(metadata)
        yield Cache(
            settings,
            own,
            lambda name, feed: decoder.run(name, feed | encoded),
            lambda slots: zeros(decoder.inputs, own, lambda axis: slots),
            settings.longest_piece or int(decoder.inputs["input_ids"].shape[1] or 0),
            (encoder_inputs or {}).get(FEATURES, ()),
        )


class OpenModel:
    """A model's files as they were when it was made. Each graph loads when it first runs."""

    def __init__(self, runtime: Runtime, path: Path) -> None:
        self.runtime, self.path = runtime, path
        self._stamps = {path: _stamp(path)}
        self.files = runtime.graph_files(path)
        others = {*self.files.values(), *runtime.sidecars(path)} - {path}
        self._stamps |= {file: _stamp(file) for file in others}
        self._loaded: dict[object, Any] = {}
        self._lock = threading.RLock()

    @cached_property
    def metadata(self) -> dict[str, Any]:
        return self.runtime.read_metadata(self.path)

    @property
    def is_current(self) -> bool:
        return all(_stamp(file) == stamp for file, stamp in self._stamps.items())

    def loaded(self, key: object, load: Callable[[], T]) -> T:
        with self._lock:
            if key not in self._loaded:
                self._loaded[key] = load()
            found: T = self._loaded[key]
            return found

    def graph(self, name: str) -> OpenGraph:
        return self.loaded(
            name, lambda: self.runtime.open_file(self.files[name], self.metadata, name)
        )

    def run(self, inputs: Mapping[str, Any], graph: str) -> dict[str, Array]:
        return self.graph(graph).run(inputs)


def _stamp(file: Path) -> tuple[int, ...] | None:
    try:
        found = file.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


class _Kept:
    """The models that ran last, the latest at the end."""

    def __init__(self) -> None:
        self._models: dict[Path, OpenModel] = {}
        self._lock = threading.Lock()
        self._inherited: list[object] = []

    def find(self, path: Path) -> OpenModel | None:
        model = self._models.get(path.absolute())
        return model if model and model.is_current else None

    def open(self, runtime: Runtime, path: Path) -> OpenModel:
        with self._lock:
            if not (model := self.find(path)):
                self._models = {at: x for at, x in self._models.items() if x.is_current}
                model = OpenModel(runtime, path.absolute())
            self._models.pop(model.path, None)
            # Of another program's model, the files that may change are not known.
            if "writtenBy" in model.metadata and not model.metadata.get(SEEDED):
                self._models = dict([*self._models.items(), (model.path, model)][-_MOST_KEPT:])
            return model

    def close(self, path: Path | None = None) -> None:
        with self._lock:
            closed = [path.absolute()] if path else list(self._models)
            self._models = {at: x for at, x in self._models.items() if at not in closed}

    def after_fork(self) -> None:
        """The parent's threads are gone, and running or freeing its models would wait for them."""
        self._inherited.append(self._models)
        self._models, self._lock = {}, threading.Lock()


_kept = _Kept()
close = _kept.close
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_kept.after_fork)
