"""Dynamic sizes, against Python's own integers."""

import operator
import random

import pytest

from bridge.errors import UsageError
from bridge.ir.origin import Origin
from bridge.ir.shapes.dim import Condition, Undecided, bounds, maximum, minimum, surely
from bridge.ir.shapes.dynamic import complaints, nearest, sizes_in, substituted
from bridge.ir.shapes.scope import Scope, assume, assume_negative, narrowing
from bridge.ir.shapes.serialization import read_scope, read_size, write_scope, write_size

RANGES = {"a": (1, 24), "b": (2, 9)}
POINTS = [{"a": a, "b": b} for a in range(1, 25) for b in range(2, 10)]
COMPARISONS = (operator.eq, operator.ne, operator.lt, operator.ge)


def formula(rng, depth=3):
    """A function of the sizes, which may be numbers or Dims."""
    if not depth or rng.random() < 0.15:
        leaf = rng.choice(["a", "a", "b", rng.randint(-5, 12)])
        return lambda sizes: sizes.get(leaf, leaf)
    left, right = formula(rng, depth - 1), formula(rng, depth - 1)
    if rng.random() < 0.4:
        divide = rng.choice([operator.floordiv, operator.mod])
        by = rng.choice([2, 2, 3, 4, -2, "b"])
        return lambda sizes: divide(left(sizes), sizes.get(by, by))
    combine = rng.choice([operator.add, operator.sub, operator.mul, minimum, maximum])
    return lambda sizes: combine(left(sizes), right(sizes))


def fresh():
    scope = Scope(RANGES)
    return scope, {name: scope.size(name) for name in RANGES}


def test_arithmetic_bounds_and_decisions_agree_with_integers():
    rng, decided = random.Random(0), 0
    for _ in range(120):
        (scope, dims), left, right = fresh(), formula(rng), formula(rng, 2)
        size, points = left(dims), rng.sample(POINTS, 12)
        assert [substituted(size, point) for point in points] == list(map(left, points))
        again = read_size(write_size(size), scope)
        assert [substituted(again, point) for point in points] == list(map(left, points))
        low, high = bounds(size)
        assert all(low <= left(point) <= high for point in POINTS)
        for compare in COMPARISONS:
            if not isinstance(answer := compare(size, right(dims)), Condition):
                decided += 1
                assert {compare(left(point), right(point)) for point in POINTS} == {answer}
    assert decided > 80


def test_assumptions_give_up_exactly_the_sizes_at_which_they_fail():
    rng, narrowed = random.Random(1), 0
    for _ in range(60):
        (scope, dims), allowed = fresh(), POINTS
        for _ in range(2):
            left, right, compare = formula(rng, 2), formula(rng, 1), rng.choice(COMPARISONS)
            holding = [point for point in allowed if compare(left(point), right(point))]
            if holding:
                with narrowing():
                    assert assume(compare(left(dims), right(dims)), may_fix=True)
                narrowed, allowed = narrowed + (holding != allowed), holding
        for stated in (scope, read_scope(write_scope(scope))):
            assert [point for point in POINTS if not any(complaints(stated, point))] == allowed
        probe = formula(rng, 2)
        if not isinstance(answer := probe(dims) >= 3, Condition):
            assert {probe(point) >= 3 for point in allowed} == {answer}
    assert narrowed > 20


def test_what_networks_need_is_proved():
    scope = Scope()
    h, w = scope.size("h"), scope.size("w")
    assert surely(((h + 1) // 2 - 1) // 2 + 1 == (h + 3) // 4)
    assert surely(-(-h // 2) <= h)
    assert surely(h * w >= h)
    assert surely(minimum(h, 512) <= h)
    assert surely((h + -h % 7) % 7 == 0)
    assert str((h + 1) * (w + 2) * 12 // (3 * (w + 2))) == "4 * h + 4"


@pytest.mark.parametrize("use", [int, float, range, bool, lambda n: n / 2, lambda n: n > 3 or 0])
def test_a_dynamic_size_never_passes_for_a_number(use):
    with pytest.raises(Undecided, match="--dim n="):
        use(Scope().size("n") - 1)


def test_a_count_that_may_be_0_is_not_guessed():
    scope = Scope()
    scope.data_dependent["count"] = Origin()
    with pytest.raises(Undecided, match="which the data decides"):
        bool(scope.size("count", 0) == 0)


def test_framing_audio_is_proved_without_trying_each_remainder():
    scope = Scope()
    n = scope.size("n")
    padded = n + maximum(256 - n, 0) + -maximum(n, 256) % 256 + 1024
    assert surely(maximum(n // 256, 1) + 3 <= padded // 256)
    assert scope._budget.left > Scope()._budget.left - 1000


def test_proofs_stop_when_their_budget_is_spent():
    scope = Scope()
    h, w = scope.size("h"), scope.size("w")
    scope._budget.left = 0
    # True, but only each of 4,096 pairs of remainders shows it.
    assert isinstance((h % 64) * (w % 64) >= 0, Condition)
    assert surely((h % 2) * (w % 2) >= 0)


def test_a_formula_that_doubles_with_each_layer_is_refused():
    size = Scope().size("h")
    with pytest.raises(Undecided, match=r"too long to follow.*--dim h="):
        for _ in range(12):
            size += (size + 6) // 7


@pytest.mark.parametrize(
    ("index", "is_negative", "allowed"),
    [
        (lambda n: -(n // 2), True, (2, 999)),
        (lambda n: 3 - n // 2, True, (8, 999)),
        (lambda n: n - 100, False, (100, 999)),
        (lambda n: 32 - n, False, (1, 32)),
    ],
)
def test_an_index_of_either_sign_gives_up_the_tiny_sizes(index, is_negative, allowed):
    scope = Scope({"n": (1, 999)})
    with narrowing():
        assert assume_negative(index(scope.size("n"))) == is_negative
    assert scope.ranges["n"] == allowed


def test_only_an_import_narrows():
    with pytest.raises(Undecided):
        assume(Scope().size("n") <= 512)


def test_requirements_name_their_dimension():
    scope = Scope()
    h, n = scope.size("h"), scope.size("n")
    with narrowing():
        assert assume(h % 32 == 0)
        assert assume(minimum(n, 512) == n)
        with pytest.raises(Undecided, match="--dim h=224"):
            assume(h // 32 * 10 == 70)
    assert nearest(scope, {"h": 70, "n": 900}) == {"h": 64, "n": 512}
    ports = {"x": ["h", "n"], "y": ["n"]}
    cases = {
        "'h' is 40, but h must be a multiple of 32": {"x": (40, 1)},
        "'n' is 513, but must be from 1 to 512": {"x": (32, 513)},
        "'n' is 3 in input 'x', but 4 in input 'y'": {"x": (32, 3), "y": (4,)},
    }
    for message, shapes in cases.items():
        with pytest.raises(UsageError, match=message):
            sizes_in(scope, ports, shapes)
