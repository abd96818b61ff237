"""The two things that a source comes down to: a module with its inputs, or an exported program."""

import inspect
import itertools
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import torch

from bridge.errors import InputError, UsageError, did_you_mean
from bridge.importers.input_shapes import DeclaredShape, bind_shapes
from bridge.importers.options import ImportOptions
from bridge.importers.torch import structure
from bridge.importers.torch.capture.export import Capture
from bridge.importers.torch.dynamic_shapes import input_guards
from bridge.importers.torch.dynamic_shapes.merging import Plan
from bridge.importers.torch.program import Input, Program
from bridge.ir.shapes.dim import Dim
from bridge.ir.shapes.dynamic import scope_in, substituted
from bridge.ir.types import Shape

Shapes = Mapping[str, Shape]
# Without examples, an input is taken to hold integers if its name's last word is one of these.
_INTEGER_NAME = re.compile(r"(^|_)(ids|idx|index|indices|tokens|attention_mask)$")
_EXAMPLE_ADVICE = (
    "In Python, pass example_inputs. On the command line, give each input's --shape, or name a "
    "function that returns (module, example_inputs)."
)


@dataclass(frozen=True)
class ProgramSource:
    exported: Program
    untrained: Collection[str] = ()

    @property
    def inputs(self) -> list[Input]:
        return self.exported.inputs

    def bind(self, options: ImportOptions) -> dict[str, dict[str, Shape]]:
        examples = options.example_inputs
        if examples is not None:
            tensors = {
                structure.input_name(path): leaf
                for path, leaf in structure.leaves(examples)
                if hasattr(leaf, "shape")
            }
            examples = tensors if isinstance(examples, Mapping) else list(tensors.values())
        names = self.exported.size_names
        dims = {names.get(symbol, symbol): sizes for symbol, sizes in options.dims.items()}
        ranges = {names.get(symbol, symbol): ends for symbol, ends in options.ranges.items()}
        renamed = replace(options, dims=dims, ranges=ranges, example_inputs=examples)
        bound = bind_shapes(input_guards.declared_shapes(self.exported), renamed)
        return dict(zip(options.bindings(), bound.values(), strict=True))

    def assumptions(self, options: ImportOptions) -> list[str]:
        return []

    def program(
        self,
        shapes: Shapes,
        example: Mapping[str, int] | None = None,
        plan: Plan | None = None,
    ) -> Program:
        if example is None:
            input_guards.check_sizes(self.exported, shapes, {})
        return self.exported


