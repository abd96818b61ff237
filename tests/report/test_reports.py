import json
import re
from html.parser import HTMLParser
from itertools import combinations

import numpy as np
import onnx
import pytest

import bridge
from bridge.errors import UnsupportedModelError
from bridge.ir import Graph, Origin, ops, originating
from bridge.legalize import builtin_targets
from bridge.report import Cause
from bridge.report.causes import group
from bridge.report.layout import laid_out
from bridge.report.modules import edges, folded
from bridge.report.outline import outline
from bridge.runtimes.browser import session
from models import samples
from tests.faults.checking import dense

HOSTILE = "</script><img src=x onerror=alert(1)> a|b `__proto__` [x](y) @team \x1b[2J\nnext"


def pooled(name):
    with originating(Origin(name, "MaxPool")):
        x = ops.input("x", "float32", [1, 2, 8, 8])
        return Graph({"y": ops.max_pool2d(x, window_dimensions=[2, 2], dilations=[2, 2])})


@pytest.mark.parametrize("emulate", [True, False])
def test_check_and_convert_agree_on_every_target(tmp_path, emulate):
    model = samples.dilated_pooling().model
    report = bridge.check(model, emulate=emulate)
    assert [result.target for result in report] == builtin_targets()
    for result in report:
        try:
            converted = bridge.convert(
                model, tmp_path / result.target, result.target, emulate=emulate
            )
            assert converted.report[result.target] == result and result.fits
        except UnsupportedModelError as error:
            assert not result.fits
            assert {p.layer for p in error.problems} == {
                n for c in result.findings for n in c.layers
            }


def test_findings_are_grouped_by_cause_and_priced():
    y = ops.input("x", "float32", [1, 2, 9, 9])
    for name in ("first", "second"):
        with originating(Origin(name)):
            y = ops.max_pool2d(y, window_dimensions=[2, 2], dilations=[2, 2])
    report = bridge.check(Graph({"y": y}), ["chromium-litert", "onnxruntime"])
    assert [result.verdict for result in report] == ["emulated", "native"]
    with pytest.raises(KeyError, match="no target 'webnn', only chromium-litert, onnxruntime"):
        report["webnn"]
    (cause,) = report["chromium-litert"].findings
    assert (cause.op, cause.layers, cause.sources) == (
        "maxPool2d",
        ("first", "second"),
        ("measured",),
    )
    assert cause.rewrites and cause.cost.nodes > 0 and cause.cost.bytes > 0
    document = json.loads(report.render("json"))
    assert (document["version"], document["results"][0]["findings"][0]["layers"]) == (
        1,
        ["first", "second"],
    )


def test_operators_that_the_importer_lacks_are_findings():
    model = onnx.parser.parse_model(
        """<ir_version: 10, opset_import: ["": 21]>
        g (float[4] x) => (int64[1, n] y) { [found] y = ImageDecoder(x) }"""
    )
    (cause,) = bridge.check(model, "webnn")["webnn"].findings
    assert (cause.verdict, cause.op) == ("unsupported", "ImageDecoder")
    assert "found" in cause.layers[0]


def test_a_models_names_stay_text_in_html():
    class Page(HTMLParser):
        tags, text = frozenset(), ""

        def handle_starttag(self, tag, attributes):
            self.tags |= {tag}

        def handle_data(self, data):
            self.text += data

    page = Page()
    page.feed(bridge.check(pooled(HOSTILE), "webnn").render("html"))
    assert not page.tags & {"script", "img", "link"}
    assert "</script><img src=x onerror=alert(1)> a|b" in page.text


def test_a_models_names_stay_text_in_markdown_json_and_terminals():
    report = bridge.check(pooled(HOSTILE), "webnn")
    markdown = report.render("markdown")
    assert not any(
        raw in markdown for raw in ("<img", "a|b", "[x]", "@team", "__proto__", "\nnext")
    )
    assert "\x1b" not in str(report)
    assert json.loads(report.render("json"))["results"][0]["findings"][0]["layers"] == [
        f"{HOSTILE} (MaxPool)"
    ]


def test_profiles_of_one_name_are_told_apart_by_their_paths(tmp_path):
    paths = [tmp_path / device / "profile.json" for device in ("laptop", "phone")]
    for path in paths:
        path.parent.mkdir()
        path.write_text(json.dumps({"version": 1, "extends": "webnn"}))
    report = bridge.check(dense(), [*paths, "webnn", str(paths[0])])
    assert [result.target for result in report] == [*map(str, paths), "webnn"]


