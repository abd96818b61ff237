"""`bridge.generate` on ONNX Runtime and OpenVINO, against the exports that are made for them."""

import json
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np

import bridge
from benchmarks import encoder_decoders, language_model, llama_files, optimum_files
from benchmarks.latency import open_session
from benchmarks.measure import Row, interleave, print_table, timed
from benchmarks.settings import chosen, settings
from benchmarks.sites import converted
from benchmarks.token_race import TEXT, Generator, check_tokens, in_pytorch
from bridge.extras import require_module
from models.zoo.entry import Arrays, cached

# So many greedy tokens, from an empty cache.
Generate = Callable[[int], list[int]]

_PROMPT, _TOKENS, _ROUNDS = 128, 32, 5
_CAPACITY, _DECODER_CAPACITY = 1024, 128
# So many, since the encoder's time varies by more than a few of them take.
_DECODER_TOKENS = 96


def _fused(file: str, write: Callable[..., None], model: Generator, prompt: list[int]) -> Generate:
    session = open_session(cached(f"{model.name}.{file}", partial(write, model)))
    config = json.loads(model.file("config.json").read_bytes())
    _, groups, features = llama_files.heads_of(config)
    pasts = [port.name for port in session.get_inputs() if port.name.startswith("past")]

    def generate(count: int) -> list[int]:
        held = [np.zeros((1, groups, 0, features), np.float32)] * len(pasts)
        made = list[int]()
        for step in range(count):
            feed = {"input_ids": np.array([made[-1:] or prompt])}
            feed["attention_mask"] = np.ones((1, len(prompt) + step), np.int64)
            logits, *held = session.run(None, feed | dict(zip(pasts, held, strict=True)))
            made.append(int(logits.argmax()))
        return made

    return generate


def _optimum_intel(weights: str, rounds: bool, model: Generator, prompt: list[int]) -> Generate:
    """With our arithmetic. As in OpenVINO GenAI, only the last token's logits are computed."""
    openvino = require_module("openvino", "The benchmark")
    read = openvino.Core().read_model(optimum_files.openvino_stateful(model, weights))
    head = read.output("logits").node.input_value(0).node
    last = openvino.opset14.slice(head.input_value(0), [-1], [2**31], [1], [1])
    head.input(0).replace_source_output(last.output(0))
    read.validate_nodes_and_infer_types()
    options = {"INFERENCE_PRECISION_HINT": "f32", "KV_CACHE_PRECISION": "f32"}
    options["DYNAMIC_QUANTIZATION_GROUP_SIZE"] = "32" if rounds else "0"
    request = openvino.Core().compile_model(read, "CPU", options).create_infer_request()

    def generate(count: int) -> list[int]:
        request.reset_state()
        made = list[int]()
        for total in range(len(prompt), len(prompt) + count):
            new = made[-1:] or prompt
            feed = {
                "input_ids": np.array([new]),
                "attention_mask": np.ones((1, total), np.int64),
                "position_ids": np.arange(total - len(new), total)[None],
                "beam_idx": np.zeros(1, np.int32),
            }
            made.append(int(request.infer(feed, share_outputs=True)[0].argmax()))
        return made

    return generate


def _optimum(model: Generator, inputs: Arrays, prompt: list[int]) -> Generate:
    folder = optimum_files.onnx_with_past(model)
    encoder, first, later = (
        open_session(folder / f"{part}_model.onnx")
        for part in ("encoder", "decoder", "decoder_with_past")
    )

    @cache
    def names(session: Any) -> tuple[list[str], list[str]]:
        outputs = [x.name.replace("present", "past_key_values") for x in session.get_outputs()]
        return [x.name for x in session.get_inputs()], outputs

    def generate(count: int) -> list[int]:
        held = {"encoder_hidden_states": encoder.run(None, inputs)[0]}
        held["encoder_attention_mask"] = inputs.get("attention_mask")
        made = list[int]()
        for step in range(count):
            taken, given = names(session := later if made else first)
            held["input_ids"] = np.array([made[-1:] or prompt])
            held["cache_position"] = np.array([len(prompt) + step - 1])
            held |= zip(given, session.run(None, {x: held[x] for x in taken}), strict=True)
            made.append(int(held["logits"][0, -1].argmax()))
        return made

    return generate


