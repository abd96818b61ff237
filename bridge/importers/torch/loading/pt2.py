"""Reads a .pt2 file without running any of it.

torch.export.load unpickles the sample inputs and some weights, evaluates size expressions, and
compiles the graph's names into Python. Here the graph is JSON, and the weights are mapped.
"""

import json
import math
import operator
import struct
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch

from bridge.errors import InputError
from bridge.importers.torch import structure
from bridge.importers.torch.aten.interpreter import FUNCTIONS
from bridge.importers.torch.internals import HigherOrderOperator, OpOverload, serialized_enum
from bridge.importers.torch.program import (
    Body,
    Input,
    Node,
    Program,
    Ref,
    StoredTensor,
    origin_of,
    refs_in,
)
from bridge.ir import Origin

_NO_GUARDS = (
    "The sizes take the same branches in the model's Python as those that it was exported with. "
    "A file from before PyTorch 2.9 does not record its conditions on them."
)
_SCHEMA_MAJOR = 8
_POSITIONAL = 1
_FIELDS = "treespec_namedtuple_fields"
_ENUMS = {"as_scalar_type": "DTYPE", "as_layout": "LAYOUT", "as_memory_format": "MEMORY_FORMAT"}
_STORED = {
    "parameter": "parameter_name",
    "buffer": "buffer_name",
    "tensor_constant": "tensor_constant_name",
}
_DAMAGE = (zipfile.BadZipFile, struct.error, LookupError, TypeError, ValueError, AttributeError)


class NeedsTrust(Exception):
    """Only torch.export.load can read the file. The message says why."""


def read(path: Path) -> Program:
    try:
        with zipfile.ZipFile(path) as file:
            return _Archive(path, file).program()
    except (*_DAMAGE, RuntimeError, StopIteration) as error:
        reason = f"{type(error).__name__}: {error}".partition("\n")[0]
        raise InputError(f"{path} is damaged ({reason}). Save it again.") from error


class _Archive:
    def __init__(self, path: Path, file: zipfile.ZipFile) -> None:
        self.path, self.file = path, file
        self.members = {info.filename.partition("/")[2]: info for info in file.infolist()}
        self.storages: dict[str, torch.Tensor] = {}

    def program(self) -> Program:
        if "models/model.json" not in self.members and any(
            "aotinductor" in m for m in self.members
        ):
            raise InputError(f"{self.path} is compiled code. Use torch.export.save on the program.")
        if "data/weights/model_weights_config.json" not in self.members:
            raise NeedsTrust("has an older format, whose weights are pickled")
        document = self._json("models/model.json")
        if document["schema_version"]["major"] != _SCHEMA_MAJOR:
            raise NeedsTrust("has a version of the format that webnn-bridge does not know")
        module = document["graph_module"]
        call, fields = module["module_call_graph"][0]["signature"], module.get(_FIELDS) or {}
        in_paths, out_paths = (
            _paths(json.loads(call[k])[1], fields) for k in ("in_spec", "out_spec")
        )
        input_names = iter(structure.argument_names(in_paths, call.get("forward_arg_names") or ()))
        output_names = map(structure.output_name, out_paths)
        outputs = [_tagged(spec) for spec in module["signature"]["output_specs"]]
        body = _body(module["graph"])
        results = zip(outputs, body.outputs, strict=True)
        return Program(
            body,
            list(self._arguments(module, input_names)),
            [next(output_names) if kind == "user_output" else None for kind, _ in outputs],
            {spec[key]: y for (_, spec), y in results for key in spec if key.endswith("_name")},
            {
                symbol: (bounds["min_val"] or 0, bounds["max_val"] or math.inf)
                for symbol, bounds in document["range_constraints"].items()
            },
            [str(guard) for guard in document.get("guards_code") or ()],
            [_NO_GUARDS] if document["range_constraints"] and "guards_code" not in document else [],
        )

    def _arguments(self, module: Any, input_names: Iterator[str]) -> Iterator[Any]:
        stored = {
            name: (f"data/{folder}/{entry['path_name']}", entry)
            for folder in ("weights", "constants")
            for name, entry in self._json(f"data/{folder}/model_{folder}_config.json")[
                "config"
            ].items()
        }
        for kind, spec in map(_tagged, module["signature"]["input_specs"]):
            if kind in _STORED:
                name = spec[_STORED[kind]]
                yield StoredTensor(name, self._tensor(*stored[name]))
            elif kind == "user_input" and "as_tensor" in spec["arg"]:
                meta = module["graph"]["tensor_values"][spec["arg"]["as_tensor"]["name"]]
                shape = [_size(size) for size in meta["sizes"]]
                yield Input(next(input_names), _enum("as_scalar_type", meta["dtype"]), shape)
            elif kind == "constant_input":
                next(input_names)
                yield _argument(spec["value"])
            elif kind == "token":
                yield None
            else:
                raise NeedsTrust("has a pickled object or a dynamic number as an input")

    def _json(self, member: str) -> Any:
        return json.loads(self.file.read(self.members[member]))

    def _tensor(self, member: str, entry: Any) -> torch.Tensor:
        if entry["use_pickle"]:
            raise NeedsTrust("has pickled weights")
        meta = entry["tensor_meta"]
        element = _enum("as_scalar_type", meta["dtype"])
        sizes, strides = ([size["as_int"] for size in meta[key]] for key in ("sizes", "strides"))
        if 0 in sizes:
            return torch.empty(sizes, dtype=element)
        if member not in self.storages:
            self.storages[member] = self._bytes(self.members[member])
        offset = meta["storage_offset"]["as_int"]
        return self.storages[member].view(element).as_strided(sizes, strides, offset)

    def _bytes(self, info: zipfile.ZipInfo) -> torch.Tensor:
        if info.compress_type != zipfile.ZIP_STORED:
            return torch.frombuffer(bytearray(self.file.read(info)), dtype=torch.uint8)
        with self.path.open("rb") as file:
            # The data follow the member's local header, its name and its extra field.
            file.seek(info.header_offset + 26)
            start = info.header_offset + 30 + sum(struct.unpack("<HH", file.read(4)))
        if not self.storages:
            self.mapped = np.memmap(self.path, np.uint8, "c")
        return torch.from_numpy(np.asarray(self.mapped[start : start + info.file_size]))


