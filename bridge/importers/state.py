"""Checks a model's links, and adds those of `--state`: an output feeds an input on the next run."""

import shlex
from collections.abc import Mapping
from dataclasses import replace
from itertools import product

from bridge.errors import UnknownNameError, UsageError, did_you_mean
from bridge.importers.components import part_of
from bridge.importers.options import ImportOptions
from bridge.ir import Graph, Model, dynamic
from bridge.ir.links import MAIN, Link
from bridge.ir.shapes.dim import Dim, may_be_same, same
from bridge.ir.shapes.scope import Scope


def with_state(model: Model, options: ImportOptions) -> Model:
    """The model with its own links and the user's, if each output can stand for its input."""

    def having(kind: str, port: str) -> list[str]:
        names = model.components or [MAIN]
        return [
            c for c in names if any(port in getattr(g, kind) for g in model.graphs_of(c).values())
        ]

    # A bundle's link ends where a cut or --fix takes one of its ports.
    links = [
        link
        for link in model.links
        if link.source in having("outputs", link.output)
        and link.target in having("inputs", link.input)
    ]
    for output, input in options.state.items():
        if input in options.fix:
            raise UsageError(f"the input {input!r} cannot be both fixed and state")
        component = (*having("inputs", input), *model.components, MAIN)[0]
        if (link := Link(output, input, component, component)) not in links:
            if taken := [x for x in links if x.output == output and x.target == component]:
                raise UsageError(f"the output {output!r} already feeds {taken[0].input!r}")
            links.append(link)
    for link in links:
        rivals = [x.output for x in links if (x.target, x.input) == (link.target, link.input)]
        if len(rivals) > 1:
            raise UsageError(f"{' and '.join(map(repr, rivals))} cannot both feed {link.input!r}")
        sources, targets = (model.graphs_of(end).values() for end in (link.source, link.target))
        pairs = (
            zip(sources, targets, strict=True)
            if link.source == link.target
            else product(sources, targets)
        )
        for source, target in pairs:
            _check_names(source, target, link.output, link.input)
            _check_types(source, target, link.output, link.input)
    model = replace(model, links=tuple(links))
    graphs = dict(model.graphs)
    # A KV cache has sizes of its own.
    for name in () if "generation" in model.metadata else model.components or [MAIN]:
        if (part := part_of(model, name)).state:
            graphs |= {key: _sized_by_others(g, part.state) for key, g in part.graphs.items()}
    return replace(model, graphs=graphs)


def _check_names(source: Graph, target: Graph, output: str, input: str) -> None:
    for kind, name, ports in (("output", output, source.outputs), ("input", input, target.inputs)):
        if name not in ports:
            hint = did_you_mean(name, ports)
            if output in target.inputs and input in source.outputs:
                hint = f" The output comes first: --state {shlex.quote(f'{input}={output}')}."
            listed = ", ".join(ports) or "none"
            message = f"the model has no {kind} {name!r} for --state.{hint} It has: {listed}."
            raise UnknownNameError(message, "state", output)


def _check_types(source: Graph, target: Graph, output: str, input: str) -> None:
    given, taken = source.outputs[output].shape, target.inputs[input].shape
    elements = source.output_types[output], target.input_types[input]
    # Two graphs name their sizes apart.
    fits = same(given, taken) if source is target else str(given) == str(taken)
    if elements[0] != elements[1] or not fits:
        may_fit = elements[0] == elements[1] and may_be_same(given, taken)
        advice = "Give both the same sizes with --dim or --shape." if may_fit else ""
        raise UsageError(
            f"state must keep its type and shape, but the output {output!r} is "
            f"{elements[0]}{list(given)} and the input {input!r} is {elements[1]}{list(taken)}. "
            f"{advice}".strip()
        )
    if same(target.inputs[input].size, 0):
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
                    f"the state {input!r} has the dynamic size {size}, which no other input "
                    f"gives. Fix it, as in --dim {shlex.quote(f'{size}=1')}, or give it the name "
                    "of another input's axis with --shape."
                )
            sizes[str(size)] = equals[0] if equals else 1
    return dynamic.resized(graph, sizes) if len(sizes) > len(known) else graph
