"""Language models with a fixed key-value cache generate what PyTorch generates."""

import json
import shutil

import numpy as np
import pytest
import torch
import transformers

import bridge
from bridge.errors import BridgeError, UsageError
from bridge.generation.sampling import Sampling
from bridge.generation.settings import Settings
from bridge.generation.trial import Trial
from tests import browsers
from tests.architectures.tiny import enlivened
from tests.generation.catalogue import generating
from tests.generation.checking import PROMPT, by_transformers, in_page, in_pytorch, polyfill

SAMPLING = {"temperature": 1.5, "top_k": 20, "top_p": 0.9, "repetition_penalty": 1.3}


def tiny(kind, **settings):
    torch.manual_seed(0)
    sizes = {"vocab_size": 50, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4}
    config = transformers.AutoConfig.for_model(
        kind, initializer_range=0.3, bos_token_id=0, eos_token_id=1, **sizes, **settings
    )
    return transformers.AutoModelForCausalLM.from_config(config).eval()


def convert(model, folder, target="webnn", **options):
    return bridge.convert(
        model, folder, target, dims={"sequence_length": 4}, kv_cache=18, **options
    )


@pytest.fixture(scope="module")
def model():
    return tiny("llama", max_position_embeddings=18, num_key_value_heads=2, intermediate_size=48)


@pytest.fixture(scope="module")
def results(model, tmp_path_factory):
    loaded = bridge.load(model, dims={"sequence_length": 4}, kv_cache=18)
    targets = ("webnn", "onnxruntime", "openvino")
    return {t: bridge.convert(loaded, tmp_path_factory.mktemp(t), t) for t in targets}


@pytest.fixture(scope="module")
def expected(model):
    """As many as the cache has room for."""
    tokens = in_pytorch(model, PROMPT, 12)
    assert len(set(tokens)) > 3
    return tokens


def test_in_a_page(results, expected):
    body = """
    const readTensor = model.context.readTensor.bind(model.context);
    const read = new Set();
    model.context.readTensor = (tensor) => (read.add(`${tensor.shape}`), readTensor(tensor));
    const runs = [];
    for (const [prompt, options] of job.runs) {
      const tokens = generate(model, prompt, { stopTokens: [], ...options });
      runs.push([await Array.fromAsync(tokens), tokens.reason]);
    }
    const picked = await all(job.runs[0][0], { maxTokens: 2, pick: (logits) => logits.length - 1 });
    return { runs, picked, read: [...read] };"""
    runs = [
        (PROMPT, {}),
        (PROMPT, {"stopTokens": [expected[4]]}),
        (PROMPT, {"maxTokens": 3}),
        # Padding after this prompt's last piece would run past the cache and the model's positions.
        (PROMPT + expected[:11], {}),
    ]
    found = in_page(results["webnn"], body, runs=runs)
    assert found["runs"] == [
        [expected, "capacity"],
        [expected[: expected.index(expected[4])], "stop"],
        [expected[:3], "length"],
        [expected[11:], "capacity"],
    ]
    assert found["picked"] == [49, 49]
    assert found["read"] == ["1,50"], "only the logits ever leave the device"


@pytest.mark.parametrize(
    "loading",
    [
        polyfill(),
        {"worker": True},
        polyfill() | {"worker": True},
        {"graphs": ["decode"]},
    ],
    ids=str,
)
def test_however_it_is_loaded(results, expected, loading):
    body = "return all(job.prompt, { maxTokens: 5, stopTokens: [] });"
    executable = browsers.debian_chromium() if "backend" in loading else browsers.chromium("158")
    with browsers.using(executable):
        assert in_page(results["webnn"], body, loading, prompt=PROMPT) == expected[:5]


def test_a_page_refuses_bad_input(results):
    body = """
    const cache = createCache(model);
    await generate(model, [3], { cache, stopTokens: [] }).next();
    const calls = [...job.calls, [[3], { cache }]];
    return Promise.all(calls.map((call) => all(...call).catch((error) => error.message)));"""
    calls = {
        "must have from 1 to 18": [PROMPT * 3],
        "has 0 tokens": [[]],
        "list of token ids": ["Hello"],
        "the token 50": [[3, 50]],
        "topP must be a number from 0 to 1": [PROMPT, {"topP": 90}],
        "temperature must be": [PROMPT, {"temperature": -1}],
        "for a model with an encoder": [PROMPT, {"decoderPrompt": [1]}],
    }
    messages = in_page(results["webnn"], body, calls=list(calls.values()))
    for wanted, message in zip([*calls, "still using the cache"], messages, strict=True):
        assert wanted in message


