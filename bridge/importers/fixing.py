"""Inputs that the user makes constants, with `--fix`."""

import json
import re
import shlex
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np

from bridge.errors import UsageError, it_has
from bridge.ir import Array, Graph, Model, Value, ops, rebuild
from bridge.ir.evaluate import trace
from bridge.ir.graph import topological
from bridge.ir.shapes.dim import Dim, same

# An input of this many elements at most is taken for a setting.
_SETTING_SIZE = 1


def as_array(name: str, given: Any) -> Array:
    """Text is read as JSON, where the outer brackets may be left out."""
    try:
        if isinstance(given, str):
            text = re.sub("true|false", lambda word: word[0].lower(), given, flags=re.IGNORECASE)
            given = json.loads(f"[{text}]" if "," in text and "[" not in text else text)
        array = np.asarray(given.detach().cpu() if hasattr(given, "detach") else given)
    except (ValueError, TypeError, RecursionError):
        array = np.asarray(None)
    if array.dtype.kind not in "biuf":
        raise UsageError(
            f"--fix {name} needs a number, true, false or a list of them, not {given!r:.80}"
        )
    return array


def check_names(fix: Collection[str], inputs: Collection[str]) -> None:
    for name in (name for name in fix if name not in inputs):
        raise UsageError(f"the model has no input {name!r} to fix.{it_has(name, inputs)}")


def fitted(name: str, array: Array, element: str, shape: Sequence[int]) -> Array:
    """A value in its input's type and shape. A single number fills that."""
    if array.ndim and not same(array.shape, tuple(shape)):
        raise UsageError(f"--fix {name} has the shape {list(array.shape)}, not {list(shape)}")
    if free := [size for size in shape if isinstance(size, Dim)]:
        raise UsageError(
            f"--fix {name} needs a size for each axis of {list(shape)}. Give all its values as a "
            f"list, or add: --dim {shlex.quote(f'{free[0]}=1')}"
        )
    with np.errstate(all="ignore"):
        typed = array.astype(element)
    if typed.dtype.kind != "f" and not np.array_equal(typed, array):
        raise UsageError(f"--fix {name}: {element} cannot hold {array.tolist()!r:.80}")
    return np.array(np.broadcast_to(typed, shape), order="C")


def with_fixed_inputs(model: Model, fix: Mapping[str, Array]) -> Model:
    """For a source that is a graph already."""

    def fixed(graph: Graph) -> Graph:
        check_names(fix, graph.inputs)
        constants = {
            x.node: ops.constant(fitted(name, fix[name], graph.input_types[name], x.shape), x.dtype)
            for name, x in graph.inputs.items()
            if name in fix
        }
        return rebuild(graph, lambda node, _: constants.get(node))

    return model.map(fixed) if fix else model


def advice_to_decide(condition: Value, wanted: bool) -> str:
    """The `--fix` that gives a condition this value, if it depends on settings alone."""
    nodes = topological([condition])
    inputs = {node.args["name"]: node.output for node in nodes if node.op is ops.input}
    if not inputs or not all(same(x.size, _SETTING_SIZE) for x in inputs.values()):
        return ""
    values = dict.fromkeys(inputs, "VALUE")
    if len(inputs) == 1 and not any(node.is_dynamic for node in nodes):
        [(name, x)] = inputs.items()
        numbers = [n.output for n in nodes if n.output.is_constant and n.output.size == 1]
        for number in (*(n.node.args["tensor"].array() for n in numbers), 0, 1):
            tried = np.reshape(number, x.shape).astype(x.dtype.numpy)
            *_, (_, results) = trace([condition], {x: tried})
            if bool(results[condition.index].item()) == wanted:
                values[name] = str(tried.item())
                break
    flags = " ".join(f"--fix {shlex.quote(f'{name}={value}')}" for name, value in values.items())
    return f"It is in a branch that the inputs choose. To convert one branch alone, add: {flags}"
