"""Takes from a graph what could act outside it, such as writing a file, before TensorFlow runs it.

An operator is harmless if it can be converted, or only gives the graph its structure.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from bridge.errors import InputError
from bridge.importers.handlers import MAX_NESTING
from bridge.importers.tensorflow.layers import CALLS
from bridge.importers.tensorflow.registry import REGISTRY
from bridge.ir.graph import reached

_STRUCTURE = frozenset({
    *CALLS, "Enter", "Exit", "HashTableV2", "NextIteration", "NoOp", "Placeholder", "Switch",
    "VarHandleOp", "Variable", "VariableV2",
})  # fmt: skip


def is_harmless(op: str) -> bool:
    return op in REGISTRY.handlers or op in _STRUCTURE


def disarm(graph: Any, needed: Iterable[str], fed: Collection[str]) -> None:
    """Remove the other operators from a GraphDef, with all that reads them.

    The `needed` nodes must stay. The `fed` tensors are given from outside, whatever makes them.
    """
    functions = {function.signature.name: function for function in graph.library.function}
    # For each function that has been disarmed, the operator that its results needed, if any.
    culprits: dict[str, str] = {}

    def culprit_in(node: Any, depth: int) -> str:
        if not (is_harmless(node.op) or node.op in functions):
            return str(node.op)
        for name in called_functions(node, functions):
            if name not in culprits:
                culprits[name] = name  # a function that calls itself, or is nested too deeply
                if depth < MAX_NESTING:
                    culprits[name] = disarm_function(functions[name], depth + 1)
            if culprits[name]:
                return culprits[name]
        return ""

    def disarm_function(function: Any, depth: int) -> str:
        removed = _remove(
            function.node_def, {n.name: culprit_in(n, depth) for n in function.node_def}
        )
        for name in [name for name, node in function.control_ret.items() if node in removed]:
            del function.control_ret[name]
        function.signature.control_output[:] = list(function.control_ret)
        return next((removed[n] for n in map(_producer, function.ret.values()) if n in removed), "")

    removed = _remove(graph.node, {node.name: culprit_in(node, 0) for node in graph.node}, fed)
    if culprit := next((removed[name] for name in needed if name in removed), None):
        raise InputError(
            f"to run the source, TensorFlow would run its {culprit}, which may act outside "
            "the model. Pass --trust-code if you trust where the model came from."
        )
    kept = [function for name, function in functions.items() if culprits.get(name) == ""]
    graph.library.CopyFrom(type(graph.library)(function=kept))


def called_functions(node: Any, functions: Mapping[str, Any]) -> Iterator[str]:
    named = (function.name for x in node.attr.values() for function in (x.func, *x.list.func))
    return (name for name in (node.op, *named) if name in functions)


def _producer(tensor: str) -> str:
    return tensor.partition(":")[0]


def _remove(nodes: Any, culprits: Mapping[str, str], fed: Collection[str] = ()) -> dict[str, str]:
    """Delete the nodes that have a culprit, and their readers. Gives the culprit of each."""
    readers = defaultdict(list)
    for node in nodes:
        for tensor in (tensor for tensor in node.input if tensor not in fed):
            readers[_producer(tensor)].append(node.name)
    removed: dict[str, str] = {}
    for name, culprit in culprits.items():
        if culprit:
            found = reached([name], lambda x: () if x in removed else readers[x])
            removed.update(dict.fromkeys(found, culprit))
    for index in reversed(range(len(nodes))):
        node = nodes[index]
        if node.name in removed:
            del nodes[index]
        else:
            node.input[:] = [x for x in node.input if not (x[0] == "^" and x[1:] in removed)]
    return removed
