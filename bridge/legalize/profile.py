"""What a target can do, and how a node falls short of it."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any, Literal

from bridge.ir import DataType, Node, Type, Value, ops
from bridge.ir.op import AnyOp, camel_case
from bridge.ir.shapes.dim import bounds, is_dynamic, is_empty, same
from bridge.ir.types import ANY
from bridge.legalize.conditions import FaultCondition, Neighbours
from bridge.legalize.ranges import Ranges

# The graph's own tensors. A profile lists each like an operator with one operand of that name.
PORTS = ("input", "constant", "output")

# The operators that only the runtime of a format has, each in a form of its own.
RUNTIME_KERNELS = (
    "cachedAttention", "flashAttention", "gatherBlockQuantized", "gatherMatmulNBits", "matmulNBits",
    "rotaryByHalves",
)  # fmt: skip

Kind = Literal["operator", "data type", "rank", "size", "refused", "wrong", "slow"]
EFFECTS = {"refused": "refuses it", "wrong": "gets it wrong", "slow": "is slow at it"}


@dataclass(frozen=True)
class Violation:
    """How a node does not fit. `text` names the limit, and `detail` the node's own options."""

    kind: Kind
    text: str
    source: str = ""
    detail: str = field(default="", compare=False)

    def __str__(self) -> str:
        return f"{self.detail}: {self.text}" if self.detail else self.text


@dataclass(frozen=True)
class Limits:
    """The tensors that one operand or result may be."""

    data_types: frozenset[DataType] = ANY
    min_rank: int = 0
    max_rank: float = math.inf

    def allows(self, value: Value) -> bool:
        return value.dtype in self.data_types and self.min_rank <= value.rank <= self.max_rank

    def __and__(self, other: Limits) -> Limits:
        ranks = max(self.min_rank, other.min_rank), min(self.max_rank, other.max_rank)
        return Limits(self.data_types & other.data_types, *ranks)

    def violations(self, name: str, value: Value, source: str) -> Iterator[Violation]:
        if value.dtype not in self.data_types:
            allowed = ", ".join(t for t in DataType if t in self.data_types) or "no type"
            text = f"{name} is {value.dtype}, but the target takes {allowed}"
            yield Violation("data type", text, source)
        if not self.min_rank <= value.rank <= self.max_rank:
            too_low = value.rank < self.min_rank
            limit = f"at least {self.min_rank}" if too_low else f"at most {self.max_rank}"
            text = f"{name} has rank {value.rank}, but the target takes {limit}"
            yield Violation("rank", text, source)


@dataclass(frozen=True)
class Fault:
    """Nodes that a backend refuses or gets wrong, though their types and ranks are allowed.

    One that names the rule for its `workaround` is looked for last, when the neighbours are known.
    """

    ops: tuple[str, ...]
    when: tuple[tuple[FaultCondition, Any], ...]
    data_types: frozenset[DataType]
    effect: Kind
    source: str
    note: str = ""
    workaround: str = ""
    # The profile that it was taken from, and what a report calls the backend that has it.
    taken_from: str = field(default="", compare=False)
    subject: str = field(default="the target", compare=False)

    def applies(self, node: Node, ranges: Ranges, neighbours: Neighbours | None = None) -> bool:
        return node.operands[0].dtype in self.data_types and all(
            condition.holds(node, ranges, setting, neighbours) for condition, setting in self.when
        )

    def violation_by(self, node: Node) -> Violation:
        """The violation, with each option that the conditions look at and that is not a default."""
        names = dict.fromkeys(name for condition, _ in self.when for name in condition.parameters)
        shown = {
            camel_case(name): list(given) if isinstance(given, tuple) else given
            for name, given in node.args.items()
            if name in names
            and name not in node.op.operand_names
            and not same(given, node.op.defaults.get(name))
        }
        return replace(self.violation, detail=", ".join(f"{k} {v}" for k, v in shown.items()))

    @cached_property
    def violation(self) -> Violation:
        clauses = [condition.describe(x) for condition, x in self.when if x is not False]
        negated = [condition.text for condition, x in self.when if x is False]
        if self.data_types != ANY:
            types = " or ".join(t for t in DataType if t in self.data_types)
            clauses.insert(0, f"its data is {types}")
        text = f"{self.subject} {EFFECTS[self.effect]}"
        text += f" when {' and '.join(clauses)}" if clauses else ""
        text += f", unless {' or '.join(negated)}" if negated else ""
        of_rank = any(condition.name == "rankAbove" for condition, _ in self.when)
        kind: Kind = "rank" if of_rank else self.effect
        source = f"{self.taken_from}: {self.source}" if self.taken_from else self.source
        return Violation(kind, f"{text} ({self.note})" if self.note else text, source)


