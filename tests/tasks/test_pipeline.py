"""`pipeline` in a page, against transformers' on small models."""

import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, PngImagePlugin

import bridge
from tests.tasks.asking import BACKENDS, ask, assert_same_answer, by_transformers
from tests.tasks.repositories import TASKS, audio_file, image_file, saved
from tests.web.pages import in_page

SENTENCE = "A browser cannot run the original"
GREEDY = {"max_new_tokens": 6, "do_sample": False}


def question(kind, folder):
    match kind:
        case "image-classification":
            return image_file(folder / "image.png"), {}
        case "object-detection":
            return image_file(folder / "image.png"), {"threshold": 0.01}
        case "automatic-speech-recognition":
            return audio_file(folder / "audio.wav"), {}
        case "text-generation":
            return [{"role": "user", "content": SENTENCE}], GREEDY
        case "translation":
            return SENTENCE, GREEDY
    return SENTENCE, {"top_k": 3} if kind == "text-classification" else {}


@pytest.mark.parametrize("backend", BACKENDS)
@pytest.mark.parametrize("kind", TASKS)
def test_the_answer_is_that_of_transformers(kind, backend, converted, tmp_path):
    (source, path), (given, options) = converted(kind), question(kind, tmp_path)
    expected = by_transformers(kind, source, given, **options)
    assert expected
    if kind == "feature-extraction":
        mean = np.mean(expected[0], 0)
        expected = mean / np.linalg.norm(mean)
    [actual] = ask(path, (given, options), backend=backend)
    assert_same_answer(actual, expected, 1e-3 if isinstance(given, Path) else 1e-5)


def test_sentences_share_a_few_lengths(converted):
    body = """
      const { pipeline } = await import(base + "webnn-tasks.js");
      const task = await pipeline(base + "model.json");
      const { build } = MLGraphBuilder.prototype;
      let builds = 0;
      MLGraphBuilder.prototype.build = function (outputs) {
        builds++;
        return build.call(this, outputs);
      };
      for (let count = 1; count <= 64; count++) await task("the ".repeat(count));
      MLGraphBuilder.prototype.build = build;
      return builds;"""
    assert in_page(converted("text-classification")[1], body) == 2


def test_what_a_task_cannot_take_is_reported(converted, tmp_path):
    (tmp_path / "notes.png").write_text("not an image")
    long, number, option = ask(
        converted("text-classification")[1], ("the " * 65, {}), (7, {}), ("the", {"topk": 1})
    )
    assert "the text has 65 tokens, but the model takes at most 64" in long
    assert "must be a string" in number
    assert 'no option "topk"' in option
    [image] = ask(converted("image-classification")[1], (tmp_path / "notes.png", {}))
    assert "cannot read this as an image" in image
    [audio] = ask(converted("automatic-speech-recognition")[1], (tmp_path / "notes.png", {}))
    assert "cannot read this as audio" in audio
    [source] = ask(converted("translation")[1], ("the " * 17, {}))
    assert "at most 16 tokens" in source


def test_a_text_is_continued_without_the_template(converted):
    source, path = converted("text-generation")
    [answer] = ask(path, (SENTENCE, GREEDY | {"chat": False}))
    assert_same_answer(answer, by_transformers("text-generation", source, SENTENCE, **GREEDY))


def test_an_answer_says_that_it_was_cut_off(converted):
    [[answer]] = ask(converted("text-generation")[1], (SENTENCE, {}))
    assert answer["truncated"] is True


def test_an_image_is_upright_and_on_white(converted, tmp_path):
    source, path = converted("image-classification")
    clear = Image.open(image_file(tmp_path / "clear.png", channels=4))
    Image.alpha_composite(Image.new("RGBA", clear.size, "white"), clear).save(tmp_path / "flat.png")
    turned = Image.Exif()
    turned[0x0112] = 6
    Image.open(tmp_path / "flat.png").convert("RGB").save(tmp_path / "turned.jpg", exif=turned)
    answers = ask(path, (tmp_path / "clear.png", {}), (tmp_path / "turned.jpg", {}))
    names = ("flat.png", "turned.jpg")
    expected = [by_transformers("image-classification", source, tmp_path / name) for name in names]
    assert_same_answer(answers, expected, 2e-3)


