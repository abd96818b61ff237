"""Products in which each row picks one of several matrices, as in a mixture of experts."""

from typing import NamedTuple

from bridge.ir import Value, ops
from bridge.ir.shapes.dim import minimum, surely
from bridge.ir.types import int32
from bridge.lower import indexing, shapes


class Queues(NamedTuple):
    """The rows that wait for each expert."""

    experts: Value
    # For each row, how many earlier rows have the same expert.
    ahead: Value
    lengths: Value

    @staticmethod
    def of(indices: Value, count: int) -> "Queues":
        experts = indexing.positions(indices, count)
        picks = ops.cast(indexing.one_hot(experts, count), int32)
        ahead = ops.reduce_sum(ops.cumulative_sum(picks, 0, exclusive=True) * picks, axes=[1])
        return Queues(experts, ahead, ops.reduce_sum(picks, axes=[0]))

    def lined_up(self, rows: Value, room: Value, total: int) -> tuple[Value, Value]:
        """The rows by expert, each with this much `room` of `total`, and where each row went."""
        places = ops.gather(ops.cumulative_sum(room, 0, exclusive=True), self.experts) + self.ahead
        unused = shapes.full([total], 0, int32)
        sources = ops.scatter_elements(unused, places, shapes.iota(rows.shape[0]))
        return ops.gather(rows, sources), places


def product_in_blocks(rows: Value, indices: Value, table: Value, transposed: bool) -> Value:
    """`gatherMatmul` in sizes that no data decides, with the matrices stacked in `table`.

    An expert's rows fill whole blocks, and each block fetches its matrix. Blocks have the mean
    length of a queue, so however the rows choose, there are fewer than two for each expert.
    """
    size, count = rows.shape[0], table.shape[0]
    if surely(size <= count):
        experts = indexing.positions(indices, count)
        return _by_block(shapes.unsqueeze(rows, [1]), experts, table, transposed)
    length, blocks = (size + count - 1) // count, minimum(size, 2 * count - 1)
    queues = Queues.of(indices, count)
    room = (queues.lengths + (length - 1)) / length * length
    padded, places = queues.lined_up(rows, room, blocks * length)
    is_past = ops.greater_or_equal(shapes.iota(blocks, 0, 2) * length, ops.cumulative_sum(room, 0))
    experts = ops.clamp(ops.reduce_sum(ops.cast(is_past, int32), axes=[1]), max_value=count - 1)
    padded = shapes.reshape(padded, (blocks, length, rows.shape[1]))
    return ops.gather(_by_block(padded, experts, table, transposed), places)


def _by_block(blocks: Value, experts: Value, table: Value, transposed: bool) -> Value:
    # Fetched by rows, the matrices are an embedding, which can stay quantized until it is read.
    height = table.shape[1]
    lines = shapes.unsqueeze(experts, [1]) * height + shapes.iota(height)
    matrices = ops.gather(shapes.flatten(table, 0, 1), lines)
    if transposed:
        return shapes.flatten(
            shapes.swap_axes(matrices @ shapes.swap_axes(blocks, 1, 2), 1, 2), 0, 1
        )
    return shapes.flatten(blocks @ matrices, 0, 1)
