"""A graph's ports and run-time settings, and the files that hold it."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.sax.saxutils import quoteattr

from bridge.errors import OutputError
from bridge.exporters.files import graph_paths
from bridge.exporters.openvino import staged
from bridge.exporters.openvino.network import Network
from bridge.exporters.openvino.storage import SharedWeights, Storage
from bridge.exporters.openvino.variables import read_variables, write_variables
from bridge.ir import Graph, Model
from bridge.ir.loops import Bodies
from bridge.lower.sizes import named_axes

_MARK = "webnn-bridge"
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_XML_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_.-]*")
_NOTES = re.compile(f"<{_MARK}>.*</{_MARK}>".encode(), re.DOTALL)
_LAYER_START = re.compile(rb'(<layer (?!.* type="Const" ).*\n(?:<data .*\n)?)(<rt_info>\r?\n)?')


def write(model: Model, path: Path) -> None:
    """Write the first graph at `path`, and the others beside it. One .bin file serves them all."""
    paths = graph_paths(model.graphs, path)
    twins = {name: stateful_file(paths[name]) for name in model.stateful}
    suffixes = {name: file.stem.removeprefix(path.stem) for name, file in paths.items()}
    weights = SharedWeights(path)
    for name, file in (*paths.items(), *twins.items()):
        is_twin = file != paths[name]
        graph = (model.stateful if is_twin else model.graphs)[name]
        feeders = model.state_of(name) if is_twin else {}
        outputs = [port for port in graph.outputs if port not in feeders.values()]
        notes: dict[str, Any] = {
            "graphs": {name: ""},
            "outputs": outputs,
            "metadata": {**model.metadata},
        }
        if file == path:
            notes |= {"graphs": suffixes, "stateful": dict.fromkeys(twins, True)}
        else:
            # By suffix, so that the files may be renamed together.
            notes["files"] = {"suffix": file.stem.removeprefix(path.stem)}
        with Storage(path.parent) as storage:
            net = Network(storage)
            converted = _convert(net, name, graph, feeders, outputs)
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
        if file != path:
            weights.take_over(file)


def stateful_file(file: Path) -> Path:
    """Where a graph's twin with variables lies."""
    return file.with_stem(f"{file.stem}.stateful")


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
    graphs = [*graph_files(path).values(), *stateful_files(path).values()]
    # In an earlier release, each graph had weights of its own.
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


def stateful_files(path: Path) -> dict[str, Path]:
    twins = _stored(path, "stateful")
    return {name: stateful_file(file) for name, file in graph_files(path).items() if name in twins}


def weights_file(path: Path) -> Path:
    """A further graph has the main file's weights."""
    suffix = str(_stored(path, "files").get("suffix", ""))
    return path.with_name(f"{path.stem.removesuffix(suffix)}.bin")


def output_names(model: Any) -> list[str]:
    """The source's names for a loaded model's outputs. OpenVINO renames one that an input has."""
    if not model.has_rt_info([_MARK, "outputs"]):
        return [port.any_name for port in model.outputs]
    return list(json.loads(model.get_rt_info([_MARK, "outputs"]).astype(str)))


def _stored(path: Path, key: str) -> dict[str, Any]:
    try:
        # Parsing the layers would take longer than most runs.
        notes = _NOTES.search((text := path.read_bytes()), max(text.rfind(b"</edges>"), 0))
        root = ElementTree.fromstring(b"<net>%s</net>" % notes[0] if notes else text)
        entry = root.find(f".//{_MARK}/{key}")
        found = None if entry is None else json.loads(entry.get("value", ""))
    except (OSError, ElementTree.ParseError, LookupError, ValueError):
        return {}
    return found if isinstance(found, dict) else {}


def _convert(
    net: Network, name: str, graph: Graph, feeders: Mapping[str, str], outputs: Sequence[str]
) -> Any:
    """The inputs that `feeders` names become variables."""
    for label in (name, *graph.inputs, *graph.outputs):
        if _NOT_XML.search(label):
            raise OutputError(f"XML cannot hold the control character in the name {label!r}")
    parameters, net.named_axes = [], named_axes(graph)
    variables = read_variables(net, graph, feeders)
    for port in (port for port in graph.inputs if port not in feeders):
        parameters.append(net.parameter(graph.inputs[port], graph.input_types[port]))
        parameters[-1].set_friendly_name(port)
        parameters[-1].output(0).set_names({port})
    net.bodies = Bodies(graph.nodes)
    net.add_nodes([node for node in graph.nodes if node not in net.bodies])
    sinks = staged.check_sinks(net, graph) + write_variables(net, graph, feeders, variables)
    return net.openvino.Model(_results(net, graph, outputs), sinks, parameters, name)


def _results(net: Network, graph: Graph, outputs: Sequence[str]) -> list[Any]:
    results = []
    for port in outputs:
        value, type_name = graph.outputs[port], graph.output_types[port]
        output = net.as_type(value, type_name)
        if output.get_names() and output.get_names() != {port}:
            # A name belongs to a tensor, so a second name needs a second tensor.
            output = net.convert(output, type_name)
        output.set_names({port})
        results.append(net.openvino.op.Result(output))
        results[-1].set_friendly_name(f"{port}/sink_port_0")
    return results
