from functools import cache

import pytest

import bridge
from tests.tasks.repositories import TASKS, saved


@pytest.fixture(scope="session")
def converted(tmp_path_factory):
    """Gives a task's source folder and its bundle's model.json."""

    @cache
    def convert(kind):
        folder = tmp_path_factory.mktemp(kind)
        source = saved(kind, folder / "source")
        return source, bridge.convert(source, folder / "model", **TASKS[kind][1]).path

    return convert
