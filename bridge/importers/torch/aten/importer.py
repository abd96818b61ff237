"""Imports one program, with its inputs' shapes bound, as one graph."""

import copy
import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from itertools import starmap
from typing import Any

import torch

from bridge.errors import BridgeError, InputError, Problem, Unsupported, UnsupportedModelError
from bridge.importers import control
from bridge.importers.handlers import FAILED, Session, Skipped, note_assumption
from bridge.importers.torch import elements
from bridge.importers.torch.aten import assertions, folding, real_strides, schemas
from bridge.importers.torch.aten.interpreter import Interpreter
from bridge.importers.torch.aten.memory import Contents
from bridge.importers.torch.aten.tracer import Tracer
from bridge.importers.torch.aten.value_numbering import is_same_graph
from bridge.importers.torch.capture.state import first_value
from bridge.importers.torch.dynamic_shapes import expressions
from bridge.importers.torch.dynamic_shapes.merging import Retrace
from bridge.importers.torch.dynamic_shapes.symbols import Symbols, plain, shape_of
from bridge.importers.torch.dynamic_shapes.tracing import tracing_sizes
from bridge.importers.torch.internals import OpOverload, pytree, schema_of, tensors_in
from bridge.importers.torch.loading.subclasses import is_wrapper
from bridge.importers.torch.program import Input, Node, Program, StoredTensor
from bridge.ir import Graph, Origin, Value, checks, ops
from bridge.ir.shapes.dim import surely
from bridge.ir.shapes.dynamic import scope_in
from bridge.ir.shapes.scope import Scope, narrowing
from bridge.ir.shapes.serialization import read_size
from bridge.ir.types import Shape, int32, int64
from bridge.lower.looping import Form

_NOT_CARRIED = (
    "the model changes it as it runs, but only a tensor can be carried as state",
    "Make it a buffer with a first value. If it is set only once, run the model before converting. "
    "Draw random numbers with PyTorch.",
)


def import_graph(
    program: Program,
    shapes: Mapping[str, Shape],
    untrained: Collection[str] = (),
    example: Mapping[str, int] | None = None,
) -> tuple[Graph, list[str]]:
    """The graph and its assumptions. It must not use the `untrained` weights.

    Dynamic sizes need an `example`.
    """
    # An import narrows the scope of its sizes, and binds names in it.
    again = copy.deepcopy(shapes) if program.later else shapes
    graph, assumptions = _import(program, shapes, untrained, example)
    if not program.attributes:
        return graph, assumptions
    with suppress(UnsupportedModelError), expressions.deferring():
        if program.later and is_same_graph(graph, _import(program.later, again, (), example)[0]):
            return graph, assumptions
    problems = [Problem(name, "attribute", *_NOT_CARRIED) for name in program.attributes]
    raise UnsupportedModelError("the model cannot be imported", problems)


def _import(
    program: Program,
    shapes: Mapping[str, Shape],
    untrained: Collection[str],
    example: Mapping[str, int] | None,
) -> tuple[Graph, list[str]]:
    scope, real_layouts, tells_copies = scope_in(shapes.values()), False, False
    # The weights that are state. A pass shows which the model changes, and the next carries them.
    kept: list[str] = []
    while True:
        tracing = tracing_sizes(tells_copies) if scope else nullcontext()
        with Session(scope) as session, torch.inference_mode(), tracing:
            tracer = Tracer(Symbols(scope, example or {}) if scope else None)
            importer = _Importer(session, program, shapes, tracer, real_layouts, kept)
            try:
                graph = importer.graph(untrained)
            except UnsupportedModelError:
                if not tracer.wants_symbols:
                    raise
                scope = Scope()
                continue
        if importer.changed:
            kept = [*kept, *importer.changed]
            continue
        if any(starmap(tracer.memory.tells_copy_from_view, importer.maybe_aliased)):
            # An axis of one element can make a view of what is otherwise a copy.
            for size in (size for shape in shapes.values() for size in shape):
                expressions.deferred(size != 1)
            tells_copies = True
        if real_layouts or not importer.depends_on_strides:
            return graph, [*program.assumptions, *session.assumptions]
        real_layouts = True


