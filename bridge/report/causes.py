"""Groups the legalizer's findings and the importers' problems by cause, and prices rewrites."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from bridge.errors import Problem
from bridge.ir import Model, Node, ops
from bridge.ir.packed import as_shipped
from bridge.ir.shapes.dim import typical
from bridge.legalize import Finding
from bridge.report.model import VERDICTS, Cause, Cost


def group(causes: Iterable[Cause]) -> tuple[Cause, ...]:
    """Merge causes that differ only in their layers. The worst come first."""
    alike: defaultdict[Cause, list[Cause]] = defaultdict(list)
    for cause in causes:
        alike[replace(cause, layers=(), cost=None)].append(cause)
    merged = []
    for shared, members in alike.items():
        layers = tuple(dict.fromkeys(layer for member in members for layer in member.layers))
        costs = [member.cost for member in members if member.cost is not None]
        merged.append(replace(shared, layers=layers, cost=sum(costs, Cost()) if costs else None))
    return tuple(sorted(merged, key=lambda cause: -VERDICTS.index(cause.verdict)))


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


def cost_of(node: Node) -> Cost:
    written = 0 if node.op is ops.reshape else sum(value.type.nbytes for value in node.outputs)
    return Cost(int(bool(node.operands)), typical(_arithmetic(node)), typical(written))


def _arithmetic(node: Node) -> Any:
    """An estimate: two operations for a multiply-add, and one an element for anything else."""
    args, size = node.args, node.output.size
    if node.op.moves_data or not node.operands or not typical(size):
        return 0
    if node.op in (ops.conv2d, ops.conv3d):
        outputs = args["filter"].shape[args.get("filter_layout", "o").index("o")]
        return 2 * size * args["filter"].size // outputs
    if node.op is ops.conv_transpose2d:
        inputs = args["filter"].shape[args["filter_layout"].index("i")]
        return 2 * args["input"].size * args["filter"].size // inputs
    if node.op in (ops.matmul, ops.gemm):
        return 2 * size * args["a"].shape[0 if args.get("a_transpose") else -1]
    if "recurrent_weight" in args:
        frames = math.prod(args["input"].shape[:-1])
        return 2 * frames * (args["weight"].size + args["recurrent_weight"].size)
    if "window_dimensions" in args:
        return size * math.prod(args["window_dimensions"])
    return max(size, node.operands[0].size, key=typical)


def weight_bytes(model: Model) -> int:
    """The size of a model's constants, with shared ones counted once."""
    constants = (n for graph in model.graphs.values() for n in graph.nodes if n.op is ops.stored)
    return sum({t.key: t.type.nbytes for n in constants for t in as_shipped(n.output)}.values())
