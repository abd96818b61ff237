"""Tensor lists, which are what a tf.TensorArray holds. Here they are lists of values."""

from typing import Any

from bridge.errors import Unsupported
from bridge.importers.elements import data_type
from bridge.importers.handlers import check_steps
from bridge.importers.operands import number, numbers
from bridge.importers.tensorflow.registry import handles
from bridge.importers.tensorflow.sequences import Stacked
from bridge.ir import Value, ops
from bridge.ir.shapes.dim import Dim, surely
from bridge.lower import indexing, shapes

# An item that has not been set reads as zeros.
Items = list[Value | None]


def _unset(count: int) -> Items:
    check_steps(count)
    return [None] * count


def _filled(items: Items, shape: Value | None, element: str) -> list[Value]:
    sample = next(filter(None, items), None)
    sizes = sample.shape if sample else numbers(shape, "the shape") if shape else [-1]
    if any(surely(size < 0) for size in sizes):
        raise Unsupported("it reads a list that nothing has been written to, of unknown shape")
    return [item or shapes.full(sizes, 0, data_type(element)) for item in items]


handles("EmptyTensorList")(lambda shape, limit: [])
handles("TensorListLength")(lambda items: ops.constant(len(items)))
handles("TensorListPushBack")(lambda items, item: [*items, item])


@handles("TensorListReserve")
def reserve(shape: Value, size: Value) -> Items | Stacked:
    count = number(size, "the length")
    return Stacked(count) if isinstance(count, Dim) else _unset(count)


@handles("TensorListFromTensor")
def from_tensor(x: Value, shape: Value | None = None) -> Items | Stacked:
    if isinstance(x.shape[0], Dim):
        return Stacked(x.shape[0], x)
    check_steps(x.shape[0])
    return [shapes.select(x, 0, index) for index in range(x.shape[0])]


@handles("TensorListResize")
def resize(items: Items, size: Value) -> Items:
    count = number(size, "the length")
    return (items + _unset(count))[:count]


@handles("TensorListGetItem")
def get_item(
    items: Items | Stacked, index: Value, shape: Value | None, *, element_dtype: str
) -> Value:
    if isinstance(items, Stacked):
        return items.get(index)
    if index.is_static and (item := items[int(number(index, "the index"))]):
        return item
    stacked = shapes.stack(_filled(items, shape, element_dtype), 0)
    return indexing.checked_gather(stacked, index, negative=False)


@handles("TensorListSetItem")
def set_item(
    items: Items | Stacked, index: Value, item: Value, *, resize_if_index_out_of_bounds: bool
) -> Any:
    if isinstance(items, Stacked):
        return items.set(index, item)
    at = number(index, "the index")
    changed = items + _unset(at + 1 - len(items) if resize_if_index_out_of_bounds else 0)
    changed[at] = item
    return changed


@handles("TensorListStack")
def stack(
    items: Items | Stacked, shape: Value | None, *, element_dtype: str, num_elements: int = -1
) -> Value:
    if isinstance(items, Stacked):
        return items.whole()
    if not items:
        [sample] = _filled([None], shape, element_dtype)
        return shapes.full((0, *sample.shape), 0, sample.dtype)
    return shapes.stack(_filled(items, shape, element_dtype), 0)


@handles("TensorListGather")
def gather(items: Items, indices: Value, shape: Value | None, *, element_dtype: str) -> Value:
    picked = [items[index] for index in numbers(indices, "the indices")]
    return stack(picked, shape, element_dtype=element_dtype)


@handles("TensorListConcatV2")
def concat(items: Items, shape: Value, sizes: Value, *, element_dtype: str) -> tuple[Value, Value]:
    parts = _filled(items, shape, element_dtype)
    return shapes.concat(parts, 0), ops.constant([part.shape[0] for part in parts])


@handles("TensorListScatterIntoExistingList")
def scatter(items: Items, x: Value, indices: Value) -> Items:
    written = dict(zip(numbers(indices, "the indices"), from_tensor(x), strict=True))
    longer = items + _unset(max(written, default=-1) + 1 - len(items))
    return [written.get(index, item) for index, item in enumerate(longer)]


# TensorFlow 1 passes a handle and a "flow" that orders its uses. Here the flow is the list.
handles("TensorArraySizeV3")(lambda handle, items: ops.constant(len(items)))
handles("TensorArrayScatterV3")(lambda handle, indices, x, items: scatter(items, x, indices))
handles("TensorArrayV3")(lambda size, **hints: (None, _unset(number(size, "the length"))))


@handles("TensorArrayReadV3")
def read_array(handle: None, index: Value, items: Items, *, dtype: str) -> Value:
    return get_item(items, index, None, element_dtype=dtype)


@handles("TensorArrayWriteV3")
def write_array(handle: None, index: Value, item: Value, items: Items) -> Any:
    return set_item(items, index, item, resize_if_index_out_of_bounds=True)


@handles("TensorArrayGatherV3")
def gather_array(handle: None, at: Value, items: Items, *, dtype: str, element_shape: Any) -> Value:
    return gather(items, at, None, element_dtype=dtype)
