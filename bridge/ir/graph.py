"""Graphs, models, and the one way to transform them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar

from bridge.errors import GraphError
from bridge.ir.links import MAIN, Link, feeders
from bridge.ir.node import Args, Node, Value
from bridge.ir.origin import current_origin
from bridge.ir.types import Array

T = TypeVar("T")
Replacement = Value | Sequence[Value] | None


def reached(roots: Iterable[T], before: Callable[[T], Iterable[T]]) -> list[T]:
    """All that `roots` reach, each after those that come `before` it unless in a cycle."""
    order: list[T] = []
    seen: set[T] = set()
    stack: list[tuple[Any, Iterator[T]]] = [(None, iter(roots))]
    while stack:
        for item in stack[-1][1]:
            if item not in seen:
                seen.add(item)
                stack.append((item, iter(before(item))))
                break
        else:
            order.append(stack.pop()[0])
    return order[:-1]


def topological(roots: Iterable[Value], stop: Callable[[Node], bool] | None = None) -> list[Node]:
    """The nodes that `roots` reach, operands first. A `stop` node is listed but not entered."""
    return reached(
        [value.node for value in roots],
        lambda node: () if stop and stop(node) else [value.node for value in node.operands],
    )


def in_order(
    roots: Iterable[Value], binders: Iterable[Value], stop: Callable[[Node], bool] | None = None
) -> list[Node]:
    """`topological`, where a node also comes after the `bind` of each size that it names."""
    named = {str(value.node.args["size"]): value.node for value in binders}
    if not named:
        return topological(roots, stop)

    def before(node: Node) -> list[Node]:
        sizes = [named[name] for name in node.size_names if name in named]
        return [] if stop and stop(node) else [*(value.node for value in node.operands), *sizes]

    return reached([value.node for value in roots], before)


def _constrained(binders: list[Value], among: set[Value], inputs: set[Value]) -> Iterator[Value]:
    """The binders whose sizes a layer has narrowed. Its result may rest on that, unnamed."""
    for value in filter(among.__contains__, binders):
        scope, name = (size := value.node.args["size"]).scope, str(size)
        is_narrowed = any((name, end) in scope.deciders for end in (0, 1))
        if is_narrowed or any(name in x.condition.size.names for x in scope.requirements):
            read = (node.output for node in in_order([value], binders) if node.op.name == "input")
            yield from [value] if all(x in inputs for x in read) else ()


class Graph:
    """What a set of named outputs reaches.

    `inputs` gives the inputs' order and may include unused ones. `input_types` and `output_types`
    name the source's NumPy type for each port whose value has another, such as "bool" for uint8.
    Of the `binders`, which are results of `bind`, it keeps those whose sizes it uses or has
    narrowed. It also reaches its `checks`, which are results of `check`.
    """

    def __init__(
        self,
        outputs: Mapping[str, Value],
        inputs: Iterable[Value] | None = None,
        input_types: Mapping[str, str] | None = None,
        output_types: Mapping[str, str] | None = None,
        binders: Iterable[Value] = (),
        checks: Iterable[Value] = (),
    ) -> None:
        if not outputs:
            raise GraphError("a graph needs at least one output")
        self.outputs = dict(outputs)
        self.checks = list(dict.fromkeys(checks))
        roots, binders = [*outputs.values(), *self.checks], list(binders)
        order = in_order(roots, binders)
        if inputs is not None and (unused := set(binders).difference(x.output for x in order)):
            inputs = list(inputs)
            order = in_order([*roots, *_constrained(binders, unused, set(inputs))], binders)
        self.binders = [node.output for node in order if node.op.name == "bind"]
        used = [node.output for node in order if node.op.name == "input"]
        self.inputs = _by_name(used if inputs is None else inputs)
        for value in used:
            if self.inputs.get(name := value.node.args["name"]) is not value:
                raise GraphError(f"the outputs use an input {name!r} that the graph does not list")
        self.nodes = [value.node for value in self.inputs.values()]
        self.nodes += [node for node in order if node.op.name != "input"]
        self.input_types = _port_types(self.inputs, input_types or {})
        self.output_types = _port_types(self.outputs, output_types or {})
        # For the result of a decomposition, the same value as one fused operator's.
        self.fused: dict[Value, Value] = {}

    @cached_property
    def use_counts(self) -> Counter[Value]:
        """How many times each value is an operand or an output."""
        counts = Counter(value for node in self.nodes for value in node.operands)
        counts.update(self.outputs.values())
        return counts

    @cached_property
    def readers(self) -> defaultdict[Value, list[Node]]:
        readers = defaultdict(list)
        for node in self.nodes:
            for value in node.operands:
                readers[value].append(node)
        return readers

    def with_outputs(self, outputs: Mapping[str, Value]) -> Graph:
        return self.replace(outputs=outputs)

    def with_checks(self, checks: Iterable[Value]) -> Graph:
        return self.replace(checks=checks)

    def replace(self, **changes: Any) -> Graph:
        """The graph with some of its constructor's arguments changed, and all else kept."""
        kept = ("outputs", "input_types", "output_types", "binders", "checks")
        arguments = {name: getattr(self, name) for name in kept}
        graph = Graph(**{"inputs": self.inputs.values(), **arguments, **changes})
        graph.fused = self.fused
        return graph

    def __str__(self) -> str:
        from bridge.ir.text import dump

        return dump(self)


