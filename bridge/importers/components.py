"""Models of several components. Each is imported and verified as a model of its own."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from bridge.errors import UsageError, did_you_mean
from bridge.importers.options import ImportOptions
from bridge.ir import Graph, Model
from bridge.ir.links import MAIN, Link


def joined(parts: Mapping[str, Model], links: Iterable[Link] = ()) -> Model:
    """One model with a component for each part. Weights that view the same memory are shared."""
    graphs, components, own = dict[str, Graph](), dict[str, list[str]](), list[Link]()
    for name, part in parts.items():
        named = {name if key == MAIN else f"{name},{key}": g for key, g in part.graphs.items()}
        graphs |= named
        components[name] = [*named]
        own += [replace(link, source=name, target=name) for link in part.links]
    return Model(
        graphs,
        tuple(dict.fromkeys(line for part in parts.values() for line in part.assumptions)),
        components=components,
        links=(*own, *links),
        variables=tuple(dict.fromkeys(x for part in parts.values() for x in part.variables)),
    )


def part_of(model: Model, name: str) -> Model:
    """One component as a model, whose graphs keep their names."""
    graphs = model.graphs_of(name)
    own = (link for link in model.links if link.source == link.target == name)
    inputs = {port for graph in graphs.values() for port in graph.inputs}
    return replace(
        model,
        graphs=graphs,
        components={},
        links=tuple(Link(link.output, link.input) for link in own),
        variables=tuple(port for port in model.variables if port in inputs),
    )


def options_for(
    options: ImportOptions, component: str, has: Callable[[str], bool]
) -> ImportOptions:
    """A component's options: those written as COMPONENT:NAME, and the others that it `has`."""

    def own(given: Mapping[str, Any], has: Callable[[str], bool] = has) -> dict[str, Any]:
        found = {name: x for name, x in given.items() if ":" not in name and has(name)}
        for owner, _, name in (key.partition(":") for key in given if ":" in key):
            _check_known(owner, options)
            found |= {name: given[f"{owner}:{name}"]} if owner == component else {}
        return found

    _check_known(component, options)
    return replace(
        options,
        components={},
        signature=None,
        outputs=tuple(own(dict.fromkeys(options.outputs), lambda _: True)),
        shapes=own(options.shapes),
        fix=own(options.fix),
        dims=own(options.dims),
        ranges=own(options.ranges),
        example_inputs=examples_for(options.example_inputs, component, options),
    )


def examples_for(examples: Any, component: str, options: ImportOptions) -> Any:
    if examples is None:
        return None
    if not (isinstance(examples, Mapping) and examples.keys() <= options.components.keys()):
        raise UsageError(
            "with components, the example inputs are a dict with each component's own, "
            f"as in {{{next(iter(options.components))!r}: (x,)}}"
        )
    return ImportOptions.of(example_inputs=examples.get(component)).example_inputs


def _check_known(component: str, options: ImportOptions) -> None:
    if component not in (known := options.components):
        hint, listed = did_you_mean(component, known), ", ".join(known)
        raise UsageError(f"there is no component {component!r}.{hint} There are: {listed}.")
