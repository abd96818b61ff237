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
TRUNK = {"nc": 3, "kpt_shape": [2, 3], "backbone": [[-1, 1, "Conv", [8, 3, 2]]] * 5}
NECK = [[-1, 1, "nn.Upsample", [None, 2, "nearest"]], [[-1, 3], 1, "Concat", [1]]]
HEADS = {
    "tiny": ("Detect", ["nc"]),
    "tiny-seg": ("Segment", ["nc", 4, 8]),
    "tiny-pose": ("Pose", ["nc", "kpt_shape"]),
}


@pytest.fixture(autouse=True)
def _with_its_own_nms(monkeypatch):
    """It takes torchvision's compiled one wherever torchvision has been imported."""
    monkeypatch.setattr(torchvision.ops, "nms", TorchNMS.nms)


def checkpoint(folder, name="tiny"):
    file = folder / f"{name}.yaml" if name in HEADS else f"{name}.yaml"
    if name in HEADS:
        file.write_text(json.dumps(TRUNK | {"head": [*NECK, [[6, 4], 1, *HEADS[name]]]}))
    model = with_statistics(YOLO(file).model, torch.rand(1, 3, SIDE, SIDE))
    model.names = {i: f"thing {i}" for i in model.names}
    # Likely classes, and boxes of about a stride.
    for key, weight in model.model[-1].named_parameters():
        if key.endswith(".2.bias") and "cv3" in key:
            weight.data = torch.randn_like(weight) / 4 - 0.5
        elif key.endswith(".2.bias") and "cv2" in key:
            weight.data = 1 - torch.arange(len(weight) // 4).float().repeat(4)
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
    answers = []
    for at, (*corners, score, index) in enumerate(found.boxes.data.tolist()):
        box = dict(zip(("xmin", "ymin", "xmax", "ymax"), map(int, corners), strict=True))
        answers.append({"score": score, "label": found.names[int(index)], "box": box})
        for point in found.keypoints.data[at].tolist() if found.keypoints else ():
            keypoint = dict(zip(("x", "y", "score"), point, strict=True))
            answers[-1].setdefault("keypoints", []).append(keypoint)
    return answers


def assert_detects_alike(source, folder, backends=("native",), **options):
    conversion = bridge.convert(source, folder / "web", trust_code=True, **options)
    assert conversion.task == "object-detection"
    calls = [(file, {"max_det": 8}) for file in images(folder)]
    expected = [detections(source, file, **options) for file, options in calls]
    assert all(len({one["box"]["xmax"] for one in found}) > 1 for found in expected)
    for backend in backends:
        assert_same_answer(ask(conversion.path, *calls, backend=backend), expected, 1e-3)
    return conversion.path


@pytest.mark.long(samples=["tiny"])
@pytest.mark.parametrize(
    "name", ["tiny", "tiny-pose", "yolov8n", "yolo11n", "yolo26n", "yolov10n", "yolo11n-seg"]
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


@pytest.mark.long
def test_masks(tmp_path):
    source, (file, _) = checkpoint(tmp_path, "tiny-seg"), images(tmp_path)
    path = assert_detects_alike(source, tmp_path)
    [found], [theirs] = (
        ask(path, (file, {"masks": True})),
        YOLO(source).predict(file, verbose=False),
    )
    for ours, mask in zip(found, theirs.masks.data[:, 9:-10].bool().numpy(), strict=True):
        assert np.sum(np.reshape(ours["mask"]["data"], ours["mask"]["shape"]) != 255 * mask) <= 1


@pytest.mark.long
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
