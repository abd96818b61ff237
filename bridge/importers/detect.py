"""Which importer reads a source. A file is known by its content, whatever its name."""

import os
import re
import zipfile
from pathlib import Path
from typing import Any, Literal

import numpy as np

from bridge.errors import InputError, UsageError, did_you_mean
from bridge.extras import require_installed
from bridge.importers import other_formats
from bridge.importers.huggingface import hub
from bridge.importers.huggingface.repository import Repository
from bridge.importers.libraries import LibraryModel
from bridge.ir import Array

Framework = Literal["onnx", "openvino", "tensorflow", "tflite", "torch", "webnn"]

_BY_PACKAGE: dict[str, Framework] = {
    "onnx": "onnx",
    "torch": "torch",
    "keras": "tensorflow",
    "tensorflow": "tensorflow",
}
_BY_MEMBER: dict[str, Framework] = {
    "saved_model.pb": "tensorflow",
    "saved_model.pbtxt": "tensorflow",
    "model.weights.h5": "tensorflow",
    "config.json": "torch",
    "adapter_config.json": "torch",
    "model_index.json": "torch",
}
_PYTHON_REFERENCE = re.compile(r"hf:.+|.+\.py:[\w.]+|[A-Za-z_][\w.]+:[A-Za-z_][\w.]*")
_HUB_NAME = re.compile(r"[\w-]+/[\w-]+")
_SNIFFED_BYTES = 1024


def detect(source: Any) -> tuple[Framework, Any]:
    """The importer's name, and the source as it takes it: a Path, a reference or an object."""
    if isinstance(source, LibraryModel):
        return detect(source.exported) if source.exported else ("torch", source)
    if isinstance(source, Repository):
        framework, found = detect(source.name)
        return framework, source if framework == "torch" and not source.place.is_file else found
    if not isinstance(source, str | os.PathLike):
        return _of_object(source), source
    path = Path(source)
    try:
        if path.is_dir():
            return _of_folder(path)
        if path.exists():
            return _of_file(path), path
        if str(source).startswith(hub.PREFIX):
            if (name := hub.HubName.of(str(source))).is_file:
                return _of_file(file := hub.download(name)), file
            # Before PyTorch is missed, since this extra brings both.
            require_installed("transformers", "A Hugging Face model")
        if _PYTHON_REFERENCE.fullmatch(str(source)):
            return "torch", str(source)
        neighbours = os.listdir(path.parent) if path.parent.is_dir() else []
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    hint = did_you_mean(path.name, neighbours)
    if not path.parent.exists() and _HUB_NAME.fullmatch(str(source)):
        hint = f" For a Hugging Face model, write hf:{source}."
    raise InputError(f"{path} does not exist.{hint}")


def _of_object(source: object) -> Framework:
    # A checkpoint or a state_dict goes to the PyTorch importer.
    samples = source.values() if isinstance(source, dict) else [source]
    # Keras layers come first in a model's bases even where they also derive from a torch module.
    for base in (base for sample in samples for base in type(sample).__mro__):
        if framework := _BY_PACKAGE.get(base.__module__.partition(".")[0]):
            return framework
    if type(source).__name__ == "ModelProto":
        return "onnx"
    raise UsageError(
        f"a {type(source).__name__} is not a model. Pass a path, an onnx.ModelProto, a "
        "torch.nn.Module, an ExportedProgram, a tf.function, a Keras model or a loaded IR."
    )


def _of_folder(folder: Path) -> tuple[Framework, Path]:
    other_formats.refuse(folder)
    if (folder / "model.json").is_file():
        other_formats.refuse(folder / "model.json")
        return "webnn", folder / "model.json"
    # An export for OpenVINO keeps config.json, but not the weights that it describes.
    graphs = [file for file in folder.glob("*model.xml") if file.with_suffix(".bin").is_file()]
    if len(graphs) == 1 and not any(folder.glob("*.safetensors")):
        return "openvino", graphs[0]
    for member, framework in _BY_MEMBER.items():
        if (folder / member).is_file():
            return framework, folder
    raise InputError(
        f"{folder} is not a SavedModel, a Hugging Face model or a bundle. Name the model's file."
    )


