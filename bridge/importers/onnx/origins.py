"""Where a node came from, with the module and line that PyTorch's exporter notes on it."""

import re
from pathlib import PureWindowsPath

from bridge.importers.onnx.source import Layer
from bridge.ir import Origin

_QUOTED = re.compile(r"'([^']*)'")
_FRAME = re.compile(r'File "([^"]+)", line (\d+)')


def origin_of(layer: Layer, prefix: str) -> Origin:
    notes = {note.key: str(note.value) for note in layer.proto.metadata_props}
    if not notes:
        return Origin(prefix + layer.name, layer.op)
    # The scopes run from the whole model to the operator itself.
    modules = _QUOTED.findall(notes.get("pkg.torch.onnx.name_scopes", ""))[:-1]
    frames = _FRAME.findall(notes.get("pkg.torch.onnx.stack_trace", ""))
    paths = ((PureWindowsPath(file), line) for file, line in frames)  # takes either separator
    places = [f"{path.name}:{line}" for path, line in paths if "torch" not in path.parts]
    return Origin(prefix + layer.name, layer.op, "".join(modules[-1:]), "".join(places[-1:]))
