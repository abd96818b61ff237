"""A model whose every draw gives one number, so that two runtimes can be compared on it."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from bridge.errors import RunError
from bridge.importers.onnx.source import Source
from bridge.lower.rng import STUB_VALUES

_RANDOM = ("Bernoulli", "Multinomial", "RandomNormal", "RandomUniform")


def _is_random(node: onnx.NodeProto) -> bool:
    return node.op_type.removesuffix("Like") in _RANDOM and node.domain in ("", "ai.onnx")


def has_draws(source: Source) -> bool:
    bodies = (source.graph, *(function.body for function in source.functions.values()))
    return any(_is_random(x.proto) for top in bodies for body in top.walk() for x in body.layers)


def with_stubbed_rng(model: onnx.ModelProto) -> onnx.ModelProto:
    stubbed = onnx.ModelProto()
    stubbed.CopyFrom(model)
    for body in (stubbed.graph, *stubbed.functions):
        _stub(body)
    return stubbed


def _stub(body: Any) -> None:
    for attribute in (x for node in body.node for x in node.attribute if x.HasField("g")):
        _stub(attribute.g)
    nodes = [new for node in body.node for new in (_stubbed(node) if _is_random(node) else [node])]
    copies = [onnx.NodeProto.FromString(node.SerializeToString()) for node in nodes]
    del body.node[:]
    body.node.extend(copies)


def _stubbed(node: onnx.NodeProto) -> Iterator[onnx.NodeProto]:
    """A distribution without spread keeps the operator's own rules for its type and shape."""
    given = {x.name: helper.get_attribute_value(x) for x in node.attribute}
    if node.op_type == "Multinomial":
        raise RunError(f"ONNX Runtime cannot hold the draws of {node.name or node.op_type} equal")
    if node.op_type == "Bernoulli":
        [chances], [y] = node.input, node.output
        number, like, test = (f"{y} (stubbed {step})" for step in range(3))
        value = numpy_helper.from_array(np.array(STUB_VALUES["uniform"], np.float32))
        yield helper.make_node("Constant", [], [number], value=value)
        yield helper.make_node("CastLike", [number, chances], [like])
        yield helper.make_node("Less", [like, chances], [test])
        if "dtype" in given:
            yield helper.make_node("Cast", [test], [y], to=given["dtype"])
        else:
            yield helper.make_node("CastLike", [test, chances], [y])
        return
    if "Normal" in node.op_type:
        point = given.pop("mean", 0.0) + given.pop("scale", 1.0) * STUB_VALUES["normal"]
    else:
        low = given.pop("low", 0.0)
        point = low + (given.pop("high", 1.0) - low) * STUB_VALUES["uniform"]
    uniform = node.op_type.replace("Normal", "Uniform")
    yield helper.make_node(uniform, node.input, node.output, low=point, high=point, **given)