def _by_name(inputs: Iterable[Value]) -> dict[str, Value]:
    named: dict[str, Value] = {}
    for value in inputs:
        if value.node.op.name != "input":
            raise GraphError(f"{value} is not an input")
        if named.setdefault(name := value.node.args["name"], value) is not value:
            raise GraphError(f"two inputs are named {name!r}")
    return named


def _port_types(ports: Mapping[str, Value], given: Mapping[str, str]) -> dict[str, str]:
    return {name: str(given.get(name, value.dtype)) for name, value in ports.items()}


@dataclass(frozen=True)
class Model:
    """Named graphs that share their weights.

    `components` names the parts of a model, such as an encoder and a decoder, and lists the graphs
    that are each one's variants for other sizes. By default all are variants of one, "main".
    `links` carry values from one run to another. `variables` are the linked inputs that the source
    keeps inside itself, and `fixed` holds its inputs that have become constants. `assumptions` are
    sentences for the report. `metadata` is JSON that a bundle carries along. `hints` are what the
    target's profile has a file tell its runtime, for the "model" and for each "layer".
    """

    graphs: Mapping[str, Graph]
    assumptions: tuple[str, ...] = ()
    metadata: Mapping[str, Any] = field(default_factory=dict)
    fixed: Mapping[str, Array] = field(default_factory=dict)
    components: Mapping[str, Sequence[str]] = field(default_factory=dict)
    links: tuple[Link, ...] = ()
    variables: tuple[str, ...] = ()
    hints: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # For a target with variables: a second form of some graphs, whose state is to be those.
    stateful: Mapping[str, Graph] = field(default_factory=dict)

    def graphs_of(self, component: str) -> dict[str, Graph]:
        names = (self.components or {MAIN: [*self.graphs]}).get(component, ())
        return {name: self.graphs[name] for name in names}

    def state_of(self, graph: str) -> dict[str, str]:
        """For each input that a graph's component feeds itself, the output that does."""
        own = next((name for name, names in self.components.items() if graph in names), MAIN)
        return feeders(self.links, own, own)

    @property
    def state(self) -> dict[str, str]:
        """The input that an output feeds on the next run, in a model of one component."""
        return {output: input for input, output in feeders(self.links, MAIN, MAIN).items()}

    @property
    def linkage(self) -> dict[str, Any]:
        """The components and links as JSON."""
        fields = {"components": dict(self.components), "links": [*map(asdict, self.links)]}
        return {key: given for key, given in fields.items() if given}

    @property
    def properties(self) -> dict[str, str]:
        """The text that the source kept under keys of its own, such as its labels."""
        given = self.metadata.get("properties")
        items = given.items() if isinstance(given, Mapping) else ()
        return {key: text for key, text in items if isinstance(text, str)}

    @property
    def graph(self) -> Graph:
        """The first graph, which in most models is the only one."""
        return next(iter(self.graphs.values()))

    def map(self, transform: Callable[[Graph], Graph]) -> Model:
        return replace(self, graphs={name: transform(g) for name, g in self.graphs.items()})

    def with_variants(self, variants: Callable[[str, Graph], Mapping[str, Graph]]) -> Model:
        """The model with any number of named graphs in each one's place, and in its component."""
        made = {name: variants(name, graph) for name, graph in self.graphs.items()}
        listed = {
            c: [new for old in names for new in made[old]] for c, names in self.components.items()
        }
        components = {name: names for name, names in listed.items() if names}
        ends = {*components} if self.components else {MAIN}
        links = tuple(link for link in self.links if {link.source, link.target} <= ends)
        graphs = {name: graph for named in made.values() for name, graph in named.items()}
        return replace(self, graphs=graphs, components=components, links=links)

    def __str__(self) -> str:
        return "\n\n".join(f"{name} = {graph}" for name, graph in self.graphs.items())


