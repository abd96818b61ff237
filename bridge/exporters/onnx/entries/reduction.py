"""Reductions, arg-extrema, cumulative sums and top-k."""

from bridge.exporters.onnx.builder import Builder, Entry, Wire, exports, ints
from bridge.exporters.onnx.kernels import signature
from bridge.ir import Value, ops
from bridge.ir.schema import Ints


def _reduction(op_type: str) -> Entry:
    def reduce(g: Builder, input: Value, axes: Ints, keepdims: bool) -> Wire:
        if "axes" in signature(op_type, g.opset).attributes:
            return g.op(op_type, input, axes=axes, keepdims=keepdims)
        return g.op(op_type, input, ints(axes), keepdims=keepdims)

    def entry(g: Builder, input: Value, axes: Ints, keep_dimensions: bool) -> Wire:
        if not axes:
            # ONNX would reduce every axis, or with noop_with_empty_axes skip the abs or the log.
            alone = ops.reshape(input, [*input.shape, 1])
            return reduce(g, alone, [input.rank], keepdims=False)
        if op_type == "ReduceMean" and input.rank == 4 and axes == (2, 3) and input.dtype.bits < 64:
            mean = g.op("GlobalAveragePool", input)
            return mean if keep_dimensions else g.op("Squeeze", mean, ints(axes))
        return reduce(g, input, axes, keep_dimensions)

    return entry


for _op in ops.REDUCTIONS:
    exports(_op)(_reduction("R" + _op.name[1:].replace("Product", "Prod")))


@exports(ops.top_k)
def top_k(g: Builder, input: Value, k: int, axis: int, largest: bool) -> list[Wire]:
    return g.multi_op("TopK", 2, input, ints([k]), axis=axis, largest=largest)