@pytest.mark.parametrize(
    ("prompt", "options", "message"),
    [
        (PROMPT * 3, {}, "must have from 1 to 18"),
        ("Hello", {}, "list of token ids"),
        ([[1, 2], [3, 4]], {}, "list of token ids"),
        ([3, 50], {}, "the token 50"),
        (PROMPT, {"top_k": 0.5}, "top_k must be a whole number"),
        (PROMPT, {"max_tokens": -1}, "max_tokens must be"),
        (PROMPT, {"stop_tokens": 1}, "stop_tokens must be"),
    ],
)
def test_python_refuses_bad_input(results, prompt, options, message):
    with pytest.raises(UsageError, match=message):
        bridge.generate(results["onnxruntime"].path, prompt, **options)


@pytest.mark.parametrize("target", ["webnn", "onnxruntime", "openvino"])
def test_in_python(results, expected, target):
    tokens = bridge.generate(results[target].path, torch.tensor([PROMPT]), stop_tokens=[])
    assert (tokens, tokens.reason) == (expected, "capacity")


def test_the_ports_can_be_driven_by_hand(model, results):
    empty = np.zeros((1, 2, 18, 8), np.float32)
    cache = {f"past.{i}.{part}": empty for i in range(2) for part in ("key", "value")}
    graph, ids, position, tokens = "prefill", [*PROMPT[:3], 0], 0, []
    while len(tokens) < 4:
        last = 2 if graph == "prefill" else 0
        feeds = {"input_ids": [ids], "position": [position], "last": [last], **cache}
        outputs = bridge.run(results["onnxruntime"].path, feeds, graph=graph)
        tokens.append(int(outputs.pop("logits").argmax()))
        cache = {name.replace("present", "past"): array for name, array in outputs.items()}
        graph, ids, position = "decode", tokens[-1:], position + last + 1
    assert tokens == in_pytorch(model, PROMPT[:3], 4)


def test_a_bundle_of_the_first_release(results, expected, tmp_path):
    shutil.copytree(results["webnn"].path.parent, tmp_path, dirs_exist_ok=True)
    document = json.loads((tmp_path / "model.json").read_text())
    cache = {link["input"]: link["output"] for link in document.pop("links")}
    document["metadata"] = {"generation": {"capacity": 18, "cache": cache, "stopTokens": []}}
    del document["components"]
    document["version"] = 1
    (tmp_path / "model.json").write_text(json.dumps(document))
    assert bridge.generate(tmp_path, PROMPT) == expected


def test_a_seed_gives_the_same_tokens_in_python_and_a_page(model, results):
    path, ends = results["onnxruntime"].path, {"stop_tokens": []}
    drawn = [
        bridge.generate(path, PROMPT, seed=seed, **SAMPLING, **ends) for seed in (0, 2**32 - 1)
    ]
    assert drawn[0] != drawn[1]
    penalized = by_transformers(model, {"input_ids": [PROMPT]}, 11, repetition_penalty=5.0)
    assert penalized != in_pytorch(model, PROMPT, len(penalized))
    assert bridge.generate(path, PROMPT, max_tokens=11, repetition_penalty=5) == penalized
    body = """
    const options = { temperature: 1.5, topK: 20, topP: 0.9, repetitionPenalty: 1.3 };
    return Promise.all([
      ...[0, 2 ** 32 - 1].map((seed) => all(job.prompt, { seed, stopTokens: [], ...options })),
      all(job.prompt, { maxTokens: 11, repetitionPenalty: 5 }),
    ]);"""
    assert in_page(results["webnn"], body, prompt=PROMPT) == [*drawn, penalized]


def test_the_models_own_repetition_penalty_is_followed(tmp_path):
    model = tiny("llama", max_position_embeddings=18, num_key_value_heads=2, intermediate_size=48)
    model.generation_config.repetition_penalty = 5.0
    wanted = by_transformers(model, {"input_ids": [PROMPT]}, 11)
    plain = in_pytorch(model, PROMPT, len(wanted))
    assert wanted != plain
    result = convert(model, tmp_path)
    assert bridge.generate(result.path, PROMPT, max_tokens=11) == wanted
    body = """return [await all(job.prompt, { maxTokens: 11 }),
      await all(job.prompt, { maxTokens: job.count, repetitionPenalty: 1, stopTokens: [] })];"""
    assert in_page(result, body, prompt=PROMPT, count=len(plain)) == [wanted, plain]


