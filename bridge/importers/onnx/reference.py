"""Runs the source model in ONNX Runtime as it is written, with no optimizations."""

import os
from collections.abc import Mapping, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper

from bridge.errors import RunError
from bridge.extras import switch_off_telemetry
from bridge.importers.onnx.past import PastPorts
from bridge.importers.onnx.source import Layer, read
from bridge.importers.onnx.stubbed_rng import has_draws, with_stubbed_rng
from bridge.importers.options import ImportOptions
from bridge.importers.reference import Reference
from bridge.ir import Array

_FATAL_ONLY = 4


def run(
    source: str | os.PathLike[str] | onnx.ModelProto,
    options: ImportOptions,
    feeds: Sequence[Mapping[str, Array]],
    layers: bool = False,
) -> list[Reference]:
    """One result for each set of inputs."""
    folder = None if isinstance(source, onnx.ModelProto) else Path(source).parent
    is_random = has_draws(read(source))
    edited = layers or options.inputs or options.outputs
    if (edited or is_random) and not isinstance(source, onnx.ModelProto):
        source = onnx.load(source, format="protobuf", load_external_data=False)
    body = read(source).graph
    outputs = list(options.outputs or (port.name for port in body.outputs))
    needed = body.needed_for(outputs, options.inputs)
    watched = {x.name: [n for n in x.outputs if n not in ("", *options.inputs)] for x in needed}
    watched = watched if layers else {}
    names = list(dict.fromkeys([*outputs, *(n for group in watched.values() for n in group)]))
    if edited and isinstance(source, onnx.ModelProto) and feeds:
        source = _part(source, needed, feeds[0], names)
    if is_random and isinstance(source, onnx.ModelProto):
        source = with_stubbed_rng(source)
    try:
        session = _open(source, folder)
        results = [dict(zip(names, session.run(names, dict(x)), strict=True)) for x in feeds]
    except Exception as error:  # ONNX Runtime's errors share no narrower base.
        raise RunError(f"ONNX Runtime cannot run the source model: {error}") from error
    return [
        Reference(
            {name: found[name] for name in outputs},
            {
                layer: [found[name] for name in group if isinstance(found[name], np.ndarray)]
                for layer, group in watched.items()
            },
        )
        for found in results
    ]


def sequence_logits(
    source: str | os.PathLike[str] | onnx.ModelProto,
    options: ImportOptions,
    prompts: Sequence[Sequence[int]],
    encoder_inputs: Mapping[str, Array],
) -> list[Reference]:
    """A decoder's logits after each token, with a past of its true length."""
    ports = PastPorts.of(read(source).graph)
    try:
        run = partial(_open(source, None).run, ports.outputs)
        return [Reference({"logits": ports.all_logits(run, tokens)}) for tokens in prompts]
    except Exception as error:
        raise RunError(f"ONNX Runtime cannot run the source model: {error}") from error


def _part(
    model: onnx.ModelProto,
    layers: Sequence[Layer],
    inputs: Mapping[str, Array],
    outputs: Sequence[str],
) -> onnx.ModelProto:
    graph = helper.make_graph(
        [layer.proto for layer in layers],
        model.graph.name or "part",
        [
            helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(x.dtype), None)
            for name, x in inputs.items()
        ],
        [onnx.ValueInfoProto(name=name) for name in outputs],
        [tensor for tensor in model.graph.initializer if tensor.name not in inputs],
        sparse_initializer=model.graph.sparse_initializer,
    )
    for node in graph.node:  # a node may be needed for one output while another is cut
        node.output[:] = [f"{name} (replaced)" if name in inputs else name for name in node.output]
    return helper.make_model(
        graph,
        opset_imports=model.opset_import,
        functions=model.functions,
        # Before version 4, every initializer had to be listed as an input.
        ir_version=max(model.ir_version, 4),
    )


def _open(source: str | os.PathLike[str] | onnx.ModelProto, folder: Path | None) -> Any:
    switch_off_telemetry()
    runtime = import_module("onnxruntime")
    options = runtime.SessionOptions()
    options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = _FATAL_ONLY
    if not isinstance(source, onnx.ModelProto):
        return runtime.InferenceSession(os.fspath(source), options, ["CPUExecutionProvider"])
    if folder is not None:
        key = "session.model_external_initializers_file_folder_path"
        options.add_session_config_entry(key, str(folder))
    return runtime.InferenceSession(source.SerializeToString(), options, ["CPUExecutionProvider"])
