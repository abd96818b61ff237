"""A real model's answer in a page is that of transformers' pipeline, with and without WebNN."""

import numpy as np
import pytest
import transformers
from huggingface_hub import hf_hub_download
from onnxruntime import InferenceSession
from PIL import Image
from scipy.io import wavfile

import bridge
from models.zoo.inputs import TEXT, photograph
from models.zoo.speech import spoken_sentence
from tests.tasks.asking import BACKENDS, ask, assert_same_answer, by_transformers
from tests.tasks.test_image_chat import assert_like_the_pipeline, user
from tests.tasks.test_masks import assert_prompts_like_transformers

pytestmark = pytest.mark.zoo

RAW = {"preprocess": True}
QUESTION = [{"role": "user", "content": "What is the capital of France?"}]
GREEDY = {"max_new_tokens": 24, "do_sample": False}
SPEECH = "automatic-speech-recognition"
# The task, how to convert, what to ask, with which options, and a word of the right answer.
MODELS = {
    "distilbert/distilbert-base-uncased-finetuned-sst-2-english": (
        "text-classification", {}, lambda: "A slow start, but I loved it.", {"top_k": 2}, "POSITIVE"
    ),
    "microsoft/resnet-50": (
        "image-classification", RAW, lambda: photograph("chelsea.png"), {}, "cat"
    ),
    "google/vit-base-patch16-224": (
        "image-classification", RAW, lambda: photograph("rocket.jpg"), {}, "missile"
    ),
    "HuggingFaceTB/SmolLM2-135M-Instruct": (
        "text-generation", {"kv_cache": 128}, lambda: QUESTION, GREEDY, "Paris"
    ),
    "google-t5/t5-small": (
        "translation",
        {"kv_cache": 64},
        lambda: "translate English to German: The old bridge is longer than the new one.",
        GREEDY,
        "Brücke",
    ),
    "openai/whisper-tiny": (SPEECH, RAW | {"kv_cache": 64}, spoken_sentence, GREEDY, "quick brown"),
    "facebook/wav2vec2-base-960h": (SPEECH, RAW, spoken_sentence, {}, "QUICK BROWN"),
}  # fmt: skip


@pytest.mark.parametrize("name", MODELS)
def test_the_answer(name, tmp_path):
    kind, converting, given, options, word = MODELS[name]
    source = f"hf:{name}"
    expected = by_transformers(kind, source, given(), **options)
    assert word in str(expected)
    path = bridge.convert(source, tmp_path, **converting).path
    for backend in BACKENDS:
        [actual] = ask(path, (given(), options), backend=backend)
        # A browser's JPEG decoder and the resizing each may move a pixel by a level.
        assert_same_answer(actual, expected, 5e-3 if converting is RAW else 1e-4)


def test_a_photo_of_48_megapixels(tmp_path):
    name, photo = "microsoft/resnet-50", tmp_path / "coffee.jpg"
    Image.open(photograph("coffee.png")).convert("RGB").resize((8000, 6000)).save(photo)
    expected = by_transformers("image-classification", name, photo)
    path = bridge.convert(f"hf:{name}", tmp_path / "web", **RAW).path
    for backend in BACKENDS:
        assert_same_answer(ask(path, (photo, {}), backend=backend), [expected], 5e-3)


def test_embeddings(tmp_path):
    name = "sentence-transformers/all-MiniLM-L6-v2"
    tokens = by_transformers("feature-extraction", name, TEXT)
    mean = np.mean(tokens[0], 0)
    path = bridge.convert(f"hf:{name}", tmp_path).path
    for backend in BACKENDS:
        answers = ask(path, (TEXT, {"pooling": "none"}), (TEXT, {}), backend=backend)
        assert_same_answer(answers, [tokens, mean / np.linalg.norm(mean)])


def test_a_dynamically_quantized_file_is_not_padded(tmp_path):
    name, file, text = "Xenova/all-MiniLM-L6-v2", "onnx/model_quantized.onnx", "It rains at noon."
    feeds = dict(transformers.AutoTokenizer.from_pretrained(name)(text, return_tensors="np"))
    expected = InferenceSession(hf_hub_download(name, file)).run(None, feeds)[0][0].mean(0)
    [actual] = ask(bridge.convert(f"hf:{name}/{file}", tmp_path).path, (text, {"pooling": "mean"}))
    assert np.linalg.norm(actual - expected) < 0.01 * np.linalg.norm(expected)


def test_whispers_language_and_task(tmp_path):
    name, audio = "openai/whisper-tiny", spoken_sentence()
    path = bridge.convert(f"hf:{name}", tmp_path, **MODELS[name][1]).path
    for options in (GREEDY | {"task": "translate"}, GREEDY | {"language": "fr"}):
        assert ask(path, (audio, options)) == [by_transformers(SPEECH, name, audio, **options)]


def test_entities(tmp_path):
    name, options = "dslim/bert-base-NER", {"aggregation_strategy": "simple"}
    texts = ["Zoë Müller flew from Malmö to New York with Lufthansa.", "Angela lives in Paris"]
    expected = by_transformers("token-classification", name, texts, **options)
    path = bridge.convert(f"hf:{name}", tmp_path).path
    assert_same_answer(ask(path, (texts, options), backend="polyfill"), [expected])


def test_two_minutes_of_speech(tmp_path):
    name, (rate, sentence) = "openai/whisper-tiny", wavfile.read(spoken_sentence())
    audio = np.resize(np.pad(sentence, (0, 8 * rate)), 120 * rate)
    wavfile.write(file := tmp_path / "long.wav", rate, audio)
    options = {"return_timestamps": True, "generate_kwargs": {"num_beams": 1}}
    expected = by_transformers(SPEECH, name, file, **options)
    assert expected["chunks"][-1]["timestamp"][0] > 90
    path = bridge.convert(f"hf:{name}", tmp_path / "web").path
    assert_same_answer(ask(path, (file, options), backend="polyfill"), [expected])


def test_a_chat_about_a_photo(tmp_path):
    name, photo = "HuggingFaceTB/SmolVLM-256M-Instruct", tmp_path / "cat.png"
    # A strip has 5 tiles, where the whole has 13.
    Image.open(photograph("chelsea.png")).crop((0, 75, 451, 185)).save(photo)
    path = bridge.convert(f"hf:{name}", tmp_path / "web").path
    chats = [user(photo, "Which animal is this?")], [user("Say hello.")]
    assert "cat" in assert_like_the_pipeline(name, path, *chats)[0].lower()


def test_clicks_on_a_photo(tmp_path):
    name = "facebook/sam-vit-base"
    prompts = [{"input_points": [[290, 150]]}, {"input_boxes": [160, 10, 420, 310]}]
    path = bridge.convert(f"hf:{name}", tmp_path).path
    assert_prompts_like_transformers(name, path, photograph("coffee.png"), prompts, 1e-3, ["auto"])
