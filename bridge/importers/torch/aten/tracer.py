"""Turns calls of ATen operators into IR nodes.

PyTorch works out every result's type, shape and strides on tensors without data. The values come
from a handler or else from PyTorch's decomposition of that one call, which lands here too.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch

from bridge.errors import GraphError, Unsupported
from bridge.importers.elements import wrapped
from bridge.importers.handlers import Handler, known
from bridge.importers.limits import known_sizes
from bridge.importers.torch import elements
from bridge.importers.torch.aten import folding, schemas
from bridge.importers.torch.aten.memory import Contents, Memory
from bridge.importers.torch.aten.registry import (
    DATA_DEPENDENT,
    DECOMPOSITIONS,
    REGISTRY,
    Call,
    find,
)
from bridge.importers.torch.dynamic_shapes import expressions
from bridge.importers.torch.dynamic_shapes.symbols import Symbols, is_empty, plain, shape_of
from bridge.importers.torch.internals import (
    TorchDispatchMode,
    decomposition_table,
    fake_tensor,
    is_composite,
    pytree,
    schema_of,
    tensors_in,
)
from bridge.importers.torch.operators import complex_numbers
from bridge.ir import Value
from bridge.ir.shapes.dim import Dim, is_data_dependent, same
from bridge.ir.shapes.scope import assume_equal
from bridge.ir.shapes.symbolic import settled
from bridge.lower import shapes
from bridge.lower.complex_numbers import Complex

Args = Sequence[Any]
Kwargs = Mapping[str, Any]

_aten = torch.ops.aten
# Common operators whose result is like their input, which PyTorch is slow to work out.
_LIKE_INPUT = (_aten.batch_norm.default, _aten.layer_norm.default, _aten.relu.default)
_SQUEEZES = (_aten.squeeze, _aten.squeeze_, _aten.squeeze_copy)
_STATIC_ADVICE = (
    "Keep sizes and Python control flow independent of the inputs' values: use torch.where, "
    "a mask or torch.cond, or do this step outside the model."
)
_HANDLER_ADVICE = (
    "Replace it with other operators, or register a handler with bridge.importers.torch.handles."
)
_DATA_DEPENDENT = (
    fake_tensor.DynamicOutputShapeException,
    fake_tensor.DataDependentOutputException,
)


class Tracer(TorchDispatchMode):
    def __init__(self, symbols: Symbols | None = None) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.memory = Memory()
        self.symbols = symbols
        self.fake_mode = fake_tensor.FakeTensorMode(allow_fallback_kernels=False, shape_env=symbols)
        self._expanding: list[Any] = []
        # Symbols slow every step, so they are there only if a first try wants them.
        self.wants_symbols = False

    def new(
        self,
        shape: Sequence[int],
        element: torch.dtype,
        contents: Contents,
        strides: Sequence[int] | None = None,
    ) -> torch.Tensor:
        tensor = self._empty(shape, element, strides)
        self.memory.bind(tensor, contents)
        return tensor

    def _empty(
        self, shape: Sequence[int], element: torch.dtype, strides: Sequence[int] | None = None
    ) -> torch.Tensor:
        sizes = list(map(self._symbolic, shape))
        meta = torch.empty(sizes, dtype=element, device="meta")
        meta = meta.new_empty_strided(meta.shape, strides) if strides else meta
        return fake_tensor.FakeTensor(self.fake_mode, meta, torch.device("cpu"))

    def _symbolic(self, size: int) -> Any:
        if not isinstance(size, Dim):
            return size
        if self.symbols is None:
            self.wants_symbols = True
            raise Unsupported("its result's shape depends on the data")
        return self.symbols.symbol_for(size)

    def __torch_dispatch__(
        self, func: Any, types: Any, args: Args = (), kwargs: Kwargs | None = None
    ) -> Any:
        return self.call(func, args, kwargs or {})

    def call(self, op: Any, args: Args, kwargs: Kwargs) -> Any:
        if op.namespace == "prim":
            return op(*args, **kwargs)
        args, kwargs = pytree.tree_map_only(
            torch.Tensor, self._lifted, schemas.bind(op, args, kwargs)
        )
        if op.overloadpacket in _SQUEEZES:
            _guard_rank(*args)
        if schemas.out_names(op):
            return self._write_out(op, args, kwargs)
        if decomposition := find(DECOMPOSITIONS, op):
            results = self._expand(decomposition, decomposition.function, args, kwargs)
            if results is not NotImplemented:
                return results
        handler = find(REGISTRY, op)
        if handler is None and schema_of(op).is_mutable:
            return self._write_in_place(op, args, kwargs)
        if handler is None and is_composite(op):
            return self._expand(op, op.decompose, args, kwargs)
        if op is _aten._local_scalar_dense.default:
            return self._item(args[0])
        return self._compute(op, handler, args, kwargs)

    def infer(self, op: Any, args: Args, kwargs: Kwargs) -> Any:
        """An operator's results, without their contents."""
        if op in _LIKE_INPUT and not self.symbols and args[0].is_contiguous():
            return self._empty(args[0].shape, args[0].dtype)
        try:
            with self.fake_mode:
                return op(*args, **kwargs)
        except _DATA_DEPENDENT:
            raise Unsupported("its result's shape depends on the data", _STATIC_ADVICE) from None
        except fake_tensor.UnsupportedOperatorException:
            raise self._missing(op) from None

    def _lifted(self, tensor: torch.Tensor) -> torch.Tensor:
        """Decompositions make small real tensors of their own."""
        if isinstance(tensor, fake_tensor.FakeTensor):
            return tensor
        return self.new(tensor.shape, tensor.dtype, Contents(data=tensor))

    def _compute(self, op: Any, handler: Handler | None, args: Args, kwargs: Kwargs) -> Any:
        if handler is None:
            schemas.check_deterministic(op)
        try:
            results = self.infer(op, args, kwargs)
        except Unsupported:
            computed = folding.compute(op, args, kwargs, self.memory)
            if computed is None and (selector := find(DATA_DEPENDENT, op)):
                return self._selected(selector, args, kwargs)
            if computed is None:
                raise
            return pytree.tree_map_only(torch.Tensor, self._lifted, computed)
        outputs = tensors_in(results)
        if not outputs:
            if handler is not None:  # it states a check
                handler(*pytree.tree_map(self._operand, (args, kwargs)))
            return results
        call = Call(op, args, kwargs, results)
        data = tensors_in(folding.compute(op, args, kwargs, self.memory, outputs))
        values: Sequence[Value | Complex | None] = [None] * len(outputs)
        if not all(map(is_empty, outputs)) and not (
            data and (handler is None or folding.is_worth_storing(tensors_in(args), outputs))
        ):
            values = self._values(call, handler)
        for index, (tensor, value) in enumerate(zip(outputs, values, strict=True)):
            self.memory.bind(tensor, Contents(value, data[index] if data else None))
        return results

    def _selected(self, selector: Handler, args: Args, kwargs: Kwargs) -> Any:
        """Results whose shapes PyTorch cannot tell. They are the input's elements, or int64."""
        source = args[0]
        operands, options = pytree.tree_map(self._operand, (args, kwargs))
        made = selector(operands, options, source.dtype)

        def tensor(value: Value) -> torch.Tensor:
            element = torch.int64 if value.dtype == "int64" else source.dtype
            return self.new(value.shape, element, Contents(value))

        return pytree.tree_map_only(Value, tensor, made)

    def _values(self, call: Call, handler: Handler | None) -> Sequence[Value | Complex | None]:
        outputs = tensors_in(call.results)
        if any(t.is_complex() for t in tensors_in((call.args, outputs))):
            handler = complex_numbers.handler_for(call.op, handler)
        made: Any = NotImplemented
        if handler is not None:
            options = {k: v for k, v in call.kwargs.items() if k not in schemas.PLACEMENT}
            operands, options = pytree.tree_map(self._operand, (call.args, options))
            made = handler(operands, options, call)
        if made is NotImplemented and call.op.is_view:
            made = [self.memory.read_by_strides(view).value for view in outputs]
        if made is NotImplemented:
            made = [self.value(t) for t in tensors_in(self._decompose(call))]
        listed = made if isinstance(made, list | tuple) else [made]
        if len(listed) != len(outputs):
            raise GraphError(f"its handler gave {len(listed)} results, not {len(outputs)}")
        for value, tensor in zip(listed, outputs, strict=True):
            if self.symbols and isinstance(value, Value):
                self.symbols.adopt(tensor, value.shape)
        return [_conformed(v, t, call.op) for v, t in zip(listed, outputs, strict=True)]

    def _operand(self, given: Any) -> Any:
        return self.value(given) if isinstance(given, torch.Tensor) else plain(given)

    def value(self, tensor: torch.Tensor) -> Value | Complex:
        return self.memory.read(tensor).as_value()

    def _decompose(self, call: Call) -> Any:
        op = call.op
        # A primitive's implementation calls ATen operators, which may have handlers.
        function = decomposition_table.get(op) or getattr(op, "impl_aten", None)
        if function is None and is_composite(op):
            function = op.decompose
        # A primitive reduction, known by this argument, only calls the operator that it came from.
        is_dead_end = function is None or "output_dtype" in call.kwargs
        if is_dead_end and any(t.is_complex() for t in tensors_in(call.args)):
            raise Unsupported(
                "it has no translation for complex numbers",
                "Work on the real and imaginary parts, from torch.view_as_real.",
            )
        if function is None:
            raise self._missing(op)
        results = self._expand(op, function, call.args, call.kwargs)
        if results is NotImplemented:
            raise self._missing(op)
        return results

    def _expand(self, op: Any, function: Callable[..., Any], args: Args, kwargs: Kwargs) -> Any:
        # An operator may call itself with simpler arguments, but not for ever.
        if self._expanding.count(op) > 1:
            raise self._missing(op)
        self._expanding.append(op)
        try:
            with self:
                return function(*args, **kwargs)
        finally:
            self._expanding.pop()

    def _missing(self, op: Any) -> Unsupported:
        is_part = self._expanding and self._expanding[0] is not op
        subject = f"it needs {op.overloadpacket}, which" if is_part else "it"
        return Unsupported(f"{subject} has no translation to WebNN", _HANDLER_ADVICE)

    def _item(self, tensor: torch.Tensor) -> Any:
        contents = self.memory.read(tensor)
        if contents.data is not None:
            return contents.data.item()
        is_whole = not (tensor.is_floating_point() or tensor.dtype == torch.bool)
        if is_whole and isinstance(contents.value, Value) and not contents.value.is_static:
            return self._symbolic(*known_sizes(contents.value, "a number", signed=True))
        if not (isinstance(contents.value, Value) and contents.value.is_static):
            raise Unsupported("it reads a run-time value as a Python number", _STATIC_ADVICE)
        number = known(contents.value).item()
        return bool(number) if tensor.dtype == torch.bool else number

    def _write_in_place(self, op: Any, args: Args, kwargs: Kwargs) -> Any:
        target, pure = args[0], schemas.out_of_place(op)
        if pure is None or not isinstance(target, torch.Tensor):
            schemas.check_deterministic(op)
            if is_composite(op):
                return self._expand(op, op.decompose, args, kwargs)
            return self._decompose(Call(op, args, kwargs, None))
        result = self.call(pure, args, kwargs)
        if torch.Tag.inplace_view in op.tags:
            contents = self.memory.read(result)
            self.memory.bind(self.infer(op, args, kwargs), contents)
        elif result is not target:
            self._store(target, result)
        return target

    def _write_out(self, op: Any, args: Args, kwargs: Kwargs) -> Any:
        pure, names = schemas.out_of_place(op), schemas.out_names(op)
        if pure is None:
            raise self._missing(op)
        results = self.call(pure, args, {k: v for k, v in kwargs.items() if k not in names})
        targets = tuple(kwargs[name] for name in names)
        for target, result in zip(tensors_in(targets), tensors_in(results), strict=True):
            self._store(target, result)
        return targets if len(targets) > 1 else targets[0]

    def _store(self, target: torch.Tensor, result: torch.Tensor) -> None:
        if result.shape != target.shape:
            raise Unsupported("it resizes a tensor in place", "Use its result, not out=.")
        if result.dtype != target.dtype:
            result = self.call(_aten._to_copy.default, [result], {"dtype": target.dtype})
        self.memory.write(target, self.memory.read(result))


def _guard_rank(x: torch.Tensor, axes: int | Sequence[int] | None = None) -> None:
    """PyTorch keeps a dynamic axis without a guard, though at size 1 `squeeze` removes it."""
    shape = shape_of(x)
    listed = range(len(shape)) if axes is None else [axes] if isinstance(axes, int) else axes
    for size in (shape[axis] for axis in listed if shape):
        if not is_data_dependent(size):
            expressions.deferred(size != 1)


def _conformed(value: Any, tensor: torch.Tensor, op: Any) -> Value | Complex | None:
    """A handler's result in the type that PyTorch gives it. A wrong shape is an error."""
    if is_empty(tensor):
        return None
    if isinstance(value, Complex):
        return value
    if not isinstance(value, Value):
        raise GraphError(f"its handler gave a {type(value).__name__}, not an IR value")
    shape = shape_of(tensor)
    if not same((value.size, math.prod(shape)), (1, 1)) and not assume_equal(value.shape, shape):
        raise GraphError(f"its handler gave {value.type}, not the shape {list(shape)}")
    value = settled(shapes.cast(shapes.reshape(value, shape), elements.data_type(tensor.dtype)))
    return value if op.is_view else wrapped(value, elements.name_of(tensor.dtype))
