"""Python's generation and a page's take the same steps, on a model that is a table of logits.

Other tests compare each with transformers. vectors.json holds what both must give: the tokens, why
they end, and each run's graph, position and slots.
"""

import json
from pathlib import Path

import numpy as np
import pytest

from bridge.generation.cache import Cache
from bridge.generation.loop import continued, read_ends, read_prompt
from bridge.generation.sampling import Sampling
from bridge.generation.settings import Settings
from bridge.runtimes import browser

VECTORS = json.loads(Path(__file__).with_name("vectors.json").read_text())
_IN_PAGE = """async ({ logits, width, settings, prompt, options }) => {
  const { generate } = await import("/webnn-generate.js");
  const past = { name: "past", dataType: "float32", shape: ["slots"] }, runs = [];
  const graph = (name, tokens) => ({
    name, component: "decoder",
    inputs: [{ shape: [1, tokens] }, past], outputs: [{ ...past, name: "present" }],
  });
  const encoder = { component: "encoder", inputs: [], outputs: [] };
  const model = {
    metadata: { generation: settings },
    graphs: [encoder, graph("prefill", width), graph("decode", 1)],
    links: [{ source: "decoder", output: "present", target: "decoder", input: "past" }],
    createTensor: async ({ shape }) => ({ shape, destroy() {} }),
    async run({ input_ids, position, last, past }, { graph }) {
      if (graph === "encoder") return {};
      runs.push(`${graph} ${position} of ${past.shape}`);
      return { logits: Float32Array.from(logits[input_ids[last[0]]]) };
    },
  };
  const generation = generate(model, prompt, options);
  return { tokens: await Array.fromAsync(generation), reason: generation.reason, runs };
}"""


def in_python(logits, width, settings, prompt, options):
    settings, runs = Settings.of({"generation": settings}), []

    def run(graph, feed):
        runs.append(f"{graph} {feed['position'][0]} of {feed['past']}")
        scores = logits[feed["input_ids"][0, feed["last"][0]]]
        return {"logits": np.float32([scores]), "present": feed["past"]}

    cache = Cache(settings, {"past": "present"}, run, lambda slots: {"past": slots}, width)
    names = ("temperature", "topK", "topP", "repetitionPenalty", "seed")
    start, _ = read_prompt(settings, prompt, options.get("decoderPrompt"))
    ends = read_ends(settings, options.get("maxTokens"), options.get("stopTokens"))
    tokens = continued(cache, settings, start, Sampling.of(*map(options.get, names)), *ends)
    return {"tokens": tokens, "reason": tokens.reason, "runs": runs}


def in_a_page(**job):
    return browser.session().call(_IN_PAGE, job)


@pytest.mark.parametrize("generate", [in_python, in_a_page])
@pytest.mark.parametrize("name", VECTORS["cases"])
def test_vector(name, generate):
    case = dict(VECTORS["cases"][name])
    expected = case.pop("expected")
    assert generate(logits=VECTORS["logits"], width=VECTORS["width"], **case) == expected
