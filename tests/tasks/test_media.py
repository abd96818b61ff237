"""The tasks that take an image or audio, converted with no flag."""

import numpy as np
import pytest
import transformers
from scipy.io import wavfile

from bridge.importers.huggingface.processors import processor_steps
from bridge.importers.options import ImportOptions
from bridge.ir import Graph, evaluate, ops
from tests.architectures.tiny import enlivened, tiny
from tests.tasks.asking import BACKENDS, ask, assert_same_answer, bundle_of, by_transformers
from tests.tasks.repositories import LABELS, WORDS, audio_file, image_file, word_tokenizer

SIDES = {"height": 32, "width": 32}
VIT = {"image_size": 32, "patch_size": 8, "layers": 1}


def as_array(image):
    return np.reshape(image["data"], image["shape"])


def segformer(**labels):
    stages = {"depths": [1, 1], "sr_ratios": [2, 1], "patch_sizes": [7, 3], "strides": [4, 2]}
    sizes = {"hidden_sizes": [8, 8], "num_attention_heads": [1, 1], "mlp_ratios": [1, 1]}
    config = transformers.SegformerConfig(
        num_encoder_blocks=2, decoder_hidden_size=8, **stages, **sizes, **labels
    )
    model = enlivened(transformers.SegformerForSemanticSegmentation(config))
    model.decode_head.classifier.bias.data[:] = 0
    return model


def test_semantic_segmentation(tmp_path):
    model = segformer(**LABELS)
    source, path = bundle_of(tmp_path, model, transformers.SegformerImageProcessorPil(size=SIDES))
    file = image_file(tmp_path / "image.png")
    expected = by_transformers("image-segmentation", source, file)
    assert len(expected) > 1
    for backend in BACKENDS:
        [segments] = ask(path, (file, {}), backend=backend)
        for ours, theirs in zip(segments, expected, strict=True):
            assert np.mean(as_array(ours.pop("mask")) != theirs["mask"]) < 1e-3
            assert ours == {"score": None, "label": theirs["label"]}


@pytest.mark.long
def test_depth(tmp_path):
    backbone = transformers.Dinov2Config(
        hidden_size=8, num_hidden_layers=2, num_attention_heads=2, image_size=42, patch_size=14,
        out_indices=[1, 2], reshape_hidden_states=False,
    )  # fmt: skip
    config = transformers.DepthAnythingConfig(
        backbone_config=backbone, reassemble_hidden_size=8, neck_hidden_sizes=[8, 8],
        reassemble_factors=[2, 1], fusion_hidden_size=8, head_hidden_size=8,
    )  # fmt: skip
    model = enlivened(transformers.DepthAnythingForDepthEstimation(config))
    model.head.conv3.bias.data += 2
    processor = transformers.DPTImageProcessorPil(
        size={"height": 42, "width": 42}, keep_aspect_ratio=True, ensure_multiple_of=14
    )
    source, path = bundle_of(tmp_path, model, processor)
    file = image_file(tmp_path / "image.png")
    expected = by_transformers("depth-estimation", source, file)
    for backend in BACKENDS:
        [answer] = ask(path, (file, {}), backend=backend)
        assert isinstance(answer, dict), answer
        depth = as_array(answer["predicted_depth"])
        np.testing.assert_allclose(depth, expected["predicted_depth"], atol=1e-4)
        np.testing.assert_allclose(as_array(answer["depth"]), np.int32(expected["depth"]), atol=1)


@pytest.mark.long
def test_image_embeddings(tmp_path):
    processor = transformers.ViTImageProcessorPil(size=SIDES)
    source, path = bundle_of(tmp_path, tiny("vit", pooler_output_size=8, **VIT), processor)
    file = image_file(tmp_path / "image.png")
    theirs = transformers.pipeline("image-feature-extraction", str(source))
    expected = [theirs(str(file)), theirs([str(file)] * 2, pool=True)]
    for backend in BACKENDS:
        answers = ask(path, (file, {}), ([file] * 2, {"pool": True}), backend=backend)
        assert_same_answer(answers, expected)


@pytest.mark.long
def test_a_caption(tmp_path):
    sizes = {"vocab_size": len(WORDS), "n_positions": 16, "layers": 1}
    decoder = tiny("gpt2", "AutoModelForCausalLM", add_cross_attention=True, **sizes)
    model = transformers.VisionEncoderDecoderModel(encoder=tiny("vit", **VIT), decoder=decoder)
    model.generation_config.update(decoder_start_token_id=3, eos_token_id=2, pad_token_id=0)
    processor, tokenizer = transformers.ViTImageProcessorPil(size=SIDES), word_tokenizer()
    _, path = bundle_of(tmp_path, model.eval(), processor, tokenizer)
    file = image_file(tmp_path / "image.png")
    pixels = processor(transformers.image_utils.load_image(str(file)), return_tensors="pt")
    expected = tokenizer.decode(
        model.generate(**pixels, max_new_tokens=5)[0], skip_special_tokens=True
    )
    for backend in BACKENDS:
        answers = ask(path, (file, {"max_new_tokens": 5}), backend=backend)
        assert answers == [[{"generated_text": expected}]]


