"""Loads TensorFlow and Keras without their start-up logging."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from tempfile import TemporaryFile
from threading import Lock
from typing import Any

from bridge.extras import require_module

_PURPOSE = "Reading a TensorFlow model"
_STDERR = 2
_loading = Lock()


@contextmanager
def _quiet() -> Iterator[None]:
    """Silence standard error, to which TensorFlow writes before any logging option applies."""
    with TemporaryFile() as sink:
        try:
            sys.stderr.flush()
            saved = os.dup(_STDERR)
        except (OSError, AttributeError):  # there is no standard error to keep clean
            yield
            return
        os.dup2(sink.fileno(), _STDERR)
        try:
            yield
        finally:
            with suppress(OSError):
                sys.stderr.flush()
            os.dup2(saved, _STDERR)
            os.close(saved)


def module(name: str = "tensorflow") -> Any:
    """TensorFlow, Keras or a module of either. Setting TF_CPP_MIN_LOG_LEVEL keeps the logging."""
    with _loading:
        if "tensorflow" not in sys.modules:
            os.environ.setdefault("KERAS_BACKEND", "tensorflow")
            if "TF_CPP_MIN_LOG_LEVEL" not in os.environ:
                os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"
                with _quiet():
                    require_module("tensorflow", _PURPOSE).get_logger().setLevel("ERROR")
    return require_module(name, _PURPOSE)


def first_line(error: BaseException) -> str:
    """The gist of an error from TensorFlow or Keras, whose messages go on for pages."""
    lines = [line.strip() for line in str(getattr(error, "message", error)).splitlines()]
    gist = next((line for line in lines if line), type(error).__name__)
    return gist if len(gist) < 400 else f"{gist[:400]}..."
