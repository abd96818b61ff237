"""The tasks that read text, converted with no flag."""

import json

import numpy as np
import pytest
import torch
import transformers
from safetensors.torch import save_file

from tests.architectures.tiny import tiny
from tests.tasks.asking import (
    BACKENDS,
    ask,
    assert_like_transformers,
    assert_same_answer,
    bundle_of,
)
from tests.tasks.repositories import WORDS, word_tokenizer
from tests.web.pages import in_page

TEXT = "Zoë rowed from Malmö to the ferry, and 中 the gulls followed."
PIECES = "zo ##e row ##ed from mal ##mo to the fer ##ry , . and gull ##s follow who ? this is"
VOCABULARY = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *PIECES.split()]


def bert(folder, head, labels=("a", "b")):
    names = {"id2label": dict(enumerate(labels)), "label2id": {x: i for i, x in enumerate(labels)}}
    sizes = {"vocab_size": len(VOCABULARY), "max_position_embeddings": 32, "layers": 1}
    model = tiny("bert", f"AutoModelFor{head}", pad_token_id=0, **sizes, **names)
    ids = {piece: n for n, piece in enumerate(VOCABULARY)}
    return bundle_of(folder, model, transformers.BertTokenizer(vocab=ids, model_max_length=32))


def test_lists_truncation_and_zero_shot(tmp_path):
    source, path = bert(tmp_path, "SequenceClassification", ("contradiction", "no", "entailment"))
    texts, labels = [TEXT, "the ferry", "gulls", TEXT * 3], ["ferry", "gulls", "to row"]
    pairs = [{"text": TEXT * n, "text_pair": "the gulls " * m} for n, m in ((3, 1), (1, 9), (2, 9))]
    assert_like_transformers(
        "text-classification", source, path,
        (texts, {"truncation": True}),
        (texts[:3], {"top_k": 2, "batch_size": 2}),
        (pairs, {"truncation": True, "top_k": None}),
        (TEXT, {"truncation": True, "max_length": 5}),
    )  # fmt: skip
    assert_like_transformers(
        "zero-shot-classification", source, path,
        (texts, {"candidate_labels": labels}),
        (TEXT, {"candidate_labels": "ferry, gulls", "multi_label": True}),
        (TEXT, {"candidate_labels": ["ferry"], "hypothesis_template": "to the {}"}),
    )  # fmt: skip


def test_a_list_runs_in_few_batches_without_needless_padding(converted):
    body = """const { pipeline } = await import(base + "webnn-tasks.js");
      const model = await open({ backend: "polyfill" }), { run } = model, shapes = [];
      model.run = (inputs, options) => (shapes.push(inputs.input_ids.shape), run(inputs, options));
      await (await pipeline(model))(["the", "the the the", "the the"], { batch_size: 2 });
      return shapes;"""
    assert in_page(converted("feature-extraction")[1], body) == [[2, 3], [1, 1]]


def test_entities(tmp_path):
    source, path = bert(tmp_path, "TokenClassification", ("O", "B-PER", "I-PER", "I-LOC"))
    ways = ("none", "simple", "first", "max", "average")
    calls = [(TEXT, {"aggregation_strategy": way, "ignore_labels": []}) for way in ways]
    assert_like_transformers("token-classification", source, path, *calls, ([TEXT * 3, "zoe"], {}))


@pytest.mark.long
def test_fill_mask(tmp_path):
    source, path = bert(tmp_path, "MaskedLM")
    assert_like_transformers(
        "fill-mask", source, path,
        ("Zoë rowed to the [MASK].", {}),
        (["[MASK] and [MASK]", "the [MASK]"], {"top_k": 2}),
        (["the [MASK]"], {"targets": ["gulls", "from"]}),
    )  # fmt: skip


@pytest.mark.parametrize("repeats", [1, 4])
def test_question_answering(repeats, reader):
    """transformers 5 has no pipeline for this, so every span of each window is tried."""
    source, path = reader
    model = transformers.AutoModelForQuestionAnswering.from_pretrained(source)
    asked = {"question": "who rowed?", "context": " ".join([TEXT] * repeats)}
    windows = transformers.AutoTokenizer.from_pretrained(source)(
        *asked.values(), truncation="only_second", stride=16, return_overflowing_tokens=True
    ).encodings
    spans = []
    for window in windows:
        outputs = model(torch.tensor([window.ids]), token_type_ids=torch.tensor([window.type_ids]))
        own = [i for i, text in enumerate(window.sequence_ids) if text == 1]
        starts, ends = (logits[0, [0, *own]].softmax(0)[1:].tolist() for logits in outputs[:2])
        words = [window.word_to_chars(window.word_ids[i], 1) for i in own]
        spans += [
            (starts[i] * ends[k], words[i][0], words[k][1])
            for i in range(len(own))
            for k in range(i, min(i + 15, len(own)))
        ]
    assert (len(windows) > 1) == (repeats > 1)
    score, start, end = max(spans)
    expected = {"score": score, "start": start, "end": end, "answer": asked["context"][start:end]}
    for backend in BACKENDS:
        answers = ask(path, (asked, {}), ([asked, asked], {}), backend=backend)
        assert_same_answer(answers, [expected, [expected] * 2], 1e-5)


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    return bert(tmp_path_factory.mktemp("reader"), "QuestionAnswering")


@pytest.mark.long
def test_every_pooling_and_a_dense_module_on_a_language_model(tmp_path):
    modes = ["cls", "max", "mean", "mean_sqrt_len_tokens", "weightedmean", "lasttoken"]
    steps = {"": "Transformer", "pool": "Pooling", "dense": "Dense", "unit": "Normalize"}
    files = {
        "modules.json": [
            {"type": f"sentence_transformers.models.{kind}", "path": at}
            for at, kind in steps.items()
        ],
        "pool/config.json": {"pooling_mode": modes},
        "dense/config.json": {"activation_function": "torch.nn.modules.activation.Tanh"},
    }
    for name, content in files.items():
        (file := tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(content))
    model = tiny("qwen3", "AutoModelForCausalLM", vocab_size=len(WORDS), layers=1)
    dense, tokenizer = torch.nn.Linear(6 * 32, 5), word_tokenizer()
    weights = {f"linear.{name}": x for name, x in dense.state_dict().items()}
    save_file(weights, tmp_path / "source/dense/model.safetensors")
    _, path = bundle_of(tmp_path, model, tokenizer)

    def embedding(text):
        [x] = model.model(torch.tensor([tokenizer(text).input_ids])).last_hidden_state
        ranks = torch.arange(1.0, len(x) + 1)
        pooled = (
            x[0],
            x.amax(0),
            x.mean(0),
            x.sum(0) / len(x) ** 0.5,
            ranks @ x / ranks.sum(),
            x[-1],
        )
        vector = dense(torch.cat(pooled)).tanh().detach().numpy()
        return vector / np.linalg.norm(vector)

    texts = ["A browser cannot run the original", "the original"]
    for backend in BACKENDS:
        assert_same_answer(ask(path, (texts, {}), backend=backend), [[*map(embedding, texts)]])
