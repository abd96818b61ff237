"""Real ONNX files, converted with no flag, against ONNX Runtime at five sizes."""

from functools import cache

import numpy as np
import pytest

import bridge
from models.zoo.dynamic_shapes import DYNAMIC
from models.zoo.onnx import run_onnxruntime
from tests.browsers import chromium, debian_chromium, using

MODELS = {model.name: model for model in DYNAMIC}


@cache
def cases(name):
    model = MODELS[name]
    feeds = [model.inputs(*sizes) for sizes in model.sizes]
    return [(feed, run_onnxruntime(model.source(), feed)) for feed in feeds]


@pytest.mark.zoo
@pytest.mark.parametrize("runtime", ["onnxruntime", "openvino", "native", "polyfill"])
@pytest.mark.parametrize("name", MODELS)
def test_matches_its_source_at_five_sizes(name, runtime, tmp_path):
    target = "webnn" if runtime in ("native", "polyfill") else runtime
    path = bridge.convert(MODELS[name].source(), tmp_path, target).path
    with using(debian_chromium(), "auto") if runtime == "polyfill" else using(chromium("158")):
        for feed, wanted in cases(name):
            for port, found in bridge.run(path, feed).items():
                np.testing.assert_allclose(found, wanted[port], 1e-3, 1e-4, strict=True)
