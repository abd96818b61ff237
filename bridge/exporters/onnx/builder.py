"""Collects ONNX nodes. Entries use it to say what an IR operator is in ONNX."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from bridge.exporters.onnx.kernels import QUANTIZED_OPSET, signature
from bridge.exporters.restated import RESTATED
from bridge.ir import Array, DataType, Node, Tensor, Value, ops
from bridge.ir.folding import as_constant, worth_folding
from bridge.ir.graph import topological
from bridge.ir.loops import Bodies
from bridge.ir.op import AnyOp
from bridge.ir.shapes.dim import may_be_empty, same
from bridge.ir.types import Shape
from bridge.lower.sizes import reshape_pattern


@dataclass(eq=False)
class Wire:
    """An ONNX value. Its type may differ from the IR value's if it holds the same numbers.

    That is how booleans stay bool and indices stay int64 from one node to the next.
    """

    dtype: str
    hint: str


@dataclass(frozen=True)
class Call:
    op_type: str
    layer: str
    inputs: Sequence[Wire | None]
    outputs: Sequence[Wire]
    attributes: dict[str, Any]

    def reads(self) -> Iterator[Wire | None]:
        yield from self.inputs
        for body in self.subgraphs().values():
            yield from (*body.outputs, *(wire for call in body.calls for wire in call.reads()))

    def subgraphs(self) -> dict[str, Subgraph]:
        return {name: x for name, x in self.attributes.items() if isinstance(x, Subgraph)}


@dataclass(frozen=True)
class Subgraph:
    inputs: Sequence[Wire]
    calls: Sequence[Call]
    outputs: Sequence[Wire]


Operand = Value | Wire | None
Result = Value | Wire
Entry = Callable[..., Result | Sequence[Result]]
_EntryT = TypeVar("_EntryT", bound=Entry)

ENTRIES: dict[AnyOp, Entry] = dict(RESTATED)
# The domain of ONNX Runtime's own operators, which stands before their names.
MICROSOFT = "com.microsoft"


def exports(op: AnyOp) -> Callable[[_EntryT], _EntryT]:
    """Register an entry: a function of the builder and a node's arguments.

    It may use IR operators too, as operands or as its result, if their entries do not lead back.
    """

    def register(entry: _EntryT) -> _EntryT:
        ENTRIES[op] = entry
        return entry

    return register


def ints(values: int | Sequence[int] | Array) -> Value:
    """An int64 tensor, as ONNX takes shapes and axes."""
    return ops.constant(values, DataType.int64)


class Builder:
    def __init__(self, opset: int) -> None:
        self.opset = opset
        self.calls: list[Call] = []
        self.initializers: dict[Wire, Tensor] = {}
        self.layer = ""
        self.domains: set[str] = set()
        self._wires: dict[Value, Wire] = {}
        self._stored: dict[Hashable, Wire] = {}
        self.named_axes: Mapping[str, tuple[Value, int]] = {}
        self.bodies = Bodies(())
        self.shared: dict[Hashable, Wire] = {}
        self._casts: dict[tuple[Wire, str], Wire] = {}
        self._transposes: dict[Wire, tuple[Wire, Shape]] = {}
        self._views: dict[Wire, tuple[Wire, Shape]] = {}

    @contextmanager
    def subgraph(self) -> Iterator[list[Call]]:
        """Collects calls apart. They may read earlier wires, but nothing later may read theirs."""
        outer = self.calls, self._wires, self._casts, self.shared
        self.calls, self.shared = [], dict(self.shared)
        self._wires, self._casts = dict(self._wires), dict(self._casts)
        try:
            yield self.calls
        finally:
            self.calls, self._wires, self._casts, self.shared = outer

    def keep_only(self, outputs: Iterable[Wire]) -> None:
        """Drop what the outputs do not need, such as the nodes that a fused operator replaces."""
        needed: set[Wire | None] = set(outputs)
        for call in reversed(self.calls):
            if needed.intersection(call.outputs):
                needed.update(call.reads())
        self.calls = [call for call in self.calls if needed.intersection(call.outputs)]
        self.initializers = {wire: x for wire, x in self.initializers.items() if wire in needed}

    def bind(self, value: Value, wire: Wire) -> None:
        self._wires[value] = wire

    def export(self, node: Node) -> None:
        """Add a node whose operands are already here."""
        result = ENTRIES[node.op](self, **node.args)
        results = result if isinstance(result, Sequence) else [result]
        for value, made in zip(node.outputs, results, strict=True):
            self.bind(value, self.held(made))

    def held(self, operand: Result) -> Wire:
        """An operand in whatever type it is held."""
        if isinstance(operand, Wire):
            return operand
        if operand not in self._wires and not operand.is_constant:
            self._export_helpers(operand)
        if operand not in self._wires:
            self.bind(operand, self._initializer(operand.node.args["tensor"]))
        return self._wires[operand]

    def _export_helpers(self, value: Value) -> None:
        """Add the IR nodes that an entry has made. Rearranged constants are stored rearranged."""
        nodes = topological([value], stop=lambda node: node.output in self._wires)
        folded = worth_folding(nodes)
        needed = {value, *(v for node in nodes if node not in folded for v in node.operands)}
        for node in nodes:
            if node.output in self._wires or node.output.is_constant:
                continue
            if node not in folded:
                self.export(node)
                continue
            for output in filter(needed.__contains__, node.outputs):
                self.bind(output, self.held(as_constant(output)))

    def _initializer(self, tensor: Tensor) -> Wire:
        key = (tensor.key, tensor.type)
        if key not in self._stored:
            self._stored[key] = Wire(str(tensor.type.dtype), f"{self.layer}.constant")
            self.initializers[self._stored[key]] = tensor
        return self._stored[key]

    def cast(self, operand: Result, dtype: str) -> Wire:
        """An operand in this type, through ONNX's Cast if it is held in another."""
        wire = self.held(operand)
        if wire.dtype == dtype:
            return wire
        if (wire, dtype) not in self._casts:
            (self._casts[wire, dtype],) = self.call("Cast", [wire], [dtype], {"to": str(dtype)})
        return self._casts[wire, dtype]

    def number(self, number: float, dtype: str) -> Wire:
        return self.held(ops.constant(number, DataType(dtype)))

    def own(self, operand: Result) -> Wire:
        """An operand in its own type."""
        return self.cast(operand, operand.dtype)

    def call(
        self,
        op_type: str,
        inputs: Sequence[Wire | None],
        types: Sequence[str],
        attributes: dict[str, Any],
    ) -> list[Wire]:
        """Add a node exactly as it is given. Attributes that are None are left out."""
        outputs = [Wire(str(dtype), self.layer) for dtype in types]
        given = {name: value for name, value in attributes.items() if value is not None}
        if domain := op_type.rpartition(".")[0]:
            self.domains.add(domain)
        elif self.opset < QUANTIZED_OPSET:
            input_types = [wire.dtype if wire else None for wire in inputs]
            signature(op_type, self.opset).check(input_types, types, given)
        self.calls.append(Call(op_type, self.layer, inputs, outputs, given))
        return outputs

    def op(self, op_type: str, *inputs: Operand, **attributes: Any) -> Wire:
        """Add a node with one output."""
        return self.multi_op(op_type, 1, *inputs, **attributes)[0]

    def multi_op(self, op_type: str, count: int, *inputs: Operand, **attributes: Any) -> list[Wire]:
        """Add a node. Data of a type that the operator lacks goes through it in a wider one."""
        form = signature(op_type, self.opset)
        wires = [None if operand is None else self.own(operand) for operand in inputs]
        dtype = next(wire.dtype for i, wire in enumerate(wires) if wire and form.is_data(i))
        carrier = form.carrier(dtype)
        wires = [self.cast(w, carrier) if w and form.is_data(i) else w for i, w in enumerate(wires)]
        fixed = [form.fixed_output_type(i) for i in range(count)]
        outputs = self.call(op_type, wires, [t or carrier for t in fixed], attributes)
        return [w if t else self.cast(w, dtype) for w, t in zip(outputs, fixed, strict=True)]

    def move(self, op_type: str, data: Value, *inputs: Operand, **attributes: Any) -> Wire:
        """Add a node that only rearranges its first input, which keeps the type it is held in."""
        return self.op(op_type, self.held(data), *inputs, **attributes)

    def reshape(self, operand: Result, shape: Sequence[int], known: Shape | None = None) -> Wire:
        """`known` is the shape of a wire. A chain of reshapes becomes one, or none."""
        wire, known = self.held(operand), operand.shape if isinstance(operand, Value) else known
        # One that keeps the shape is there to keep the runtime from fusing its neighbours.
        if wire in self._views and not (known is not None and same(known, tuple(shape))):
            wire, known = self._views[wire]
            if same(known, tuple(shape)):
                return wire
        pattern = reshape_pattern(known or (), shape)
        view = self.op("Reshape", wire, ints(pattern), allowzero=may_be_empty(shape) or None)
        if known is not None and not same(known, tuple(shape)):
            self._views[view] = wire, known
        return view

    def transpose(self, operand: Result, order: Sequence[int]) -> Wire:
        if list(order) == sorted(order):
            return self.held(operand)
        source, undone = self._transposes.get(wire := self.held(operand), (wire, ()))
        if [undone[axis] for axis in order if undone] == sorted(order):
            return source
        result = self.op("Transpose", wire, perm=order)
        self._transposes[result] = wire, tuple(order)
        return result
