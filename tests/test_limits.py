"""Small files that ask for unbounded work are refused by a process with little memory and time."""

import resource
import subprocess
import sys

import numpy as np
import onnx
import pytest

from tests.importers.onnx.building import LOCAL, build, i64, normal

CONSTANTS = {"go": np.array(True), "n": np.int64(1000), "huge": np.int64(10**9), "wide": i64(10**9)}


def loop(trips, body="w = Neg(v)", result="y"):
    return f"""{result} = Loop<body = b (int64 i{result}, bool c{result}, float[2] v{result}) =>
        (bool c{result}, float[2] w) {{ {body.replace("(v)", f"(v{result})")} }}>({trips}, go, x)"""


def calls(depth, body):
    levels = (f"{LOCAL} F{i + 1} (x) => (y) {{ {body.format(i)} }}" for i in range(depth))
    return f"y = local.F{depth}(x)", f"{LOCAL} F0 (x) => (y) {{ y = Relu(x) }}" + "".join(levels)


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


def refusal(path):
    command = [sys.executable, "-m", "bridge", "convert", path, "-o", path.parent / "out"]
    run = subprocess.run(command, preexec_fn=cap, capture_output=True, text=True)
    assert "Traceback" not in run.stderr
    assert not (path.parent / "out").exists()
    return run.returncode, run.stderr


@pytest.mark.parametrize(
    ("nodes", "functions", "message"),
    [
        (*calls(30, "t = local.F{0}(x)  y = local.F{0}(t)"), "more than 500,000 nodes"),
        (*calls(40, "y = local.F{0}(x)"), "nested more than 32 deep"),
        (loop("huge"), "", "4,096"),
        (loop("n", loop("n", result="z") + " w = Neg(z)"), "", "more than 500,000 nodes"),
        ("e = Expand(n, wide)  a = Add(e, e)  y = Gather(x, a)", "", "the limit is 1,073,741,824"),
    ],
    ids=["nodes", "nesting", "unrolling", "nested loops", "folded size"],
)
def test_an_onnx_model_past_a_limit(nodes, functions, message, tmp_path):
    onnx.save(build(nodes, {"x": normal(2)}, CONSTANTS, functions=functions), tmp_path / "m.onnx")
    status, error = refusal(tmp_path / "m.onnx")
    assert status == 1
    assert message in error


def test_json_nested_without_end(tmp_path):
    (tmp_path / "model.json").write_text('{"graphs":' * 10**6)
    status, error = refusal(tmp_path / "model.json")
    assert status == 2
    assert "nested" in error
