"""Small models for situations in which model converters have failed their users.

Every torch_*, tf_* and onnx_* function takes no arguments and returns
(model, inputs). `expected(model, inputs)` runs the source framework.
"""

import numpy as np


def _normal(seed, *shape, scale=1.0):
    return (np.random.default_rng(seed).standard_normal(shape) * scale).astype(np.float32)


def _signed_pairs(dtype):
    """Dividends and divisors in all sign pairings; the last is not exact in float32."""
    a = np.array([13, -13, 13, -13, 12, -12, 0, -1, 16777219], dtype)
    b = np.array([5, 5, -5, -5, -4, 4, -7, 9, 2], dtype)
    return {"a": a, "b": b}


def _seeded_module(module):
    import torch

    with torch.no_grad():
        for i, p in enumerate(module.parameters()):
            p.copy_(torch.from_numpy(_normal(100 + i, *p.shape, scale=0.5)))
    return module.eval()


def _tf_function(fn, inputs, layers=()):
    """Wrap fn with a static signature, and give its Keras layers seeded weights and biases."""
    import tensorflow as tf

    fn(*[tf.constant(v) for v in inputs.values()])  # builds the layers
    for i, w in enumerate(w for layer in layers for w in layer.trainable_weights):
        w.assign(_normal(100 + i, *w.shape, scale=0.5))
    specs = [tf.TensorSpec(v.shape, v.dtype, name=k) for k, v in inputs.items()]
    return tf.function(fn, input_signature=specs, autograph=False), inputs


def _onnx_model(nodes, inputs, outputs, constants=None, opset=17):
    """Build and check a model; outputs maps name -> (dtype, shape)."""
    import onnx
    from onnx import helper, numpy_helper

    def info(name, dtype, shape):
        return helper.make_tensor_value_info(
            name, helper.np_dtype_to_tensor_dtype(np.dtype(dtype)), shape
        )

    graph = helper.make_graph(
        nodes,
        "case",
        [info(k, v.dtype, v.shape) for k, v in inputs.items()],
        [info(k, *v) for k, v in outputs.items()],
        [numpy_helper.from_array(np.asarray(v), k) for k, v in (constants or {}).items()],
    )
    domains = sorted({"", *(node.domain for node in nodes)})
    opsets = [helper.make_opsetid(domain, 1 if domain else opset) for domain in domains]
    model = helper.make_model(
        graph, opset_imports=opsets, ir_version=helper.find_min_ir_version_for(opsets[:1])
    )
    onnx.checker.check_model(model, full_check=True)
    return model, inputs


def _i64(*values):
    return np.array(values, np.int64)


def expected(model, inputs):
    """Run the model in its source framework and return its outputs as a flat list."""
    if hasattr(model, "SerializeToString"):
        import onnxruntime as ort

        options = ort.SessionOptions()
        # Fusions can move quantized results by a step, so run the graph as written.
        options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.intra_op_num_threads = 1
        session = ort.InferenceSession(
            model.SerializeToString(), options, providers=["CPUExecutionProvider"]
        )
        return [np.asarray(y) for y in session.run(None, inputs)]
    if hasattr(model, "get_concrete_function"):
        import tensorflow as tf

        result = model(*[tf.constant(inputs[spec.name]) for spec in model.input_signature])
        return [np.asarray(y) for y in tf.nest.flatten(result)]
    import torch

    with torch.no_grad():
        result = model(*[torch.tensor(v) for v in inputs.values()])
    return [y.numpy() for y in (result if isinstance(result, (tuple, list)) else [result])]


# PyTorch


def torch_avgpool_ceil_mode():
    """Average pooling with ceil_mode: an overhanging window's divisor; a dropped last window."""
    import torch
    import torch.nn.functional as F

    class Model(torch.nn.Module):
        def forward(self, x):
            return (
                F.avg_pool2d(x, 3, 2, 1, ceil_mode=True, count_include_pad=True),
                F.avg_pool2d(x, 3, 2, 1, ceil_mode=True, count_include_pad=False),
                F.avg_pool2d(x, (3, 2), (3, 3), 1, ceil_mode=True),
            )

    return Model().eval(), {"x": _normal(1, 1, 2, 8, 6) + 3}


def torch_maxpool_ceil_dilated():
    """Max pooling of all-negative values with padding, ceil_mode and dilation."""
    import torch
    import torch.nn.functional as F

    class Model(torch.nn.Module):
        def forward(self, x):
            return (
                F.max_pool2d(x, 2, 2, ceil_mode=True),
                F.max_pool2d(x, 2, 2, 1, ceil_mode=True),
                F.max_pool2d(x, 3, (2, 1), 1, dilation=(2, 3)),
            )

    return Model().eval(), {"x": -1 - np.abs(_normal(2, 1, 2, 7, 9))}


