"""Chooses how to round a model by what it computes on typical inputs. See docs/compression.md."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass

from bridge.ir import Graph
from bridge.ir.types import int8, uint4
from bridge.quantization.activations import Ranges, to_integers
from bridge.quantization.hessian import gather_moments
from bridge.quantization.parameters import INT8_STEPS, Compensation, Rounded, nearest
from bridge.quantization.ranges import activation_ranges
from bridge.quantization.samples import Samples
from bridge.quantization.sensitivity import harm_by_place, harm_by_weight, output_losses
from bridge.quantization.weights import Choices, Compressor, Storage, Weight, weights_of
from bridge.report.model import LayerLoss, Loss

# The share of the weights that may take twice the bits, where their layers suffer most.
_WIDER_SHARE = {uint4: 1 / 4, int8: 1 / 20}
# Activations stay in floats until the others cause no more than this error, up to this share.
_SLIGHT_ERROR, _FLOAT_SHARE = 0.01, 1 / 6
_REPORTED_LAYERS = 5


@dataclass(frozen=True)
class Plan:
    """How to round a model. Its weights are those of the optimized graph `exact`."""

    source: Graph
    exact: Graph
    choices: Choices
    ranges: Ranges
    loss: Loss


def calibrate(
    source: Graph, exact: Graph, samples: Samples, storage: Storage, max_weight: int | None
) -> Plan:
    """With `max_weight`, the bound of the target's integer kernels, activations are quantized."""
    (used, held), carried = samples.split(), samples.carried
    weights = list(weights_of(exact).values())
    integers, steps = max_weight is not None, max_weight or INT8_STEPS
    rounded: dict[Weight, Rounded] = {}
    for moments in gather_moments(exact, weights, used, carried):
        compensation = Compensation(moments.sums(), moments.rows)
        for weight in moments.weights:
            rounded[weight] = compensation.round(weight.matrix(), weight.type_in(storage), steps)
    rounded = {w: rounded.get(w) or nearest(w.matrix(), w.type_in(storage), steps) for w in weights}
    harms = harm_by_weight(exact, rounded, used, carried)
    wider = [] if integers else _most_harmed(harms, rounded, storage)
    chosen: dict[Weight, Rounded | None] = {**rounded}
    chosen |= {w: nearest(w.matrix(), int8) if storage == "int4" else None for w in wider}
    choices: dict[Hashable, Rounded | None] = {w.identity: grid for w, grid in chosen.items()}
    ranges = activation_ranges(exact, used, carried) if integers else {}
    ranges = _without_the_worst(ranges, harm_by_place(exact, ranges, used, carried))
    result = to_integers(exact, ranges, choices, signed=False) if integers else exact
    result = Compressor(storage, choices).compress(result)
    worst = sorted((w for w in weights if w not in wider), key=harms.__getitem__, reverse=True)
    loss = Loss(
        len(used),
        len(held) if len(samples.all) > 1 else 0,
        output_losses(exact, result, held, carried),
        tuple(
            LayerLoss(str(w.layers[0].origin), rounded[w].dtype.bits, harms[w] ** 0.5)
            for w in worst[:_REPORTED_LAYERS]
        ),
        tuple(str(weight.layers[0].origin) for weight in wider),
    )
    return Plan(source, exact, choices, ranges, loss)


def _without_the_worst(ranges: Ranges, harms: Mapping[Hashable, float]) -> Ranges:
    """One scale cannot serve a tensor whose channels differ widely in size."""
    kept, fewest = (
        sorted(ranges, key=harms.__getitem__),
        len(ranges) - int(len(ranges) * _FLOAT_SHARE),
    )
    while len(kept) > fewest and sum(map(harms.__getitem__, kept)) > _SLIGHT_ERROR**2:
        kept.pop()
    return {name: ranges[name] for name in kept}


def _most_harmed(
    harms: Mapping[Weight, float], rounded: Mapping[Weight, Rounded], storage: Storage
) -> list[Weight]:
    """The weights whose harm is greatest for their size, and above the average."""
    dtype = uint4 if storage == "int4" else int8
    sizes = {weight: weight.value.size for weight in harms if rounded[weight].dtype == dtype}
    total, chosen = sum(sizes.values()), []
    room, average = total * _WIDER_SHARE[dtype], sum(harms[w] for w in sizes) / max(total, 1)
    for weight in sorted(sizes, key=lambda weight: harms[weight] / sizes[weight], reverse=True):
        if sizes[weight] <= room and harms[weight] > average * sizes[weight]:
            chosen.append(weight)
            room -= sizes[weight]
    return chosen
