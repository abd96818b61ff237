"""Makes a graph's checks cheap, adds those that its target needs, and gives them their last form.

A check is proved away by ranges where it can be. Else it moves as near to the inputs as it can,
where it is a limit that a loader tests without the graph. The rest are computed.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial

from bridge.ir import DataType, Graph, Node, Value, dynamic, ops, originating, rebuild
from bridge.ir import checks as stated
from bridge.ir.graph import Replacement
from bridge.ir.loops import Bodies
from bridge.ir.matching import either_order, number
from bridge.ir.node import Args
from bridge.ir.origin import Origin
from bridge.ir.shapes.dim import atoms, bounds, is_dynamic, may_be_empty, size_of
from bridge.ir.shapes.scope import UNBOUNDED, Scope
from bridge.ir.types import float32, int32, int64, uint32, uint64
from bridge.legalize.profile import Profile
from bridge.legalize.ranges import MOVES, Range, Ranges
from bridge.legalize.retyping import narrowed_types
from bridge.legalize.rules.data_types import in_32_bits
from bridge.legalize.search import Search
from bridge.lower.sizes import LONGEST_AXIS, may_exceed_int32, named_axes, realistic_bounds

Narrowed = Mapping[DataType, DataType]

_KEEP_EVERY_ELEMENT = (ops.expand, ops.identity, ops.reshape, ops.reverse, ops.tile, ops.transpose)
# Where their operands have wrapped round, these still give the low bits of the right result.
_MODULAR = (
    *(op for op in MOVES if op.moves_data),
    ops.add, ops.cast, ops.cumulative_sum, ops.mul, ops.neg, ops.pad, ops.reduce_product,
    ops.reduce_sum, ops.sub, ops.triangular,
)  # fmt: skip
_GROWING = (
    ops.abs, ops.add, ops.cast, ops.cumulative_sum, ops.div, ops.mul, ops.neg, ops.pow, ops.prelu,
    ops.reduce_l1, ops.reduce_product, ops.reduce_sum, ops.reduce_sum_square, ops.sub,
)  # fmt: skip
_WIDE = (uint32, int64, uint64)
_OVERFLOWS = "gives an integer that does not fit {}, the widest that this target has"
# How many integers are read back as they are, with no reduction.
_FEW = 4


class _FiniteRanges(Ranges):
    """Bounds for integers' sake. What a cast makes of NaN or infinity, no source defines."""

    def _infer(self, value: Value) -> Range:
        node = value.node
        if node.op is ops.log:
            return Range(-104, 89)
        if node.op in (ops.floor, ops.ceil, ops.round_even):
            inner = self.of(node.operands[0])
            return Range(inner.low - 1, inner.high + 1)
        if node.op is ops.iota:
            return Range(0, min(bounds(value.size)[1], LONGEST_AXIS) - 1)
        if node.op is ops.sizes and value.dtype != int32:
            ends = [end for size in node.args["numbers"] for end in realistic_bounds(size)]
            return Range(min(ends), max(ends))
        return super()._infer(value)

    def narrow(self, value: Value, low: float, high: float) -> None:
        known = self.of(value)
        self.assume(value, Range(min(max(known.low, low), high), max(min(known.high, high), low)))


def simplify_checks(graph: Graph) -> Graph:
    """The graph without the checks that follow from ranges, or from other checks."""
    if not graph.checks:
        return graph
    by_value: defaultdict[Value, list[Value]] = defaultdict(list)
    for check in map(_moved_back, graph.checks):
        by_value[check.node.operands[0]].append(check)
    ranges, kept = _ranges_for(graph), list[Value]()
    for value in (v for node in graph.nodes for v in node.outputs if v in by_value):
        seen = set()
        for check in sorted(by_value[value], key=_width):
            _, low, high, _ = check.node.args.values()
            (lowest, surely_low), (surely_high, highest) = bounds(low), bounds(high)
            is_proved = ranges.of(value).within(surely_low, surely_high)
            if not (is_proved or str((low, high)) in seen or stated.is_within(value, low, high)):
                seen.add(str((low, high)))
                kept.append(check)
                ranges.narrow(value, lowest, highest)
    return graph if kept == graph.checks else graph.with_checks(kept)


