"""The GPU engine, on Chromium's software adapter: the CPU engine's suites, and what is its own."""

import inspect

import pytest

from tests import browsers
from tests.suites import wpt
from tests.web import test_engine as engine
from tests.web import test_polyfill as polyfill


@pytest.fixture(autouse=True)
def on_gpu(caplog):
    """A run that fell back to the CPU would prove nothing."""
    with browsers.using(browsers.with_software_gpu(), "polyfill", "gpu"):
        yield
    assert not [x.message for x in caplog.get_records("call") if "Ran on the" in x.message]


CPU_TESTS = [
    polyfill.test_nan_and_infinity_in_functions_of_one_operand,
    polyfill.test_nan_and_infinity_in_functions_of_two,
    polyfill.test_integers_are_exact,
    polyfill.test_every_float16_value_and_every_tie,
    polyfill.test_products_of_shared_and_stacked_matrices,
    engine.test_float_products,
    engine.test_products_of_8_and_4_bit_weights,
    engine.test_integer_products,
    engine.test_integer_convolutions,
    engine.test_rows_and_columns,
    engine.test_attention,
]


@pytest.mark.long(samples=["integers_are_exact", "rows_and_columns"])
@pytest.mark.parametrize("test", CPU_TESTS, ids=lambda test: test.__name__[5:])
def test_as_on_the_cpu(tmp_path, test):
    test(tmp_path, *[None] * (len(inspect.signature(test).parameters) - 1))


@pytest.mark.long
def test_a_sample_of_the_wpt_vectors(tmp_path):
    vectors = wpt.all_vectors()[::17]
    assert polyfill.count_right(vectors, tmp_path) >= len(vectors) - 2
