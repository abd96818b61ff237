"""Runs a graph on the kernels without rounding any activation to float16 or to integers.

Two graphs that are the same in exact arithmetic then agree as float32 does, whatever their types.
"""

from collections.abc import Callable, Mapping

import numpy as np

from bridge.ir import ops
from bridge.ir.evaluate import compute, run_node
from bridge.ir.graph import Graph
from bridge.ir.node import Node, Value
from bridge.ir.ops.quantization import spread
from bridge.ir.types import Array


def evaluate_unrounded(graph: Graph, inputs: Mapping[str, Array]) -> dict[str, Array]:
    """Inputs and outputs of float16 are float32 here, so that one run can feed the next."""
    given = {value: np.asarray(inputs[name]) for name, value in graph.inputs.items()}
    arrays = compute(list(graph.outputs.values()), given, graph.binders, _run_node)
    return dict(zip(graph.outputs, arrays, strict=True))


def _run_node(node: Node, read: Callable[[Value], Array]) -> tuple[Array, ...]:
    if node.is_static:
        return run_node(node, read)
    args = node.map_operands(
        lambda x: read(x).astype(np.float32) if x.dtype == "float16" else read(x)
    )
    # A quantized activation keeps its fraction, so it is an array of floats.
    has_fraction = any(read(x).dtype.kind == "f" and not x.dtype.is_float for x in node.operands)
    with np.errstate(all="ignore"):
        if node.op is ops.quantize_linear or (node.op is ops.dequantize_linear and has_fraction):
            x = args["input"]
            scale, zero = (
                spread(args[name], x).astype(x.dtype) for name in ("scale", "zero_point")
            )
            return (x / scale + zero if node.op is ops.quantize_linear else (x - zero) * scale,)
        if node.op is ops.cast and (has_fraction or node.output.dtype == "float16"):
            return (args["input"].astype(np.float32),)
        if not has_fraction and all(x.dtype != "float16" for x in (*node.operands, *node.outputs)):
            return run_node(node, read)
        result = node.op.kernel(*args.values())
    arrays = map(np.asarray, result if node.op.returns_sequence else (result,))
    return tuple(
        array if array.dtype.kind == "f" else array.astype(value.dtype.numpy, copy=False)
        for array, value in zip(arrays, node.outputs, strict=True)
    )
