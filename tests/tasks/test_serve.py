"""`serve` and the examples, where a model takes a sentence, an image or audio."""

import re
import shutil
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import pytest
import torch
import transformers
from playwright.sync_api import expect

import bridge
from bridge.ir import Graph, ops
from bridge.serve.server import Folder, Server
from models.zoo.speech import spoken_sentence
from tests import browsers
from tests.tasks.asking import ask, bundle_of, by_transformers
from tests.tasks.repositories import MARKUP, audio_file, image_file
from tests.tasks.test_image_chat import llava
from tests.tasks.test_masks import tiny_sam
from tests.tasks.test_text import TEXT, bert
from tests.web.visits import WIDTHS, assert_fits, drop, idle, on_the_page, visiting

EXAMPLES = Path(__file__).parents[2] / "examples"
SENTENCE = "A browser cannot run the original"
RECORD_STATUS = """window.said = [];
  const note = (changes) => changes.forEach((x) => said.push(x.addedNodes[0]?.textContent));
  new MutationObserver(note).observe(document, { childList: true, subtree: true });"""


def percentages(labels):
    return [f"{one['label']}{one['score']:.1%}" for one in labels]


@pytest.mark.parametrize("width", WIDTHS)
def test_a_sentence_gets_labels(width, converted):
    source, path = converted("text-classification")
    expected = by_transformers("text-classification", source, SENTENCE, top_k=3)
    pair = {"text": SENTENCE, "text_pair": "the bridge"}
    paired = by_transformers("text-classification", source, pair, top_k=3)
    with on_the_page(path, width) as page:
        page.set_viewport_size({"width": width, "height": 560})
        page.get_by_label("Text").fill(SENTENCE)
        page.get_by_label("Text").press("Enter")
        expect(page.locator(".labels li")).to_have_text(percentages(expected))
        assert MARKUP in page.inner_text("#outputs")
        assert page.locator("img").count() == 0
        assert_fits(page)
        expect(page.locator(".labels li").last).to_be_in_viewport(ratio=1)
        expect(page.get_by_label("Text")).to_be_focused()
        page.get_by_label("The second of a pair").fill("the bridge")
        page.get_by_label("The second of a pair").press("Enter")
        expect(page.locator(".labels li")).to_have_text(percentages(paired))
        page.get_by_label("Text").fill("the " * 65)
        page.click("#run")
        expect(page.locator("#error")).to_contain_text("at most 64 tokens")
        expect(page.locator("#outputs")).to_be_empty()


@pytest.mark.parametrize("width", WIDTHS)
def test_an_image_gets_labels_and_a_bad_file_an_error(width, converted, tmp_path):
    source, path = converted("image-classification")
    good, bad = image_file(tmp_path / "good.png"), tmp_path / f"<b>{'bad' * 40}.png"
    bad.write_text("no image")
    [best, *_] = by_transformers("image-classification", source, good)
    with on_the_page(path, width) as page:
        for _ in range(2):
            page.get_by_label("An image file").set_input_files(good)
            expect(page.locator(".labels span").first).to_have_text(best["label"])
            expect(page.locator("#error")).to_be_empty()
            page.get_by_label("An image file").set_input_files(bad)
            expect(page.locator("#error")).to_contain_text(f"{bad.name}: the browser cannot read")
            assert page.locator("#outputs *, img, form b").count() == 0
            assert_fits(page)


def test_dropped_images_are_all_used_and_an_array_runs(converted, tmp_path):
    source, path = converted("image-classification")
    good, bad = image_file(tmp_path / "good.png"), tmp_path / "bad.png"
    bad.write_text("no image")
    model = transformers.AutoModelForImageClassification.from_pretrained(source)
    np.save(tmp_path / "array.npy", pixels := np.ones((1, 3, 224, 224), np.float32))
    [logits] = model(torch.tensor(pixels)).logits.tolist()
    with on_the_page(path) as page:
        drop(page, good, bad, image_file(tmp_path / "last.png"))
        assert page.locator("#outputs h3").all_inner_texts() == ["good.png", "bad.png", "last.png"]
        assert page.locator("#outputs .labels").count() == 2
        assert "bad.png: the browser cannot read" in page.inner_text("#outputs")
        drop(page, tmp_path / "array.npy")
        shown = page.locator("#outputs .values").first.inner_text().split(",")
        np.testing.assert_allclose(np.float32(shown), logits, rtol=2e-3)
        page.get_by_role("button", name="Task").press("Enter")
        idle(page)
        expect(page.get_by_role("button", name="Task")).to_be_focused()


