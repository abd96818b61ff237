"""Shape checks that several operators share."""

from bridge.errors import GraphError
from bridge.ir.node import Value
from bridge.ir.op import require
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import Dim, is_dynamic, surely
from bridge.ir.shapes.scope import assume_all, assume_equal
from bridge.ir.types import Shape


def broadcast_shapes(*shapes: Ints) -> Shape:
    rank = max(map(len, shapes))
    result = []
    for sizes in zip(*((1,) * (rank - len(s)) + tuple(s) for s in shapes), strict=True):
        # Two dynamic sizes broadcast only where they are equal. The plainer one is kept.
        first, *others = [size for size in sizes if not surely(size == 1)] or [1]
        if not assume_all(size == first for size in others):
            listed = " and ".join(str(list(shape)) for shape in shapes)
            raise GraphError(f"shapes {listed} do not broadcast")
        result.append(min(first, *others, key=_intricacy) if is_dynamic(others) else first)
    return tuple(result)


def _intricacy(size: int) -> int:
    return len(repr(size.terms)) if isinstance(size, Dim) else 0


def check_broadcasts_to(value: Value, shape: Ints) -> None:
    fits = assume_equal(broadcast_shapes(value.shape, shape), shape)
    require(fits, f"{value.type} does not broadcast to {list(shape)}")


def check_axes(value: Value, *axes: int) -> None:
    for axis in axes:
        require(0 <= axis < value.rank, f"no axis {axis} in {value.type}")
    require(len(set(axes)) == len(axes), f"axes {list(axes)} repeat")


def check_rank(rank: int, **operands: Value) -> None:
    for name, value in operands.items():
        require(value.rank == rank, f"{name} must have rank {rank}, but is {value.type}")


def check_shape(shape: Ints, **operands: Value | None) -> None:
    for name, value in operands.items():
        if value is not None and not assume_equal(value.shape, shape):
            raise GraphError(f"{name} must have shape {list(shape)}, but is {value.type}")


def check_ints(length: int, least: int, **lists: Ints) -> None:
    for name, items in lists.items():
        require(len(items) == length, f"{name} must have {length} items, but is {list(items)}")
        require(assume_all(n >= least for n in items), f"{name} {list(items)} goes below {least}")


def with_size(shape: Shape, axis: int, size: int) -> Shape:
    return (*shape[:axis], size, *shape[axis + 1 :])


def permuted(shape: Ints, source: str, target: str) -> Shape:
    """A shape in layout `source`, such as "nhwc", permuted to layout `target`."""
    return tuple(shape[axis] for axis in layout_permutation(source, target))


def layout_permutation(source: str, target: str) -> Shape:
    """The transpose that takes layout `source` to layout `target`."""
    return tuple(source.index(letter) for letter in target)
