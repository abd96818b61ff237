"""Pairs of ports, of which the output feeds the input on the next run."""

import shlex
from collections.abc import Mapping
from dataclasses import replace

from bridge.errors import UnknownNameError, UsageError, did_you_mean
from bridge.importers.options import ImportOptions
from bridge.ir import Graph, Model, flexible
from bridge.ir.dim import Dim, may_be_same, same
from bridge.ir.scope import Scope


def with_state(model: Model, options: ImportOptions) -> Model:
    """The model with its own pairs and the user's, if each output can stand for its input."""
    graphs = model.graphs.values()
    # A bundle's pair ends where a cut or --fix takes one of its ports.
    own = {
        output: input
        for output, input in model.state.items()
        if any(output in graph.outputs and input in graph.inputs for graph in graphs)
    }
    if not (pairs := {**own, **options.state}):
        return replace(model, state={})
    if "generation" in model.metadata:
        raise UsageError("a model for text generation can carry nothing but its cache")
    for output, input in pairs.items():
        if input in options.fix:
            raise UsageError(f"the input {input!r} cannot be both fixed and state")
        if own.get(output, input) != input:
            raise UsageError(f"the output {output!r} already feeds {own[output]!r}")
        if len(feeders := [name for name in pairs if pairs[name] == input]) > 1:
            raise UsageError(f"{' and '.join(map(repr, feeders))} cannot both feed {input!r}")
        for graph in graphs:
            _check_names(graph, output, input)
            _check_types(graph, output, input)
    return replace(model, state=pairs).map(lambda graph: _sized_by_others(graph, pairs))


def _check_names(graph: Graph, output: str, input: str) -> None:
    for kind, name, ports in (("output", output, graph.outputs), ("input", input, graph.inputs)):
        if name not in ports:
            hint = did_you_mean(name, ports)
            if output in graph.inputs and input in graph.outputs:
                hint = f" The output comes first: --state {shlex.quote(f'{input}={output}')}."
            listed = ", ".join(ports) or "none"
            message = f"the model has no {kind} {name!r} for --state.{hint} It has: {listed}."
            raise UnknownNameError(message, "state", output)


def _check_types(graph: Graph, output: str, input: str) -> None:
    given, taken = graph.outputs[output].shape, graph.inputs[input].shape
    elements = graph.output_types[output], graph.input_types[input]
    if elements[0] != elements[1] or not same(given, taken):
        may_fit = elements[0] == elements[1] and may_be_same(given, taken)
        advice = "Give both the same sizes with --dim or --shape." if may_fit else ""
        raise UsageError(
            f"state must keep its type and shape, but the output {output!r} is "
            f"{elements[0]}{list(given)} and the input {input!r} is {elements[1]}{list(taken)}. "
            f"{advice}".strip()
        )
    if same(graph.inputs[input].size, 0):
        raise UsageError(f"the input {input!r} is empty, so it holds no state")


def _sized_by_others(graph: Graph, pairs: Mapping[str, str]) -> Graph:
    """The first state is made for the other inputs, so its sizes take their names."""
    axes = {name: [n for n in x.shape if isinstance(n, Dim)] for name, x in graph.inputs.items()}
    known = {str(size): size for name in axes if name not in pairs.values() for size in axes[name]}
    batches = {str(y.shape[0]) for name, y in graph.outputs.items() if y.rank and name not in pairs}
    scope = Scope()
    sizes: dict[str, int] = {name: scope.size(name) for name in known}
    for input in pairs.values():
        for size in (size for size in axes[input] if str(size) not in known):
            equals = [sizes[name] for name, other in known.items() if same(size, other)]
            # Nothing ties a batch to that of inputs with one row, which broadcast.
            if not equals and not (str(size) in batches and may_be_same(size, 1)):
                raise UsageError(
                    f"the state {input!r} has the flexible size {size}, which no other input "
                    f"gives. Fix it, as in --dim {shlex.quote(f'{size}=1')}, or give it the name "
                    "of another input's axis with --shape."
                )
            sizes[str(size)] = equals[0] if equals else 1
    return flexible.resized(graph, sizes) if len(sizes) > len(known) else graph
