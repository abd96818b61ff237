"""Sizes that the data decides, random numbers and loops."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from bridge.errors import CheckError, printable
from bridge.exporters.openvino.network import Network, Output, exports
from bridge.ir import Graph, Value, ops
from bridge.ir.checks import failures
from bridge.ir.ops.staged import stream_seed
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import Dim
from bridge.ir.types import float32, int32, int64
from bridge.lower.nms import just_below


@exports(ops.bind)
def bind(net: Network, value: Value, size: int) -> Value:
    net.sizes[(size,), (1,), int64] = net.as_type(value, int64)
    return value


@exports(ops.check)
def check(net: Network, value: Value, low: int, high: int, message: str) -> Value:
    return failures(value, low, high)


def _cut_inputs(net: Network, graph: Graph) -> Iterator[tuple[Output, str]]:
    """How many values of each wide port int32 cannot hold. Only a Convert to floats sees them."""
    for name, x in graph.inputs.items():
        if x.dtype == int32 and graph.input_types[name] in ("int64", "uint32", "uint64"):
            whole, cut = (net.convert(y, float32) for y in (net.native(x), net.as_type(x, int32)))
            lost = net.op("Reshape", net.op("NotEqual", whole, cut), [-1], special_zero=False)
            count = net.op("ReduceSum", net.convert(lost, int32), [0], keep_dims=True)
            yield count, f"input {name!r} has values beyond int32, which OpenVINO cannot hold"


def check_sinks(net: Network, graph: Graph) -> list[Any]:
    """A scatter fails for an index out of range, and the error has its node's name.

    OpenVINO drops what no output needs, so the scatters update a variable, which stays 0.
    """
    stated = ((check, check.node.args["message"]) for check in graph.checks)
    if not (checks := [*_cut_inputs(net, graph), *stated]):
        return []
    zero = net.native(ops.constant([0], float32))
    opset = net.openvino.opset14
    state = net.named(opset.read_value(zero, "checks", np.float32, [1])).output(0)
    for at, (check, message) in enumerate(checks):
        state = net.op("ScatterElementsUpdate", state, check, zero, 0)
        state.get_node().set_friendly_name(f"{CheckError.MARK}{printable(message)} #{at}")
    return [net.named(opset.assign(state.get_node(), "checks"))]


@exports(ops.nonzero)
def nonzero(net: Network, input: Value, count: int) -> Output:
    return net.op("NonZero", input, output_type="i32")


@exports(ops.non_max_suppression)
def non_max_suppression(
    net: Network,
    boxes: Value,
    scores: Value,
    iou_threshold: Value,
    score_threshold: Value,
    max_output: int,
) -> Output:
    # OpenVINO suppresses a box that only reaches the threshold.
    reached = -just_below(-iou_threshold)
    form: dict[str, Any] = {
        "box_encoding": "corner",
        "sort_result_descending": False,
        "output_type": "i32",
    }
    kept = net.op(
        "NonMaxSuppression", boxes, scores, [max_output], reached, score_threshold, **form
    )
    rows = scores.shape[0] * scores.shape[1] * max_output
    filled = net.op("Concat", kept, ops.expand(ops.constant(-1, int32), [rows, 3]), axis=0)
    return net.op(
        "Reshape", net.op("Slice", filled, [0], [rows], [1]), [rows, 3], special_zero=False
    )


@exports(ops.random)
def random(net: Network, shape: Ints, distribution: str, stream: int, seed: int | None) -> Output:
    def uniform(part: int) -> Output:
        own = 0 if seed is None else stream_seed(seed, 2 * stream + part)
        ends = (ops.constant(end, float32) for end in (0, 1))
        flat = net.op(
            "RandomUniform",
            [math.prod(shape)],
            *ends,
            output_type="f32",
            global_seed=own,
            op_seed=own,
        )
        return net.op("Reshape", flat, list(shape), special_zero=False)

    if distribution == "uniform":
        return uniform(0)
    one, minus_two, turn = (ops.constant(x, float32) for x in (1, -2, 2 * math.pi))
    logarithm = net.op("Log", net.op("Subtract", one, uniform(0)))
    radius = net.op("Sqrt", net.op("Multiply", logarithm, minus_two))
    return net.op("Multiply", radius, net.op("Cos", net.op("Multiply", uniform(1), turn)))


@exports(ops.loop)
def loop(net: Network, before: Sequence[Value], after: Sequence[Value]) -> list[Output]:
    """A body reads nothing from outside but through its parameters."""
    body, nodes = net.inner(), net.bodies.within(before)
    initial = [x.node.operands[0] for x in before]
    read = [x for node in nodes if node.output not in before for x in node.operands]
    outer = [x for x in dict.fromkeys([*read, *after]) if x.node not in nodes and not x.is_constant]
    axes = (n for x in (*read, *after) for n in x.shape)
    sizes = [n for n in (*axes, *(n for node in nodes for n in node.sizes)) if isinstance(n, Dim)]
    named = {name: size.scope.size(name) for size in sizes for name in size.names}
    numbers = [ops.sizes([size], [1], int64) for size in named.values()]
    parameters = [body.named(body.parameter(x, x.dtype)) for x in (*before, *outer, *numbers)]
    body.sizes = {tuple(x.node.args.values()): body.native(x) for x in numbers}
    body.add_nodes(net.bodies.of(before))
    results = [
        body.as_type(after[0], "bool"),
        *(body.convert(body.native(x), x.dtype) for x in after),
    ]
    ends = [body.named(net.openvino.op.Result(y)) for y in results]
    forever = net.native(ops.constant([-1], int64))
    made = net.named(net.openvino.op.loop(forever, net.as_type(initial[0], "bool")))
    made.set_function(net.openvino.Model(ends, parameters, "step"))
    made.set_special_body_ports([-1, 0])
    for parameter, first, end in zip(parameters, initial, ends[1:], strict=False):
        made.set_merged_input(parameter, net.as_type(first, first.dtype), end.output(0))
    for parameter, x in zip(parameters[len(before) :], (*outer, *numbers), strict=True):
        made.set_invariant_input(parameter, net.as_type(x, x.dtype))
    finals = [made.get_iter_value(end.output(0), -1) for end in ends[1:]]
    made.validate_and_infer_types()
    return finals
