"""PyTorch's own OpInfo samples, in float32, run through the importer.

A sample is in scope if PyTorch runs it, and if its tensors and its results are all dense, real and
not empty. Every tensor of a sample becomes an input of the graph, so none is a constant. Operators
that return uninitialized memory are left out.

    python -m tests.suites.opinfo [--target TARGET] [NAME ...]
"""

import argparse
import re
import warnings
from collections import Counter
from contextlib import nullcontext
from dataclasses import dataclass, field

import numpy as np
import torch
from torch.utils._pytree import tree_flatten, tree_leaves, tree_unflatten

import bridge
from bridge.errors import CheckError, UnsupportedModelError
from bridge.importers.torch.elements import as_array
from bridge.importers.torch.operators.random import StubbedRng
from bridge.ir import evaluate
from bridge.lower import rng
from tests.browsers import use_native_browser
from tests.harness import convert_and_run

# Many samples share one export, since that is what takes the time.
_BATCH = 48
_ON_TARGET = 8
# By the result's type. bfloat16 is computed as float32, so it may differ by its own rounding.
_TOLERANCES = {torch.float16: (1e-3, 1e-3), torch.bfloat16: (4e-3, 1e-5)}
_RTOL, _ATOL = 1e-4, 1e-5


@dataclass
class Result:
    right: int = 0
    refused: Counter = field(default_factory=Counter)
    wrong: list = field(default_factory=list)

    @property
    def passes(self):
        return self.right > 0 and not self.refused and not self.wrong


class Sample(torch.nn.Module):
    def __init__(self, info, sample):
        super().__init__()
        self.op, self.summary = info.op, sample.summary()
        self.is_seeded = "wrapper_set_seed" in getattr(
            getattr(info.op, "__code__", None), "co_names", ()
        )
        self.leaves, self.spec = tree_flatten((sample.input, sample.args, sample.kwargs))
        self.tensors = [leaf for leaf in self.leaves if torch.is_tensor(leaf)]

    def forward(self, tensors):
        given = iter(tensors)
        leaves = [next(given) if torch.is_tensor(leaf) else leaf for leaf in self.leaves]
        first, args, kwargs = tree_unflatten(leaves, self.spec)
        return tree_leaves(self.op(first, *args, **kwargs))

    def inputs(self):
        return [x.detach().clone(memory_format=torch.contiguous_format) for x in self.tensors]

    def is_in_scope(self):
        if not all(map(_is_plain, self.tensors)):
            return False
        try:
            with StubbedRng() if self.is_seeded else nullcontext():
                self.expected = [y for y in self(self.inputs()) if y is not None]
        except Exception:
            return False
        return bool(self.expected) and all(map(_is_plain, self.expected))


class Batch(torch.nn.Module):
    def __init__(self, samples):
        super().__init__()
        self.samples = torch.nn.ModuleList(samples)
        self.eval()

    def forward(self, x):
        return [sample(tensors) for sample, tensors in zip(self.samples, x, strict=True)]


def _is_plain(x):
    return torch.is_tensor(x) and x.layout == torch.strided and x.numel() and not x.is_complex()


def operators():
    from torch.testing._internal.common_methods_invocations import op_db

    return {
        info.full_name: info
        for info in op_db
        if torch.float32 in info.supported_dtypes("cpu")
        and not re.search("empty|resize", info.name)
    }


def run(info, target=None):
    """All samples on the NumPy kernels, or an even spread of them on a target's real runtime."""
    result = Result()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.manual_seed(0)
        samples = [Sample(info, s) for s in info.sample_inputs("cpu", torch.float32)]
        samples = [sample for sample in samples if sample.is_in_scope()]
        if target:
            samples = samples[:: -(-len(samples) // _ON_TARGET) or 1]
        for start in range(0, len(samples), _BATCH):
            _run_batch(samples[start : start + _BATCH], target, result)
    return result


def _run_batch(samples, target, result):
    inputs = [sample.inputs() for sample in samples]
    try:
        model = bridge.load(Batch(samples), example_inputs=(inputs,)).map(rng.stubbed)
        feeds = dict(zip(model.graph.inputs, map(as_array, tree_leaves(inputs)), strict=True))
        outputs = convert_and_run(model, feeds, target) if target else evaluate(model.graph, feeds)
    except CheckError as error:
        result.wrong.append(str(error))
        return
    except bridge.BridgeError as error:
        reasons = _refusals(error, len(samples))
        result.refused.update(reasons.values())
        others = [sample for index, sample in enumerate(samples) if index not in reasons]
        for batch in [others] if reasons and others else [[sample] for sample in others]:
            _run_batch(batch, target, result)
        return
    actual = iter(outputs.values())
    for sample in samples:
        faults = [_fault(next(actual), expected) for expected in sample.expected]
        result.right += not any(faults)
        result.wrong += [f"{sample.summary}: {fault}" for fault in faults if fault][:1]


def _refusals(error, count):
    """Why samples were refused, by position, as far as the error names them."""
    if isinstance(error, bridge.errors.RunError):
        raise error
    problems = error.problems if isinstance(error, UnsupportedModelError) else []
    found = ((re.search(r"samples\.(\d+)", p.layer), f"{p.op}: {p.reason}") for p in problems)
    reasons = {int(match[1]): reason for match, reason in reversed(list(found)) if match}
    return reasons or ({0: " ".join(str(error).split())} if count == 1 else {})


def _fault(actual, expected):
    wanted = as_array(expected)
    if (actual.dtype, actual.shape) != (wanted.dtype, wanted.shape):
        return f"{actual.dtype}{actual.shape}, not {wanted.dtype}{wanted.shape}"
    if wanted.dtype.kind != "f":
        same = actual == wanted
    else:
        # Sums cancel, so the absolute error grows with the size of what they add up.
        rtol, atol = _TOLERANCES.get(expected.dtype, (_RTOL, _ATOL))
        scale = np.abs(wanted[np.isfinite(wanted)]).mean() if np.isfinite(wanted).any() else 1
        same = np.isclose(actual, wanted, rtol, atol * max(1, scale), equal_nan=True)
    return None if same.all() else f"{actual[~same][:3]}, not {wanted[~same][:3]}"


def summary(results):
    right = sum(result.right for result in results)
    refused = sum(result.refused.total() for result in results)
    return (
        f"{sum(result.passes for result in results)} of "
        f"{sum(bool(r.right or r.refused or r.wrong) for r in results)} operators pass; samples: "
        f"{right} right, {refused} refused, {sum(len(result.wrong) for result in results)} wrong"
    )


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--target")
    parser.add_argument("names", nargs="*")
    args = parser.parse_args()
    use_native_browser()
    results = []
    for name, info in operators().items():
        if name in args.names or not args.names:
            results.append(result := run(info, args.target))
            print(f"{name}: {result.right} right", flush=True)
            for reason, count in result.refused.items():
                print(f"  {name} refused {count}: {reason[:300]}")
            for fault in result.wrong:
                print(f"  {name} WRONG: {fault}")
    print(summary(results))


if __name__ == "__main__":
    main()
