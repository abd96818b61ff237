"""A conversion loses no file of its source, and leaves a whole result whatever happens."""

import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from threading import Barrier

import numpy as np
import pytest

import bridge
from bridge.cli import main
from bridge.errors import OutputError
from bridge.output import write_atomically
from tests.faults.checking import dense, normal, onnx_model, saved
from tests.test_output import contents


def assert_refused(folder, source, output, **options):
    before = contents(folder)
    with pytest.raises(OutputError, match="the input"):
        bridge.convert(source, output, overwrite=True, **options)
    assert contents(folder) == before


def test_the_weights_of_a_hugging_face_folder(tmp_path):
    import transformers

    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 1}
    config = transformers.BertConfig(vocab_size=8, num_hidden_layers=0, **sizes)
    transformers.BertModel(config).save_pretrained(folder := tmp_path / "bert")
    for source in (folder, transformers.BertModel.from_pretrained(folder)):
        assert_refused(tmp_path, source, folder)
    # A bundle that was there before the model lists a file of the same name.
    shutil.copy(bridge.convert(dense(), tmp_path / "web").path, folder)
    assert_refused(tmp_path, f"hf:{folder}", folder)


def test_weights_that_a_users_code_loads(tmp_path):
    normal(4).tofile(tmp_path / "net.bin")
    (tmp_path / "net.py").write_text(
        "import numpy, torch\n"
        "def make():\n"
        "    net = torch.nn.PReLU(4)\n"
        "    net.weight.data = torch.tensor(numpy.fromfile(__file__[:-2] + 'bin', 'f'))\n"
        "    return net.eval(), torch.ones(1, 4)\n"
    )
    assert_refused(tmp_path, f"{tmp_path}/net.py:make", tmp_path / "net.xml")


@pytest.mark.parametrize("outputs", [[], ["r"]])
def test_external_data_whether_it_is_needed_or_not(tmp_path, outputs):
    text = "(float[1, 64] x) => (float[1, 64] y) { r = Relu(x)  y = MatMul(r, w) }"
    source = saved(onnx_model(text, w=normal(64, 64)), tmp_path / "net.onnx", "net.bin")
    assert_refused(tmp_path, source, tmp_path / "net.xml", outputs=outputs)
    assert main(["check", str(source), "-o", str(tmp_path / "net.bin"), "--overwrite"]) == 2


@pytest.mark.parametrize("format", ["webnn", "onnx"])
def test_the_weights_of_a_copied_output(tmp_path, format):
    model = onnx_model(
        "(float[n, 64] x) => (float[n, 64] y) { y = MatMul(x, w) }", w=normal(64, 64)
    )
    path = bridge.convert(model, tmp_path, format=format, dims={"n": [1, 2]}).path
    assert_refused(tmp_path, shutil.copy(path, path.with_stem("full")), path, weights="int8")


def test_a_profile(tmp_path):
    (profile := tmp_path / "mine.json").write_text('{"version": 1, "extends": "webnn"}')
    assert_refused(tmp_path, dense(), profile, target=profile)


WRITER = """
import itertools, os, signal, sys
from pathlib import Path
from bridge.output import write_atomically

folder, steps = Path(sys.argv[1]), itertools.count()
def kill(event, args):
    if event in ("os.rename", "os.rmdir") and next(steps) == int(sys.argv[2]):
        os.kill(os.getpid(), signal.SIGKILL)
def write(path):
    for name in ("main", "both", "added"):
        path.with_name(name).write_text("new")
    sys.addaudithook(kill)
write_atomically(folder / "main", write, sidecars=lambda _: [folder / "dropped"], overwrite=True)
"""


def test_a_kill_at_any_step_leaves_the_old_files_or_the_new(tmp_path):
    old = dict.fromkeys(["main", "both", "dropped"], "old")
    new = dict.fromkeys(["main", "both", "added"], "new")
    seen = []
    for step in count():
        (folder := tmp_path / str(step)).mkdir()
        for name, text in old.items():
            (folder / name).write_text(text)
        status = subprocess.run([sys.executable, "-c", WRITER, folder, str(step)]).returncode
        seen.append({file.name: file.read_text() for file in folder.iterdir() if file.is_file()})
        assert seen[-1] in (old, new)
        # The next conversion into the folder tidies up.
        write_atomically(folder / "other", lambda path: path.touch())
        assert sorted(os.listdir(folder)) == sorted([*seen[-1], "other"])
        assert not any(file.is_symlink() for file in folder.iterdir())
        if status != -signal.SIGKILL:
            break
    assert (status, seen[0], seen[-1]) == (0, old, new)


@pytest.mark.parametrize("format", ["onnx", "openvino", "webnn"])
def test_a_model_loads_at_every_step_of_its_replacement(tmp_path, monkeypatch, format):
    text = "(float[n, 64] x) => (float[n, 64] y) { y = MatMul(x, w) }"
    weights, x, replace = (
        [normal(64, 64, seed=seed) for seed in (0, 1)],
        normal(2, 64),
        Path.replace,
    )
    options, seen = {"format": format, "dims": {"n": [1, 2]}}, set()
    path = bridge.convert(onnx_model(text, w=weights[0]), tmp_path, **options).path

    def replace_and_run(origin, destination):
        replace(origin, destination)
        if format == "webnn":
            y = bridge.ir.evaluate(bridge.load(path).graphs["n=2"], {"x": x})["y"]
        else:
            y = bridge.run(path, {"x": x})["y"]
        seen.add(tuple(np.allclose(y, x @ w, atol=1e-4) for w in weights))

    monkeypatch.setattr(Path, "replace", replace_and_run)
    bridge.convert(onnx_model(text, w=weights[1]), tmp_path, **options)
    assert seen == {(True, False), (False, True)}


def test_a_file_system_without_links(tmp_path, monkeypatch):
    def refuse(*args, **kwargs):
        raise PermissionError

    bridge.convert(dense(0), tmp_path / "out")
    bridge.convert(dense(1), tmp_path / "wanted")
    monkeypatch.setattr(os, "symlink", refuse)
    bridge.convert(dense(1), tmp_path / "out")
    assert contents(tmp_path / "out") == contents(tmp_path / "wanted")


def test_a_system_where_no_rename_replaces_a_link_to_a_folder(tmp_path, monkeypatch):
    """Windows, which also gives a file the permissions of the folder that it was made in."""
    replace, modes = os.replace, set()

    def as_on_windows(source, target):
        if os.path.isdir(target):
            raise PermissionError
        replace(source, target)

    bridge.convert(dense(1), tmp_path / "wanted")
    monkeypatch.setattr(os, "replace", as_on_windows)
    for seed in (0, 1):
        bridge.convert(dense(seed), tmp_path / "out")
    assert contents(tmp_path / "out") == contents(tmp_path / "wanted")

    def write(path):
        modes.update(folder.stat().st_mode for folder in path.parents[:3])
        path.touch()

    write_atomically(tmp_path / "out" / "other", write)
    assert len(modes) == 1


def test_writers_into_one_folder_take_turns(tmp_path):
    together = Barrier(6)

    def job(writer):
        def write(path):
            for name in ("main", *"abcdefgh"):
                path.with_name(name).write_text(str(writer))
            together.wait()

        write_atomically(tmp_path / "main", write, overwrite=True)

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(job, range(6)))
    found = contents(tmp_path)
    assert len(found) == 9 and len(set(found.values())) == 1
