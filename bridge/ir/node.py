"""Nodes and the values that they produce. Neither changes once it is made."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from bridge.ir.origin import Origin, current_origin
from bridge.ir.shapes.dim import Dim, is_dynamic, same
from bridge.ir.types import Array, DataType, Shape, Type

if TYPE_CHECKING:
    from bridge.ir.op import AnyOp

Args = Mapping[str, Any]

# Every operator by its WebNN name. It lives here so that Value's arithmetic can reach it.
OPS: dict[str, AnyOp] = {}
# The operators that no WebNN graph holds: a loader runs them itself, between stages.
STAGED: dict[str, AnyOp] = {}
# The operators that are defined by a decomposition, in `lower/fused.py`.
FUSED: dict[str, AnyOp] = {}


class Node:
    """One call of an operator. `args` holds operands and options alike, by parameter name."""

    __slots__ = ("args", "is_static", "known", "op", "operands", "origin", "outputs", "reads_data")

    def __init__(self, op: AnyOp, args: Args, types: Sequence[Type]) -> None:
        self.op = op
        self.args = args
        self.operands = tuple([value for _, value in op.operands_in(args)])
        self.outputs = tuple([Value(self, index, type) for index, type in enumerate(types)])
        self.origin: Origin = current_origin.get()
        # A node that reads no input's data may still depend on dynamic sizes.
        is_source = op.name in ("input", "random", "carried", "check")
        self.reads_data: bool = is_source
        are_static = True
        for operand in self.operands:
            self.reads_data |= operand.node.reads_data
            are_static &= operand.node.is_static
        self.is_static: bool = not is_source and (
            (are_static and not self.is_dynamic) or all(map(_is_empty, types))
        )
        # A memo of small static results, so that chains of shape arithmetic run once.
        self.known: tuple[Array, ...] | None = None

    @property
    def output(self) -> Value:
        return self.outputs[0]

    @property
    def data(self) -> list[Value]:
        """The operands that share one data type: not the indices, a condition or the like."""
        return [x for name, x in self.op.operands_in(self.args) if name not in self.op.own_type]

    @property
    def is_dynamic(self) -> bool:
        """Whether an argument, apart from the operands, depends on a dynamic size."""
        return any(map(is_dynamic, self.args.values()))

    @property
    def sizes(self) -> list[Dim]:
        """The dynamic sizes in its arguments."""
        lists = (given if type(given) is tuple else [given] for given in self.args.values())
        return [item for items in lists for item in items if type(item) is Dim]

    @property
    def size_names(self) -> list[str]:
        return [name for size in self.sizes for name in size.names]

    def map_operands(self, convert: Callable[[Value], Any]) -> dict[str, Any]:
        """The arguments, with `convert` applied to each operand."""
        args = dict(self.args)
        for name in self.op.operand_names:
            given = args[name]
            if isinstance(given, tuple):
                args[name] = tuple(map(convert, given))
            elif given is not None:
                args[name] = convert(given)
        return args

    def with_args(self, args: Args) -> Node:
        """This call with some arguments replaced; the same node if none differs."""
        if args is (old := self.args):
            return self
        changed, keeps_types = {}, True
        for name, new in args.items():
            if new is not old[name] and not same(new, old[name]):
                changed[name] = new
                keeps_types &= _has_same_type(new, old[name])
        if not changed:
            return self
        if keeps_types:  # so the type rule would agree
            node = Node(self.op, {**old, **changed}, [value.type for value in self.outputs])
        else:
            node = self.op.node({**old, **args})
        node.origin = self.origin
        return node

    def __repr__(self) -> str:
        return f"<{self.op.name} from {self.origin}>"


def _is_empty(given: Type) -> bool:
    return Dim not in map(type, given.shape) and 0 in given.shape


def _has_same_type(a: object, b: object) -> bool:
    return type(a) is Value and type(b) is Value and (a.type is b.type or same(a.type, b.type))


class Value:
    """One output of a node. In arithmetic, a Python number takes the value's data type."""

    __slots__ = ("index", "node", "type")
    # Makes `numpy_scalar * value` call __rmul__ instead of building an object array.
    __array_ufunc__ = None

    def __init__(self, node: Node, index: int, type: Type) -> None:
        self.node = node
        self.index = index
        self.type = type

    @property
    def dtype(self) -> DataType:
        return self.type.dtype

    @property
    def shape(self) -> Shape:
        return self.type.shape

    @property
    def rank(self) -> int:
        return len(self.type.shape)

    @property
    def size(self) -> int:
        return self.type.size

    @property
    def is_constant(self) -> bool:
        """Whether this is a constant itself, as some backends demand of weights."""
        return self.node.op.name == "constant"

    @property
    def is_static(self) -> bool:
        """Whether this depends on no input, so that `static()` can compute it."""
        return self.node.is_static

    def scalar(self, number: float) -> Value:
        """A number, or a dynamic size, as a rank-0 tensor of this value's data type."""
        from bridge.ir.ops.sources import constant

        return constant(number, self.dtype)

    def _binary(self, name: str, a: Value | float, b: Value | float) -> Value:
        left, right = (x if isinstance(x, Value) else self.scalar(x) for x in (a, b))
        return OPS[name].node({"a": left, "b": right}).output

    def __add__(self, other: Value | float) -> Value:
        return self._binary("add", self, other)

    def __radd__(self, other: float) -> Value:
        return self._binary("add", other, self)

    def __sub__(self, other: Value | float) -> Value:
        return self._binary("sub", self, other)

    def __rsub__(self, other: float) -> Value:
        return self._binary("sub", other, self)

    def __mul__(self, other: Value | float) -> Value:
        return self._binary("mul", self, other)

    def __rmul__(self, other: float) -> Value:
        return self._binary("mul", other, self)

    def __truediv__(self, other: Value | float) -> Value:
        return self._binary("div", self, other)

    def __rtruediv__(self, other: float) -> Value:
        return self._binary("div", other, self)

    def __pow__(self, other: Value | float) -> Value:
        return self._binary("pow", self, other)

    def __matmul__(self, other: Value) -> Value:
        return self._binary("matmul", self, other)

    def __neg__(self) -> Value:
        return OPS["neg"].node({"input": self}).output

    def __repr__(self) -> str:
        return f"<{self.type} of {self.node.op.name}>"
