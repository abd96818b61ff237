"""Reads the layers of an .xml file, and maps the weights of the .bin file beside it."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np

from bridge.errors import GraphError, InputError
from bridge.importers.detect import refuse_lfs_pointer
from bridge.importers.elements import data_type, from_stored, stored_bytes
from bridge.importers.handlers import MAX_NESTING
from bridge.ir import Array, Tensor
from bridge.ir.graph import reached
from bridge.ir.shapes.scope import UNBOUNDED, Scope
from bridge.ir.shapes.serialization import read_scope
from bridge.reads import belongs_with, note_read

_SPECIFIED_NAMES = {"Const": "Constant", "PReLU": "PRelu", "ReLU": "Relu", "SoftMax": "Softmax"}
_KINDS = {"f": "float", "fp": "float", "bf": "bfloat", "i": "int", "u": "uint"}
_LISTS = re.compile(r"strides|dilations|pads_.*|kernel|output_padding|.*_mask|activations.*|.*axes")
_TEXTS = ("equation", "variable_id", "variable_shape")


class Output(NamedTuple):
    """A tensor: one output of a layer."""

    layer: Layer
    position: int

    @property
    def port(self) -> DeclaredPort:
        return self.layer.outputs[self.position]


class DeclaredPort(NamedTuple):
    names: list[str]
    element: str
    shape: tuple[int | None, ...]


@dataclass(eq=False)
class Layer:
    name: str
    op: str
    opset: int  # 0 for an operator of no standard set
    attributes: dict[str, Any]
    outputs: list[DeclaredPort]
    xml: Element
    # By their tags: "body", "then_body" or "else_body".
    bodies: dict[str, Body]
    inputs: list[Output] = field(default_factory=list)


class Body:
    """A graph: the model's own, or that of a loop or a branch."""

    def __init__(self, xml: Element, depth: int = 0) -> None:
        if depth > MAX_NESTING:
            raise ValueError(f"bodies are nested more than {MAX_NESTING} deep")
        self.layers = {x.attrib["id"]: _layer(x, depth) for x in xml.findall("layers/layer")}
        made = {
            (id, port.attrib["id"]): Output(layer, position)
            for id, layer in self.layers.items()
            for position, port in enumerate(layer.xml.findall("output/port"))
        }
        edges = (edge.attrib for edge in xml.findall("edges/edge"))
        fed = {(e["to-layer"], e["to-port"]): made[e["from-layer"], e["from-port"]] for e in edges}
        for id, layer in self.layers.items():
            layer.inputs = [fed[id, port.attrib["id"]] for port in layer.xml.findall("input/port")]
            if layer.op in ("Result", "Assign") and len(layer.inputs) != 1:
                raise ValueError(f"the layer {layer.name!r} needs one input")
        self.read = set(fed.values())
        before = {layer: [x.layer for x in layer.inputs] for layer in self.layers.values()}
        self._order = list(TopologicalSorter(before).static_order())

    def of_kind(self, op: str) -> list[Layer]:
        return [layer for layer in self.layers.values() if layer.op == op]

    def needed_for(self, wanted: Iterable[Output], given: Collection[Output]) -> list[Layer]:
        """The layers that compute these tensors from the given ones, in order."""

        def makers(tensors: Iterable[Output]) -> list[Layer]:
            return [x.layer for x in tensors if x not in given]

        needed = set(reached(makers(wanted), lambda layer: makers(layer.inputs)))
        return [layer for layer in self._order if layer in needed]

    def walk(self) -> Iterator[Layer]:
        for layer in self.layers.values():
            yield layer
            for body in layer.bodies.values():
                yield from body.walk()


def _layer(xml: Element, depth: int) -> Layer:
    op = _SPECIFIED_NAMES.get(xml.attrib["type"], xml.attrib["type"])
    opset = re.fullmatch(r"opset([0-9]+)", xml.get("version", ""))
    texts = {name: text for data in xml.findall("data") for name, text in data.items()}
    attributes = {name.replace("-", "_"): _attribute(name, text) for name, text in texts.items()}
    if op == "Constant":
        attributes |= {name: int(texts[name]) for name in ("offset", "size")}
        attributes["shape"] = tuple(map(int, _items(texts["shape"])))
    outputs = [
        DeclaredPort(
            [name.replace("\\,", ",") for name in re.findall(r"(?:\\,|[^,])+", x.get("names", ""))],
            _element(x.get("precision", "undefined")),
            tuple(None if (n := int(dim.text or "")) < 0 else n for dim in x.findall("dim")),
        )
        for x in xml.findall("output/port")
    ]
    if op in ("Constant", "Parameter"):
        [port] = outputs
        outputs = [port._replace(element=attributes["element_type"])]
    bodies = {x.tag: Body(x, depth + 1) for x in xml if x.tag.endswith("body")}
    name = xml.attrib["name"]
    return Layer(name, op, int(opset[1]) if opset else 0, attributes, outputs, xml, bodies)


