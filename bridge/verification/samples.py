"""Inputs to verify on: generated ones that the model can take, or a user's."""

import re
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from bridge.errors import InputError, UsageError
from bridge.ir import Array, DataType, Graph, Value, ops
from bridge.runtimes.ports import Port, check_inputs

Feed = dict[str, Array]
_MASK = re.compile(r"masks?([:._]\d+)?$", re.IGNORECASE)
_BYTES = ("int8", "uint8")
_PASSES_INDICES_ON = (ops.cast, ops.add, ops.sub, ops.max, ops.min, ops.clamp)


def ports_of(graph: Graph) -> dict[str, Port]:
    return {name: Port(graph.input_types[name], v.shape) for name, v in graph.inputs.items()}


def generate(graph: Graph, seed: int, positive: bool = False) -> Feed:
    """Seeded inputs. Indices stay inside the tables that they index, and masks end in padding."""
    rng, limits = np.random.default_rng(seed), _index_limits(graph)
    feed = {}
    data: Array
    for name, port in ports_of(graph).items():
        shape, limit = port.shape, limits.get(graph.inputs[name])
        if _MASK.search(name) and shape:
            padding = shape[-1] // (4 + 2 * seed)
            data = np.broadcast_to(np.arange(shape[-1]) < shape[-1] - padding, shape)
        elif port.numpy.kind == "f":
            data = rng.uniform(0.1, 0.9, shape) if positive else rng.standard_normal(shape)
        elif port.dtype == "bool":
            data = rng.random(shape) < 0.7
        elif "position" in name.lower() and shape:
            # A single position is that of a step through a cache, which 0 would leave unread.
            start = 1 + seed if shape[-1] == 1 else 0
            data = np.broadcast_to((start + np.arange(shape[-1])) % (limit or 2**31), shape)
        elif limit:
            data = rng.integers(0, min(limit, np.iinfo(port.numpy).max), shape)
        else:
            # Never 0, which may be a divisor or a length. Bytes are pixels or quantized values.
            low, high = DataType(port.dtype).bounds if port.dtype in _BYTES else (1, 7)
            data = rng.integers(int(low), int(high), shape, endpoint=True)
            data = np.where(data == 0, 1, data)
        feed[name] = np.asarray(data).astype(port.numpy, order="C")
    return feed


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
            found[indices] = min(shape[axis] for axis in axes)
        limits |= {value: min(size, limits.get(value, size)) for value, size in found.items()}
    return limits


def read_data(data: Mapping[str, Any] | Path) -> Mapping[str, Any]:
    if isinstance(data, Mapping):
        return data
    try:
        with np.load(data, allow_pickle=False) as archive:
            return dict(archive)
    except OSError as error:
        raise InputError(f"cannot read {data}: {error.strerror or error}") from error
    except (ValueError, TypeError, AttributeError, EOFError, zipfile.BadZipFile) as error:
        raise InputError(
            f"{data} is not a .npz file of arrays. Write one with numpy.savez(file, name=array)."
        ) from error


def from_examples(graph: Graph, examples: Any) -> Feed | None:
    """Example inputs as a feed, if they map onto the graph's inputs one to one."""
    if examples is None or len(examples) != len(graph.inputs):
        return None
    named = (
        examples
        if isinstance(examples, Mapping)
        else dict(zip(graph.inputs, examples, strict=True))
    )
    try:
        arrays = {
            name: np.asarray(given.detach() if hasattr(given, "detach") else given)
            for name, given in named.items()
        }
        return check_inputs(ports_of(graph), arrays)
    except (UsageError, TypeError, ValueError):
        return None


def varied(feed: Feed) -> Feed:
    """Other inputs that are as valid as these: each array's own values, in reverse order."""
    return {name: np.flip(array).copy() for name, array in feed.items()}
