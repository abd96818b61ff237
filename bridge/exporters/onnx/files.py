"""Writes ONNX files. Weights go straight from their tensors to the disk, a piece at a time."""

import json
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from onnx import GraphProto, ModelProto, TensorProto, helper

from bridge.exporters.files import graph_paths
from bridge.exporters.onnx.notes import NOTES_KEY, Notes, read_notes
from bridge.exporters.onnx.translate import Translated, element_type
from bridge.ir import Model, Tensor
from bridge.ir.tensor import SMALL_BYTES
from bridge.protobuf import field_header
from bridge.version import __version__

# Protobuf cannot parse a message of 2 GiB, and tools that edit a model need some room.
_SINGLE_FILE_BYTES = 2**31 - (64 << 20)
# ONNX Runtime maps external tensors that start on a page; Windows counts pages of 64 KiB.
_LARGE_BYTES, _LARGE_ALIGNMENT, _ALIGNMENT = 1 << 20, 1 << 16, 64

_Piece = bytes | Tensor


def write_files(graphs: Mapping[str, Translated], model: Model, path: Path) -> None:
    metadata = {key: item for key, item in model.metadata.items() if key != "properties"}
    files = {name: file.name for name, file in graph_paths(graphs, path).items()}
    weights = {
        tensor.key: tensor
        for graph in graphs.values()
        for tensor in graph.initializers.values()
        if tensor.type.nbytes > SMALL_BYTES
    }
    contents = {name: _graph_pieces(graph, {}, "") for name, graph in graphs.items()}
    data_file = None
    if weights and (len(graphs) > 1 or max(map(_size, contents.values())) > _SINGLE_FILE_BYTES):
        data_file = f"{path.name}.data"
        offsets = _write_weights(weights, path.with_name(data_file))
        contents = {name: _graph_pieces(g, offsets, data_file) for name, g in graphs.items()}
    for name, graph in graphs.items():
        notes = replace(graph.notes, graphs={name: files[name]})
        if files[name] == path.name:
            notes = replace(notes, graphs=files, weights=data_file, metadata=metadata)
        pieces = _field(ModelProto.GRAPH_FIELD_NUMBER, contents[name])
        with path.with_name(files[name]).open("wb") as file:
            _write([_header(graph.opsets, notes, model.properties), *pieces], file)


def sidecars(path: Path) -> list[Path]:
    """The other files of the conversion whose main file is at `path`."""
    notes = read_notes(path)
    names = [name for name in (*notes.graphs.values(), notes.weights) if name]
    # A copy under another name still lists the original's files, which are not its own.
    if names[:1] != [path.name]:
        return []
    return [file for file in map(path.with_name, names[1:]) if file.is_file()]


def _write_weights(weights: Mapping[Hashable, Tensor], path: Path) -> dict[Hashable, int]:
    offsets = {}
    with path.open("wb") as file:
        for key, tensor in weights.items():
            alignment = _LARGE_ALIGNMENT if tensor.type.nbytes >= _LARGE_BYTES else _ALIGNMENT
            file.write(bytes(-file.tell() % alignment))
            offsets[key] = file.tell()
            _write([tensor], file)
    return offsets


def _header(versions: Mapping[str, int], notes: Notes, properties: Mapping[str, str]) -> bytes:
    """The model without its graph. Protobuf takes fields in any order, so the graph can follow."""
    opsets = [helper.make_opsetid(*pair) for pair in versions.items()]
    model = ModelProto(
        ir_version=helper.find_min_ir_version_for(opsets, ignore_unknown=True),
        producer_name="webnn-bridge",
        producer_version=__version__,
        opset_import=opsets,
    )
    for key, value in {**properties, NOTES_KEY: json.dumps(vars(notes))}.items():
        model.metadata_props.add(key=key, value=value)
    return bytes(model.SerializeToString())


def _graph_pieces(graph: Translated, offsets: Mapping[Hashable, int], file: str) -> list[_Piece]:
    pieces: list[_Piece] = [graph.graph.SerializeToString()]
    for name, tensor in graph.initializers.items():
        proto = TensorProto(
            name=name, data_type=element_type(tensor.type.dtype), dims=tensor.type.shape
        )
        data: list[_Piece] = []
        if tensor.key in offsets:
            proto.data_location = TensorProto.EXTERNAL
            place = {"location": file, "offset": offsets[tensor.key], "length": tensor.type.nbytes}
            for key, value in place.items():
                proto.external_data.add(key=key, value=str(value))
        else:
            data = _field(TensorProto.RAW_DATA_FIELD_NUMBER, [tensor])
        pieces += _field(GraphProto.INITIALIZER_FIELD_NUMBER, [proto.SerializeToString(), *data])
    return pieces


def _field(number: int, pieces: list[_Piece]) -> list[_Piece]:
    return [field_header(number, _size(pieces)), *pieces]


def _size(pieces: Iterable[_Piece]) -> int:
    return sum(len(piece) if isinstance(piece, bytes) else piece.type.nbytes for piece in pieces)


def _write(pieces: Iterable[_Piece], file: BinaryIO) -> None:
    for piece in pieces:
        file.writelines([piece] if isinstance(piece, bytes) else piece.chunks())
