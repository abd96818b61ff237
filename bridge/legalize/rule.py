"""How a rule is declared."""

import bisect
import inspect
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from bridge.errors import UsageError
from bridge.ir import OPS, Node, originating
from bridge.ir.graph import Replacement
from bridge.ir.op import AnyOp, Op, camel_case
from bridge.legalize.profile import Profile
from bridge.legalize.ranges import Ranges

F = TypeVar("F", bound=Callable[..., Replacement])

_CONTEXT = ("node", "profile", "ranges")


@dataclass(frozen=True, eq=False)
class Rule:
    """A way to compute one operator with others."""

    name: str
    description: str
    ops: tuple[AnyOp, ...] = field(repr=False)
    function: Callable[..., Replacement] = field(repr=False)
    parameters: tuple[str, ...] = field(repr=False)
    cost: float
    assumption: str
    lossy: bool

    def apply(self, node: Node, profile: Profile, ranges: Ranges) -> Replacement:
        available: dict[str, Any] = {
            **node.args,
            "node": node,
            "profile": profile,
            "ranges": ranges,
        }
        asked = {name: available[name] for name in self.parameters}
        with originating(node.origin.through(self.name)):
            return self.function(**(asked if "node" in asked else {**node.args, **asked}))


def improves(node: Node, candidate: Node, profile: Profile, ranges: Ranges) -> bool:
    """Whether another form of a node is rid of a fault. Keeps general rules from idle detours."""
    before, after = (
        {v for v in profile.violations(n, ranges) if v.kind in ("refused", "wrong")}
        for n in (node, candidate)
    )
    return bool(before - after)


# Each operator's rules, cheapest first.
RULES: dict[AnyOp, list[Rule]] = {}
# Every rule, by the name under which a fault can ask for it.
NAMED: dict[str, Rule] = {}
COMPUTED = tuple(op for op in OPS.values() if op.operand_names)


def rewrites(
    *operators: AnyOp, cost: float = 10, assumption: str = "", lossy: bool = False
) -> Callable[[F], F]:
    """Register a function as a rule for these operators.

    It is called with the node's arguments by name, and returns the values that replace the node's
    results, or None to decline. It may also ask for `profile` and `ranges`. One that asks for
    `node` gets only the arguments that it names. Reports show the first line of its docstring.

    Rules are tried by rising `cost`, which is roughly the number of passes over the data that they
    make. One of cost 0 only restates a node, and does not count as emulation. A rule whose results
    can differ says when in `assumption`. If it is `lossy` too, the user has to opt in.
    """
    if not operators or not all(isinstance(op, Op) for op in operators):
        raise UsageError("rewrites() takes one or more operators, such as bridge.ir.ops.gelu")

    def register(function: F) -> F:
        signature = inspect.signature(function)
        named = tuple(n for n, p in signature.parameters.items() if p.kind is not p.VAR_KEYWORD)
        for op in () if "node" in named and {*named} <= {*_CONTEXT} else operators:
            _check_signature(function.__name__, signature, named, op)
        name = function.__name__.strip("_").replace("_", " ")
        description = (inspect.getdoc(function) or name).splitlines()[0]
        rule = Rule(name, description, operators, function, named, cost, assumption, lossy)
        NAMED[camel_case(function.__name__)] = rule
        for op in operators if cost < math.inf else ():
            bisect.insort(RULES.setdefault(op, []), rule, key=lambda rule: rule.cost)
        return function

    return register


def workaround(*operators: AnyOp) -> Callable[[F], F]:
    """Register a rule that runs only where a fault names it; by default, for any operator."""
    return rewrites(*operators or COMPUTED, cost=math.inf)


def _check_signature(
    name: str, signature: inspect.Signature, named: tuple[str, ...], op: AnyOp
) -> None:
    """A rule must not overlook an option, nor name one that the operator lacks."""
    stored = [argument for argument in op.annotations if argument not in op.shorthand]
    overlooks = "node" not in named and len(named) == len(signature.parameters)
    if set(named) - {*stored, *_CONTEXT} or (overlooks and set(stored) - set(named)):
        raise UsageError(f"the rule {name} for {op.name} must take ({', '.join(stored)})")
