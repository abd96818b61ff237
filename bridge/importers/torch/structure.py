"""Names for the tensors in nested inputs and outputs: "cache.0.key" is `cache[0].key`."""

import copy
import dataclasses
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from bridge.importers.torch.internals import pytree
from bridge.importers.torch.program import Input

Key = str | int
Path = tuple[Key, ...]


def _children(tree: Any) -> dict[Key, Any] | None:
    """A container's items, or None for anything else."""
    if isinstance(tree, Input):
        return None
    if isinstance(tree, Mapping):
        return dict(tree)
    if dataclasses.is_dataclass(tree) and not isinstance(tree, type):
        return {field.name: getattr(tree, field.name) for field in dataclasses.fields(tree)}
    if isinstance(tree, list | tuple):
        names = getattr(tree, "_fields", None) or getattr(tree, "__match_args__", None)
        return dict(zip(names or range(len(tree)), tree, strict=True))
    if type(tree) in pytree.SUPPORTED_NODES:
        return dict(enumerate(pytree.SUPPORTED_NODES[type(tree)].flatten_fn(tree)[0]))
    return None


def leaves(tree: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    items = _children(tree)
    if items is None:
        yield path, tree
    for key, item in (items or {}).items():
        yield from leaves(item, (*path, key))


def map_leaves(function: Callable[[Path, Any], Any], tree: Any, path: Path = ()) -> Any:
    items = _children(tree)
    if items is None:
        return function(path, tree)
    mapped = {key: map_leaves(function, item, (*path, key)) for key, item in items.items()}
    if isinstance(tree, list | tuple):
        return getattr(type(tree), "_make", type(tree))(mapped.values())
    if isinstance(tree, Mapping):
        result: Any = copy.copy(tree) if isinstance(tree, dict) else {}
        for key, item in mapped.items():
            result[key] = item
        return result
    if dataclasses.is_dataclass(tree):
        result = copy.copy(tree)
        for key, item in mapped.items():
            object.__setattr__(result, str(key), item)
        return result
    node = pytree.SUPPORTED_NODES[type(tree)]
    return node.unflatten_fn(list(mapped.values()), node.flatten_fn(tree)[1])


def input_name(path: Path) -> str:
    return ".".join(map(str, path))


def output_name(path: Path) -> str:
    """A lone tensor is "output", and the items of a tuple are "output_0" and so on."""
    if not path:
        return "output"
    return input_name((f"output_{path[0]}", *path[1:]) if isinstance(path[0], int) else path)


def spec_keys(context: Any, count: int) -> Sequence[Key]:
    """The keys of a container's items, from the context that PyTorch keeps for its type."""
    nested = context[-1:] + context[:1] if isinstance(context, list) else []
    for keys in (getattr(context, "_fields", None), context, *nested):
        listed = list(keys) if isinstance(keys, list | tuple) else []
        if len(listed) == count and all(isinstance(key, str | int) for key in listed):
            return listed
    return range(count)


def argument_names(paths: Iterable[Path], parameters: Sequence[str]) -> list[str]:
    """Names for the leaves of PyTorch's (args, kwargs) pair."""

    def name(kind: Key, key: Key, *rest: Key) -> str:
        if kind == 0 and isinstance(key, int):
            key = parameters[key] if key < len(parameters) else f"input_{key}"
        return input_name((key, *rest))

    return [name(*path) for path in paths]
