"""SAM, converted with no flag."""

import sys
from types import SimpleNamespace

import numpy as np
import pytest
import torch
import transformers
from PIL import Image

import bridge
from tests.architectures.tiny import enlivened
from tests.tasks.asking import BACKENDS, ask, browser_for, bundle_of
from tests.tasks.repositories import image_file
from tests.web.pages import in_page

PROMPTS = [
    {"input_points": [[30, 20]]},
    {"input_points": [[30, 20], [70.5, 60]], "input_labels": [1, 0]},
    {"input_boxes": [10, 5, 60, 50]},
    {"input_points": [[30, 20]], "input_labels": [1], "input_boxes": [10, 5, 60, 50]},
]


def tiny_sam():
    sizes = {"hidden_size": 16, "image_size": 64, "patch_size": 16}
    vision = {"output_channels": 16, "num_hidden_layers": 1, "global_attn_indexes": [0]}
    common = {"num_attention_heads": 2, "mlp_dim": 16}
    config = transformers.SamConfig(
        vision_config=sizes | vision | common | {"num_pos_feats": 8},
        prompt_encoder_config=sizes,
        mask_decoder_config=common
        | {"hidden_size": 16, "iou_head_hidden_dim": 16, "num_hidden_layers": 1},
    )
    images = transformers.SamImageProcessorPil(
        size={"longest_edge": 64}, pad_size={"height": 64, "width": 64}
    )
    torch.manual_seed(0)
    return enlivened(transformers.SamModel(config)), transformers.SamProcessor(images)


@pytest.fixture(scope="module")
def sam(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sam")
    return *bundle_of(folder, *tiny_sam()), image_file(folder / "image.png")


def assert_same_masks(answer, masks, scores, tolerance=1e-4):
    assert isinstance(answer, dict), answer
    np.testing.assert_allclose(answer["scores"], scores, atol=tolerance)
    for ours, theirs in zip(answer["masks"], masks, strict=True):
        assert np.mean(np.reshape(ours["data"], ours["shape"]) != np.asarray(theirs)) < 1e-3


def assert_prompts_like_transformers(
    source, path, file, prompts, tolerance=1e-4, backends=BACKENDS
):
    model = transformers.SamModel.from_pretrained(source)
    processor = transformers.SamProcessor.from_pretrained(source)
    image, expected, embeddings = transformers.image_utils.load_image(str(file)), [], None
    for prompt in prompts:
        given = processor(image, **{k: [[x]] for k, x in prompt.items()}, return_tensors="pt")
        sizes = given.pop("original_sizes"), given.pop("reshaped_input_sizes")
        pixels = given.pop("pixel_values")
        with torch.no_grad():
            embeddings = model.get_image_embeddings(pixels) if embeddings is None else embeddings
            result = model(image_embeddings=embeddings, **given.to(torch.float32))
        [[masks]] = processor.post_process_masks(result.pred_masks, *sizes)
        scores, order = result.iou_scores.ravel().sort(descending=True)
        assert 0 < masks.float().mean() < 1
        expected.append((masks[order], scores))
    for backend in backends:
        answers = ask(path, *((file, prompt) for prompt in prompts), backend=backend)
        for answer, wanted in zip(answers, expected, strict=True):
            assert_same_masks(answer, *wanted, tolerance)


@pytest.mark.long
def test_points_and_boxes(sam):
    assert_prompts_like_transformers(*sam, PROMPTS)


def _nms(boxes, scores, idxs, iou_threshold):
    """torchvision's, which the tests do without."""
    kept, areas = [], (boxes[:, 2:] - boxes[:, :2]).prod(1)
    for i in scores.argsort(descending=True).tolist():
        ends = boxes[kept, 2:].minimum(boxes[i, 2:]) - boxes[kept, :2].maximum(boxes[i, :2])
        both = ends.clamp(min=0).prod(1)
        kept += [i] * (not (both / (areas[kept] + areas[i] - both) > iou_threshold).any())
    return kept


@pytest.mark.long
def test_all_masks_of_an_image(sam, monkeypatch):
    source, path, file = sam
    theirs = transformers.pipeline("mask-generation", str(source))
    kind = type(theirs.image_processor)
    monkeypatch.setattr(
        kind, name := "post_process_for_mask_generation", getattr(kind, name).__wrapped__
    )
    monkeypatch.setitem(sys.modules, "torchvision.ops.boxes", SimpleNamespace(batched_nms=_nms))
    logits = theirs.model(
        **theirs.image_processor(Image.open(file), return_tensors="pt")
    ).pred_masks
    options = {
        "points_per_crop": 3, "pred_iou_thresh": 0, "stability_score_thresh": 0.2,
        "mask_threshold": logits.quantile(0.97).item(), "stability_score_offset": 0.01,
        "crops_nms_thresh": 0.8, "output_bboxes_mask": True,
    }  # fmt: skip
    expected = theirs(str(file), **options)
    assert 1 < len(expected["masks"]) < 27
    for backend in BACKENDS:
        [answer] = ask(path, (file, options), backend=backend)
        assert_same_masks(answer, expected["masks"], expected["scores"])
        assert answer["bounding_boxes"] == expected["bounding_boxes"].tolist()


@pytest.mark.long
def test_an_image_is_encoded_once(sam):
    script = """
      const { pipeline } = await import(base + "webnn-tasks.js");
      const task = await pipeline(base + "model.json");
      const { run } = task.model;
      const log = [];
      task.model.run = (inputs, options) => (log.push(options?.graph ?? "-"), run(inputs, options));
      const context = new OffscreenCanvas(40, 30).getContext("2d");
      await task.encode(context.canvas);
      await task(context.canvas, { input_points: [[1, 2]] });
      context.fillRect(0, 0, 9, 9);
      await task(context.canvas, { input_points: [[[[1, 2]]]] });
      await task(context.canvas, { input_boxes: [1, 2, 8, 9] });
      const wrong = [{ input_points: [1, 2] }, { input_points: [[[1, 2]], [[3, 4]]] },
        { input_points: [[1, 2]], input_labels: [1, 0] }, { input_boxes: [1, 2] }];
      const errors = wrong.map((x) => task(context.canvas, x).catch((error) => error.name));
      const { pred_masks } = await run({ pixel_values: new Float32Array(3 * 64 * 64) });
      return [log, await Promise.all(errors), pred_masks.shape];"""
    with browser_for("polyfill"):
        log, errors, shape = in_page(sam[1], script)
    assert log == ["vision", "-", "vision", "-", "-"]
    assert (errors, shape) == (["TypeError"] * 4, [1, 1, 3, 16, 16])


def test_the_encoder_alone():
    graph = bridge.load(tiny_sam()[0], outputs=["image_embeddings"]).graph
    assert ([*graph.inputs], [*graph.outputs]) == (["pixel_values"], ["image_embeddings"])