def as_values(result: Value | Sequence[Value]) -> tuple[Value, ...]:
    return (result,) if isinstance(result, Value) else tuple(result)


def rebuild(graph: Graph, visit: Callable[[Node, Args], Replacement]) -> Graph:
    """Replay a graph, operands first.

    `visit` gets each original node and its arguments in the new graph. It returns the new outputs,
    or None to keep the operator. New nodes inherit the original's origin. An input may be replaced
    by anything that is computed from one input of the same name.
    """
    new: dict[Value, Value] = {}
    new_of = new.__getitem__
    token = current_origin.set(current_origin.get())
    try:
        for node in graph.nodes:
            current_origin.set(node.origin)
            is_kept = not node.operands or tuple(map(new_of, node.operands)) == node.operands
            args = node.args if is_kept else node.map_operands(new_of)
            result = visit(node, args)
            outputs = node.with_args(args).outputs if result is None else as_values(result)
            new.update(zip(node.outputs, outputs, strict=True))
    finally:
        current_origin.reset(token)
    if all(old is value for old, value in new.items()):
        return graph
    sources = topological(new[value] for value in graph.inputs.values())
    rebuilt = Graph(
        {name: new[value] for name, value in graph.outputs.items()},
        [node.output for node in sources if node.op.name == "input"],
        graph.input_types,
        graph.output_types,
        [new[value] for value in graph.binders],
        [new[value] for value in graph.checks],
    )
    rebuilt.fused = _replayed(graph.fused, new)
    return rebuilt


def _replayed(fused: Mapping[Value, Value], new: dict[Value, Value]) -> dict[Value, Value]:
    """The fused operators on new operands. Some of those may lie outside the graph by now."""
    kept = {plain: whole for plain, whole in fused.items() if plain in new}
    for node in topological(kept.values(), stop=lambda node: node.output in new):
        if node.output not in new:
            made = node.with_args(node.map_operands(new.__getitem__))
            new.update(zip(node.outputs, made.outputs, strict=True))
    return {new[plain]: new[whole] for plain, whole in kept.items()}


def rewrite(graph: Graph, visit: Callable[[Node], Replacement]) -> Graph:
    """`rebuild` for passes that keep types: `visit` gets each node on its new operands."""

    def visit_updated(node: Node, args: Args) -> Replacement:
        updated = node.with_args(args)
        result = visit(updated)
        return updated.outputs if result is None else result

    return rebuild(graph, visit_updated)
