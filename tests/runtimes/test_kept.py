"""`bridge.run` keeps what it has opened, for as long as the files stay the same."""

import multiprocessing
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import bridge
from bridge.errors import InputError
from bridge.ir import Graph, Model, ops
from bridge.runtimes import native

pytestmark = pytest.mark.parametrize("target", ["onnxruntime", "openvino"])
FEED = {"x": np.ones(2048, np.float32)}


def scaling(factor, folder, target):
    """Two graphs, so that the weights have a file of their own."""
    y = ops.input("x", "float32", [2048]) * ops.constant(np.arange(2048) * factor, "float32")
    return bridge.convert(Model({"a": Graph({"y": y}), "b": Graph({"y": -y})}), folder, target)


@pytest.fixture
def openings(monkeypatch):
    opened, make = [], native.OpenModel
    monkeypatch.setattr(native, "OpenModel", lambda *given: opened.append(given) or make(*given))
    return opened


def test_a_model_is_opened_once_until_it_is_closed(tmp_path, target, openings):
    path = scaling(2, tmp_path, target).path
    first, second = (bridge.run(path, {"x": FEED["x"] * n})["y"] for n in (1, 2))
    assert (first[1], second[1], len(openings)) == (2, 4, 1)
    bridge.close()
    bridge.run(path, FEED)
    assert len(openings) == 2


def test_only_a_few_models_are_kept(tmp_path, target, openings):
    paths = [scaling(n, tmp_path / str(n), target).path for n in range(5)]
    assert [bridge.run(path, FEED)["y"][1] for path in (*paths, paths[1])] == [0, 1, 2, 3, 4, 1]
    assert len(openings) == 5
    bridge.run(paths[0], FEED)
    assert len(openings) == 6


def test_a_changed_file_is_noticed(tmp_path, target):
    result = scaling(2, tmp_path / "own", target)
    assert bridge.run(result.path, FEED)["y"][1] == 2
    scaling(3, tmp_path / "own", target)
    assert bridge.run(result.path, FEED)["y"][1] == 3
    [weights] = (x for x in scaling(5, tmp_path, target).files if x.suffix in (".bin", ".data"))
    shutil.copy2(weights, tmp_path / "own")
    assert bridge.run(result.path, FEED, graph="b")["y"][1] == -5
    result.path.unlink()
    with pytest.raises(InputError, match="does not exist"):
        bridge.run(result.path, FEED)


def test_threads_share_a_model(tmp_path, target):
    path = scaling(1, tmp_path, target).path
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda n: bridge.run(path, {"x": FEED["x"] * n})["y"][1], range(64))
    assert list(found) == list(range(64))


def test_a_forked_process_opens_its_own(tmp_path, target, openings):
    def child():
        raise SystemExit(native._kept.find(path) is not None)

    bridge.run(path := scaling(1, tmp_path, target).path, FEED)
    (process := multiprocessing.get_context("fork").Process(target=child)).start()
    process.join(60)
    assert process.exitcode == 0 and native._kept.find(path)
