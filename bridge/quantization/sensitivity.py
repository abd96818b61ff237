"""Sensitivity analysis: the error from quantizing each weight or activation alone, and all."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial

import numpy as np

from bridge.ir import Array, Graph, Node, Value, ops, rebuild
from bridge.ir.graph import topological
from bridge.ir.loops import Bodies
from bridge.ir.node import Args
from bridge.ir.shapes.dim import typical
from bridge.ir.types import float32
from bridge.progress import counting
from bridge.quantization.activations import QuantizationPoints, Ranges, fake_quantize
from bridge.quantization.parameters import QuantizedWeight
from bridge.quantization.running import watching
from bridge.quantization.samples import Feed, Samples
from bridge.quantization.weights import Weight
from bridge.report.model import OutputLoss

Inputs = Mapping[str, Value]

# Each weight is tried on one sample, or on up to this many if there are few weights.
_MOST_TRIALS, _RUNS = 4, 64
# Multiplications to spend on trying the weights.
_WORK, _FEWEST_GROUPS = 1e12, 32


def _results(graph: Graph, carried: Mapping[str, str]) -> dict[str, Value]:
    """The outputs but for the state, unless there is nothing else."""
    return {n: y for n, y in graph.outputs.items() if n not in carried.values()} or graph.outputs


def _probe_tensors(graph: Graph, carried: Mapping[str, str]) -> list[Value]:
    """The floats that show how the results change. A class or a token moves too seldom."""
    found, waiting, bodies = {}, list(_results(graph, carried).values()), Bodies(graph.nodes)
    while waiting:
        value = waiting.pop()
        if value not in found and value.node not in bodies and not value.is_static:
            found[value] = value.dtype.is_float
            waiting += () if found[value] else value.node.operands
    if carried and (last := graph.inputs.get("last")):
        # A generating model gives logits for one token, but all before that pick tell as much.
        picks = (node.operands for node in graph.nodes if node.op is ops.gather)
        found |= {x: x.dtype.is_float for x, at in picks if last.node in topological([at])}
    return [value for value, is_float in found.items() if is_float]


def _squares(actual: Array, expected: Array) -> Array:
    """The sums of squares of the error, and of the expected values where they are finite."""
    if actual.shape != expected.shape:
        return np.full(2, np.square(expected[np.isfinite(expected)], dtype=np.float64).sum())
    finite = np.isfinite(expected)
    wanted = expected[finite].astype(np.float64)
    return np.array([np.square(actual[finite] - wanted).sum(), np.square(wanted).sum()])


def _share(squares: Array) -> float:
    """The relative squared error, made finite for JSON."""
    return float(np.nan_to_num(squares[0] / (squares[1] or 1), nan=1, posinf=1))


def _groups(weights: Sequence[Weight]) -> list[list[Weight]]:
    """Each weight alone. If that would take too long, with its likes in the next few blocks."""
    work = sum(
        w.value.size * typical(layer.output.size) // w.value.shape[w.axis]
        for w in weights
        for layer in w.layers
        if layer.op is not ops.gather
    )
    most = math.ceil(len(weights) / max(_FEWEST_GROUPS, _WORK / max(work, 1)))
    alike: defaultdict[Hashable, list[Weight]] = defaultdict(list)
    for weight in weights:
        origin = weight.layers[0].origin
        alike[weight.value.shape, re.sub(r"\d+", "", origin.module or origin.name)].append(weight)
    return [kind[at : at + most] for kind in alike.values() for at in range(0, len(kind), most)]


def weight_sensitivities(
    graph: Graph, rounded: Mapping[Weight, QuantizedWeight], samples: Samples
) -> dict[Weight, float]:
    """The results' mean relative squared error when only that weight is quantized."""
    names = {weight.value: f"watched.weight.{index}" for index, weight in enumerate(rounded)}
    exact = {names[w.value]: np.ascontiguousarray(w.tensor.array()) for w in rounded}
    groups = _groups(list(rounded))

    def freed(old: Value, new: Value, inputs: Inputs) -> Value:
        return inputs[names[old]] if old in names else new

    def rounding(group: Sequence[Weight]) -> Feed:
        return {names[w.value]: w.from_matrix(rounded[w].dequantized()) for w in group}

    changes = [partial(rounding, group) for group in groups]
    errors = _sensitivities(graph, freed, exact, changes, samples)
    return {
        w: error / len(group) for group, error in zip(groups, errors, strict=True) for w in group
    }


