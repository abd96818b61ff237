"""A copy of a model's own cache object, whose tensors have fixed sizes and come from ports.

Keys and values fill slots from the first. The model masks those after a token's own position, so
stale slots and padding never matter. A recurrent state is taken as it was after the last token
that is not padding.
"""

import copy
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import torch

from bridge.errors import Unsupported
from bridge.importers.huggingface.generation_config import WITHOUT_CACHE
from bridge.importers.torch.internals import pytree

# A layer's attributes, by the names that they have in ports.
_SLOTS = {"key": "keys", "value": "values"}
_STATES = {"conv": "conv_states", "recurrent": "recurrent_states"}


@dataclass(frozen=True)
class Piece:
    """`count` tokens from position `start`, of which those after `last` are padding."""

    start: torch.Tensor
    last: torch.Tensor
    count: int
    slots: int
    # What the model is told that the cache holds.
    length: torch.Tensor | int

    @cached_property
    def rows(self) -> torch.Tensor:
        """Each slot keeps its row, or takes a new one from behind the old rows."""
        places = torch.arange(self.slots, dtype=torch.int32)
        is_new = (places >= self.start) & (places < self.start + self.count)
        return torch.where(is_new, places - self.start + self.slots, places)


class _Fixed:
    """Takes the place of a layer's methods, whichever kinds of state that has."""

    piece: Piece
    keys: torch.Tensor
    values: torch.Tensor
    conv_states: dict[int, torch.Tensor]
    recurrent_states: dict[int, torch.Tensor]

    def get_seq_length(self) -> torch.Tensor | int:
        return self.piece.length

    def get_mask_sizes(self, *_: Any) -> tuple[int, int]:
        return self.piece.slots, 0

    def increase_count(self, *_: Any) -> None:
        pass

    def update(self, keys: torch.Tensor, values: torch.Tensor, *_: Any, **__: Any) -> Any:
        def updated(old: torch.Tensor, new: torch.Tensor) -> Any:
            # The rows are always in range, and a run-time check would cost each token a read.
            rows = [*[None] * (old.dim() - 2), self.piece.rows]
            return torch.ops.aten._unsafe_index(torch.cat([old, new], -2), rows)

        self.keys, self.values = updated(self.keys, keys), updated(self.values, values)
        return self.keys, self.values

    def update_conv_state(self, new: torch.Tensor, state_idx: int = 0, **_: Any) -> torch.Tensor:
        old = self.conv_states[state_idx]
        joined = torch.cat([old, new], -1)
        window = torch.arange(1, old.shape[-1] + 1, dtype=torch.int32) + self.piece.last
        self.conv_states[state_idx] = joined.index_select(-1, window)
        return joined

    def update_recurrent_state(self, states: Any, state_idx: int = 0, **_: Any) -> torch.Tensor:
        each = [states] if torch.is_tensor(states) else states
        if len(each) != self.piece.count:
            raise ValueError("it does not give its recurrent state after each token")
        chosen = each if len(each) == 1 else torch.stack(each).index_select(0, self.piece.last)
        self.recurrent_states[state_idx] = state = chosen[0]
        return state


@cache
def _fixed_kind(kind: type) -> type:
    # A class that inherits a layer type would take its parent's place in transformers' registry.
    return type(kind.__name__, (_Fixed, kind), {"_layer_type": None})


def _fixed(layer: Any, piece: Piece) -> Any:
    kind: type = type(layer)
    fixed: Any = object.__new__(_fixed_kind(kind))
    # These ask a recurrent layer for its state after each token.
    history = {"record_past": piece.count > 1, "recurrent_states_to_keep": piece.count}
    vars(fixed).update(vars(layer), piece=piece, **history)
    return fixed


def has_slots(name: str) -> bool:
    """Whether a carried tensor has a row for each token, on its last axis but one."""
    return name.rpartition(".")[2] in _SLOTS


def own_part(whole: Any) -> Any:
    return getattr(whole, "self_attention_cache", whole)


def cross_part(whole: Any) -> Any:
    return getattr(whole, "cross_attention_cache", None)


def tensors_of(part: Any) -> dict[str, torch.Tensor]:
    """What a cache holds, as "3.key" or "0.conv"."""
    found = {}
    for index, layer in enumerate(getattr(part, "layers", ())):
        for name, attribute in _SLOTS.items():
            found[f"{index}.{name}"] = getattr(layer, attribute, None)
        for name, attribute in _STATES.items():
            for number, state in getattr(layer, attribute, {}).items():
                found[f"{index}.{name}{number or ''}"] = state
    return {name: tensor for name, tensor in found.items() if tensor is not None}


def check_known(whole: Any) -> None:
    """Any other tensor would stay as it was in the run that made this cache."""
    part = own_part(whole)
    known = {id(tensor) for tensor in tensors_of(part).values()}
    for holder in (whole, part, *part.layers):
        for name, held in vars(holder).items():
            if any(
                torch.is_tensor(x) and x.ndim and id(x) not in known
                for x in pytree.tree_leaves(held)
            ):
                reason = f"its cache holds {name}, which has no form of a fixed size"
                raise Unsupported(reason, WITHOUT_CACHE)


def fixed_cache(example: Any, ports: Mapping[str, torch.Tensor], piece: Piece) -> Any:
    own = _filled(own_part(example), ports, "past")
    own.layers = [_fixed(layer, piece) for layer in own.layers]
    whole = own
    if (cross := cross_part(example)) is not None:
        whole = copy.copy(example)
        whole.self_attention_cache, whole.is_updated = own, dict(example.is_updated)
        whole.cross_attention_cache = _filled(cross, ports, "cross")
    own.get_query_offset = whole.get_query_offset = lambda *_, **__: piece.start[0].long()
    return whole


def _filled(part: Any, ports: Mapping[str, torch.Tensor], prefix: str) -> Any:
    result = copy.copy(part)
    result.layers = [copy.copy(layer) for layer in part.layers]
    for index, layer in enumerate(result.layers):
        for name, attribute in _SLOTS.items():
            if (port := f"{prefix}.{index}.{name}") in ports:
                setattr(layer, attribute, ports[port])
        for name, attribute in _STATES.items():
            if held := getattr(layer, attribute, None):
                names = {number: f"{prefix}.{index}.{name}{number or ''}" for number in held}
                # Models write to these in place.
                states = {n: ports[port].clone() for n, port in names.items() if port in ports}
                setattr(layer, attribute, held | states)
    return result
