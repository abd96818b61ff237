import pytest

import bridge
from bridge.errors import InputError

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