def activation_sensitivities(
    graph: Graph, ranges: Ranges, samples: Samples
) -> dict[Hashable, float]:
    """The results' mean relative squared error when only that activation is quantized."""
    points = QuantizationPoints(graph).names
    switches = {name: f"watched.switch.{index}" for index, name in enumerate(ranges)}

    def switched(old: Value, new: Value, inputs: Inputs) -> Value:
        if (name := points.get(old)) not in switches:
            return new
        return new + inputs[switches[name]] * (fake_quantize(new, ranges[name]) - new)

    off = {switch: np.zeros((), np.float32) for switch in switches.values()}
    changes: list[Callable[[], Feed]] = [
        partial(dict, {switch: np.ones((), np.float32)}) for switch in off
    ]
    return dict(zip(switches, _sensitivities(graph, switched, off, changes, samples), strict=True))


def _sensitivities(
    graph: Graph,
    opened: Callable[[Value, Value, Inputs], Value],
    exact: Feed,
    changes: Sequence[Callable[[], Feed]],
    samples: Samples,
) -> list[float]:
    """`opened` makes values depend on further inputs, which change nothing if they are `exact`."""
    if not (changes and (values := _probe_tensors(graph, samples.carried))):
        return [0.0] * len(changes)
    outputs = {f"value.{index}": value for index, value in enumerate(values)}
    state = {name: graph.outputs[name] for name in samples.carried.values()}
    added = {name: ops.input(name, float32, x.shape) for name, x in exact.items()}

    def visit(node: Node, args: Args) -> list[Value]:
        pairs = zip(node.outputs, node.with_args(args).outputs, strict=True)
        return [opened(old, new, added) for old, new in pairs]

    listed = [*graph.inputs.values(), *added.values()]
    free = rebuild(Graph(outputs | state, listed, graph.input_types, binders=graph.binders), visit)
    count, errors = max(1, min(_MOST_TRIALS, _RUNS // len(exact))), []
    with watching(free, [free.outputs[name] for name in outputs], samples.carried) as runner:
        # A sequence's second piece has a past, as most have.
        chosen = ([feed | exact for feed in sample[:2]] for sample in samples.all[:count])
        trials = [list(runner.steps(sample))[-1] for sample in chosen]
        for change in counting("Trying each layer", changes):
            changed, squares = change(), np.zeros((len(values), 2))
            for feed, expected in trials:
                actual = list(runner.run(feed | changed).values())
                squares += [_squares(*pair) for pair in zip(actual, expected, strict=False)]
            errors.append(float(np.mean([*map(_share, squares)])))
    return errors


def output_losses(exact: Graph, rounded: Graph, samples: Samples) -> tuple[OutputLoss, ...]:
    names = list(_results(exact, samples.carried))
    squares, answers = np.zeros((len(names), 2)), np.zeros((len(names), 2))
    with (
        watching(exact, [exact.outputs[name] for name in names], samples.carried) as before,
        watching(rounded, [rounded.outputs[name] for name in names], samples.carried) as after,
    ):
        for sample in counting("Measuring the result", samples.all):
            for (_, expected), (_, actual) in zip(
                before.steps(sample), after.steps(sample), strict=True
            ):
                pairs = list(zip(actual, expected, strict=True))
                squares += [_squares(*pair) for pair in pairs]
                answers += [_agreeing(*pair) for pair in pairs]
    return tuple(
        OutputLoss(name, _share(errors) ** 0.5, float(same / count) if count else None)
        for name, errors, (same, count) in zip(names, squares, answers, strict=True)
    )


def _agreeing(actual: Array, expected: Array) -> tuple[int, int]:
    """How many answers are the same, of how many: integers, or top scores on the last axis."""
    if expected.dtype.kind == "f":
        if not (expected.ndim and expected.size and actual.size and expected.shape[-1] > 1):
            return 0, 0
        actual, expected = actual.argmax(-1), expected.argmax(-1)
    return int(np.sum(actual == expected)) if actual.shape == expected.shape else 0, expected.size
