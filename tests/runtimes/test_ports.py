import numpy as np
import pytest

from bridge.errors import UsageError
from bridge.runtimes.ports import Port, check_inputs

PORTS = {"pixels": Port("float32", (2,)), "ids": Port("int64", (2,), inner="int32")}


def test_inputs_come_back_typed_contiguous_and_in_port_order():
    arrays = check_inputs(PORTS, {"ids": [1, 2], "pixels": np.arange(4, dtype=">f4")[::2]})
    assert [(name, a.dtype, a.tolist()) for name, a in arrays.items()] == [
        ("pixels", np.float32, [0, 2]),
        ("ids", np.int64, [1, 2]),
    ]
    assert arrays["pixels"].flags.c_contiguous


def test_every_mistake_is_listed():
    with pytest.raises(UsageError) as caught:
        check_inputs(PORTS, {"pixel": [0, 0], "ids": np.zeros(3, np.int64)})
    assert str(caught.value).splitlines() == [
        "the model has no input 'pixel'. Did you mean 'pixels'?",
        "input 'pixels' (float32[2]) is missing",
        "input 'ids' must be int64[2]: it is int64[3]",
    ]


@pytest.mark.parametrize(
    "port, given",
    [
        (Port("float32", (1,)), np.zeros(1)),
        (Port("int32", (1,)), [0.5]),
        (Port("uint8", (1,)), [256]),
        (Port("int4", (1,)), np.array([8], np.int8)),
        (Port("int64", (1,), inner="int32"), [-(2**31) - 1]),
        (Port("float32", (2,)), [[1], [2, 3]]),
        (Port("float32", ()), None),
    ],
)
def test_nothing_is_converted_at_a_loss(port, given):
    with pytest.raises(UsageError, match="input 'x' must be"):
        check_inputs({"x": port}, {"x": given})
