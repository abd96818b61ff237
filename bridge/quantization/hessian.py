"""Collects each layer's Hessian for GPTQ: the sum of its input rows' outer products."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from bridge.errors import InputError
from bridge.ir import Array, Graph, Node, ops
from bridge.ir.loops import Bodies
from bridge.ir.matching import unreshaped
from bridge.ir.shapes.dim import typical
from bridge.progress import counting
from bridge.quantization.running import watching
from bridge.quantization.samples import Samples
from bridge.quantization.weights import Weight

# For the sums and the activations of the layers that one pass over the samples serves.
_PASS_BYTES = 768 << 20
_MOST_FEATURES = 8192
_ROWS_AT_ONCE = 512
# Neighbouring windows of an image say much the same.
_MOST_WINDOWS = 512


class Hessian:
    """The Hessian that some weights share, since their layers have the same inputs."""

    def __init__(self, weights: Sequence[Weight]) -> None:
        self.weights, self.layers, self.rows = weights, weights[0].layers, 0
        self._sums = np.zeros((_features(weights[0]),) * 2, np.float32)
        self._waiting: list[Array] = []

    def add(self, layer: Node, input: Array) -> None:
        if layer.op is ops.conv2d:
            input = _windows(layer, input, np.random.default_rng(self.rows))
        self._waiting.append(rows := input.reshape(-1, len(self._sums)))
        self.rows += len(rows)
        if sum(map(len, self._waiting)) >= _ROWS_AT_ONCE:
            self.sums()

    def sums(self) -> Array:
        if self._waiting:
            rows, self._waiting = np.concatenate(self._waiting), []
            with np.errstate(all="ignore"):
                self._sums += rows.T @ rows
        if not np.isfinite(self._sums.diagonal()).all():
            raise InputError(
                f"on the calibration data, the input of {self.layers[0].origin} is NaN or too large"
            )
        return self._sums


def _features(weight: Weight) -> int:
    return weight.value.size // weight.value.shape[weight.axis]


def _windows(conv: Node, image: Array, rng: np.random.Generator) -> Array:
    """Some of a convolution's windows, each with its cells in the filter's order."""
    args = conv.args
    image = image.transpose([args["input_layout"].index(axis) for axis in "nchw"])
    image = np.pad(image, [(0, 0), (0, 0), args["padding"][:2], args["padding"][2:]])
    sizes = [args["filter"].shape[args["filter_layout"].index(axis)] for axis in "hw"]
    (down, across), (tall, wide) = args["strides"], args["dilations"]
    spans = [(sizes[0] - 1) * tall + 1, (sizes[1] - 1) * wide + 1]
    view = sliding_window_view(image, spans, (2, 3))[:, :, ::down, ::across, ::tall, ::wide]
    view = view.transpose(
        0, 2, 3, *({"i": 1, "h": 4, "w": 5}[x] for x in args["filter_layout"] if x != "o")
    )
    places = rng.permutation(np.prod(view.shape[:3]))[:_MOST_WINDOWS]
    return np.asarray(view[np.unravel_index(places, view.shape[:3])])


def _multiplies_rows(layer: Node, weight: Weight) -> bool:
    input = layer.operands[0]
    if layer.op is ops.conv2d:
        return layer.args["groups"] == 1 and layer.args["filter"] is weight.value
    if layer.op not in (ops.gemm, ops.matmul) or layer.args.get("a_transpose"):
        return False
    is_flipped = layer.args.get("b_transpose", False) == (layer.operands[1] is weight.value)
    return (
        weight.value.rank == 2 and not input.is_static and weight.axis == (0 if is_flipped else 1)
    )


def _passes(graph: Graph, weights: Sequence[Weight]) -> Iterator[list[list[Weight]]]:
    """The weights that can be calibrated, by their inputs, in as many passes as memory needs."""
    bodies = Bodies(graph.nodes)
    alike: defaultdict[Hashable, list[Weight]] = defaultdict(list)
    for weight in weights:
        if _features(weight) <= _MOST_FEATURES and all(
            _multiplies_rows(layer, weight) and layer not in bodies for layer in weight.layers
        ):
            inputs = (x if x.op is ops.conv2d else unreshaped(x.operands[0]) for x in weight.layers)
            alike[_features(weight), *inputs].append(weight)
    chosen: list[list[Weight]] = []
    room = _PASS_BYTES
    for group in alike.values():
        inputs_size = sum(typical(layer.operands[0].size) for layer in group[0].layers)
        need = 4 * (_features(group[0]) * (_features(group[0]) + _ROWS_AT_ONCE) + inputs_size)
        if chosen and need > room:
            yield chosen
            chosen, room = [], _PASS_BYTES
        chosen.append(group)
        room -= need
    if chosen:
        yield chosen


def collect_hessians(
    graph: Graph, weights: Sequence[Weight], samples: Samples
) -> Iterator[Hessian]:
    passes = list(_passes(graph, weights))
    for number, groups in enumerate(passes, 1):
        found = [Hessian(group) for group in groups]
        readers = [(hessian, layer) for hessian in found for layer in hessian.layers]
        part = f" ({number} of {len(passes)})" if len(passes) > 1 else ""
        with watching(
            graph, [layer.operands[0] for _, layer in readers], samples.carried
        ) as runner:
            for sample in counting(f"Running the samples{part}", samples.all):
                for _, inputs in runner.steps(sample):
                    for (hessian, layer), input in zip(readers, inputs, strict=True):
                        hessian.add(layer, input)
        del readers, runner
        for _ in counting(f"Rounding the weights{part}", groups):
            yield found.pop()
