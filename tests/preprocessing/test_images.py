"""A model that takes an image of any size, against Pillow and transformers' processors."""

import hashlib
import json

import numpy as np
import pytest
import torch
import transformers
from PIL import Image, ImageOps
from transformers.image_transforms import get_size_with_aspect_ratio
from transformers.image_utils import get_image_size_for_max_height_width as fitted_size
from transformers.models.dpt.image_processing_pil_dpt import (
    get_resize_output_image_size as depth_size,
)
from transformers.models.yolos.image_processing_pil_yolos import (
    get_size_with_aspect_ratio_yolos as yolos_size,
)

import bridge
from bridge.cli import main
from bridge.errors import BridgeError, InputError, UsageError
from bridge.importers.preprocessing.resizing import LongerSide, NearestSide, ShorterSide
from bridge.importers.preprocessing.scaling import scaled
from bridge.ir import Graph, evaluate, ops
from bridge.ir.shapes.scope import Scope
from tests import browsers
from tests.harness import TARGETS
from tests.web.pages import bundle, in_page

SQUARE = {"height": 32, "width": 32}
PROCESSORS = {
    "ViT": {"size": SQUARE},
    "CLIP": {"size": {"shortest_edge": 32}, "crop_size": SQUARE},
    "ConvNext": {"size": {"shortest_edge": 32}},
    "PoolFormer": {"size": {"shortest_edge": 32}, "crop_size": SQUARE},
    "DeiT": {"size": {"height": 40, "width": 37}, "crop_size": SQUARE, "resample": 1},
    "MobileViT": {"size": {"shortest_edge": 37}, "crop_size": SQUARE},
    "Detr": {"size": {"shortest_edge": 32, "longest_edge": 53}},
    "Yolos": {"size": {"shortest_edge": 48, "longest_edge": 90}},
    "DPT": {
        "size": {"height": 42, "width": 42},
        "keep_aspect_ratio": True,
        "ensure_multiple_of": 7,
    },
    "Sam": {"size": {"longest_edge": 32}, "pad_size": SQUARE},
    "EfficientNet": {"size": SQUARE, "resample": 0, "rescale_offset": True, "image_std": 1.5},
    "Bit": {"size": {"shortest_edge": 25}, "crop_size": SQUARE},
}
MEAN, STD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
SIZES = [(1, 1), (19, 23), (24, 32), (50, 100), (481, 317)]


def sample_image(height, width):
    return np.random.default_rng(height).integers(0, 256, (height, width, 3), np.uint8)


def saved(folder, name="ViT", **settings):
    """A small ResNet, which takes any size, with a processor."""
    config = transformers.ResNetConfig(embedding_size=8, hidden_sizes=[8], depths=[1], num_labels=5)
    model = transformers.ResNetForImageClassification(config).eval()
    processor = getattr(transformers, f"{name}ImageProcessorPil")(**PROCESSORS.get(name, {}))
    model.save_pretrained(folder)
    processor.save_pretrained(folder)
    file = folder / "preprocessor_config.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | settings))
    return model, processor


def assert_same_levels(actual, expected, level):
    """Only a value that lies half way between two levels may be another."""
    off = np.abs(actual - expected) / level
    assert actual.shape == expected.shape
    assert off.max() < 2.01
    # Without the rounding between the two directions, a fifth would be.
    assert (off > 0.01).mean() < 0.05


class Shown(torch.nn.Module):
    def forward(self, x):
        return x.float() + 0


def shown(folder, target="onnxruntime", shape=(1, 3, 24, 30), dtype=torch.float32, **options):
    example = torch.zeros(shape, dtype=dtype)
    return bridge.convert(
        Shown().eval(), folder / "model", target, example_inputs=example, **options
    )