def _width(check: Value) -> int:
    return bounds(check.node.args["high"])[1] - bounds(check.node.args["low"])[0]


def _ranges_for(graph: Graph) -> _FiniteRanges:
    ranges = _FiniteRanges()
    for name, value in graph.inputs.items():
        if graph.input_types[name] == "bool":
            ranges.assume(value, Range(0, 1))
    return ranges


def _moved_back(check: Value) -> Value:
    """The same condition, on the earliest value that decides it."""
    value, low, high, message = check.node.args.values()
    while step := _step_back(value, low, high):
        value, low, high = step
    if value is check.node.operands[0]:
        return check
    with originating(check.node.origin):
        return ops.check(value, low, high, message)


def _step_back(value: Value, low: int, high: int) -> tuple[Value, int, int] | None:
    if value.node.op in _KEEP_EVERY_ELEMENT or stated.is_widening(value):
        inner = value.node.operands[0]
        # An input's type says no more than that its values fit, and expanding may give nothing.
        is_alike = inner.dtype.bits >= 32 and inner.dtype.is_signed
        return (inner, low, high) if is_alike and bounds(value.size)[0] > 0 else None
    if value.dtype != int64 or is_dynamic((low, high)):  # a narrower type may wrap round
        return None
    for inner, other in either_order(value, ops.add):
        if (shift := number(other)) is not None:
            return inner, low - int(shift), high - int(shift)
    for inner, other in either_order(value, ops.mul):
        if (factor := int(number(other) or 0)) > 0:
            return inner, -(-low // factor), high // factor
    return None


def with_target_checks(graph: Graph, profile: Profile) -> Graph:
    """The graph with all the checks that it needs on a target, in the form that is written."""
    narrowed = narrowed_types(profile)
    graph = simplify_checks(graph)
    if added := [*_overflow_checks(graph, narrowed), *_in_32_bits(graph, profile, narrowed)]:
        graph = simplify_checks(graph.with_checks([*graph.checks, *added]))
    graph = _out_of_loops(graph, narrowed)
    if profile.default_format == "webnn":  # its loader knows the sizes, and tests them itself
        final = [_readable(check, narrowed) for check in graph.checks]
    else:
        final = [*map(_on_an_input, graph.checks), *_size_checks(graph)]
        final += _formula_checks(graph, int64 in narrowed, profile.default_format == "openvino")
    return graph if final == graph.checks else graph.with_checks(final)


def _overflow_checks(graph: Graph, narrowed: Narrowed) -> Iterator[Value]:
    """A check for each value that may have wrapped round, where more than its low bits matter.

    A float32 estimate is computed beside it. They differ hardly at all, or by 2^32 or more.
    """
    ranges, estimates = _ranges_for(graph), dict[Value, Value]()
    limits = {check.node.operands[0]: check.node.args for check in graph.checks}

    def settle(value: Value) -> Iterator[Value]:
        if value in estimates:
            with originating(value.node.origin):
                yield _fits(value, estimates, narrowed[value.dtype])
            del estimates[value]
            ranges.narrow(value, *narrowed[value.dtype].bounds)

    for node in graph.nodes if narrowed else ():
        result = node.output.dtype
        is_modular = node.op in _MODULAR and not result.is_float
        is_modular = is_modular and (result in narrowed or result.bits <= 32)
        for name, operand in node.op.operands_in(node.args):
            if not is_modular or name in node.op.own_type:
                yield from settle(operand)
        for value in (v for v in node.outputs if v.dtype in narrowed and not v.is_static):
            new = narrowed[value.dtype]
            may_wrap = node.op in _GROWING or any(x in estimates for x in node.operands)
            if may_wrap and not ranges.of(value).fits(new):
                with originating(node.origin):
                    if not node.operands[0].dtype.is_float:
                        estimates[value] = _estimate(value, estimates)
                        continue
                    if node.operands[0].dtype == float32:
                        yield _converts(node.operands[0], value.dtype, new)
            ranges.narrow(value, *new.bounds)
            if limit := limits.get(value):
                ranges.narrow(value, bounds(limit["low"])[0], bounds(limit["high"])[1])
    for value in graph.outputs.values():
        yield from settle(value)


def _in_32_bits(graph: Graph, profile: Profile, narrowed: Narrowed) -> Iterator[Value]:
    """Checks for the single nodes that a target with wide integers can only compute in int32."""
    search = Search(profile, Ranges())
    search.settled.update(graph.nodes)
    for node in graph.nodes:
        wide = [x for x in node.operands if x.dtype in _WIDE and x.dtype not in narrowed]
        found = wide and search.violations(node) and search.solve(node, allow_lossy=False)
        if found and any(rule.function is in_32_bits for rule in found.rules):
            with originating(node.origin):
                reason = "takes an integer that does not fit int32, which this target needs there"
                yield from (stated.make(x, -(2**31), 2**31 - 1, reason) for x in wide)
                if node.op in _GROWING and node.output.dtype in _WIDE:
                    yield _agrees(node.output, _estimate(node.output, {}), int32)


def _estimate(value: Value, estimates: Mapping[Value, Value]) -> Value:
    def in_floats(x: Value) -> Value:
        return estimates.get(x) or ops.cast(x, float32)

    node = value.node
    if node.op is ops.cast:
        return in_floats(node.operands[0])
    own = {name: node.args[name] for name in node.op.own_type}
    return node.op.node(node.map_operands(in_floats) | own).outputs[value.index]


def _fits(value: Value, estimates: Mapping[Value, Value], new: DataType) -> Value:
    inner, (low, high) = value, map(int, new.bounds)
    while inner in estimates and (step := _step_back(inner, low, high)):
        inner, low, high = step
    if inner not in estimates:
        return stated.make(inner, low, high, _OVERFLOWS.format(new))
    return _agrees(value, estimates[value], new)


def _agrees(value: Value, estimate: Value, new: DataType) -> Value:
    gap = ops.abs(estimate - ops.cast(value, float32))
    agrees = ops.lesser(gap, gap.scalar(2 ** (new.bits - 2)))
    if not value.dtype.is_signed:
        agrees = ops.logical_and(agrees, ops.greater(estimate, gap.scalar(-0.5)))
    return stated.make(ops.cast(agrees, int32), 1, 1, _OVERFLOWS.format(new))


def _converts(x: Value, old: DataType, new: DataType) -> Value:
    """A float that `old` cannot hold either has no defined result, so the source cannot use it."""
    size = ops.abs(x)
    is_large = ops.greater_or_equal(size, x.scalar(new.bounds[1] + 1.0))
    is_lost = ops.logical_and(is_large, ops.lesser(size, x.scalar(old.bounds[1] + 1.0)))
    return stated.make(ops.cast(is_lost, int32), 0, 0, _OVERFLOWS.format(new))


def _failures(check: Node, narrowed: Narrowed) -> Value:
    """Its limits become constants, which must fit the type that the value gets."""
    value, low, high, _ = check.args.values()
    if (new := narrowed.get(value.dtype)) and not is_dynamic((low, high)):
        low, high = max(low, int(new.bounds[0])), min(high, int(new.bounds[1]))
    return stated.failures(value, low, high)


def _out_of_loops(graph: Graph, narrowed: Narrowed) -> Graph:
    """A loop carries whether a check in its body has failed, and that is checked after it."""
    if not graph.checks or not any(node.op is ops.carried for node in graph.nodes):
        return graph
    bodies = Bodies(graph.nodes)
    for node in (node for node in graph.nodes if node.op is ops.loop):
        before, after = node.args["before"], node.args["after"]
        if not (inner := [step for step in bodies.of(before) if step.op is ops.check]):
            continue
        with originating(node.origin):
            loop, zero = before[0].node.args["loop"], ops.constant([0], int32)
            free = 1 + max(x.node.args["slot"] for x in before)
            flags = [ops.carried(zero, loop, free + at) for at in range(len(inner))]
            counts = (_failures(check, narrowed) for check in inner)
            ends = ops.loop([*before, *flags], [*after, *map(ops.max, flags, counts)])
        outer = [check for check in graph.checks if check.node not in inner]
        for check, flag in zip(inner, ends[len(before) :], strict=True):
            with originating(check.origin):
                outer.append(ops.check(flag, 0, 0, check.args["message"]))
        longer = partial(_replacing, node, ends[: len(before)])
        return _out_of_loops(rebuild(graph.with_checks(outer), longer), narrowed)
    # The rest are in loops whose results nothing reads.
    return graph.with_checks([check for check in graph.checks if check.node not in bodies])


def _replacing(old: Node, new: Replacement, node: Node, args: Args) -> Replacement:
    return new if node is old else None


def _on_an_input(check: Value) -> Value:
    """A limit's message says what to give instead."""
    value, low, high, message = check.node.args.values()
    if value.node.op is not ops.input or f"input {value.node.args['name']!r}" in message:
        return check
    limit = f"input {value.node.args['name']!r} must hold values from {low} to {high}"
    return check.node.with_args({"message": f"{message}: {limit}"}).output


def _readable(check: Value, narrowed: Narrowed) -> Value:
    """A check on an input, or on a few int32 that a loader reads back with the outputs."""
    value, low, high, message = check.node.args.values()
    if value.node.op is ops.input and value.dtype in (int32, int64):
        return _on_an_input(check)
    with originating(check.node.origin):
        if narrowed.get(value.dtype, value.dtype) != int32 or may_be_empty(value.shape):
            value, low, high = _failures(check.node, narrowed), 0, 0
        if is_dynamic(value.size) or value.size > _FEW:
            ends = (ops.reshape(end(value), [1]) for end in (ops.reduce_min, ops.reduce_max))
            value = ops.concat(list(ends), 0)
        value = value if value.rank == 1 else ops.reshape(value, [value.size])
        return ops.check(value, low, high, message)


def _size_checks(graph: Graph) -> Iterator[Value]:
    """The sizes that the graph is right for, since ONNX and OpenVINO cannot declare them."""
    scope = dynamic.scope_of(graph) or Scope()
    given, bound = named_axes(graph), dynamic.data_dependent_names(graph)
    ranges = _ranges_for(graph)
    counted = {str(x.node.args["size"]): ranges.of(x.node.operands[0]) for x in graph.binders}
    for name in (*given, *bound):
        low, high = scope.ranges[name]
        layers = [layer for end in (0, 1) if (layer := scope.deciders.get((name, end)))]
        if layers or ((low, high) != (1, UNBOUNDED) if name in given else counted[name].low < low):
            with originating(layers[-1] if layers else Origin(name)):
                message = f"the dimension {name!r} must be {dynamic.format_range(low, high)}"
                yield ops.check(ops.sizes([scope.size(name)], [1], int32), low, high, message)
    for needed in dynamic.requirements_on(scope, (*given, *bound)):
        relation = needed.condition.relation
        with originating(needed.origin):
            value = ops.sizes([needed.condition.size], [1], int32)
            if relation == "nonzero":
                value = ops.cast(ops.equal(value, value.scalar(0)), int32)
            high = UNBOUNDED if relation == "nonnegative" else 0
            yield stated.make(
                value, 0, high, f"needs other sizes: {dynamic.sentence(scope, needed)}"
            )


def _formula_checks(graph: Graph, is_narrowed: bool, in_int32: bool) -> Iterator[Value]:
    """Size formulas that may outgrow int32, in tensors or, if computed `in_int32`, on the way."""
    seen: set[str] = set()
    for node in graph.nodes if is_narrowed else ():
        is_tensor = node.op is ops.sizes and not node.output.dtype.is_float
        for size in node.sizes:
            sides = (
                side for atom in atoms(size.terms) if not isinstance(atom, str) for side in atom[1:]
            )
            parts = [size_of(size.scope, side) for side in sides] if in_int32 else []
            for part in filter(may_exceed_int32, [size] * is_tensor + parts):
                if str(part) not in seen:
                    seen.add(str(part))
                    with originating(node.origin):
                        estimate = ops.abs(ops.sizes([part], [1], float32))
                        fits = ops.lesser(estimate, estimate.scalar(2**31 - 2**10))
                        reason = f"computes {part}, which does not fit int32 at these sizes"
                        yield stated.make(ops.cast(fits, int32), 1, 1, reason)