@dataclass(frozen=True)
class ModuleSource:
    """The arguments of the module's `method` hold an `Input` in the place of each tensor."""

    module: torch.nn.Module
    args: Sequence[Any]
    kwargs: Mapping[str, Any]
    # The sizes of the dimensions that the user may leave out.
    defaults: Mapping[str, int] = field(default_factory=dict)
    untrained: Collection[str] = ()
    # What the report should say about how the module was loaded.
    remarks: Sequence[str] = field(default=(), kw_only=True)
    # The same module on other inputs, to try if it does not run on these.
    fallbacks: Sequence["ModuleSource"] = field(default=(), kw_only=True)
    method: str = field(default="forward", kw_only=True)
    # What its traces have seen the method change in the module.
    changed: set[str] = field(default_factory=set, kw_only=True)

    @property
    def inputs(self) -> list[Input]:
        leaves = structure.leaves((self.args, self.kwargs))
        return [leaf for _, leaf in leaves if isinstance(leaf, Input)]

    @property
    def device(self) -> torch.device:
        return next(self.module.parameters(), torch.empty(0)).device

    def bind(self, options: ImportOptions) -> dict[str, dict[str, Shape]]:
        dims = {name: (size,) for name, size in self._defaulted(options).items()}
        declared: dict[str, DeclaredShape] = {port.name: port.shape for port in self.inputs}
        # A shape that is given replaces the example's own.
        declared |= {
            port.name: None
            for port in self.inputs
            if port.name in options.shapes and not any(isinstance(n, str) for n in port.shape)
        }
        options = replace(options, dims={**options.dims, **dims}, example_inputs=None)
        bound = bind_shapes(declared, options)
        for shapes, port in itertools.product(bound.values(), self.inputs):
            for size, own in zip(shapes[port.name], port.shape, strict=False):
                example = self.defaults.get(own) if isinstance(own, str) else own
                if isinstance(size, Dim) and example:
                    size.scope.examples.setdefault(str(size), example)
        return bound

    def assumptions(self, options: ImportOptions) -> list[str]:
        sizes = ", ".join(f"{name}={size}" for name, size in self._defaulted(options).items())
        defaulted = f"The inputs have the default sizes {sizes}; --dim sets others."
        return [defaulted, *self.remarks] if sizes else list(self.remarks)

    def _defaulted(self, options: ImportOptions) -> dict[str, int]:
        shaped = {n for port in self.inputs if port.name in options.shapes for n in port.shape}
        return {
            k: n
            for k, n in self.defaults.items()
            if k not in {*options.dims, *options.ranges, *shaped}
        }

    def program(
        self,
        shapes: Shapes,
        example: Mapping[str, int] | None = None,
        plan: Plan | None = None,
    ) -> Program:
        """Dynamic sizes are traced at their `example`."""
        fixed = {name: substituted(shape, example or {}) for name, shape in shapes.items()}
        # Only their types and shapes are traced, so their memory is never touched.
        inputs = {
            port.name: torch.empty(fixed[port.name], dtype=port.element, device=self.device)
            for port in self.inputs
        }
        program = Capture(self.module, inputs, shapes, plan or Plan()).program(self.forward)
        self.changed.update(program.written, program.attributes)
        return program

    def forward(self, inputs: Mapping[str, torch.Tensor]) -> dict[str, Any]:
        """Call the module on tensors by name, and name its results."""
        args, kwargs = structure.map_leaves(
            lambda _, leaf: inputs[leaf.name] if isinstance(leaf, Input) else leaf,
            (self.args, self.kwargs),
        )
        outputs = {}
        for path, leaf in structure.leaves(method_of(self.module, self.method)(*args, **kwargs)):
            name = structure.output_name(path)
            if not isinstance(
                leaf, torch.Tensor | int | float | torch.SymInt | torch.SymFloat | None
            ):
                raise InputError(
                    f"the output {name!r} is a {type(leaf).__name__}. "
                    "Return tensors, alone or in tuples, lists, dicts and dataclasses."
                )
            if name in outputs:
                raise InputError(f"two outputs would be named {name!r}. Rename one.")
            if leaf is not None:
                outputs[name] = leaf
        return outputs


Source = ProgramSource | ModuleSource


def stand_ins(source: Source, options: ImportOptions, given: Shapes) -> dict[str, torch.Tensor]:
    """Values for the inputs whose shapes are not `given`, at sizes that suit those."""

    def fits(shapes: Shapes) -> bool:
        pairs = (pair for x in given for pair in zip(shapes[x], given[x], strict=False))
        return all(isinstance(own, Dim) or own == size for own, size in pairs)

    bound = [*source.bind(options).values()]
    shapes = next(filter(fits, bound), bound[0])
    sizes = {str(n): size for x in given for n, size in zip(shapes[x], given[x], strict=False)}
    if scope := scope_in(shapes.values()):
        sizes = {name: scope.typical(name) for name in scope.ranges} | sizes
    return {
        port.name: torch.ones(substituted(shapes[port.name], sizes), dtype=port.element)
        for port in source.inputs
        if port.name not in given
    }