def test_tokens_are_drawn_with_transformers_probabilities():
    logits = scores = torch.randn(1, 50) * 2
    for step in (
        transformers.RepetitionPenaltyLogitsProcessor(1.3),
        transformers.TemperatureLogitsWarper(1.5),
        transformers.TopKLogitsWarper(20),
        transformers.TopPLogitsWarper(0.9),
    ):
        scores = step(torch.tensor([PROMPT]), scores)
    shares, count = scores.softmax(1)[0].numpy(), 4000
    samplers = (Sampling.of(*SAMPLING.values(), seed) for seed in range(count))
    drawn = np.bincount([s.sample(logits[0].numpy(), PROMPT) for s in samplers], minlength=50)
    assert np.array_equal(drawn > 0, shares > 0)
    assert np.all(np.abs(drawn - count * shares) <= 4 * np.sqrt(count * shares))


@pytest.mark.parametrize("loading", [{}, polyfill()], ids=["native", "polyfill"])
def test_a_signal_ends_it(results, expected, loading):
    body = """
    const controller = new AbortController();
    const tokens = generate(model, job.prompt, { signal: controller.signal, stopTokens: [] });
    const first = (await tokens.next()).value;
    // An event, which a loop that never leaves the task would keep waiting.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => controller.abort();
    port2.postMessage(0);
    return [first, await Array.fromAsync(tokens).catch((error) => error.name), tokens.reason];"""
    found = in_page(results["webnn"], body, loading, prompt=PROMPT)
    assert found == [expected[0], "AbortError", "aborted"]


CHAT = """
const [run, cache, turns] = [model.run, createCache(model), []];
model.run = (inputs, options) => (turns.at(-1).from ??= inputs.position[0], run(inputs, options));
for (const prompt of job.prompts) {
  turns.push({});
  turns.at(-1).tokens = await all(prompt, { cache, maxTokens: 3, stopTokens: [] });
}
return turns;"""


def assert_chat(model, result, starts):
    """A first turn, one that continues it, one that edits it, and that one again."""
    edited = [*PROMPT[:5], 7, 7]
    prompts = [PROMPT, [*PROMPT, *in_pytorch(model, PROMPT, 3), 11, 12], edited, edited]
    assert in_page(result, CHAT, prompts=prompts) == [
        {"from": start, "tokens": in_pytorch(model, prompt, 3)}
        for start, prompt in zip(starts, prompts, strict=True)
    ]


def test_a_later_turn_runs_only_what_is_new(model, results):
    assert_chat(model, results["webnn"], [0, 9, 5, 6])


def test_a_recurrent_state_starts_again_after_an_edit(tmp_path):
    model = generating("mamba", layers=1, tie_word_embeddings=False)
    assert_chat(model, convert(model, tmp_path), [0, 9, 0, 0])


def test_a_cache_that_grows(model, expected, tmp_path):
    loaded = bridge.load(model, dims={"sequence_length": 4, "cache_length": "4.."}, kv_cache=18)
    for target in ("onnxruntime", "openvino", "webnn"):
        result = bridge.convert(loaded, tmp_path / target, target)
        assert bridge.generate(result.path, PROMPT, stop_tokens=[]) == expected
    body = """
    const [run, slots] = [model.run, new Set()];
    model.run = (given, options) => (slots.add(given["past.0.key"].shape[2]), run(given, options));
    return [await all(job.prompt, { stopTokens: [] }), [...slots]];"""
    short = PROMPT[:3]
    assert in_page(result, body, prompt=short) == [in_pytorch(model, short, 16), [4, 16, 18]]
    with pytest.raises(UsageError, match="cache_length must start from 4"):
        bridge.load(model, dims={"sequence_length": 4, "cache_length": "2.."}, kv_cache=18)


def test_a_buffer_that_the_model_changes_is_carried_beside_its_cache(tmp_path):
    def add_running_sum(table, _, rows):
        sums = table.total + rows.cumsum(1)
        table.total = sums[:, -1:]
        return rows + sums

    model = tiny("gpt2", max_position_embeddings=18)
    table = model.get_input_embeddings()
    table.register_buffer("total", torch.ones(1, 1, 32))
    table.register_forward_hook(add_running_sum)
    loaded, tokens = bridge.load(model, kv_cache=18), list(PROMPT)
    assert {"past.0.key", "past.transformer.wte.total"} < {link.input for link in loaded.links}
    for _ in range(6):
        tokens.append(int(model(torch.tensor([tokens])).logits[0, -1].argmax()))
        table.total = torch.ones(1, 1, 32)
    for target in ("webnn", "onnxruntime"):
        path = bridge.convert(loaded, tmp_path / target, target).path
        assert bridge.generate(path, PROMPT, max_tokens=6, stop_tokens=[]) == tokens[len(PROMPT) :]
    assert bridge.verify(model, path, kv_cache=18).passed