@pytest.mark.long
def test_boxes_lie_on_the_image(converted, tmp_path):
    source, path = converted("object-detection")
    image = image_file(tmp_path / "image.png")
    expected = by_transformers("object-detection", source, image, threshold=0.5)
    assert expected
    with on_the_page(path) as page:
        page.get_by_label("An image file").set_input_files(image)
        expect(page.locator(".box")).to_have_text([one["label"] for one in expected])
        whole, box = (page.locator(part).first.bounding_box() for part in ("figure img", ".box"))
    edges = expected[0]["box"]
    assert box["x"] - whole["x"] == pytest.approx(max(edges["xmin"], 0), abs=1.1)
    assert box["y"] + box["height"] - whole["y"] == pytest.approx(min(edges["ymax"], 72), abs=1.1)


def test_audio_gets_its_text(converted, tmp_path):
    source, path = converted("automatic-speech-recognition")
    audio = audio_file(tmp_path / "audio.wav")
    expected = by_transformers("automatic-speech-recognition", source, audio)["text"]
    with on_the_page(path) as page:
        page.get_by_label("An audio file").set_input_files(audio)
        expect(page.locator("#outputs")).to_have_text(expected)


def test_a_prompt_gets_its_answer(converted):
    source, path = converted("text-generation")
    chat = [{"role": "user", "content": SENTENCE}]
    [answer] = by_transformers("text-generation", source, chat, max_new_tokens=5, do_sample=False)
    with on_the_page(path, WIDTHS[-1]) as page:
        assert "past." not in page.inner_text("form")
        page.get_by_label("Most tokens").fill("5")
        page.get_by_label("Text").fill(SENTENCE)
        page.click("#run")
        expect(page.locator("#notices")).to_contain_text("cut off")
        expect(page.locator("#outputs")).to_have_text(answer["generated_text"][-1]["content"])
        assert_fits(page)


@pytest.mark.long
def test_a_click_gets_its_masks(tmp_path):
    _, path = bundle_of(tmp_path, *tiny_sam())
    file = image_file(tmp_path / "image.png")
    [expected] = ask(path, (file, {"input_points": [[30, 20], [70, 60]]}))
    with on_the_page(path) as page:
        drop(page, file)
        assert page.inner_text("#outputs") == "Click an object in the image."
        page.click("form img", position={"x": 30, "y": 20})
        page.click("form img", position={"x": 70, "y": 60}, modifiers=["Shift"])
        expect(page.get_by_label("Points")).to_have_value("30, 20; 70, 60")
        expect(page.locator(".labels b")).to_have_text([f"{x:.1%}" for x in expected["scores"]])
        assert page.locator("figure canvas").count() == 1


@pytest.mark.long
def test_a_question_about_an_image_gets_its_answer(tmp_path):
    _, path = bundle_of(tmp_path, *llava())
    file = image_file(tmp_path / "image.png")
    [[expected]] = ask(path, (file, {"text": "Who?", "max_new_tokens": 6}))
    with on_the_page(path) as page:
        page.get_by_label("Question").fill("Who?")
        page.get_by_label("Most tokens").fill("6")
        drop(page, file)
        assert page.text_content("#outputs") == expected["generated_text"]


@pytest.mark.long
def test_a_question_gets_its_answers_from_a_passage(tmp_path):
    _, path = bert(tmp_path, "QuestionAnswering")
    [expected] = ask(path, ({"question": "who?", "context": TEXT}, {"top_k": 5}))
    with on_the_page(path) as page:
        page.get_by_label("Text").fill("who?")
        page.get_by_label("The passage").fill(TEXT)
        page.click("#run")
        expect(page.locator(".labels span")).to_have_text([one["answer"] for one in expected])


def test_results_are_drawn_by_their_form(tmp_path):
    script = """async () => {
      const { drawn } = await import("./pages/try/answers.js");
      const image = new Image(), shape = [40, 60];
      const blank = Object.assign(document.createElement("canvas"), { width: 60, height: 40 });
      image.src = blank.toDataURL();
      await image.decode();
      const filled = (...pixel) => ({
        data: new Uint8Array(2400 * pixel.length).map((_, i) => pixel[i % pixel.length]),
        shape: pixel.length > 1 ? [...shape, pixel.length] : shape,
      });
      const box = { xmin: 6, ymin: 4, xmax: 50, ymax: 30 };
      const keypoints = [{ x: 30, y: 20, score: 1 }, { x: 9, y: 9, score: 0 }];
      const results = [
        { images: [filled(10, 20, 30)] },
        filled(255, 0, 0, 128),
        { predicted_depth: { data: new Float32Array(2400), shape }, depth: filled(99) },
        [{ label: "none", score: null, mask: filled(0) }],
        [{ label: "person", score: 0.5, box, keypoints }],
        [{ entity_group: "PER", score: 1, start: 0, end: 3 }],
        { sequence: "Zoë rows", labels: ["sport"], scores: [0.25] },
        { text: "Hello", chunks: [{ text: "Hello", timestamp: [0, 1.5] }] },
        [[[1, 2], [3, 4]]],
      ];
      return results.map((result) => {
        const shown = document.getElementById("outputs").appendChild(document.createElement("div"));
        shown.append(...drawn(result, { text: "Zoë rows", image, areShares: true }));
        const canvases = [...shown.querySelectorAll("canvas")];
        const corners = canvases.map((one) => one.getContext("2d").getImageData(59, 39, 1, 1).data);
        return [shown.textContent, ...corners.map(String), shown.querySelectorAll(".dot").length];
      });
    }"""
    graph = Graph({"y": -ops.input("x", "float32", [1])})
    with on_the_page(bridge.convert(graph, tmp_path).path) as page:
        assert page.evaluate(script) == [
            ["", "10,20,30,255", 0],
            ["", "255,0,0,128", 0],
            ["", "99,99,99,255", 0],
            ["none", "0,0,0,0", 0],
            ["personperson50.0%", 1],
            ["Zoë (PER)100.0%", 0],
            ["sport25.0%", 0],
            ["0.0\u20131.5 s Hello", 0],
            ["2 vectors of 2 numbers1, 2", 0],
        ]


