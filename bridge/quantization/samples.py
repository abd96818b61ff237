"""A user's typical inputs, checked and cut into runs of one of the model's graphs."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from bridge.errors import InputError, UsageError
from bridge.generation.images import image_inputs
from bridge.generation.settings import DECODER, ENCODER, Settings
from bridge.importers.renaming import with_keys
from bridge.ir import Array, Graph, Model, dynamic
from bridge.ir.links import feeders
from bridge.ir.shapes.dim import Dim, is_dynamic
from bridge.optimize.boundaries import preprocessing
from bridge.quantization.text import Text, read_text
from bridge.reads import note_read
from bridge.runtimes.ports import (
    Port,
    check_graph_inputs,
    first_state,
    input_ports,
    on_the_graph_that_takes,
)
from bridge.textfile import read_arrays

Feed = dict[str, Array]
# One run, or for a model with a cache the runs that follow each other.
Sample = Sequence[Feed]
Calibration = str | os.PathLike[str] | Mapping[str, Any] | Iterable[Mapping[str, Any]]
Given = Text | Mapping[str, Any] | list[Mapping[str, Any]]

_HELD_BACK_EVERY = 8
_WINDOW_TOKENS = 128


@dataclass(frozen=True)
class Samples:
    """For the graph of this name. `carried` names the output that feeds each state input."""

    graph: str
    all: Sequence[Sample]
    carried: Mapping[str, str] = field(default_factory=dict)

    def split(self) -> tuple["Samples", "Samples"]:
        """The samples to calibrate on, and those held back. A single sample has to be both."""
        held = range(len(self.all) - 1, -1, -_HELD_BACK_EVERY)
        used = [sample for index, sample in enumerate(self.all) if index not in held]
        return replace(self, all=used or self.all), replace(self, all=[self.all[i] for i in held])


def read_calibration(given: Calibration, source: Any, trust_code: bool) -> Given:
    """All that can be read and checked before the model is."""
    if isinstance(given, str | os.PathLike):
        note_read(path := Path(given))
        if path.suffix.lower() in (".npz", ".npy"):
            return read_arrays(path)
        return read_text(path, source, trust_code)
    if isinstance(given, Mapping):
        return given
    listed = list(given) if isinstance(given, Iterable) else [given]
    if not all(isinstance(sample, Mapping) for sample in listed):
        raise UsageError(
            "calibration must be a file, or a list with a dict of inputs for each sample"
        )
    return listed


def samples_for(model: Model, given: Given, renames: Mapping[str, str]) -> Samples:
    if not given:
        raise InputError("the calibration data has no samples")
    try:
        if "generation" in model.metadata and ENCODER not in model.components:
            return _of_sequences(model, given)
        graphs = model.graphs_of(ENCODER) or model.graphs
        return on_the_graph_that_takes(graphs, None, partial(_of_runs, model, given, renames))
    except UsageError as error:
        raise InputError(f"the calibration data does not suit the model: {error}") from error


def _of_runs(model: Model, given: Given, renames: Mapping[str, str], name: str) -> Samples:
    """Feeds that leave a model's state out are the steps of a stream, which carries it."""
    graph = model.graphs[name]
    ports = input_ports(graph)

    def named(arrays: Mapping[str, Any]) -> Mapping[str, Any]:
        return arrays if arrays.keys() <= ports.keys() else with_keys(arrays, renames)

    if isinstance(given, Text):
        given = _tokenized(given, graph, renames)
    if not isinstance(given, Mapping):
        feeds = [*map(named, given)]
    elif len(ports) == 1 and all(name.startswith("arr_") for name in named(given)):
        # numpy.savez numbers the arrays that it is given without names.
        feeds = [x for one in given.values() for x in _unstacked(dict.fromkeys(ports, one), graph)]
    else:
        feeds = [*_unstacked(named(given), graph)]
    carried = {
        input: output
        for output, input in model.state.items()
        if input not in feeds[0] and not is_dynamic(graph.inputs[input].shape)
    }
    zeros, runs = first_state(graph, {}, carried), []
    for index, feed in enumerate(feeds):
        try:
            typed = {port: _typed(port, x, ports.get(port)) for port, x in feed.items()}
            runs.append(check_graph_inputs(graph, typed | zeros))
        except UsageError as error:
            raise UsageError(f"in sample {index}, {error}") from error
    length = -(-len(runs) // _HELD_BACK_EVERY) if carried else 1
    return Samples(name, [runs[at : at + length] for at in range(0, len(runs), length)], carried)


def _typed(name: str, given: Any, port: Port | None) -> Array:
    """NumPy's default types are taken for the port's, where the values fit."""
    try:
        array = np.asarray(given.detach() if hasattr(given, "detach") else given)
    except (TypeError, ValueError) as error:
        raise UsageError(f"input {name!r} is not an array: {error}") from error
    if port is None or array.dtype.kind not in "biuf":
        return array
    if port.numpy.kind == "f" and array.dtype.kind != "f" and array.max(initial=0) > 1:
        return array  # Such as an image's bytes, which are yet to be normalized.
    with np.errstate(all="ignore"):
        typed = array.astype(port.numpy, copy=False)
    if np.isnan(array).any() or np.isposinf(typed).any():
        raise UsageError(f"input {name!r} holds NaN or infinity")
    return typed if port.numpy.kind == "f" or np.array_equal(typed, array) else array


def _unstacked(arrays: Mapping[str, Any], graph: Graph) -> list[Feed]:
    """Samples lie along an extra first axis, or along the batch axis, which an image lacks."""
    stacks, ports, raw = {}, input_ports(graph), preprocessing(graph)
    for name, array in ((name, np.asarray(given)) for name, given in arrays.items()):
        shape = ports[name].shape if name in ports else None
        if shape is not None and array.ndim == len(shape) > 0:
            size = shape[0]
            batch = size.scope.ranges.get(str(size), (1,))[0] if isinstance(size, Dim) else size
            assert isinstance(batch, int)
            if graph.inputs[name].node not in raw and (whole := len(array) // batch):
                array = array[: whole * batch].reshape(whole, batch, *array.shape[1:])
            elif len(array):
                array = array[None]
        stacks[name] = np.atleast_1d(array)
    counts = {name: len(stack) for name, stack in stacks.items()}
    if len({count for name, count in counts.items() if name in ports}) > 1:
        listed = ", ".join(f"{name!r} has {count}" for name, count in counts.items())
        raise UsageError(f"the inputs differ in their number of samples: {listed}")
    if not min(counts.values()):
        raise InputError("the calibration data has no samples")
    return [dict(zip(stacks, parts, strict=True)) for parts in zip(*stacks.values(), strict=False)]


def _tokenized(text: Text, graph: Graph, renames: Mapping[str, str]) -> Mapping[str, Array]:
    ids = graph.inputs.get(renames.get("input_ids", "input_ids"))
    if ids is None or ids.rank != 2:
        raise UsageError("text needs a model that takes input_ids. Give a .npz file instead.")
    length, scope = ids.shape[1], dynamic.scope_of(graph)
    if isinstance(length, Dim) and scope:
        length = (dynamic.nearest(scope, {str(length): _WINDOW_TOKENS}) or {})[str(length)]
    arrays = with_keys(text.windows(length), renames)
    if missing := [name for name in graph.inputs if name not in arrays]:
        raise UsageError(f"text gives no {', '.join(missing)}. Give a .npz file instead.")
    batch = 1 if isinstance(ids.shape[0], Dim) else ids.shape[0]
    # Repeats windows where they do not fill the last batch.
    count = -(-len(arrays[ids.node.args["name"]]) // batch)
    return {name: np.resize(arrays[name], (count, batch, length)) for name in graph.inputs}


def _of_sequences(model: Model, given: Given) -> Samples:
    """A generating model's samples are sequences of tokens, which `prefill` takes in pieces."""
    settings, width = Settings.of(model.metadata), model.graphs["prefill"].inputs["input_ids"].size
    room = settings.capacity // width * width
    if isinstance(given, Text):
        windows = given.windows(min(room, max(width, 2 * _WINDOW_TOKENS)))
        pairs = zip(windows["input_ids"], windows["attention_mask"], strict=True)
        given = [{"input_ids": ids[mask > 0]} for ids, mask in pairs]
    samples: list[Sample] = []
    for arrays in [given] if isinstance(given, Mapping) else given:
        if "input_ids" not in arrays:
            raise UsageError("input 'input_ids' is missing")
        ids = _typed("input_ids", arrays["input_ids"], Port("int32", ()))
        if not ids.size:
            raise InputError("the calibration data has no samples")
        if ids.dtype != np.int32 or not ids.ndim:
            raise UsageError(
                f"input 'input_ids' must be tokens, not {Port(ids.dtype.name, ids.shape)}"
            )
        if ids.min() < 0 or ids.max() >= settings.vocabulary:
            raise UsageError(f"input 'input_ids' must be from 0 to {settings.vocabulary - 1}")
        rows = (in_pieces(row[:room], width) for row in ids.reshape(-1, ids.shape[-1]))
        blank = image_inputs(settings.image, [], [], 0, width) if settings.image else {}
        samples += [[feed | blank for feed in row] for row in rows]
    return Samples("prefill", samples, feeders(model.links, DECODER, DECODER))


def in_pieces(tokens: Array | Sequence[int], width: int) -> Sample:
    return [
        {
            "input_ids": np.resize(tokens[start : start + width], (1, width)).astype(np.int32),
            "position": np.array([start], np.int32),
            "last": np.array([min(width, len(tokens) - start) - 1], np.int32),
        }
        for start in range(0, len(tokens), width)
    ]
