"""A graph with dynamic sizes: which sizes it takes, and the graph that it is at one of them."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from bridge.errors import UsageError
from bridge.ir import ops
from bridge.ir.graph import Graph, Replacement, rebuild
from bridge.ir.node import Args, Node
from bridge.ir.origin import Origin, originating
from bridge.ir.shapes.dim import Dim, is_data_dependent, is_dynamic, possibly
from bridge.ir.shapes.scope import UNBOUNDED, Requirement, Scope, assume, narrowing

Sizes = Mapping[str, int]

_SHOWN_RUNS = 3
_NEAR = 4096


def scope_of(graph: Graph) -> Scope | None:
    """The graph's named sizes, or None if all its sizes are fixed."""
    bound = [value.node.args["size"] for value in graph.binders]
    return scope_in([*(value.shape for value in graph.inputs.values()), bound])


def scope_in(shapes: Iterable[Sequence[int]]) -> Scope | None:
    return next((n.scope for shape in shapes for n in shape if isinstance(n, Dim)), None)


def data_dependent_names(graph: Graph) -> list[str]:
    return [str(value.node.args["size"]) for value in graph.binders]


def declared(shape: Sequence[int]) -> tuple[int | str | None, ...]:
    """A shape with names for its named sizes, and None for those that are computed."""
    return tuple(size.name if isinstance(size, Dim) else size for size in shape)


def substituted(given: Any, sizes: Sizes) -> Any:
    if isinstance(given, tuple):
        return tuple(substituted(item, sizes) for item in given)
    return given.at(sizes) if isinstance(given, Dim) else given


def at(graph: Graph, sizes: Sizes) -> Graph:
    """The graph with numbers, or sizes of another scope, for the sizes of its inputs."""
    if not sizes.keys() >= set(data_dependent_names(graph)):
        return resized(graph, sizes)

    def visit(node: Node, args: Args) -> Replacement:
        if not (node.is_dynamic or is_dynamic([x.shape for x in node.operands])):
            return None
        made = node.op.node({name: substituted(given, sizes) for name, given in args.items()})
        if made.op in (ops.sizes, ops.iota) and made.is_static:
            return ops.constant(made.op.kernel(*made.args.values()), made.output.dtype)
        return made.outputs

    return rebuild(graph, visit)


def resized(graph: Graph, sizes: Sizes) -> Graph:
    """`at`, for a number or a size of a new scope in every name's place. That scope narrows."""
    if (scope := scope_of(graph)) is None:
        return graph
    fixed = {name: size for name, size in sizes.items() if not isinstance(size, Dim)}
    if complaint := next(complaints(scope, fixed), None):
        raise UsageError(complaint)
    new, sizes = scope_in([list(sizes.values())]) or Scope(), dict(sizes)
    for name in sorted(data_dependent_names(graph), key=list(scope.data_dependent).index):
        if name in new.ranges:
            raise UsageError(f"the model has a size {name!r} of its own. Choose another name.")
        sizes[name] = new.size(name, *scope.ranges[name])
        new.data_dependent[name] = scope.data_dependent[name]
        new.deciders |= {key: layer for key, layer in scope.deciders.items() if key[0] == name}
    with narrowing():
        for name, (low, high) in scope.given.items():
            for end, is_inside in enumerate((sizes[name] >= low, sizes[name] <= high)):
                with originating(scope.deciders.get((name, end), Origin())):
                    if not assume(is_inside, may_fix=True):
                        raise UsageError(
                            f"the dimension {name!r} must be {format_range(low, high)}"
                        )
        for needed in requirements_on(scope, sizes):
            with originating(needed.origin):
                if not assume(needed.condition.at(sizes), may_fix=True):
                    raise UsageError(f"the sizes are not allowed: {sentence(scope, needed)}")
        return at(graph, sizes)


def requirements_on(scope: Scope, names: Iterable[str]) -> list[Requirement]:
    """The requirements that name no size but these."""
    known = set(names)
    return [needed for needed in scope.requirements if known >= set(needed.condition.size.names)]


def simplified(graph: Graph) -> Graph:
    """An imported graph, restated with what its layers have shown of its sizes."""
    if (scope := scope_of(graph)) is None:
        return graph
    new = Scope()
    new.examples = scope.examples
    sizes = {k: low if low == high else new.size(k) for k, (low, high) in scope.given.items()}
    return resized(graph, sizes)


