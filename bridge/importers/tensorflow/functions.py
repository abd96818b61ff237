"""Reads a tf.function or a concrete function, with the variables that it captures."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from bridge.errors import InputError, Unsupported, UsageError
from bridge.importers.options import ImportOptions
from bridge.importers.summary import Port
from bridge.importers.tensorflow import tables
from bridge.importers.tensorflow.layers import Library, parse_ref
from bridge.importers.tensorflow.program import Program, Variable
from bridge.importers.tensorflow.runtime import first_line, module
from bridge.importers.tf_conventions.signatures import declared_shape
from bridge.ir import Array


def spec_of(example: Any, name: str | None = None) -> Any:
    tf = module()
    if isinstance(example, tf.TensorSpec):
        return example
    array = example if isinstance(example, tf.Tensor) else np.asarray(example)
    return tf.TensorSpec(array.shape, array.dtype, name)


def trace(function: Any, *args: Any, **kwargs: Any) -> Any:
    try:
        return function.get_concrete_function(*args, **kwargs)
    except Exception as error:  # the user's own code runs here
        lines = [line.strip() for line in str(error).splitlines() if "Error: " in line]
        raise InputError(
            f"TensorFlow cannot trace the model: {lines[-1] if lines else first_line(error)}"
        ) from error


def trace_dynamically(function: Any, options: ImportOptions, /, *args: Any, **kwargs: Any) -> Any:
    """A trace for examples' specs, less the sizes of the axes that the options name."""
    tf, traced = module(), trace(function, *args, **kwargs)
    if not options.axis_names:
        return traced
    placeholders = iter(traced.inputs)

    def freed(spec: Any) -> Any:
        is_tensor = isinstance(spec, tf.TensorSpec)
        shape = options.shapes.get(_input_name(next(placeholders))) if is_tensor else None
        return spec if shape is None else tf.TensorSpec(unnamed(shape), spec.dtype, spec.name)

    freed_args, freed_kwargs = tf.nest.map_structure(freed, traced.structured_input_signature)
    return trace(function, *freed_args, **freed_kwargs)


def unnamed(shape: Sequence[int | str]) -> list[int | None]:
    return [None if isinstance(size, str) else size for size in shape]


def concrete(function: Any, options: ImportOptions) -> Any:
    """A tf.function's trace for its input signature, the example inputs, or its only call."""
    examples = options.example_inputs
    if function.input_signature is not None:
        return trace(function)
    if isinstance(examples, Mapping):
        return trace_dynamically(
            function, options, **module().nest.map_structure(spec_of, dict(examples))
        )
    if examples is not None:
        return trace_dynamically(
            function, options, *module().nest.map_structure(spec_of, list(examples))
        )
    traces = function._list_all_concrete_functions_for_serialization()
    if len(traces) != 1:
        raise UsageError("the tf.function has no input_signature, so it needs example_inputs")
    return traces[0]


def read(function: Any, format: str, output_names: Sequence[str] = ()) -> Program:
    tf = module()
    count = len(function.inputs) - len(function.captured_inputs)
    inputs = {_port(_input_name(x), x): parse_ref(x.name) for x in function.inputs[:count]}
    if len({port.name for port in inputs}) < count:
        inputs = {_port(x.op.name, x): parse_ref(x.name) for x in function.inputs[:count]}
    names = output_names or _output_names(function.structured_outputs)
    if not names or len(names) > len(function.outputs):
        raise Unsupported("the function must return dense tensors, and at least one")
    outputs = {
        _port(n, y): parse_ref(y.name) for n, y in zip(names, function.outputs, strict=False)
    }
    try:
        graph = function.graph.as_graph_def()
    except Exception as error:  # protobuf's limit is met in several layers, each with its own type
        raise InputError(
            f"the function's graph cannot be read: {first_line(error)}. If its constants exceed "
            "2 GB, hold them in variables."
        ) from error
    library = Library.of(graph)
    captured = list(zip(function.inputs[count:], function.captured_inputs, strict=True))
    by_handle = {id(v.handle): v for v in function.variables}
    variables = {
        placeholder.op.name: _variable(by_handle.get(id(tensor), tensor))
        for placeholder, tensor in captured
        if tensor.dtype not in (tf.resource, tf.variant) or id(tensor) in by_handle
    }
    native = partial(_called, function, [port.name for port in inputs], len(outputs))
    handles = {x.op.name: tensor for x, tensor in captured if x.op.name not in variables}
    body = library.graph_body(graph)
    filled = tables.captured(body, library, handles)
    return Program(format, library, body, inputs, outputs, variables, native, filled)


def _called(
    function: Any, inputs: Sequence[str], count: int
) -> Callable[[Mapping[str, Array]], Sequence[Any]]:
    tf = module()

    def call(feeds: Mapping[str, Array]) -> list[Any]:
        tensors = [tf.constant(feeds[name]) for name in inputs]
        results = function._call_flat(tensors, function.captured_inputs)
        return [y for y in tf.nest.flatten(results) if y is not None][:count]

    return call


def _variable(source: Any) -> Variable:
    # The value is taken now, without a copy: TensorFlow copies on the next write instead.
    tensor = module().convert_to_tensor(source)
    name = source.name.removesuffix(":0") if isinstance(source, module().Variable) else ""
    return Variable(tensor.dtype.name, tuple(tensor.shape), lambda: np.asarray(tensor), name)


def _port(name: str, tensor: Any) -> Port:
    shape = None if tensor.shape.rank is None else declared_shape(tensor.shape.as_list())
    return Port(name, tensor.dtype.name, shape)


def _input_name(placeholder: Any) -> str:
    attributes = placeholder.op.node_def.attr
    given = attributes["_user_specified_name"].s if "_user_specified_name" in attributes else b""
    return str(given.decode() or placeholder.op.name)


def _output_names(structure: Any) -> list[str]:
    """The outputs' names, as in a SavedModel: their keys in a dict, or else their positions."""
    paths = module("tensorflow.python.util.nest").flatten_with_tuple_paths(structure)
    paths = [(path, y) for path, y in paths if y is not None]
    if any(isinstance(y, module().RaggedTensor | module().SparseTensor) for _, y in paths):
        return []
    if isinstance(structure, Mapping):
        return [".".join(map(str, path)) for path, _ in paths]
    return [f"output_{index}" for index in range(len(paths))]
