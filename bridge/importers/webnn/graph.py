"""One graph of the JSON form."""

from collections.abc import Collection, Mapping

import numpy as np

from bridge.bundle.format import PORT_TYPES
from bridge.errors import GraphError, did_you_mean
from bridge.importers.cutting import unknown_tensor
from bridge.importers.options import ImportOptions
from bridge.importers.webnn.fields import Field
from bridge.importers.webnn.weights import WeightsFile, stored_tensor
from bridge.ir import DataType, Graph, Node, Origin, Tensor, Type, Value, ops, originating
from bridge.ir.checks import computable_from
from bridge.ir.graph import topological
from bridge.ir.loops import Bodies
from bridge.ir.packed import Packing
from bridge.ir.serialization import read_call, read_number
from bridge.ir.shapes.dim import is_dynamic, surely
from bridge.ir.shapes.scope import Scope, narrowing
from bridge.ir.shapes.serialization import read_scope
from bridge.ir.types import WEBNN_TYPES

_MAX_RANK = 32


def ordered(parent: Field, field: str, order_field: str) -> dict[str, Field]:
    """An object's members, in the order that its sibling list gives, or else as written."""
    members = parent.get(field, {}).members()
    if order_field not in parent:
        return members
    names = [item.of(str) for item in parent[order_field].items()]
    if sorted(names) != sorted(members):
        parent[order_field].fail(f"must list each of the {field} once")
    return {name: members[name] for name in names}


class GraphReader:
    def __init__(
        self, graph: Field, files: Mapping[str, WeightsFile], options: ImportOptions
    ) -> None:
        self._graph = graph.only(
            "inputs",
            "inputOrder",
            "constants",
            "nodes",
            "nativeDrawback",
            "stages",
            "outputs",
            "outputOrder",
            "sizes",
            "boundSizes",
            "requires",
        )
        self._files = files
        self._options = options
        self._values: dict[str, Value] = {}
        self._binders: dict[str, Value] = {}
        self._checks: list[Value] = []
        try:
            self._scope = read_scope(graph.value)
        except GraphError as error:
            graph.fail(f"is invalid: {error}")

    def read(self) -> Graph:
        with narrowing():
            graph = self._read()
        axes = {str(size) for value in graph.inputs.values() for size in value.shape}
        for name in self._scope.given.keys() - axes:
            self._graph["sizes"][name].fail("is not an axis of any input")
        return graph

    def _read(self) -> Graph:
        inputs = ordered(self._graph, "inputs", "inputOrder")
        for name, port in inputs.items():
            type = _type(port.only("dataType", "shape", "portType"), self._scope)
            if not name:
                port.fail("needs a name")
            self._define(name, ops.input(name, type.dtype, type.shape), port)
        for name, constant in self._graph.get("constants", {}).members().items():
            with originating(Origin(name, "constant")):
                self._define(name, self._constant(constant), constant)
        for node in self._graph.get("nodes", []).items():
            # A `fused` mark only repeats the plain nodes, which are recognized again.
            self._add_node(
                node.only("op", "args", "options", "outputs", "results", "origin", "fused")
            )
        outputs = ordered(self._graph, "outputs", "outputOrder")
        if not outputs:
            self._graph.fail("has no outputs")
        results = {name: self._output(port) for name, port in outputs.items()}
        if self._options.outputs:
            results = _pick(self._values | results, self._options.outputs)
        bodies = Bodies(topological(results.values()))
        for name in (name for name, value in results.items() if value.node in bodies):
            self._graph.fail(f"has the output {name!r} inside a loop")
        fed = _pick(self._values, self._options.inputs or inputs).values()
        types = _port_types(inputs), _port_types(outputs)
        checks = computable_from(set(fed), self._checks)
        return Graph(results, fed, *types, self._binders.values(), checks)

    def _define(self, name: str, value: Value, place: Field) -> None:
        if name in self._values:
            place.fail(f"defines {name!r} a second time")
        if name in self._options.inputs:
            value = ops.input(name, value.dtype, value.shape)
        self._values[name] = value

    def _value(self, name: str, place: Field) -> Value:
        if name not in self._values:
            self._refuse_unknown(name, place)
        return self._values[name]

    def _refuse_unknown(self, name: str, place: Field) -> None:
        for node in self._graph.get("nodes", []).items():
            if name in node["outputs"].of(list):
                place.fail(
                    f"uses {name!r} before {node.where} defines it. "
                    "Nodes must come in the order in which they run, and cannot form a cycle."
                )
        place.fail(f"uses {name!r}, which nothing defines.{did_you_mean(name, self._values)}")

    def _constant(self, constant: Field) -> Value:
        if "steps" not in constant:
            return ops.constant(self._tensor(constant))
        constant.only("dataType", "shape", "steps", "scale", "zeroPoint", "firstRow", "activations")
        values, scale = self._tensor(constant["steps"]), self._tensor(constant["scale"])
        zero_point = self._tensor(constant["zeroPoint"]) if "zeroPoint" in constant else None
        packing = Packing(values, scale, zero_point, constant.get("firstRow", 0).size())
        type, whole = _type(constant), values.type.shape
        if not (
            type.dtype.is_float and type.rank and whole and values.type.dtype != DataType.uint32
        ):
            constant.fail("must be a float with axes, quantized to int32 or to 4 or 8 bits")
        is_inside = packing.first_row + type.shape[0] <= whole[0] and type.shape[1:] == whole[1:]
        if not (is_inside and (type.shape == whole or packing.has_rows)):
            constant.fail(f"cannot be cut from its quantized values, {values.type}")
        try:
            return packing.dequantized(type)
        except GraphError as error:
            constant.fail(f"is invalid: {error}")

    def _tensor(self, constant: Field) -> Tensor:
        type = _type(constant)
        if "file" not in constant:
            return _inline(constant.only("dataType", "shape", "data")["data"], type)
        return stored_tensor(constant, type, self._files)

    def _add_node(self, node: Field) -> None:
        names = [name.of(str) for name in node["outputs"].items()]
        options = node.get("options", {})
        for argument in (*node["args"].items(), *options.members().values()):
            argument.check_numbers()
        op, label = node["op"].of(str), options.get("label", names[0] if names else "").of(str)
        source = node.get("origin", {}).only("op", "module", "rules")
        origin = Origin(
            label,
            source.get("op", op).of(str),
            source.get("module", "").of(str),
            rules=tuple(rule.of(str) for rule in source.get("rules", []).items()),
        )
        try:
            with originating(origin):
                values = read_call(
                    node.value, lambda name: self._value(name, node), self._scope
                ).outputs
        except GraphError as error:
            node.fail(f"({label}) is invalid: {error}")
        self._follow_binds(values[0].node, node)
        if values[0].node.op is ops.check:
            self._checks += values
        if len(names) != len(values):
            node.fail(f"names {len(names)} outputs, but this {op} has {len(values)}")
        for name, value in zip(names, values, strict=True):
            self._define(name, value, node)

    def _follow_binds(self, made: Node, place: Field) -> None:
        if made.op is ops.bind:
            if (name := str(made.args["size"])) in self._binders:
                place.fail(f"binds the size {name!r} a second time")
            self._binders[name], self._scope.data_dependent[name] = made.output, made.origin
        for name in self._scope.data_dependent.keys() & made.size_names - self._binders.keys():
            place.fail(f"uses the size {name!r} before a node binds it")

    def _output(self, port: Field) -> Value:
        port.only("operand", "dataType", "shape", "portType")
        value = self._value(port["operand"].of(str), port)
        # A dynamic size has many formulas, so only a fixed shape is compared.
        shape = {} if is_dynamic(value.shape) else {"shape": list(value.shape)}
        for field, actual in {"dataType": value.dtype, **shape}.items():
            if field in port and port[field].value != actual:
                port[field].fail(f"disagrees with its operand, which is {value.type}")
        return value


