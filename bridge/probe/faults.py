"""Explains an operator's failed cases by the conditions that profiles can state."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from itertools import combinations
from operator import and_, or_
from typing import Any, NamedTuple

from bridge.ir import DataType, Node, ops
from bridge.ir.op import camel_case
from bridge.ir.types import ANY
from bridge.legalize import builtin_targets, load_profile
from bridge.legalize.conditions import CONDITIONS, Neighbours
from bridge.legalize.profile import Fault
from bridge.legalize.ranges import Ranges, range_of_array
from bridge.legalize.workarounds.packing import BY_THE_LOADER
from bridge.probe.cases import Case, Outcome

When = dict[str, Any]

# Where two explain the same failures, the earlier one wins, so the broader ones come first.
_WINDOW_FLAGS = (
    "dilated", "grouped", "padded", "irregularPadding", "outputPadded", "padReachesWindow",
    "emptyWindow", "stepBeyondImage", "depthwise", "pointwise", "batched",
)  # fmt: skip
_FLAGS = (
    "wildIndices", "repeatedIndices", "noAxes", "axisNotLast", "axesNotTrailing", "axesApart",
    "axesNotSpatial", "nearestTie", "strideBeyondSlice", "broadcastsBatch", "broadcastsInput",
    "copiesAlongLeadingAxes", "dropsMainDiagonal", "equalBounds", "severalScales", "blockwise",
    "scaleNotPositive", "emptyAxes",
)  # fmt: skip
_THRESHOLDS = {
    "rankAbove": (4, 5, 6, 7),
    "magnitudeAbove": (8, 64, 2**24, 2**53),
    "inputAbove": (8, 64, 1e30),
}
_MOST_CLAUSES = 3
# What a fault loses for each right case that it covers and for each clause, in failures covered.
# A needless rewrite is only slow, so a broad fault is the cheaper mistake.
_FALSE_ALARM_COST, _CLAUSE_COST = 0.25, 0.6


class _Fault(NamedTuple):
    """`cases` are those that it covers. A set of cases is an integer, with a bit for each."""

    cases: int
    when: When
    clauses: int


def explain(outcomes: Mapping[Case, Outcome]) -> Iterator[dict[str, Any]]:
    """Faults that cover every failure among one operator's cases, and few of its successes.

    Wide integer cases test other things than the rest, so each such type is explained alone.
    """
    by_type: dict[DataType | None, list[Case]] = {}
    for case in outcomes:
        dtype = case.node.operands[0].dtype
        by_type.setdefault(None if dtype.is_float or dtype.bits <= 8 else dtype, []).append(case)
    for only, cases in by_type.items():
        failed = _mask([outcomes[case] != "right" for case in cases])
        wrong = _mask([outcomes[case] == "wrong" for case in cases])
        for covered, when, _ in _cover(cases, failed) if failed else ():
            scope = {key: given for key, given in (("dataTypes", only), ("when", when)) if given}
            yield scope | {"effect": "wrong" if covered & wrong else "refused"}


def workarounds(failed: Sequence[Case]) -> Iterator[dict[str, Any]]:
    """The built-in faults that failed patterns show."""
    for fault in known_workarounds():
        if any(case.workaround == fault.workaround and applies_to(fault, case) for case in failed):
            yield {
                "ops": " ".join(fault.ops),
                "dataTypes": "any" if fault.data_types == ANY else sorted(fault.data_types),
                "when": {condition.name: setting for condition, setting in fault.when},
                "effect": fault.effect,
                "workaround": fault.workaround,
                "source": "measured",
                "note": fault.note,
            }


def known_workarounds() -> list[Fault]:
    """The built-in faults with workarounds, in order, but for those of speed or size."""
    # `webnn` repeats the browsers' faults in that order, so it comes first.
    profiles = map(load_profile, ["webnn", *builtin_targets()])
    faults = (
        f for profile in profiles for f in profile.faults if f.workaround not in ("", BY_THE_LOADER)
    )
    return list({repr(replace(f, source="")): f for f in faults if f.effect != "slow"}.values())


def applies_to(fault: Fault, case: Case) -> bool:
    graph = case.graph
    suspects = (node for node in graph.nodes if node.op.name in fault.ops)
    return any(fault.applies(node, Ranges(), Neighbours(graph)) for node in suspects)


def _mask(flags: Sequence[bool]) -> int:
    return sum(flag << index for index, flag in enumerate(flags))


def _cover(cases: Sequence[Case], failed: int) -> list[_Fault]:
    """Choose greedily, then choose each fault again for the failures that only it covers."""
    candidates = list(_candidates(cases, failed))
    # A rule needs the operator's plainest use to rewrite the others into.
    plain = _mask([case.kind == "operator" for case in cases]) & ~failed

    def best(faults: list[_Fault], wanted: int) -> _Fault:
        def worth(fault: _Fault) -> float:
            cost = _FALSE_ALARM_COST * (fault.cases & ~failed).bit_count()
            return (fault.cases & wanted).bit_count() - cost - _CLAUSE_COST * fault.clauses

        return max([fault for fault in faults if not fault.cases & plain] or faults, key=worth)

    def uncovered() -> int:
        return failed & ~reduce(or_, (fault.cases for fault in chosen), 0)

    chosen: list[_Fault] = []
    while left := uncovered():
        chosen.append(best([fault for fault in candidates if fault.cases & left], left))
    for fault in list(chosen):
        chosen.remove(fault)
        if left := uncovered():
            chosen.append(best([other for other in candidates if not left & ~other.cases], left))
    return chosen


def _candidates(cases: Sequence[Case], failed: int) -> Iterator[_Fault]:
    known = [(case.node, _ranges(case)) for case in cases]
    clauses: dict[int, When] = {}
    for when in _clauses([case.node for case in cases]):
        tests = [(CONDITIONS[name], setting) for name, setting in when.items()]
        if all(condition.applies_to(cases[0].node.op) for condition, _ in tests):
            held = _mask([all(c.holds(*seen, setting) for c, setting in tests) for seen in known])
            if held & failed:
                clauses.setdefault(held, when)
    yield _Fault((1 << len(cases)) - 1, {}, 0)
    for count in range(1, _MOST_CLAUSES + 1):
        for masks in combinations(clauses, count):
            settings = [setting for held in masks for setting in clauses[held].items()]
            if len(when := dict(settings)) == len(settings):
                yield _Fault(reduce(and_, masks), when, count)


def _ranges(case: Case) -> Ranges:
    """Conditions on values should see the values that the case was run on."""
    ranges = Ranges()
    for name, value in case.graph.inputs.items():
        ranges.assume(value, range_of_array(case.feeds[name]))
    return ranges


def _clauses(nodes: Sequence[Node]) -> Iterator[When]:
    op = nodes[0].op
    if later := " ".join(map(camel_case, op.operand_names[1:])):
        yield from ({"notConstant": later}, {"constant": later})
    if "padding" in op.defaults:
        yield from ({name: True} for name in _WINDOW_FLAGS)
        yield {"padded": True, "irregularPadding": False}
    yield from ({name: True} for name in _FLAGS)
    yield {"severalScales": False}
    # A condition on values holds for any graph input, so it must not stand in for another cause.
    if op is ops.conv2d:
        yield {"depthwise": True, "pointwise": True, "infiniteInput": True}
    elif op is ops.triangular:
        yield {"infiniteInput": True}
    elif "padding" not in op.defaults:
        yield from ({name: limit} for name, limits in _THRESHOLDS.items() for limit in limits)
    yield from ({"given": camel_case(name)} for name in op.operand_names if name in op.defaults)
    for name in op.defaults:
        for given in dict.fromkeys(node.args.get(name) for node in nodes):
            if isinstance(given, str | bool):
                yield {"options": {camel_case(name): given}}
            elif name == "activations" and given:
                yield {"options": {name: list(given)}}
    if op is ops.conv2d:
        yield {"depthwise": True, "options": {"strides": [2, 2]}}
