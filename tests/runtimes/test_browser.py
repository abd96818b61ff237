import asyncio
import json
import os
import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from bridge.errors import MissingDependencyError, RunError, UsageError
from bridge.ir import Graph, Model, ops
from bridge.runtimes import browser
from bridge.runtimes.browser.find import find_browser
from bridge.runtimes.browser.session import BrowserSession
from tests import browsers
from tests.web.pages import bundle

FIXTURES = Path(__file__).parents[1] / "web" / "version1"


@pytest.fixture
def doubling(tmp_path):
    return bundle(tmp_path, Graph({"y": ops.input("x", "float32", [2]) * 2}))


def assert_doubles(path, number=1):
    assert browser.run(path, {"x": [number, 3]})["y"].tolist() == [2 * number, 6]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_hand_written_model_runs_alone(tmp_path, encoding):
    path = tmp_path / "mine.json"
    path.write_text((FIXTURES / "by-hand.json").read_text(), encoding, newline="\r\n")
    x = np.arange(25, dtype=np.float32).reshape(1, 1, 5, 5)
    expected = x[..., :3, :3] + x[..., :3, 2:] + x[..., 2:, :3] + x[..., 2:, 2:]
    np.testing.assert_array_equal(browser.run(path, {"x": x})["y"], expected)


@pytest.mark.parametrize(
    ("port", "inner"),
    [("bool", "int32"), ("int64", "int32"), ("uint64", "int32"), ("int16", "int32"),
     ("uint8", "int32"), ("float64", "float32"), ("float16", "float32"), ("float16", "float16"),
     ("int64", "int64")],
)  # fmt: skip
def test_ports_keep_the_sources_types(tmp_path, port, inner):
    graph = Graph({"y": ops.identity(ops.input("x", inner, [3]))}, None, {"x": port}, {"y": port})
    x = np.array([0, 1, 2**60 + 1 if inner == "int64" else 100]).astype(port)
    y = browser.run(bundle(tmp_path, graph), {"x": x})["y"]
    np.testing.assert_array_equal(y, x, strict=True)


def test_an_input_that_does_not_survive_narrowing_is_refused(tmp_path):
    graph = Graph({"y": -ops.input("x", "int32", [1])}, input_types={"x": "int64"})
    with pytest.raises(UsageError, match="'x' holds 2147483648"):
        browser.run(bundle(tmp_path, graph), {"x": [2**31]})


def test_ports_that_webnn_would_refuse(tmp_path):
    unused, x = ops.input("7", "int32", []), ops.input("__proto__", "float32", [])
    twice = x + x
    outputs = {"b": twice, "1": twice, "</script>": x, "0": ops.constant([np.inf], "float32")}
    path = bundle(tmp_path, Graph(outputs, [x, unused]))
    results = browser.run(path, {"7": 0, "__proto__": 2})
    listed = [(name, array.tolist()) for name, array in results.items()]
    assert listed == [("b", 4), ("1", 4), ("</script>", 2), ("0", [np.inf])]


def test_the_graph_is_chosen_by_its_inputs_or_named(tmp_path):
    graphs = {f"n={n}": Graph({"y": ops.input("x", "float32", [n]) * n}) for n in (1, 2)}
    path = bundle(tmp_path, Model(graphs))
    assert_doubles(path)
    with pytest.raises(UsageError, match=r"must be float32\[1\]"):
        browser.run(path, {"x": [1, 3]}, "n=1")


def test_it_runs_from_threads_and_inside_an_event_loop(doubling):
    async def main():
        assert_doubles(doubling)

    asyncio.run(main())
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: assert_doubles(doubling, n), range(8)))


def test_it_survives_a_lost_context(doubling):
    lose = """async () => {
      const context = await navigator.ml.createContext(), builder = new MLGraphBuilder(context);
      const y = builder.relu(builder.input("x", { dataType: "float32", shape: [1] }));
      await builder.build({ a: y, b: y }).catch(() => {});
      context.destroy();
    }"""
    browser.session().call(lose)
    assert_doubles(doubling)


def test_a_stuck_page_times_out_and_is_replaced(doubling, monkeypatch):
    assert_doubles(doubling)
    with monkeypatch.context() as patch:
        patch.setenv("BRIDGE_BROWSER_TIMEOUT", "0.3")
        with pytest.raises(RunError, match="no answer"):
            browser.session().call("() => { for (;;); }")
    assert_doubles(doubling)


def test_it_survives_a_killed_browser_and_closes_at_exit(doubling, tmp_path, monkeypatch):
    launcher, pids = tmp_path / "browser", tmp_path / "pids"
    launcher.write_text(f'#!/bin/sh\necho $$ >> "{pids}"\nexec "{find_browser()}" "$@"\n')
    launcher.chmod(0o755)
    monkeypatch.setenv("BRIDGE_BROWSER", str(launcher))
    script = f"""
import os, bridge
for attempt in range(3):
    print(bridge.run({str(doubling)!r}, {{"x": [1, 3]}})["y"].tolist())
    if not attempt:
        os.kill(int(open({str(pids)!r}).read()), {int(signal.SIGKILL)})
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert (done.stderr, list(map(json.loads, done.stdout.splitlines()))) == (b"", [[2, 6]] * 3)
    _, second = map(int, pids.read_text().split())
    with pytest.raises(ProcessLookupError):
        os.kill(second, 0)


def test_the_window_is_not_incognito(tmp_path):
    """There a Mac never uses Core ML. Only an ordinary window keeps its storage on disk."""
    launcher, flags = tmp_path / "browser", tmp_path / "flags"
    launcher.write_text(f'#!/bin/sh\necho "$@" > "{flags}"\nexec "{find_browser()}" "$@"\n')
    launcher.chmod(0o755)
    with closing(BrowserSession(launcher)) as session:
        session.call('async () => (await caches.open("a")).put("/b", new Response("c"))')
        profile = Path(re.search(r"--user-data-dir=(\S+)", flags.read_text())[1])
        assert any(profile.rglob("CacheStorage"))
    assert not profile.exists()


def test_native_webnn_can_be_required(doubling):
    message = "(?s)native WebNN.*Set BRIDGE_BROWSER"
    with browsers.using(browsers.debian_chromium()), pytest.raises(RunError, match=message):
        assert_doubles(doubling)


def test_an_older_chromium(doubling):
    with browsers.using(browsers.chromium("147")):
        assert_doubles(doubling)
        assert "conv2d" in browser.support_limits()


def test_a_missing_or_broken_browser(doubling, tmp_path):
    with browsers.using(tmp_path / "none"), pytest.raises(MissingDependencyError, match="none"):
        assert_doubles(doubling)
    with browsers.using("false"), pytest.raises(RunError, match="did not start"):
        assert_doubles(doubling)
