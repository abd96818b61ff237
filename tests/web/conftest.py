import numpy as np
import pytest

from tests.web.test_polyfill import RANDOM


@pytest.fixture(autouse=True)
def _reseeded():
    """A test's values must not depend on which tests ran before it."""
    RANDOM.bit_generator.state = np.random.default_rng(0).bit_generator.state
