"""PyTorch models whose sizes depend on the data, on the real runtimes."""

import numpy as np
import pytest
import torch
from torch.nn.utils import rnn

import bridge
from tests.data_dependent.checking import assert_right
from tests.importers.onnx.building import i64, normal
from tests.suites.pitfalls import _seeded_module

X = normal(4, 6)
FEEDS = [{"x": x} for x in (X, -np.abs(X), np.abs(X))]


class Of(torch.nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, x):
        return self.function(x)


def masks(x):
    rows = x[x[:, 0] > 0]
    y = x.clone()
    y[x > 0] = x[x > 0].log()
    picked = torch.masked_select(x, x > 0)
    at = torch.where(x[1] > 0)[0]
    return rows.softmax(1) * 2, y, torch.cat([picked[:3], x[0]]), x.nonzero(), x[:, at].sum(1)


def counts(x):
    n = (x > 0).sum().item()
    steps = (x[0] > 0).long() * torch.tensor([1, 2, 3, 0, 2, 1])
    repeated = x.repeat_interleave(steps, 1)
    return torch.arange(n), x.flatten()[:n], x.new_ones(n, 2), repeated, torch.bincount(steps)


def distinct(x):
    y = x.round().long()
    runs = torch.unique_consecutive(y, return_inverse=True, return_counts=True)
    return *torch.unique(y, return_inverse=True, return_counts=True), *runs, y[:, :1].unique(dim=0)


@pytest.mark.parametrize(
    "function", [masks, *(pytest.param(f, marks=pytest.mark.long) for f in (counts, distinct))]
)
def test_operators(function, tmp_path):
    assert_right(tmp_path, Of(function).eval(), FEEDS, example_inputs=FEEDS[0])


@pytest.mark.long
def test_with_dynamic_inputs(tmp_path):
    model, feeds = Of(lambda x: x[x.amax(1) > 1].sum(1)).eval(), [FEEDS[1], {"x": normal(9, 6)}]
    assert_right(tmp_path, model, feeds, example_inputs=FEEDS[0], shapes={"x": ["n", 6]})


@pytest.mark.long
def test_packed_sequences_are_as_long_as_the_longest(tmp_path):
    class Model(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.gru = torch.nn.GRU(3, 2, num_layers=2)

        def forward(self, x, lengths):
            packed = rnn.pack_padded_sequence(x, lengths)
            y, last = self.gru(packed._replace(data=packed.data.tanh()))
            return *rnn.pad_packed_sequence(y), y.data, last

    feeds = [{"x": normal(4, 2, 3), "lengths": i64(*lengths)} for lengths in ((3, 1), (4, 4))]
    assert_right(tmp_path, _seeded_module(Model()), feeds, example_inputs=feeds[0])


def test_verify_weighs_rounding_after_a_mask(tmp_path):
    class Masked(torch.nn.Module):
        def forward(self, x):
            kept = x[x[:, 0] > 0]
            return kept.mean(0), kept.shape[0] + kept.sum()

    options = {"example_inputs": torch.randn(8, 3), "verify": True}
    assert bridge.convert(Masked().eval(), tmp_path, "onnxruntime", **options).verification.passed


def test_windows_of_one_row_or_none(tmp_path):
    def windows(x):
        kept = x[:1][x[:1, 0] > 0]
        return (kept > 0).unfold(1, 2, 2).sum(-1)

    assert_right(tmp_path, Of(windows).eval(), FEEDS, example_inputs=FEEDS[0])
