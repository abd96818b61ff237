"""Groups the legalizer's findings and the importers' problems by cause, and prices rewrites."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from bridge.errors import Problem
from bridge.legalize import Finding
from bridge.report.cost import cost_of
from bridge.report.model import VERDICTS, Cause, Cost


def group(causes: Iterable[Cause]) -> tuple[Cause, ...]:
    """Merge causes that have one heading, so that no two read the same. The worst come first."""
    alike: defaultdict[tuple[str, str, str], list[Cause]] = defaultdict(list)
    for cause in causes:
        alike[cause.verdict, cause.op, cause.reason].append(cause)
    merged = map(_merged, alike.values())
    return tuple(sorted(merged, key=lambda cause: -VERDICTS.index(cause.verdict)))


def _merged(causes: list[Cause]) -> Cause:
    lists: dict[str, Any] = {
        field: tuple(dict.fromkeys(item for cause in causes for item in getattr(cause, field)))
        for field in ("layers", "sources", "rewrites", "assumptions")
    }
    advice = " ".join(dict.fromkeys(cause.advice for cause in causes if cause.advice))
    costs = [cause.cost for cause in causes if cause.cost is not None]
    return replace(causes[0], **lists, advice=advice, cost=sum(costs, Cost()) if costs else None)


def of_problem(problem: Problem) -> Cause:
    return Cause("unsupported", problem.op, problem.reason, (problem.layer,), advice=problem.advice)


def of_finding(finding: Finding) -> Cause:
    added = sum(map(cost_of, finding.added), -cost_of(finding.before))
    return Cause(
        finding.verdict,
        finding.op,
        finding.reason,
        (str(finding.origin),),
        tuple(dict.fromkeys(filter(None, (violation.source for violation in finding.violations)))),
        tuple(dict.fromkeys(rule.description for rule in finding.rules or () if rule.cost > 0)),
        finding.assumptions,
        "Pass --allow-lossy to accept this." if finding.lossy else finding.advice,
        None if finding.rules is None else added,
    )
