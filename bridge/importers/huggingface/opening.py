"""Which library a source belongs to, where one knows more of it than its graph."""

import os
import zipfile
import zlib
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from bridge.errors import InputError
from bridge.importers.huggingface import hub
from bridge.importers.huggingface.adapter import ADAPTER_CONFIG, ADAPTER_WEIGHTS, Adapter
from bridge.importers.huggingface.gguf_file import GgufFile, is_gguf
from bridge.importers.huggingface.repository import Repository
from bridge.importers.huggingface.timm_folder import TimmFolder
from bridge.importers.libraries import LibraryModel

_INDEX = "model_index.json"
# An ONNX file ends in its metadata.
_TAIL_BYTES, _BY_ULTRALYTICS = 1 << 20, b"\x06author\x12\x0bUltralytics"


def opened(source: Any, trust_code: bool) -> Any:
    """A source as a Repository or a LibraryModel if it is one, and otherwise as it is."""
    if not isinstance(source, str | os.PathLike):
        return _in_memory(source, trust_code)
    name = os.fspath(source)
    if is_gguf(name):
        return GgufFile(name, trust_code)
    has_config = any(os.path.isfile(Path(name, x)) for x in ("config.json", ADAPTER_CONFIG, _INDEX))
    is_on_hub = name.startswith(hub.PREFIX) and not os.path.exists(name)
    file = Path(name)
    if is_on_hub or (has_config and not Path(name, "model.json").is_file()):
        if not (source := Repository(name, trust_code)).place.is_file:
            return _of_its_library(source, trust_code)
        file = hub.download(source.place)
    if _is_by_ultralytics(file):
        from bridge.importers.libraries.ultralytics import Yolo

        return Yolo(name, file, trust_code)
    return source


def _in_memory(source: Any, trust_code: bool) -> Any:
    bases = {
        f"{base.__module__.partition('.')[0]}.{base.__name__}" for base in type(source).__mro__
    }
    if "diffusers.DiffusionPipeline" in bases:
        from bridge.importers.libraries.diffusers import Pipeline

        return Pipeline(Repository(type(source).__name__, trust_code), source)
    if "ultralytics.Model" in bases:
        from bridge.importers.libraries.ultralytics import Yolo

        return Yolo(type(source).__name__, source, trust_code)
    return source


def _of_its_library(plain: Repository, trust_code: bool) -> Repository | LibraryModel:
    try:
        config = dict(plain.json("config.json", is_optional=True))
    except (InputError, TypeError, ValueError):  # Loading the model says why, and what to do.
        return plain
    if "_diffusers_version" in config or (not config and plain.find(_INDEX, is_optional=True)):
        from bridge.importers.libraries.diffusers import Folder, Pipeline

        return Folder(plain) if config else Pipeline(plain)
    # A model that was saved after merging often still has its adapter's configuration.
    has = partial(plain.find, is_optional=True)
    if has(ADAPTER_CONFIG) and (not config or any(map(has, ADAPTER_WEIGHTS))):
        return Adapter(plain.name, trust_code)
    return TimmFolder(plain.name, trust_code) if "pretrained_cfg" in config else plain


def _is_by_ultralytics(path: Path) -> bool:
    """A file that cannot be read is left to its importer, which says why."""
    with suppress(OSError, ValueError, zipfile.BadZipFile, zlib.error):
        if path.suffix == ".onnx" and path.is_file():
            with path.open("rb") as file:
                file.seek(max(path.stat().st_size - _TAIL_BYTES, 0))
                return _BY_ULTRALYTICS in file.read()
        if path.suffix == ".pt" and path.is_file():
            with zipfile.ZipFile(path) as archive:
                pickles = (archive.read(x) for x in archive.namelist() if x.endswith("/data.pkl"))
                # A dict, with one of its models in it.
                return any(x[2:3] == b"}" and b"ultralytics.nn.tasks\n" in x for x in pickles)
    return False


def repository_of(source: Any, trust_code: bool) -> Repository | None:
    """The source's repository, or the one that a transformers model was loaded from."""
    if isinstance(source := opened(source, trust_code), Repository):
        return source
    name = getattr(source, "name_or_path", "")
    found = _of_its_library(Repository(name, trust_code), trust_code) if name else None
    return found if isinstance(found, Repository) else None
