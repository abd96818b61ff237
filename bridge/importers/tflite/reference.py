"""Runs a source in the LiteRT interpreter."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from bridge.errors import RunError, UsageError
from bridge.extras import require_module
from bridge.importers.options import ImportOptions
from bridge.importers.reference import Reference
from bridge.importers.tf_conventions.signatures import source_feeds
from bridge.importers.tflite.program import Program
from bridge.importers.tflite.schema import OPERATORS
from bridge.importers.tflite.source import ABSENT
from bridge.ir import Array

_RANDOM = ("MULTINOMIAL", "RANDOM_STANDARD_NORMAL", "RANDOM_UNIFORM")
_PRODUCTS = (
    "BATCH_MATMUL",
    "CONV",
    "DEPTHWISE",
    "FULLY",
    "SVDF",
    "TRANSPOSE_CONV",
    "UNIDIRECTIONAL",
)


def run(
    source: Path,
    options: ImportOptions,
    feeds: Sequence[Mapping[str, Array]],
    layers: bool = False,
    kept: Collection[str] = (),
) -> list[Reference]:
    """If any inputs are `kept` for variables, those go on from feed to feed."""
    if options.inputs:
        raise UsageError(
            "LiteRT cannot start a model in the middle, so --inputs cannot be verified"
        )
    program = Program(source, options.signature)
    if draws := [x for part in program.source.subgraphs for x in part.layers if x.op in _RANDOM]:
        raise RunError(f"LiteRT cannot hold the draws of {draws[0].name} equal")
    names = options.outputs or list(program.entry.outputs)
    outputs = {name: program.index(name, is_output=True) for name in names}
    watched = program.subgraph.needed(outputs.values()) if layers else []
    litert = require_module("ai_edge_litert.interpreter", "Running a TFLite model")
    # Of LiteRT's kernels, only those of its default delegate know any of MediaPipe's operators.
    is_custom = any(layer.op not in OPERATORS for layer in program.subgraph.layers)
    resolvers = litert.OpResolverType
    resolver = resolvers.AUTO if is_custom else resolvers.BUILTIN_WITHOUT_DEFAULT_DELEGATES

    def start() -> Any:
        return litert.Interpreter(
            str(source),
            experimental_op_resolver_type=resolver,
            experimental_preserve_all_tensors=layers or bool(options.outputs),
        )

    def run_one(interpreter: Any, feed: Mapping[str, Array]) -> Reference:
        if program.name:
            results = interpreter.get_signature_runner(program.name)(**feed)
            if not layers and not options.outputs:
                return Reference({name: results[name] for name in names})
        else:
            for name, x in feed.items():
                interpreter.resize_tensor_input(program.index(name), x.shape)
            interpreter.allocate_tensors()
            for name, x in feed.items():
                interpreter.set_tensor(program.index(name), x)
            interpreter.invoke()

        def read(index: int) -> Array:
            array: Array = interpreter.get_tensor(index, program.entry.index)
            return array

        numeric = [x for x in watched if x.op != "VAR_HANDLE"]
        inner = {layer.name: list(map(read, layer.outputs)) for layer in numeric}
        return Reference({name: read(index) for name, index in outputs.items()}, inner)

    try:
        # An interpreter keeps the state of its recurrent layers.
        shared = start() if kept else None
        results = [run_one(shared or start(), x) for x in source_feeds(program, options, feeds)]
    except (RuntimeError, ValueError) as error:
        raise RunError(f"LiteRT cannot run the source model: {error}") from error
    return [replace(x, rounding="int8") for x in results] if _is_hybrid(program) else results


def _is_hybrid(program: Program) -> bool:
    """Whether a product has quantized weights and a float result: LiteRT quantizes its input."""
    return any(
        layer.op.startswith(_PRODUCTS)
        and subgraph.slots[layer.outputs[0]].element == "float32"
        and any(subgraph.slots[index].is_quantized for index in layer.inputs if index != ABSENT)
        for subgraph in program.source.subgraphs
        for layer in subgraph.layers
    )
