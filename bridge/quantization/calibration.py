"""Calibration: chooses how to quantize a model by what it computes on typical inputs."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace

from bridge.ir import Graph
from bridge.ir.types import int8, uint4
from bridge.quantization.activations import Ranges, quantize_activations
from bridge.quantization.gptq import GPTQ
from bridge.quantization.hessian import collect_hessians
from bridge.quantization.parameters import INT8_LIMIT, QuantizedWeight, round_to_nearest
from bridge.quantization.ranges import activation_ranges
from bridge.quantization.samples import Samples
from bridge.quantization.sensitivity import (
    activation_sensitivities,
    output_losses,
    weight_sensitivities,
)
from bridge.quantization.weights import Choices, Storage, Weight, WeightQuantizer, weights_of
from bridge.report.model import LayerLoss, Loss

# The share of the weights that may take twice the bits, where their layers suffer most.
_MIXED_PRECISION_BUDGET = {uint4: 1 / 4, int8: 1 / 20}
# Activations stay in floats until the others cause no more than this error, up to this share.
_SLIGHT_ERROR, _FLOAT_SHARE = 0.01, 1 / 6
_REPORTED_LAYERS = 5


@dataclass(frozen=True)
class Plan:
    """How to quantize a model. Its weights are those of each calibrated graph's `exact` form."""

    exact: Mapping[Graph, Graph]
    choices: Choices
    ranges: Ranges
    loss: Loss

    def __or__(self, later: "Plan") -> "Plan":
        """With the plan of a component that follows, whose outputs are then the model's."""
        layers = sorted((*self.loss.worst_layers, *later.loss.worst_layers), key=lambda x: -x.error)
        wider = (*self.loss.wider_layers, *later.loss.wider_layers)
        loss = replace(
            later.loss, worst_layers=tuple(layers[:_REPORTED_LAYERS]), wider_layers=wider
        )
        choices, ranges = {**self.choices, **later.choices}, {**self.ranges, **later.ranges}
        return Plan({**self.exact, **later.exact}, choices, ranges, loss)


def calibrate(
    source: Graph, exact: Graph, samples: Samples, storage: Storage, max_weight: int | None
) -> Plan:
    """With `max_weight`, the bound of the target's integer kernels, activations are quantized."""
    used, held = samples.split()
    weights = list(weights_of(exact).values())
    integers, limit = max_weight is not None, max_weight or INT8_LIMIT
    rounded: dict[Weight, QuantizedWeight] = {}
    for hessian in collect_hessians(exact, weights, used):
        gptq = GPTQ(hessian.sums(), hessian.rows)
        for weight in hessian.weights:
            rounded[weight] = gptq.round(weight.matrix(), weight.type_in(storage), limit)
    rounded = {
        w: rounded.get(w) or round_to_nearest(w.matrix(), w.type_in(storage), limit)
        for w in weights
    }
    errors = weight_sensitivities(exact, rounded, used)
    wider = [] if integers else _most_sensitive(errors, rounded, storage)
    chosen: dict[Weight, QuantizedWeight | None] = {**rounded}
    chosen |= {w: round_to_nearest(w.matrix(), int8) if storage == "int4" else None for w in wider}
    choices: dict[Hashable, QuantizedWeight | None] = {w.identity: x for w, x in chosen.items()}
    ranges = activation_ranges(exact, used) if integers else {}
    ranges = _without_most_sensitive(ranges, activation_sensitivities(exact, ranges, used))
    result = quantize_activations(exact, ranges, choices, signed=False) if integers else exact
    result = WeightQuantizer(storage, choices).quantize(result)
    worst = sorted((w for w in weights if w not in wider), key=errors.__getitem__, reverse=True)
    loss = Loss(
        len(used.all),
        len(held.all) if len(samples.all) > 1 else 0,
        output_losses(exact, result, held),
        tuple(
            LayerLoss(str(w.layers[0].origin), rounded[w].dtype.bits, errors[w] ** 0.5)
            for w in worst[:_REPORTED_LAYERS]
        ),
        tuple(str(weight.layers[0].origin) for weight in wider),
    )
    return Plan({source: exact}, choices, ranges, loss)


def _without_most_sensitive(ranges: Ranges, errors: Mapping[Hashable, float]) -> Ranges:
    """One scale cannot serve a tensor whose channels differ widely in size."""
    kept = sorted(ranges, key=errors.__getitem__)
    fewest = len(ranges) - int(len(ranges) * _FLOAT_SHARE)
    while len(kept) > fewest and sum(map(errors.__getitem__, kept)) > _SLIGHT_ERROR**2:
        kept.pop()
    return {name: ranges[name] for name in kept}


def _most_sensitive(
    errors: Mapping[Weight, float], rounded: Mapping[Weight, QuantizedWeight], storage: Storage
) -> list[Weight]:
    """The weights whose sensitivity is greatest for their size, and above the average."""
    dtype = uint4 if storage == "int4" else int8
    sizes = {weight: weight.value.size for weight in errors if rounded[weight].dtype == dtype}
    total, chosen = sum(sizes.values()), []
    room = total * _MIXED_PRECISION_BUDGET[dtype]
    average = sum(errors[w] for w in sizes) / max(total, 1)
    for weight in sorted(sizes, key=lambda weight: errors[weight] / sizes[weight], reverse=True):
        if sizes[weight] <= room and errors[weight] > average * sizes[weight]:
            chosen.append(weight)
            room -= sizes[weight]
    return chosen
