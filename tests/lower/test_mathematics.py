"""What the frameworks' own suites do not reach: extreme values, and the paths for large inputs."""

import math

import numpy as np
import pytest

from bridge.ir import DataType, Graph, evaluate, ops
from bridge.lower import arithmetic, einsum, indexing, padding, scatter, special
from tests.harness import TARGETS, convert_and_run

_SIZES = np.concatenate(
    [np.geomspace(1e-30, 1e30, 400), np.linspace(0, 9, 901), [1 - 1e-7, 1 + 2e-7, 89, np.inf]]
)
X = np.concatenate([_SIZES, -_SIZES, [np.nan]]).astype(np.float32)
FUNCTIONS = {
    special.asin: np.arcsin,
    special.acos: np.arccos,
    special.atan: np.arctan,
    special.sinh: np.sinh,
    special.cosh: np.cosh,
    special.asinh: np.arcsinh,
    special.acosh: np.arccosh,
    special.atanh: np.arctanh,
    special.log1p: np.log1p,
    special.expm1: np.expm1,
    special.erfc: np.vectorize(math.erfc),
}

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def _graph(function, *arrays):
    inputs = [ops.input(f"x{i}", DataType.of(x.dtype), x.shape) for i, x in enumerate(arrays)]
    feeds = {f"x{i}": x for i, x in enumerate(arrays)}
    return Graph({"y": function(*inputs)}, inputs), feeds


def _run(function, *arrays):
    return evaluate(*_graph(function, *arrays))["y"]


def _exact(function):
    return FUNCTIONS[function](X.astype(np.float64)).astype(np.float32)


@pytest.mark.parametrize("function", FUNCTIONS, ids=lambda function: function.__name__)
def test_special_functions_over_the_whole_range(function):
    # Rounding x * x costs erfc a few digits where it is near 1e-35.
    rtol = 1e-5 if function is special.erfc else 5e-7
    np.testing.assert_allclose(_run(function, X), _exact(function), rtol, atol=1e-37)


@pytest.mark.parametrize("target", TARGETS)
def test_special_functions_keep_their_accuracy_on_real_runtimes(target):
    x = ops.input("x", DataType.float32, X.shape)
    graph = Graph({function.__name__: function(x) for function in FUNCTIONS})
    outputs = convert_and_run(graph, {"x": X}, target)
    for function in FUNCTIONS:
        exact, name = _exact(function), function.__name__
        # Backends do not promise NaN.
        defined = ~np.isnan(exact)
        np.testing.assert_allclose(
            outputs[name][defined], exact[defined], 2e-5, 1e-37, err_msg=name
        )


@pytest.mark.parametrize(
    ("ours", "numpys"), [(special.atan2, np.arctan2), (special.hypot, np.hypot)]
)
def test_zeros_and_infinities_in_two_arguments(ours, numpys):
    values = np.array([0, -0.0, 1, -2, 1e-30, -1e30, np.inf, -np.inf], np.float32)
    a, b = values[:, None], values
    np.testing.assert_allclose(_run(ours, a, b), numpys(a, b), 5e-7, 1e-37)


def _dividends_and_divisors():
    random = np.random.default_rng(0)
    a = random.normal(size=2000) * 10 ** random.uniform(-2, 9, 2000)
    b = random.normal(size=2000) * 10 ** random.uniform(-1, 2, 2000)
    a[:6], b[:6] = [1, 0.3, -6, 5, -5, 0], [0.1, 0.1, 3, np.inf, np.inf, -2]
    return a.astype(np.float32), b.astype(np.float32)


def test_float_remainders_are_exact():
    a, b = _dividends_and_divisors()
    np.testing.assert_array_equal(_run(arithmetic.fmod, a, b), np.fmod(a, b))
    np.testing.assert_array_equal(_run(arithmetic.remainder, a, b), np.remainder(a, b))
    small = np.abs(a / b) < 1e6
    np.testing.assert_array_equal(_run(arithmetic.floor_divide, a, b)[small], (a // b)[small])


@pytest.mark.parametrize("target", TARGETS)
def test_no_runtime_simplifies_the_exact_remainder_away(target):
    a, b = _dividends_and_divisors()
    outputs = convert_and_run(*_graph(arithmetic.fmod, a, b), target)
    np.testing.assert_array_equal(outputs["y"], np.fmod(a, b))


@pytest.mark.parametrize("known", [False, True])
@pytest.mark.parametrize(("size", "count", "features"), [(5, 30, 2), (30, 9, 2), (90, 200, 70)])
@pytest.mark.parametrize(
    ("reduction", "ufunc"),
    [("add", np.add), ("mul", np.multiply), ("max", np.maximum), ("min", np.minimum)],
)
def test_scatter_combines_repeats_and_keeps_infinities_to_their_rows(
    reduction, ufunc, size, count, features, known
):
    random = np.random.default_rng(0)
    x, updates = (random.normal(size=(n, features)).astype(np.float32) for n in (size, count))
    at = random.integers(-size, size, (count, 1))
    at[3] = at[1]
    updates[:4, 0] = np.inf, -np.inf, np.nan, np.inf
    expected = x.copy()
    ufunc.at(expected, at[:, 0], updates)

    def scattered(x, indices, updates):
        return scatter.scatter_nd(x, ops.constant(at) if known else indices, updates, reduction)

    np.testing.assert_allclose(_run(scattered, x, at, updates), expected, 1e-5, 1e-5)


@pytest.mark.parametrize("mode", ["constant", "edge", "reflect", "symmetric", "wrap"])
def test_padding_wider_than_its_axis(mode):
    x = np.arange(12, dtype=np.float32).reshape(3, 4)
    padded = _run(lambda x: padding.pad(x, [(7, 1), (-1, 5)], mode), x)
    np.testing.assert_array_equal(padded, np.pad(x[:, 1:], [(7, 1), (0, 5)], mode))


@pytest.mark.parametrize(
    ("equation", "shapes"),
    [
        ("iij,kj,kl->li", [(3, 3, 2), (4, 2), (4, 5)]),
        ("...ij,...jk", [(2, 1, 3, 4), (5, 4, 2)]),
        ("ij,ij,Aj", [(3, 1), (3, 4), (2, 4)]),
        ("i,j,iii->j", [(2,), (3,), (2, 2, 2)]),
    ],
)
def test_einsum_is_exact_on_integers(equation, shapes):
    arrays = [np.random.default_rng(0).integers(-9999, 9999, shape) for shape in shapes]
    result = _run(lambda *x: einsum.einsum(equation, *x), *arrays)
    np.testing.assert_array_equal(result, np.einsum(equation, *arrays), strict=True)


def test_gather_with_batch_axes():
    x, at = np.arange(48).reshape(2, 3, 4, 2), np.array([[3, -4, 1], [0, -1, 2]])
    gathered = _run(lambda x, at: indexing.gather(x, at, 2, batch_dims=1), x, at)
    np.testing.assert_array_equal(gathered, [x[b][:, at[b]] for b in range(2)])
