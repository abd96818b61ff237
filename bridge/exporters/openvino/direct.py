"""The operators that are one of OpenVINO's, on the same operands in the same order."""

from typing import Any

from bridge.exporters.openvino.network import Network, Output, exports
from bridge.ir import ops
from bridge.ir.op import AnyOp

_KINDS: dict[AnyOp, str] = {
    ops.abs: "Abs", ops.add: "Add", ops.ceil: "Ceiling", ops.cos: "Cos", ops.equal: "Equal",
    ops.erf: "Erf", ops.exp: "Exp", ops.floor: "Floor", ops.hard_swish: "HSwish",
    ops.lesser: "Less", ops.lesser_or_equal: "LessEqual", ops.log: "Log", ops.mul: "Multiply",
    ops.neg: "Negative", ops.not_equal: "NotEqual", ops.pow: "Power", ops.sign: "Sign",
    ops.sin: "Sin", ops.softsign: "SoftSign", ops.sqrt: "Sqrt", ops.sub: "Subtract",
    ops.tan: "Tan", ops.greater: "Greater", ops.greater_or_equal: "GreaterEqual",
    ops.max: "Maximum", ops.min: "Minimum", ops.relu: "Relu", ops.sigmoid: "Sigmoid",
    ops.softplus: "SoftPlus", ops.tanh: "Tanh", ops.elu: "Elu", ops.softmax: "Softmax",
}  # fmt: skip
_REDUCTIONS: dict[AnyOp, str] = {
    ops.reduce_l1: "ReduceL1", ops.reduce_l2: "ReduceL2", ops.reduce_max: "ReduceMax",
    ops.reduce_mean: "ReduceMean", ops.reduce_min: "ReduceMin", ops.reduce_product: "ReduceProd",
    ops.reduce_sum: "ReduceSum",
}  # fmt: skip
# The options that OpenVINO calls otherwise.
_ATTRIBUTES = {"keep_dimensions": "keep_dims", "reversed": "reverse"}


def _direct(op: AnyOp, kind: str, *as_inputs: str, **fixed: Any) -> None:
    """Options are attributes, but for those that OpenVINO takes `as_inputs`."""

    def entry(net: Network, **args: Any) -> Output:
        inputs = [*map(args.pop, (*op.operand_names, *as_inputs))]
        attributes = {_ATTRIBUTES.get(name, name): given for name, given in args.items()}
        return net.op(kind, *inputs, **attributes, **fixed)

    exports(op)(entry)


for _op, _kind in _KINDS.items():
    _direct(_op, _kind)
for _op, _kind in _REDUCTIONS.items():
    _direct(_op, _kind, "axes")
_direct(ops.cumulative_sum, "CumSum", "axis")
_direct(ops.gelu, "Gelu", approximation_mode="ERF")
_direct(ops.gelu_tanh, "Gelu", approximation_mode="TANH")
_direct(ops.matmul, "MatMul", transpose_a=False, transpose_b=False)
_direct(ops.round_even, "Round", mode="half_to_even")