class _Importer(Interpreter):
    def __init__(
        self,
        session: Session,
        program: Program,
        shapes: Mapping[str, Shape],
        tracer: Tracer,
        real_layouts: bool,
        kept: Sequence[str],
    ) -> None:
        self.session, self.program, self.shapes = session, program, shapes
        self.tracer = tracer
        self.kept = kept
        self.changed: list[str] = []
        self.before: dict[str, Value] = {}
        self.form = Form(self._value_in, lambda x, y: tracer.new(y.shape, x.dtype, Contents(y)))
        self.inputs: list[Value] = []
        self.weights: dict[tuple[Any, ...], torch.Tensor] = {}
        self.used: set[int] = set()
        self.real_layouts = real_layouts
        self.reads_strides = False
        # The operand, result and time of each call that gives a view or a copy, as strides allow.
        self.maybe_aliased: list[tuple[torch.Tensor, torch.Tensor, int]] = []

    @property
    def depends_on_strides(self) -> bool:
        tensors = tensors_in(self.maybe_aliased)
        return self.reads_strides or any(map(self.tracer.memory.was_written, tensors))

    def graph(self, untrained: Collection[str]) -> Graph:
        program, attempt = self.program, self.session.attempt
        first = {n: attempt(Origin(n, "state"), first_value, program, n) for n in self.kept}
        self.session.finish()
        self.before = self.session.variables.before(
            {n: x for n, x in first.items() if x is not FAILED}
        )
        arguments = [
            attempt(_origin_of(a), self._argument, a) if isinstance(a, Input | StoredTensor) else a
            for a in program.arguments
        ]
        results = self.run(program.body_with(self.kept), arguments)
        pairs = zip(program.output_names, results, strict=False)
        named = {name: result for name, result in pairs if name and result is not None}
        last = dict(zip(self.kept, results[len(program.output_names) :], strict=True))
        self.used.update(map(id, (*named.values(), *last.values())))
        for name, result in last.items():
            attempt(Origin(name, "state"), self._keep, name, result)
        ports = {n: attempt(Origin(n, "output"), self._output, r) for n, r in named.items()}
        for argument, tensor in zip(program.arguments, arguments, strict=True):
            if isinstance(tensor, torch.Tensor):
                attempt(_origin_of(argument), self._check_state, argument, tensor, untrained)
        self.session.finish()
        outputs = {name: port for name, port in ports.items() if port is not FAILED}
        if not outputs:
            raise InputError("the model returns no tensor")
        return self.session.variables.graph(
            {name: value for name, (value, _) in outputs.items()},
            self.inputs,
            {port.name: elements.port_type(port.element) for port in program.inputs},
            {name: element for name, (_, element) in outputs.items()},
            self.session.binding.binders,
        )

    def _argument(self, argument: Input | StoredTensor) -> torch.Tensor:
        if isinstance(argument, Input):
            elements.port_type(argument.element)
            shape = self.shapes[argument.name]
            self.inputs.append(
                ops.input(argument.name, elements.data_type(argument.element), shape)
            )
            return self.tracer.new(shape, argument.element, Contents(self.inputs[-1]))
        if argument.name in self.before:
            own = argument.tensor
            strides = own.stride() if self.real_layouts else None
            return self.tracer.new(
                own.shape, own.dtype, Contents(self.before[argument.name]), strides
            )
        data = argument.tensor if is_wrapper(argument.tensor) else argument.tensor.detach()
        if data.is_meta:
            raise Unsupported("it is on the meta device, so it has no data", "Load the weights.")
        if type(data) is not torch.Tensor or data.layout != torch.strided or data.is_quantized:
            raise Unsupported(
                "it is sparse, quantized or a tensor subclass",
                "Convert the float model; --weights int8 makes it small again.",
            )
        key = elements.identity(data)
        if key not in self.weights:
            contents = Contents(data=data.cpu() if data.numel() <= folding.SMALL else data)
            if data.numel() > folding.SMALL:
                contents = Contents(contents.as_value())
            strides = data.stride() if self.real_layouts else None
            self.weights[key] = self.tracer.new(data.shape, data.dtype, contents, strides)
        return self.weights[key]

    def _output(self, result: Any) -> tuple[Value, str]:
        if result is FAILED:
            raise Skipped
        if isinstance(result, torch.SymInt):
            return ops.constant(plain(result), int64), "int64"
        if isinstance(result, torch.SymFloat):
            return plain(result), "float32"
        if not isinstance(result, torch.Tensor | int | float):
            raise Unsupported(f"it is a {type(result).__name__}", "Return tensors only.")
        if not isinstance(result, torch.Tensor):
            number = torch.tensor(result)
            return elements.constant(number), elements.port_type(number.dtype)
        element, value = elements.port_type(result.dtype), self.tracer.value(result)
        assert isinstance(value, Value)
        return value, element

    def _keep(self, name: str, result: Any) -> None:
        self.session.variables.after(name, self._output(result)[0])

    def _check_state(
        self, argument: Input | StoredTensor, tensor: torch.Tensor, untrained: Collection[str]
    ) -> None:
        written = argument.name in self.program.overwritten or self.tracer.memory.was_written(
            tensor
        )
        if isinstance(argument, Input):
            if written:
                note_assumption(
                    f"The model changes its input {argument.name!r}; the converted one does not."
                )
        elif written and id(tensor) in self.used and argument.name not in self.kept:
            self.changed.append(argument.name)
        elif argument.name in untrained and id(tensor) in self.used:
            raise Unsupported(
                "the checkpoint does not have it, so it would be random",
                "Load the model with the class that it was trained with, and pass the module.",
            )

    def run_node(self, node: Node, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        leaves = pytree.tree_leaves((args, kwargs))
        if any(leaf is FAILED for leaf in leaves):
            return FAILED
        self.used.update(map(id, leaves))
        results = self.session.attempt(node.origin, self._convert, node, args, kwargs)
        if results is FAILED and isinstance(node.op, OpOverload):
            # Go on with stand-ins, so that one error lists the failures further on too.
            with suppress(Exception):
                return self._stand_ins(self.tracer.infer(node.op, args, kwargs))
        return results

    @contextmanager
    def within_sides(self, node: Node) -> Iterator[None]:
        """The graph runs a side of a test at every size, so it may give up none for that side."""
        scope, known = self.session.binding.scope, len(self.session.problems)
        flag = math.prod(read_size(side, scope) for _, side in node.sides)
        is_taken = ops.not_equal(ops.constant(flag, int32), ops.constant(0, int32))
        with checks.only_if(is_taken), narrowing(surely(flag == 1)):
            yield
        if len(self.session.problems) > known:
            raise Retrace(node.sides[0][0])

    def run_asserted(self, node: Node, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        with self.session.asserting():
            return self.run_node(node, args, kwargs)

    def assertion(self, node: Node, nodes: Mapping[str, Node], values: Mapping[str, Any]) -> None:
        def read(name: str) -> Any:
            return self._value_in(values[name])

        with self.session.asserting():
            self.session.attempt(node.origin, assertions.state, node, nodes, read)

    def _convert(self, node: Node, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        symbols = self.tracer.symbols
        try:
            results = super().run_node(node, args, kwargs)
        except BridgeError:
            raise
        except (RuntimeError, AssertionError) as error:
            reason = str(error).strip().partition("\n")[0].rstrip(".")
            advice = "Fix the sizes with --dim." if symbols else "Check the inputs' shapes."
            raise Unsupported(f"PyTorch rejects it: {reason}", advice) from error
        if symbols:
            symbols.assume_guards()
        return results

    def _stand_ins(self, results: Any) -> Any:
        if self.tracer.symbols:
            self.tracer.symbols.fresh_guards()  # they would be blamed on the next node
        for tensor in tensors_in(results):
            if tensor.is_complex():
                return FAILED
            value = ops.input("failed", elements.data_type(tensor.dtype), shape_of(tensor))
            self.tracer.memory.bind(tensor, Contents(value))
        return results

    def call(self, op: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        if op is torch.ops.aten.view.default:
            # Inputs are contiguous here, so a view may need a copy that the export did not.
            op = torch.ops.aten.reshape.default
            args, kwargs = [*args, *kwargs.values()], {}
        results = self.tracer.call(op, args, kwargs)
        self.reads_strides |= op.overloadpacket in real_strides.READS_STRIDES
        if real_strides.may_copy(op, kwargs):
            source = tensors_in((args, kwargs))[0]
            self.maybe_aliased.append((source, results, next(self.tracer.memory.clock)))
        # A view's strides follow from its operand's, and a write keeps them.
        if (
            not self.real_layouts
            or op.is_view
            or schema_of(op).is_mutable
            or not tensors_in(results)
        ):
            return results
        real = real_strides.real_results(op, *schemas.bind(op, args, kwargs))
        strides = {
            id(y): r.stride()
            for y, r in zip(tensors_in(results), real, strict=False)
            if real_strides.differs_in_layout(y, r)
        }
        return pytree.tree_map_only(
            torch.Tensor, lambda y: self._laid_out(y, strides.get(id(y))), results
        )

    def _laid_out(self, tensor: torch.Tensor, strides: Sequence[int] | None) -> torch.Tensor:
        if strides in (None, tensor.stride()):
            return tensor
        return self.tracer.new(tensor.shape, tensor.dtype, self.tracer.memory.read(tensor), strides)

    def value(self, condition: Any) -> Value:
        if condition is FAILED:
            raise Skipped
        if not isinstance(condition, torch.Tensor):
            return super().value(condition)
        value = self.tracer.value(condition)
        assert isinstance(value, Value)
        return elements.convert(value, condition.dtype, torch.bool)

    def _value_in(self, item: Any) -> Any:
        if item is FAILED:
            raise Skipped
        return self.tracer.value(item) if isinstance(item, torch.Tensor) else item

    def select(self, condition: Value, a: Any, b: Any) -> Any:
        if a is FAILED or b is FAILED:
            raise Skipped
        if not (isinstance(a, torch.Tensor) and isinstance(b, torch.Tensor)):
            return control.select(condition, a, b)
        chosen = control.select(condition, self.tracer.value(a), self.tracer.value(b))
        return self.tracer.new(a.shape, a.dtype, Contents(chosen))


def _origin_of(argument: Any) -> Origin:
    return Origin(argument.name, "input" if isinstance(argument, Input) else "weight")
