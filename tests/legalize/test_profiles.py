"""Reading profiles."""

import json
import random
from contextlib import suppress
from pathlib import Path

import pytest

from bridge.errors import BridgeError, InputError, UsageError
from bridge.ir import OPS, Graph, ops
from bridge.legalize import builtin_targets, legalize, load_profile
from bridge.legalize.conditions import CONDITIONS, Neighbours
from bridge.legalize.ranges import Ranges
from bridge.runtimes import browser
from tests.legalize.random_nodes import DRAWN, Case

# Users keep such files, so this one must always load. Never edit it.
VERSION_1 = Path(__file__).with_name("profile-version-1.json")


@pytest.fixture
def written(tmp_path):
    def write(fields, name="target.json"):
        (tmp_path / name).write_text(json.dumps(fields))
        return tmp_path / name

    return write


def reasons(profile, value):
    return [str(violation) for violation in profile.violations(value.node)]


def tensor(dtype="float32", rank=4):
    return ops.input("x", dtype, [2] * rank)


def test_chromium_litert_has_the_types_and_ranks_that_the_browser_reports(written):
    dump = load_profile(written(browser.support_limits()))
    ours = load_profile("chromium-litert")
    assert (dump.layout, dump.max_tensor_bytes) == (ours.layout, ours.max_tensor_bytes)
    assert dump.limits.keys() == ours.limits.keys()
    for op in DRAWN:
        for node in (Case(op, seed).node for seed in range(12)):
            stated = [v for v in ours.violations(node) if v.source == ours.source]
            assert bool(stated) == bool(dump.violations(node)), node.args


def test_webnn_has_every_operator_of_the_specification_and_every_browser_fault():
    webnn = load_profile("webnn")
    specified = {name for name, op in OPS.items() if op.operand_names and not op.extension}
    assert webnn.limits.keys() - {"input", "constant", "output"} == specified
    for target in builtin_targets():
        if target.startswith("chromium"):
            assert all(fault in webnn.faults for fault in load_profile(target).faults)


def test_a_dump_may_list_operators_that_are_newer_than_ours(written):
    limits = {"input": {"dataTypes": ["float32"], "rankRange": {"min": 0, "max": 4}}}
    profile = load_profile(written({"relu": limits, "teleport": limits}))
    assert reasons(profile, ops.relu(tensor(rank=5))) == [
        "input has rank 5, but the target takes at most 4"
    ]
    assert reasons(profile, ops.tanh(tensor())) == ["the target has no such operator"]


def test_a_profile_overlays_the_one_that_it_extends(written):
    written({"version": 1, "extends": "webnn", "gelu": None}, "base.json")
    fault = {"ops": "softmax", "when": "axisNotLast", "effect": "wrong", "source": "a manual"}
    fields = {"version": 1, "extends": "base.json", "abs neg": "float32", "faults": [fault]}
    profile = load_profile(written(fields))
    assert (profile.name, profile.measured) == ("target", False)
    assert reasons(profile, ops.gelu(tensor()))
    assert reasons(profile, ops.abs(tensor("int32")))
    assert reasons(profile, ops.neg(tensor(rank=6)))
    assert reasons(profile, ops.softmax(tensor(), 0)) == [
        "axis 0: the target gets it wrong when its axis is not the last"
    ]
    assert not reasons(profile, ops.softmax(tensor(), 3))


def test_two_targets_joined_allow_what_both_do(written):
    path = written({"version": 1, "relu tanh": "float32 int8"})
    both = load_profile(f"chromium-litert+{path}")
    assert both.name == "chromium-litert+target"
    assert not reasons(both, ops.relu(tensor("int8")))
    assert reasons(both, ops.relu(tensor("float16")))
    assert reasons(both, ops.relu(tensor(rank=6)))
    assert reasons(both, ops.sin(tensor()))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_profile_loads_as_any_editor_saves_it(encoding, tmp_path):
    (tmp_path / "npu.json").write_text(VERSION_1.read_text("utf-8"), encoding, newline="\r\n")
    profile = load_profile(tmp_path / "npu.json")
    assert (profile.name, profile.layout, profile.default_format) == ("Our NPU", "nchw", "onnx")
    assert profile.max_constant_bytes == 1000
    assert not reasons(profile, ops.relu(tensor()))
    assert reasons(profile, ops.gelu(tensor()))
    assert reasons(profile, ops.pad(tensor(), [0, 0, 1, 1], [0, 0, 0, 0], mode="reflection"))


