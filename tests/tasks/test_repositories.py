"""What a repository holds is followed or refused, and never dropped unseen."""

import json
import shutil
from types import SimpleNamespace

import huggingface_hub
import numpy as np
import onnx
import pytest
import transformers
from huggingface_hub.errors import LocalEntryNotFoundError

import bridge
from bridge.errors import InputError
from bridge.importers.huggingface.repository import Repository
from tests.architectures.tiny import tiny
from tests.suites.pitfalls import expected
from tests.tasks.asking import ask, assert_same_answer
from tests.tasks.repositories import WORDS, saved, word_tokenizer

COMMIT = "0" * 40


@pytest.fixture
def cached(tmp_path, monkeypatch):
    """The name of a model, and its folder in the cache of a machine that is offline."""
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    repository = tmp_path / "hub" / f"models--test--{tmp_path.name}"
    (repository / "refs").mkdir(parents=True)
    (repository / "refs/main").write_text(COMMIT)
    return f"hf:test/{tmp_path.name}", repository / "snapshots" / COMMIT


def task_of(source, folder, **options):
    path = bridge.convert(source, folder / "web", **options).path
    return json.loads(path.read_text())["metadata"]["task"]


def test_a_file_that_the_cache_lacks_is_not_taken_for_absent(cached, tmp_path):
    name, folder = cached
    saved("feature-extraction", folder)
    (folder / "modules.json").unlink()
    with pytest.raises(InputError, match=r"cannot tell whether .* has a modules\.json"):
        bridge.convert(name, tmp_path / "web")
    (absent := folder.parents[1] / ".no_exist" / COMMIT).mkdir(parents=True)
    (absent / "modules.json").touch()
    assert task_of(name, tmp_path)["kind"] == "feature-extraction"


@pytest.mark.parametrize("file", ["generation_config.json", "chat_template.jinja"])
def test_a_failed_request_is_not_taken_for_absent(file, cached, tmp_path, monkeypatch):
    name, folder = cached
    saved("text-classification", folder)

    def download(repository, path, **_):
        if (folder / path).is_file():
            return folder / path
        error = LocalEntryNotFoundError("")
        error.response = SimpleNamespace(status_code=503 if path == file else 404)
        raise error

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    client = SimpleNamespace(**vars(huggingface_hub.constants) | {"HF_HUB_OFFLINE": False})
    monkeypatch.setattr(huggingface_hub, "constants", client)
    with pytest.raises(InputError, match=f"cannot tell whether .* has a {file}"):
        bridge.convert(name, tmp_path / "web")


def encoder_file(folder, window):
    """A window of several tokens sees the padding, whatever the mask says."""
    model = onnx.parser.parse_model(f"""<ir_version: 8, opset_import: ["": 17]>
        encoder (int64[1, n] input_ids, int64[1, n] attention_mask)
        => (float[1, n, 4] last_hidden_state) {{
          a = Gather(table, input_ids)  b = Transpose<perm=[0, 2, 1]>(a)
          c = Conv<pads=[{window // 2}, {window // 2}]>(b, w)
          last_hidden_state = Transpose<perm=[0, 2, 1]>(c) }}""")
    for name, shape in {"table": (len(WORDS), 4), "w": (4, 4, window)}.items():
        values = np.random.default_rng(0).standard_normal(shape, np.float32)
        model.graph.initializer.append(onnx.numpy_helper.from_array(values, name))
    for part in (transformers.BertConfig(), word_tokenizer()):
        part.save_pretrained(folder)
    onnx.save(model, folder / "model.onnx")
    return model


@pytest.mark.parametrize(("window", "dims"), [(5, {}), (1, {"n": 8}), (5, {"n": 8})])
def test_a_file_is_padded_only_where_it_must_and_may(window, dims, cached, tmp_path):
    name, folder = cached
    model, ids = (
        encoder_file(folder, window),
        np.int64([word_tokenizer()("the original").input_ids]),
    )
    path = bridge.convert(f"{name}/model.onnx", tmp_path / "web", dims=dims).path
    [answer] = ask(path, ("the original", {}))
    if window > 1 and dims:
        assert "this model cannot be padded" in answer
    else:
        feeds = {"input_ids": ids, "attention_mask": np.ones_like(ids)}
        assert_same_answer(answer, expected(model, feeds)[0])


def test_a_single_file_serves_no_task_if_its_pooling_may_be_missing(cached, tmp_path):
    name, folder = cached
    encoder_file(folder, 1)
    (folder.parents[1] / "blobs").mkdir()
    problem = task_of(f"{name}/model.onnx", tmp_path)["problem"]
    assert "cannot tell whether" in problem and "modules.json" in problem
    (absent := folder.parents[1] / ".no_exist" / COMMIT).mkdir(parents=True)
    (absent / "modules.json").touch()
    assert task_of(f"{name}/model.onnx", tmp_path)["kind"] == "feature-extraction"


def test_padding_is_tried_at_each_length_that_a_page_uses(tmp_path):
    """This model changes its positions from 65 tokens on, padding included."""
    rope = {"rope_type": "dynamic", "factor": 4.0, "rope_theta": 10.0}
    model = tiny("llama", max_position_embeddings=64, rope_parameters=rope, vocab_size=len(WORDS))
    for part in (model, word_tokenizer()):
        part.save_pretrained(tmp_path / "source")
    tasks = [task_of(tmp_path / "source", tmp_path, dims={"sequence_length": n}) for n in (64, 128)]
    assert [bool(task["padding"]) for task in tasks] == [True, False]


def test_each_part_is_loaded_once(converted, tmp_path, monkeypatch):
    source, loaded, load = converted("text-classification")[0], [], Repository.load

    def counted(repository, loader, what, **settings):
        loaded.append(what)
        return load(repository, loader, what, **settings)

    monkeypatch.setattr(Repository, "load", counted)
    bridge.convert(source, tmp_path, verify=True)
    assert loaded == ["its config.json", "its model", "its tokenizer"]


def test_a_head_is_not_dropped(converted, tmp_path):
    source = shutil.copytree(converted("text-classification")[0], tmp_path / "source")
    config = json.loads((source / "config.json").read_text())
    (source / "config.json").write_text(json.dumps(config | {"architectures": None}))
    with pytest.raises(InputError, match="BertModel does not use the checkpoint's classifier"):
        bridge.load(source)
    (source / "config.json").write_text(json.dumps(config | {"architectures": ["BertModel"]}))
    assert "BertModel does not use the checkpoint's classifier." in bridge.load(source).assumptions


def test_a_head_of_pretraining_may_be_dropped(tmp_path):
    tiny("bert", "AutoModelForPreTraining").save_pretrained(tmp_path)
    config = json.loads((tmp_path / "config.json").read_text())
    (tmp_path / "config.json").write_text(json.dumps(config | {"architectures": None}))
    assert "last_hidden_state" in bridge.load(tmp_path).graph.outputs
