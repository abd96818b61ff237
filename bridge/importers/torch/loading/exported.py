"""Reads a torch.export.ExportedProgram."""

from collections.abc import Iterable, Iterator
from typing import Any

import sympy  # type: ignore[import-untyped]
import torch
from torch.export.graph_signature import InputKind, OutputKind

from bridge.errors import InputError
from bridge.importers.torch import structure
from bridge.importers.torch.internals import guards_of
from bridge.importers.torch.loading import subclasses
from bridge.importers.torch.program import (
    SIDES,
    Body,
    Input,
    Node,
    Program,
    Ref,
    StoredTensor,
    origin_of,
)


def read(exported: Any, module_prefix: str = "") -> Program:
    """`module_prefix` is the path of the user's module, where it was exported inside another."""
    signature = exported.graph_signature
    parameters = exported.module_call_graph[0].signature.forward_arg_names or ()
    input_names = iter(structure.argument_names(_paths(exported.call_spec.in_spec), parameters))
    output_names = map(structure.output_name, _paths(exported.call_spec.out_spec))
    stored = {**exported.constants, **exported.state_dict}
    placeholders = exported.graph.find_nodes(op="placeholder")
    arguments: list[Any] = []
    for spec, node in zip(signature.input_specs, placeholders, strict=True):
        if spec.kind == InputKind.USER_INPUT:
            arguments.append(_input(next(input_names), node.meta.get("val")))
        elif isinstance(weight := stored.get(spec.target), torch.Tensor):
            arguments.append(StoredTensor(_within(spec.target, module_prefix), weight))
        else:
            arguments.append(None)
    outputs = signature.output_specs
    is_dynamic = any(isinstance(n, str) for a in arguments if isinstance(a, Input) for n in a.shape)
    body = _body(exported.graph_module, module_prefix)
    results = zip(outputs, body.outputs, strict=True)
    program = Program(
        body,
        arguments,
        [next(output_names) if spec.kind == OutputKind.USER_OUTPUT else None for spec in outputs],
        {_within(spec.target, module_prefix): y for spec, y in results if spec.target},
        {
            str(symbol): (float(bounds.lower), float(bounds.upper))
            for symbol, bounds in exported.range_constraints.items()
        },
        guards_of(exported) if is_dynamic else (),
        size_names=_size_names(placeholders),
    )
    return subclasses.unwrapped(program)


def _size_names(placeholders: Iterable[torch.fx.Node]) -> dict[str, str]:
    shapes = (getattr(node.meta.get("val"), "shape", ()) for node in placeholders)
    sizes = (size for shape in shapes for size in shape if isinstance(size, torch.SymInt))
    return {
        str(symbol): name
        for env in {size.node.shape_env for size in sizes}
        for symbol, sources in env.var_to_sources.items()
        for source in sources
        if (name := env.source_name_to_debug_name.get(source.name, "")).isidentifier()
    }


def _paths(spec: Any, path: structure.Path = ()) -> Iterator[structure.Path]:
    if spec.is_leaf():
        yield path
        return
    keys = structure.spec_keys(spec.context, spec.num_children)
    children = spec.children() if hasattr(spec, "children") else spec.children_specs
    for key, child in zip(keys, children, strict=True):
        yield from _paths(child, (*path, key))


def _input(name: str, example: Any) -> Any:
    if isinstance(example, torch.SymInt | torch.SymFloat):
        raise InputError(f"the input {name!r} is a dynamic number. Export it as a constant.")
    if not isinstance(example, torch.Tensor):
        return example
    sizes = [n.node.expr if isinstance(n, torch.SymInt) else n for n in example.shape]
    shape = [int(n) if sympy.S(n).is_number else sympy.srepr(n) for n in sizes]
    return Input(name, example.dtype, shape)


def _within(path: str, prefix: str) -> str:
    return f"{path}.".removeprefix(f"{prefix}.")[:-1] if prefix else path


def _body(module: Any, prefix: str, scope: str = "") -> Body:
    def argument(node: torch.fx.Node) -> Any:
        if node.op != "get_attr":
            return Ref(node.name)
        attribute = getattr(module, str(node.target))
        is_graph = isinstance(attribute, torch.fx.GraphModule)
        return _body(attribute, prefix, f"{scope}{node.name}/") if is_graph else attribute

    nodes = []
    for node in module.graph.nodes:
        if node.op.startswith("call"):
            stack = node.meta.get("nn_module_stack") or {}
            modules = [_within(path, prefix) for path, _ in stack.values()]
            trace = node.meta.get("stack_trace") or ""
            origin = origin_of(scope + node.name, node.target, modules, trace)
            args, kwargs = torch.fx.map_arg((node.args, node.kwargs), argument)
            sides = node.meta.get("custom", {}).get(SIDES, ())
            nodes.append(Node(node.name, node.target, args, kwargs, origin, sides))
    results = torch.fx.map_arg(module.graph.output_node().args[0], argument)
    inputs = [node.name for node in module.graph.find_nodes(op="placeholder")]
    return Body(inputs, nodes, results if isinstance(results, list | tuple) else [results])
