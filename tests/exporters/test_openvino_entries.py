"""Each operator on the real OpenVINO against the kernels, and the faults that it is known for."""

import itertools
import os
import subprocess
import sys

import numpy as np
import pytest

from bridge.exporters.openvino.network import ENTRIES
from bridge.ir import OPS, DataType, Graph, evaluate, ops
from bridge.ir.graph import as_values
from bridge.ir.types import ANY
from bridge.legalize import load_profile
from tests.harness import ONLY_AVX2, convert_and_run
from tests.legalize.random_nodes import RECURRENT, Case, assert_matches
from tests.legalize.recurrent_nodes import RecurrentCase

NATIVE = frozenset(map(DataType, ("float32", "float16", "int32", "int8", "uint8")))
INTEGERS = [0, 1, -1, 2, -7, 5, 2**24 + 1, -(2**24) - 3, 123456789, 2**31 - 1, -(2**31) + 1]


class Data:
    """Makes inputs and constants, and compares what is built on them with the kernels."""

    def __init__(self):
        self.feeds, self.rng = {}, np.random.default_rng(0)

    def input(self, array, dtype="float32"):
        name = f"x{len(self.feeds)}"
        self.feeds[name] = np.asarray(array, dtype)
        return ops.input(name, dtype, self.feeds[name].shape)

    def normal(self, *shape):
        return self.input(self.rng.standard_normal(shape))

    def weight(self, *shape):
        return ops.constant(self.rng.standard_normal(shape), "float32")

    def pairs(self, numbers, dtype):
        return (self.input(grid, dtype) for grid in np.meshgrid(numbers, numbers))

    def check(self, *outputs, exact=False):
        values = [value for output in outputs for value in as_values(output)]
        graph = Graph({f"y{i}": value for i, value in enumerate(values)})
        feeds = {name: self.feeds[name] for name in graph.inputs}
        actual, expected = convert_and_run(graph, feeds, "openvino"), evaluate(graph, feeds)
        assert_matches(actual, expected)
        for name in expected if exact else ():
            np.testing.assert_array_equal(actual[name], expected[name], name)
        return list(actual.values())


@pytest.fixture
def data():
    return Data()


def test_every_operator_has_an_entry_or_a_workaround():
    faults = load_profile("openvino").faults
    replaced = {OPS[name] for f in faults if not f.when and f.data_types == ANY for name in f.ops}
    assert set(OPS.values()) - ENTRIES.keys() - replaced == {ops.input}


@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 60), marks=pytest.mark.long)])
@pytest.mark.parametrize("name", [op.name for op in OPS.values() if op.operand_names])
def test_random_calls(name, seeds):
    op = OPS[name]
    draw = RecurrentCase if op in RECURRENT else Case
    cases = [draw(op, seed, NATIVE, specials=(), name=f"x{seed}_") for seed in seeds]
    graph = Graph(
        {name: value for case in cases for name, value in case.graph().outputs.items()},
        [value for case in cases for value in case.inputs],
    )
    feeds = {name: array for case in cases for name, array in case.feeds.items()}
    actual = convert_and_run(graph, feeds, "openvino")
    for case in cases:
        assert_matches(actual, case.expected(), case)


def test_int32_is_exact_beyond_float32(data):
    a, b = data.pairs(INTEGERS, "int32")
    divisor = ops.where(ops.equal(b, b.scalar(0)), b.scalar(3), b)
    reductions = [ops.reduce_sum, ops.reduce_l1, ops.reduce_max, ops.reduce_min, ops.reduce_product]
    data.check(
        a / divisor, a / 3, a * b, a**b, a**3, ops.relu(a), ops.min(a, a.scalar(2**24 + 1)),
        ops.lesser(a, a + 1), ops.pad(a, [1, 0], [0, 0], value=2**24 + 1), ops.arg_max(a + b, 1),
        *(reduce(a + b, axes=axes) for reduce in reductions for axes in ([0], [1], [0, 1])),
    )  # fmt: skip


@pytest.mark.parametrize("dtype", ["int8", "uint8"])
def test_8_bit_arithmetic_wraps(dtype, data):
    a, b = data.pairs(np.array([0, 1, 100, 127, 128, 255]).astype(dtype), dtype)
    data.check(a + b, a - b, a * b + a)


