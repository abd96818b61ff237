"""Sizes that the data decides, random numbers and loops."""

from collections.abc import Sequence

from bridge.errors import CheckError
from bridge.exporters.onnx.builder import Builder, Subgraph, Wire, exports, ints
from bridge.ir import Value, ops
from bridge.ir.checks import violations
from bridge.ir.ops.staged import stream_seed
from bridge.ir.schema import Ints
from bridge.ir.types import float32, int32, int64


@exports(ops.bind)
def bind(g: Builder, value: Value, size: int) -> Value:
    g.shared[(size,), (1,), int64] = g.cast(value, int64)
    return value


@exports(ops.check)
def check(g: Builder, value: Value, low: int, high: int, message: str) -> Wire:
    """Gather fails for an index beyond its table, and the error has its node's name."""
    failed = g.held(violations(value, low, high))
    g.layer = CheckError.MARK + message
    return g.op("Gather", ops.constant([0], int32), failed)


@exports(ops.nonzero)
def nonzero(g: Builder, input: Value, count: int) -> Wire:
    return g.call("NonZero", [g.held(input)], [int64], {})[0]


@exports(ops.non_max_suppression)
def non_max_suppression(
    g: Builder,
    boxes: Value,
    scores: Value,
    iou_threshold: Value,
    score_threshold: Value,
    max_output: int,
) -> Wire:
    operands = [
        g.own(x) for x in (boxes, scores, ints([max_output]), iou_threshold, score_threshold)
    ]
    [kept] = g.call("NonMaxSuppression", operands, [int64], {})
    rows = scores.shape[0] * scores.shape[1] * max_output
    missing = g.op("Sub", ints([rows]), g.call("Shape", [kept], [int64], {"end": 1})[0])
    return g.op("Pad", kept, g.op("Concat", ints([0, 0]), missing, ints([0]), axis=0), ints(-1))


@exports(ops.random)
def random(g: Builder, shape: Ints, distribution: str, stream: int, seed: int | None) -> Wire:
    like = g.call("ConstantOfShape", [g.held(ints(shape))], [float32], {})
    own = None if seed is None else float(stream_seed(seed, stream))
    return g.call(f"Random{distribution.capitalize()}Like", like, [float32], {"seed": own})[0]


@exports(ops.carried)
def carried(g: Builder, initial: Value, loop: int, slot: int) -> Value:
    """The state's first value. The loop's entry binds another wire inside the body."""
    return initial


@exports(ops.loop)
def loop(g: Builder, before: Sequence[Value], after: Sequence[Value]) -> list[Wire]:
    def test(flag: Value) -> Wire:
        return g.cast(g.reshape(g.own(flag), ()), "bool")

    initial = [x.node.operands[0] for x in before]
    operands = [None, test(initial[0]), *map(g.own, initial)]
    types = [x.dtype for x in before]
    inputs = [Wire(str(dtype), g.layer) for dtype in (int64, "bool", *types)]
    with g.subgraph() as calls:
        for value, wire in zip(before, inputs[2:], strict=True):
            g.bind(value, wire)
        for node in g.bodies.of(before):
            g.export(node)
        outputs = [test(after[0]), *(g.op("Identity", g.own(x)) for x in after)]
    return g.call("Loop", operands, types, {"body": Subgraph(inputs, calls, outputs)})
