"""The intermediate representation: WebNN's operators on tensors of fixed or dynamic sizes."""

from bridge.ir import ops
from bridge.ir.evaluate import evaluate, static
from bridge.ir.graph import Graph, Model, rebuild, rewrite
from bridge.ir.node import OPS, Node, Value
from bridge.ir.origin import Origin, originating
from bridge.ir.shapes import dynamic
from bridge.ir.tensor import Tensor
from bridge.ir.types import Array, DataType, Type

__all__ = [
    "OPS",
    "Array",
    "DataType",
    "Graph",
    "Model",
    "Node",
    "Origin",
    "Tensor",
    "Type",
    "Value",
    "dynamic",
    "evaluate",
    "ops",
    "originating",
    "rebuild",
    "rewrite",
    "static",
]
