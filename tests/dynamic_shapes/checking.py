"""Converts a model once, and compares it with its source at several sizes."""

import numpy as np

import bridge
from tests.importers.onnx.building import assert_same
from tests.suites.pitfalls import expected

TARGETS = ("onnxruntime", "openvino", "webnn")


def floats(shape, sizes):
    sized = [sizes.get(axis, axis) for axis in shape]
    return np.random.default_rng(sum(sized)).standard_normal(sized).astype(np.float32)


def assert_right_at(folder, source, model, feeds, targets=TARGETS):
    """`model` is the loaded `source`."""
    wanted = [expected(source, feed) for feed in feeds]
    for target in targets:
        path = bridge.convert(model, folder / target, target).path
        for feed, want in zip(feeds, wanted, strict=True):
            assert_same(bridge.run(path, feed), want)