def test_a_whole_quotient_is_whole(data):
    divisors = np.arange(1, 200).reshape(-1, 1)
    x, runtime = data.input(np.arange(-50, 50) * divisors), data.input(divisors)
    fixed = ops.constant(divisors, "float32")
    zero = ops.constant(np.zeros_like(divisors), "int8")
    data.check(
        ops.floor(x / fixed), ops.ceil(x / runtime + 1), ops.cast(x / runtime, "int32"),
        ops.equal(x / runtime, x.scalar(1)), ops.quantize_linear(x, fixed * 2, zero), exact=True,
    )  # fmt: skip


def test_a_cast_through_float16_rounds(data):
    x = data.input([0.1, 2049, 2051, -1e-7, 2**-25, 65519, 65520, -np.inf, np.nan, 0])
    data.check(ops.cast(ops.cast(x, "float16"), "float32"), exact=True)


@pytest.mark.parametrize("dtype", ["float32", "float16"])
def test_tests_and_casts_of_special_values(dtype, data):
    a, b = data.pairs([0, 0.5, -1.5, 2.5, 300, -300, np.inf, -np.inf, np.nan], dtype)
    comparisons = (ops.equal, ops.not_equal, ops.greater, ops.greater_or_equal, ops.lesser)
    data.check(
        *(compare(a, b) for compare in comparisons),
        *(op(a) for op in (ops.round_even, ops.is_nan, ops.is_infinite, ops.floor, ops.sign)),
        *(ops.cast(a, integer) for integer in ("int32", "int8", "uint8")),
        exact=True,
    )


def test_a_mask_of_minus_infinity_stays_one(data):
    x = data.input([[-np.inf] * 3, [0, 1, -np.inf], [np.inf] * 3])
    data.check(
        *(reduce(x, axes=[1]) for reduce in (ops.reduce_max, ops.reduce_min)),
        ops.reduce_log_sum_exp(x, axes=[1]),
        ops.triangular(x),
    )


def test_softplus_is_never_negative(data):
    (y,) = data.check(ops.softplus(data.input(np.linspace(-40, 0, 400))))
    assert y.min() >= 0


@pytest.mark.parametrize("dtype", [DataType.uint8, DataType.int4])
@pytest.mark.parametrize("shape", [(32, 32), (17, 16), (16, 17), (16, 1)])
def test_quantized_weights_with_every_layout_of_scales(shape, dtype, data):
    low, high = dtype.bounds
    at, outputs = data.input([0, 9, 15], "int32"), []
    counts = [sorted({1, size, 2 if size % 2 == 0 else 1}) for size in shape]
    for blocks in itertools.product(*counts):
        for use in (
            lambda w: data.normal(3, shape[0]) @ w,
            lambda w: data.normal(2, 3, shape[1]) @ ops.transpose(w),
            lambda w: ops.gemm(data.normal(3, shape[1]), w, b_transpose=True),
            lambda w: ops.gather(w, at),
            lambda w: ops.gather(w, at, axis=1),
        ):
            steps, zero = (data.rng.integers(low, high + 1, sizes) for sizes in (shape, blocks))
            scale = ops.constant(data.rng.random(blocks) / high / 4, "float32")
            weight = ops.dequantize_linear(
                ops.constant(steps, dtype), scale, ops.constant(zero, dtype)
            )
            outputs.append(use(weight))
    data.check(*outputs)


def test_a_constant_of_one_element_adds_its_axes(data):
    first = ops.reshape(ops.slice(ops.erf(data.normal(24)), [0], [1]), [1, 1])
    data.check(ops.min(first, data.weight(*[1] * 8)))


def test_an_integer_formula_is_not_taken_for_hard_swish(data):
    x = data.input(range(-5, 6), "int32")
    data.check(x * ops.clamp(x + 3, min_value=0, max_value=6))


def test_a_strided_pointwise_convolution_keeps_its_padding(data):
    x = ops.relu(data.normal(1, 2, 5, 16))
    data.check(ops.conv2d(x, data.weight(2, 2, 1, 1), padding=[0, 1, 0, 1], strides=[2, 2]))


@pytest.mark.parametrize(
    ("shape", "window", "padding"),
    [((1, 1, 3, 3), (1, 3), (5, 0, 4, 5)), ((1, 16, 2, 1), (3, 1), (1, 0, 1, 2))],
)
def test_padding_as_wide_as_a_convolutions_window(shape, window, padding, data):
    filter, bias = data.weight(1, shape[1], *window), data.weight(1)
    data.check(ops.conv2d(data.normal(*shape), filter, padding=padding, bias=bias))


