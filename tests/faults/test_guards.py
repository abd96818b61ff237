"""Bad input gets a clear error, and good input is not taken for bad."""

import os
import zipfile
from itertools import pairwise

import numpy as np
import pytest

import bridge
from bridge.cli import main
from bridge.errors import InputError, OutputError, UsageError
from tests.faults.checking import dense, normal, onnx_model, saved

CONTROL = "\x1b[31m\x07\x9b\u202e\r"


@pytest.mark.parametrize("domain", ["", "com.example"])
@pytest.mark.parametrize(
    "line",
    [
        "inspect {}",
        "inspect {} --json",
        "convert {} -o out --verify --target onnxruntime",
        "convert {} -o out --no-emulate",
        "convert {} -o out --dim n=1",
        "convert {} -o out --outputs nothing",
        *(f"check {{}} --target webnn --report {s}" for s in ("table", "markdown", "html", "json")),
    ],
)
def test_a_model_cannot_drive_the_terminal(tmp_path, monkeypatch, capfd, line, domain):
    model = onnx_model("""(float[1, 1, 8, 8] x) => (float[1, 1, 6, 6] y) {
        y = MaxPool<kernel_shape=[2, 2], dilations=[2, 2]>(x) }""")
    model.opset_import.add(domain="com.example", version=1)
    [node], [x], [y] = model.graph.node, model.graph.input, model.graph.output
    node.domain, node.name, model.producer_name = domain, f"{CONTROL}\nforged", CONTROL
    x.name, y.name = node.input[0], node.output[0] = f"x{CONTROL}", f"y{CONTROL}"
    monkeypatch.chdir(tmp_path)
    status = main([word.format(saved(model, f"m{CONTROL}.onnx")) for word in line.split()])
    shown = "".join(capfd.readouterr())
    assert status in (0, 1, 2)
    assert shown.replace("\n", "").isprintable() and "\nforged" not in shown


@pytest.mark.parametrize("compression", ["STORED", "DEFLATED", "BZIP2", "LZMA"])
def test_damaged_data(tmp_path, compression):
    path, data = bridge.convert(dense(), tmp_path, "onnxruntime").path, tmp_path / "data.npz"
    method = getattr(zipfile, f"ZIP_{compression}")
    with zipfile.ZipFile(data, "w", method) as archive, archive.open("x.npy", "w") as member:
        np.save(member, normal(1, 64))
    content = bytearray(data.read_bytes())
    content[35:55] = b"\xff" * 20  # what follows the member's header
    data.write_bytes(content)
    with pytest.raises(InputError, match=r"data\.npz"):
        bridge.verify(dense(), path, data=data)


def test_ragged_data(tmp_path):
    path = bridge.convert(dense(), tmp_path, "onnxruntime").path
    with pytest.raises(UsageError, match="input 'x' must be"):
        bridge.verify(dense(), path, data={"x": [[1], [1, 2]]})


@pytest.mark.parametrize(
    "line",
    [
        "convert net.onnx -o {}.onnx",
        "convert net.onnx -o {}",
        "convert net.onnx -o new/{}/model.xml",
        f"convert net.onnx -o {'n' * 250}.json",
        "convert net.onnx -o out --target {}",
        "convert {} -o out",
        "check net.onnx --target webnn -o {}.md",
        "verify net.onnx {}.onnx",
        "serve {}",
    ],
    ids=lambda line: line[:40],
)
def test_a_name_that_is_too_long(tmp_path, monkeypatch, line):
    monkeypatch.chdir(tmp_path)
    saved(dense(), "net.onnx")
    assert main(line.format("n" * 300).split()) == 2
    assert os.listdir() == ["net.onnx"]


@pytest.mark.parametrize("name", ["n" * 300, "null\0.onnx"], ids=["long", "null"])
def test_a_name_that_no_file_can_have(tmp_path, name):
    with pytest.raises(OutputError):
        bridge.convert(dense(), tmp_path / name)


def in_hub_cache(cache, files, shared):
    """Move files to the blobs of a repository, and those in `shared` on to the cache's own."""
    repository = cache / "models--org--name"
    snapshot = repository / "snapshots" / ("0" * 40)
    for index, file in enumerate(files):
        name = f"a{index}" * 32
        chain = [snapshot / file.name, repository / "blobs" / name]
        chain += [cache / "blobs" / name[:2] / name] if index in shared else []
        for path in chain:
            path.parent.mkdir(parents=True, exist_ok=True)
        file.rename(chain[-1])
        for link, target in pairwise(chain):
            link.symlink_to(os.path.relpath(target, link.parent))
    return snapshot / files[0].name


@pytest.mark.parametrize("shared", [(), (0,), (1,), (0, 1)], ids=str)
@pytest.mark.parametrize("format", ["onnx", "webnn"])
def test_a_model_and_its_data_in_the_hubs_cache(tmp_path, format, shared):
    files = [
        saved(dense(), tmp_path / "model.onnx", "model.onnx_data"),
        tmp_path / "model.onnx_data",
    ]
    if format == "webnn":
        files = [bridge.convert(dense(), tmp_path).path, tmp_path / "model.safetensors"]
    source = in_hub_cache(tmp_path / "hub", files, shared)
    path = bridge.convert(source, tmp_path / "out", "onnxruntime", verify=True).path
    assert bridge.verify(dense(), path).passed
    blob = (source.parent / files[1].name).resolve()
    blob.rename(tmp_path / "private")
    blob.symlink_to(tmp_path / "private")
    with pytest.raises(InputError, match="outside the model's folder"):
        bridge.load(source)


@pytest.mark.parametrize("format", ["onnx", "openvino"])
def test_run_picks_among_graphs_that_no_flag_of_the_conversion_names(tmp_path, format):
    model = onnx_model("(float[n] x) => (float[n] y) { y = Neg(x) }")
    path = bridge.convert(bridge.load(model, {"n": [3, 1, 2]}), tmp_path, format=format).path
    for x in map(normal, (1, 2, 3)):
        np.testing.assert_array_equal(bridge.run(path, {"x": x})["y"], -x)
    with pytest.raises(UsageError, match=r"(?s)no graph.*n=1: input 'x' must be float32\[1\]"):
        bridge.run(path, {"x": normal(4)})
