"""The public vectors, random graphs and random source models, on both builds of the engine."""

import pytest

from tests import browsers
from tests.random_graphs import test_random_graphs as graphs
from tests.random_models import test_random_models as models
from tests.suites import wpt
from tests.web.test_polyfill import count_right


@pytest.fixture(autouse=True, params=["relaxed", "plain"])
def engine(request, monkeypatch):
    monkeypatch.setenv("BRIDGE_BROWSER_SIMD", request.param)
    with browsers.using(browsers.debian_chromium(), "polyfill"):
        yield


def test_a_sample_of_the_wpt_vectors(tmp_path):
    vectors = wpt.all_vectors()[::29]
    assert count_right(vectors, tmp_path) >= len(vectors) - 2


@pytest.mark.long
def test_all_wpt_vectors(tmp_path):
    right = count_right(wpt.all_vectors(), tmp_path)
    print(f"{right} right")
    assert right >= 1720


@pytest.mark.long(samples=["relaxed-0", "plain-25"])
@pytest.mark.parametrize("start", range(0, 1000, graphs.PACK))
def test_a_thousand_random_graphs(start):
    graphs.check(range(start, start + graphs.PACK), "webnn")


def test_a_few_random_models():
    models.check(range(3, 9), targets=["webnn"])


@pytest.mark.long
@pytest.mark.parametrize("start", range(0, 1000, models.PACK))
def test_a_thousand_random_models(start):
    models.check(range(start, start + models.PACK), targets=["webnn"])
