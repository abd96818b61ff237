"""The loader and the polyfill in Firefox, which has no WebNN."""

import shutil

import numpy as np
import pytest

import bridge
from bridge.runtimes import browser
from models.zoo import onnx
from tests import browsers
from tests.random_graphs import test_random_graphs as random_graphs
from tests.suites import wpt
from tests.web import test_dynamic_shapes as dynamic
from tests.web import test_engine as engine
from tests.web import test_loader as loader
from tests.web import test_polyfill as polyfill
from tests.web.firefox import Firefox
from tests.web.pages import bundle, in_page

pytestmark = pytest.mark.firefox


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    executable = shutil.which("firefox-esr") or pytest.fail("firefox-esr is not installed")
    session = Firefox(executable, tmp_path_factory.mktemp("profile"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(browser, "session_for", lambda _: session)
        yield executable
    session.close()


@pytest.fixture(autouse=True)
def in_firefox(firefox):
    with browsers.using(firefox, "auto"):
        yield


@pytest.mark.parametrize("worker", [False, True])
def test_load_falls_back_to_the_polyfill(tmp_path, worker):
    script = """
      const model = await open(given);
      const { next } = await model.run({ ids: [1, 2] });
      model.dispose();
      return [/Firefox/.test(navigator.userAgent), model.backend, list(next)];"""
    given = {"worker": worker, "cache": True}
    found = in_page(bundle(tmp_path, loader.lookup(2)), script, given)
    assert found == [True, "polyfill", [2, 3]]


def test_wpt_vectors(tmp_path):
    vectors = wpt.all_vectors()[::5]
    assert polyfill.count_right(vectors, tmp_path) >= len(vectors) - 2


@pytest.mark.parametrize("start", range(0, 100, random_graphs.PACK))
def test_random_graphs(start):
    random_graphs.check(range(start, start + random_graphs.PACK), "webnn")


@pytest.mark.parametrize(
    "test",
    [
        polyfill.test_nan_and_infinity_in_functions_of_one_operand,
        polyfill.test_nan_and_infinity_in_functions_of_two,
        polyfill.test_integers_are_exact,
        polyfill.test_every_float16_value_and_every_tie,
        engine.test_integer_products,
        engine.test_integer_convolutions,
    ],
    ids=lambda test: test.__name__,
)
def test_as_in_chromium(test, tmp_path):
    test(tmp_path)


@pytest.mark.parametrize("worker", [False, True])
def test_dynamic_sizes(tmp_path, worker):
    dynamic.test_any_size_in_range_runs(tmp_path, "polyfill", worker)


def test_tensors_stay_on_the_device(tmp_path):
    loader.test_tensors_stay_on_the_device(tmp_path, "polyfill")


def test_minilm(tmp_path):
    entry = onnx.MINILM
    path = bridge.convert(entry.source(), tmp_path, **entry.options).path
    outputs = bridge.run(path, entry.inputs())
    for name, expected in entry.expected().items():
        np.testing.assert_allclose(outputs[name], expected, entry.rtol, entry.atol)
