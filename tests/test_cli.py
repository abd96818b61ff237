import gzip
import json
import os
import pickle
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import onnx
import pytest

import bridge
from bridge.cli import main
from bridge.errors import MissingDependencyError
from bridge.extras import require_module
from models import samples


@pytest.fixture
def cli(tmp_path, monkeypatch, capfd):
    """Runs a command line in a folder with two models. Gives the status, stdout and stderr."""
    monkeypatch.chdir(tmp_path)
    onnx.save(samples.dilated_pooling().model, "pools.onnx")
    onnx.save(samples.classifier().model, "net.onnx")

    def run(line):
        try:
            status = main(line.split())
        except SystemExit as stop:
            status = stop.code
        return status, *capfd.readouterr()

    return run


def test_convert_reports_on_standard_output(cli):
    status, out, err = cli("convert pools.onnx -o out")
    assert (status, err) == (0, "")
    assert "emulated maxPool2d" in out and "Wrote out/model.json" in out


def test_no_emulate_lists_every_offending_layer(cli):
    status, out, err = cli("convert pools.onnx -o out --target chromium-litert --no-emulate")
    assert (status, out) == (1, "")
    for expected in ("max_pool (MaxPool)", "average_pool", "l2_pool", "dilat", "What to do"):
        assert expected in err
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("convert net.onnx -o out --dim batchsize=1", "Did you mean 'batch_size'?"),
        ("convert net.onnx -o out --dim batch_size=-1", "needs whole sizes"),
        ("convert net.onnx -o out --dim batch_size=", "is given no size"),
        ("convert net.onnx -o out --dim batch_size", "is not NAME=SIZE"),
        ("convert net.onnx -o out --dim batch_size=1 --dim batch_size=2", "given twice"),
        ("convert net.onnx -o out --shape imgae=1,3,32,32", "Did you mean 'image'?"),
        ("convert net.onnx -o out --shape image=1,32,32,3", "has the shape [1, 3, 32, 32]"),
        ("convert pools.onnx -o out --target opnvino", "Did you mean 'openvino'?"),
        ("convert pool.onnx -o out", "Did you mean 'pools.onnx'?"),
        ("convert pools.onnx -o pools.onnx", "is the input"),
        ("convert pools.onnx -o net.onnx/out", "cannot write"),
        ("convert pools.onnx -o out.tflite", "cannot write .tflite"),
        ("convert microsoft/resnet-50 -o out", "hf:microsoft/resnet-50"),
        ("convert . -o out", "Name the model's file"),
        ("convert pools.onnx -o out --plugin none.py", "the plugin none.py failed"),
        ("check pools.onnx -o pools.onnx", "is the input"),
        ("verify pools.onnx out", "out does not exist"),
        ("targets webn", "Did you mean 'webnn'?"),
    ],
)
def test_bad_usage(cli, line, message):
    status, out, err = cli(line)
    assert (status, out) == (2, "")
    assert message in err and "Traceback" not in err


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (samples.dilated_pooling().model.SerializeToString()[:-300], "truncated"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n", "git lfs pull"),
        (b"\n<!DOCTYPE html><html><title>Sign in</title>", "is an HTML page"),
        (b"PK\x03\x04 and no more", "damaged archive"),
        (gzip.compress(b"model", mtime=0), "gzip"),
        (b'{"format": "webnn-bridge", "version": 99, "graphs": {}}', "version"),
        (b'{"format": "webnn-bridge", ', "not valid JSON"),
        (b"Entry not found", "ONNX"),
    ],
)
@pytest.mark.parametrize(
    "command", ["convert bad.onnx -o out", "check bad.onnx", "inspect bad.onnx"]
)
def test_unreadable_models(cli, command, data, message):
    Path("bad.onnx").write_bytes(data)
    status, out, err = cli(command)
    assert (status, out) == (2, "")
    assert message in err and "bad.onnx" in err and "Traceback" not in err


