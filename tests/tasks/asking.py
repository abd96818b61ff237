"""Asks a bundle's `pipeline` in a page, and transformers' in Python."""

import base64
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
import torch
import transformers
from scipy.io import wavfile

import bridge
from tests import browsers
from tests.web.pages import in_page

BACKENDS = ("native", "polyfill")
_ASK = """
  const { pipeline } = await import(base + "webnn-tasks.js");
  const task = await pipeline(base + "model.json", { backend: given.backend });
  const answers = [];
  for (const [input, options] of given.calls) {
    const blobOf = (file) => new Blob([Uint8Array.from(atob(file), (c) => c.charCodeAt(0))]);
    const real = JSON.parse(JSON.stringify(input), (_, x) => (x?.file ? blobOf(x.file) : x));
    answers.push(await task(real, options).catch((error) => error.message));
  }
  task.dispose();
  const plain = (_, x) => (ArrayBuffer.isView(x) ? Array.from(x) : x);
  return JSON.parse(JSON.stringify(answers, plain));"""


@contextmanager
def browser_for(backend):
    native = backend != "polyfill"
    with browsers.using(browsers.chromium("158") if native else browsers.debian_chromium()):
        yield


def ask(path, *calls, backend="native"):
    """Each call is an input and its options. A path stands for its file. An error is its text."""

    def sent(given):
        if isinstance(given, list):
            return [*map(sent, given)]
        if isinstance(given, dict):
            return {key: sent(x) for key, x in given.items()}
        is_file = isinstance(given, Path)
        return {"file": base64.b64encode(given.read_bytes()).decode()} if is_file else given

    job = {"backend": backend, "calls": [(sent(given), options) for given, options in calls]}
    with browser_for(backend):
        return in_page(path, _ASK, job)


def bundle_of(folder, *parts, **options):
    """Saves a model and what goes with it. Gives that folder and the bundle's model.json."""
    for part in parts:
        part.save_pretrained(folder / "source")
    return folder / "source", bridge.convert(folder / "source", folder / "web", **options).path


def assert_like_transformers(kind, source, path, *calls, tolerance=1e-4, backends=BACKENDS):
    theirs = transformers.pipeline(kind, str(source), dtype=torch.float32)
    expected = [theirs(given, **options) for given, options in calls]
    assert all(expected)
    for backend in backends:
        assert_same_answer(ask(path, *calls, backend=backend), expected, tolerance)


def by_transformers(kind, source, given, **options):
    source = str(source).removeprefix("hf:")
    if kind == "translation":
        return _translated(source, given, **options)
    if isinstance(given, Path):
        given = wavfile.read(given)[1] if given.suffix == ".wav" else str(given)
    if kind == "automatic-speech-recognition" and "max_new_tokens" in options:
        # Its own default is a beam search.
        options = {"generate_kwargs": {"num_beams": 1, **options}}
    return transformers.pipeline(kind, source, dtype=torch.float32)(given, **options)


def _translated(source, text, **options):
    """transformers 5 has no pipeline for this."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(source)
    model = transformers.AutoModelForSeq2SeqLM.from_pretrained(source)
    [tokens] = model.generate(**tokenizer(text, return_tensors="pt"), **options)
    return [{"translation_text": tokenizer.decode(tokens, skip_special_tokens=True)}]


def assert_same_answer(actual, expected, tolerance=1e-4):
    """A box's edges may fall in the next pixel."""
    if isinstance(expected, dict):
        assert isinstance(actual, dict), actual
        assert actual.keys() == expected.keys()
        tolerance = 1 if "xmin" in expected else tolerance
        actual, expected = [actual[key] for key in expected], list(expected.values())
    if isinstance(expected, list | tuple | np.ndarray):
        assert isinstance(actual, list), actual
        for pair in zip(actual, expected, strict=True):
            assert_same_answer(*pair, tolerance)
    elif isinstance(expected, str | None):
        assert actual == expected
    else:
        assert actual == pytest.approx(expected, abs=tolerance)