def _pick(values: Mapping[str, Value], names: Collection[str]) -> dict[str, Value]:
    for name in names:
        if name not in values:
            raise unknown_tensor(name, values)
    return {name: values[name] for name in names}


def _port_types(ports: Mapping[str, Field]) -> dict[str, str]:
    return {name: p["portType"].one_of(PORT_TYPES) for name, p in ports.items() if "portType" in p}


def _type(descriptor: Field, scope: Scope | None = None) -> Type:
    shape = tuple(
        scope.size(axis.one_of(scope.given))
        if scope and scope.given and isinstance(axis.value, str)
        else axis.size()
        for axis in descriptor["shape"].items()
    )
    if len(shape) > _MAX_RANK:
        descriptor["shape"].fail(f"has more than {_MAX_RANK} axes")
    if surely(Type(DataType.uint8, tuple(filter(None, shape))).size >= 2**53):
        descriptor["shape"].fail("has too many elements")
    return Type(DataType(descriptor["dataType"].one_of(WEBNN_TYPES)), shape)


def _inline(data: Field, type: Type) -> Tensor:
    if len(data.of(list)) != type.size:
        data.fail(f"has {len(data.value)} values, but {type} has {type.size}")
    data.check_numbers()
    numbers = [read_number(item) for item in data.value]
    low, high = type.dtype.bounds
    for index, number in enumerate(numbers):
        is_number = isinstance(number, int | float) and not isinstance(number, bool)
        if not (is_number and (type.dtype.is_float or (low <= number <= high and number % 1 == 0))):
            data.items()[index].fail(f"is not a value of the type {type.dtype}")
    with np.errstate(over="ignore"):
        return Tensor.of(np.array(numbers, type.dtype.numpy).reshape(type.shape), type.dtype)
