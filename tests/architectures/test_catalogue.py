"""Every architecture of the catalogue, on its default inputs and on the three runtimes."""

import re
from pathlib import Path

import numpy as np
import pytest

import bridge
from bridge.errors import UnsupportedModelError
from bridge.importers.options import ImportOptions
from bridge.importers.torch_sources import open_source
from bridge.verification.samples import generate
from tests.architectures.catalogue import ARCHITECTURES, REFUSED
from tests.architectures.test_dynamic_shapes import outputs_of
from tests.architectures.tiny import tiny
from tests.dynamic_shapes.checking import TARGETS

SHORTER = {"sequence_length": (128, 12), "num_samples": (16_000, 1600), "num_frames": (1024, 36)}


def load(model, **options):
    """At short lengths, where its configuration does not set them."""
    defaults = open_source(model, ImportOptions())[0].defaults
    dims = {name: size for name, (usual, size) in SHORTER.items() if defaults.get(name) == usual}
    return bridge.load(model, dims=dims, **options)


def assert_right(model, loaded, feeds, folder, targets=TARGETS):
    wanted = [outputs_of(model, feed) for feed in feeds]
    for target in targets:
        path = bridge.convert(loaded, folder / target, target).path
        for feed, want in zip(feeds, wanted, strict=True):
            found = bridge.run(path, feed)
            assert found.keys() == want.keys()
            for port, y in want.items():
                scale = np.abs(y).max()
                assert np.isfinite(scale)
                np.testing.assert_allclose(
                    found[port], y, 1e-3, 1e-4 * scale, err_msg=f"{target} {port}", strict=True
                )


@pytest.mark.long(samples=["bert", "rwkv"])
@pytest.mark.parametrize("name", ARCHITECTURES)
def test_architecture(name, tmp_path):
    model = tiny(name, **{"layers": 1, **ARCHITECTURES[name]})
    if name in REFUSED:
        with pytest.raises(UnsupportedModelError, match=REFUSED[name]):
            load(model)
        return
    loaded = load(model)
    assert_right(model, loaded, [generate(loaded.graph, seed=1)], tmp_path)


def test_the_docs_list_them():
    page = (Path(__file__).parents[2] / "docs/architectures.md").read_text()
    listed = re.findall(r"`([\w-]+)`", page.partition("## ")[2].partition("## timm")[0])
    assert set(listed) == set(ARCHITECTURES)
