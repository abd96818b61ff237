"""Converts a model, runs it on the real runtimes, and shrinks it if that goes wrong."""

import traceback
from contextlib import nullcontext
from dataclasses import replace
from typing import NamedTuple

import numpy as np

import bridge
from bridge.errors import RunError, UnsupportedModelError, UsageError
from tests.browsers import preferring_nchw
from tests.harness import converted
from tests.random_models.model import NAME, agree

# The target `webnn`, under the graph passes that Chromium runs on Windows and macOS.
NCHW = "webnn-nchw"
TARGETS = ("onnxruntime", "openvino", "webnn", NCHW)
FAILURES = ("wrong", "crashed")
VERDICTS = ("right", "refused", *FAILURES)


class Outcome(NamedTuple):
    verdict: str
    detail: str = ""


def outcomes(model, targets=TARGETS):
    source, options = model.source()
    try:
        imported = bridge.load(source, **options)
    except Exception as error:
        return dict.fromkeys(targets, _stopped(error))
    return {target: _outcome(model, imported, target) for target in targets}


def _outcome(model, imported, target):
    try:
        backend = preferring_nchw() if target == NCHW else nullcontext()
        target = "webnn" if target == NCHW else target
        with converted(imported, target) as conversion, backend:
            results = [bridge.run(conversion.path, feeds) for feeds in model.feeds]
    except Exception as error:
        return _stopped(error)
    for run, result in zip(model.runs, results, strict=True):
        for name, found in zip(model.outputs, result.values(), strict=True):
            if not agree(found, run[name], model.tolerance):
                return Outcome("wrong", _difference(name, found, run[name]))
    return Outcome("right")


def _stopped(error):
    if isinstance(error, UnsupportedModelError | UsageError):
        return Outcome("refused", str(error))
    lines = (
        [str(error)] if isinstance(error, RunError) else traceback.format_exception(error, limit=-4)
    )
    return Outcome("crashed", "".join(lines))


def _difference(name, found, wanted):
    if (found.dtype, found.shape) != (wanted.dtype, wanted.shape):
        return f"{name} is {found.dtype}{list(found.shape)}, not {wanted.dtype}{list(wanted.shape)}"
    off = ~np.isclose(found, wanted, 1e-4, 1e-5) if wanted.dtype.kind == "f" else found != wanted
    where = f"{off.sum()} places of {list(off.shape)}"
    return f"{name} has {found[off][:4]} for {wanted[off][:4]}, in {where}"


def shrink(model, fails):
    """A model that still `fails`, and from which no one output or step can be taken."""
    for smaller in map(_pruned, _simplifications(model)):
        if smaller.is_sound() and str(smaller) != str(model) and fails(smaller):
            return shrink(smaller, fails)
    return model


def _simplifications(model):
    if len(model.outputs) > 1:
        yield from (replace(model, outputs=(name,)) for name in model.outputs)
        yield from (replace(model, outputs=_without(model.outputs, name)) for name in model.outputs)
    for step in reversed(model.steps):
        rest = replace(model, steps=_without(model.steps, step))
        if step.name not in model.outputs and None not in model.shape(step.name):
            runs = zip(model.feeds, model.runs, strict=True)
            yield replace(
                rest, feeds=[{**feeds, step.name: run[step.name].copy()} for feeds, run in runs]
            )
        for operand in dict.fromkeys(NAME.findall(step.expression)):
            if step.name not in model.outputs or operand not in model.feeds[0]:
                yield _renamed(rest, step.name, operand)


def _without(items, unwanted):
    return tuple(item for item in items if item != unwanted)


def _renamed(model, old, new):
    def rename(text):
        return NAME.sub(lambda match: new if match[0] == old else match[0], text)

    steps = tuple(step._replace(expression=rename(step.expression)) for step in model.steps)
    return replace(model, steps=steps, outputs=tuple(dict.fromkeys(map(rename, model.outputs))))


def _pruned(model):
    """Without what no output needs. A write may be needed, though nothing reads its result."""
    needed, steps = set(model.outputs), []
    for step in reversed(model.steps):
        if step.name in needed or "_(" in step.expression:
            needed.update(NAME.findall(step.expression))
            steps.insert(0, step)
    feeds = [{name: x for name, x in given.items() if name in needed} for given in model.feeds]
    return replace(model, steps=tuple(steps), feeds=feeds)


def explain(model, target, verdict):
    """A failure as the few steps that show it."""
    small = shrink(model, lambda m: outcomes(m, [target])[target].verdict == verdict)
    return f"{verdict} on {target}: {outcomes(small, [target])[target].detail}\n{small}"
