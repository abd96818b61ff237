"""Each idiom on the real runtimes, with its parameter in every shape and on every axis."""

import inspect
from itertools import product

import numpy as np
import pytest

from bridge.errors import GraphError
from bridge.ir import Graph, evaluate, ops
from tests.harness import TARGETS, convert_and_run
from tests.random_graphs.builder import TOLERANCE
from tests.random_graphs.idioms import OTHERS, TRAPS


def variants(idiom, side, rank):
    """An output for each form that the idiom allows, and the inputs' data."""
    rng, outputs, feeds = np.random.default_rng(0), {}, {}

    def fed(name, data):
        feeds[name] = np.asarray(data, np.float32)
        return ops.input(name, "float32", feeds[name].shape)

    forms = [(shape, True) for shape in [(), (side,), (side, 1), (side, 1, 1), (1, side, 1, 1)]]
    takes_axes = "axes" in inspect.signature(idiom).parameters
    choices = [{"axes": axes} for axes in ([rank - 1], [1], [0], [rank - 2, rank - 1])]
    for (shape, is_constant), options in product(
        [*forms, ((), False), ((side,), False)], choices if takes_axes else [{}]
    ):
        name = f"rank {rank}, {'constant' if is_constant else 'input'} {shape}, {options}"
        x = fed(f"x of {name}", rng.standard_normal((side,) * rank))
        data = rng.uniform(0.2, 2, shape) * (rng.choice([1, -1], shape) if shape else 1)
        w = ops.constant(data, "float32") if is_constant else fed(f"w of {name}", data)
        try:
            outputs[name] = idiom(x, w, **options)
        except GraphError:
            continue
    return outputs, feeds


def check(idiom, side, target):
    checked = 0
    for rank in (2, 3, 4):
        outputs, feeds = variants(idiom, side, rank)
        if outputs:
            graph = Graph(outputs)
            feeds = {name: feeds[name] for name in graph.inputs}
            actual = convert_and_run(graph, feeds, target)
            for name, expected in evaluate(graph, feeds).items():
                np.testing.assert_allclose(
                    actual[name], expected, *TOLERANCE["float32"], err_msg=name, strict=True
                )
                checked += 1
    assert checked >= 3


@pytest.mark.long(samples=[f"{name}-4-{x}" for name in TRAPS for x in ("onnxruntime", "openvino")])
@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("side", [4, 16])
@pytest.mark.parametrize("name", TRAPS | OTHERS)
def test_a_runtime_is_kept_from_a_wrong_fusion(name, side, target):
    check((TRAPS | OTHERS)[name], side, target)
