"""The page of `serve` for a model of arrays, its server, and the HTML report."""

import http.client
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

import bridge
from bridge.cli import main
from bridge.ir import Graph, Model, Origin, ops, originating
from bridge.ir.shapes.scope import Scope
from bridge.serve.server import HOST, Folder, Server
from tests import browsers
from tests.web.visits import WIDTHS, assert_fits, drop, idle, on_the_page, visiting

MARKUP = "</script><img src=x>"


def converted(folder, **outputs):
    return bridge.convert(Graph(outputs), folder).path


def run_with(page, name, text):
    page.get_by_label(name, exact=True).fill(text)
    page.click("#run")
    idle(page)


@pytest.mark.parametrize("width", WIDTHS)
def test_the_page_runs_the_model_and_shows_its_report(width, tmp_path):
    with originating(Origin(MARKUP, "MaxPool")):
        x = ops.input(MARKUP, "float32", [1, 1, 3, 3])
        graph = Graph({MARKUP: ops.max_pool2d(x, window_dimensions=[2, 2], dilations=[2, 2])})
    with on_the_page(bridge.convert(graph, tmp_path).path, width) as page:
        assert page.url.startswith("http://127.0.0.1:")
        page.get_by_label(MARKUP, exact=True).fill("1 9 2 9 9 9 4.5 9 3")
        for backend, shown in [("native", "native WebNN"), ("polyfill", "polyfill (wasm)")]:
            page.select_option("#backend", backend)
            idle(page)
            assert page.inner_text("#used") == shown
            assert page.inner_text("#outputs h3") == f"{MARKUP}float32[1,1,1,1]"
            assert "4.5" in page.inner_text("#outputs")
            assert page.inner_text("#latency").endswith("s")
        assert MARKUP in page.text_content("#findings")
        assert page.locator("img").count() == 0
        assert_fits(page)


def test_the_page_shows_the_current_run_of_the_current_model(tmp_path):
    x = ops.input("x", "float32", [2, 3])
    with on_the_page(converted(tmp_path, y=x * 10)) as page:
        first = page.inner_text("#first-run")
        run_with(page, "x", "1 7 2 9 3 4")
        assert "70" in page.inner_text("#outputs")
        assert page.inner_text("#first-run") == first
        assert page.locator("#outputs dt:text('largest') + dd").inner_text() == "1, 0"

        run_with(page, "x", "1 seven")
        assert '"seven" is not a number' in page.inner_text("#error")
        assert page.inner_text("#outputs") == ""
        run_with(page, "x", "1 7")
        assert page.inner_text("#error")

        converted(tmp_path, y=x * 11)
        run_with(page, "x", "1 7 2 9 3 4")
        assert "77" in page.inner_text("#outputs")
        assert "has changed" in page.inner_text("#notices")

        page.select_option("#device", "npu")
        expect(page.locator("#notices")).to_contain_text("You asked for the npu")


def test_inputs_outlive_a_change_of_graph(tmp_path):
    x = ops.input("x", "int32", [3])
    table = ops.constant(np.arange(4, dtype=np.float32))
    model = Model({"a": Graph({"y": ops.gather(table, x)}), "b": Graph({"y": x * 111})})
    with on_the_page(bridge.convert(model, tmp_path).path) as page:
        run_with(page, "x", "random")
        assert page.inner_text("#error") == ""
        run_with(page, "x", "1 2 3")
        page.get_by_label("Graph").select_option("b")
        expect(page.locator("#outputs")).to_contain_text("111, 222, 333")


def test_arrays_from_files_and_an_output_as_an_image(tmp_path):
    x = ops.input("x", "float32", [1, 3, 16, 24])
    red = np.zeros(x.shape, np.float32)
    red[:, 0] = 1
    np.save(tmp_path / "red.npy", np.asfortranarray(red, ">f8"))
    np.savez_compressed(tmp_path / "cyan.npz", x=1 - red, notes=[None])
    corner = "(canvas) => [...canvas.getContext('2d').getImageData(23, 15, 1, 1).data]"
    with on_the_page(converted(tmp_path / "model", y=1 - x)) as page:
        for file, colour in [("red.npy", [0, 255, 255, 255]), ("cyan.npz", [255, 0, 0, 255])]:
            page.locator("input[type=file]").first.set_input_files(tmp_path / file)
            expect(page.locator("#inputs")).to_contain_text(file)
            idle(page)
            assert page.locator("canvas").evaluate(corner) == colour
        np.save(tmp_path / "text.npy", ["a"])
        np.save(tmp_path / "pickle.npy", [None])
        (tmp_path / "cut.npz").write_bytes((tmp_path / "cyan.npz").read_bytes()[:-30])
        for file, error in [
            ("text.npy", "<U1"),
            ("pickle.npy", "Object"),
            ("cut.npz", "not a zip"),
        ]:
            page.locator("input[type=file]").first.set_input_files(tmp_path / file)
            expect(page.locator("#error")).to_contain_text(error)


