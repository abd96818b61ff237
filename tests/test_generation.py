"""Language models with a fixed key-value cache generate what PyTorch generates."""

import numpy as np
import pytest
import torch
import transformers

import bridge
from bridge.errors import BridgeError
from bridge.runtimes import browser
from bridge.web.server import Folder
from tests import browsers

GENERATE = """async ({ folder, prompt, options, library }) => {
  const { load } = await import(`${folder}webnn-bridge.js`);
  const { generate } = await import(`${folder}webnn-generate.js`);
  const where = library ? { backend: "polyfill", [library]: `/${library}` } : { backend: "native" };
  const model = await load(`${folder}model.json`, where);
  const readTensor = model.context.readTensor.bind(model.context);
  const readShapes = new Set();
  model.context.readTensor = (tensor) => (readShapes.add(`${tensor.shape}`), readTensor(tensor));
  try {
    const tokens = await Array.fromAsync(generate(model, prompt, options));
    return { tokens, read: [...readShapes] };
  } finally {
    model.dispose();
  }
}"""
PROMPT = [5, 9, 30, 2, 41, 17, 8]


def in_browser(result, prompt, library=None, **options):
    page = browser.session()
    with page.serving(Folder({file.name: file for file in result.files})) as folder:
        job = {"folder": folder, "prompt": prompt, "options": options, "library": library}
        return page.call(GENERATE, job)


def in_pytorch(model, prompt, count):
    """Greedy tokens, with no cache at all."""
    tokens = torch.tensor([prompt])
    with torch.no_grad():
        for _ in range(count):
            best = model(tokens, use_cache=False).logits[:, -1:].argmax(-1)
            tokens = torch.cat([tokens, best], 1)
    return tokens[0, len(prompt) :].tolist()


def tiny(kind, **settings):
    torch.manual_seed(0)
    sizes = {"vocab_size": 50, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4}
    config = transformers.AutoConfig.for_model(
        kind, initializer_range=0.3, bos_token_id=0, eos_token_id=1, **sizes, **settings
    )
    return transformers.AutoModelForCausalLM.from_config(config).eval()


@pytest.fixture(scope="module", params=["gpt2", "llama"])
def model(request):
    grouped = (
        {"num_key_value_heads": 2, "intermediate_size": 48} if request.param == "llama" else {}
    )
    return tiny(request.param, max_position_embeddings=18, **grouped)


def convert(model, folder, target="webnn", **options):
    return bridge.convert(
        model, folder, target, dims={"sequence_length": 4}, kv_cache=18, **options
    )


def test_in_the_browser(model, tmp_path):
    result, expected = convert(model, tmp_path), in_pytorch(model, PROMPT, 12)
    assert len(set(expected)) > 3
    # It stops when the cache is full, and only the logits ever leave the device.
    assert in_browser(result, PROMPT, stopTokens=[]) == {"tokens": expected, "read": ["1,50"]}
    stopped = in_browser(result, PROMPT, stopTokens=[expected[4]])["tokens"]
    assert stopped == expected[: expected.index(expected[4])]
    # The padding of this prompt's last piece runs past the cache and the model's positions.
    assert in_browser(result, PROMPT + expected[:10], stopTokens=[])["tokens"] == expected[10:]
    with pytest.raises(BridgeError, match="must have from 1 to 18"):
        in_browser(result, PROMPT * 3)
    with browsers.using(browsers.debian_chromium()):
        for library in ("litert", "tfjs"):
            found = in_browser(result, PROMPT, library, maxTokens=5, stopTokens=[])
            assert found == {"tokens": expected[:5], "read": ["1,50"]}


@pytest.mark.parametrize("target", ["onnxruntime", "openvino"])
def test_in_other_runtimes(model, tmp_path, target):
    path = convert(model, tmp_path, target, verify=target == "onnxruntime").path
    layers = model(torch.tensor([[0]]), use_cache=True).cache.layers
    empty = np.zeros((1, layers[0].keys.shape[1], 18, 8), np.float32)
    cache = {f"past.{i}.{part}": empty for i in range(2) for part in ("key", "value")}
    graph, ids, position, tokens = "prefill", [*PROMPT[:3], 0], 0, []
    while len(tokens) < 4:
        last = 2 if graph == "prefill" else 0
        feeds = {"input_ids": [ids], "position": [position], "last": [last], **cache}
        outputs = bridge.run(path, feeds, graph=graph)
        tokens.append(int(outputs.pop("logits").argmax()))
        cache = {name.replace("present", "past"): array for name, array in outputs.items()}
        graph, ids, position = "decode", tokens[-1:], position + last + 1
    assert tokens == in_pytorch(model, PROMPT[:3], 4)


@pytest.mark.parametrize(
    ("kind", "settings", "message"),
    [
        ("gpt2", {"max_position_embeddings": 16}, "at most 16"),
        ("mistral", {"sliding_window": 8, "num_key_value_heads": 2}, "sliding_window"),
        ("bloom", {}, "causal language model|cache of fixed size"),
    ],
)
def test_what_a_fixed_cache_would_get_wrong_is_refused(tmp_path, kind, settings, message):
    with pytest.raises(BridgeError, match=message):
        convert(tiny(kind, **settings), tmp_path)


@pytest.mark.zoo
@pytest.mark.parametrize("name", ["distilbert/distilgpt2", "HuggingFaceTB/SmolLM2-135M-Instruct"])
def test_real_models(tmp_path, name):
    model = transformers.AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
    prompt = transformers.AutoTokenizer.from_pretrained(name).encode(
        "The history of the bridge began in"
    )
    result = bridge.convert(f"hf:{name}", tmp_path, kv_cache=128)
    assert in_browser(result, prompt, maxTokens=32, stopTokens=[])["tokens"] == in_pytorch(
        model, prompt, 32
    )
    stored = sum(file.stat().st_size for file in result.files)
    assert stored < 1.02 * sum(weight.nbytes for weight in model.parameters())
