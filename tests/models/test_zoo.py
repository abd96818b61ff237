"""Real models on the real runtimes, against their source frameworks."""

from importlib import import_module
from pkgutil import iter_modules

import numpy as np
import pytest

import bridge
from models import zoo
from models.zoo.onnx import MINILM, MINILM_QUANTIZED, WHISPER_ENCODER, whisper_encoder_in_float64
from tests.harness import TARGETS, convert_and_run

pytestmark = pytest.mark.zoo

MODULES = [import_module(f"{zoo.__name__}.{found.name}") for found in iter_modules(zoo.__path__)]
ENTRIES = [entry for module in MODULES for entry in getattr(module, "ENTRIES", ())]


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.name)
def test_matches_its_source(entry, target):
    outputs = convert_and_run(entry.source(), entry.inputs(), target, **entry.options)
    expected = entry.expected()
    assert list(outputs) == list(expected)
    for name, wanted in expected.items():
        np.testing.assert_allclose(outputs[name], wanted, entry.rtol, entry.atol, strict=True)


@pytest.mark.parametrize("target", TARGETS)
def test_a_quantized_model_keeps_its_size_and_its_accuracy(target, tmp_path):
    source = MINILM_QUANTIZED.source()
    path = bridge.convert(source, tmp_path, target, **MINILM_QUANTIZED.options).path
    written = sum(file.stat().st_size for file in tmp_path.iterdir())
    assert written <= 1.1 * source.stat().st_size
    [found] = bridge.run(path, MINILM_QUANTIZED.inputs()).values()
    [exact], [original] = MINILM.expected().values(), MINILM_QUANTIZED.expected().values()
    assert np.linalg.norm(found - exact) <= 1.1 * np.linalg.norm(original - exact)


@pytest.mark.parametrize("target", TARGETS)
def test_whispers_encoder_matches_onnx_runtime_or_the_exact_result(target):
    """ONNX Runtime's run of the original itself misses the exact result by the tolerance."""
    entry = WHISPER_ENCODER
    [found] = convert_and_run(entry.source(), entry.inputs(), target, **entry.options).values()
    [original], [exact] = entry.expected().values(), whisper_encoder_in_float64().values()
    if not np.allclose(found, original, entry.rtol, entry.atol):
        np.testing.assert_allclose(found, exact, entry.rtol, entry.atol)
