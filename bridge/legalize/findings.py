"""What legalizing a graph found."""

from dataclasses import dataclass
from typing import Literal

from bridge.errors import Problem
from bridge.ir import Graph, Node, Origin, Value
from bridge.legalize.profile import Violation
from bridge.legalize.rule import Rule


@dataclass(frozen=True)
class Finding:
    """A node that the target cannot take as it is.

    `rules` are those that rewrote it, the outermost first, or None if it stays unsupported; then
    `advice` says what to do. `added` are the nodes that took its place, and `after` their results.
    """

    before: Node
    violations: tuple[Violation, ...]
    rules: tuple[Rule, ...] | None
    advice: str = ""
    after: tuple[Value, ...] = ()
    added: tuple[Node, ...] = ()
    is_workaround: bool = False

    @property
    def origin(self) -> Origin:
        return self.before.origin

    @property
    def op(self) -> str:
        return self.before.op.name

    @property
    def reason(self) -> str:
        return "; ".join(dict.fromkeys(map(str, self.violations)))

    @property
    def lossy(self) -> bool:
        return any(rule.lossy for rule in self.rules or ())

    @property
    def assumptions(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(rule.assumption for rule in self.rules or () if rule.assumption))

    @property
    def verdict(self) -> Literal["workaround", "emulated", "lossy", "unsupported"]:
        if self.rules is None:
            return "unsupported"
        return "lossy" if self.lossy else "workaround" if self.is_workaround else "emulated"


@dataclass(frozen=True)
class Legalized:
    """A graph for a target. It may be written only if `problems` is empty.

    `assumptions` are those of the graph as a whole; each finding has its own.
    """

    graph: Graph
    findings: tuple[Finding, ...]
    assumptions: tuple[str, ...] = ()

    @property
    def problems(self) -> list[Problem]:
        return [
            Problem(str(finding.origin), finding.op, finding.reason, finding.advice)
            for finding in self.findings
            if finding.rules is None
        ]
