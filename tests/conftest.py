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


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Marks the `samples` that long tests name, so that no long suite rots unseen."""
    named, found = set(), set()
    for item in items:
        mark = item.get_closest_marker("long")
        for case in mark.kwargs.get("samples", ()) if mark else ():
            named.add(f"{item.parent.nodeid}::{item.originalname}[{case}]")
        if item.nodeid in named:
            item.add_marker("sample")
            found.add(item.nodeid)
    if named != found and not any("[" in argument for argument in config.args):
        raise pytest.UsageError(f"no such samples: {', '.join(sorted(named - found))}")


@pytest.fixture(autouse=True)
def _same_initial_weights_on_every_run():
    if torch := sys.modules.get("torch"):
        torch.default_generator.manual_seed(0)
