"""Calibrated models beside those of ONNX Runtime's quantizers and NNCF, on data that none saw."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from pydoc_data.topics import topics
from typing import Any

import numpy as np

import bridge
from benchmarks import quantizers
from benchmarks.settings import settings
from bridge.ir import Array
from models.zoo import onnx
from models.zoo.inputs import photograph

Feed = dict[str, Array]
Job = tuple[str, Callable[[Path], Path]]

LANGUAGE_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
_WINDOW, _CALIBRATION_WINDOWS, _TEST_WINDOWS = 256, 16, 8
_PHOTOGRAPHS = (
    "astronaut.png", "chelsea.png", "coffee.png", "motorcycle_left.png", "rocket.jpg", "camera.png",
    "coins.png", "brick.png",
)  # fmt: skip


def _paragraphs(half: int) -> list[str]:
    """Prose from every other topic of Python's reference manual, in no order."""
    halves = [
        {" ".join(p.split()) for t in sorted(topics)[at::2] for p in topics[t].split("\n\n")}
        for at in (0, 1)
    ]
    prose = sorted(p for p in halves[half] - halves[1 - half] if len(p) > 150 and p[-1] == ".")
    return [prose[index] for index in np.random.default_rng(0).permutation(len(prose))]


def _tokenizer(repository: str) -> Any:
    return import_module("transformers").AutoTokenizer.from_pretrained(repository)


def _crops(count: int, seed: int) -> list[Feed]:
    rng, crops = np.random.default_rng(seed), []
    for index in range(count):
        file = photograph(_PHOTOGRAPHS[index % len(_PHOTOGRAPHS)])
        image = import_module("PIL.Image").open(file).convert("RGB")
        side = min(image.size) * rng.uniform(0.6, 1)
        left, top = (rng.uniform(0, size - side) for size in image.size)
        pixels = np.asarray(image.resize((224, 224), box=(left, top, left + side, top + side)))
        normalized = (pixels / 255 - (0.485, 0.456, 0.406)) / (0.229, 0.224, 0.225)
        crops.append({"pixel_values": normalized.transpose(2, 0, 1)[None].astype("float32", "C")})
    return crops


def _ours(source: Any, target: str = "onnxruntime", **options: Any) -> Callable[[Path], Path]:
    return lambda folder: bridge.convert(source, folder, target, **options).path


def _results(
    jobs: Sequence[Job], folder: Path, feeds: Sequence[Feed]
) -> Iterator[tuple[str, Array]]:
    """Each job's first cells, and its first output for every feed."""
    for index, (name, make) in enumerate(jobs):
        (place := folder / str(index)).mkdir(parents=True)
        run, outputs, times = quantizers.opened(make(place)), [], []
        for feed in feeds:
            started = time.perf_counter()
            outputs.append(run(feed)[0])
            times.append(time.perf_counter() - started)
        size = sum(file.stat().st_size for file in place.iterdir())
        yield f"| {name} | {size / 1e6:.1f} | {min(times) * 1000:.0f} |", np.array(outputs)


def _heading(title: str, *measures: str) -> None:
    print(f"\n### {title}\n\n| Made by | MB | ms | {' | '.join(measures)} |")
    print("|---" * (3 + len(measures)) + "|")


def embeddings(folder: Path) -> None:
    tokenizer, source = _tokenizer("Xenova/all-MiniLM-L6-v2"), onnx.MINILM.source()
    cut = {"padding": "max_length", "truncation": True, "max_length": 128, "return_tensors": "np"}
    samples, tests = (
        [dict(tokenizer(p, **cut)) for p in _paragraphs(half)[:64]] for half in (0, 1)
    )
    ours = partial(_ours, source, **onnx.MINILM.options)
    jobs: list[Job] = [
        ("float32", ours()),
        ("`--weights int4`", ours(weights="int4")),
        ("`--weights int4 --calibrate`", ours(weights="int4", calibration=samples)),
        ("ONNX Runtime, `MatMulNBitsQuantizer`", partial(quantizers.onnxruntime_4_bits, source)),
        ("NNCF, AWQ and scale estimation", partial(quantizers.nncf_4_bits, source, samples)),
    ]
    _heading("MiniLM's sentence embeddings against float32's", "Mean cosine", "Lowest")
    masks, exact = np.concatenate([feed["attention_mask"] for feed in tests])[..., None], None
    for cells, states in _results(jobs, folder, tests):
        pooled = (states * masks).sum(1)
        pooled /= np.linalg.norm(pooled, axis=1, keepdims=True)
        exact = pooled if exact is None else exact
        cosines = (pooled * exact).sum(1)
        print(f"{cells} {cosines.mean():.4f} | {cosines.min():.4f} |", flush=True)


