"""Packed sequences, which PyTorch cannot trace. Here they keep their padded form beside them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch
from torch import Tensor

from bridge.importers.torch.internals import VF, check, writes_to

KINDS = ("gru", "lstm", "rnn_relu", "rnn_tanh")


@torch.library.custom_op("webnn_bridge::padded_recurrence", mutates_args=())
def padded_recurrence(
    kind: str,
    x: Tensor,
    lengths: Tensor,
    states: Sequence[Tensor],
    weights: Sequence[Tensor],
    has_biases: bool,
    depth: int,
    is_bidirectional: bool,
) -> list[Tensor]:
    """A layer on [steps, batch, features] with falling lengths. Its padding is zeros."""
    packed = torch.ops.aten._pack_padded_sequence(x, lengths, False)
    initial = list(states) if kind == "lstm" else states[0]
    options = has_biases, depth, 0.0, False, is_bidirectional
    y, *finals = getattr(VF, kind)(*packed, initial, weights, *options)
    return [torch.ops.aten._pad_packed_sequence(y, packed[1], False, 0.0, len(x))[0], *finals]


@padded_recurrence.register_fake
def _(kind: str, x: Tensor, lengths: Tensor, states: Sequence[Tensor], *rest: Any) -> list[Tensor]:
    y = x.new_empty(*x.shape[:2], states[0].shape[-1] * (1 + rest[-1]))
    return [y, *(x.new_empty(state.shape) for state in states)]


@dataclass
class _Packing:
    """Stands for `batch_sizes`. It knows the padded form of each packed tensor that it has made."""

    lengths: Tensor
    mask: Tensor
    forms: list[tuple[Tensor, Tensor]]
    device = torch.device("cpu")

    def __getitem__(self, step: int) -> Any:
        return self.mask.shape[1] if step == 0 else self.mask[step].sum()

    def size(self, axis: int) -> Any:
        longest: Any = self.lengths.max().item()
        check(longest >= 1)
        check(longest <= self.mask.shape[0])
        return longest

    def packed(self, padded: Tensor) -> Tensor:
        self.forms.append((padded[self.mask], padded))
        return self.forms[-1][0]

    def padded(self, data: Tensor) -> Tensor:
        for packed, padded in self.forms:
            if packed is data and not writes_to(data):
                return padded
        return data[(self.mask.flatten().cumsum(0) - 1).reshape(self.mask.shape)]


class PaddedFunctions:
    """`torch._VF`, as PyTorch's recurrent layers and their utilities see it."""

    def __getattr__(self, name: str) -> Any:
        return partial(self._recur, name) if name in KINDS else getattr(VF, name)

    def _pack_padded_sequence(self, x: Tensor, lengths: Tensor, batch_first: bool) -> Any:
        x = x.transpose(0, 1) if batch_first else x
        torch.ops.aten._assert_async.msg((lengths > 0).all(), "a sequence must not be empty")
        torch.ops.aten._assert_async.msg(
            (lengths[1:] <= lengths[:-1]).all(), "the lengths must be sorted"
        )
        packing = _Packing(lengths, torch.arange(x.shape[0])[:, None] < lengths, [])
        return packing.packed(x), packing

    def _pad_packed_sequence(
        self, data: Tensor, packing: _Packing, batch_first: bool, filling: float, steps: Any
    ) -> Any:
        mask = packing.mask.reshape(*packing.mask.shape, *[1] * (data.dim() - 1))
        y = packing.padded(data).masked_fill(~mask, filling)
        missing = steps - y.shape[0]
        if isinstance(missing, int) and missing > 0:
            y = torch.cat([y, y.new_full((missing, *y.shape[1:]), filling)])
        y = y if isinstance(missing, int) and missing >= 0 else y.narrow(0, 0, steps)
        return y.transpose(0, 1) if batch_first else y, packing.lengths.long()

    def _recur(self, kind: str, *args: Any) -> Any:
        if not isinstance(packing := args[1], _Packing):
            return getattr(VF, kind)(*args)
        data, _, initial, weights, has_biases, depth, _, _, is_bidirectional = args
        states = list(initial) if kind == "lstm" else [initial]
        x, options = packing.padded(data), (has_biases, depth, is_bidirectional)
        y, *finals = padded_recurrence(kind, x, packing.lengths, states, weights, *options)
        return packing.packed(y), *finals