def sizes_in(
    scope: Scope, ports: Mapping[str, Sequence[Any]], shapes: Mapping[str, Sequence[int]]
) -> dict[str, int]:
    """The sizes that inputs of these shapes have, if allowed. `ports` has names for its axes."""
    found: dict[str, tuple[int, str]] = {}
    for port, shape in shapes.items():
        axes = zip(ports.get(port, ()), shape, strict=False)
        for name, size in ((str(axis), size) for axis, size in axes if not isinstance(axis, int)):
            first, where = found.setdefault(name, (size, port))
            if first != size:
                raise UsageError(
                    f"the dimension {name!r} is {first} in input {where!r}, "
                    f"but {size} in input {port!r}"
                )
    sizes = {name: size for name, (size, _) in found.items()}
    if complaint := next(complaints(scope, sizes), None):
        raise UsageError(complaint)
    return sizes


def complaints(scope: Scope, sizes: Sizes) -> Iterator[str]:
    for name, (low, high) in scope.ranges.items():
        if name in sizes and not low <= sizes[name] <= high:
            yield f"the dimension {name!r} is {sizes[name]}, but must be {format_range(low, high)}"
    for requirement in requirements_on(scope, sizes):
        if not requirement.condition.at(sizes):
            names = requirement.condition.size.names
            given = " and ".join(f"{name!r} is {sizes[name]}" for name in names)
            yield f"the dimension {given}, but {sentence(scope, requirement)}"


def nearest(scope: Scope, wanted: Sizes) -> dict[str, int] | None:
    """Allowed sizes near those that are wanted, or None if there are none close by."""
    free = [name for name in scope.given if name not in scope.aliases]
    each = round(_NEAR ** (1 / max(len(free), 1)))
    choices = [
        list(itertools.islice(scope.allowed_near(n, wanted.get(n, scope.typical(n))), each))
        for n in free
    ]
    for picks in sorted(itertools.product(*(range(len(c)) for c in choices)), key=sum):
        sizes = {name: near[i] for name, near, i in zip(free, choices, picks, strict=True)}
        aliased = scope.aliases.keys() - scope.data_dependent.keys()
        sizes |= {name: substituted(scope.aliases[name], sizes) for name in aliased}
        with_data = (possibly(needed.condition.at(sizes)) for needed in scope.requirements)
        if not any(complaints(scope, sizes)) and all(with_data):
            return sizes
    return None


def format_range(low: int, high: int) -> str:
    return f"{low} or more" if high == UNBOUNDED else f"from {low} to {high}"


def sentence(scope: Scope, requirement: Requirement) -> str:
    """A requirement in words. Those on one size's remainder are told together."""
    name, *others = requirement.condition.size.names
    period, remainders = scope.remainders.get(name, (1, [0]))
    if others or len(remainders) == period:
        return f"the sizes must have {requirement.condition}"
    low, high = scope.ranges[name]
    allowed = (n for n in range(low, high + 1) if n % period in remainders)
    shown = list(itertools.islice(allowed, _SHOWN_RUNS * len(remainders)))
    if remainders == list(range(0, period, period // len(remainders))):
        return f"{name} must be a multiple of {period // len(remainders)}"
    return f"{name} must be {', '.join(list(_runs(shown))[: 2 * _SHOWN_RUNS])} and so on"


def _runs(numbers: Iterable[int]) -> Iterator[str]:
    for _, group in itertools.groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        first, *rest = (number for _, number in group)
        yield f"{first} to {rest[-1]}" if rest else str(first)


def summary(graph: Graph) -> list[str]:
    """For the report: each size's range, and the layers that narrow it."""
    lines, scope = [], scope_of(graph) or Scope()
    if bound := data_dependent_names(graph):
        layers = [*dict.fromkeys(str(scope.data_dependent[name]) for name in bound)]
        more = f" and {len(layers) - _SHOWN_RUNS} more" if len(layers) > _SHOWN_RUNS else ""
        lines.append(f"The data decides sizes in {', '.join(layers[:_SHOWN_RUNS])}{more}.")
    for name in (*scope.given, *bound):
        deciders = dict.fromkeys(scope.deciders.get((name, end)) for end in (0, 1))
        because = " and ".join(str(layer) for layer in deciders if layer and layer.name)
        if because or name not in bound:
            allowed = format_range(*scope.ranges[name])
            lines.append(f"{name} may be {allowed}{f', because of {because}' if because else ''}.")
    last = {
        sentence(scope, needed): needed.origin
        for needed in requirements_on(scope, (*scope.given, *bound))
        # That two counts agree is no news: the source needs it too.
        if needed.condition.relation != "zero" or not is_data_dependent(needed.condition.size)
    }
    return lines + [f"Because of {layer}, {text}." for text, layer in last.items()]
