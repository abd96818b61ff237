"""How an operator is declared.

An operator is one function. Its positional parameters are the `MLGraphBuilder` method's arguments,
its keyword-only parameters are the options, and its body is the type rule.
"""

from __future__ import annotations

import inspect
import reprlib
import typing
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, ParamSpec, TypedDict, TypeVar, Unpack

from bridge.errors import GraphError
from bridge.ir.node import FUSED, OPS, STAGED, Args, Node, Value
from bridge.ir.schema import coercer, describe, holds_operands
from bridge.ir.shapes.dim import Dim
from bridge.ir.shapes.scope import assume, assume_filled
from bridge.ir.types import NUMBERS, DataType, Type

P = ParamSpec("P")
R = TypeVar("R")
Kernel = Callable[..., Any]


@dataclass(frozen=True)
class Resolved:
    """A type rule's result, with the arguments that it has filled in."""

    type: Type | Sequence[Type]
    args: Args


def resolved(type: Type | Sequence[Type], /, **args: Any) -> Resolved:
    return Resolved(type, args)


def require(condition: object, message: str) -> None:
    """A comparison that depends on dynamic sizes narrows them, during import."""
    if condition is not True and not assume(condition):
        raise GraphError(message)


def camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word[:1].upper() + word[1:] for word in rest)


class Traits(TypedDict, total=False):
    name: str  # WebNN's name, where it is not the function's name in camel case
    own_type: tuple[str, ...]  # operands that need not share the others' data type
    shorthand: tuple[str, ...]  # options that the rule restates in others; nodes do not keep them
    moves_data: bool  # computes nothing, so the kernel works on any type and may return a view
    extension: bool  # not in the specification; needs a rule that rewrites it
    staged: bool  # not in the specification; the loader runs it, between two graphs
    fused: bool  # not in the specification; defined by its decomposition


class Op(Generic[P, R]):
    """An operator. Calling it checks the arguments and adds a node."""

    def __init__(
        self,
        rule: Callable[P, Any],
        kernel: Kernel,
        dtypes: frozenset[DataType],
        many: bool,
        traits: Traits,
    ) -> None:
        self.name = traits.get("name", camel_case(rule.__name__))
        self.__doc__ = rule.__doc__
        self.kernel = kernel
        self.dtypes = dtypes
        self.returns_sequence = many
        self.own_type = traits.get("own_type", ())
        self.shorthand = traits.get("shorthand", ())
        self.moves_data = traits.get("moves_data", False)
        self.extension = traits.get("extension", False)
        self.staged = traits.get("staged", False)
        self.__signature__ = inspect.signature(rule)
        parameters = self.__signature__.parameters.values()
        self.positional = tuple(p.name for p in parameters if p.kind is not p.KEYWORD_ONLY)
        self.defaults = {p.name: p.default for p in parameters if p.kind is p.KEYWORD_ONLY}
        hints = typing.get_type_hints(rule)
        self.annotations = {p.name: hints[p.name] for p in parameters}
        self.operand_names = tuple(n for n, a in self.annotations.items() if holds_operands(a))
        self._coercers = {name: coercer(hint) for name, hint in self.annotations.items()}
        self._rule: Callable[..., Any] = rule
        (STAGED if self.staged else FUSED if traits.get("fused") else OPS)[self.name] = self

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R:
        if len(args) > len(self.positional):
            raise GraphError(f"{self.name} takes {len(self.positional)} arguments, not {len(args)}")
        outputs = self.node(dict(zip(self.positional, args, strict=False), **kwargs)).outputs
        return typing.cast(R, outputs if self.returns_sequence else outputs[0])

    def node(self, given: Args) -> Node:
        """A node from arguments by parameter name."""
        try:
            args = self._normalise(given)
            self._check_data_types(args)
            result = self._rule(**args)
        except GraphError as error:
            raise GraphError(f"{self.name}: {error}") from None
        if isinstance(result, Resolved):
            args.update(result.args)
            result = result.type
        for name in self.shorthand:
            del args[name]
        types = (result,) if isinstance(result, Type) else result
        for size in (size for type in types for size in type.shape if isinstance(size, Dim)):
            require(assume_filled(size), f"{self.name}: an axis of size {size} is empty")
        return Node(self, args, types)

    def operands_in(self, args: Args) -> Iterator[tuple[str, Value]]:
        """Each operand that is present, with its parameter's name."""
        for name in self.operand_names:
            given = args[name]
            if isinstance(given, tuple):
                yield from ((name, value) for value in given)
            elif given is not None:
                yield name, given

    def _normalise(self, given: Args) -> dict[str, Any]:
        if unknown := given.keys() - self._coercers.keys():
            raise GraphError(f"there is no option {min(unknown)!r}")
        args = {}
        for name, coerce in self._coercers.items():
            if name not in given:
                if name not in self.defaults:
                    raise GraphError(f"{name} is missing")
                args[name] = self.defaults[name]
                continue
            try:
                args[name] = coerce(given[name])
            except (TypeError, ValueError, OverflowError):
                expected, found = describe(self.annotations[name]), reprlib.repr(given[name])
                raise GraphError(f"{name} must be {expected}, not {found}") from None
        return args

    def _check_data_types(self, args: Args) -> None:
        shared = [pair for pair in self.operands_in(args) if pair[0] not in self.own_type]
        if not shared:
            return
        first_name, first = shared[0]
        if first.dtype not in self.dtypes:
            allowed = ", ".join(t for t in DataType if t in self.dtypes)
            raise GraphError(f"{first_name} is {first.dtype}, but must be one of {allowed}")
        for name, value in shared[1:]:
            if value.dtype != first.dtype:
                raise GraphError(f"{name} is {value.dtype}, but {first_name} is {first.dtype}")

    def __repr__(self) -> str:
        return f"<op {self.name}>"


AnyOp = Op[..., Any]


def op(
    kernel: Kernel, dtypes: frozenset[DataType] = NUMBERS, **traits: Unpack[Traits]
) -> Callable[[Callable[P, Type | Resolved]], Op[P, Value]]:
    """Declare an operator. The kernel takes the stored arguments in order, operands as arrays."""
    return lambda rule: Op(rule, kernel, dtypes, False, traits)


def multi_op(
    kernel: Kernel, dtypes: frozenset[DataType] = NUMBERS, **traits: Unpack[Traits]
) -> Callable[[Callable[P, Sequence[Type] | Resolved]], Op[P, tuple[Value, ...]]]:
    """Declare an operator that returns a sequence of values."""
    return lambda rule: Op(rule, kernel, dtypes, True, traits)
