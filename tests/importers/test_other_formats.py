import sys

import pytest

import bridge
from bridge.errors import InputError, MissingDependencyError

TFJS = b'{"format": "graph-model", "generatedBy": "2.8", "modelTopology": {"node": []}}'
MLIR = b"module @jit_f {\n func.func public @main(%x: tensor<f32>) {\n %0 = stablehlo.abs %x"


@pytest.mark.parametrize(
    ("file", "content", "source", "name"),
    [
        ("web/model.json", TFJS, "web/model.json", "TensorFlow.js"),
        ("web/model.json", TFJS, "web", "TensorFlow.js"),
        ("net.mlmodel", b"\x08\x04\x12\x00", "net.mlmodel", "Core ML"),
        ("net.mlpackage/Manifest.json", b"{}", "net.mlpackage", "Core ML"),
        ("net.txt", MLIR, "net.txt", "StableHLO"),
        ("net.bin", b"ML\xefR\x0dStableHLO_v1", "net.bin", "StableHLO"),
    ],
)
def test_a_format_that_is_not_read_is_named(file, content, source, name, tmp_path):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}.*Convert the"):
        bridge.load(tmp_path / source)


@pytest.mark.parametrize(
    ("file", "content", "package"),
    [
        ("config.json", b'{"pretrained_cfg": {}}', "timm"),
        ("adapter_config.json", b'{"base_model_name_or_path": "base"}', "peft"),
        ("model_index.json", b'{"_class_name": "StableDiffusionPipeline"}', "diffusers"),
        ("model.bin", b"GGUF\3\0\0\0", "gguf"),
    ],
)
def test_a_missing_or_broken_library_is_named(file, content, package, tmp_path, monkeypatch):
    (tmp_path / file).write_bytes(content)
    source = tmp_path / file if package == "gguf" else tmp_path
    monkeypatch.setitem(sys.modules, package, None)
    with pytest.raises(MissingDependencyError, match=f"`pip install {package}`"):
        bridge.convert(source, tmp_path / "web")
    monkeypatch.delitem(sys.modules, package)
    (tmp_path / f"{package}.py").write_text("raise RuntimeError('torchvision::nms does not exist')")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(MissingDependencyError, match=r"import fails.*--upgrade torch torchvision"):
        bridge.convert(source, tmp_path / "web")
