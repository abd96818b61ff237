import pytest

from bridge.ir import evaluate
from tests.suites import wpt


@pytest.mark.parametrize("path", wpt.files())
def test_kernels_pass_the_vectors(path):
    for vector in wpt.vectors(path):
        vector.check(evaluate(vector.graph(), vector.feeds()))


def test_every_vector_is_read():
    assert len(wpt.all_vectors()) == 1724
