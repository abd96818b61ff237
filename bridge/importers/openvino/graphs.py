"""A model's main graph, as the cutter sees it."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from bridge.errors import UsageError
from bridge.importers.cutting import Result, Signature, unknown_tensor
from bridge.importers.elements import data_type, holds
from bridge.importers.handlers import FAILED, Failed, Session
from bridge.importers.openvino.source import DeclaredPort, Layer, Output, Source
from bridge.importers.openvino.walker import Walker
from bridge.importers.summary import Port
from bridge.importers.variables import free_name
from bridge.ir import Origin, Value, originating
from bridge.ir.shapes.scope import assume
from bridge.lower import shapes


class MainGraph(Signature):
    """A tensor is known by any of its names, or else by its layer's, as `layer` or `layer:1`."""

    def __init__(self, source: Source) -> None:
        self.source, self.body = source, source.body
        made = [Output(x, i) for x in self.body.layers.values() for i in range(len(x.outputs))]
        self.tensors = {x.layer.name + f":{x.position}" * bool(x.position): x for x in made}
        self.tensors |= {name: x for x in made for name in x.port.names}
        self.parameters: dict[str, Layer] = {}
        for layer in self.body.of_kind("Parameter"):
            name = _name([layer.name, *layer.outputs[0].names], layer.outputs[0].names, layer.name)
            self.parameters[free_name(name, self.parameters)] = layer
        self.tensors |= {name: Output(layer, 0) for name, layer in self.parameters.items()}
        self.results: dict[str, Output] = {}
        for at, layer in enumerate(self.body.of_kind("Result")):
            own = [*source.output_names[at : at + 1], *layer.xml.get("output_names", "").split(",")]
            names = [*filter(None, own), *sorted(layer.inputs[0].port.names)]
            name = _name(names, names, layer.name.removesuffix("/sink_port_0"))
            self.results[free_name(name, self.results)] = layer.inputs[0]
        self.inputs = [self._input(name, layer) for name, layer in self.parameters.items()]
        self.outputs = [_port(name, x.port) for name, x in self.results.items()]

    def _input(self, name: str, layer: Layer) -> Port:
        ranges, noted = self.source.ranges[layer], self.source.axis_names.get(name)
        sizes = None if ranges is None else tuple(n if n == high else None for n, high in ranges)
        is_current = noted and sizes == tuple(n if isinstance(n, int) else None for n in noted)
        return Port(name, layer.outputs[0].element, tuple(noted or ()) if is_current else sizes)

    def tensor(self, name: str) -> Output:
        if name not in self.tensors and name not in self.results:
            raise unknown_tensor(name, [*self.results, *self.tensors])
        return self.tensors.get(name) or self.results[name]

    def result(self, name: str) -> Output:
        """An output may have the name of an input."""
        return self.results.get(name) or self.tensor(name)

    def assignments(self, given: Collection[Output]) -> list[Layer]:
        """The writes to variables that can be computed from these tensors."""
        return [
            layer
            for layer in self.body.of_kind("Assign")
            if all(x.op != "Parameter" for x in self.body.needed_for(layer.inputs, given))
        ]

    def inputs_for(self, outputs: Sequence[str], given: Collection[str]) -> list[str]:
        wanted, cut = [*map(self.result, outputs)], [*map(self.tensor, given)]
        needed = self.body.needed_for(wanted, cut)
        return [name for name, layer in self.parameters.items() if layer in needed]

    def declared(self, tensor: str) -> Port:
        return _port(tensor, self.tensor(tensor).port)

    def convert(
        self, session: Session, given: Mapping[Port, Value | Failed], outputs: Sequence[str]
    ) -> list[Result]:
        self._narrow({port: x for port, x in given.items() if x is not FAILED})
        tensors = {self.tensor(port.name): x for port, x in given.items()}
        walker = Walker(self.source, session, self.body, tensors)
        wanted, writes = [*map(self.result, outputs)], self.assignments(tensors)
        roots = [*wanted, *(layer.inputs[0] for layer in writes)]
        reads = [x for x in self.body.needed_for(roots, tensors) if x.op == "ReadValue"]
        walker.run(x for layer in reads for x in layer.inputs)
        first = {
            layer.attributes.get("variable_id", ""): session.attempt(
                Origin(layer.name, layer.op), _first_value, walker, layer
            )
            for layer in reads
        }
        session.finish()
        ready = {name: x for name, x in first.items() if x is not FAILED}
        walker.variables = session.variables.before(ready)
        for name, value in walker.variables.items():  # unless a layer writes it
            session.variables.after(name, value)
        walker.run(roots)
        for layer in writes:
            session.attempt(Origin(layer.name, layer.op), _assign, walker, layer)
        pairs = zip(outputs, wanted, strict=True)
        made = [(session.attempt(Origin(n, "output"), walker.value, x), x.port) for n, x in pairs]
        return [(y, _element(y, port.element)) for y, port in made]

    def _narrow(self, given: Mapping[Port, Value]) -> None:
        """Keep to the sizes that the file allows: its bounds, and those that we noted in it."""
        scope, sizes = self.source.scope, dict[str, int]()
        for port, x in given.items():
            layer = self.parameters.get(port.name)
            bounds = self.source.ranges[layer] if layer else None
            for size, name, ends in zip(x.shape, port.shape or (), bounds or (), strict=False):
                low, high = scope.ranges.get(str(name), ends)
                sizes[str(name)], origin = size, Origin(port.name, "Parameter")
                _require(size >= low, origin, f"a size of {low} or more, not {size}")
                _require(size <= high, origin, f"a size of {high} at most, not {size}")
        for needed in scope.requirements:
            if sizes.keys() >= set(needed.condition.size.names):
                _require(needed.condition.at(sizes), needed.origin, f"that {needed.condition}")


def _require(condition: object, origin: Origin, wanted: str) -> None:
    with originating(origin):
        if not assume(condition, may_fix=True):
            raise UsageError(f"{origin} needs {wanted}")


def _name(preferred: Iterable[str], names: Collection[str], otherwise: str) -> str:
    """Converters name most tensors by a number too."""
    return min((name for name in preferred if name in names), key=str.isdigit, default=otherwise)


def _port(name: str, declared: DeclaredPort) -> Port:
    return Port(name, declared.element, declared.shape)


def _element(y: Value | Failed, declared: str) -> str:
    return declared if y is FAILED or holds(y.dtype, declared) else y.dtype.value


def _first_value(walker: Walker, read: Layer) -> Value:
    if read.inputs:
        return walker.value(read.inputs[0])
    [port] = read.outputs
    return shapes.full([size or 0 for size in port.shape], 0, data_type(port.element))


def _assign(walker: Walker, layer: Layer) -> None:
    if (name := layer.attributes["variable_id"]) in walker.variables:
        walker.session.variables.after(name, walker.value(layer.inputs[0]))