def _of_file(path: Path) -> Framework:
    if not path.is_file():
        raise InputError(f"{path} is not a regular file")
    other_formats.refuse(path)
    with path.open("rb") as file:
        head = file.read(_SNIFFED_BYTES)
    if path.suffix == ".bin" and (graph := path.with_suffix(".xml")).is_file():
        raise InputError(f"{path} holds the weights of OpenVINO IR. Name its graph, {graph}.")
    if head[4:8] == b"TFL3":
        return "tflite"
    if head.startswith(b"\x89HDF"):
        return "tensorflow"
    if head.startswith(b"PK"):
        return _of_archive(path)
    if head.startswith((b"\x80", b"GGUF")):  # The first is a pickle's.
        return "torch"
    text = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").lower()
    refuse_lfs_pointer(path, text)
    if reason := _why_not_a_model(head, text):
        raise InputError(f"{path} {reason}")
    if text.startswith((b"<?xml", b"<net")):
        return "openvino"
    # A GraphDef can start with a newline and a brace too, but its next field is a name's length.
    if re.match(rb'\{\s*("|\}|$)', text) or (text.startswith(b"{") and head[0] != 0x0A):
        return "webnn"
    # Both are protobufs: ONNX starts with its IR version, a GraphDef with its first node.
    if head.startswith(b"\x08"):
        return "tensorflow" if path.name == "saved_model.pb" else "onnx"
    if head.startswith(b"\x0a") or path.suffix == ".pbtxt":
        return "tensorflow"
    if path.suffix in (".onnx", ".json"):
        # Its importer can say what is wrong with it.
        return "onnx" if path.suffix == ".onnx" else "webnn"
    if path.suffix == ".py":
        raise InputError(f"{path} is Python code. Name the module in it, as {path}:NAME.")
    raise InputError(
        f"{path} is not an ONNX, OpenVINO, PyTorch, TensorFlow, TFLite or webnn-bridge model"
    )


def mapped(path: Path) -> Array:
    """The bytes of a model's file, which are read from the disk only where they are used."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"cannot read {path}: it is not a file")
        data = np.memmap(path, np.uint8, "r") if path.stat().st_size else np.empty(0, np.uint8)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    refuse_lfs_pointer(path, data.data)
    return np.asarray(data)


def refuse_lfs_pointer(path: Path, content: bytes | memoryview) -> None:
    if content[:23] == b"version https://git-lfs":
        raise InputError(f"{path} is a Git LFS pointer. Run `git lfs pull` to fetch the file.")


def _why_not_a_model(head: bytes, text: bytes) -> str | None:
    if not head:
        return "is empty. Download or export the model again."
    if text.startswith((b"<!doctype html", b"<html")):
        return "is an HTML page, not a model. Download the model through its raw file link."
    if head[8:10] == b'{"' and head[5:8] == b"\0\0\0":
        return "holds weights but no graph. Name its Hugging Face folder or its model.json."
    if head.startswith(b"\x1f\x8b"):
        return "is compressed with gzip. Unpack it first."
    return None


def _of_archive(path: Path) -> Framework:
    try:
        with zipfile.ZipFile(path) as archive:
            members = {Path(name).name for name in archive.namelist()}
    except zipfile.BadZipFile as error:
        raise InputError(f"{path} is a truncated or damaged archive. Copy it again.") from error
    if "metadata.json" in members and "config.json" in members:
        return "tensorflow"
    if members & {"data.pkl", "archive_format", "serialized_exported_program.json"}:
        return "torch"
    raise InputError(f"{path} is an archive, but not a .keras or .pt2 model. Unpack it first.")
