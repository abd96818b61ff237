"""The .tflite files in MediaPipe's wheel, against the runtime in that same wheel."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from bridge.importers.tflite.source import read
from models import mediapipe_runner
from models.zoo.entry import Arrays, Entry, KnownMiss, cached
from models.zoo.inputs import sample_image

_RELEASE = "mediapipe==0.10.14"
_MODELS = [
    "face_detection/face_detection_full_range_sparse",
    "face_detection/face_detection_short_range",
    "face_landmark/face_landmark",
    "face_landmark/face_landmark_with_attention",
    "hand_landmark/hand_landmark_full",
    "hand_landmark/hand_landmark_lite",
    "holistic_landmark/hand_recrop",
    "iris_landmark/iris_landmark",
    "palm_detection/palm_detection_full",
    "palm_detection/palm_detection_lite",
    "pose_detection/pose_detection",
    "pose_landmark/pose_landmark_full",
    "selfie_segmentation/selfie_segmentation",
    "selfie_segmentation/selfie_segmentation_landscape",
]
# Their outputs reach hundreds, and rounding moves a few that are near 0 beyond the tolerance.
_KNOWN_MISSES = {
    "pose_detection/pose_detection": KnownMiss(
        "1 of 27,048 coordinates misses in OpenVINO", 1e-4, 1.5
    ),
    "pose_landmark/pose_landmark_full": KnownMiss(
        "up to 30 of the mask's 65,536 logits miss, as 30 do in LiteRT with XNNPACK",
        1e-3,
        6,
    ),
}


def _installed() -> Path:
    def install(folder: Path) -> None:
        packages = ["--no-deps", "--target", str(folder), _RELEASE, "numpy<2", "protobuf<5"]
        subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", *packages], check=True)
        # These import OpenCV and Matplotlib, which the compiled runtime does without.
        for package in ("mediapipe", "mediapipe/python"):
            (folder / package / "__init__.py").write_text("")

    return cached(_RELEASE.replace("==", "-"), install)


def run_mediapipe(path: Path, inputs: Arrays) -> Arrays:
    [entry] = read(path).signatures.values()
    shapes = {name: entry.subgraph.slots[index].shape for name, index in entry.outputs.items()}
    with TemporaryDirectory() as folder:
        files = f"{folder}/x.npy", f"{folder}/y.npz"
        np.save(files[0], next(iter(inputs.values())))
        command = [sys.executable, mediapipe_runner.__file__, str(path), str(len(shapes)), *files]
        subprocess.run(command, env=os.environ | {"PYTHONPATH": str(_installed())}, check=True)
        with np.load(files[1]) as flat:
            return {name: flat[f"arr_{i}"].reshape(shapes[name]) for i, name in enumerate(shapes)}


def _entry(model: str) -> Entry:
    def source() -> Path:
        return _installed() / "mediapipe" / "modules" / f"{model}.tflite"

    def inputs() -> Arrays:
        [entry] = read(source()).signatures.values()
        [(name, index)] = entry.inputs.items()
        image = sample_image(*entry.subgraph.slots[index].shape[1:3]).transpose(0, 2, 3, 1)
        return {name: np.ascontiguousarray((image - image.min()) / np.ptp(image))}

    name = f"mediapipe-{model.partition('/')[2].replace('_', '-')}"
    origin = f"{_RELEASE}, modules/{model}.tflite"
    return Entry(name, origin, source, inputs, run_mediapipe, known_miss=_KNOWN_MISSES.get(model))


ENTRIES = [_entry(model) for model in _MODELS]
