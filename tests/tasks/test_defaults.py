"""What `convert` chooses for a Hugging Face model when it is given no flag."""

import json

import numpy as np
import pytest
import transformers

import bridge
from bridge.cli import main
from bridge.errors import UsageError
from tests.architectures.tiny import tiny
from tests.tasks.asking import assert_like_transformers, bundle_of
from tests.tasks.repositories import LABELS, MARKUP, WORDS, word_tokenizer
from tests.web.pages import in_page


def metadata_of(path):
    return json.loads(path.read_text())["metadata"]


def test_run_takes_the_inputs_of_the_default_sizes(converted):
    body = """const model = await open();
      const inputs = Object.entries(given).map(([name, n]) => [name, Array(n).fill(1)]);
      return (await model.run(Object.fromEntries(inputs))).logits.shape;"""
    text = dict.fromkeys(("input_ids", "attention_mask", "token_type_ids"), 64)
    for kind, lengths, shape in [
        ("text-classification", text, [1, 3]),
        ("image-classification", {"pixel_values": 3 * 224 * 224}, [1, 3]),
        ("object-detection", {"pixel_values": 3 * 224 * 224}, [1, 4, 4]),
        ("automatic-speech-recognition", {"input_values": 16000}, [1, 40, 10]),
    ]:
        assert in_page(converted(kind)[1], body, lengths) == shape


def test_a_language_model_gets_a_cache_that_grows(tmp_path):
    model = tiny("llama", "AutoModelForCausalLM", vocab_size=len(WORDS), layers=1)
    source, path = bundle_of(tmp_path, model, word_tokenizer())
    assert metadata_of(path)["generation"]["slots"] == [256, 1024, 2048]
    call = ("the original", {"max_new_tokens": 4, "do_sample": False})
    assert_like_transformers("text-generation", source, path, call, backends=["polyfill"])


@pytest.mark.long
def test_a_size_that_cannot_be_dynamic_stays_fixed(tmp_path):
    """Without a padding token, this classifier raises for a batch."""
    model = tiny("gpt2", "AutoModelForSequenceClassification", vocab_size=len(WORDS), layers=1)
    source, path = bundle_of(tmp_path, model, word_tokenizer())
    assert metadata_of(path)["conversion"]["dims"] == {"sequence_length": "1..1024"}
    assert "It does not convert with --dim batch_size=1.." in path.read_text()
    call = (["the original", "the"], {})
    assert_like_transformers("text-classification", source, path, call, backends=["polyfill"])


@pytest.mark.long
def test_the_command_ends_with_the_task_and_its_lines(converted, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    source = str(converted("text-classification")[0])
    assert main(["convert", source, "-o", "web", "--task", "zero-shot-classification"]) == 0
    wrote, serves, _, imports, opens, asks, *notes = capsys.readouterr().out.splitlines()
    assert notes[:2] == ["", "Notes:"] and all("Assumes: " in line for line in notes[2:])
    assert wrote.startswith("Wrote web/model.json") and wrote.endswith("B)")
    assert serves.startswith("It serves zero-shot-classification.")
    assert imports == '  import { pipeline } from "./web/webnn-tasks.js";'
    assert 'pipeline("./web/model.json")' in opens and "candidate_labels" in asks


@pytest.mark.parametrize(
    ("task", "message"),
    [("fill-masks", "Did you mean 'fill-mask'"), ("question-answering", "'end_logits'")],
)
def test_a_task_that_the_model_cannot_serve_is_refused(task, message, converted, tmp_path):
    with pytest.raises(UsageError, match=message):
        bridge.convert(
            converted("text-classification")[0], tmp_path, dims={"sequence_length": 4}, task=task
        )


def test_a_model_without_a_task_has_its_tokenizer_and_labels(tmp_path):
    model = tiny("bert", "AutoModelForNextSentencePrediction", layers=1, **LABELS)
    _, path = bundle_of(tmp_path, model, word_tokenizer())
    task = metadata_of(path)["task"]
    assert "no task" in task["problem"] and task["labels"][0] == MARKUP
    assert (path.parent / task["tokenizer"]["file"]).is_file()


def test_a_tokenizer_that_a_page_cannot_run_is_named_at_conversion(converted, tmp_path):
    from tokenizers.pre_tokenizers import UnicodeScripts

    tokenizer = word_tokenizer()
    tokenizer.backend_tokenizer.pre_tokenizer = UnicodeScripts()
    model = transformers.AutoModel.from_pretrained(converted("feature-extraction")[0])
    _, path = bundle_of(tmp_path, model, tokenizer, dims={"sequence_length": 4})
    assert "UnicodeScripts" in metadata_of(path)["task"]["problem"]


def test_both_graphs_of_an_image_model_are_verified(converted):
    source, path = converted("image-classification")
    assert bridge.verify(source, path, data={"image": np.zeros((40, 50, 3), np.uint8)}).passed
