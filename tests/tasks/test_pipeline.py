"""`pipeline` in a page, against transformers' on small models."""

import numpy as np
import pytest
from PIL import Image

import bridge
from tests.tasks.asking import BACKENDS, ask, assert_same_answer, by_transformers
from tests.tasks.repositories import TASKS, picture_file, sound_file
from tests.web.pages import in_page

SENTENCE = "A browser cannot run the original"
GREEDY = {"max_new_tokens": 6, "do_sample": False}


def question(kind, folder):
    match kind:
        case "image-classification":
            return picture_file(folder / "picture.png"), {}
        case "object-detection":
            return picture_file(folder / "picture.png"), {"threshold": 0.01}
        case "automatic-speech-recognition":
            return sound_file(folder / "sound.wav"), {}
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
    assert_same_answer(actual, expected, 1e-3 if "preprocess" in TASKS[kind][1] else 1e-5)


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
    (tmp_path / "notes.png").write_text("not a picture")
    long, number, option = ask(
        converted("text-classification")[1], ("the " * 65, {}), (7, {}), ("the", {"topk": 1})
    )
    assert "the text has 65 tokens, but the model takes at most 64" in long
    assert "must be a string" in number
    assert 'no option "topk"' in option
    [picture] = ask(converted("image-classification")[1], (tmp_path / "notes.png", {}))
    assert "cannot read this as a picture" in picture
    [sound] = ask(converted("automatic-speech-recognition")[1], (tmp_path / "notes.png", {}))
    assert "cannot read this as sound" in sound
    [source] = ask(converted("translation")[1], ("the " * 17, {}))
    assert "at most 16 tokens" in source


def test_a_text_is_continued_without_the_template(converted):
    source, path = converted("text-generation")
    [answer] = ask(path, (SENTENCE, GREEDY | {"chat": False}))
    assert_same_answer(answer, by_transformers("text-generation", source, SENTENCE, **GREEDY))


def test_an_answer_says_that_it_was_cut_off(converted):
    [[answer]] = ask(converted("text-generation")[1], (SENTENCE, {}))
    assert answer["truncated"] is True


def test_a_picture_is_upright_and_on_white(converted, tmp_path):
    source, path = converted("image-classification")
    clear = Image.open(picture_file(tmp_path / "clear.png", channels=4))
    Image.alpha_composite(Image.new("RGBA", clear.size, "white"), clear).save(tmp_path / "flat.png")
    turned = Image.Exif()
    turned[0x0112] = 6
    Image.open(tmp_path / "flat.png").convert("RGB").save(tmp_path / "turned.jpg", exif=turned)
    answers = ask(path, (tmp_path / "clear.png", {}), (tmp_path / "turned.jpg", {}))
    names = ("flat.png", "turned.jpg")
    expected = [by_transformers("image-classification", source, tmp_path / name) for name in names]
    assert_same_answer(answers, expected, 2e-3)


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
    ("kind", "flag"), [("image-classification", "--preprocess"), ("text-generation", "--kv-cache")]
)
def test_a_bundle_says_which_flag_its_task_needs(kind, flag, converted, tmp_path):
    path = bridge.convert(converted(kind)[0], tmp_path).path
    body = """const { pipeline } = await import(base + "webnn-tasks.js");
      return failure(pipeline(base + "model.json"));"""
    assert f"Convert it with {flag}" in in_page(path, body)
