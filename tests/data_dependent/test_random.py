"""Random numbers: their distributions, their seeds, and their verification."""

import numpy as np
import pytest
import torch

import bridge
from tests.data_dependent.test_torch_sizes import Of
from tests.dynamic_shapes.checking import TARGETS
from tests.importers.onnx.building import build, f32, normal
from tests.suites.pitfalls import _tf_function
from tests.suites.tensorflow_cases import tf

X = {"x": normal(200, 100)}
DRAWS = """
    a = RandomNormalLike<mean = 1.0, scale = 2.0>(x)
    b = RandomNormalLike<mean = 1.0, scale = 2.0>(x)
    c = RandomUniform<low = 2.0, high = 5.0, shape = [200, 100]>()
    chances = Sigmoid(x)
    d = Bernoulli(chances)
"""


@pytest.mark.parametrize("target", TARGETS)
def test_draws_are_independent_and_follow_their_distributions(target, tmp_path):
    nodes, logits = DRAWS + "e = Multinomial<sample_size = 20000>(logits)", np.log(f32([1, 3, 4]))
    model = bridge.load(build(nodes, X, {"logits": logits}, "a, b, c, d, e"))
    fresh, seeded = (
        bridge.convert(model, tmp_path / str(seed), target, seed=seed).path for seed in (None, 7)
    )
    assert not np.array_equal(bridge.run(fresh, X)["a"], bridge.run(fresh, X)["a"])
    a, b, c, d, e = (y.ravel() for y in bridge.run(seeded, X).values())
    np.testing.assert_array_equal(a, bridge.run(seeded, X)["a"].ravel())
    # Each bound is five standard errors or more.
    assert abs(a.mean() - 1) < 0.075 and abs(a.std() - 2) < 0.05
    assert abs(np.mean(np.abs(a - 1) < 2) - 0.6827) < 0.017
    assert abs(np.corrcoef([a, b, c, np.roll(a, 1)]) - np.eye(4)).max() < 0.04
    assert c.min() >= 2 and c.max() < 5 and abs(c.mean() - 3.5) < 0.031
    assert abs(d[X["x"].ravel() > 1].mean() - 0.814) < 0.04
    assert abs(np.bincount(e) / e.size - f32(1, 3, 4) / 8).max() < 0.018


def _in_torch(x):
    spread = torch.normal(x, 3.0) + torch.empty_like(x).uniform_(1, 2) + torch.randint(5, (100,))
    return spread, torch.randn_like(x) * x, torch.bernoulli(x.sigmoid()), x.exp().multinomial(2)


def _in_tensorflow(x):
    tf.random.set_seed(None)  # A global seed from another test would become the model's.
    return x * tf.random.normal(x.shape, 1, 2) + tf.random.uniform([100], 2, 5)


SOURCES = {
    "onnx": lambda: build(DRAWS + "y = Sum(a, b, c, d, x)", X),
    "torch": lambda: Of(_in_torch).eval(),
    "tensorflow": lambda: _tf_function(_in_tensorflow, X)[0],
}


@pytest.mark.parametrize("framework", SOURCES)
def test_verification_holds_the_noise(framework, tmp_path):
    options = {"example_inputs": X, "verify": True}
    made = bridge.convert(SOURCES[framework](), tmp_path, "onnxruntime", **options)
    assert made.verification.passed and "held" in " ".join(made.verification.notes)
    assert "--seed" in str(made.report)
