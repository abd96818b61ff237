"""A model's main graph, as the cutter sees it."""

import shlex
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate

import onnx

from bridge.errors import CheckError, Unsupported, UsageError
from bridge.importers.cutting import Result, Signature, unknown_tensor
from bridge.importers.elements import holds
from bridge.importers.handlers import FAILED, Failed, Session
from bridge.importers.onnx.elements import Typed
from bridge.importers.onnx.source import Layer, Source, read_port
from bridge.importers.onnx.walker import Scope, Walker
from bridge.importers.summary import Port
from bridge.ir import Origin, Value
from bridge.lower import shapes

# Advice on where to cut has few names, since a person has to read and paste them.
_ADVICE_LENGTH = 200


class MainGraph(Signature):
    def __init__(self, source: Source) -> None:
        self.source, self.body = source, source.graph
        # An input that has an initializer is a weight.
        self.inputs = [port for port in self.body.inputs if port.name not in self.body.initializers]
        self.outputs = self.body.outputs

    def inputs_for(self, outputs: Sequence[str], given: Collection[str]) -> set[str]:
        body = self.body
        names = [*(port.name for port in body.inputs), *body.initializers, *body.producers]
        if unknown := [name for name in (*given, *outputs) if name not in names]:
            raise unknown_tensor(unknown[0], names)
        return {*outputs, *(n for layer in body.needed_for(outputs, given) for n in layer.reads)}

    def declared(self, tensor: str) -> Port:
        model = self.source.proto
        with suppress(
            onnx.shape_inference.InferenceError, onnx.checker.ValidationError, ValueError
        ):
            model = onnx.shape_inference.infer_shapes(model, data_prop=True)
        graph = model.graph
        for port in map(read_port, (*graph.value_info, *graph.output, *graph.input)):
            if port.name == tensor and port.dtype != "undefined":
                invented = [s for s in port.shape or () if str(s).startswith("unk__")]
                shape = port.shape and tuple(None if s in invented else s for s in port.shape)
                return replace(port, shape=shape)
        raise UsageError(f"{tensor!r} cannot be an input: the model does not give its data type")

    def convert(
        self, session: Session, given: Mapping[Port, Value | Failed], outputs: Sequence[str]
    ) -> list[Result]:
        scope = Scope(self.body, self.source.opsets, {})
        for port, x in given.items():
            # An empty input, such as a cache before the first step, has nothing to read.
            data = x if x is FAILED or x.size else shapes.full(x.shape, 0, x.dtype)
            scope.tensors[port.name] = FAILED if data is FAILED else Typed(data, port.dtype)
        layers = self.body.needed_for([*outputs, *self._checks(scope.tensors)], scope.tensors)
        Walker(self.source, session, outputs).run(layers, scope)
        ports = {n: Port(n, "undefined", None) for n in outputs} | {p.name: p for p in self.outputs}
        made = {n: session.attempt(Origin(n, "output"), _output, ports[n], scope) for n in outputs}
        results = {name: typed for name, typed in made.items() if typed is not FAILED}
        if session.problems:
            session.finish(_cut_advice(layers, scope, list(results)))
        return [(results[name].value, results[name].element) for name in outputs]

    def _checks(self, given: Collection[str]) -> list[str]:
        """The run-time checks in our own files, which no output reads, if they can be fed."""
        missing = {port.name for port in self.inputs}.difference(given)
        checks = (x.outputs[0] for x in self.body.layers if x.name.startswith(CheckError.MARK))
        return [
            x for x in checks if not (missing and missing.intersection(self.inputs_for([x], given)))
        ]


def _output(port: Port, scope: Scope) -> Typed:
    typed = scope.typed(port.name, "an output")
    if not isinstance(typed.value, Value):
        raise Unsupported("only a tensor can be an output, not a sequence or an empty optional")
    if port.dtype == "undefined":
        return typed
    if not holds(typed.value.dtype, port.dtype):
        raise Unsupported(f"it is declared as {port.dtype}, but computed as {typed.element}")
    return Typed(typed.value, port.dtype)


def _cut_advice(layers: Sequence[Layer], scope: Scope, finished: Sequence[str]) -> str:
    """The --outputs that keep what was computed before the failures, or before the first ones."""
    failed = [x for x in layers if any(scope.tensors.get(n) is FAILED for n in x.outputs if n)]
    frontier = [name for layer in failed for name in layer.reads if name in scope.body.producers]
    cut = [
        name
        for name in dict.fromkeys([*finished, *frontier])
        if isinstance(typed := scope.tensors.get(name), Typed)
        and isinstance(typed.value, Value)
        and typed.value.node.reads_data
    ]
    lengths = accumulate(len(name) + 1 for name in cut)
    shown = [name for name, end in zip(cut, lengths, strict=True) if end <= _ADVICE_LENGTH]
    if not shown:
        return ""
    part = "the part" if shown == cut else "a part"
    return f"To convert {part} that comes before, add: --outputs {shlex.quote(','.join(shown))}"
