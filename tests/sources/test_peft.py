"""Adapters, against PEFT's own model with the adapter not merged."""

import json

import numpy as np
import peft
import pytest
import torch
import transformers

import bridge
from bridge.errors import InputError
from bridge.importers.huggingface.opening import opened
from bridge.importers.huggingface.repository import Repository
from bridge.ir import evaluate
from tests.architectures.tiny import tiny
from tests.dynamic_shapes.checking import TARGETS
from tests.tasks.asking import ask
from tests.tasks.repositories import WORDS, word_tokenizer

IDS = np.array([[5, 9, 7, 11, 6]])
FEED, SHORT = {"input_ids": IDS, "attention_mask": np.ones_like(IDS)}, {"sequence_length": 5}
LORA = {"task_type": "CAUSAL_LM", "target_modules": ["q_proj", "v_proj"], "lora_alpha": 3, "r": 2}
CONFIGS = {
    "lora": peft.LoraConfig(**LORA),
    "dora": peft.LoraConfig(**LORA, use_dora=True, use_rslora=True),
    "no_task": peft.LoraConfig(**LORA | {"task_type": None}),
    "tied_head": peft.LoraConfig(**LORA | {"target_modules": ["lm_head"]}),
    "tied_embedding": peft.LoraConfig(**LORA | {"target_modules": ["embed_tokens"]}),
    "own_head": peft.LoraConfig(**LORA, modules_to_save=["lm_head"]),
    "own_tokens": peft.LoraConfig(**LORA, trainable_token_indices=[5, 7]),
    "ia3": peft.IA3Config(task_type="CAUSAL_LM"),
    "loha": peft.LoHaConfig(task_type="CAUSAL_LM", target_modules=["q_proj"]),
}


def language_model(folder):
    settings = {"layers": 1, "tie_word_embeddings": True, "vocab_size": len(WORDS)}
    tiny("llama", "AutoModelForCausalLM", **settings).save_pretrained(folder / "base")
    word_tokenizer().save_pretrained(folder / "base")
    return transformers.AutoModelForCausalLM.from_pretrained(folder / "base")


def trained(base, config, folder):
    model = peft.get_peft_model(base, config).eval()
    for weight in model.parameters():
        weight.data += 0.2 * torch.randn_like(weight) * weight.requires_grad
    model.save_pretrained(folder / "adapter")
    return model


def assert_same_logits(found, model):
    wanted = model(input_ids=torch.tensor(IDS)).logits.detach()
    np.testing.assert_allclose(found["logits"], wanted, 1e-4, 1e-4)


@pytest.mark.long(samples=["tied_head"])
@pytest.mark.parametrize("name", CONFIGS)
def test_each_kind_is_merged(name, tmp_path):
    model = trained(language_model(tmp_path), CONFIGS[name], tmp_path)
    graph = bridge.load(tmp_path / "adapter", dims=SHORT).graph
    assert not [node for node in graph.nodes if "lora" in node.origin.name]
    assert_same_logits(evaluate(graph, FEED), model)


@pytest.mark.long
def test_a_new_head_on_the_three_runtimes(tmp_path):
    tiny("bert", "AutoModel", layers=1, type_vocab_size=1).save_pretrained(tmp_path / "base")
    classifier = transformers.AutoModelForSequenceClassification
    base = classifier.from_pretrained(tmp_path / "base", num_labels=5)
    model = trained(base, peft.LoraConfig(task_type="SEQ_CLS"), tmp_path)
    loaded = bridge.load(tmp_path / "adapter", dims=SHORT)
    for target in TARGETS:
        path = bridge.convert(loaded, tmp_path / target, target).path
        assert_same_logits(bridge.run(path, FEED), model)


@pytest.mark.long
def test_new_tokens_and_the_tokenizer_of_the_base(tmp_path):
    base = language_model(tmp_path)
    base.resize_token_embeddings(len(WORDS) + 3)
    model, tokenizer = trained(base, CONFIGS["lora"], tmp_path), word_tokenizer()
    path = bridge.convert(tmp_path / "adapter", tmp_path / "web", kv_cache=32, verify=True).path
    prompt = tokenizer(WORDS[6])["input_ids"]
    [tokens] = model.generate(input_ids=torch.tensor([prompt]), max_new_tokens=4).tolist()
    assert bridge.generate(path, prompt, max_tokens=4) == tokens[len(prompt) :]
    [[answer]] = ask(path, (WORDS[6], {"max_new_tokens": 4}))
    assert answer["generated_text"].startswith(WORDS[6])


def test_a_merged_model_may_keep_its_adapters_configuration(tmp_path):
    model = trained(language_model(tmp_path), CONFIGS["lora"], tmp_path).merge_and_unload()
    model.save_pretrained(tmp_path / "adapter")
    (tmp_path / "adapter/adapter_model.safetensors").unlink()
    assert type(opened(tmp_path / "adapter", False)) is Repository


def test_what_cannot_be_merged_is_named(tmp_path):
    def refused(message, **changes):
        (folder / "adapter_config.json").write_text(json.dumps(settings | changes))
        with pytest.raises(InputError, match=message):
            bridge.load(folder)

    trained(language_model(tmp_path), CONFIGS["lora"], tmp_path)
    folder = tmp_path / "adapter"
    settings = json.loads((folder / "adapter_config.json").read_text())
    refused("only one has .*v_proj", target_modules=["q_proj"])
    refused("only one has .*k_proj", target_modules=["q_proj", "k_proj", "v_proj"])
    refused("its base, './gone', is not there", base_model_name_or_path="./gone")
    prompt = peft.PromptTuningConfig(task_type="CAUSAL_LM", num_virtual_tokens=2)
    trained(language_model(tmp_path), prompt, tmp_path)
    with pytest.raises(InputError, match="PROMPT_TUNING, which adds tokens"):
        bridge.load(folder)