def classes(folder: Path) -> None:
    source, samples = onnx.RESNET.source(), _crops(32, 0)
    ours = partial(_ours, source, **onnx.RESNET.options)
    integers: dict[str, Any] = {"precision": "int8", "calibration": samples}
    jobs: list[Job] = [
        ("float32, on ONNX Runtime", ours()),
        ("`--precision int8`, on ONNX Runtime", ours(**integers)),
        (
            "ONNX Runtime, `quantize_static`",
            partial(quantizers.onnxruntime_8_bits, source, samples),
        ),
        ("float32, on OpenVINO", ours(target="openvino")),
        ("`--precision int8`, on OpenVINO", ours(target="openvino", **integers)),
        ("NNCF, `quantize`, on OpenVINO", partial(quantizers.nncf_8_bits, source, samples)),
    ]
    _heading("ResNet-50 against float32", "Same top class", "Error of the logits")
    exact = None
    for cells, logits in _results(jobs, folder, _crops(64, 1)):
        exact = logits if exact is None else exact
        error = np.linalg.norm(logits - exact) / np.linalg.norm(exact)
        print(
            f"{cells} {np.mean(logits.argmax(1) == exact.argmax(1)):.1%} | {error:.1%} |",
            flush=True,
        )


def perplexity(folder: Path) -> None:
    tokenizer = _tokenizer(LANGUAGE_MODEL)

    def windows(half: int, count: int) -> list[Feed]:
        tokens = tokenizer("\n\n".join(_paragraphs(half)))["input_ids"][: count * _WINDOW]
        rows = np.reshape(tokens, (count, 1, _WINDOW))
        return [{"input_ids": ids, "attention_mask": np.ones_like(ids)} for ids in rows]

    samples, tests = windows(0, _CALIBRATION_WINDOWS), windows(1, _TEST_WINDOWS)
    ours = partial(_ours, bridge.load(f"hf:{LANGUAGE_MODEL}", {"sequence_length": _WINDOW}))
    jobs: list[Job] = [
        ("float32", ours()),
        ("`--weights int4 --calibrate`", ours(weights="int4", calibration=samples)),
        ("`--weights int8`", ours(weights="int8")),
        ("`--weights int4`", ours(weights="int4")),
    ]
    _heading("SmolLM2-135M against float32", "Perplexity", "Same top token")
    following, exact = np.concatenate([feed["input_ids"] for feed in tests])[:, 1:, None], None
    for cells, logits in _results(jobs, folder, tests):
        logits -= logits.max(-1, keepdims=True)
        totals = np.array([np.log(np.exp(window[:-1]).sum(-1)) for window in logits])
        found = np.exp(np.mean(totals - np.take_along_axis(logits[:, :-1], following, -1)[..., 0]))
        exact = exact or (found, logits.argmax(-1))
        same = np.mean(logits.argmax(-1) == exact[1])
        print(f"{cells} {found:.2f} ({found / exact[0] - 1:+.1%}) | {same:.1%} |", flush=True)


def main(folder: Path) -> None:
    for name, table in (
        (onnx.MINILM.name, embeddings),
        (onnx.RESNET.name, classes),
        ("", perplexity),
    ):
        if not settings.models or name in settings.models:
            table(folder / table.__name__)