@pytest.mark.parametrize("name", PROCESSORS)
def test_a_processor_and_its_model_together(name, tmp_path):
    model, processor = saved(tmp_path / "source", name)
    result = bridge.convert(
        tmp_path / "source", tmp_path / "model.onnx", preprocess=True, verify=True
    )
    assert result.verification.passed
    for size in SIZES:
        given = processor(Image.fromarray(sample_image(*size)), return_tensors="pt")["pixel_values"]
        actual = bridge.run(result.path, {"image": sample_image(*size)})["logits"]
        np.testing.assert_allclose(actual, model(given).logits.detach(), atol=1e-3)


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("filter", ["nearest", "bilinear", "bicubic", "lanczos"])
def test_pillows_resizing_on_each_runtime(filter, target, tmp_path):
    steps = {"filter": filter, "mean": MEAN, "std": STD, "channels": "bgr"}
    path = shown(tmp_path, target, preprocess=steps).path
    for size in SIZES:
        small = Image.fromarray(sample_image(*size)).resize(
            (30, 24), Image.Resampling[filter.upper()]
        )
        expected = (np.asarray(small)[..., ::-1] / 255 - MEAN) / STD
        [actual] = bridge.run(path, {"image": sample_image(*size)}).values()
        assert_same_levels(actual[0].transpose(1, 2, 0), expected, 1 / 255 / min(STD))