def torch_interpolate_fractional():
    """Resizing where the scale factor differs from the size ratio, in several sampling modes."""
    import torch
    import torch.nn.functional as F

    class Model(torch.nn.Module):
        def forward(self, x):
            return (
                F.interpolate(x, scale_factor=1.7, mode="bilinear"),
                F.interpolate(x, size=(8, 4), mode="bilinear", align_corners=True),
                F.interpolate(x, size=(8, 4), mode="nearest"),
                F.interpolate(x, size=(7, 9), mode="bicubic"),
                F.interpolate(x, size=(2, 4), mode="area"),
            )

    return Model().eval(), {"x": _normal(4, 1, 2, 5, 6)}


def torch_attention_masked_row():
    """Left-padded causal attention whose fully masked rows must be zero, and a -inf masked_fill."""
    import torch
    import torch.nn.functional as F

    class Model(torch.nn.Module):
        def forward(self, q, k, v, keep):
            causal = torch.ones(5, 5, dtype=torch.bool).tril()
            keys = keep[:, None, None, :]
            fused = F.scaled_dot_product_attention(q, k, v, attn_mask=causal & keys)
            scores = (q @ k.transpose(-1, -2)).masked_fill(~keys, float("-inf"))
            return fused, scores.softmax(-1) @ v

    inputs = {name: _normal(7 + i, 2, 2, 5, 4) for i, name in enumerate("qkv")}
    inputs["keep"] = np.array([[0, 0, 1, 1, 1], [1, 1, 1, 1, 1]], bool)
    return Model().eval(), inputs