@pytest.mark.parametrize("other", [(2, 8), (3, 2, 8), (2, 1, 1, 3, 2, 8)])
def test_a_scale_after_a_product_of_rank_5(other, data):
    product = data.normal(2, 2, 3, 3, 2) @ data.normal(*other)
    data.check((product - data.weight(8)) * data.weight(8))


def test_a_strided_convolution_with_one_column(data):
    x, filter = data.normal(1, 1, 4, 4), data.weight(3, 1, 4, 4)
    data.check(ops.conv2d(x, filter, padding=[1, 1, 1, 1], strides=[1, 3]))


def test_integers_stay_exact_next_to_operators_that_run_in_float(data):
    x = data.input(INTEGERS, "int32")
    small = ops.clamp(x * 3 + 1 - x * 3, min_value=0, max_value=9)
    data.check(
        ops.max(x, x * -1), small / 2 + 123456789, ops.relu(small) + 123456789,
        ops.reduce_sum(ops.reshape(small, [1, x.size]), axes=[1]) + 123456789,
    )  # fmt: skip


def test_recurrent_layers_that_share_their_input(data):
    x = data.normal(2, 3, 7)
    layers = [
        ops.gru(x, data.weight(1, 6, 7), data.weight(1, 6, 2), 2, 2, return_sequence=whole)
        for whole in (True, False)
    ]
    data.check(*layers, ops.transpose(x, permutation=[1, 0, 2]))


def test_mish_after_attention(data):
    x = data.normal(3, 4, 5, 16)
    y = ops.softmax(x @ ops.transpose(x, permutation=[0, 1, 3, 2]) * 0.25, 3) @ x
    data.check(y * ops.tanh(ops.softplus(y)))


def test_swish_with_a_factor_that_is_not_constant(data):
    x, one = data.normal(4, 3), data.normal(1)
    data.check(x * ops.sigmoid(x * one), one * ops.sigmoid(one * (one * one + 1)))


def test_prelu_after_a_layer_with_one_channel(data):
    data.check(ops.prelu(data.normal(2, 3, 3, 2, 2) @ data.weight(2, 1), data.weight(3, 1, 1, 1)))
    data.check(ops.prelu(data.normal(1, 5, 1, 3) @ data.weight(3, 16), data.weight(5, 1, 1)))


def test_an_output_that_reshapes_the_input_of_a_convolution(data):
    x = ops.relu(data.normal(1, 8, 9, 16))
    filter = data.weight(4, 16, 1, 1)
    data.check(ops.conv2d(x, filter, input_layout="nhwc"), ops.reshape(x, [72, 16]))


@pytest.mark.parametrize("batch", [(17,), (1, 17)])
def test_arithmetic_that_branches_after_attention(batch, data):
    scores = data.normal(*batch, 3, 5) @ data.normal(*batch, 5, 3)
    y = ops.softmax(scores, scores.rank - 1) @ data.normal(*batch, 3, 5) + data.normal(*batch, 3, 5)
    data.check(y, ops.erf(y))


@pytest.mark.parametrize(
    "name",
    """abs ceil cos erf exp floor isInfinite isNaN log neg reciprocal roundEven sign sin sqrt tan
    elu gelu geluTanh hardSigmoid hardSwish leakyRelu relu sigmoid softplus softsign tanh
    add sub mul div max min pow prelu equal notEqual greater greaterOrEqual lesser
    lesserOrEqual""".split(),  # noqa: SIM905
)
def test_a_fused_operator_leaves_its_operands_intact(name, data):
    a, b = data.pairs([0.25, 0.5, 1.5, 2.75], "float32")
    first, second = a + b, a * b
    result = OPS[name](*(first, second)[: len(OPS[name].operand_names)])
    if result.dtype == DataType.uint8:
        data.check(ops.where(result, first, second), ops.where(result, second + 1, first))
    else:
        data.check(result * first + second)


@pytest.mark.long
def test_these_tests_pass_without_avx_512():
    """OpenVINO generates other code, with other faults, for each instruction set."""
    command = [sys.executable, "-m", "pytest", "-q", "-m", "not long", __file__]
    environment = os.environ | ONLY_AVX2
    run = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
