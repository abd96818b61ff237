"""State that OpenVINO keeps by itself, and attention over a cache that grows inside it."""

import math
from collections.abc import Mapping
from typing import Any

from bridge.exporters.openvino.network import Network, Output, exports
from bridge.ir import Graph, Value, ops
from bridge.ir.shapes.dim import same
from bridge.ir.types import int32
from bridge.lower import fused, shapes

_SLOT_AXIS = 2


def read_variables(net: Network, graph: Graph, feeders: Mapping[str, str]) -> dict[str, Any]:
    """A variable for each of these inputs. Keys and values start empty, and others as zeros."""
    variables, util = {}, net.openvino.op.util
    for port in feeders:
        value, dtype = graph.inputs[port], graph.input_types[port]
        shape, first = list(value.shape), list(value.shape)
        if any(node.op is fused.cached_attention for node in graph.readers[value]):
            shape[_SLOT_AXIS], first[_SLOT_AXIS] = -1, 0
        info = util.VariableInfo()
        info.variable_id, info.data_type = port, net.element_type(dtype)
        info.data_shape = net.openvino.PartialShape(shape)
        variables[port] = util.Variable(info)
        zero = net.as_type(value.scalar(0), dtype)
        zeros = net.op("Broadcast", zero, first, mode="numpy")
        net.bind(value, net.named(net.openvino.op.read_value(zeros, variables[port])).output(0))
    return variables


def write_variables(
    net: Network, graph: Graph, feeders: Mapping[str, str], variables: Mapping[str, Any]
) -> list[Any]:
    sinks = []
    for port, output in feeders.items():
        written = net.as_type(graph.outputs[output], graph.input_types[port])
        if variables[port].info.data_shape.is_static and written.partial_shape.is_dynamic:
            written = net.op("Reshape", written, graph.inputs[port].shape, special_zero=False)
        if written.get_node().get_output_size() > 1:  # An Assign takes a whole node.
            written = net.convert(written, graph.input_types[port])
        sinks.append(net.named(net.openvino.op.assign(written.get_node(), variables[port])))
    return sinks


@exports(fused.cached_attention)
def cached_attention(
    net: Network,
    query: Value,
    key: Value,
    value: Value,
    past_key: Value,
    past_value: Value,
    position: Value,
    mask: Value,
    scale: float,
) -> list[Output]:
    """The pattern that OpenVINO fuses. The variables must hold `position` rows."""
    (_, heads, tokens, features), groups = query.shape, key.shape[1]
    # It demands a choice of beams, and would drop a constant one.
    beam = ops.min(ops.max(position, position.scalar(0)), position.scalar(0))

    def grown(past: Value, new: Value) -> Output:
        return net.op("Concat", net.op("Gather", past, beam, 0, batch_dims=0), new, axis=_SLOT_AXIS)

    def repeated(rows: Output) -> Output:
        if groups == heads:
            return rows
        copies = [1, 1, heads // groups, 1, 1]
        spread = net.op("Broadcast", net.op("Unsqueeze", rows, 2), copies, mode="bidirectional")
        return net.op("Reshape", spread, [1, heads, -1, features], special_zero=False)

    presents = [grown(past_key, key), grown(past_value, value)]
    bias = shapes.reshape(mask, (1,) * (4 - mask.rank) + mask.shape)
    if not same(tokens, 1):  # Padding may pass the end of the cache, and stays hidden there.
        bias = ops.pad(bias, [0] * 4, [0, 0, 0, tokens], value=-math.inf)
    start, length, step = (ops.sizes([n], [1], int32) for n in (0, tokens, 1))
    used = net.op("Slice", bias, start, position + length, step, [3])
    operands = (query, *map(repeated, presents), used, query.scalar(scale))
    return [net.op("ScaledDotProductAttention", *operands, causal=False), *presents]


@exports(fused.rotary_by_halves)
def rotary_by_halves(net: Network, input: Value, cos: Value, sin: Value) -> Output:
    """The pattern that OpenVINO fuses."""
    half, end = input.shape[3] // 2, 2**63 - 1
    first, second = (
        net.op("Slice", input, [a], [b], [1], [3]) for a, b in ((0, half), (half, end))
    )
    turned = net.op("Concat", net.op("Multiply", second, input.scalar(-1)), first, axis=-1)
    cos, sin = (shapes.unsqueeze(ops.concat([x, x], 1), [0, 1]) for x in (cos, sin))
    return net.op("Add", net.op("Multiply", input, cos), net.op("Multiply", turned, sin))