def method_of(module: torch.nn.Module, name: str) -> Callable[..., Any]:
    """A method or a submodule. `forward` is called through its module, which runs the hooks."""
    found = module
    for step in name.split("."):
        if not hasattr(found, step):
            hint = did_you_mean(step, dir(found))
            raise UsageError(f"{type(found).__name__} has no method or submodule {step!r}.{hint}")
        is_call = step == "forward" and isinstance(found, torch.nn.Module)
        found = found if is_call else getattr(found, step)
    if not callable(found):
        raise UsageError(f"{name} is a {type(found).__name__}, and not a method or submodule")
    return found


def function_of(module: torch.nn.Module, name: str) -> Callable[..., Any]:
    """What declares the parameters of a method or a submodule."""
    found = method_of(module, name)
    return found.forward if isinstance(found, torch.nn.Module) else found


def readings(source: Source) -> list[Source]:
    """A source and its fallbacks."""
    if isinstance(source, ProgramSource):
        return [source]
    shared: dict[str, Any] = {"untrained": source.untrained, "remarks": source.remarks}
    return [source, *(replace(other, **shared) for other in source.fallbacks)]


def check_inference_mode(module: torch.nn.Module) -> None:
    # An exported graph has its mode built in, and replaces eval() with an error.
    exported = (inner for inner in module.modules() if "eval" in vars(inner))
    settled = {id(part) for inner in exported for part in inner.modules()}
    for path, inner in module.named_modules():
        if inner.training and id(inner) not in settled:
            raise UsageError(
                f"the module {path or type(module).__name__} is in training mode, where dropout is "
                "random and batch normalization learns. Call .eval() on the model first."
            )


def with_examples(
    module: torch.nn.Module, examples: Any, fixed: Collection[str] = (), method: str = "forward"
) -> ModuleSource:
    """The `fixed` parameters need no example."""
    signature = inspect.signature(function_of(module, method))
    if not isinstance(examples, Mapping | tuple | list):
        examples = (examples,)
    try:
        by_name = isinstance(examples, Mapping)
        args, kwargs = ((), examples) if by_name else (examples, {})
        absent = signature.parameters.keys() - signature.bind_partial(*args, **kwargs).arguments
        bound = signature.bind(*args, **kwargs, **dict.fromkeys(absent.intersection(fixed)))
    except TypeError as error:
        raise UsageError(
            f"the inputs do not fit {method}({', '.join(signature.parameters)}): {error}. "
            f"{_EXAMPLE_ADVICE}"
        ) from None
    for name, given in bound.arguments.items():
        is_keywords = signature.parameters[name].kind is inspect.Parameter.VAR_KEYWORD
        bound.arguments[name] = structure.map_leaves(_port, given, () if is_keywords else (name,))
    if by_name:
        named = {**dict(zip(signature.parameters, bound.args, strict=False)), **bound.kwargs}
        return ModuleSource(module, (), {name: named[name] for name in examples}, method=method)
    return ModuleSource(module, bound.args, bound.kwargs, method=method)


def _port(path: structure.Path, example: Any) -> Any:
    name = structure.input_name(path)
    if isinstance(example, np.ndarray | np.generic):
        element = getattr(torch, example.dtype.name, None)
        if not isinstance(element, torch.dtype):
            raise UsageError(f"the example input {name!r} holds {example.dtype}, not numbers")
        return Input(name, element, example.shape)
    return Input(name, example.dtype, tuple(example.shape)) if torch.is_tensor(example) else example


def with_shapes(
    module: torch.nn.Module,
    shapes: Mapping[str, Sequence[int | str]],
    fixed: Collection[str] = (),
    method: str = "forward",
) -> ModuleSource:
    """Inputs have the type of the module's weights, unless their names say they are integers."""
    floats = (weight.dtype for weight in module.parameters() if weight.is_floating_point())
    element = next(floats, torch.float32)
    order = list(inspect.signature(function_of(module, method)).parameters)
    names = sorted(shapes, key=lambda name: order.index(name) if name in order else len(order))
    examples = {
        name: Input(name, torch.int64 if _INTEGER_NAME.search(name) else element, shapes[name])
        for name in names
    }
    return with_examples(module, examples, fixed, method)
