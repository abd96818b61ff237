"""Real models generate transformers' greedy tokens, on every runtime."""

import pytest
import torch
import transformers

import bridge
from models.zoo.speech import spoken_features
from tests import browsers
from tests.generation.checking import by_transformers

pytestmark = pytest.mark.zoo

# Each model's class, its prompt or None for speech, and words that its answer must have.
MODELS = {
    "openai/whisper-tiny": ("AutoModelForSpeechSeq2Seq", None, "The quick brown"),
    "google-t5/t5-small": (
        "AutoModelForSeq2SeqLM",
        "translate English to German: The old bridge is longer than the new one.",
        "Brücke",
    ),
    "HuggingFaceTB/SmolLM2-135M-Instruct": (
        "AutoModelForCausalLM",
        "<|im_start|>user\nWhat is the capital of France?<|im_end|>\n<|im_start|>assistant\n",
        "Paris",
    ),
    "distilbert/distilgpt2": (
        "AutoModelForCausalLM",
        "The history of the bridge began in",
        "bridge",
    ),
}
TOKENS = 24


@pytest.mark.parametrize("name", MODELS)
def test_greedy_output(name, tmp_path):
    head, text, words = MODELS[name]
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    prompt = tokenizer.encode(text) if text else spoken_features()
    model = getattr(transformers, head).from_pretrained(name, dtype=torch.float32)
    expected = by_transformers(model, {"input_ids": [prompt]} if text else prompt, TOKENS)
    assert words in tokenizer.decode(expected)
    weights = sum(weight.nbytes for weight in model.parameters())
    del model
    loaded = bridge.load(f"hf:{name}", kv_cache=64)
    for target in ("onnxruntime", "openvino", "webnn"):
        result = bridge.convert(loaded, tmp_path / target, target)
        assert bridge.generate(result.path, prompt, max_tokens=TOKENS) == expected, target
    assert sum(file.stat().st_size for file in result.files) < 1.02 * weights
    with browsers.using(browsers.debian_chromium(), "polyfill"):
        assert bridge.generate(result.path, prompt, max_tokens=TOKENS) == expected
