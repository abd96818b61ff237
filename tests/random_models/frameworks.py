"""How each framework runs a step at once, and makes a source model of a function."""

from functools import cache, partial

import numpy as np
import onnx
from onnx import helper, numpy_helper

OPSET = helper.make_opsetid("", 21)


def data(seed, shape, dtype, extreme=False):
    """Floats are mostly eighths, whose sums and products are exact, so that ties are tested."""
    rng, dtype = np.random.default_rng(seed), np.dtype(dtype)
    if dtype.kind == "b":
        return np.array(rng.random(shape) < 0.5)
    if dtype.kind == "f":
        values = rng.standard_normal(shape)
        return np.array(np.round(values * 8) / 8 if seed % 3 else values, dtype)
    values = rng.integers(0 if dtype.kind == "u" else -5, 9, shape)
    if extreme:
        # Most targets hold an int64 in 32 bits.
        limits = np.iinfo(np.int32 if dtype == np.int64 and seed % 16 else dtype)
        edges = [limits.min, limits.min + 1, limits.max, limits.max - 1, limits.max // 127 + 1]
        values = np.where(rng.random(shape) < 0.5, rng.choice(edges, shape), values)
    return np.array(values, dtype)


def element(dtype):
    return helper.np_dtype_to_tensor_dtype(np.dtype(dtype))


class Operators:
    """`op.Add(x, 1)` is an ONNX node. A number takes the first tensor's type."""

    def __init__(self, apply):
        self._apply = apply

    def __getattr__(self, name):
        return partial(self._call, name)

    def _call(self, name, *operands, results=1, **attributes):
        def tensor(operand):
            if type(operand) in (int, float):
                return np.array(operand, next(x.dtype for x in operands if hasattr(x, "dtype")))
            return np.array(operand) if isinstance(operand, list | np.generic) else operand

        node = helper.make_node(name, [], [], **attributes)
        made = self._apply(node, list(map(tensor, operands)), results)
        return made if results > 1 else made[0]


@cache
def _session(serialized, dtypes, results):
    import onnxruntime

    node = onnx.NodeProto.FromString(serialized)
    node.input.extend("" if dtype is None else f"in{i}" for i, dtype in enumerate(dtypes))
    node.output.extend(f"out{i}" for i in range(results))
    inputs = [
        helper.make_tensor_value_info(name, element(dtype), None)
        for name, dtype in zip(node.input, dtypes, strict=True)
        if name
    ]
    outputs = [helper.make_empty_tensor_value_info(name) for name in node.output]
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    options.enable_cpu_mem_arena = False
    model = _model(helper.make_graph([node], "step", inputs, outputs))
    return onnxruntime.InferenceSession(model.SerializeToString(), options, enable_fallback=False)


def _run_node(node, operands, results):
    dtypes = tuple(None if x is None else x.dtype.name for x in operands)
    feeds = {f"in{i}": np.asarray(x) for i, x in enumerate(operands) if x is not None}
    return _session(node.SerializeToString(), dtypes, results).run(None, feeds)


def _model(graph):
    return helper.make_model(graph, opset_imports=[OPSET], ir_version=10)


class Onnx:
    channels_last = False
    tensor = staticmethod(np.array)

    def __init__(self):
        self.names = {"np": np, "data": data, "element": element, "op": Operators(_run_node)}

    def source(self, define, examples, shapes):
        """Records the nodes as they run. `shapes` holds each input's sizes and their names."""
        graph, known = helper.make_graph([], "random", [], []), {}

        def name_of(array):
            if id(array) not in known:
                known[id(array)] = f"w{len(known)}", array
                graph.initializer.append(numpy_helper.from_array(array, known[id(array)][0]))
            return known[id(array)][0]

        def record(node, operands, results):
            made = _run_node(node, operands, results)
            node.input.extend("" if x is None else name_of(x) for x in operands)
            for array in made:
                known[id(array)] = f"t{len(known)}", array
                node.output.append(name_of(array))
            graph.node.append(node)
            return made

        for name, array in examples.items():
            known[id(array)] = name, array
            port = helper.make_tensor_value_info(name, element(array.dtype), shapes[name])
            graph.input.append(port)
        for array in define(self.names | {"op": Operators(record)})(**examples):
            sizes = [None] * array.ndim
            port = helper.make_tensor_value_info(name_of(array), element(array.dtype), sizes)
            graph.output.append(port)
        return _model(graph), {}


class Torch:
    channels_last = False

    def __init__(self):
        import torch

        self.tensor = torch.tensor
        self.names = {"torch": torch, "F": torch.nn.functional}
        self.names["data"] = lambda *args: torch.from_numpy(data(*args))

    def source(self, define, examples, shapes):
        module = self.names["torch"].nn.Module().eval()
        module.forward = define(self.names)
        tensors = {name: self.tensor(array) for name, array in examples.items()}
        return module, {"example_inputs": tensors, "shapes": shapes}


class TensorFlow:
    channels_last = True

    def __init__(self):
        import tensorflow as tf

        self.tensor = tf.constant
        self.names = {"tf": tf, "data": lambda *args: tf.constant(data(*args))}

    def trace(self, evaluate):
        self.names["tf"].function(lambda: evaluate(), autograph=False).get_concrete_function()

    def source(self, define, examples, shapes):
        tf = self.names["tf"]
        signature = [
            tf.TensorSpec([None if isinstance(n, str) else n for n in shapes[name]], x.dtype, name)
            for name, x in examples.items()
        ]
        return tf.function(define(self.names), signature, autograph=False), {"shapes": shapes}


@cache
def framework(name):
    return {"onnx": Onnx, "torch": Torch, "tensorflow": TensorFlow}[name]()