def test_verify_runs_several_steps(tmp_path):
    model = tiny("gpt2", max_position_embeddings=18)
    result = convert(model, tmp_path, verify=True)
    assert "steps: logits" in result.verification.outputs
    # Each graph is still right by itself.
    document = json.loads(result.path.read_text())
    first, second = (link for link in document["links"] if link["input"].endswith("key"))
    first["output"], second["output"] = second["output"], first["output"]
    result.path.write_text(json.dumps(document))
    verification = bridge.verify(model, result.path)
    assert [name for name, found in verification.outputs.items() if not found.passed] == [
        "steps: logits"
    ]
    assert "after 9 tokens" in str(verification)


def test_more_tokens_than_positions_are_refused(tmp_path):
    with pytest.raises(BridgeError, match="at most 16"):
        convert(tiny("gpt2", max_position_embeddings=16), tmp_path)


def long_rope(original):
    factors = {"short_factor": [1.0] * 4, "long_factor": [1.5, 4.0, 16.0, 40.0]}
    rope = {"rope_type": "longrope", "rope_theta": 1e4, **factors}
    first = {"original_max_position_embeddings": original}
    sizes = {"intermediate_size": 16, "max_position_embeddings": 8192, "pad_token_id": 0}
    return tiny("phi3", rope_parameters=rope | first, **first, **sizes)


@pytest.mark.long(samples=["onnxruntime"])
@pytest.mark.parametrize("target", ["onnxruntime", "webnn"])
def test_a_cache_passes_a_change_of_rotary_factors(target, tmp_path):
    model, prompt = long_rope(40), (PROMPT * 10)[:37]
    path = bridge.convert(model, tmp_path, target, kv_cache=48).path
    wanted = list(prompt)
    for _ in range(8):
        wanted.append(int(model(torch.tensor([wanted]), use_cache=False)[0][0, -1].argmax()))
    assert bridge.generate(path, prompt, max_tokens=8, stop_tokens=[]) == wanted[37:]


def test_another_change_at_a_length_is_refused_with_the_capacity_to_use():
    model = tiny("llama", intermediate_size=16)

    def slowed(_, args, kwargs):
        positions = kwargs["position_ids"]
        return args, {"position_ids": positions * torch.where(positions.max() >= 64, 0.5, 1)}

    model.model.rotary_emb.register_forward_pre_hook(slowed, with_kwargs=True)
    with pytest.raises(BridgeError, match="use --kv-cache 64"):
        bridge.load(model, kv_cache=80)


def test_a_branch_on_how_many_tokens_one_run_has_is_refused():
    model = tiny("gpt2", max_position_embeddings=128)
    model.transformer.ln_f.register_forward_hook(lambda _, x, y: y * (1 + (y.shape[1] > 90) / 50))
    with pytest.raises(BridgeError, match="does not give its own results"):
        bridge.load(model, kv_cache=100)


def test_the_trial_covers_both_sides_of_a_sliding_window():
    model = tiny("mistral", sliding_window=70, num_key_value_heads=2, intermediate_size=16)
    loaded = bridge.load(model, kv_cache=100)
    trial = Trial.of(Settings.of(loaded.metadata), loaded.graphs)
    assert trial.groups == [[3], [37, 40, 41, 42, 43, 44, 68, 70], [71, 73, 100]]


def test_the_place_of_an_image_in_a_prompt_is_refused(tmp_path):
    """Gemma 3 attends to an image's tokens in both directions, which a cache does not."""
    sizes = {
        "hidden_size": 16,
        "intermediate_size": 16,
        "num_hidden_layers": 1,
        "num_attention_heads": 2,
    }
    config = transformers.Gemma3Config(
        vision_config={"image_size": 8, "patch_size": 4, **sizes},
        text_config={"vocab_size": 100, "num_key_value_heads": 2, "head_dim": 8, **sizes},
        image_token_index=99,
        mm_tokens_per_image=4,
    )
    model = enlivened(transformers.Gemma3ForConditionalGeneration(config))
    torch.nn.init.normal_(model.model.multi_modal_projector.mm_input_projection_weight)
    result = convert(model, tmp_path)
    assert "It takes no image, since Gemma3ForConditionalGeneration does more" in str(result.report)
    with pytest.raises(UsageError, match="takes no pixel_values"):
        bridge.generate(result.path, {"input_ids": PROMPT, "pixel_values": [0]})
    assert bridge.generate(result.path, PROMPT, max_tokens=2, stop_tokens=[]) == in_pytorch(
        model, PROMPT, 2
    )
    with pytest.raises(UsageError, match="token 99 stands for an image"):
        bridge.generate(result.path, [3, 99])
    assert "token 99 stands for an image" in in_page(result, "return all([3, 99]).catch(String);")


def test_a_model_that_a_fixed_cache_would_change_is_refused(tmp_path):
    with pytest.raises(BridgeError, match="does not give its own results"):
        convert(generating("gpt_neo"), tmp_path)
