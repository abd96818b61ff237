"""A Llama of 1.5 billion weights converts to int4 and generates in a page."""

import itertools

import pytest
import torch
import transformers

import bridge
from tests import browsers
from tests.generation.checking import PROMPT, in_page

LARGE = {"hidden_size": 2048, "intermediate_size": 8192, "num_hidden_layers": 24}
SMALL = {"hidden_size": 256, "intermediate_size": 512, "num_hidden_layers": 2}
STEPS = 4
_GENERATE = """
  const tokens = await all(job.prompt, { maxTokens: job.count, stopTokens: [] });
  const logits = await createCache(model).logitsAfter([...job.prompt, ...tokens.slice(0, -1)]);
  return [tokens, Array.from(logits)];"""


def random_llama(sizes):
    """Its matrices are different windows on one buffer, so they take little time and memory.

    Each block of 32 holds every 4-bit value, so rounding loses nothing and PyTorch is the judge.
    """
    heads = sizes["hidden_size"] // 64
    config = transformers.LlamaConfig(
        **sizes, num_attention_heads=heads, num_key_value_heads=heads // 4, vocab_size=16384
    )
    with torch.device("meta"):
        model = transformers.LlamaForCausalLM(config)
    model.model.rotary_emb = type(model.model.rotary_emb)(config)
    blocks = max(x.numel() for x in model.parameters()) // 32 + 2**16
    values = torch.cat([torch.arange(-8, 8), torch.arange(-7, 9).clamp(max=7)]) / 256
    buffer = values[torch.rand(blocks, 32).argsort()].ravel()
    starts = itertools.count(0, 32 * 257)
    weights = {
        name: buffer[next(starts) :][: x.numel()].view(x.shape)
        if x.ndim > 1
        else torch.ones(x.shape)
        for name, x in model.named_parameters()
    }
    # The embedding is stored in 8 bits, with a scale for each row.
    table = torch.randint(-127, 128, model.model.embed_tokens.weight.shape)
    table[:, 0] = 127
    weights["model.embed_tokens.weight"] = table / 128
    model.load_state_dict(weights, assign=True)
    return model.eval()


@pytest.mark.long(samples=["small"])
@pytest.mark.parametrize(("sizes", "least"), [(SMALL, 9e6), (LARGE, 1.5e9)], ids=["small", "1.5B"])
def test_a_llama_in_int4(tmp_path, sizes, least):
    model = random_llama(sizes)
    result = bridge.convert(model, tmp_path, kv_cache=64, weights="int4")
    stored = sum(file.stat().st_size for file in tmp_path.glob("*.safetensors"))
    assert least / 2 < stored < model.num_parameters()
    with browsers.using(browsers.debian_chromium()):
        tokens, logits = in_page(result, _GENERATE, {"backend": "auto"}, prompt=PROMPT, count=STEPS)
    with torch.no_grad():
        expected = model(torch.tensor([PROMPT + tokens[:-1]])).logits[0, -STEPS:]
    assert (torch.tensor(logits) - expected[-1]).norm() < 0.01 * expected[-1].norm()
    assert tokens == expected.argmax(1).tolist()
