"""The probe on real backends. What it writes is used as it is."""

import json
import threading
from queue import Queue

import numpy as np
import pytest

from bridge.cli import main
from bridge.ir import OPS, Graph, ops
from bridge.legalize import legalize, load_profile
from bridge.probe.browser import measure_browser, measure_visitor
from bridge.probe.cases import all_cases
from bridge.probe.faults import applies_to, known_workarounds
from bridge.probe.native import measure_runtime
from bridge.probe.profile import write_profile
from bridge.runtimes.browser.session import FLAGS
from tests import browsers
from tests.harness import convert_and_run
from tests.suites import wpt

WINDOWS = (ops.average_pool2d, ops.l2_pool2d, ops.max_pool2d, ops.conv_transpose2d)


@pytest.fixture(scope="module")
def cases():
    return all_cases()


def only(cases, *operators):
    return [case for case in cases if case.node.op in operators and not case.workaround]


def saved(measurement, folder):
    path = folder / "probed.json"
    path.write_text(write_profile(measurement))
    return path


def window_vectors():
    files = ("pooling.json", "conv_transpose2d.json")
    return [vector for name in files for vector in wpt.vectors(wpt.FOLDER / name)]


def assert_right(vectors, target):
    for vector in vectors:
        vector.check(convert_and_run(vector.graph(), vector.feeds(), str(target)))


def test_every_operator_is_probed(cases):
    probed = {case.node.op for case in cases if case.kind == "operator"}
    assert probed == {op for op in OPS.values() if op.operand_names}


def test_every_workaround_has_a_case(cases):
    """Where a backend lacks an operator or a form of it, a case of one node shows that."""
    for fault in known_workarounds():
        patterns = [case for case in cases if case.workaround == fault.workaround]
        nodes = [case for case in cases if not case.workaround and fault.effect == "refused"]
        assert any(applies_to(fault, case) for case in patterns or nodes), fault


@pytest.mark.parametrize(
    ("backend", "workarounds"),
    [
        ("onnxruntime", {"preciseTail", "hiddenOperands", "withAxesKept", "from8Bits"}),
        ("openvino", {"exactQuotient", "hiddenOperands", "copiedOperands", "ofHalves"}),
        pytest.param("browser", {"preciseTail", "hiddenOperands"}, marks=pytest.mark.long),
    ],
)
def test_a_probed_profile_names_the_workarounds_that_its_backend_needs(
    backend, workarounds, cases, tmp_path
):
    chosen = [case for case in cases if case.workaround in {*workarounds, "roundByFloor"}]
    is_browser = backend == "browser"
    measurement = measure_browser(chosen, None) if is_browser else measure_runtime(backend, chosen)
    profile = load_profile(saved(measurement, tmp_path))
    assert {fault.workaround for fault in profile.faults} == workarounds


@pytest.mark.long
@pytest.mark.parametrize("target", ["onnxruntime", "openvino", "webnn"])
def test_every_pattern_is_right_once_it_is_converted(target, cases):
    for case in (case for case in cases if case.workaround):
        outputs = convert_and_run(case.graph, case.feeds, target)
        assert case.judge(list(outputs.values())) == "right", str(case.graph)


@pytest.mark.long
def test_chromium_147_gets_its_window_faults_rewritten(cases, tmp_path):
    with browsers.using(browsers.chromium("147")):
        path = saved(measure_browser(only(cases, *WINDOWS), None), tmp_path)
        faults = json.loads(path.read_text())["faults"]
        # Chromium 158 has no such fault, so no built-in profile could have supplied it.
        zero_padding = {"ops": "maxPool2d", "when": {"irregularPadding": True}, "effect": "wrong"}
        assert zero_padding | {"source": "measured"} in faults
        assert_right(window_vectors(), path)


def test_a_probed_profile_corrects_the_logarithm_of_infinity(cases, tmp_path):
    path = saved(measure_browser(only(cases, ops.log), None), tmp_path)
    graph = Graph({"y": ops.log(ops.input("x", "float32", [2]))})
    outputs = convert_and_run(graph, {"x": np.float32([1, np.inf])}, str(path))
    assert outputs["y"].tolist() == [0, np.inf]


@pytest.mark.long
def test_the_command_profiles_chromium_147(tmp_path):
    path = tmp_path / "147.json"
    with browsers.using(browsers.chromium("147")):
        assert main(["probe", "browser", "-o", str(path)]) == 0
        assert_right(window_vectors(), path)


def visit(address, executable, flags):
    """Open the page as a user would, and return what it says in the end."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=executable, args=flags).new_page()
        page.goto(address)
        status = page.locator("[role=status]:text-matches('^(Done|Stopped)')")
        return status.text_content(timeout=120_000)


def test_the_page_waits_for_a_browser_with_webnn_and_measures_it(cases, tmp_path):
    executable, chosen = browsers.chromium("158"), only(cases, ops.pad, ops.equal)
    news = Queue()
    command = threading.Thread(
        target=lambda: news.put(measure_visitor(chosen, None, 0, news.put)), daemon=True
    )
    command.start()
    address = news.get(timeout=60)
    assert "has no WebNN" in visit(address, executable, [])
    assert visit(address, executable, FLAGS).startswith("Done")
    profile = json.loads(saved(news.get(timeout=60), tmp_path).read_text())
    assert profile["maxConstantByteLength"] == 128 << 20
    edge = {"ops": "pad", "when": {"options": {"mode": "edge"}}, "effect": "refused"}
    assert profile["faults"] == [edge | {"source": "measured"}]


def test_the_mean_of_nothing_is_probed(cases):
    found = measure_runtime("onnxruntime", only(cases, ops.reduce_mean))
    faults = json.loads(write_profile(found))["faults"]
    assert {"emptyAxes": True} in [fault.get("when") for fault in faults]


def test_openvino_is_found_to_lack_int64(cases, tmp_path):
    measurement = measure_runtime("openvino", only(cases, ops.add, ops.reshape))
    profile = load_profile(saved(measurement, tmp_path))
    assert profile.measured and profile.default_format == "openvino"
    assert profile.takes(ops.add, "int32") and not profile.takes(ops.add, "int64")
    assert "int64" not in profile.port("input").data_types


@pytest.mark.long
def test_the_built_in_onnxruntime_profile_covers_every_failure(cases):
    outcomes = measure_runtime("onnxruntime", cases).outcomes
    profile = load_profile("onnxruntime")
    failed = [case for case, outcome in outcomes.items() if outcome != "right"]
    assert [str(case.graph) for case in failed if not legalize(case.graph, profile).findings] == []


@pytest.mark.parametrize(
    "arguments, message",
    [
        (["onnxruntime", "--device", "npu"], "--device is for browsers"),
        (["browser", "--port", "8000"], "--port is for"),
        (["page", "--port", "70000"], "cannot listen on port 70000"),
    ],
)
def test_bad_usage(arguments, message, capsys):
    assert main(["probe", *arguments]) == 2
    assert message in capsys.readouterr().err


def test_a_file_of_the_users_is_kept(tmp_path, capsys):
    (path := tmp_path / "mine.json").write_text("{}")
    assert main(["probe", "onnxruntime", "-o", str(path)]) == 2
    assert path.read_text() == "{}"
    assert "--overwrite" in capsys.readouterr().err


@pytest.mark.long
def test_the_command_profiles_openvino(tmp_path):
    path = tmp_path / "probed.json"
    assert main(["probe", "openvino", "-o", str(path)]) == 0
    assert_right(window_vectors(), path)
