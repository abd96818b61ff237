"""If-conversion: runs both sides of a test of a size in one trace, and merges their results.

Sizes become a formula that has both values, and tensors are selected. A side must do nothing but
compute, and must do so at every size. Where one does not, its test is left to Python in the next
trace, and the importer makes a graph for each side.
"""

import inspect
import math
import operator
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial, reduce
from types import CodeType, FrameType, FunctionType
from typing import Any, NoReturn

import torch

from bridge.errors import BridgeError
from bridge.importers.torch import patches
from bridge.importers.torch.capture.python_state import changed, slots_of
from bridge.importers.torch.dynamic_shapes import expressions
from bridge.importers.torch.dynamic_shapes.rewriting import RUNTIME, rewritten
from bridge.importers.torch.dynamic_shapes.symbols import SYMBOLIC, printed
from bridge.importers.torch.internals import pytree, traced_nodes, writes_to
from bridge.importers.torch.program import SIDES
from bridge.ir.shapes.choice import Test
from bridge.ir.shapes.dim import Dim, length_of, same, surely, terms_of
from bridge.ir.shapes.serialization import write_size

Side = Callable[[], Any]

_UNSET = object()
# The terms that a merge may add to a size. PyTorch is very slow to reason about long formulas.
_LONGEST_CHOICE = 40
_CASTS: dict[type, Callable[[Any], Any]] = {int: torch.sym_int, float: torch.sym_float}
_ON_SYMBOLS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "*": operator.mul,
    "//": operator.floordiv,
    "min": torch.sym_min,
    "max": torch.sym_max,
}


class Retrace(BaseException):
    """Abandons a trace or its import, once the `Plan` has changed. No model's code catches it."""

    def __init__(self, *plain: str) -> None:
        self.plain = plain


@dataclass
class Plan:
    """What earlier traces have shown: the files to rewrite, and the tests to leave to Python."""

    files: dict[str, list[tuple[FunctionType, CodeType]]] = field(default_factory=dict)
    plain: set[str] = field(default_factory=set)

    def rewrites(self, frame: FrameType, line: int) -> bool:
        """Whether a file is added, whose new code may keep dynamic the size that a line reads."""
        file = frame.f_code.co_filename
        if file in self.files or line not in (new := rewritten(file)).lines:
            return False
        self.files[file] = new.functions(file)
        return True


