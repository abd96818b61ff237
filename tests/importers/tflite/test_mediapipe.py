"""MediaPipe's custom operators, against its own runtime."""

import struct
from array import array

import pytest
from flatbuffers import flexbuffers

import bridge
from bridge.errors import UnsupportedModelError
from models.zoo.mediapipe import run_mediapipe
from tests.harness import TARGETS, convert_and_run
from tests.importers.tflite.building import Builder, in_litert, on_kernels
from tests.suites.tensorflow_cases import assert_same, normal

SAME, VALID = 1, 2


def conv_transpose(model, size=(4, 6), taps=(2, 2), padding=SAME, made=(8, 12)):
    operands = [
        model.input(1, *size, 3),
        model.weight(normal(2, *taps, 3)),
        model.weight(normal(2)),
    ]
    fields = struct.pack("<3i", padding, 2, 2)
    return model.layer("Convolution2DTransposeBias", operands, [(1, *made, 2)], fields)


def pool_and_unpool(model, size=(7, 9)):
    rows, columns = -(-size[0] // 2), -(-size[1] // 3)
    fields = struct.pack("<10i", SAME, 3, 2, 3, 2, 0, 0, 0, 0, 0)
    x, small = model.input(2, *size, 3), (2, rows, columns, 3)
    pooled = model.layer("MaxPoolingWithArgmax2D", [x], [small, small], fields)
    return pooled + model.layer("MaxUnpooling2D", pooled, [(2, 2 * rows, 3 * columns, 3)], fields)


def overlapping_pool(model):
    fields = struct.pack("<10i", SAME, 1, 2, 3, 3, 1, 0, 0, 0, 0)
    x = model.input(1, 5, 4, 2)
    return model.layer("MaxPoolingWithArgmax2D", [x], [(1, 3, 4, 2)] * 2, fields)


def resample(model):
    operands = [model.weight(normal(2, 2, 3, 4)), model.input(2, 2, 3, 2)]
    return model.layer("Resampler", operands, [(2, 2, 3, 4)])


def landmarks(model, version=2):
    def layer(op, operands, shape, **options):
        return model.layer(op, operands, [shape], flexbuffers.Dumps(options), version)

    x, crop = model.input(1, 9, 3), {"output_height": 5, "output_width": 7}
    matrix = layer(
        "Landmarks2TransformMatrix", [x], (1, 4, 4), subset_idxs=array("i", [0, 3, 4, 8, 6]),
        left_rotation_idx=2, right_rotation_idx=5, target_rotation_radians=0.5,
        scale_x=1.5, scale_y=1.25, **crop,
    )  # fmt: skip
    image = model.weight(normal(1, 3, 4, 2))
    cropped = layer("TransformTensorBilinear", [image, *matrix], (1, 5, 7, 2), **crop)
    return matrix + cropped + layer("TransformLandmarks", [x, *matrix], (1, 9, 3))


CASES = {
    "conv_transpose": conv_transpose,
    "conv_transpose_odd": lambda model: conv_transpose(model, (3, 4), (4, 3), SAME, (5, 8)),
    "conv_transpose_valid": lambda model: conv_transpose(model, (3, 4), (3, 1), VALID, (7, 7)),
    "pool_and_unpool": pool_and_unpool,
    "overlapping_pool": overlapping_pool,
    "resample": resample,
    "landmarks": landmarks,
}


def written(folder, case):
    model = Builder()
    return model.write(folder / "model.tflite", case(model)), {"x": normal(*model.input_shape)}


@pytest.mark.zoo
@pytest.mark.parametrize("case", CASES)
def test_matches_mediapipe(case, tmp_path):
    path, feeds = written(tmp_path, CASES[case])
    expected = run_mediapipe(path, feeds)
    for target in TARGETS:
        assert_same(convert_and_run(path, feeds, target), expected)


def test_litert_is_the_reference_for_the_transposed_convolution(tmp_path):
    path, feeds = written(tmp_path, conv_transpose)
    assert_same(on_kernels(path, feeds), in_litert(path, feeds))


def test_the_first_version_of_a_landmark_operator_is_refused(tmp_path):
    path, _ = written(tmp_path, lambda model: landmarks(model, version=1))
    with pytest.raises(UnsupportedModelError, match="version 1 of this operator"):
        bridge.load(path)
