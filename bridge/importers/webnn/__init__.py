"""Reads the JSON form. See docs/bundle-format.md."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from bridge.bundle import tokenizer_file
from bridge.bundle.format import FORMAT, VERSION
from bridge.bundle.parts import read_joined
from bridge.bundle.versions import upgraded
from bridge.errors import InputError, UsageError, it_has
from bridge.importers.fixing import with_fixed_inputs
from bridge.importers.input_shapes import with_sizes
from bridge.importers.options import ImportOptions
from bridge.importers.webnn.fields import Field
from bridge.importers.webnn.graph import GraphReader, ordered
from bridge.importers.webnn.weights import WeightsFile
from bridge.ir import Model
from bridge.ir.links import MAIN, Link
from bridge.textfile import read_json

__all__ = ["Bundle", "load", "read_bundle"]


@dataclass(frozen=True)
class Bundle:
    """A checked model.json: what it means, what it says, and its weights files by name."""

    model: Model
    document: dict[str, Any]
    weights: dict[str, Path]
    # The weights, and the tokenizer if it has one.
    files: dict[str, Path]


def load(source: Path, options: ImportOptions) -> Model:
    model = read_bundle(source, options).model
    model = replace(model, metadata=tokenizer_file.read_in(model.metadata, source))
    return with_fixed_inputs(with_sizes(model, options), options.fix)


def read_bundle(path: Path, options: ImportOptions | None = None) -> Bundle:
    options = options or ImportOptions()
    document = Field(read_json(path, read_joined(path)), str(path))
    _check_version(document)
    stored = document.value
    try:
        document = Field(upgraded(stored), str(path))
    except (AttributeError, LookupError, TypeError):
        document.fail("has a damaged list of its state or its KV cache")
    document.only(
        "$schema",
        "format",
        "version",
        "weights",
        "graphs",
        "graphOrder",
        "components",
        "links",
        "metadata",
    )
    entries = document.get("weights", {}).members()
    files = {name: WeightsFile(path, name, entry) for name, entry in entries.items()}
    described = ordered(document, "graphs", "graphOrder")
    if not described:
        document.fail("has no graphs")
    if (wanted := options.signature) is not None and wanted not in described:
        raise UsageError(f"{path} has no graph {wanted!r}.{it_has(wanted, described)}")
    components, links = _linkage(document)
    graphs = {
        name: GraphReader(g, files, options).read()
        for name, g in described.items()
        if wanted in (None, name)
    }
    kept = {c: own for c, names in components.items() if (own := [n for n in names if n in graphs])}
    metadata = document.get("metadata", {}).of(dict)
    model = Model(graphs, metadata=metadata, components=kept, links=links)
    weights = {name: file.path for name, file in files.items()}
    tokenizer = tokenizer_file.listed(model.metadata, path)
    return Bundle(model, stored, weights, weights | tokenizer)


def _linkage(document: Field) -> tuple[dict[str, list[str]], tuple[Link, ...]]:
    graphs, listed = document["graphs"].members(), document.get("components", {}).members()
    components = {name: [x.one_of(graphs) for x in names.items()] for name, names in listed.items()}
    parts = components or {MAIN: [*graphs]}
    if sorted(name for names in parts.values() for name in names) != sorted(graphs):
        document["components"].fail("must list each graph once")
    for link in document["links"].items():
        link.only("source", "output", "target", "input")
        for end, port in (("source", "output"), ("target", "input")):
            for name in parts[link[end].one_of(parts)]:
                link[port].one_of(graphs[name].get(f"{port}s", {}).members())
    return components, tuple(Link(**link) for link in document["links"].value)


def _check_version(document: Field) -> None:
    if not isinstance(document.value, dict) or document.value.get("format") != FORMAT:
        raise InputError(f'{document.file} is JSON, but not a model: it lacks "format": "{FORMAT}"')
    version = document["version"].of(int)
    if version > VERSION:
        raise InputError(
            f"{document.file} is in version {version} of the format, and this webnn-bridge reads "
            f"up to version {VERSION}. Upgrade webnn-bridge."
        )
    if version < 1:
        document["version"].fail("must be 1 or more")
