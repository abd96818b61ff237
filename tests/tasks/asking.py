"""Asks a bundle's `pipeline` in a page, and transformers' in Python."""

import base64
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
import torch
import transformers
from scipy.io import wavfile

from tests import browsers
from tests.web.pages import in_page

BACKENDS = ("native", "polyfill")
_ASK = """
  const { pipeline } = await import(base + "webnn-tasks.js");
  const task = await pipeline(base + "model.json", { ...folders, backend: given.backend });
  const answers = [];
  for (const [input, options] of given.calls) {
    const blob = input?.file && (await (await fetch(`data:;base64,${input.file}`)).blob());
    answers.push(await task(blob ?? input, options).catch((error) => error.message));
  }
  task.dispose();
  return answers;"""


@contextmanager
def browser_for(backend):
    native = backend == "native"
    with browsers.using(browsers.chromium("158") if native else browsers.debian_chromium()):
        yield


def ask(path, *calls, backend="native"):
    """Each call is an input and its options. A path stands for its file. An error is its text."""

    def sent(given):
        is_file = isinstance(given, Path)
        return {"file": base64.b64encode(given.read_bytes()).decode()} if is_file else given

    job = {"backend": backend, "calls": [(sent(given), options) for given, options in calls]}
    with browser_for(backend):
        return in_page(path, _ASK, job)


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
    """Whole numbers are a box's edges, which may fall in the next pixel."""
    if isinstance(expected, dict):
        assert actual.keys() == expected.keys()
        actual, expected = [actual[key] for key in expected], list(expected.values())
    if isinstance(expected, list | np.ndarray):
        assert isinstance(actual, list), actual
        for pair in zip(actual, expected, strict=True):
            assert_same_answer(*pair, tolerance)
    elif isinstance(expected, str):
        assert actual == expected
    else:
        assert actual == pytest.approx(expected, abs=1 if type(expected) is int else tolerance)