def letterbox(image, height, width, multiple):
    """What Ultralytics does, with PyTorch's resizing, which is OpenCV's but for its rounding."""
    ratio = min(height / image.shape[0], width / image.shape[1])
    size = [round(side * ratio) for side in image.shape[:2]]
    planes = torch.tensor(image).permute(2, 0, 1)[None].float()
    small = torch.nn.functional.interpolate(planes, size, mode="bilinear").numpy()
    bars = [
        (most - side) % (multiple or most) for most, side in zip((height, width), size, strict=True)
    ]
    return np.pad(
        small, [(0, 0), (0, 0), *((n // 2, n - n // 2) for n in bars)], constant_values=114
    )


@pytest.mark.parametrize(
    ("multiple", "target"),
    [
        (None, "webnn"),
        (8, "webnn"),
        (8, "onnxruntime"),
        pytest.param(None, "openvino", marks=pytest.mark.long),
    ],
)
def test_a_letterbox(multiple, target, tmp_path):
    steps = {"size": (32, 48), "fit": "letterbox", "fill": 114, "filter": "linear", "scale": 1}
    steps |= {"multiple": multiple} if multiple else {}
    options = {"shapes": {"x": [1, 3, "h", "w"]}, "verify": target == "onnxruntime"}
    path = shown(tmp_path, target, preprocess=steps, **options).path
    for size in SIZES:
        [actual] = bridge.run(path, {"image": sample_image(*size)}).values()
        np.testing.assert_allclose(actual, letterbox(sample_image(*size), 32, 48, multiple), atol=1)


@pytest.mark.parametrize(
    ("steps", "size"),
    [
        ({"resize": 20}, (20, 30)),
        ({"resize": 20, "multiple": 8}, (16, 24)),
        ({"size": 48, "fit": "inside"}, (32, 48)),
        ({"size": 60, "fit": "inside", "multiple": 12}, (36, 60)),
    ],
)
def test_kept_proportions(steps, size, tmp_path):
    path = shown(tmp_path, preprocess=steps, shapes={"x": [1, 3, "h", "w"]}).path
    small = Image.fromarray(sample_image(66, 99)).resize(size[::-1], Image.Resampling.BILINEAR)
    [actual] = bridge.run(path, {"image": sample_image(66, 99)}).values()
    assert_same_levels(actual[0].transpose(1, 2, 0), np.asarray(small) / 255, 1 / 255)


def test_the_nearest_pixels_for_a_size_that_follows(tmp_path):
    options = {"preprocess": {"resize": 30, "filter": "nearest", "scale": 1}}
    options["shapes"] = {"x": [1, 3, "h", "w"]}
    path = shown(tmp_path, **options).path
    small = Image.fromarray(sample_image(100, 200)).resize((60, 30), Image.Resampling.NEAREST)
    [actual] = bridge.run(path, {"image": sample_image(100, 200)}).values()
    np.testing.assert_array_equal(actual[0].transpose(1, 2, 0), small)
    with pytest.raises(BridgeError, match="allow-lossy"):
        shown(tmp_path, "openvino", **options)


@pytest.mark.parametrize(("crop", "rounded"), [("down", int), ("torchvision", round)])
def test_the_middle_of_an_odd_margin(crop, rounded, tmp_path):
    path = shown(tmp_path, preprocess={"resize": 31, "crop": crop, "scale": 1}).path
    for width in (31, 33, 35, 37):
        expected = sample_image(31, width)[rounded(7 / 2) :, rounded((width - 30) / 2) :][:24, :30]
        [actual] = bridge.run(path, {"image": sample_image(31, width)}).values()
        np.testing.assert_array_equal(actual[0].transpose(1, 2, 0), expected)


def by_depth_anything(height, width):
    size = depth_size(np.empty((0, height, width)), (518, 518), True, 14)
    return size.height, size.width


RULES = {
    "DETR": (ShorterSide(800, 1333), lambda *size: get_size_with_aspect_ratio(size, 800, 1333)),
    "YOLOS": (ShorterSide(512, 864, 16), lambda *size: yolos_size(size, 512, 864)),
    "Depth Anything": (NearestSide((518, 518), 14), by_depth_anything),
    "fitted": (LongerSide((512, 1024), "down"), lambda *size: fitted_size(size, 512, 1024)),
}


@pytest.mark.parametrize(
    ("name", "target"),
    [
        *((name, "onnxruntime") for name in RULES),
        ("DETR", "webnn"),
        pytest.param("Depth Anything", "openvino", marks=pytest.mark.long),
    ],
)
def test_sizes_have_the_rounding_errors_of_floats(name, target, tmp_path):
    scope = Scope()
    x = ops.input("x", "float32", [scope.size("height"), scope.size("width")])
    rule, theirs = RULES[name]
    graph = Graph({"y": -x, "size": rule.of(*x.shape)})
    path = bridge.convert(graph, tmp_path / "model", target).path
    # Exact arithmetic gives another size for each of these, by one rule or more.
    for size in [(712, 1068), (49, 98), (500, 1334), (300, 865)]:
        actual = bridge.run(path, {"x": np.zeros(size, np.float32)})
        assert tuple(actual["size"]) == theirs(*size), size


def test_products_round_as_floats_do():
    old = np.tile(np.arange(1, 9001, dtype=np.int32), 2)
    side = np.concatenate([old[:9000], old[:9000] * 3 // 2])
    a, b, c = (ops.constant(x, "int32") for x in (side, np.int32(518), old))
    for rounding, multiple, rounded in [("down", 1, np.floor), ("half_even", 14, np.rint)]:
        [actual] = evaluate(Graph({"y": scaled(a, b, c, rounding, multiple)}), {}).values()
        np.testing.assert_array_equal(actual, rounded(side * (518 / old) / multiple) * multiple)


@pytest.mark.parametrize("dims", [{}, {"height": 1500, "width": 2000}], ids=["dynamic", "fixed"])
@pytest.mark.parametrize("backend", ["native", "polyfill"])
def test_a_photo_never_enters_a_graph(backend, dims, tmp_path):
    """There each of its bytes would become four, several times over."""
    steps = {"filter": "bicubic", "resize": 32, "scale": 1}
    path = shown(tmp_path, "webnn", preprocess=steps, dims=dims).path
    body = """
      const model = await open({ backend: given }), { context } = model, sizes = [];
      const create = context.createTensor.bind(context);
      context.createTensor = (type) => (sizes.push(type.shape), create(type));
      const data = new Uint8Array(1500 * 2000 * 3).map((_, i) => (i % 3001) ^ (i >> 16));
      const [y] = Object.values(await model.run({ image: { data, shape: [1500, 2000, 3] } }));
      return [Math.max(...sizes.map((shape) => shape.reduce((a, b) => a * b))), list(y)];"""
    largest, actual = in_page(path, body, backend)
    at = np.arange(1500 * 2000 * 3).reshape(1500, 2000, 3)
    photo = ((at % 3001) ^ (at >> 16)).astype(np.uint8)
    expected = np.asarray(Image.fromarray(photo).resize((42, 32), Image.Resampling.BICUBIC))
    expected = expected[4:28, 6:36].transpose(2, 0, 1)
    assert (largest, actual) == (expected.size, expected.ravel().tolist())
    [by_kernels] = evaluate(bridge.load(path).graph, {"image": photo}).values()
    np.testing.assert_array_equal(by_kernels[0], expected)


@pytest.mark.parametrize("orientation", [1, 3, 6])
def test_a_photo_is_decoded_in_strips_that_join_up(orientation, tmp_path):
    photo, exif = Image.fromarray(sample_image(1001, 1203)), Image.Exif()
    exif[0x0112] = orientation
    photo.save(tmp_path / "photo.png", exif=exif, compress_level=0)
    upright = ImageOps.exif_transpose(Image.open(tmp_path / "photo.png"))
    body = """
      const { pixelsOf } = await import("/tasks/media.js");
      const { data } = await pixelsOf(await (await fetch(base + "photo.png")).blob());
      return list(new Uint8Array(await crypto.subtle.digest("SHA-256", data)));"""
    path = bundle(tmp_path, Graph({"y": -ops.input("x", "float32", [1])}))
    assert bytes(in_page(path, body)) == hashlib.sha256(upright.tobytes()).digest()


def test_a_size_that_follows_the_image_without_webnn(tmp_path):
    saved(tmp_path / "source", "Detr")
    with browsers.using(browsers.debian_chromium(), "polyfill"):
        result = bridge.convert(tmp_path / "source", tmp_path / "web", preprocess=True, verify=True)
    assert result.verification.passed


def test_bytes_with_their_channels_last(tmp_path):
    options = {"dtype": torch.uint8, "preprocess": {"resize": 32, "scale": 1}, "verify": True}
    result = shown(tmp_path, "webnn", (1, 24, 30, 3), **options)
    small = Image.fromarray(sample_image(64, 128)).resize((64, 32), Image.Resampling.BILINEAR)
    [actual] = bridge.run(result.path, {"image": sample_image(64, 128)}).values()
    np.testing.assert_array_equal(actual[0], np.asarray(small)[4:28, 17:47])


def test_a_new_size_builds_the_preprocessing_alone(tmp_path):
    saved(tmp_path / "source")
    path = bridge.convert(tmp_path / "source", tmp_path / "web", preprocess=True).path
    body = """
      const model = await open();
      const { conv2d } = MLGraphBuilder.prototype;
      const counts = [];
      MLGraphBuilder.prototype.conv2d = function (...args) {
        counts[counts.length - 1]++;
        return conv2d.apply(this, args);
      };
      for (const side of [40, 41, 90]) {
        counts.push(0);
        await model.run({ image: { data: new Uint8Array(side * 150), shape: [side, 50, 3] } });
      }
      MLGraphBuilder.prototype.conv2d = conv2d;
      return counts;"""
    first, *later = in_page(path, body)
    assert first > 0
    assert later == [0, 0]


def test_a_fixed_size_needs_no_stages(tmp_path):
    saved(tmp_path / "source", "Detr")
    dims = {"height": 48, "width": 64}
    result = bridge.convert(
        tmp_path / "source", tmp_path / "web", dims=dims, preprocess=True, verify=True
    )
    assert '"boundary"' not in result.path.read_text()


@pytest.mark.parametrize("rounding", [{"weights": "int8"}, {"precision": "float16"}])
def test_the_steps_are_never_rounded(rounding, tmp_path):
    options = {"preprocess": {"scale": 1}, "dims": {"height": 300, "width": 400}}
    paths = [shown(tmp_path / str(n), **options, **x).path for n, x in enumerate(({}, rounding))]
    exact, rounded = (bridge.run(path, {"image": sample_image(300, 400)}) for path in paths)
    np.testing.assert_array_equal(*exact.values(), *rounded.values())


def test_calibration_on_images_of_several_sizes(tmp_path):
    saved(tmp_path / "source")
    np.savez(
        tmp_path / "images.npz", sample_image(48, 64), sample_image(50, 40), sample_image(33, 33)
    )
    options = {"precision": "int8", "calibration": tmp_path / "images.npz", "verify": True}
    result = bridge.convert(tmp_path / "source", tmp_path / "m.onnx", preprocess=True, **options)
    assert result.report["webnn"].calibration.samples == 2
    assert result.verification.sizes == ({"height": 33, "width": 33},)


def test_verify_notices_other_steps(tmp_path, capsys):
    saved(source := tmp_path / "source")
    assert main(["convert", str(source), "-o", str(tmp_path / "m.onnx"), "--preprocess"]) == 0
    assert "resized to 32x32 (bilinear)" in capsys.readouterr().out
    assert bridge.verify(source, tmp_path / "m.onnx").passed
    file = source / "preprocessor_config.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | {"resample": 3}))
    assert not bridge.verify(source, tmp_path / "m.onnx").passed


def test_flags_for_any_other_model(tmp_path):
    source = shown(tmp_path, shapes={"x": ["n", 3, "h", "w"]}).path
    flags = "--image-size 20x24 --image-resize 28 --image-scale 1/127.5 --image-mean 1 --verify"
    assert main(["convert", str(source), "-o", str(tmp_path / "m.onnx"), *flags.split()]) == 0
    white = np.full((50, 70, 3), 255, np.uint8)
    [actual] = bridge.run(tmp_path / "m.onnx", {"image": white}).values()
    np.testing.assert_allclose(actual, np.ones((1, 3, 20, 24)), atol=1e-6)


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("ViT", {"do_sharpen": True}, "does not know ViTImageProcessor's do_sharpen = True"),
        ("ViT", {"resample": 4}, "resample = 4"),
        ("Levit", {}, "does more than its settings say"),
    ],
)
def test_a_processor_that_is_not_understood(name, settings, message, tmp_path):
    saved(tmp_path, name, **settings)
    with pytest.raises(InputError, match=message):
        bridge.load(tmp_path, preprocess=True)


@pytest.mark.parametrize(
    ("steps", "options", "message"),
    [
        (True, {}, "needs a Hugging Face model"),
        ({"means": 1}, {}, "no setting 'means'. Did you mean 'mean'"),
        ({"std": [1, 0, 1]}, {}, "one positive number or three"),
        ({"mean": [123.7, 116.3, 103.5]}, {}, "Add --image-scale 1"),
        ({"size": 64}, {}, r"gives float32\[1, ?3, ?64, ?64\], but"),
        ({"size": (8, 12)}, {"shape": (1, 3, 8, 8), "shapes": {"x": [1, 3, "s", "s"]}}, "gives"),
        ({"resize": 32, "fit": "letterbox"}, {}, "Give one"),
        ({"fill": 114}, {}, "colours the bars"),
        ({"fit": "corner", "fill": 256}, {}, "from 0 to 255"),
        ({"multiple": 8}, {}, "keeps proportions"),
        ({"fit": "inside", "multiple": 8}, {}, "24x30 is no multiple"),
        ({"resize": 16}, {}, "leaves too little"),
        ({"mean": 0.5}, {"shape": (1, 7)}, "needs one input of"),
        ({"mean": 0.5}, {"dtype": torch.uint8}, "Give --image-scale 1"),
        ({"mean": 0.5}, {"shapes": {"x": [1, 3, "h", "w"]}}, "Choose one with --image-size"),
    ],
)
def test_settings_that_cannot_be_meant(steps, options, message, tmp_path):
    with pytest.raises(UsageError, match=message):
        shown(tmp_path, preprocess=steps, **options)
