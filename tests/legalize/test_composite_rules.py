"""Each decomposition against the kernels, on seeded random nodes and on hard numbers."""

import numpy as np
import pytest

from bridge.ir import Graph, evaluate, ops
from bridge.ir.graph import as_values
from bridge.legalize import Profile
from bridge.legalize.ranges import Ranges
from bridge.legalize.rule import RULES
from tests.legalize.random_nodes import RECURRENT, Case, assert_matches
from tests.legalize.recurrent_nodes import RecurrentCase

COMPOSITE = {
    rule.function.__name__: rule
    for rules in RULES.values()
    for rule in rules
    if ".composite." in rule.function.__module__
}
SMOOTH = [
    "cos_by_sin", "elu_by_exp", "erf_by_tanh", "gelu_by_erf", "hard_swish_by_clamp",
    "log_of_two_factors", "sigmoid_by_exp", "softplus_by_log", "softplus_of_small_inputs",
    "softsign_by_division", "tanh_by_sigmoid",
]  # fmt: skip
SIZES = np.concatenate([np.geomspace(1e-44, 3e38, 2000), np.linspace(0, 30, 3001), [np.inf]])
FLOATS = np.concatenate([SIZES, -SIZES, [np.nan]]).astype(np.float32)


def rewritten(name, node):
    return COMPOSITE[name].apply(node, Profile("any"), Ranges())


def both_ways(name, build, **feeds):
    """What the rule gives for `build(inputs)`, and what the kernel gives."""
    inputs = [ops.input(key, array.dtype.name, array.shape) for key, array in feeds.items()]
    original = build(*inputs)
    values = (*as_values(rewritten(name, original.node)), original)
    return [evaluate(Graph({"y": value}, inputs), feeds)["y"] for value in values]


def drawn(name, op, seed):
    if op in RECURRENT:
        return RecurrentCase(op, seed)
    case = Case(op, seed, specials=()) if name == "prelu_by_parts" else Case(op, seed)
    args = case.node.args
    if name == "wide_quantize_by_arithmetic":
        zero = case.tensor(args["scale"].shape, ops.constant(0, "int32").dtype, plain=True)
        case.node = case.node.with_args({"zero_point": zero})
    elif name == "half_rounding_by_arithmetic":
        case.node = ops.cast(ops.cast(args["input"], "float16"), "float32").node
    elif "alpha" in args:
        options = {key: case.pick([1, 0, -2.5, 0.3]) for key in ("alpha", "beta") if key in args}
        case.node = case.node.with_args(options)
    return case


@pytest.mark.parametrize("name", COMPOSITE)
def test_a_decomposition_computes_what_its_operator_does(name):
    operators, checked = COMPOSITE[name].ops, 0
    for seed in range(1000):
        case = drawn(name, operators[seed % len(operators)], seed)
        if (result := rewritten(name, case.node)) is not None:
            actual = evaluate(case.graph(as_values(result)), case.feeds)
            assert_matches(actual, case.expected(), case)
            if (checked := checked + 1) == 60:
                return
    pytest.fail(f"the rule acted on only {checked} nodes")


@pytest.mark.parametrize("name", SMOOTH)
def test_a_function_is_float_accurate_over_the_whole_range(name):
    actual, expected = both_ways(name, COMPOSITE[name].ops[0], x=FLOATS)
    # These three subtract from 1, as backends' own do, so a result near 0 has an absolute error.
    atol = 5e-7 if name in ("cos_by_sin", "elu_by_exp", "gelu_by_erf") else 1e-37
    np.testing.assert_allclose(actual, expected, rtol=3e-6, atol=atol)


@pytest.mark.parametrize("name", ["round_by_floor", "sign_by_clamp", "ceil_by_floor"])
def test_a_step_function_is_exact(name):
    halves = np.float32([*np.arange(-9, 9) + 0.5, 2**22 + 0.5, 2**23 + 1, -(2**23) - 1])
    x = np.concatenate([FLOATS, halves, np.nextafter(halves, 0), np.nextafter(halves, 2 * halves)])
    np.testing.assert_array_equal(*both_ways(name, COMPOSITE[name].ops[0], x=x))


def test_half_rounding_is_exact_at_every_tie():
    def through_half(x):
        return ops.cast(ops.cast(x, "float16"), "float32")

    halves = np.arange(0x7C00, dtype=np.uint16).view(np.float16).astype(np.float32)
    ties = np.append((halves[1:] + halves[:-1]) / 2, np.float32(65520))
    x = np.concatenate([FLOATS, ties, -ties, np.nextafter(ties, 0), np.nextafter(ties, np.inf)])
    np.testing.assert_array_equal(*both_ways("half_rounding_by_arithmetic", through_half, x=x))


def hard_integers(count):
    rng = np.random.default_rng(0)
    near_powers = [sign * 2**n + d for n in range(32) for d in (-1, 0, 1) for sign in (1, -1)]
    spread = rng.integers(-(2**31), 2**31, count) >> rng.integers(0, 31, count)
    return np.unique(np.clip([*near_powers, *spread], -(2**31), 2**31 - 1)).astype(np.int32)


def test_division_is_exact_over_all_of_int32():
    numbers = hard_integers(600)
    a, b = numbers[:, None], numbers[numbers != 0]
    np.testing.assert_array_equal(*both_ways("exact_division", ops.div, a=a, b=b))


def test_a_power_wraps_and_truncates_like_the_kernel():
    numbers = hard_integers(20)
    a = numbers[numbers > -(2**31)][:, None]
    np.testing.assert_array_equal(*both_ways("power_by_squaring", ops.pow, a=a, b=numbers))


def test_dequantizing_int32_loses_no_small_difference():
    def dequantize(x, zero):
        return ops.dequantize_linear(x, ops.constant(np.ones(x.shape), "float32"), zero)

    x, zero = np.meshgrid(*[hard_integers(20)] * 2)
    actual, expected = both_ways("dequantize_by_arithmetic", dequantize, x=x, zero=zero)
    np.testing.assert_allclose(actual, expected, rtol=3e-7)


def test_log_sum_exp_of_large_and_infinite_numbers():
    x = np.float32([[89, 89], [-200, -200], [3e38, 0], [-np.inf] * 2, [np.inf, 0], [-np.inf, 1]])
    results = both_ways("shifted_log_sum_exp", lambda x: ops.reduce_log_sum_exp(x, axes=[1]), x=x)
    np.testing.assert_allclose(*results, rtol=1e-6)
