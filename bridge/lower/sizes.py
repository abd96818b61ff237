"""Dynamic sizes as arithmetic in the graph, for formats that compute their shapes as they run."""

from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import groupby, starmap

from bridge.ir import DataType, Graph, Value, ops
from bridge.ir.shapes.dim import Atom, Dim, bounds, is_dynamic, may_be_empty, same, size_of, surely
from bridge.ir.shapes.scope import Scope
from bridge.ir.types import float32, int64
from bridge.lower import shapes

# Beyond the end of any axis.
_END = 2**31 - 1
# Of 32-bit elements, this many fill the 2 GiB that no WebNN tensor may exceed.
LONGEST_AXIS = 2**29


def realistic_bounds(size: int) -> tuple[int, int]:
    """A size's bounds where no named size is above `LONGEST_AXIS`."""
    if not isinstance(size, Dim):
        return size, size
    ranges = {name: size.scope.ranges[name] for name in size.names}
    capped = {
        name: (low, max(low, min(high, LONGEST_AXIS))) for name, (low, high) in ranges.items()
    }
    return Scope(capped).interval(size.terms)


def may_exceed_int32(size: int) -> bool:
    return isinstance(size, Dim) and max(map(abs, realistic_bounds(size))) > _END


def named_axes(graph: Graph) -> Mapping[str, tuple[Value, int]]:
    """For each named size, an input that has it, and on which axis."""
    axes = ((n, (x, a)) for x in reversed(graph.inputs.values()) for a, n in enumerate(x.shape))
    return {str(size): place for size, place in axes if isinstance(size, Dim)}


def is_named(numbers: Sequence[int], shape: Sequence[int], data_type: DataType) -> bool:
    """Whether this is what an exporter reads from an input's shape: one size, in int64[1]."""
    return data_type == int64 and len(shape) == len(numbers) == 1 and bool(_name(numbers[0]))


def _name(size: int) -> str | None:
    return size.name if isinstance(size, Dim) else None


def decomposed(numbers: Sequence[int], shape: Sequence[int], data_type: DataType) -> Value:
    """A `sizes` node in terms of simpler ones. Exporters make each of those once."""
    if data_type.is_float and any(map(may_exceed_int32, numbers)):
        floats = shapes.concat(map(_in_floats, numbers), 0)
        return shapes.cast(shapes.reshape(floats, shape), data_type)
    if data_type != int64 or len(shape) != 1:
        return shapes.cast(shapes.reshape(_vector(*numbers), shape), data_type)
    size, *others = numbers
    if others or not isinstance(size, Dim):
        runs = (
            map(_vector, run) if dynamic else [_vector(*run)]
            for dynamic, run in groupby(numbers, is_dynamic)
        )
        return shapes.concat((part for run in runs for part in run), 0)
    if len(size.terms) > 1:
        return reduce(ops.add, (_vector(size_of(size.scope, (term,))) for term in size.terms))
    [(monomial, coefficient)] = size.terms
    factors = [_of_atom(size, atom) for atom in monomial]
    return reduce(ops.mul, factors if coefficient == 1 else [*factors, _vector(coefficient)])


def _in_floats(size: int) -> Value:
    """OpenVINO computes int64 in 32 bits, which a product of sizes can outgrow."""
    if not isinstance(size, Dim):
        return ops.constant([size], float32)

    def term(monomial: Sequence[Atom], coefficient: int) -> Value:
        factors = (ops.cast(_of_atom(size, atom), float32) for atom in monomial)
        return reduce(ops.mul, factors, ops.constant([coefficient], float32))

    return reduce(ops.add, starmap(term, size.terms))


def _vector(*numbers: int) -> Value:
    return ops.constant(numbers, int64)


def _of_atom(size: Dim, atom: Atom) -> Value:
    if isinstance(atom, str):
        return _vector(size.scope.size(atom))
    a, b = (size_of(size.scope, terms) for terms in atom[1:])
    first, second = _vector(a), _vector(b)
    # Runtimes fold `min`, `max` and quotients by ranges that hold only without negative numbers.
    if atom[0] != "//":
        beats = ops.lesser if atom[0] == "min" else ops.greater
        return ops.where(beats(first, second), first, second)
    if not surely(b > 0):
        flips = ops.lesser(second, _vector(0))
        first, second = (ops.where(flips, _vector(-n), _vector(n)) for n in (a, b))
    elif surely(a >= 0):
        return first / second
    # Division truncates. Below zero, the floor of a / b is -1 - (-1 - a) / b.
    is_negative, minus_one = ops.lesser(first, _vector(0)), _vector(-1)
    quotient = ops.where(is_negative, minus_one - first, first) / second
    return ops.where(is_negative, minus_one - quotient, quotient)


def reshape_pattern(old: Sequence[int], new: Sequence[int]) -> list[int]:
    """The new shape with 0 for an axis that stays and -1 for the rest, which need no arithmetic."""
    if may_be_empty(new):
        return list(new)
    kept = [is_dynamic(n) and a < len(old) and same(n, old[a]) for a, n in enumerate(new)]
    pattern = [0 if is_kept else size for size, is_kept in zip(new, kept, strict=True)]
    if dynamic := [axis for axis, size in enumerate(pattern) if isinstance(size, Dim)]:
        pattern[max(dynamic, key=lambda axis: len(str(pattern[axis])))] = -1
    return pattern


def expand_pattern(old: Sequence[int], new: Sequence[int]) -> list[int]:
    """The new shape with 1 for a dynamic axis that stays."""
    aligned = (1,) * (len(new) - len(old)) + tuple(old)
    return [1 if is_dynamic(n) and same(n, o) else n for o, n in zip(aligned, new, strict=True)]


def slice_cuts(
    shape: Sequence[int], starts: Sequence[int], sizes: Sequence[int], strides: Sequence[int]
) -> list[tuple[int, int, int, int]]:
    """The start, stop, axis and step of each sliced axis; from the end, where that is a number."""

    def plainest(index: int, size: int) -> int:
        low, high = bounds(index - size)
        return (low or _END) if is_dynamic(index) and low == high else index

    return [
        (plainest(starts[axis], size), plainest(starts[axis] + sizes[axis], size), axis, step)
        for axis, (size, step) in enumerate(zip(shape, strides, strict=True))
        if not same(sizes[axis], size) or step > 1
    ]
