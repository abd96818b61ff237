"""Inputs to verify on: generated ones that the model can take, or a user's."""

import re
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from bridge.errors import UsageError
from bridge.importers.components import examples_for
from bridge.importers.options import ImportOptions
from bridge.importers.renaming import with_keys
from bridge.ir import Array, DataType, Graph, Value, checks, ops
from bridge.ir.matching import made_by, number
from bridge.ir.shapes.dim import bounds
from bridge.optimize.boundaries import preprocessing
from bridge.runtimes.ports import check_graph_inputs, first_state, input_ports

Feed = dict[str, Array]
_MASK = re.compile(r"masks?([:._]\d+)?$", re.IGNORECASE)
_LARGE_FLOAT = 30
_PATCHES = 12
_BYTES = ("int8", "uint8")
_PASSES_INDICES_ON = (ops.cast, ops.add, ops.sub, ops.max, ops.min, ops.clamp)


def generate(graph: Graph, seed: int, positive: bool = False) -> Feed:
    """Seeded inputs. Indices stay inside the tables that they index, and masks end in padding."""
    rng, limits = np.random.default_rng(seed), _index_limits(graph)
    feed = {}
    data: Array
    for name, port in input_ports(graph).items():
        shape, limit = graph.inputs[name].shape, limits.get(graph.inputs[name])
        if _MASK.search(name) and shape:
            padding = shape[-1] // (4 + 2 * seed)
            data = np.broadcast_to(np.arange(shape[-1]) < shape[-1] - padding, shape)
        elif port.numpy.kind == "f":
            data = rng.uniform(0.1, 0.9, shape) if positive else rng.standard_normal(shape)
        elif port.dtype == "uint8" and graph.inputs[name].node in preprocessing(graph):
            data = _image(rng, shape)
        elif port.dtype == "bool":
            data = rng.random(shape) < 0.7
        elif "position" in name.lower() and shape:
            # A single position is that of a step through a cache, which 0 would leave unread.
            start = 1 + seed if shape[-1] == 1 else 0
            data = np.broadcast_to((start + np.arange(shape[-1])) % (limit or 2**31), shape)
        elif limit:
            highest = min(limit - 1, np.iinfo(port.numpy).max)
            data = rng.integers(0, highest, shape, endpoint=True)
            if seed == 1 and data.size > 1:
                data.flat[0] = highest
            for token, count in _placeholders(graph, graph.inputs[name]).items():
                data[data == token] = token - 1
                data[..., : count // data[..., 0].size] = token
        else:
            # Never 0, which may be a divisor or a length. Bytes are pixels or quantized values.
            low, high = DataType(port.dtype).bounds if port.dtype in _BYTES else (1, 7)
            data = rng.integers(int(low), int(high), shape, endpoint=True)
            data = np.where(data == 0, 1, data)
        for check in (x.node.args for x in graph.checks):
            if _uncast(check["value"]) is graph.inputs[name]:
                data = np.clip(np.asarray(data, np.int64), check["low"], check["high"])
        feed[name] = np.asarray(data).astype(port.numpy, order="C")
    return feed


def _uncast(x: Value) -> Value:
    return _uncast(x.node.operands[0]) if checks.is_widening(x) else x


def _image(rng: "np.random.Generator", shape: Sequence[int]) -> Array:
    """Noise on patches of colour. Noise alone would shrink to an even grey."""
    rows, columns = (np.arange(side) * _PATCHES // side for side in shape[:2])
    patches = rng.integers(0, 192, (_PATCHES, _PATCHES, shape[2]))
    return patches[rows][:, columns] + rng.integers(0, 64, shape)


def with_large_floats(graph: Graph, feed: Feed) -> Feed | None:
    """Floats that reach past the bends of activations, such as ReLU6's. None without floats."""
    names = [name for name in _unmarked(graph) if feed[name].dtype.kind == "f"]
    return _reaching(feed, names, _LARGE_FLOAT, signed=False) if names else None


def with_large_integers(graph: Graph, feed: Feed, reach: int, signed: bool) -> Feed | None:
    """Integers up to `reach` for the inputs that integer arithmetic reads, if there are any."""
    computed_with: set[Value] = set()
    for node in reversed(graph.nodes):
        moves = node.op.moves_data or node.op is ops.cast
        if not node.output.dtype.is_float and (not moves or node.output in computed_with):
            computed_with.update(node.operands)
    free = computed_with - _index_limits(graph).keys()
    names = [
        name
        for name in _unmarked(graph)
        if graph.inputs[name] in free and feed[name].dtype.kind in "iu" and feed[name].itemsize >= 4
    ]
    return _reaching(feed, names, reach, signed) if names else None


def _unmarked(graph: Graph) -> list[str]:
    """The inputs whose names say nothing of their values."""
    return [n for n in graph.inputs if not (_MASK.search(n) or "position" in n.lower())]


def _reaching(feed: Feed, names: Sequence[str], reach: int, signed: bool) -> Feed:
    """The feed with these inputs spread up to `reach`. They keep their signs, unless `signed`."""
    rng, spread = np.random.default_rng(reach), dict(feed)
    for name in names:
        small = feed[name]
        sizes = rng.uniform(1, reach, small.size)
        sizes[:1] = reach
        may_flip = signed and small.dtype.kind != "u"
        signs = rng.choice([-1, 1], small.size) if may_flip else np.sign(small).ravel()
        spread[name] = (rng.permutation(sizes) * signs).astype(small.dtype).reshape(small.shape)
    return spread


def _index_limits(graph: Graph) -> dict[Value, int]:
    """For each value that ends up as indices, the size of the smallest axis that it indexes."""
    limits: dict[Value, int] = {}
    for node in reversed(graph.nodes):
        found = {}
        if node.op.moves_data or node.op in _PASSES_INDICES_ON:
            for limit in (limits[value] for value in node.outputs if value in limits):
                found = dict.fromkeys(node.operands, limit)
        if indices := node.args.get("indices"):
            shape = node.args["input"].shape
            axes = [node.args["axis"]] if "axis" in node.args else range(indices.shape[-1])
            found[indices] = min(max(bounds(shape[axis])[0], 1) for axis in axes)
        limits |= {value: min(size, limits.get(value, size)) for value, size in found.items()}
    return limits


def _placeholders(graph: Graph, ids: Value) -> dict[int, int]:
    """How often a token must occur, where each occurrence takes the next piece of an image."""

    def origin(value: Value) -> Value:
        while value.node.op in (ops.cast, ops.clamp, ops.reshape, ops.expand):
            value = value.node.args["input"]
        return value

    counts = {}
    for node in (node for node in graph.nodes if node.op is ops.gather):
        pieces, places = node.operands
        running = made_by(origin(places), ops.cumulative_sum)
        marks = running and running["exclusive"] and made_by(origin(running["input"]), ops.equal)
        if marks and origin(marks["a"]) is ids and (token := number(marks["b"])) is not None:
            counts[int(token)] = pieces.shape[0] * ids.size // places.size
    return counts


def from_examples(graph: Graph, reading: ImportOptions, variables: Collection[str]) -> Feed | None:
    """Example inputs as a feed, if they map onto the source's own inputs one to one."""
    examples, own = reading.example_inputs, [x for x in graph.inputs if x not in variables]
    if reading.components:
        component = reading.signature or next(iter(reading.components))
        examples = examples_for(examples, component, reading)
    if examples is None or reading.preprocess or len(examples) != len(own):
        return None
    named = (
        with_keys(examples, reading.rename)
        if isinstance(examples, Mapping)
        else dict(zip(own, examples, strict=True))
    )
    try:
        arrays = {
            name: np.asarray(given.detach() if hasattr(given, "detach") else given)
            for name, given in named.items()
        }
        return check_graph_inputs(graph, arrays | first_state(graph, arrays, variables))
    except (UsageError, TypeError, ValueError):
        return None


def varied(feed: Feed) -> Feed:
    """Other inputs that are as valid as these: each array's own values, in reverse order."""
    return {name: np.flip(array).copy() for name, array in feed.items()}
