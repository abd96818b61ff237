"""Each generating architecture gives PyTorch's logits, after a padded prompt and over 12 steps."""

import re
from pathlib import Path

import numpy as np
import pytest
import torch

import bridge
from bridge.formats import format_of
from bridge.verification.samples import generate
from tests.dynamic_shapes.checking import TARGETS
from tests.generation.catalogue import CAUSAL, NAMES, REFUSED, SEQUENCES, generating

# The second prompt continues the first. Both end in a piece with padding.
LENGTHS = [6, 9, *range(10, 22)]
QUICK = ("lfm2",)


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[] if n in QUICK else pytest.mark.long) for n in NAMES]
)
def test_architecture(name, tmp_path):
    model = generating(name)
    has_encoder = model.config.is_encoder_decoder
    dims = (
        {"sequence_length": 8 if has_encoder else 4} if name in SEQUENCES or not has_encoder else {}
    )
    if name in REFUSED:
        with pytest.raises(bridge.BridgeError, match=REFUSED[name]):
            bridge.load(model, dims=dims, kv_cache=21)
        return
    loaded = bridge.load(model, dims=dims, kv_cache=21)
    tokens = np.random.default_rng(0).integers(3, 90, LENGTHS[-1]).tolist()
    inputs = generate(loaded.graphs["encode"], seed=0) if has_encoder else None
    given = {**(inputs or {}), "decoder_input_ids" if has_encoder else "input_ids": [tokens]}
    with torch.no_grad():
        logits = model(**{n: torch.tensor(x) for n, x in given.items()}, use_cache=False).logits
    expected = logits[0, np.subtract(LENGTHS, 1)].numpy()
    for target in TARGETS:
        path = bridge.convert(loaded, tmp_path / target, target).path
        with format_of(path).tools().stepping(path, inputs) as steps:
            found = [steps(tokens[:length]) for length in LENGTHS]
        scale = np.abs(expected).max()
        np.testing.assert_allclose(found, expected, 1e-3, 1e-4 * scale, False, target)


def test_the_docs_list_them():
    page = (Path(__file__).parents[2] / "docs/text-generation.md").read_text()
    section = page.partition("## Architectures")[2].partition("\n## ")[0]
    assert set(re.findall(r"`(\w+)`", section)) == set(NAMES)


@pytest.mark.long
@pytest.mark.parametrize("name", [name for name in CAUSAL if name not in REFUSED])
def test_a_prompt_in_one_piece(name, tmp_path):
    """`convert` gives these targets a dynamic `prefill`, where the model allows that."""
    model, tokens = generating(name), np.random.default_rng(0).integers(3, 90, 40).tolist()
    with torch.no_grad():
        expected = model(torch.tensor([tokens]), use_cache=False).logits[0, [34, 35, 39]].numpy()
    for target in ("onnxruntime", "openvino"):
        path = bridge.convert(model, tmp_path / target, target, kv_cache=40).path
        with format_of(path).tools().stepping(path, None) as steps:
            found = [steps(tokens[:length]) for length in (35, 36, 40)]
        np.testing.assert_allclose(found, expected, 1e-3, 1e-4 * abs(expected).max(), False, target)
