"""A graph's ports and run-time settings, and the files that hold it."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.sax.saxutils import quoteattr

from bridge.errors import OutputError
from bridge.exporters.files import graph_paths
from bridge.exporters.openvino import staged
from bridge.exporters.openvino.network import Network
from bridge.exporters.openvino.storage import Storage
from bridge.ir import Graph, Model
from bridge.ir.loops import Bodies
from bridge.lower.sizes import named_axes

_MARK = "webnn-bridge"
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_XML_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_.-]*")
_LAYER_START = re.compile(rb'(<layer (?!.* type="Const" ).*\n(?:<data .*\n)?)(<rt_info>\r?\n)?')


def write(model: Model, path: Path) -> None:
    """Write the first graph at `path`, and each other one beside it with weights of its own."""
    paths = graph_paths(model.graphs, path)
    suffixes = {name: file.stem.removeprefix(path.stem) for name, file in paths.items()}
    for name, graph in model.graphs.items():
        file = paths[name]
        with Storage(path.parent) as storage:
            net = Network(storage)
            converted = _convert(net, name, graph)
            listed = suffixes if file == path else {name: ""}
            notes = {"graphs": listed, "outputs": [*graph.outputs], "metadata": {**model.metadata}}
            for key, note in notes.items():
                converted.set_rt_info(json.dumps(note), [_MARK, key])
            for key, text in model.hints.get("model", {}).items():
                converted.set_rt_info(text, ["runtime_options", key])
            for key, text in model.properties.items():
                # Where OpenVINO's own reader puts them. The notes hold those that XML cannot.
                if _XML_NAME.fullmatch(key) and not _NOT_XML.search(text):
                    converted.set_rt_info(text, ["framework", key])
            try:
                net.openvino.serialize(converted, file, file.with_suffix(".bin"))
            except RuntimeError as error:
                raise OutputError(f"cannot write {file.name}: {error}") from error
        _mark_layers(file, model.hints.get("layer", {}))


def _mark_layers(file: Path, hints: Mapping[str, str]) -> None:
    """Give each layer these attributes, which the Python API has no lasting way to set."""
    attributes = "".join(
        f'<attribute name={quoteattr(name)} version="0" value={quoteattr(text)} />'
        for name, text in hints.items()
    ).encode()

    def marked(layer: re.Match[bytes]) -> bytes:
        return layer[1] + b"<rt_info>" + attributes + (b"\n" if layer[2] else b"</rt_info>\n")

    # Indentation would be a sixth of the file. Tabs in names are escaped.
    file.write_bytes(_LAYER_START.sub(marked, file.read_bytes().replace(b"\t", b"")))


def sidecars(path: Path) -> list[Path]:
    """The files that exist and belong to the main file at `path`."""
    graphs = list(graph_files(path).values())
    files = [file for graph in graphs for file in (graph, graph.with_suffix(".bin"))]
    return [file for file in files if file != path and file.is_file()]


def read_metadata(path: Path) -> dict[str, Any]:
    """The metadata that `write` stored; nothing for another program's file."""
    return _stored(path, "metadata")


def graph_files(path: Path) -> dict[str, Path]:
    """Each graph's file by name, if webnn-bridge wrote the main file at `path`."""
    suffixes = _stored(path, "graphs").items()
    return {
        name: path.with_stem(path.stem + suffix)
        for name, suffix in suffixes
        if isinstance(suffix, str) and re.fullmatch(r"(\.[\w-]*)?", suffix)
    }


def output_names(model: Any) -> list[str]:
    """The source's names for a loaded model's outputs. OpenVINO renames one that an input has."""
    if not model.has_rt_info([_MARK, "outputs"]):
        return [port.any_name for port in model.outputs]
    return list(json.loads(model.get_rt_info([_MARK, "outputs"]).astype(str)))


def _stored(path: Path, key: str) -> dict[str, Any]:
    try:
        entry = ElementTree.parse(path).find(f"rt_info/{_MARK}/{key}")
        found = None if entry is None else json.loads(entry.get("value", ""))
    except (OSError, ElementTree.ParseError, LookupError, ValueError):
        return {}
    return found if isinstance(found, dict) else {}


def _convert(net: Network, name: str, graph: Graph) -> Any:
    for label in (name, *graph.inputs, *graph.outputs):
        if _NOT_XML.search(label):
            raise OutputError(f"XML cannot hold the control character in the name {label!r}")
    parameters, net.named_axes = [], named_axes(graph)
    for port, value in graph.inputs.items():
        parameters.append(net.parameter(value, graph.input_types[port]))
        parameters[-1].set_friendly_name(port)
        parameters[-1].output(0).set_names({port})
    net.bodies = Bodies(graph.nodes)
    net.add_nodes([node for node in graph.nodes if node not in net.bodies])
    sinks = staged.check_sinks(net, graph)
    return net.openvino.Model(_results(net, graph), sinks, parameters, name)


def _results(net: Network, graph: Graph) -> list[Any]:
    results = []
    for port, value in graph.outputs.items():
        type_name = graph.output_types[port]
        output = net.as_type(value, type_name)
        if output.get_names() and output.get_names() != {port}:
            # A name belongs to a tensor, so a second name needs a second tensor.
            output = net.convert(output, type_name)
        output.set_names({port})
        results.append(net.openvino.op.Result(output))
        results[-1].set_friendly_name(f"{port}/sink_port_0")
    return results
