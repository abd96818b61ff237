"""Turns IR values into the outputs of OpenVINO nodes."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np

from bridge.errors import Unsupported
from bridge.exporters.openvino.storage import Storage
from bridge.exporters.restated import RESTATED
from bridge.extras import require_module, switch_off_telemetry
from bridge.ir import DataType, Node, Tensor, Value, ops, originating
from bridge.ir.graph import topological
from bridge.ir.loops import Bodies
from bridge.ir.op import AnyOp
from bridge.ir.shapes.dim import is_dynamic, may_be_empty
from bridge.lower.arithmetic import rounded_once

Output = Any  # an openvino.Output
# An entry gives OpenVINO outputs, or simpler IR values, which are then exported in their turn.
Entry = TypeVar("Entry", bound=Callable[..., Any])
ENTRIES: dict[AnyOp, Callable[..., Any]] = dict(RESTATED)

# Their entries turn options into constants, which float16 would round.
_FLOAT32_OPTIONS = {ops.hard_sigmoid, ops.leaky_relu}
FIT_FIRST = "Add `+openvino` to the target."
_TYPE_NAMES = {"bool": "boolean", "bfloat16": "bf16"}


def exports(*operators: AnyOp) -> Callable[[Entry], Entry]:
    """Register a function of the network and a node's stored arguments."""

    def register(entry: Entry) -> Entry:
        ENTRIES.update(dict.fromkeys(operators, entry))
        return entry

    return register


class Network:
    """The OpenVINO nodes of one graph. A boolean stays one until something needs it as uint8."""

    def __init__(self, storage: Storage) -> None:
        switch_off_telemetry()
        self.openvino = require_module("openvino", "Writing OpenVINO IR")
        self._factory = require_module("openvino.utils.node_factory", "OpenVINO IR").NodeFactory
        self._factories: dict[int, Any] = {}
        self._outputs: dict[Value, Output] = {}
        self._converted: dict[tuple[Value, str], Output] = {}
        self._constants: dict[Hashable, Output] = {}
        self.named_axes: Mapping[str, tuple[Value, int]] = {}
        self.bodies = Bodies(())
        self.sizes: dict[Hashable, Output] = {}
        self._storage = storage
        self._layer = ""
        self._count = 0

    def inner(self) -> Network:
        """A network for the body of a loop."""
        body = Network(self._storage)
        body.bodies = self.bodies
        return body

    def element_type(self, name: str) -> Any:
        """OpenVINO's type for an IR or NumPy type."""
        short = _TYPE_NAMES.get(name) or name[0] + "".join(filter(str.isdigit, name))
        return getattr(self.openvino.Type, short)

    def parameter(self, value: Value, type_name: str) -> Any:
        shape = self.openvino.PartialShape([-1 if is_dynamic(n) else n for n in value.shape])
        node = self.openvino.op.Parameter(self.element_type(type_name), shape)
        self.bind(value, node.output(0))
        return node

    def bind(self, value: Value, output: Output) -> None:
        self._outputs[value] = output

    def add_nodes(self, nodes: Sequence[Node]) -> None:
        for node in nodes:
            if node.output not in self._outputs:
                self._layer = node.origin.name or self._layer
                with originating(node.origin):
                    made = self._export(node)
                results = made if isinstance(made, list | tuple) else [made]
                for value, result in zip(node.outputs, results, strict=False):
                    self._outputs[value] = self._with_fixed_axes(self.native(result), value.shape)

    def _with_fixed_axes(self, output: Output, shape: Sequence[int]) -> Output:
        """Beside a data-dependent dimension, OpenVINO loses fixed ones that its operators need."""
        pattern = [0 if is_dynamic(n) else n for n in shape]
        inferred = output.partial_shape
        if may_be_empty(shape) and any(n and inferred[i].is_dynamic for i, n in enumerate(pattern)):
            return self.op("Reshape", output, pattern, special_zero=True)
        return output

    def _export(self, node: Node) -> Any:
        if node.op not in ENTRIES:
            raise Unsupported(f"OpenVINO has no {node.op.name}", FIT_FIRST)
        if node.op in _FLOAT32_OPTIONS and node.output.dtype == DataType.float16:
            return rounded_once(node.op)(**node.args)
        return ENTRIES[node.op](self, **node.args)

    def native(self, operand: Value | Output) -> Output:
        """An operand in whichever type it was computed."""
        if not isinstance(operand, Value):
            return operand
        if operand not in self._outputs:
            self.add_nodes(topological([operand], lambda node: node.output in self._outputs))
        return self._outputs[operand]

    def is_boolean(self, value: Value) -> bool:
        return bool(self.native(value).get_element_type() == self.element_type("bool"))

    def as_type(self, operand: Value | Output, type_name: str) -> Output:
        output = self.native(operand)
        if output.get_element_type() == self.element_type(type_name):
            return output
        if not isinstance(operand, Value):
            return self.convert(output, type_name)
        if (operand, type_name) not in self._converted:
            self._converted[operand, type_name] = self.convert(output, type_name)
        return self._converted[operand, type_name]

    def convert(self, output: Output, type_name: str) -> Output:
        destination = self.element_type(type_name).get_type_name()
        return self.op("Convert", output, destination_type=destination)

    def op(self, kind: str, *operands: Any, opset: int = 14, **attributes: Any) -> Output:
        """The first output of a new node. An operand that is a plain integer or list is int64."""
        return self.outputs(kind, *operands, opset=opset, **attributes)[0]

    def outputs(
        self, kind: str, *operands: Any, opset: int = 14, **attributes: Any
    ) -> list[Output]:
        if opset not in self._factories:
            self._factories[opset] = self._factory(f"opset{opset}")
        inputs = [self._operand(operand) for operand in operands]
        settings = {k: list(v) if isinstance(v, tuple) else v for k, v in attributes.items()}
        try:
            node = self._factories[opset].create(kind, inputs, settings)
        except RuntimeError as error:
            reason = str(error).strip().splitlines()[-1]
            raise Unsupported(f"OpenVINO refuses this {kind}: {reason}", FIT_FIRST) from error
        return list(self.named(node).outputs())

    def _operand(self, operand: Any) -> Output:
        if isinstance(operand, Value):
            return self.as_type(operand, operand.dtype)
        if is_dynamic(operand):
            return self._operand(ops.constant(operand, DataType.int64))
        if isinstance(operand, int | list | tuple):
            return self.constant(Tensor.of(np.array(operand, np.int64)))
        return operand

    def constant(self, tensor: Tensor, shape: Sequence[int] | None = None) -> Output:
        """A constant that shares the tensor's memory, perhaps in another shape."""
        shape = tensor.type.shape if shape is None else tuple(shape)
        if (tensor.key, shape) not in self._constants:
            type = self.element_type(tensor.type.dtype)
            if tensor.type.size:
                data = self.openvino.Tensor(self._storage.bytes_of(tensor), list(shape), type)
            else:
                data = self.openvino.Tensor(type, list(shape))
            node = self.named(self.openvino.op.Constant(data, shared_memory=True))
            self._constants[tensor.key, shape] = node.output(0)
        return self._constants[tensor.key, shape]

    def named(self, node: Any) -> Any:
        """OpenVINO's own names count every node of the process, so they differ between runs."""
        self._count += 1
        layer = "".join(letter if letter.isprintable() else "_" for letter in self._layer)
        node.set_friendly_name(f"{layer}/{node.get_type_name()}_{self._count}")
        return node
