"""Writes a bundle: the JSON form, its weights, and the loader. See docs/bundle-format.md."""

import json
import os
import re
from pathlib import Path
from typing import Any

from bridge.bundle import tokenizer_file
from bridge.bundle.format import FORMAT, SHARD_SIZE, VERSION
from bridge.bundle.parts import parts_of, read_joined, write_in_parts
from bridge.bundle.scripts import MARK, OPTIONAL, bundled
from bridge.errors import InputError
from bridge.exporters.webnn.drawbacks import native_drawback
from bridge.exporters.webnn.graph import describe_graph, order_field, stored_tensors
from bridge.exporters.webnn.weights import write_weights
from bridge.ir import Model
from bridge.textfile import read_json

__all__ = ["read_metadata", "sidecars", "write"]


def write(model: Model, path: Path, shard_size: float = SHARD_SIZE) -> None:
    shard_bytes = int(shard_size * 2**20)
    tensors = (tensor for graph in model.graphs.values() for tensor in stored_tensors(graph))
    weights = write_weights(tensors, path, shard_bytes)
    document: dict[str, Any] = {"format": FORMAT, "version": VERSION}
    if weights.files:
        document["weights"] = weights.files
    document["graphs"] = {name: describe_graph(g, weights) for name, g in model.graphs.items()}
    limits = model.hints.get("bundle", {})
    for name, described in document["graphs"].items():
        if drawback := native_drawback(model.graphs[name], described, limits):
            described["nativeDrawback"] = drawback
    if activations := model.hints.get("model", {}).get("activations"):
        constants = (
            x for graph in document["graphs"].values() for x in graph["constants"].values()
        )
        for packed in (x for x in constants if "steps" in x):
            packed["activations"] = activations
    document |= order_field("graphOrder", model.graphs)
    document |= model.linkage
    if model.metadata:
        document["metadata"] = dict(tokenizer_file.written_out(model.metadata, path, shard_bytes))
    write_in_parts(path, f"{_lines(document, depth=4)}\n".encode(), shard_bytes)
    scripts = bundled("generation" in model.metadata, "task" in model.metadata)
    for name, content in scripts.items():
        path.with_name(name).write_bytes(content)


def read_metadata(path: Path) -> dict[str, Any]:
    """The metadata that the model at `path` was written with, and its components and links."""
    if not isinstance(document := read_json(path, read_joined(path)), dict):
        return {}
    metadata = document.get("metadata")
    linkage = {key: document[key] for key in ("components", "links", "state") if key in document}
    return (metadata if isinstance(metadata, dict) else {}) | linkage


def sidecars(path: Path) -> list[Path]:
    """The files that `write` made for the main file at `path`, and that its next may not have."""
    try:
        document = dict(read_json(path, read_joined(path)))
        files = dict(document.get("weights", {}))
    except (InputError, LookupError, TypeError, ValueError):
        return []
    ours = re.compile(re.escape(path.stem) + r"(-\d+-of-\d+)?\.safetensors")
    # An entry without an id was written by hand, and its file is the user's own.
    written = [name for name, entry in files.items() if isinstance(entry, dict) and "id" in entry]
    found = [path.with_name(name) for name in written if ours.fullmatch(str(name))]
    tokenizer = tokenizer_file.unchanged(document.get("metadata"), path)
    return [*filter(Path.is_file, found), *parts_of(path), *tokenizer, *_unshared_scripts(path)]


def _unshared_scripts(path: Path) -> list[Path]:
    others = (file for file in path.parent.glob("*.[jJ][sS][oO][nN]") if file != path)
    if any(f'"{FORMAT}"'.encode() in _start(file) for file in others):
        return []
    scripts = map(path.with_name, OPTIONAL)
    return [file for file in scripts if _start(file).startswith(MARK)]


def _start(path: Path) -> bytes:
    if not (path.is_file() and os.access(path, os.R_OK)):
        return b""
    with path.open("rb") as file:
        return file.read(256)


def _lines(item: Any, depth: int, indent: str = "") -> str:
    """JSON with a line for each member down to `depth`: a node, a port or a constant is a line."""
    members = item.values() if isinstance(item, dict) else item if isinstance(item, list) else ()
    if not depth or not any(isinstance(member, dict | list) for member in members):
        return json.dumps(item, separators=(",", ":"), allow_nan=False)
    inner = indent + " "
    lines = [_lines(member, depth - 1, inner) for member in members]
    if isinstance(item, dict):
        lines = [f"{json.dumps(str(key))}: {line}" for key, line in zip(item, lines, strict=True)]
    opening, closing = "{}" if isinstance(item, dict) else "[]"
    return f"{opening}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{closing}"
