"""The `serve` and `polyfill` commands, and the example."""

import http.client
import json
import shutil
import signal
import struct
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
from playwright.sync_api import expect, sync_playwright

import bridge
from bridge.cli import main
from bridge.ir import Graph, Origin, ops, originating
from bridge.runtimes.browser.session import FLAGS
from bridge.web.server import HOST, Folder, Server
from tests import browsers

EXAMPLE = Path(__file__).parents[2] / "examples" / "image-classification"
MARKUP = "</script><img src=x>"
PATIENCE = 120_000


@contextmanager
def visiting(url, executable):
    with sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=executable, args=FLAGS).new_page()
        page.set_default_timeout(PATIENCE)
        page.goto(url)
        yield page


@contextmanager
def serving(folder):
    command = [sys.executable, "-m", "bridge", "serve", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.send_signal(signal.SIGINT)
            try:
                assert process.wait(30) == 0
            finally:
                process.kill()


def plain_bitmap(width, height, rgb):
    pixels = bytes(rgb[::-1]) * width * height
    return (
        struct.pack("<2sI4xIIHHHH", b"BM", 26 + len(pixels), 26, 12, width, height, 1, 24) + pixels
    )


def test_the_page_runs_the_model_and_shows_its_report(tmp_path):
    with originating(Origin(MARKUP, "MaxPool")):
        x = ops.input(MARKUP, "float32", [1, 1, 3, 3])
        graph = Graph({MARKUP: ops.max_pool2d(x, window_dimensions=[2, 2], dilations=[2, 2])})
    bridge.convert(graph, tmp_path)
    with serving(tmp_path) as url, visiting(url, browsers.chromium("158")) as page:
        assert url.startswith("http://127.0.0.1:")
        page.get_by_label(MARKUP).fill("1 9 2 9 9 9 4.5 9 3")
        for backend, shown in [("native", "native WebNN"), ("polyfill", "polyfill (wasm)")]:
            page.select_option("#backend", backend)
            expect(page.locator("#run")).to_be_enabled(timeout=PATIENCE)
            assert page.inner_text("#used") == shown
            assert page.inner_text("#outputs").split("\t")[:3] == [
                MARKUP,
                "float32[1,1,1,1]",
                "4.5",
            ]
            assert page.inner_text("#latency").endswith("s")
        assert MARKUP in page.text_content("#findings")
        assert page.locator("img").count() == 0


def test_the_page_has_a_field_for_each_flexible_size():
    flexible = Path(__file__).parent / "version2" / "by-hand.json"
    with serving(flexible) as url, visiting(url, browsers.chromium("158")) as page:
        expect(page.locator("#outputs")).to_contain_text("float32[1,32,2]", timeout=PATIENCE)
        for length, part, text in [("7", "#status", "multiple of 2"), ("6", "#outputs", "[1,3,2]")]:
            page.get_by_label("length").fill(length)
            page.get_by_label("length").press("Enter")
            expect(page.locator(part)).to_contain_text(text, timeout=PATIENCE)


def test_serve_refuses_what_it_cannot_serve(tmp_path, capsys):
    assert main(["serve", str(tmp_path)]) == 2
    assert "is not a bundle" in capsys.readouterr().err
    bridge.convert(Graph({"y": -ops.input("x", "float32", [1])}), tmp_path)
    with closing(Server()) as taken:
        assert main(["serve", str(tmp_path), "--port", str(taken.server_address[1])]) == 2
    assert "cannot listen on port" in capsys.readouterr().err


def test_the_server_gives_only_listed_files_and_only_under_its_own_name(tmp_path):
    for name in ("listed", "other"):
        (tmp_path / name).write_text(name)
    with closing(Server()) as server:
        server.folders["a"] = Folder({"listed": tmp_path / "listed"})

        def status(path, method="GET", **headers):
            with closing(http.client.HTTPConnection(*server.server_address)) as connection:
                connection.request(method, path, headers=headers)
                return connection.getresponse().status

        assert server.server_address[0] == HOST
        assert status("/a/listed") == 200
        assert status("/a/other") == status("/a/../a/other") == status("/a/listed", "POST") == 404
        assert status("/a/listed", Host="another.invalid") == 404


def test_the_example_classifies_on_the_bundles_own_tensorflow_js(tmp_path):
    site = shutil.copytree(EXAMPLE, tmp_path / "site", ignore=shutil.ignore_patterns("model"))
    pixels = ops.input("pixel_values", "float32", [1, 3, 224, 224])
    bridge.convert(Graph({"logits": ops.reduce_mean(pixels, axes=[2, 3])}), site / "model")
    assert main(["polyfill", str(site / "model")]) == 0
    (site / "model/config.json").write_text(json.dumps({"id2label": ["red", "green", "blue"]}))
    (tmp_path / "picture.bmp").write_bytes(plain_bitmap(300, 250, (100, 130, 40)))
    logits = (np.array([100, 130, 40]) / 255 - [0.485, 0.456, 0.406]) / [0.229, 0.224, 0.225]
    red, green, blue = np.exp(logits) / np.exp(logits).sum()
    with closing(Server()) as server:
        server.folders[""] = Folder({f.relative_to(site).as_posix(): f for f in site.rglob("*")})
        with visiting(server.url, browsers.debian_chromium()) as page:
            expect(page.locator("#status")).to_contain_text("on polyfill", timeout=PATIENCE)
            page.set_input_files("input", tmp_path / "picture.bmp")
            lines = [f"green: {green:.1%}", f"red: {red:.1%}", f"blue: {blue:.1%}"]
            expect(page.locator("li")).to_have_text(lines, timeout=PATIENCE)
