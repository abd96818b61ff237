"""Measures the range that each quantized activation is to cover."""

import numpy as np

from bridge.errors import InputError
from bridge.ir import Graph
from bridge.progress import counting
from bridge.quantization.activations import QuantizationPoints, Ranges
from bridge.quantization.running import watching
from bridge.quantization.samples import Samples


def activation_ranges(graph: Graph, samples: Samples) -> Ranges:
    """Each end is that of a typical run and a margin, so that one odd sample does not set it."""
    if not (names := QuantizationPoints(graph).names):
        return {}
    with watching(graph, list(names), samples.carried) as runner:
        reaches = np.array(
            [
                [(-array.min(initial=0), array.max(initial=0)) for array in arrays]
                for sample in counting("Measuring the activations", samples.all)
                for _, arrays in runner.steps(sample)
            ],
            np.float64,
        )
    for value, reach in zip(names, reaches.swapaxes(0, 1), strict=True):
        if not np.isfinite(reach).all():
            raise InputError(f"on the calibration data, {value.node.origin} gives NaN or infinity")
    ends = np.minimum(reaches.mean(0) + reaches.std(0), reaches.max(0))
    return {name: (-low, high) for name, (low, high) in zip(names.values(), ends, strict=True)}
