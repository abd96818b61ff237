"""`--fix` for a module or a program."""

import inspect
from dataclasses import replace
from typing import Any

import torch

from bridge.importers import fixing
from bridge.importers.options import ImportOptions
from bridge.importers.torch import structure
from bridge.importers.torch.elements import name_of
from bridge.importers.torch.loading.sources import ProgramSource, Source, function_of
from bridge.importers.torch.program import Input, StoredTensor
from bridge.ir import Array
from bridge.ir.shapes.scope import Scope


def with_fixed_inputs(source: Source, options: ImportOptions) -> Source:
    """A parameter of `forward` that is no tensor input takes a Python value."""
    fix = options.fix
    if not fix:
        return source
    if isinstance(source, ProgramSource):
        program = source.exported
        fixing.check_names(fix, [port.name for port in program.inputs])
        arguments = [
            StoredTensor(x.name, _tensor(x, options))
            if isinstance(x, Input) and x.name in fix
            else x
            for x in program.arguments
        ]
        return replace(source, exported=replace(program, arguments=arguments))
    ports = [port.name for port in source.inputs]
    parameters = inspect.signature(function_of(source.module, source.method)).parameters
    plain = [name for name, p in parameters.items() if p.kind is p.POSITIONAL_OR_KEYWORD]
    keywords = [name for name, p in parameters.items() if p.kind is p.KEYWORD_ONLY]
    fixing.check_names(fix, dict.fromkeys([*ports, *plain, *keywords]))
    args, kwargs = structure.map_leaves(
        lambda _, x: _tensor(x, options) if isinstance(x, Input) and x.name in fix else x,
        (source.args, source.kwargs),
    )
    values = {name: _argument(array) for name, array in fix.items() if name not in ports}
    args = [values.pop(name, x) for name, x in zip(plain, args, strict=False)] + [
        *args[len(plain) :]
    ]
    return replace(source, args=args, kwargs={**kwargs, **values})


def _argument(array: Array) -> Any:
    return torch.tensor(array.tolist()) if array.ndim else array.item()


def _tensor(port: Input, options: ImportOptions) -> torch.Tensor:
    array, scope = options.fix[port.name], Scope()

    def size(axis: int | str) -> int:
        if not isinstance(axis, str):
            return axis
        return given[0] if len(given := options.dims.get(axis, ())) == 1 else scope.size(axis)

    shape = array.shape if array.ndim else tuple(map(size, port.shape))
    element = "float32" if port.element == torch.bfloat16 else name_of(port.element)
    return torch.from_numpy(fixing.fitted(port.name, array, element, shape)).to(port.element)
