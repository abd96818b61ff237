import json
from html.parser import HTMLParser

import onnx
import pytest

import bridge
from bridge.errors import UnsupportedModelError
from bridge.ir import Graph, Origin, ops, originating
from bridge.legalize import builtin_targets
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
