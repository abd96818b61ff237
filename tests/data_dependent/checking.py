"""Converts a model once, and compares it with its source on inputs that select more or less."""

import bridge
from bridge.ir import evaluate
from tests.dynamic_shapes.checking import TARGETS, assert_right_at
from tests.importers.onnx.building import assert_same
from tests.suites.pitfalls import expected


def assert_right(folder, source, feeds, targets=TARGETS, **options):
    model = bridge.load(source, **options)
    for feed in feeds:
        assert_same(evaluate(model.graph, feed), expected(source, feed))
    assert_right_at(folder, source, model, feeds, targets)
    return model
