"""Real models on the real runtimes, against their source frameworks. Only MiniLM is not `zoo`."""

from importlib import import_module
from pkgutil import iter_modules

import numpy as np
import pytest

import bridge
from models import zoo
from models.zoo.onnx import MINILM, MINILM_QUANTIZED
from tests.browsers import debian_chromium, preferring_nchw, using
from tests.harness import TARGETS, convert_and_run, converted

MODULES = [import_module(f"{zoo.__name__}.{found.name}") for found in iter_modules(zoo.__path__)]
ENTRIES = [entry for module in MODULES for entry in getattr(module, "ENTRIES", ())]


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize(
    "entry",
    [pytest.param(e, id=e.name, marks=[pytest.mark.zoo] * (e is not MINILM)) for e in ENTRIES],
)
def test_matches_its_source(entry, target):
    _assert_right(entry, convert_and_run(entry.source(), entry.inputs(), target, **entry.options))


@pytest.mark.zoo
@pytest.mark.parametrize("target", ["onnxruntime", "openvino", "webnn"])
@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.name)
def test_matches_its_source_after_a_round_trip(entry, target):
    with converted(entry.source(), target, **entry.options) as first:
        _assert_right(entry, convert_and_run(first.path, entry.inputs(), "onnxruntime"))


def _assert_right(entry, outputs):
    expected = entry.expected()
    assert list(outputs) == list(expected)
    has_missed = False
    for name, wanted in expected.items():
        found = outputs[name]
        # In a deep model, the framework's own float32 run can be the one that is further off.
        if not np.allclose(found, wanted, entry.rtol, entry.atol) and (exact := entry.exact()):
            wanted = exact[name].astype(wanted.dtype)
        misses = ~np.isclose(found, wanted, entry.rtol, entry.atol)
        known, times = entry.known_miss, 1
        if known and 0 < misses.mean() < known.share:
            has_missed, times = True, known.times
        np.testing.assert_allclose(
            found, wanted, times * entry.rtol, times * entry.atol, strict=True
        )
    if has_missed:
        pytest.xfail(entry.known_miss.reason)


@pytest.mark.zoo
@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.name)
def test_matches_its_source_where_chromium_prefers_nchw(entry):
    with preferring_nchw():
        test_matches_its_source(entry, "webnn")


@pytest.mark.zoo
@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.name)
def test_matches_its_source_without_webnn(entry):
    with using(debian_chromium(), "polyfill"):
        test_matches_its_source(entry, "webnn")


@pytest.mark.zoo
@pytest.mark.parametrize("target", TARGETS)
def test_a_quantized_model_keeps_its_size_and_its_accuracy(target, tmp_path):
    source = MINILM_QUANTIZED.source()
    path = bridge.convert(source, tmp_path, target, **MINILM_QUANTIZED.options).path
    written = sum(file.stat().st_size for file in tmp_path.iterdir())
    assert written <= 1.1 * source.stat().st_size
    [found] = bridge.run(path, MINILM_QUANTIZED.inputs()).values()
    [exact], [original] = MINILM.expected().values(), MINILM_QUANTIZED.expected().values()
    assert np.linalg.norm(found - exact) <= 1.1 * np.linalg.norm(original - exact)
