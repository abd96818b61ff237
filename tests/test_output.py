"""What is at the output stays as it was unless the whole conversion succeeds."""

import errno
import resource
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import onnx
import pytest

import bridge
from bridge.errors import OutputError, UnsupportedModelError, UsageError
from bridge.output import write_atomically
from models import samples

FORMATS = ["onnx", "openvino", "webnn"]


def contents(folder):
    paths = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in paths}


@pytest.fixture
def source(tmp_path):
    onnx.save(samples.dilated_pooling().model, path := tmp_path / "source.onnx")
    return path


@pytest.mark.parametrize(
    ("output", "options", "expected"),
    [
        ("out", {}, "out/model.json"),
        ("a/b", {"target": "onnxruntime"}, "a/b/model.onnx"),
        ("out", {"format": "openvino"}, "out/model.xml"),
        ("net.onnx", {}, "net.onnx"),
        ("v1.2", {}, "v1.2/model.json"),
    ],
)
def test_where_the_main_file_goes(source, tmp_path, output, options, expected):
    result = bridge.convert(source, tmp_path / output, **options)
    assert result.path == tmp_path / expected
    assert result.path in result.files and all(file.is_file() for file in result.files)


@pytest.mark.parametrize("format", FORMATS)
def test_run_picks_the_graph_that_takes_the_inputs(tmp_path, format):
    sample = samples.classifier()
    result = bridge.convert(sample.model, tmp_path, format=format, dims={"batch_size": [2, 1]})
    assert bridge.run(result.path, sample.inputs)["probabilities"].shape == (1, 10)
    with pytest.raises(UsageError, match="must be a path, not a Conversion"):
        bridge.run(result, sample.inputs)


def test_a_misspelt_argument(source, tmp_path):
    with pytest.raises(UsageError, match="Did you mean 'dims'"):
        bridge.convert(source, tmp_path, dim={"n": 1})


def test_a_file_name_and_a_format_must_agree(source, tmp_path):
    with pytest.raises(UsageError, match="format onnx, not webnn"):
        bridge.convert(source, tmp_path / "x.onnx", format="webnn")


@pytest.mark.parametrize("format", FORMATS)
def test_the_same_input_gives_the_same_bytes_in_any_process(source, tmp_path, format):
    command = [sys.executable, "-m", "bridge", "convert", source, "--format", format]
    subprocess.run([*command, "-o", tmp_path / "first"], check=True, capture_output=True)
    bridge.convert(source, tmp_path / "second", format=format)
    bridge.convert(source, tmp_path / "second", format=format)
    assert contents(tmp_path / "first") == contents(tmp_path / "second")


def test_threads_do_not_disturb_each_other(tmp_path):
    def convert(job):
        folder, size = job
        dims, format = {"batch_size": size}, FORMATS[size % 3]
        bridge.convert(samples.classifier().model, folder / str(size), format=format, dims=dims)

    sizes = range(1, 10)
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(convert, [(tmp_path / "together", size) for size in sizes]))
    for size in sizes:
        convert((tmp_path / "alone", size))
    assert contents(tmp_path / "together") == contents(tmp_path / "alone")


def test_a_model_that_does_not_fit_leaves_earlier_output(source, tmp_path):
    bridge.convert(source, tmp_path / "out")
    before = contents(tmp_path)
    for folder in ("out", "new/folder"):
        with pytest.raises(UnsupportedModelError):
            bridge.convert(source, tmp_path / folder, emulate=False)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("format", FORMATS)
def test_a_full_disk_leaves_earlier_output(source, tmp_path, format):
    bridge.convert(source, tmp_path / "out", format=format)
    before = contents(tmp_path)
    run = subprocess.run(
        [sys.executable, "-B", "-m", "bridge", "convert", source, "-o", "out", "--format", format],
        cwd=tmp_path,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
        capture_output=True,
        text=True,
    )
    assert (run.returncode, run.stderr[:26]) == (2, "webnn-bridge: cannot write")
    assert contents(tmp_path) == before


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left")])
@pytest.mark.parametrize("failing_move", range(4))
def test_a_failure_between_two_moves_is_undone(tmp_path, monkeypatch, failure, failing_move):
    def writer(text):
        return lambda path: [p.write_text(text) for p in (path, path.with_suffix(".bin"))]

    write_atomically(tmp_path / "m.xml", writer("// webnn-bridge 1"))
    before, replace, moves = contents(tmp_path), Path.replace, iter(range(99))

    def failing(origin, destination):
        if next(moves) == failing_move:
            raise failure
        return replace(origin, destination)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises((KeyboardInterrupt, OutputError)):
        write_atomically(tmp_path / "m.xml", writer("// webnn-bridge 2"))
    assert contents(tmp_path) == before


def test_the_input_is_never_overwritten(source, tmp_path):
    (link := tmp_path / "link.onnx").symlink_to(source)
    bundle = bridge.convert(source, tmp_path / "bundle").path
    for given, output in [(source, source), (source, link), (bundle.parent, bundle.parent)]:
        with pytest.raises(OutputError, match="is the input"):
            bridge.convert(given, output, overwrite=True)


@pytest.mark.parametrize(("name", "format"), [("model.json", "webnn"), ("model.bin", "openvino")])
def test_unrelated_files_are_replaced_only_on_request(source, tmp_path, name, format):
    (tmp_path / name).write_text('{"format": "webnn-bridge", "note": "written by hand"}')
    before = contents(tmp_path)
    with pytest.raises(OutputError, match="--overwrite"):
        bridge.convert(source, tmp_path, format=format)
    assert contents(tmp_path) == before
    bridge.convert(source, tmp_path, format=format, overwrite=True)
    assert contents(tmp_path)[name] != before[name]


@pytest.mark.parametrize("format", FORMATS)
def test_files_of_an_earlier_run_go_with_it(tmp_path, format):
    model = samples.classifier().model
    bridge.convert(model, tmp_path, format=format, dims={"batch_size": [1, 2, 3]})
    (notes := tmp_path / "model.notes.txt").write_text("mine")
    result = bridge.convert(model, tmp_path, format=format, dims={"batch_size": 1})
    assert set(tmp_path.iterdir()) == {*result.files, notes}
