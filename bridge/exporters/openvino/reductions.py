"""The extremes along an axis."""

from functools import partial
from typing import Any

from bridge.exporters.openvino.network import ENTRIES, Network, Output, exports
from bridge.ir import Value, ops


@exports(ops.top_k)
def top_k(net: Network, input: Value, k: int, axis: int, largest: bool) -> list[Output]:
    mode = "max" if largest else "min"
    return net.outputs(
        "TopK", input, k, axis=axis, mode=mode, sort="value", index_element_type="i32", stable=True
    )


def _arg_extreme(largest: bool, net: Network, input: Value, axis: int, **form: Any) -> Value:
    _, at = ops.top_k(input, 1, axis, largest=largest)
    shape = at.shape if form["keep_dimensions"] else at.shape[:axis] + at.shape[axis + 1 :]
    return ops.cast(ops.reshape(at, shape), form["output_data_type"])


ENTRIES[ops.arg_max] = partial(_arg_extreme, True)
ENTRIES[ops.arg_min] = partial(_arg_extreme, False)
