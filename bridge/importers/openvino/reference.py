"""Runs the source model in OpenVINO, on the CPU, in float32."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from bridge.errors import RunError
from bridge.extras import require_module, switch_off_telemetry
from bridge.importers.openvino.graphs import MainGraph
from bridge.importers.openvino.source import Output, Source
from bridge.importers.options import ImportOptions
from bridge.importers.reference import Reference
from bridge.ir import Array
from bridge.lower.rng import STUB_VALUES

_FULL_PRECISION = {
    "INFERENCE_PRECISION_HINT": "f32",
    "DYNAMIC_QUANTIZATION_GROUP_SIZE": "0",
    "KV_CACHE_PRECISION": "f32",
}
# No importer's layer has their values, or OpenVINO would expand the weights to give them.
_UNWATCHED = ("Constant", "Convert", "Parameter", "ReadValue")


def run(
    source: Path,
    options: ImportOptions,
    feeds: Sequence[Mapping[str, Array]],
    layers: bool = False,
    kept: Collection[str] = (),
) -> list[Reference]:
    """One result for each feed. If any are `kept`, variables go on from one to the next."""
    switch_off_telemetry()
    openvino = require_module("openvino", "Running OpenVINO IR")
    if not feeds:
        return []
    graph = MainGraph(Source(source))
    given = {name: graph.tensor(name) for name in feeds[0]}
    outputs = {name: graph.result(name) for name in options.outputs or graph.results}
    needed = graph.body.needed_for(outputs.values(), given.values()) if layers else []
    watched = {x.name: Output(x, 0) for x in needed if x.op not in _UNWATCHED}
    results = []
    try:
        core = openvino.Core()
        wanted = [*outputs.values(), *watched.values()]
        part = _part(openvino, core.read_model(source), graph, [*given.values()], wanted)
        request = core.compile_model(part, "CPU", _FULL_PRECISION).create_infer_request()
        for feed in feeds:
            if not kept:
                request.reset_state()
            request.infer([np.array(feed[name]) for name in given])
            found = (np.array(tensor.data) for tensor in request.output_tensors)
            named = dict(zip(outputs, found, strict=False))
            results.append(Reference(named, {name: [next(found)] for name in watched}))
    except RuntimeError as error:
        raise RunError(f"OpenVINO cannot run the source model: {error}") from error
    return results


def _part(
    openvino: Any, model: Any, graph: MainGraph, given: Sequence[Output], wanted: Sequence[Output]
) -> Any:
    """The model between these tensors, with a fixed number for each random one."""
    opset, nodes = openvino.opset13, {node.friendly_name: node for node in model.get_ops()}
    # The reader may rename the layers at the ports, but keeps the ports' order.
    own = {
        Output(x, 0): p.output(0)
        for x, p in zip(graph.parameters.values(), model.get_parameters(), strict=True)
    }
    own |= {
        x: r.input_value(0)
        for x, r in zip(graph.results.values(), model.get_results(), strict=True)
    }

    def native(tensor: Output) -> Any:
        return own[tensor] if tensor in own else nodes[tensor.layer.name].output(tensor.position)

    def ported(value: Any) -> Any:
        is_short = value.element_type == openvino.Type.bf16  # which NumPy lacks
        return opset.result(opset.convert(value, np.float32) if is_short else value)

    results = [ported(native(tensor)) for tensor in wanted]
    parameters = []
    for value in map(native, given):
        type = openvino.Type.f32 if value.element_type == openvino.Type.bf16 else value.element_type
        parameters.append(opset.parameter(value.partial_shape, type))
        _feed(value, opset.convert(parameters[-1], value.element_type))
    for node in (x for x in nodes.values() if x.get_type_name() == "RandomUniform"):
        shape, low, high = node.input_values()
        span = opset.convert(opset.subtract(high, low), np.float32)
        offset = opset.convert_like(opset.multiply(span, np.float32(STUB_VALUES["uniform"])), low)
        _feed(node.output(0), opset.broadcast(opset.add(low, offset), shape))
    sinks = [nodes[layer.name] for layer in graph.assignments(given)]
    return openvino.Model(results, sinks, parameters)


def _feed(old: Any, node: Any) -> None:
    for reader in old.get_target_inputs():
        reader.replace_source_output(node.output(0))
