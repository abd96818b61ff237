"""The operators that are one of ONNX's, on the same operands in the same order."""

from typing import Any

from bridge.exporters.onnx.builder import Builder, Wire, exports, ints
from bridge.ir import ops
from bridge.ir.op import AnyOp

_SAME_NAME: tuple[AnyOp, ...] = (
    ops.abs, ops.add, ops.ceil, ops.cos, ops.elu, ops.equal, ops.erf, ops.exp, ops.floor, ops.gelu,
    ops.greater, ops.greater_or_equal, ops.hard_sigmoid, ops.hard_swish, ops.leaky_relu, ops.log,
    ops.max, ops.min, ops.mul, ops.neg, ops.reciprocal, ops.relu, ops.sigmoid, ops.sign, ops.sin,
    ops.softmax, ops.softplus, ops.softsign, ops.sqrt, ops.sub, ops.tan, ops.tanh, ops.gemm,
    ops.arg_max, ops.arg_min,
)  # fmt: skip
_NAMES = {op: op.name[0].upper() + op.name[1:] for op in _SAME_NAME}
_NAMES |= {ops.lesser: "Less", ops.lesser_or_equal: "LessOrEqual", ops.round_even: "Round"}
# The options that ONNX calls otherwise.
_ATTRIBUTES = {
    "a_transpose": "transA", "b_transpose": "transB", "keep_dimensions": "keepdims",
    "reversed": "reverse",
}  # fmt: skip


def _direct(op: AnyOp, op_type: str, *as_inputs: str, **fixed: Any) -> None:
    """Options are attributes, but for those that ONNX takes `as_inputs`."""

    def entry(g: Builder, output_data_type: object = None, **args: Any) -> Wire:
        inputs = [*map(args.pop, op.operand_names), *(ints(args.pop(x)) for x in as_inputs)]
        attributes = {_ATTRIBUTES.get(name, name): given for name, given in args.items()}
        return g.op(op_type, *inputs, **attributes, **fixed)

    exports(op)(entry)


for _op, _op_type in _NAMES.items():
    _direct(_op, _op_type)
_direct(ops.cumulative_sum, "CumSum", "axis")
_direct(ops.gelu_tanh, "Gelu", approximate="tanh")
_direct(ops.matmul, "MatMul")
_direct(ops.triangular, "Trilu", "diagonal")