def _tagged(union: Any) -> tuple[str, Any]:
    ((tag, value),) = union.items()
    return tag, value


def _enum(tag: str, number: int) -> Any:
    return serialized_enum(_ENUMS[tag])[number]


def _size(size: Any) -> int | str:
    return str(size["as_expr"]["expr_str"]) if "as_expr" in size else operator.index(size["as_int"])


def _paths(spec: Any, fields: Any, path: structure.Path = ()) -> Iterator[structure.Path]:
    if spec["type"] is None:
        yield path
        return
    context, children = spec["context"], spec["children_spec"]
    if spec["type"] == "collections.namedtuple":
        context = fields.get(context, {}).get("field_names")
    elif isinstance(context, str) and context.startswith("["):
        context = json.loads(context)
    for key, child in zip(structure.spec_keys(context, len(children)), children, strict=True):
        yield from _paths(child, fields, (*path, key))


def _argument(union: Any, scope: str = "") -> Any:
    tag, value = _tagged(union)
    match tag:
        case "as_none":
            return None
        case "as_tensor":
            return Ref(value["name"])
        case "as_name":
            return Ref(value)
        case "as_tensors":
            return [Ref(item["name"]) for item in value]
        case "as_float":
            return float(value)
        case "as_floats":
            return [float(item) for item in value]
        case "as_complex":
            return complex(float(value["real"]), float(value["imag"]))
        case "as_int" | "as_ints" | "as_int_lists" | "as_bool" | "as_bools" | "as_string":
            return value
        case "as_sym_int" | "as_sym_bool" | "as_sym_float" | "as_optional_tensor":
            return _argument(value)
        case "as_sym_ints" | "as_sym_bools" | "as_sym_floats" | "as_optional_tensors":
            return [_argument(item) for item in value]
        case "as_device":
            return torch.device("cpu")
        case "as_graph":
            return _body(value["graph"], f"{scope}{value['name']}/")
    if tag not in _ENUMS:
        raise NeedsTrust(f"has an argument of the kind {tag!r}")
    return _enum(tag, value)


def _operator(target: str) -> Any:
    """An operator, a function on sizes, or else only the name."""
    if target in FUNCTIONS or not target.startswith("torch.ops."):
        return FUNCTIONS.get(target, target)
    found: Any = torch.ops
    for name in target.split(".")[2:5]:
        found = getattr(found, name, None)
    is_operator = isinstance(found, OpOverload | HigherOrderOperator)
    return found if is_operator else target.removeprefix("torch.ops.")


def _body(graph: Any, scope: str = "") -> Body:
    nodes = [node for i, entry in enumerate(graph["nodes"]) for node in _nodes(entry, i, scope)]
    inputs = [
        given.name if isinstance(given, Ref) else "" for given in map(_argument, graph["inputs"])
    ]
    outputs = [_argument(output) for output in graph["outputs"]]
    defined = set(inputs)
    for node in (*nodes, Node("", None, outputs, {}, Origin())):
        if missing := set(refs_in((node.args, node.kwargs))) - defined:
            raise ValueError(f"nothing computes {min(missing)!r}")
        defined.add(node.name)
    return Body(inputs, nodes, outputs)


def _nodes(entry: Any, index: int, scope: str) -> Iterator[Node]:
    """A serialized call, then a node for each of its results if it has several."""
    op = _operator(entry["target"])
    args, kwargs = [], {}
    for given in entry["inputs"]:
        if given.get("kind") == _POSITIONAL or not isinstance(op, OpOverload):
            args.append(_argument(given["arg"], scope))
        else:
            kwargs[given["name"]] = _argument(given["arg"], scope)
    results = [_argument(output) for output in entry["outputs"]]
    is_control = isinstance(op, HigherOrderOperator)
    lone = results[0] if len(results) == 1 and not is_control else None
    name = lone.name if isinstance(lone, Ref) else entry.get("name") or f"node_{index}"
    stack = entry["metadata"].get("nn_module_stack") or ""
    modules = [entry.split(",")[1] for entry in stack.split(";") if entry]
    origin = origin_of(scope + name, op, modules, entry["metadata"].get("stack_trace") or "")
    yield Node(name, op, args, kwargs, origin)
    if not isinstance(lone, Ref):
        listed = results[0] if len(results) == 1 and isinstance(results[0], list) else results
        for position, result in enumerate(listed):
            if isinstance(result, Ref):
                item = Origin(scope + result.name, "getitem")
                yield Node(result.name, operator.getitem, [Ref(name), position], {}, item)
