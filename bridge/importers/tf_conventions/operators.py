"""The operators that have one handler in TensorFlow and TFLite."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bridge.importers.operands import numbers
from bridge.importers.tf_conventions import draws, images, selection, tensors
from bridge.ir import Value, ops
from bridge.ir.op import AnyOp
from bridge.lower import bitwise, indexing, reduction, shapes, special


def _reducing(op: AnyOp, is_boolean: bool = False) -> Callable[..., Any]:
    def reduce(x: Value, axes: Value, *, keep_dims: bool) -> Value:
        along = numbers(axes, "the axes")
        return reduction.reduce(op, x, along, keep_dims, is_boolean) if along else x

    return reduce


# TensorFlow's names, TFLite's names, and the handler.
SHARED: list[tuple[str, str, Callable[..., Any]]] = [
    ("All", "REDUCE_ALL", _reducing(ops.reduce_min, is_boolean=True)),
    ("Any", "REDUCE_ANY", _reducing(ops.reduce_max, is_boolean=True)),
    ("BroadcastArgs", "BROADCAST_ARGS", tensors.broadcast_shapes),
    ("BroadcastTo", "BROADCAST_TO", tensors.broadcast_to),
    ("Bucketize", "BUCKETIZE", tensors.bucketize),
    ("Fill", "FILL", tensors.fill),
    ("GatherNd ResourceGatherNd", "GATHER_ND", tensors.gather_nd),
    ("LogSoftmax", "LOG_SOFTMAX", lambda x: special.log_softmax(x, -1)),
    ("MatrixDiag", "MATRIX_DIAG", tensors.diagonal_matrix),
    ("Max", "REDUCE_MAX", _reducing(ops.reduce_max)),
    ("Mean", "MEAN", _reducing(ops.reduce_mean)),
    ("Min", "REDUCE_MIN", _reducing(ops.reduce_min)),
    ("Multinomial", "MULTINOMIAL", draws.multinomial),
    ("OneHot", "ONE_HOT", tensors.one_hot),
    ("Pad PadV2", "PAD PADV2", tensors.pad),
    ("Prod", "REDUCE_PROD", _reducing(ops.reduce_product)),
    ("Pow", "POW", tensors.power),
    ("RandomStandardNormal", "RANDOM_STANDARD_NORMAL", draws.normal),
    ("Rank", "RANK", lambda x: ops.constant(x.rank)),
    ("ResizeNearestNeighbor", "RESIZE_NEAREST_NEIGHBOR", images.nearest),
    ("ReverseSequence", "REVERSE_SEQUENCE", indexing.reverse_sequence),
    ("ReverseV2", "REVERSE_V2", tensors.reverse),
    ("RightShift", "RIGHT_SHIFT", lambda x, by: bitwise.shift_right(x, tensors.shift_count(by))),
    ("ScatterNd", "SCATTER_ND", tensors.scatter_into_zeros),
    ("Select", "SELECT", tensors.select_rows),
    ("Shape VariableShape", "SHAPE", tensors.shape_of),
    ("Sum", "SUM", _reducing(ops.reduce_sum)),
    ("Transpose ConjugateTranspose", "TRANSPOSE", tensors.transpose),
    ("UnsortedSegmentMax", "UNSORTED_SEGMENT_MAX", partial(tensors.segments, "max")),
    ("UnsortedSegmentMin", "UNSORTED_SEGMENT_MIN", partial(tensors.segments, "min")),
    ("UnsortedSegmentProd", "UNSORTED_SEGMENT_PROD", partial(tensors.segments, "mul")),
    ("UnsortedSegmentSum", "UNSORTED_SEGMENT_SUM", partial(tensors.segments, "add")),
    ("Where", "WHERE", selection.true_positions),
    ("ZerosLike", "ZEROS_LIKE", lambda x: shapes.full(x.shape, 0, x.dtype)),
]
