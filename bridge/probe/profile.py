"""Turns what a backend claims, and what it did with each case, into a profile."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bridge.ir import DataType, ops
from bridge.legalize.profile import PORTS, Limits, Profile
from bridge.legalize.reader import VERSION
from bridge.probe.cases import Case, Outcome, data_of
from bridge.probe.faults import explain, workarounds

_Tensors = dict[str, Limits]


@dataclass(frozen=True)
class Measurement:
    """`claims` are the backend's own limits. A case beyond them has no outcome."""

    backend: str
    claims: Profile
    outcomes: Mapping[Case, Outcome]
    fields: Mapping[str, Any] = field(default_factory=dict)


def write_profile(measurement: Measurement) -> str:
    """The profile as JSON, with a line for each operator and for each fault."""
    limits, faults = _findings(measurement)
    document = {
        "version": VERSION,
        "description": f"{measurement.backend}, as webnn-bridge probed it",
        "measured": True,
        "source": f"measured in {measurement.backend}",
        **measurement.fields,
        **{name: {key: _entry(limit) for key, limit in limits[name].items()} for name in limits},
    }
    lines = [f"  {json.dumps(key)}: {json.dumps(given)}" for key, given in document.items()]
    listed = ",".join(f"\n    {json.dumps(fault)}" for fault in faults)
    return "{\n" + ",\n".join([*lines, f'  "faults": [{listed}\n  ]']) + "\n}\n"


def _findings(measurement: Measurement) -> tuple[dict[str, _Tensors], list[dict[str, Any]]]:
    limits = {name: dict(tensors) for name, tensors in sorted(measurement.claims.limits.items())}
    by_op: dict[str, dict[Case, Outcome]] = {}
    for case, outcome in measurement.outcomes.items():
        if case.kind != "pattern":
            by_op.setdefault(case.node.op.name, {})[case] = outcome
    faults: list[dict[str, Any]] = []
    for name, outcomes in sorted(by_op.items()):
        if "right" not in outcomes.values():
            del limits[name]
            continue
        for case, outcome in outcomes.items():
            if outcome != "right" and _is_limit(case, outcomes):
                _narrow(limits[name], case)
        narrowed = Profile("", limits=limits)
        left = {case: o for case, o in outcomes.items() if not narrowed.violations(case.node)}
        faults += ({"ops": name, **fault, "source": "measured"} for fault in explain(left))
    # A type that cannot even be reshaped did not get in or out unharmed.
    if ops.reshape.name in limits:
        claimed = measurement.claims.limits[ops.reshape.name]["input"].data_types
        lost = claimed - limits[ops.reshape.name]["input"].data_types
        for port in PORTS:
            limits[port][port] = _without(limits[port][port], lost)
    narrowed = Profile("", limits=limits)
    failed = [
        case
        for case, outcome in measurement.outcomes.items()
        if case.kind == "pattern"
        and outcome != "right"
        and not any(map(narrowed.violations, case.graph.nodes))
    ]
    return limits, [*faults, *workarounds(failed)]


def _is_limit(case: Case, outcomes: Mapping[Case, Outcome]) -> bool:
    """A type or a rank is to blame only if the operator's plainest use works."""
    works = all(o == "right" for other, o in outcomes.items() if other.kind == "operator")
    return works and case.kind in ("data type", "rank")


def _narrow(tensors: _Tensors, case: Case) -> None:
    if case.dtype:
        for name in case.tensors:
            tensors[name] = _without(tensors[name], frozenset({case.dtype}))
    elif (rank := data_of(case.node).rank) > 2:
        for name, limit in tensors.items():
            tensors[name] = limit & Limits(max_rank=max(rank - 1, limit.min_rank))
    else:
        name = "trueValue" if case.node.op is ops.where else next(iter(tensors))
        tensors[name] &= Limits(min_rank=rank + 1)


def _without(limit: Limits, dtypes: frozenset[DataType]) -> Limits:
    return replace(limit, data_types=limit.data_types - dtypes)


def _entry(limit: Limits) -> dict[str, Any]:
    ranks = {"min": limit.min_rank, "max": limit.max_rank}
    return {
        "dataTypes": " ".join(dtype for dtype in DataType if dtype in limit.data_types),
        "rankRange": {end: rank for end, rank in ranks.items() if isinstance(rank, int)},
    }