@pytest.mark.zoo
def test_whisper_has_a_choice_of_language(tmp_path):
    path, audio = bridge.convert("hf:openai/whisper-tiny", tmp_path).path, spoken_sentence()
    [expected] = ask(path, (audio, {"language": "de"}))
    with on_the_page(path) as page:
        page.get_by_label("Language").select_option(label="German (de)")
        drop(page, audio)
        assert page.text_content("#outputs") == expected["text"]


def test_typed_token_ids_are_padded_and_masked(converted, tmp_path):
    source, _ = converted("text-classification")
    path = bridge.convert(source, tmp_path, dims={"sequence_length": 32}).path
    ids = [7, 9, 11, 13, 15, 17, 19, 21, 23]
    model = transformers.AutoModelForSequenceClassification.from_pretrained(source)
    [expected] = model(torch.tensor([ids])).logits.tolist()
    with on_the_page(path) as page:
        page.get_by_role("button", name="Tensors").click()
        idle(page)
        page.get_by_label("input_ids", exact=True).fill(" ".join(map(str, ids)))
        page.click("#run")
        expect(page.locator("#outputs")).to_contain_text(", ".join(f"{x:.4g}" for x in expected))


@contextmanager
def example(name, bundle, folder):
    """As its README sets it up, in a browser without WebNN."""
    site = shutil.copytree(EXAMPLES / name, folder / "site", ignore=shutil.ignore_patterns("model"))
    shutil.copytree(bundle.parent, site / "model")
    with closing(Server()) as server:
        server.folders[""] = Folder({f.relative_to(site).as_posix(): f for f in site.rglob("*")})
        with visiting("about:blank", browsers.debian_chromium()) as page:
            page.add_init_script(RECORD_STATUS)
            page.goto(server.url)
            expect(page.locator("#status")).to_contain_text("on polyfill")
            assert "Loading… 100%" in page.evaluate("said")
            assert page.workers
            yield page


def test_the_image_example_shows_the_current_result_alone(converted, tmp_path):
    source, path = converted("image-classification")
    good, bad = image_file(tmp_path / "good.png"), tmp_path / "bad.png"
    bad.write_text("no image")
    [best, *_] = by_transformers("image-classification", source, good)
    with example("image-classification", path, tmp_path) as page:
        for file, shown, gone in [(good, best["label"], "cannot"), (bad, "cannot read", "%")] * 2:
            page.set_input_files("input", file)
            expect(page.locator("output")).to_contain_text(shown)
            assert gone not in page.inner_text("output")
        assert page.evaluate("said").count("Classifying…") == 4


def test_no_two_pages_of_the_manual_share_a_port():
    """A browser would take one's files for the other's, from its cache."""
    texts = [
        file.read_text() for file in (*EXAMPLES.glob("*/*.md"), *EXAMPLES.parent.glob("docs/*.md"))
    ]
    ports = [port or "8000" for text in texts for port in re.findall(r"http\.server ?(\d*)", text)]
    assert len(set(ports)) == len(ports) >= 2


def test_the_text_example_stops_and_says_when_it_is_cut_off(converted, tmp_path):
    with example("text-generation", converted("text-generation")[1], tmp_path) as page:
        page.evaluate("document.querySelectorAll('button').forEach((button) => button.click())")
        expect(page.locator("#status")).to_have_text("Stopped.")
        page.fill("input", SENTENCE)
        page.click("text=Ask")
        expect(page.locator("#status")).to_contain_text("cut off")
        assert page.inner_text("output")
        assert page.locator("img").count() == 0
