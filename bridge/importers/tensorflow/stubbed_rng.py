"""Makes every draw of a graph give one number, so that two runtimes can be compared on it."""

from typing import Any

from bridge.errors import RunError
from bridge.importers.tensorflow.runtime import module
from bridge.lower.rng import STUB_VALUES

_NUMBERS = {
    "RandomStandardNormal": STUB_VALUES["normal"],
    "RandomUniform": STUB_VALUES["uniform"],
    "TruncatedNormal": STUB_VALUES["normal"],
}
RANDOM = frozenset({*_NUMBERS, "Multinomial", "RandomShuffle", "RandomUniformInt"})


def stub_rng(graph: Any) -> None:
    _stub(graph.node, "")
    for function in graph.library.function:
        _stub(function.node_def, ":output:0")


def _stub(nodes: Any, suffix: str) -> None:
    for node in [node for node in nodes if node.op in RANDOM]:
        if node.op not in _NUMBERS:
            raise RunError(f"TensorFlow cannot hold the draws of {node.name} equal")
        element, index = node.attr["dtype"].type, node.attr["T"].type
        number = nodes.add(name=f"{node.name}/held", op="Const")
        number.attr["dtype"].type = element
        number.attr["value"].tensor.CopyFrom(module().make_tensor_proto(_NUMBERS[node.op], element))
        node.op = "Fill"
        node.input.insert(1, number.name + suffix)
        node.ClearField("attr")
        node.attr["T"].type, node.attr["index_type"].type = element, index