@pytest.mark.long
def test_audio_classification(tmp_path):
    convolutions = {"conv_dim": [8, 8], "conv_stride": [40, 10], "conv_kernel": [40, 10]}
    model = tiny("wav2vec2", "AutoModelForAudioClassification", layers=1, **convolutions, **LABELS)
    source, path = bundle_of(tmp_path, model, transformers.Wav2Vec2FeatureExtractor())
    file = audio_file(tmp_path / "audio.wav")
    expected = transformers.pipeline("audio-classification", str(source))(wavfile.read(file)[1])
    for backend in BACKENDS:
        assert_same_answer(ask(path, (file, {}), backend=backend), [expected])


@pytest.mark.long(samples=["clip"])
@pytest.mark.parametrize("kind", ["clip", "siglip"])
def test_zero_shot_image_classification(kind, tmp_path):
    sizes = {"vocab_size": len(WORDS), "eos_token_id": 2, "projection_size": 32}
    parts = {"text_config": sizes, "vision_config": {"image_size": 32, "patch_size": 8}}
    names = ["input_ids", "attention_mask"][: 1 + (kind == "clip")]
    processor = transformers.ViTImageProcessorPil(size=SIDES)
    tokenizer = word_tokenizer(model_input_names=names)
    source, path = bundle_of(tmp_path, tiny(kind, layers=1, **parts), processor, tokenizer)
    file, options = image_file(tmp_path / "image.png"), {"candidate_labels": WORDS[-3:]}
    expected = by_transformers("zero-shot-image-classification", source, file, **options)
    for backend in BACKENDS:
        answers = ask(path, (file, options), ([file], options), backend=backend)
        assert_same_answer(answers, [expected, [expected]])


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        ("DPT", {"size": SIDES, "keep_aspect_ratio": True, "ensure_multiple_of": 4}),
        ("Sam", {"size": {"longest_edge": 32}, "pad_size": SIDES}),
    ],
)
def test_a_processor_that_keeps_proportions(kind, settings, tmp_path):
    processor = getattr(transformers, f"{kind}ImageProcessorPil")(**settings)
    for part in (processor, transformers.ViTConfig()):
        part.save_pretrained(tmp_path)
    steps = processor_steps(tmp_path, ImportOptions())
    for shape in ((50, 37, 3), (20, 61, 3)):
        image = np.random.default_rng(0).integers(0, 256, shape, np.uint8)
        graph = Graph({"y": steps.build(ops.input("x", steps.dtype, shape))})
        [expected] = processor(image).pixel_values
        np.testing.assert_allclose(evaluate(graph, {"x": image})["y"][0], expected, atol=0.05)


def detr_for_segmentation():
    backbone = transformers.ResNetConfig(
        embedding_size=8, hidden_sizes=[8] * 4, depths=[1] * 4, out_indices=[1, 2, 3, 4]
    )
    sizes = {"d_model": 128, "encoder_attention_heads": 8, "decoder_attention_heads": 8}
    sizes |= {"encoder_ffn_dim": 8, "decoder_ffn_dim": 8, "encoder_layers": 1, "decoder_layers": 1}
    config = transformers.DetrConfig(backbone_config=backbone, num_queries=6, **sizes, **LABELS)
    return transformers.DetrForSegmentation(config), transformers.DetrImageProcessorPil


def mask2former():
    backbone = transformers.SwinConfig(
        embed_dim=8, depths=[1] * 4, num_heads=[1] * 4, window_size=2, out_indices=[1, 2, 3, 4]
    )
    sizes = dict.fromkeys(["feature_size", "mask_feature_size", "hidden_dim"], 32)
    sizes |= {"encoder_feedforward_dim": 8, "dim_feedforward": 8, "num_attention_heads": 2}
    config = transformers.Mask2FormerConfig(
        backbone_config=backbone,
        encoder_layers=1,
        decoder_layers=2,
        num_queries=6,
        **sizes,
        **LABELS,
    )
    model = transformers.Mask2FormerForUniversalSegmentation(config)
    return model, transformers.Mask2FormerImageProcessorPil


@pytest.mark.long
@pytest.mark.parametrize("make", [detr_for_segmentation, mask2former])
def test_panoptic_segmentation(make, tmp_path):
    model, processor = make()
    source, path = bundle_of(
        tmp_path, enlivened(model), processor(size={"height": 64, "width": 64})
    )
    file = image_file(tmp_path / "image.png")
    options = {"threshold": 0.1, "mask_threshold": 0.1, "overlap_mask_area_threshold": 0.02}
    expected = by_transformers("image-segmentation", source, file, **options)
    assert expected
    for backend in BACKENDS:
        [segments] = ask(path, (file, options), backend=backend)
        for ours, theirs in zip(segments, expected, strict=True):
            assert np.mean(as_array(ours.pop("mask")) != theirs["mask"]) < 2e-3
            assert_same_answer(ours, {key: theirs[key] for key in ("score", "label")})