@cache
def operand_keys(op: AnyOp) -> dict[str, str]:
    """What `opSupportLimits()` calls each operand."""
    return {name: camel_case(name) for name in op.operand_names}


@cache
def result_keys(op: AnyOp) -> tuple[str, ...]:
    """What `opSupportLimits()` calls the results. The last name covers any further ones."""
    if op is ops.split:
        return ("outputs",)
    if op.returns_sequence:
        return tuple(f"output{index}" for index in range(3 if op is ops.lstm else 2))
    return ("output",)


def named_tensors(node: Node) -> Iterator[tuple[str, Value]]:
    keys, results = operand_keys(node.op), result_keys(node.op)
    for name, value in node.op.operands_in(node.args):
        yield keys[name], value
    for index, value in enumerate(node.outputs):
        yield results[min(index, len(results) - 1)], value


@dataclass(frozen=True, eq=False)
class Profile:
    """A target's capabilities. `limits` has an entry for each operator that the target has."""

    name: str
    description: str = ""
    default_format: str = "webnn"
    measured: bool = False
    source: str = ""
    layout: str | None = None
    max_tensor_bytes: float = math.inf
    max_constant_bytes: float = math.inf
    limits: Mapping[str, Mapping[str, Limits]] = field(default_factory=dict)
    faults: tuple[Fault, ...] = ()
    hints: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # What its integer kernels want of activations and weights. x86 without VNNI adds two products
    # of bytes in 16 bits, which larger weights overflow.
    quantized_type: str = "uint8"
    max_quantized_weight: int = 63
    # Whether it can keep state between runs by itself.
    variables: bool = False

    def port(self, kind: str) -> Limits:
        return self.limits[kind][kind]

    def takes(self, op: AnyOp, dtype: DataType) -> bool:
        """Whether the target has an operator, with this data type for its data."""
        first = next(name for name in op.operand_names if name not in op.own_type)
        return (
            op.name in self.limits and dtype in self.limits[op.name][camel_case(first)].data_types
        )

    def max_rank(self, op: AnyOp) -> float:
        """The highest rank that each of an operator's tensors may have."""
        return min((t.max_rank for t in self.limits.get(op.name, {}).values()), default=math.inf)

    def violations(self, node: Node, ranges: Ranges | None = None) -> list[Violation]:
        """Why the target cannot be trusted with a node; nothing if it can."""
        if not node.operands:
            return self.port_violations(
                "input" if node.op is ops.input else "constant", node.output
            )
        if node.op is ops.resize_image:
            is_bundle = self.default_format == "webnn"
            return [] if is_bundle else [Violation("operator", "only a bundle's loader has it")]
        if node.op.staged:
            # It runs between two graphs: one gives its operands, and the next takes its result.
            ports = [*(("output", x) for x in node.operands), *(("input", y) for y in node.outputs)]
            return [found for kind, x in ports for found in self.port_violations(kind, x)]
        limits = self.limits.get(node.op.name)
        if limits is None:
            return [Violation("operator", "the target has no such operator", self.source)]
        found: list[Violation] = []
        for name, value in named_tensors(node):
            if not limits[name].allows(value):
                found += limits[name].violations(name, value, self.source)
        for value in node.outputs:
            found += self._size_violations("its result", value, self.max_tensor_bytes)
        for fault in self._faults_by_op.get(node.op.name, ()):
            if fault.applies(node, ranges or Ranges()):
                found.append(fault.violation_by(node))
        return found

    def accepts(self, node: Node) -> bool:
        return not self.violations(node)

    def is_pending(self, value: Value) -> bool:
        """Whether a value is judged only where it is used, since its user's rule may absorb it.

        Those are constants, empty tensors, reshapes to a rank that the target lacks, and the
        transpose of a constant that is too large.
        """
        op = value.node.op
        if op is ops.reshape and value.rank > self.max_rank(op):
            return True
        if op is ops.transpose and self.is_oversized(value.node.operands[0]):
            return True
        return op is ops.stored or (is_empty(value.shape) and op is not ops.input)

    def shortfalls(self, node: Node, ranges: Ranges) -> list[Violation]:
        """The violations of a node, and of the pending values that it uses."""
        found = self.violations(node, ranges)
        waiting = [value for value in node.operands if self.is_pending(value)]
        while waiting:
            source = waiting.pop().node
            found += self.violations(source, ranges)
            waiting += [v for v in source.operands if not is_empty(v.shape) and self.is_pending(v)]
        return found

    def is_oversized(self, value: Value) -> bool:
        return value.is_constant and value.type.nbytes > self.constant_room

    @property
    def constant_room(self) -> float:
        return min(self.max_tensor_bytes, self.max_constant_bytes)

    def port_violations(self, kind: str, value: Value) -> list[Violation]:
        most = self.constant_room if kind == "constant" else self.max_tensor_bytes
        found = self._size_violations(f"a graph {kind}", value, most)
        if not self.port(kind).allows(value):
            found += self.port(kind).violations(f"a graph {kind}", value, self.source)
        return found

    def _size_violations(self, name: str, value: Value, most: float) -> list[Violation]:
        # A dynamic shape outgrows the limit at some size, where the backend itself says so.
        lowest = (max(bounds(n)[0], 1) if is_dynamic(n) else n for n in value.shape)
        if 0 < (size := Type(value.dtype, tuple(lowest)).nbytes) <= most:
            return []
        if not size:
            return [Violation("size", f"{name} is empty, and WebNN has no empty tensors")]
        text = f"{name} has {size:,} bytes, but the target takes at most {most:,}"
        return [Violation("size", text, self.source)]

    @cached_property
    def _faults_by_op(self) -> dict[str, list[Fault]]:
        by_op: dict[str, list[Fault]] = {}
        for fault in self.faults:
            for name in () if fault.workaround else fault.ops:
                by_op.setdefault(name, []).append(fault)
        return by_op

    def faults_elsewhere(self, subject: str = "the target") -> tuple[Fault, ...]:
        """Its faults for another profile, whose reports must not pass them off as its own."""
        return tuple(
            replace(fault, taken_from=fault.taken_from or self.name, subject=subject)
            for fault in self.faults
        )

    def with_faults(self, faults: Iterable[Fault]) -> Profile:
        return replace(self, faults=(*self.faults, *(f for f in faults if f not in self.faults)))

    def __add__(self, other: Profile) -> Profile:
        """What both targets can do."""
        is_one_runtime = self.default_format == other.default_format
        return Profile(
            name=f"{self.name}+{other.name}",
            description=f"What both {self.name} and {other.name} can do",
            default_format=self.default_format,
            measured=self.measured and other.measured,
            source="; ".join(dict.fromkeys(filter(None, (self.source, other.source)))),
            layout=self.layout if self.layout == other.layout else None,
            max_tensor_bytes=min(self.max_tensor_bytes, other.max_tensor_bytes),
            max_constant_bytes=min(self.max_constant_bytes, other.max_constant_bytes),
            limits={
                op: {name: limit & other.limits[op][name] for name, limit in limits.items()}
                for op, limits in self.limits.items()
                if op in other.limits and (is_one_runtime or op not in RUNTIME_KERNELS)
            },
            faults=self.with_faults(other.faults).faults,
            hints={**other.hints, **self.hints},
            quantized_type="int8"
            if self.quantized_type == other.quantized_type == "int8"
            else "uint8",
            max_quantized_weight=min(self.max_quantized_weight, other.max_quantized_weight),
            variables=self.variables and other.variables,
        )
