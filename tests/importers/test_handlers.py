from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier

import pytest

from bridge.errors import InputError, Unsupported, UnsupportedModelError
from bridge.importers import handlers
from bridge.importers.handlers import FAILED, Handler, Registry, Session, Skipped, note_assumption
from bridge.ir import Origin


def fail(error):
    raise error


def test_a_version_gets_the_newest_handler_that_is_not_newer():
    registry = Registry()
    registry.handles("Op", since=3)(lambda: "old")
    registry.handles("Op", since=13)(lambda: "new")
    assert registry.find("Op", 2) is None
    assert [registry.find("Op", version)([], {}) for version in (12, 13)] == ["old", "new"]
    registry.handles("Op")(lambda: "mine")
    assert registry.find("Op", 13)([], {}) == "mine"


def test_a_handler_overrides_a_refusal():
    registry = Registry()
    registry.refuses("Op", reason="it is random")
    with pytest.raises(Unsupported, match="it is random"):
        registry.find("Op")
    registry.handles("Op")(lambda: 4)
    assert registry.find("Op")([], {}) == 4


def test_a_model_cannot_supply_the_context():
    handler = Handler(lambda *, context: context)
    assert handler([], {}, "importer's") == "importer's"
    with pytest.raises(Unsupported, match="attribute 'context'"):
        handler([], {"context": 1})


def test_failures_are_collected_and_what_is_skipped_is_not():
    with Session() as session:
        assert session.attempt(Origin("a", "A"), fail, Unsupported("why", "Do this.")) is FAILED
        assert session.attempt(Origin("b", "B"), fail, Skipped()) is FAILED
        assert session.attempt(Origin("c", "C"), fail, IndexError("axis")) is FAILED
        with pytest.raises(InputError):
            session.attempt(Origin("d", "D"), fail, InputError("unreadable"))
        with pytest.raises(UnsupportedModelError) as raised:
            session.finish("Or that.")
    assert [problem.layer for problem in raised.value.problems] == ["a", "c"]
    assert raised.value.problems[0].advice == "Do this. Or that."


def test_limits(monkeypatch):
    with Session() as session:
        with ExitStack() as stack, pytest.raises(Unsupported, match="nested more than 32 deep"):
            for _ in range(33):
                stack.enter_context(session.nested())
        monkeypatch.setattr(handlers, "MAX_NODES", 1)
        session.attempt(Origin(), int)
        with pytest.raises(UnsupportedModelError, match="nodes once loops are unrolled"):
            session.attempt(Origin(), int)


def test_threads_keep_their_own_assumptions():
    barrier = Barrier(2)

    def record(sentence):
        with Session() as session:
            barrier.wait()
            note_assumption(sentence)
            barrier.wait()
        return list(session.assumptions)

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(record, "ab")) == [["a"], ["b"]]