def test_a_fault_of_another_backend_is_not_shown_as_the_targets_own():
    y = ops.log(ops.sigmoid(ops.input("x", "float32", [4, 4])))
    findings = bridge.check(Graph({"y": y}), "directml")["directml"].findings
    borrowed = [cause for cause in findings if cause.verdict == "workaround"]
    assert borrowed and not any("measured" in cause.sources for cause in findings)
    for cause in borrowed:
        assert cause.reason.startswith("a browser's LiteRT fallback")
        assert all(source.startswith("chromium-litert: ") for source in cause.sources)


def test_no_two_findings_have_one_heading():
    causes = [Cause("emulated", "add", "why", (name,), rewrites=(name,)) for name in "ab"]
    (merged,) = group(causes)
    assert merged.layers == merged.rewrites == ("a", "b")


def blocks(count, last=HOSTILE):
    """Blocks of two products and a residual sum, of which the second is wide, and a pool."""
    y = ops.input("x", "float32", [1, 2, 8, 8])
    for index in range(count):
        x, width = y, 512 if index == 1 else 8
        for name, shape in {"up": (8, width), "down": (width, 8)}.items():
            with originating(Origin(f"{name}_{index}", "MatMul", f"net.blocks.{index}.{name}")):
                y = y @ ops.constant(np.ones(shape, np.float32))
        with originating(Origin(f"add_{index}", "Add", f"net.blocks.{index}")):
            y = x + y
    with originating(Origin(last, "MaxPool", last)):
        return Graph({"y": ops.max_pool2d(y, window_dimensions=[2, 2], dilations=[2, 2])})


def test_a_graph_folds_into_small_diagrams_that_lose_no_layer():
    layers = outline(blocks(100, "pool"))
    leaves, waiting = [], [folded(layers, "main")]
    for part in waiting:
        waiting += part.parts
        leaves += [] if part.parts else part.layers
        arrows = tuple(edges(part.parts, layers))
        boxes = laid_out((100,) * len(part.parts), arrows).boxes
        assert len(part.parts) <= 32 and all(boxes[a][1] < boxes[b][1] for a, b in arrows)
        assert all(y != v or abs(x - u) >= 100 for (x, y), (u, v) in combinations(boxes, 2))
    assert sorted(leaves) == [*range(len(layers))]


_IN_A_FRAME = """async ([html, width]) => {
  const frame = document.body.appendChild(document.createElement("iframe"));
  frame.style.width = `${width}px`;
  frame.src = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  await new Promise((resolve) => (frame.onload = resolve));
  const page = frame.contentDocument;
  const shown = (query) => [...page.querySelectorAll(query)]
    .filter((x) => x.getBoundingClientRect().width).map((x) => x.textContent);
  const look = () => ({ names: shown(".name"), marks: shown(".mark"), slow: shown("text.slow") });
  const views = [look()];
  page.querySelector(".pick1").click();
  views.push(look());
  frame.contentWindow.location.hash = page.querySelector("a:has(.slow)").getAttribute("href");
  await new Promise((resolve) => (frame.contentWindow.onhashchange = resolve));
  const { scrollWidth, clientWidth } = page.documentElement;
  const hidden = shown("dt").length;
  for (const rule of page.styleSheets[0].cssRules) {
    if (rule.media?.mediaText === "screen") rule.media.mediaText = "not all";
  }
  const labels = [hidden, shown("dt")[0]];
  const tag = page.querySelector("img, script");
  const result = [...views, look(), labels, scrollWidth - clientWidth, tag];
  frame.remove();
  return result;
}"""


@pytest.mark.parametrize("width", [360, 1280])
def test_the_graph_view_marks_slow_and_rewritten_layers_and_opens_modules(width):
    html = bridge.check(blocks(4), ["webnn", "onnxruntime"]).render("html")
    top, other, opened, labels, overflow, tag = session().call(_IN_A_FRAME, [html, width])
    assert top["names"][:3] == ["x", "net.blocks.0", "net.blocks.1"]
    assert (top["marks"], other["marks"]) == (["emulated"], [])
    assert len(top["slow"]) == 1 and re.fullmatch(r"slow 9\d%", top["slow"][0])
    assert opened["names"] == ["up", "down", "add_1"]
    # A closed finding is hidden only on a screen.
    assert labels == [0, "Layers"]
    assert (overflow, tag) == (0, None)
