"""Generating in a page, and in PyTorch."""

import numpy as np
import torch

from bridge.runtimes import browser
from bridge.serve.server import Folder

PROMPT = [5, 9, 30, 2, 41, 17, 8]
_IN_PAGE = """async ({ folder, loading, ...job }) => {
  const { load } = await import(`${folder}webnn-bridge.js`);
  const { createCache, generate } = await import(`${folder}webnn-generate.js`);
  const model = await load(`${folder}model.json`, loading);
  const all = (prompt, options) => Array.fromAsync(generate(model, prompt, options));
  try {
    return await (async () => { %s })();
  } finally {
    model.dispose();
  }
}"""


def in_page(result, body, loading=None, **job):
    """The body has `model`, `job`, the script's functions, and `all`, which lists their tokens."""
    page = browser.session()
    with page.serving(Folder({file.name: file for file in result.files})) as folder:
        where = {"folder": folder, "loading": {"backend": "native"} | (loading or {})}
        return page.call(_IN_PAGE % body, where | job)


def polyfill():
    return {"backend": "polyfill"}


def in_pytorch(model, prompt, count):
    """Greedy tokens, with no cache at all."""
    tokens = torch.tensor([prompt])
    with torch.no_grad():
        for _ in range(count):
            best = model(tokens, use_cache=False).logits[:, -1:].argmax(-1)
            tokens = torch.cat([tokens, best], 1)
    return tokens[0, len(prompt) :].tolist()


def by_transformers(model, inputs, count, **settings):
    """What the model's own `generate` gives, up to a stop token. Whisper's leaves out the start."""
    tensors = {name: torch.as_tensor(np.array(x)) for name, x in inputs.items()}
    greedy = {"do_sample": False, "num_beams": 1, "forced_eos_token_id": None}
    tokens = model.generate(**tensors, max_new_tokens=count, **greedy | settings)[0].tolist()
    if "input_features" not in inputs:
        given = settings.get("decoder_input_ids", [[0]])
        tokens = tokens[
            len((given if model.config.is_encoder_decoder else inputs["input_ids"])[0]) :
        ]
    return tokens[:-1] if np.isin(tokens[-1], model.generation_config.eos_token_id) else tokens
