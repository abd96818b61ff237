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


class Builder:
    """A model with one input, x, made from the schema. Tensors are known by their indices."""

    def __init__(self, model=None):
        self.model = model or schema.ModelT()
        if model is None:
            graph = schema.SubGraphT()
            graph.tensors, graph.operators = [], []
            self.model.version, self.model.buffers = 3, [schema.BufferT()]
            self.model.operatorCodes, self.model.subgraphs = [], [graph]
        self.graph = self.model.subgraphs[0]

    @classmethod
    def read(cls, path):
        return cls(schema.ModelT.InitFromPackedBuf(path.read_bytes(), 0))

    def tensor(self, name, shape, dtype=np.float32, is_state=False):
        tensor = schema.TensorT()
        tensor.name, tensor.shape, tensor.isVariable = name, list(shape), is_state
        tensor.type = getattr(schema.TensorType, np.dtype(dtype).name.upper())
        self.graph.tensors.append(tensor)
        return len(self.graph.tensors) - 1

    def input(self, *shape, dtype=np.float32):
        self.input_shape, self.graph.inputs = shape, [self.tensor("x", shape, dtype)]
        return self.graph.inputs[0]

    def weight(self, array, is_state=False):
        index = self.tensor(f"c{len(self.graph.tensors) - 1}", array.shape, array.dtype, is_state)
        if not is_state:
            self.graph.tensors[index].buffer = len(self.model.buffers)
            self.model.buffers.append(schema.BufferT())
            self.model.buffers[-1].data = np.frombuffer(array.tobytes(), np.uint8)
        return index

    def layer(self, op, inputs, shapes, options=None, version=1):
        """`options` is a built-in operator's table, or a custom operator's bytes."""
        code, layer = schema.OperatorCodeT(), schema.OperatorT()
        number = getattr(schema.BuiltinOperator, op, schema.BuiltinOperator.CUSTOM)
        code.builtinCode, code.deprecatedBuiltinCode = number, min(number, 127)
        code.customCode, code.version = None if hasattr(schema.BuiltinOperator, op) else op, version
        layer.opcodeIndex, layer.inputs = len(self.model.operatorCodes), inputs
        layer.outputs = [self.tensor(f"t{len(self.graph.tensors)}", shape) for shape in shapes]
        if code.customCode:
            layer.customOptions = options and list(options)
        elif options is not None:
            layer.builtinOptions = options
            layer.builtinOptionsType = getattr(schema.BuiltinOptions, type(options).__name__[:-1])
        self.model.operatorCodes.append(code)
        self.graph.operators.append(layer)
        return list(layer.outputs)

    def write(self, path, outputs):
        self.graph.outputs = outputs
        self.graph.tensors[outputs[0]].name = "y"
        builder = flatbuffers.Builder()
        builder.Finish(self.model.Pack(builder), b"TFL3")
        path.write_bytes(builder.Output())
        return path


def one_operator(path, op, options, x, operands, shape, states=()):
    """`op` of the input x and of constants. None is left out; `states` are operands' positions."""
    model = Builder()
    inputs = [model.input(*x.shape, dtype=x.dtype)]
    inputs += [-1 if c is None else model.weight(c, i in states) for i, c in enumerate(operands)]
    return model.write(path, model.layer(op, inputs, [shape], options))


def options(name, **fields):
    table = getattr(schema, f"{name}OptionsT")()
    vars(table).update(fields)
    return table