def test_a_file_of_the_wrong_shape_tells_no_sizes(tmp_path):
    n = Scope().size("n")
    a, b = ops.input("a", "float32", [n, 3]), ops.input("b", "float32", [n, 1])
    for name, shape in {"a": (5, 3), "b": (4, 1), "other": (7, 2), "third": (4, 3)}.items():
        np.save(tmp_path / f"{name}.npy", np.ones(shape, np.float32))
    with on_the_page(converted(tmp_path / "model", y=a + b)) as page:
        page.get_by_label("File for a").set_input_files(tmp_path / "other.npy")
        expect(page.locator("#error")).to_have_text(
            'input "a" has the shape [7,2], but needs [n,3]'
        )
        drop(page, tmp_path / "a.npy", tmp_path / "b.npy")
        assert '[n,1] = [5,1]. Its size "n" comes from input "a"' in page.inner_text("#error")
        drop(page, tmp_path / "third.npy", tmp_path / "a.npy")
        assert page.inner_text("#outputs h3") == "yfloat32[4,3]"
        assert 'a.npy is not used: "a" has third.npy' in page.inner_text("#notices")


def test_stop_ends_a_run_of_minutes_and_the_focus_stays(tmp_path):
    n = Scope().size("n")
    x = y = ops.input("x", "float32", [n, n])
    for _ in range(100):
        y = ops.tanh(y @ x)
    with on_the_page(converted(tmp_path, y=ops.reduce_max(y))) as page:
        page.select_option("#backend", "polyfill")
        idle(page)
        page.get_by_label("x", exact=True).fill("ones")
        page.get_by_role("spinbutton").fill("4000")
        page.locator("#run").press("Enter")
        expect(page.locator("#status")).to_have_text("Running…")
        page.wait_for_timeout(500)
        page.keyboard.press("Enter")
        expect(page.locator("#notices")).to_have_text("Stopped.")
        expect(page.locator("#run")).to_be_focused()
        page.get_by_role("spinbutton").fill("2")
        page.get_by_role("spinbutton").press("Enter")
        expect(page.locator("#outputs")).to_contain_text("0.9575")
        expect(page.get_by_role("spinbutton")).to_be_focused()


def test_an_image_for_a_model_without_a_task(tmp_path):
    x = ops.input("x", "float32", [1, 3, 4, 4])
    graph = Graph({"y": ops.reduce_mean(x, axes=[2, 3])})
    Image.new("RGB", (9, 7), (10, 20, 30)).save(tmp_path / "image.png")
    with on_the_page(bridge.convert(graph, tmp_path, preprocess={"scale": 1}).path) as page:
        page.locator("input[type=file]").first.set_input_files(tmp_path / "image.png")
        expect(page.locator("#outputs")).to_contain_text("10, 20, 30")


@pytest.mark.parametrize("width", WIDTHS)
def test_the_html_report_is_readable(width, tmp_path):
    x = ops.input("x", "float32", [1, 1, 3, 3])
    graph = Graph({"y": ops.max_pool2d(x, window_dimensions=[2, 2], dilations=[2, 2])})
    names = [tmp_path / f"<img src=x>{letter * 60}.onnx" for letter in "ab"]
    models = [str(bridge.convert(graph, name, "onnxruntime").path) for name in names]
    report = tmp_path / "report.html"
    assert main(["check", *models, "-o", str(report)]) == 0
    with visiting(report.as_uri(), browsers.debian_chromium(), width) as page:
        assert_fits(page)
        assert all(model in page.inner_text("table") for model in models)
        assert page.locator("img").count() == 0
        badges = page.locator("table .badge").all()
        assert max(badge.bounding_box()["height"] for badge in badges) < 25


def test_the_page_has_a_field_for_each_dynamic_size():
    dynamic = Path(__file__).parent / "version2" / "by-hand.json"
    with on_the_page(dynamic) as page:
        expect(page.locator("#outputs")).to_contain_text("float32[1,32,2]")
        for length, part, text in [("7", "#error", "multiple of 2"), ("6", "#outputs", "[1,3,2]")]:
            page.get_by_label("length").fill(length)
            page.get_by_label("length").press("Enter")
            expect(page.locator(part)).to_contain_text(text)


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