_INT4, _INT8, _ROUNDED = {"weights": "int4"}, {"weights": "int8"}, {"precision": "int8"}
# Each target and its options, with the peer that has the same arithmetic. ONNX Runtime has no fast
# product of floats and 8-bit weights, so there the float export is the faster peer.
_LANGUAGE: list[tuple[str, dict[str, Any], Callable[[Generator, list[int]], Generate]]] = [
    ("onnxruntime", _INT4, partial(_fused, "q4.onnx", llama_files.write_onnx_q4)),
    ("onnxruntime", _INT8, partial(_fused, "fp32.onnx", llama_files.write_onnx_float)),
    ("onnxruntime", _INT4 | _ROUNDED, partial(_fused, "q4a8.onnx", llama_files.write_onnx_q4a8)),
    ("openvino", _INT4, partial(_optimum_intel, "int4", False)),
    ("openvino", _INT8, partial(_optimum_intel, "int8", False)),
]


def _race(
    job: str, ours: Generate, peer: Generate, check: Callable[..., None], tokens: int
) -> list[Row]:
    """The rows of a token, and of all that comes before the first."""

    def turn(generate: Generate) -> tuple[float, float]:
        first, whole = (timed(partial(generate, count)) * 1e3 for count in (1, 1 + tokens))
        return (whole - first) / tokens, first

    for generate in (ours, peer):
        check(generate(1 + tokens))
    turns = {"ours": partial(turn, ours), "peer": partial(turn, peer)}
    sides = [zip(*x, strict=True) for x in interleave(turns, settings.rounds or _ROUNDS).values()]
    bridge.close()
    return [Row(job, "ms", *pair) for pair in zip(*sides, strict=True)]


def _ours(path: Path, prompt: Any, **options: Any) -> Generate:
    return lambda count: bridge.generate(path, prompt, max_tokens=count, stop_tokens=[], **options)


def _converted(
    model: Generator, source: Callable[[], Any], target: str, options: dict[str, Any]
) -> tuple[str, Path]:
    """A row's name, and our file for it."""
    flags = "".join(f" --{flag} {value}" for flag, value in options.items())
    name = "-".join([model.name, target, *options.values()])
    path = converted(name, lambda path: bridge.convert(source(), path, target, **options))
    return f"{model.name} `--target {target}{flags}`", path


def _language_models() -> Iterator[list[Row]]:
    for model in chosen(language_model.MODELS[:1]):
        prompt = model.encode(TEXT)[:_PROMPT]
        load = partial(bridge.load, f"hf:{model.repository}", kv_cache=_CAPACITY)
        source = cache(partial(load, dynamic_prefill=True))  # as `convert` reads it
        for target, options, peer in (x for x in _LANGUAGE if x[0] not in settings.without):
            job, path = _converted(model, source, target, options)
            check = partial(check_tokens, model, {}, prompt)
            yield _race(job, _ours(path, prompt), peer(model, prompt), check, _TOKENS)


def _encoder_decoders() -> Iterator[list[Row]]:
    """The peer has float weights, and reading those is nearly all of a token's time."""
    for model in chosen(encoder_decoders.MODELS if "onnxruntime" not in settings.without else []):
        inputs, prompt = encoder_decoders.work_for(model)
        peer, check = _optimum(model, inputs, prompt), partial(check_tokens, model, inputs, prompt)
        source = cache(lambda one=model: bridge.load(in_pytorch(one), kv_cache=_DECODER_CAPACITY))
        for options in ({}, _INT8):
            job, path = _converted(model, source, "onnxruntime", options)
            yield _race(
                job, _ours(path, inputs, decoder_prompt=prompt), peer, check, _DECODER_TOKENS
            )


def main(folder: Path) -> None:
    races = [*_language_models(), *_encoder_decoders()]
    print_table("A token through bridge.generate", (token for token, _ in races))
    print_table("The prompt, or the encoder, to the first token", (first for _, first in races))
