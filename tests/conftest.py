import os
import signal
import sys

import pytest

from bridge.extras import switch_off_telemetry
from tests.browsers import use_native_browser

# TensorFlow has no dilated transposed convolution without oneDNN, which is off on some processors.
os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "1")
switch_off_telemetry()
pytest.register_assert_rewrite("tests.tasks.asking")
use_native_browser()
# A background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_make_parametrize_id(val, argname):
    """Keep a file's bytes out of test names: they can hold the time, and workers must agree."""
    return argname if isinstance(val, bytes) else None


@pytest.fixture(autouse=True)
def _same_initial_weights_on_every_run():
    if torch := sys.modules.get("torch"):
        torch.default_generator.manual_seed(0)