def test_every_way_to_store_an_orientation(converted, tmp_path):
    source, path = converted("image-classification")
    image, files = Image.open(image_file(tmp_path / "plain.png")), []
    for turn in range(1, 9):
        (exif := Image.Exif())[0x0112] = turn
        ways = [("webp", {"exif": exif, "lossless": True})]
        if turn == 6:
            xmp = '<x tiff:Orientation="8"/>'
            text, raw = PngImagePlugin.PngInfo(), PngImagePlugin.PngInfo()
            text.add_itxt("XML:com.adobe.xmp", xmp, zip=True)
            raw.add_text("Raw profile type exif", f"\nexif\n1\n{exif.tobytes().hex()}", zip=True)
            ways += [("png", {"exif": exif}), ("png", {"pnginfo": text}), ("png", {"pnginfo": raw})]
            ways += [("jpg", {"xmp": xmp.encode()}), ("jpg", {"exif": exif, "xmp": xmp.encode()})]
            ways += [("webp", {"xmp": xmp.encode(), "lossless": True}), ("avif", {"exif": exif})]
        for kind, options in ways:
            files.append(tmp_path / f"{len(files)}.{kind}")
            image.save(files[-1], **options)
    expected = by_transformers("image-classification", source, [str(file) for file in files])
    assert np.ptp([labels[0]["score"] for labels in expected]) > 0.01
    assert_same_answer(ask(path, *((file, {}) for file in files)), expected, 1e-3)


def test_embeddings_are_lowercased_and_truncated(tmp_path):
    source = saved("feature-extraction", tmp_path / "source")
    (source / "config_sentence_transformers.json").write_text('{"truncate_dim": 4}')
    (source / "sentence_roberta_config.json").write_text('{"do_lower_case": true}')
    mean = np.mean(by_transformers("feature-extraction", source, "the original")[0], 0)
    path = bridge.convert(source, tmp_path / "web").path
    answers = ask(path, ("The ORIGINAL", {}), ("the original", {"normalize": True}))
    expected = [mean[:4] / np.linalg.norm(mean), mean[:4] / np.linalg.norm(mean[:4])]
    assert_same_answer(answers, expected)


def test_an_unknown_setting_of_embeddings_is_refused(tmp_path):
    source = saved("feature-extraction", tmp_path / "source")
    (source / "sentence_bert_config.json").write_text('{"config_args": {"is_causal": true}}')
    task = json.loads(bridge.convert(source, tmp_path / "web").path.read_text())["metadata"]["task"]
    assert "config_args = {'is_causal': True} is not supported" in task["problem"]


def test_a_fixed_length_and_new_names(converted, tmp_path):
    source, _ = converted("text-classification")
    options = {"dims": {"batch_size": 2, "sequence_length": 8}, "rename": {"input_ids": "ids"}}
    path = bridge.convert(source, tmp_path, **options).path
    short, long = ask(path, (SENTENCE, {}), ("the " * 9, {}))
    assert_same_answer(short, by_transformers("text-classification", source, SENTENCE))
    assert "convert it with --dim sequence_length=1..64" in long


def test_a_bundle_that_is_converted_again_keeps_its_task(converted, tmp_path):
    source, first = converted("text-classification")
    [answer] = ask(bridge.convert(first, tmp_path).path, (SENTENCE, {}))
    assert_same_answer(answer, by_transformers("text-classification", source, SENTENCE))


@pytest.mark.parametrize(
    ("kind", "options", "flag"),
    [
        ("image-classification", {"dims": {"batch_size": 2}}, "--preprocess"),
        ("text-generation", {"kv_cache": 0}, "--kv-cache"),
    ],
)
def test_a_bundle_says_which_flag_its_task_needs(kind, options, flag, converted, tmp_path):
    path = bridge.convert(converted(kind)[0], tmp_path, **options).path
    body = """const { pipeline } = await import(base + "webnn-tasks.js");
      return failure(pipeline(base + "model.json"));"""
    assert f"Convert it with {flag}" in in_page(path, body)
