"""Bounds what an importer computes at conversion, however a source writes it."""

from bridge.errors import Unsupported
from bridge.ir import Array, Value
from bridge.ir.graph import topological
from bridge.ir.shapes.data_dependent import sizes_from
from bridge.ir.shapes.dim import surely
from bridge.ir.shapes.symbolic import symbolic

MAX_FOLDED_BYTES = 1 << 30  # one tensor that an importer has to compute


def check_folded_size(nbytes: int, what: str) -> None:
    if surely(nbytes > MAX_FOLDED_BYTES):
        raise Unsupported(
            f"{what} needs a tensor of {nbytes:,} bytes at conversion, "
            f"and the limit is {MAX_FOLDED_BYTES:,}"
        )


def known(value: Value, what: str = "an operand") -> Array:
    """`symbolic`, within the limit on what an importer computes. `what` names it in the error."""
    if value.is_static and value.node.known is None:
        for node in topological([value], stop=lambda node: node.known is not None):
            if not node.output.is_constant:
                check_folded_size(sum(output.type.nbytes for output in node.outputs), what)
    return symbolic(value, what)


def known_sizes(value: Value, what: str, signed: bool = False) -> list[int]:
    """Integers that decide a result's shape. Those that depend on the data become named sizes."""
    if not value.node.reads_data or value.is_static or value.dtype.is_float:
        return list(known(value, what).reshape(-1).tolist())
    return list(sizes_from(value, "size", signed).reshape(-1).tolist())