def test_an_archive_of_something_else(cli):
    with zipfile.ZipFile("model.zip", "w") as archive:
        archive.write("pools.onnx")
    assert "Unpack it first" in cli("convert model.zip -o out")[2]


@pytest.mark.parametrize("name", ["model.json", "model.pb", "model"])
def test_a_model_is_known_by_its_content(cli, name):
    Path("pools.onnx").rename(name)
    assert cli(f"convert {name} -o out")[0] == 0


def test_json_may_start_with_a_blank_line(cli):
    cli("convert pools.onnx -o out")
    Path("out/model.json").write_text("\n" + Path("out/model.json").read_text())
    assert cli("inspect out/model.json")[0] == 0


def test_errors_cross_process_boundaries():
    with pytest.raises(bridge.BridgeError) as caught:
        bridge.convert(samples.dilated_pooling().model, "unwritten", emulate=False)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (str(copy), copy.problems) == (str(caught.value), caught.value.problems)


def test_debug_shows_the_traceback(cli):
    with pytest.raises(bridge.BridgeError):
        cli("convert none.onnx -o out --debug")


def test_ctrl_c_leaves_earlier_output(cli):
    cli("convert pools.onnx -o out")
    before = {path: path.read_bytes() for path in Path("out").iterdir()}
    Path("interrupt.py").write_text(
        "import os, sys\n"
        "def watch(event, args):\n"
        "    if event == 'open' and str(args[0]).endswith('new/model.json'):\n"
        f"        os.kill(os.getpid(), {signal.SIGINT.value})\n"
        "sys.addaudithook(watch)\n"
    )
    line = "-m bridge convert net.onnx -o out --dim batch_size=1 --plugin interrupt.py"
    run = subprocess.run([sys.executable, *line.split()], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (130, "webnn-bridge: interrupted\n")
    assert {path: path.read_bytes() for path in Path("out").iterdir()} == before


def test_a_terminal_also_gets_the_verdicts_of_a_report_in_a_file(cli, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    out = cli("check pools.onnx --target webnn -o r.html")[1]
    assert "emulated" in out
    assert out.endswith("Wrote r.html\n")


def test_check_exit_statuses_and_files(cli):
    assert cli("check pools.onnx --target webnn --target onnxruntime")[0] == 0
    status, out, _ = cli("check pools.onnx --target webnn --no-emulate --report json")
    assert (status, json.loads(out)["results"][0]["verdict"]) == (1, "unsupported")
    for name, start in [
        ("r.html", "<!doctype"),
        ("r.htm", "<!doctype"),
        ("r.md", "## "),
        ("r.txt", "target"),
        ("r.json", "{"),
    ] * 2:
        assert cli(f"check pools.onnx --target webnn -o {name}") == (0, "", "")
        assert Path(name).read_text().startswith(start)


def test_a_failing_check_into_a_file_says_why(cli):
    status, out, err = cli("check pools.onnx --target webnn --no-emulate -o r.html")
    assert (status, out) == (1, "")
    assert "pools.onnx on webnn does not fit" in err and "unsupported maxPool2d" in err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_check_against_a_baseline_fails_only_on_a_worse_verdict(cli, encoding):
    cli("check pools.onnx --target webnn --target onnxruntime -o good.json")
    cli("check pools.onnx --target webnn --no-emulate -o bad.json")
    Path("good.json").write_text(Path("good.json").read_text(), encoding, newline="\r\n")
    assert cli("check pools.onnx --baseline good.json")[0] == 0
    status, out, err = cli("check pools.onnx --baseline good.json --no-emulate --report json")
    assert (status, len(json.loads(out)["results"])) == (1, 2)
    assert err == "webnn-bridge: pools.onnx on webnn is unsupported, but was emulated\n"
    assert cli("check ./pools.onnx net.onnx --baseline bad.json --no-emulate")[0] == 0
    assert cli("check pools.onnx --baseline bad.json --no-emulate --target nnapi+webnn")[0] == 2
    assert "is the input" in cli("check pools.onnx --baseline good.json -o good.json")[2]
    Path("other.json").write_text("[]")
    assert "but not a report" in cli("check pools.onnx --baseline other.json")[2]


def test_a_budget_counts_the_files_that_convert_writes(cli):
    size = sum(file.stat().st_size for file in bridge.convert("net.onnx", "out").files)
    assert cli(f"check net.onnx --target webnn --max-size {size}B")[0] == 0
    status, _, err = cli(f"check net.onnx --target webnn --max-size {size - 1}B -o r.json")
    assert status == 1 and "1 B over the budget" in err
    assert json.loads(Path("r.json").read_text())["results"][0]["size"] == size
    status, _, err = cli("convert net.onnx -o small --max-size 1kB")
    assert (status, Path("small").exists()) == (1, False) and "over the budget of 1 kB" in err
    assert "--max-size must be" in cli("check net.onnx --max-size 3parsecs")[2]


def test_check_gives_a_dimension_to_the_models_that_have_it(cli):
    status, out, _ = cli("check pools.onnx net.onnx --target webnn --dim batch_size=1")
    assert (status, out.split()[:3]) == (0, ["target", "pools.onnx", "net.onnx"])
    assert "Did you mean 'batch_size'?" in cli("check pools.onnx net.onnx --dim batchsize=1")[2]


def test_targets(cli):
    listed = cli("targets")[1].splitlines()
    assert any(line.startswith("nnapi") and "documented, not run" in line for line in listed)
    assert "maxPool2d: the target refuses it" in cli("targets chromium-litert")[1]


def test_inspect_needs_no_shapes(cli):
    status, out, _ = cli("inspect net.onnx")
    assert status == 0
    for expected in (
        "[batch_size, 3, 32, 32]",
        "--dim batch_size=",
        "GlobalAveragePool",
        "608 values",
    ):
        assert expected in out
    cli("convert net.onnx -o out --dim batch_size=2")
    assert json.loads(cli("inspect out --json")[1])["inputs"][0]["shape"] == [2, 3, 32, 32]


def test_verify_remembers_dimensions_and_takes_the_users_data(cli):
    assert cli("convert net.onnx -o out.onnx --dim batch_size=1 --verify")[0] == 0
    np.savez("data.npz", **samples.classifier().inputs)
    status, out, _ = cli("verify net.onnx out.onnx --data data.npz")
    assert (status, out.splitlines()[-1]) == (0, "The converted model matches the source.")
    assert "not a .npz file" in cli("verify net.onnx out.onnx --data net.onnx")[2]


def python(code, **environment):
    clean = {k: v for k, v in os.environ.items() if "TELEMETRY" not in k}
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, env=clean | environment, text=True).strip()


def test_help_loads_no_library():
    code = "import sys, bridge.cli; bridge.cli.build_parser(); print(*sys.modules)"
    loaded = set(python(code).split())
    assert not loaded & {"numpy", "onnx", "onnxruntime", "openvino", "torch", "tensorflow"}


def test_a_plain_conversion_loads_only_what_it_needs(cli):
    code = "import sys, bridge.cli; bridge.cli.main('convert net.onnx -o out'.split())"
    loaded = set(python(f"{code}; print(*sys.modules)").split())
    ours = ("exporters.onnx", "importers.preprocessing", "verification.verifier", "profiling")
    others = {"asyncio", "grandalf", "http.server", "numpy.random", "onnxruntime"}
    assert "bridge.compile" in loaded and not loaded & {*others, *(f"bridge.{x}" for x in ours)}


def test_telemetry_is_off_unless_the_user_chose():
    code = "import os, bridge.cli; bridge.cli.main(['targets']); "
    code += "print(os.environ['ORT_DISABLE_TELEMETRY'])"
    assert python(code)[-1] == "1"
    assert python(code, ORT_DISABLE_TELEMETRY="0")[-1] == "0"


def test_a_missing_extra_names_its_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "openvino", None)
    with pytest.raises(MissingDependencyError, match=r"pip install openvino.*\.\[openvino\]"):
        require_module("openvino", "writing OpenVINO IR")
