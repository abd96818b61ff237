"""A model's file and its external data, mapped into memory."""

from collections.abc import Mapping
from pathlib import Path

from bridge.errors import InputError
from bridge.importers.detect import mapped
from bridge.importers.huggingface.hub import download_beside
from bridge.importers.onnx.wire import IN_MODEL_FILE
from bridge.ir import Array
from bridge.reads import belongs_with, note_read


class Files:
    """`model` is None for a model that was given as an object."""

    def __init__(self, model: Path | None) -> None:
        self.model = model
        self._mapped: dict[Path, Array] = {}
        self._located: dict[str, Path] = {}
        self._noted: set[str] = set()

    def note(self, place: Mapping[str, str]) -> None:
        """A tensor's file is a part of the model, whether or not the conversion needs it."""
        if self.model is not None and (location := place.get("location", "")) not in self._noted:
            self._noted.add(location)
            note_read(self.model.parent / (location or self.model.name))

    def map(self, path: Path) -> Array:
        if path not in self._mapped:
            if not (data := mapped(path)).size:
                raise InputError(f"cannot read {path}: it is empty")
            self._mapped[path] = data
        return self._mapped[path]

    def read(self, tensor: str, place: Mapping[str, str], nbytes: int) -> Array:
        """A tensor's bytes, given its `external_data` entries."""
        if self.model is None:
            raise InputError(
                f"the data of tensor {tensor!r} is in another file, which a ModelProto does not "
                "locate. Pass the path of the .onnx file instead."
            )
        path = self.model
        if IN_MODEL_FILE not in place:
            location = place.get("location", "")
            if location not in self._located:
                self._located[location] = _beside(self.model, location, tensor)
            path = self._located[location]
        offset, length = place.get("offset", "0"), place.get("length", str(nbytes))
        if not (offset.isdecimal() and length.isdecimal() and len(offset + length) < 40):
            raise InputError(f"tensor {tensor!r} has the offset {offset!r} and length {length!r}")
        if int(length) not in (0, nbytes):
            raise InputError(f"tensor {tensor!r} has {length} bytes, but its shape needs {nbytes}")
        data = self.map(path)[int(offset) : int(offset) + nbytes]
        if len(data) < nbytes:
            raise InputError(f"{path} ends before tensor {tensor!r} does, so it may be truncated")
        return data


def _beside(model: Path, location: str, tensor: str) -> Path:
    path = model.parent / location
    download_beside(model, location)
    try:
        climbs = Path(location).is_absolute() or ".." in Path(location).parts
        inside = not climbs and belongs_with(model, path)
        exists = inside and path.is_file()
    except (OSError, ValueError, RuntimeError):
        inside, exists = True, False
    if not inside:
        raise InputError(
            f"the data of tensor {tensor!r} is at {location!r}, outside the model's folder"
        )
    if not exists:
        raise InputError(
            f"the data of tensor {tensor!r} is in {location!r}, which is missing. "
            f"Put that file beside {model}."
        )
    return path