class Branches:
    """What rewritten code calls in one trace. A `site` names the place of a test."""

    def __init__(self, plan: Plan, axes: Sequence[tuple[Any, Dim]]) -> None:
        self.plan = plan
        self.sizes = {str(traced): size for traced, size in axes}
        self.symbols = {str(size): traced for traced, size in reversed(axes)}
        self.open: list[Branch] = []
        self.merged: list[str] = []
        # A merged tensor is a copy, which a later write would tell from its source.
        self.copies: list[tuple[str, torch.Tensor, int]] = []

    @contextmanager
    def running(self) -> Iterator[None]:
        functions = (pair for pairs in self.plan.files.values() for pair in pairs)
        try:
            with patches.recompiled(functions, RUNTIME, self):
                yield
        except Exception:
            self.leave_to_python()
            if self.merged:
                raise Retrace(*self.merged) from None
            raise
        self.leave_to_python()
        if written := [site for site, x, writes in self.copies if writes_to(x) != writes]:
            raise Retrace(*written)

    def leave_to_python(self) -> None:
        """Gives up the innermost test whose sides are running."""
        if self.open:
            raise Retrace(self.open[-1].site)

    def size(self, number: Any) -> int:
        if not isinstance(number, torch.SymInt):
            return int(number)
        return expressions.whole(printed(number.node.expr), self.sizes)

    def traced(self, size: int) -> Any:
        def build(formula: Any) -> Any:
            if isinstance(formula, list):
                return reduce(_ON_SYMBOLS[formula[0]], map(build, formula[1:]))
            return self.symbols.get(formula, formula)

        return build(write_size(size))

    def convert(self, function: Any, *args: Any) -> Any:
        """`int`, `float`, `len` or `range`, which must otherwise give plain numbers."""
        match args:
            case [torch.SymInt() | torch.SymFloat() as x] if function in (int, float):
                return _CASTS[function](x)
            case [torch.Tensor() as x] if function is len and x.dim():
                return x.shape[0]
            case [start, stop, step] if function is range and isinstance(step, torch.SymInt):
                # The steps may be few whatever their length, as in range(0, n, n).
                count = -(self.size(start - stop) // self.size(step))
                if not isinstance(count, Dim) and surely(self.size(step) > 0):
                    return [start + at * step for at in range(count)]
        return function(*args)

    def test(self, site: str, value: Any) -> bool | Test:
        if isinstance(value, Test) and site not in self.plan.plain:
            return value
        value = value != 0 if isinstance(value, torch.SymInt) else value
        is_comparison = isinstance(value, torch.SymBool) and value.node.expr.is_Relational
        if is_comparison and site not in self.plan.plain:
            with suppress(BridgeError):
                answer = expressions.comparison(printed(value.node.expr), self.sizes)
                return answer if isinstance(answer, bool) else _decided(Test.of(answer))
        return bool(value)

    def negated(self, test: bool | Test) -> bool | Test:
        return ~test if isinstance(test, Test) else not test

    def compared(self, site: str, a: Any, b: Any, is_equal: bool) -> bool | Test:
        """Python would compare two shapes by a test of each axis."""
        is_alike = any(isinstance(a, kind) and isinstance(b, kind) for kind in (tuple, list))
        if not (is_alike and len(a) == len(b) and any(isinstance(n, SYMBOLIC) for n in (*a, *b))):
            return self.test(site, a == b if is_equal else a != b)
        same_so_far: bool | Test = True
        for x, y in zip(a, b, strict=True):
            same_so_far = self.both(site, same_so_far, partial(self.compared, site, x, y, True))
        return same_so_far if is_equal else self.negated(same_so_far)

    def both(self, site: str, a: Any, b: Side) -> Any:
        failed = False if isinstance(a, Test | torch.SymBool) else a
        return self.choose(site, self.test(site, a), b, lambda: failed, isinstance(a, Test))

    def either(self, site: str, a: Any, b: Side) -> Any:
        held = True if isinstance(a, Test | torch.SymBool) else a
        return self.choose(site, self.test(site, a), lambda: held, b, isinstance(a, Test))

    def choose(self, site: str, test: bool | Test, a: Side, b: Side, is_truth: bool = False) -> Any:
        """A result that `is_truth` goes into another test, and never reaches the model's code."""
        if not isinstance(test, Test):
            return a() if test else b()
        branch = Branch(self, site, test, ())
        first = a()
        branch.switch()
        return branch.merged([first], [b()], [is_truth])[0]

    def branch(self, site: str, test: bool | Test, names: Sequence[str]) -> "Branch":
        return Branch(self, site, test, names)


class Branch:
    """One run of an `if`, whose sides assign to some `names`."""

    def __init__(self, owner: Branches, site: str, test: Any, names: Sequence[str]) -> None:
        self.takes_first, self.takes_second = test is not False, test is not True
        if not isinstance(test, Test):
            return
        self.owner, self.site, self.test, self.names = owner, site, test, names
        frames = (frame for frame, _ in traceback.walk_stack(inspect.currentframe()))
        self.frame = next(frame for frame in frames if frame.f_globals is not globals())
        self.before, self.holder = self._variables(), _holder_of(self.frame)
        self.slots, self.last = slots_of(self.holder), next(reversed(traced_nodes()))
        owner.open.append(self)

    def switch(self) -> list[Any]:
        """Ends the first side, and gives the variables as they were before it."""
        self._end(self.test.flag)
        self.first = self._variables()
        return self.before

    def join(self, live: Sequence[str], flags: Sequence[str]) -> list[Any]:
        """Ends the second side, and gives the variables that both leave. A flag may be a `Test`."""
        pairs = zip(self.names, self.first, strict=True)
        first = [x if name in live else _UNSET for name, x in pairs]
        return self.merged(first, self._variables(), [name in flags for name in self.names])

    def merged(
        self, first: Sequence[Any], second: Sequence[Any], tested: Sequence[bool]
    ) -> list[Any]:
        self._end(1 - self.test.flag)
        results = list(map(self._merged, first, second, tested))
        self._mark(1)
        self.owner.open.pop()
        return results

    def _variables(self) -> list[Any]:
        variables = self.frame.f_locals
        return [variables.get(name, _UNSET) for name in self.names]

    def _end(self, flag: int) -> None:
        old, new = self.slots, slots_of(self.holder)
        is_assigned = any(new[name].value is not old[name].value for name in old.keys() & new)
        if self.owner.open[-1] is not self or is_assigned or changed(old, new):
            self._give_up()
        self._mark(flag)

    def _mark(self, flag: int) -> None:
        """The model runs the nodes since the last mark only where `flag` is 1."""
        for node in reversed(traced_nodes()):
            if node is self.last:
                break
            notes = node.meta.get("custom", {})
            sides = [*notes.get(SIDES, ()), (self.site, write_size(flag))]
            node.meta["custom"] = {**notes, SIDES: sides}
        self.last = next(reversed(traced_nodes()))

    def _give_up(self) -> NoReturn:
        raise Retrace(self.site)

    def _merged(self, a: Any, b: Any, is_truth: bool = False) -> Any:
        if a is b or a is _UNSET or b is _UNSET:
            return b if a is _UNSET else a
        if type(a) is type(b) and type(a) in (int, float, str) and a == b:
            return a
        kinds = {type(a), type(b)}
        self.owner.merged.append(self.site)
        if kinds <= {bool, Test} and is_truth:
            a, b = (x if isinstance(x, Test) else Test(int(x)) for x in (a, b))
            return _decided(_selected(self.test, a, b))
        if kinds <= {int, torch.SymInt} and self._is_finite(a) and self._is_finite(b):
            return self._size(a, b)
        if kinds <= {float, torch.SymFloat} and self._is_finite(a) and self._is_finite(b):
            flag = _CASTS[float](self.owner.traced(self.test.flag))
            return flag * a + (1 - flag) * b
        if torch.is_tensor(a) and torch.is_tensor(b) and (a.dtype, a.dim()) == (b.dtype, b.dim()):
            return self._tensor(a, b)
        if kinds <= {tuple, torch.Size} and len(a) == len(b):
            return (tuple if tuple in kinds else torch.Size)(list(map(self._merged, a, b)))
        (first, form), (second, other) = map(_one_level, (a, b))
        # A container from before the test may yet be changed under its other name.
        is_old = any(slot.value is a or slot.value is b for slot in self.slots.values())
        if form != other or form.is_leaf() or is_old:
            self._give_up()
        return pytree.tree_unflatten(list(map(self._merged, first, second)), form)

    def _is_finite(self, number: Any) -> bool:
        """The side that is not taken is computed too, and multiplied by 0."""
        if type(number) in (int, float):
            return math.isfinite(number)
        return expressions.is_finite(printed(number.node.expr), self.owner.sizes)

    def _size(self, a: Any, b: Any) -> Any:
        sizes = self.owner.size(a), self.owner.size(b)
        chosen = self.test.choose(*sizes)
        if length_of(terms_of(chosen)) > _LONGEST_CHOICE + max(
            length_of(terms_of(n)) for n in sizes
        ):
            self._give_up()
        own = (x for x, size in zip((a, b), sizes, strict=True) if same(size, chosen))
        return x if (x := next(own, None)) is not None else self.owner.traced(chosen)

    def _tensor(self, a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
        shape = list(map(self._size, a.shape, b.shape))

        def fitted(x: torch.Tensor) -> torch.Tensor:
            """Padding or cropping changes only the side that is not taken."""
            gaps = [0 if n is own else n - own for n, own in zip(shape, x.shape, strict=True)]
            if all(isinstance(gap, int) and not gap for gap in gaps):
                return x
            return torch.constant_pad_nd(x, [n for gap in reversed(gaps) for n in (0, gap)])

        flag = torch.full(
            (), self.owner.traced(self.test.flag), dtype=torch.float32, device=a.device
        )
        result = torch.where(flag > 0.5, fitted(a), fitted(b))
        self.owner.copies += [(self.site, x, writes_to(x)) for x in (a, b, result)]
        return result


def _one_level(container: Any) -> tuple[list[Any], Any]:
    return pytree.tree_flatten(container, lambda x: x is not container)


def _selected(test: Test, a: Test, b: Test) -> Test:
    return test | b if surely(a.flag == 1) else (test & a) | (~test & b)


def _decided(test: Test) -> bool | Test:
    return test if isinstance(test.flag, Dim) else bool(test.flag)


def _holder_of(frame: FrameType) -> torch.nn.Module:
    """A module that reaches all that a function does."""
    named: Mapping[str, Any] = {
        **{
            name: frame.f_globals[name] for name in frame.f_code.co_names if name in frame.f_globals
        },
        **frame.f_locals,
    }
    holder = torch.nn.ModuleList(x for x in named.values() if isinstance(x, torch.nn.Module))
    vars(holder)["variables"] = named
    return holder
