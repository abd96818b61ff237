"""Makes .tflite files, by TensorFlow's converter or from the schema, and runs them in LiteRT."""

import numpy as np
import pytest

import bridge
from bridge.importers.options import ImportOptions
from bridge.importers.tflite import reference
from bridge.ir import evaluate
from tests.suites.tensorflow_cases import tf

flatbuffers = pytest.importorskip("flatbuffers")
schema = pytest.importorskip("ai_edge_litert.schema_py_generated")


def converted(path, function, **settings):
    holder = tf.Module()
    holder.function = function
    converter = tf.lite.TFLiteConverter.from_concrete_functions(
        [function.get_concrete_function()], holder
    )
    for name, value in settings.items():
        setattr(converter, name, value)
    path.write_bytes(converter.convert())
    return path


def in_litert(path, feeds):
    return reference.run(path, ImportOptions(), [feeds])[0].outputs


def on_kernels(path, feeds):
    return evaluate(bridge.load(path, example_inputs=feeds).graph, feeds)


def one_operator(path, op, options, x, operands, shape, states=()):
    """`op` of the input x and of constants. None is left out; `states` are operands' positions."""
    model = schema.ModelT()
    model.version, model.buffers = 3, [schema.BufferT()]
    code, graph, layer = schema.OperatorCodeT(), schema.SubGraphT(), schema.OperatorT()
    number = getattr(schema.BuiltinOperator, op, schema.BuiltinOperator.CUSTOM)
    code.builtinCode, code.deprecatedBuiltinCode = number, min(number, 127)
    code.customCode = None if hasattr(schema.BuiltinOperator, op) else op
    graph.tensors, layer.customOptions = [], code.customCode and list(op.encode())

    def add(name, array, is_constant, is_state=False):
        tensor = schema.TensorT()
        tensor.name, tensor.shape, tensor.isVariable = name, list(array.shape), is_state
        tensor.type = getattr(schema.TensorType, array.dtype.name.upper())
        if is_constant:
            tensor.buffer = len(model.buffers)
            model.buffers.append(schema.BufferT())
            model.buffers[-1].data = np.frombuffer(array.tobytes(), np.uint8)
        graph.tensors.append(tensor)
        return len(graph.tensors) - 1

    graph.inputs = [add("x", x, False)]
    layer.inputs = graph.inputs + [
        -1 if array is None else add(f"c{i}", array, i not in states, i in states)
        for i, array in enumerate(operands)
    ]
    layer.outputs = graph.outputs = [add("y", np.empty(shape, np.float32), False)]
    if options is not None:
        layer.builtinOptions = options
        layer.builtinOptionsType = getattr(schema.BuiltinOptions, type(options).__name__[:-1])
    graph.operators, model.operatorCodes, model.subgraphs = [layer], [code], [graph]
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    path.write_bytes(builder.Output())
    return path


def options(name, **fields):
    table = getattr(schema, f"{name}OptionsT")()
    vars(table).update(fields)
    return table
