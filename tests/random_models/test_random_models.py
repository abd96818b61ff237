"""Random models of each framework, on each real runtime, against that framework."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from tests.random_models.draw import random_model
from tests.random_models.model import Model, Step
from tests.random_models.trial import FAILURES, TARGETS, explain, outcomes, shrink

PACK = 50
# The share of runs that must be right in each pack. The others stop, as where int32 overflows.
LEAST_RIGHT, LEAST_RIGHT_IF_DYNAMIC = 0.85, 0.8


def check(seeds, is_dynamic=False, targets=TARGETS):
    """A model may be refused, but seldom. None may come out wrong, or fail to run."""
    verdicts, failures = [], []
    for seed in seeds:
        model = random_model(seed, is_dynamic)
        for target, (verdict, _) in outcomes(model, targets).items():
            verdicts.append(verdict)
            if verdict in FAILURES:
                failures.append(f"Seed {seed} is {explain(model, target, verdict)}")
    assert not failures, "\n\n".join(failures)
    least = LEAST_RIGHT_IF_DYNAMIC if is_dynamic else LEAST_RIGHT
    assert verdicts.count("right") >= least * len(verdicts), Counter(verdicts)


def test_a_few_random_models():
    check(range(3, 13))


def test_dynamic_models_with_awkward_arithmetic_on_their_sizes():
    check([170, 292, 368, 450, 484, 566, 574, 834, 987], is_dynamic=True)


@pytest.mark.long
@pytest.mark.parametrize("start", range(0, 3000, PACK))
def test_thousands_of_random_models(start):
    check(range(start, start + PACK))


@pytest.mark.long
@pytest.mark.parametrize("start", range(0, 1000, PACK))
def test_a_thousand_random_models_with_dynamic_axes(start):
    check(range(start, start + PACK), is_dynamic=True)


def test_a_seed_always_gives_the_same_model():
    first, second = random_model(7), random_model(7)
    assert str(first) == str(second)
    np.testing.assert_equal(first.runs, second.runs)


def _chain(*expressions):
    steps = tuple(Step(f"v{i}", text, "always") for i, text in enumerate(expressions))
    return Model("onnx", {}, [{"x0": np.float32([0.5, 1.5])}], steps, (steps[-1].name,))


def test_a_model_that_rounding_could_change_is_not_used():
    assert _chain("op.Exp(x0)", "op.Floor(v0)").is_sound()
    assert not _chain("op.Exp(x0)", "op.Equal(op.Log(v0), x0)").is_sound()


def test_a_difference_from_the_framework_is_found_on_every_runtime():
    model = _chain("op.Exp(x0)")
    model.runs[0]["v0"] *= 1.002
    assert {outcome.verdict for outcome in outcomes(model).values()} == {"wrong"}


def test_a_failure_shrinks_to_the_steps_that_show_it():
    model = _chain("op.Exp(x0)", "op.Neg(v0)", "op.Add(v0, v1)", "op.Abs(v2)")
    small = shrink(replace(model, outputs=("v0", "v3")), lambda m: "Neg" in str(m))
    assert [step.expression[:6] for step in small.steps] == ["op.Neg"]