def _element(text: str) -> str:
    """NumPy's name for a type, which attributes write as f32 and ports as FP32."""
    if found := re.fullmatch(r"(fp|f|bf|i|u)([0-9]+)", text := text.lower()):
        return _KINDS[found[1]] + found[2]
    return "bool" if text == "boolean" else text


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def _attribute(name: str, text: str) -> Any:
    def scalar(item: str) -> Any:
        for kind in (int, float):
            with suppress(ValueError):
                return kind(item)
        return {"true": True, "false": False}.get(item.lower(), item.lower())

    if name in (*_TEXTS, "shape"):
        return text
    if name.endswith("_type"):
        return _element(text)
    return tuple(map(scalar, _items(text))) if _LISTS.fullmatch(name) else scalar(text)


def axis_ranges(parameter: Layer) -> list[tuple[int, int]] | None:
    """Each axis's lowest and highest size, from the likes of "?,3,8..64". None for no rank."""

    def ends(axis: str) -> tuple[int, int]:
        low, dots, high = (".." if axis in ("?", "-1") else axis).partition("..")
        return int(low or 0), int((high or UNBOUNDED) if dots else low)

    text = parameter.attributes["shape"].strip("[] ")
    return None if text == "..." else [ends(axis) for axis in _items(text)]


class Source:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._read(ElementTree.parse(path).getroot())
        except OSError as error:
            raise InputError(f"cannot read {path}: {error.strerror}") from error
        except CycleError as error:
            raise InputError(f"{path} is damaged: its layers form a cycle") from error
        except KeyError as error:
            raise InputError(f"{path} is damaged: a layer or an edge lacks {error}") from error
        except (
            SyntaxError,
            ValueError,
            LookupError,
            AttributeError,
            TypeError,
            GraphError,
        ) as error:
            raise InputError(f"{path} is damaged: {error}") from error

    def _read(self, net: Element) -> None:
        def info(key: str) -> str:
            return next((x.get("value", "") for x in net.findall(f"rt_info/{key}")), "")

        if net.tag != "net":
            raise InputError(f"{self.path} is XML, but not OpenVINO IR")
        self.version = int(net.attrib["version"])
        if self.version not in (10, 11):
            raise InputError(
                f"{self.path} is OpenVINO IR of version {self.version}, and only 10 and 11 are "
                "read. Convert the model that it was made from."
            )
        self.body = Body(net)
        self.ranges = {layer: axis_ranges(layer) for layer in self.body.of_kind("Parameter")}
        self.producer = f"OpenVINO {info('Runtime_version')}" if info("Runtime_version") else ""
        self.properties = {x.tag: x.get("value", "") for x in net.findall("rt_info/framework/*")}
        # What webnn-bridge notes in its own files, since the format has no place for it.
        self.output_names: Sequence[str] = json.loads(info("webnn-bridge/outputs") or "[]")
        metadata = json.loads(info("webnn-bridge/metadata") or "{}")
        suffix, stem = json.loads(info("webnn-bridge/files") or "{}").get("suffix"), self.path.stem
        self._weights_file = self.path.with_name(f"{stem.removesuffix(suffix or '')}.bin")
        # A cache that grows has no form in the IR, but the same graph lies beside it with ports.
        self.with_ports = self.path.with_stem(stem.removesuffix(".stateful") if suffix else stem)
        sizes = metadata.get("flexibleSizes", {}).get(net.get("name"), {})
        self.axis_names: Mapping[str, Sequence[int | str]] = sizes.get("inputs", {})
        self.scope: Scope = read_scope(sizes)

    @cached_property
    def _weights(self) -> Array:
        file = self._weights_file
        if not file.is_file():
            raise InputError(f"{self.path} needs its weights, {file.name}, beside it")
        if not belongs_with(self.path, file):
            raise InputError(f"{file} links to a file outside the model's folder")
        note_read(file)
        try:
            data = np.memmap(file, np.uint8, "r") if file.stat().st_size else np.empty(0, np.uint8)
        except OSError as error:
            raise InputError(f"cannot read {file}: {error.strerror}") from error
        refuse_lfs_pointer(file, data.data)
        return np.asarray(data)

    def tensor(self, element: str, shape: tuple[int, ...], offset: int) -> Tensor:
        data_type(element)  # refuses it, or records its assumption
        size = stored_bytes(element, math.prod(shape))
        data = self._weights[offset : offset + size] if size else np.empty(0, np.uint8)
        if offset < 0 or len(data) != size:
            raise InputError(
                f"{self._weights_file} is too short for {self.path.name}: it is "
                "truncated, or belongs to another model"
            )
        return from_stored(element, shape, data)
