"""Ultralytics' checkpoints and exports, with random weights, against its own predictions."""

import json

import numpy as np
import pytest
import torch
import torchvision
from PIL import Image
from ultralytics import YOLO
from ultralytics.utils.nms import TorchNMS

import bridge
from bridge.errors import InputError
from tests.dynamic_shapes.checking import TARGETS
from tests.sources.weights import with_statistics
from tests.tasks.asking import BACKENDS, ask, assert_same_answer

SIDE = 128
TINY = {
    "nc": 3,
    "backbone": [[-1, 1, "Conv", [8, 3, 2]]] * 5,
    "head": [
        [-1, 1, "nn.Upsample", [None, 2, "nearest"]],
        [[-1, 3], 1, "Concat", [1]],
        [[6, 4], 1, "Detect", ["nc"]],
    ],
}


@pytest.fixture(autouse=True)
def _with_its_own_nms(monkeypatch):
    """It takes torchvision's compiled one wherever torchvision has been imported."""
    monkeypatch.setattr(torchvision.ops, "nms", TorchNMS.nms)


def checkpoint(folder, name="tiny"):
    (folder / "tiny.yaml").write_text(json.dumps(TINY))
    yolo = YOLO(folder / "tiny.yaml" if name == "tiny" else f"{name}.yaml")
    model = with_statistics(yolo.model, torch.rand(1, 3, SIDE, SIDE))
    model.names = {i: f"thing {i}" for i in model.names}
    for weight in (x for key, x in model.named_parameters() if key.endswith(".2.bias")):
        weight.data = torch.randn_like(weight) - 2
    torch.save({"model": model.half(), "train_args": {"imgsz": SIDE}}, folder / "best.pt")
    return folder / "best.pt"


def images(folder):
    """One keeps its size, with an odd margin. One shrinks by two, which every filter does alike."""
    for height, width, times in [(77, SIDE, 1), (SIDE, 45, 2)]:
        levels = np.random.default_rng(0).integers(0, 256, (height, width, 3), np.uint8)
        Image.fromarray(levels.repeat(times, 0).repeat(times, 1)).save(folder / f"{times}.png")
        yield folder / f"{times}.png"


def detections(source, file, **options):
    [found] = YOLO(source).predict(file, imgsz=SIDE, verbose=False, **options)
    return [
        {
            "score": score,
            "label": found.names[int(index)],
            "box": dict(zip(("xmin", "ymin", "xmax", "ymax"), map(int, corners), strict=True)),
        }
        for *corners, score, index in found.boxes.data.tolist()
    ]


def assert_detects_alike(source, folder, backends=("native",), **options):
    conversion = bridge.convert(source, folder / "web", trust_code=True, **options)
    assert conversion.task == "object-detection"
    calls = [(file, {"max_det": 8}) for file in images(folder)]
    expected = [detections(source, file, **options) for file, options in calls]
    assert all(expected)
    for backend in backends:
        assert_same_answer(ask(conversion.path, *calls, backend=backend), expected, 1e-3)
    return conversion.path


@pytest.mark.long(samples=["tiny"])
@pytest.mark.parametrize(
    "name", ["tiny", "yolov8n", "yolo11n", "yolo26n", "yolov10n", "yolo11n-seg", "yolov8n-pose"]
)
def test_a_checkpoint_detects(name, tmp_path):
    assert_detects_alike(checkpoint(tmp_path, name), tmp_path)


@pytest.mark.long
def test_the_options_of_suppression_and_the_plain_input(tmp_path):
    source = checkpoint(tmp_path)
    path = assert_detects_alike(source, tmp_path, BACKENDS, verify=True)
    file, _ = images(tmp_path)
    expected = detections(source, file, conf=0.4, iou=0.2)
    assert 0 < len(expected) < len(detections(source, file, conf=0.4))
    assert_same_answer(ask(path, (file, {"threshold": 0.4, "iou": 0.2})), [expected], 1e-3)
    x = np.zeros((1, 3, SIDE, SIDE), np.float32)
    assert bridge.run(path, {"images": x})["output0"].shape == (1, 7, 80)


@pytest.mark.long(samples=["static"])
@pytest.mark.parametrize("kind", ["static", "dynamic"])
def test_an_export_detects(kind, tmp_path):
    settings = {"format": "onnx", "simplify": False, "dynamic": kind == "dynamic"}
    assert_detects_alike(YOLO(checkpoint(tmp_path)).export(**settings), tmp_path)


@pytest.mark.long
@pytest.mark.parametrize("format", ["pt", "onnx"])
def test_a_classifier(format, tmp_path):
    source = checkpoint(tmp_path, "yolo11n-cls")
    source = YOLO(source).export(format="onnx", simplify=False) if format == "onnx" else source
    path, (file, _) = (
        bridge.convert(source, tmp_path / "web", trust_code=True).path,
        images(tmp_path),
    )
    [found] = YOLO(source).predict(file, verbose=False)
    pairs = zip(found.probs.top5, found.probs.top5conf.tolist(), strict=True)
    expected = [{"label": found.names[index], "score": score} for index, score in pairs]
    assert_same_answer(ask(path, (file, {})), [expected], 1e-3)


@pytest.mark.long
@pytest.mark.parametrize("name", ["yolo11n", "yolov8n-obb"])
def test_on_the_three_runtimes(name, tmp_path):
    yolo, x = YOLO(checkpoint(tmp_path, name)), torch.rand(1, 3, SIDE, SIDE)
    loaded, wanted = bridge.load(yolo), yolo.model(x)[0].detach()
    for target in TARGETS:
        path = bridge.convert(loaded, tmp_path / target, target).path
        found = bridge.run(path, {"images": x.numpy()})["output0"]
        np.testing.assert_allclose(found, wanted, 1e-3, 1e-3)


def test_a_checkpoint_needs_trust(tmp_path):
    with pytest.raises(InputError, match=r"is an Ultralytics checkpoint.*--trust-code"):
        bridge.convert(checkpoint(tmp_path), tmp_path / "web")