def torch_lstm_gru_gates():
    """Gate order, bias placement and state layout of a stacked bidirectional LSTM and a GRU."""
    import torch

    class Model(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.lstm = torch.nn.LSTM(3, 2, num_layers=2, bidirectional=True, batch_first=True)
            self.gru = torch.nn.GRU(3, 5, batch_first=True)

        def forward(self, x, h0):
            sequence, (h, c) = self.lstm(x)
            return (sequence, h, c, *self.gru(x, h0))

    return _seeded_module(Model()), {"x": _normal(10, 2, 4, 3), "h0": _normal(11, 1, 2, 5)}


def torch_grid_sample_edges():
    """Bilinear grid_sample at points inside, just outside and well outside the image."""
    import torch
    import torch.nn.functional as F

    class Model(torch.nn.Module):
        def forward(self, x, grid):
            return (
                F.grid_sample(x, grid, padding_mode="zeros", align_corners=False),
                F.grid_sample(x, grid, padding_mode="border", align_corners=True),
            )

    grid = np.random.default_rng(12).uniform(-1, 1, (1, 3, 4, 2)).astype(np.float32)
    grid[0, 0] = [[-1.1, 0.2], [0.3, 1.15], [1.0, -1.0], [1.9, -1.7]]
    return Model().eval(), {"x": _normal(13, 1, 2, 4, 5), "grid": grid}


def torch_scatter_add_duplicates():
    """index_add, scatter_add and accumulating index_put where indices repeat."""
    import torch

    class Model(torch.nn.Module):
        def forward(self, nodes, target, messages):
            return (
                nodes.index_add(0, target, messages),
                nodes.scatter_add(0, target[:, None].expand(-1, 3), messages),
                nodes.index_put((target,), messages, accumulate=True),
            )

    inputs = {
        "nodes": _normal(16, 4, 3),
        "target": _i64(3, 1, 3, 0, 3, 1),
        "messages": _normal(17, 6, 3),
    }
    return Model().eval(), inputs


def torch_tied_weights():
    """An embedding tied to the output head, and a layer used three times; each is stored once."""
    import torch

    class Model(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.embed = torch.nn.Embedding(23, 6)
            self.block = torch.nn.Linear(6, 6)
            self.head = torch.nn.Linear(6, 23, bias=False)
            self.head.weight = self.embed.weight

        def forward(self, ids):
            x = self.embed(ids)
            for _ in range(3):
                x = x + self.block(x).tanh()
            return self.head(x)

    return _seeded_module(Model()), {"ids": _i64(22, 0, 7, 7)[None]}


def torch_int_div_mod():
    """Flooring and truncating integer division and remainders with mixed signs."""
    import torch

    class Model(torch.nn.Module):
        def forward(self, a, b):
            return a // b, torch.div(a, b, rounding_mode="trunc"), a % b, torch.fmod(a, b)

    return Model().eval(), _signed_pairs(np.int64)


# TensorFlow / Keras


def tf_conv_transpose_same():
    """Strided SAME transposed convolution with uneven cropping, and an odd explicit output size."""
    import keras
    import tensorflow as tf

    up = keras.layers.Conv2DTranspose(3, (3, 4), strides=(2, 3), padding="same")
    kernel = _normal(20, 3, 3, 4, 2)

    def model(x):
        return up(x), tf.nn.conv2d_transpose(x, kernel, (1, 5, 8, 4), 2, "SAME")

    return _tf_function(model, {"x": _normal(21, 1, 3, 4, 2)}, [up])


def tf_same_padding():
    """Lopsided SAME padding in a strided convolution and pools; the average ignores the padding."""
    import keras
    import tensorflow as tf

    conv = keras.layers.Conv2D(3, (3, 4), strides=2, padding="same")

    def model(x):
        return conv(x), tf.nn.avg_pool2d(x, 3, 2, "SAME"), tf.nn.max_pool2d(x, 3, 2, "SAME")

    return _tf_function(model, {"x": _normal(22, 1, 6, 7, 2) - 4}, [conv])


def tf_strided_slice_masks():
    """Slices mixing negative strides, open ends, ellipsis, new axes and dropped axes."""

    def model(x):
        return x[:, 2::-1], x[None, ..., None], x[-1, ..., None, ::-2], x[:, -2:0:-1, -99:99]

    return _tf_function(model, {"x": _normal(24, 2, 4, 5)})


def tf_floordiv_negative():
    """Integer floor division and modulo with mixed signs, and ceiling division built from them."""

    def model(a, b):
        return a // b, a % b, -(-a // b)

    return _tf_function(model, _signed_pairs(np.int32))


def tf_conv3d_layout():
    """Channels-last 3-D convolution and pooling, then a flatten that exposes any layout slip."""
    import keras
    import tensorflow as tf

    conv = keras.layers.Conv3D(3, (2, 3, 3), strides=(1, 2, 1), padding="same", activation="tanh")

    def model(clip):
        return tf.reshape(tf.nn.max_pool3d(conv(clip), (2, 1, 2), (2, 1, 2), "VALID"), (1, -1))

    return _tf_function(model, {"clip": _normal(27, 1, 4, 6, 6, 2, scale=0.3)}, [conv])


def tf_masked_lstm_gru():
    """Keras recurrent layers as while loops: a zero-masked LSTM and a backwards GRU."""
    import keras

    embed = keras.layers.Embedding(9, 3, mask_zero=True)
    lstm = keras.layers.LSTM(4)
    gru = keras.layers.GRU(2, go_backwards=True, return_sequences=True)

    def model(ids, frames):
        return lstm(embed(ids)), gru(frames)

    inputs = {
        "ids": np.array([[4, 8, 1, 0, 0], [2, 0, 6, 3, 5]], np.int32),
        "frames": _normal(28, 2, 5, 3),
    }
    return _tf_function(model, inputs, [embed, lstm, gru])


def tf_attention_gelu():
    """Keras multi-head attention (einsum, causal mask), layer normalization and erfc-based GELU."""
    import keras
    import tensorflow as tf

    attention = keras.layers.MultiHeadAttention(2, 3)
    norm = keras.layers.LayerNormalization()

    def model(x):
        return tf.nn.gelu(norm(x + attention(x, x, use_causal_mask=True)))

    return _tf_function(model, {"x": _normal(30, 2, 5, 4)}, [attention, norm])


# ONNX


def onnx_qdq_per_channel():
    """Quantized convolution: per-channel weights, int32 bias, odd zero point, ties, saturation."""
    from onnx.helper import make_node as node

    # Scales are powers of two, so the arithmetic is exact and outputs should match exactly.
    w_scale = np.array([1 / 64, 1 / 128, 1 / 256], np.float32)
    constants = {
        "xs": np.float32(1 / 16),
        "xz": np.uint8(101),
        "wq": np.random.default_rng(41).integers(-127, 128, (3, 3, 3, 3)).astype(np.int8),
        "ws": w_scale,
        "wz": np.zeros(3, np.int8),
        "bq": np.array([700, -1900, 300], np.int32),
        "bs": w_scale / 16,
        "ys": np.float32(1 / 8),
        "yz": np.uint8(120),
    }
    nodes = [
        node("QuantizeLinear", ["x", "xs", "xz"], ["xq"]),
        node("DequantizeLinear", ["xq", "xs", "xz"], ["xd"]),
        node("DequantizeLinear", ["wq", "ws", "wz"], ["w"], axis=0),
        node("DequantizeLinear", ["bq", "bs"], ["b"], axis=0),
        node("Conv", ["xd", "w", "b"], ["c"], pads=[1, 1, 1, 1]),
        node("QuantizeLinear", ["c", "ys", "yz"], ["yq"]),
        node("DequantizeLinear", ["yq", "ys", "yz"], ["y"]),
    ]
    x = _normal(42, 1, 3, 4, 4)
    x[0, 0, 0] = [0.5 / 16, 1.5 / 16, -2.5 / 16, 40]
    outputs = {"y": (np.float32, x.shape), "xq": (np.uint8, x.shape)}
    return _onnx_model(nodes, {"x": x}, outputs, constants)


def onnx_resize_empty_roi():
    """Opset-11 Resize with zero-length placeholders, and a size from another input's shape."""
    from onnx.helper import make_node as node

    constants = {"empty": np.zeros(0, np.float32), "scales": np.array([1, 1, 1.5, 2], np.float32)}
    nodes = [
        node("Shape", ["skip"], ["sizes"]),
        node(
            "Resize",
            ["x", "empty", "empty", "sizes"],
            ["up"],
            mode="linear",
            coordinate_transformation_mode="pytorch_half_pixel",
        ),
        node("Add", ["up", "skip"], ["merged"]),
        node(
            "Resize",
            ["x", "empty", "scales"],
            ["nearest"],
            mode="nearest",
            coordinate_transformation_mode="asymmetric",
            nearest_mode="floor",
        ),
    ]
    inputs = {"x": _normal(44, 1, 2, 3, 4), "skip": _normal(45, 1, 2, 5, 7)}
    outputs = {"merged": (np.float32, (1, 2, 5, 7)), "nearest": (np.float32, (1, 2, 4, 8))}
    return _onnx_model(nodes, inputs, outputs, constants, opset=11)


def onnx_lstm_gru_directions():
    """Bidirectional LSTM with per-row lengths, and a reverse GRU with linear_before_reset."""
    from onnx.helper import make_node as node

    shapes = {
        "lw": (2, 8, 3),
        "lr": (2, 8, 2),
        "lb": (2, 16),
        "gw": (1, 6, 3),
        "gr": (1, 6, 2),
        "gb": (1, 12),
    }
    constants = {k: _normal(46 + i, *s, scale=0.6) for i, (k, s) in enumerate(shapes.items())}
    nodes = [
        node(
            "LSTM",
            ["x", "lw", "lr", "lb", "lengths"],
            ["lstm_y", "", "lstm_c"],
            hidden_size=2,
            direction="bidirectional",
        ),
        node(
            "GRU",
            ["x", "gw", "gr", "gb"],
            ["gru_y"],
            hidden_size=2,
            direction="reverse",
            linear_before_reset=1,
        ),
    ]
    inputs = {"x": _normal(52, 5, 2, 3), "lengths": np.array([5, 3], np.int32)}
    outputs = {
        "lstm_y": (np.float32, (5, 2, 2, 2)),
        "lstm_c": (np.float32, (2, 2, 2)),
        "gru_y": (np.float32, (5, 1, 2, 2)),
    }
    return _onnx_model(nodes, inputs, outputs, constants)


def onnx_odd_names():
    """Names that collide once sanitized or are keywords, an unused input, pass-through outputs."""
    from onnx.helper import make_node as node

    nodes = [
        node("Sub", ["input.1", "input_1"], ["/head/Sub:0"]),
        node("Mul", ["/head/Sub:0", "onnx::Mul_7"], ["42"]),
        node("Identity", ["42"], ["class"]),
        node("Identity", ["input.1"], ["größe out"]),
    ]
    inputs = {k: _normal(53 + i, 2, 3) for i, k in enumerate(["input_1", "input.1", "unused:0"])}
    outputs = dict.fromkeys(["größe out", "class", "42", "/head/Sub:0"], (np.float32, (2, 3)))
    return _onnx_model(nodes, inputs, outputs, {"onnx::Mul_7": _normal(56, 3)})


def onnx_layernorm_fp16_overflow():
    """Spelled-out float32 layer norm whose squares overflow float16 into finite, wrong output."""
    from onnx.helper import make_node as node

    constants = {
        "two": np.float32(2),
        "eps": np.float32(1e-5),
        "gain": _normal(58, 8),
        "bias": _normal(59, 8),
    }
    nodes = [
        node("ReduceMean", ["x"], ["mean"], axes=[-1]),
        node("Sub", ["x", "mean"], ["centred"]),
        node("Pow", ["centred", "two"], ["squared"]),
        node("ReduceMean", ["squared"], ["variance"], axes=[-1]),
        node("Add", ["variance", "eps"], ["guarded"]),
        node("Sqrt", ["guarded"], ["deviation"]),
        node("Div", ["centred", "deviation"], ["unit"]),
        node("Mul", ["unit", "gain"], ["scaled"]),
        node("Add", ["scaled", "bias"], ["y"]),
    ]
    x = _normal(60, 1, 3, 8)
    x[0, 1, 5] = 450
    return _onnx_model(nodes, {"x": x}, {"y": (np.float32, x.shape)}, constants, opset=14)