def test_a_mangled_profile_works_or_gets_a_message(written):
    junk = [None, True, -1, 0, 2.5, 10**30, "", "+", "pad", "\0", [], [[]], ["floats"], {}, {"": 1}]
    padded = ops.pad(tensor(), [0, 0, 1, 1], [0, 0, 0, 0], mode="reflection")
    graph, rng, loaded = Graph({"y": ops.gelu(padded + 1)}), random.Random(0), 0
    for _ in range(400):
        fields = part = json.loads(VERSION_1.read_text("utf-8"))
        while True:
            key = rng.choice(list(part) if isinstance(part, dict) else range(len(part)))
            if not (part[key] and isinstance(part[key], dict | list) and rng.random() < 0.8):
                break
            part = part[key]
        part[key] = rng.choice(junk)
        with suppress(BridgeError):
            legalize(graph, load_profile(written(fields)))
            loaded += 1
    assert 0 < loaded < 200


def test_an_unknown_target_gets_a_suggestion():
    with pytest.raises(UsageError, match="Did you mean 'webnn'"):
        load_profile("openvino+webn")


def with_fault(**fields):
    return {"relu": "floats", "faults": [{"ops": "pad", "effect": "wrong", "source": "s"} | fields]}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"version": 2}, "A later one needs a newer release"),
        ({"version": "1"}, "the version must be the number 1"),
        ({}, "it lists no operator"),
        ({"extends": "target.json"}, "extends itself"),
        ({"extends": 3}, "extends: expected a string, not 3"),
        ({"extends": "webn"}, "extends: there is no target 'webn'. Did you mean 'webnn'"),
        ({"extends": "webnn", "hints": {"layer": {"a": 1}}}, "hints: expected a string"),
        ({"extends": "webnn", "hints": {"bundle": {"hugeResultBytes": "1 GB"}}}, "whole number"),
        ({"extends": "webnn", "faults": ["target.json"]}, "fault 1: faults: expected a list"),
        ({"extends": "webnn", "faultsOf": "xnpack"}, "faultsOf: there is no target 'xnpack'"),
        ({"extend": "webnn"}, "Did you mean 'extends'"),
        ({"relu sofmax": "floats"}, "Did you mean 'softmax'"),
        ({"relu": "float8"}, "relu: dataTypes: 'float8' is unknown"),
        ({"relu": {"inputs": "floats"}}, "Did you mean 'input'"),
        ({"relu": {"rankRange": {"max": "4"}}}, "relu: rankRange: expected a whole number"),
        ({"relu": {"rankRange": {"min": 3, "max": 2}}}, "min is above max"),
        ({"relu": 1}, "relu: expected an object"),
        ({"defaultFormat": ["onnx"]}, "expected one of onnx, openvino, webnn"),
        (with_fault(source=""), "fault 1: 'source' is missing"),
        (with_fault(when="dilatd"), "Did you mean 'dilated'"),
        (with_fault(when="dilated"), "does not apply to pad"),
        (with_fault(when="rankAbove"), "rankAbove: expected a whole number"),
        (with_fault(when={"options": {"mod": "edge"}}), "Did you mean 'mode'"),
        (with_fault(when={"options": {"mode": "egde"}}), "mode must be one of constant, edge"),
        (with_fault(effect="odd"), "expected one of refused, wrong"),
    ],
)
def test_a_mistake_is_reported_with_its_place(written, fields, message):
    with pytest.raises(InputError, match=f"target.json.*{message}"):
        load_profile(written({"version": 1} | fields))


def test_each_condition_can_be_asked_of_every_operator_that_it_accepts():
    settings = {None: True, int: 2, float: 2.0, str: "input", list[int]: [1], list[str]: ["pad"]}
    for op in DRAWN:
        for case in (Case(op, seed) for seed in range(3)):
            node, neighbours = case.node, Neighbours(case.graph())
            for condition in CONDITIONS.values():
                if condition.applies_to(op):
                    setting = settings.get(condition.setting_type, {})
                    assert condition.holds(node, Ranges(), setting, neighbours) in (True, False)
