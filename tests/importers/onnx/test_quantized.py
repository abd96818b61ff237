import numpy as np
import pytest
from onnx import TensorProto, helper

from bridge.ir import evaluate
from bridge.ir.folding import fold_constants
from tests.importers.onnx.building import agrees, build, f32, i32, i64, imported, integers, normal
from tests.suites.pitfalls import expected


def scales(*shape):
    return np.abs(normal(*shape, seed=5)) / 50 + np.float32(0.01)


def nibbles(code, *shape, seed=0):
    values = integers(np.uint8, *shape, seed=seed) % 16 - 8.0 * (code == TensorProto.INT4)
    return helper.make_tensor("", code, shape, values.astype(int).reshape(-1).tolist())


def stored_bytes(graph):
    return sum(n.output.type.nbytes for n in fold_constants(graph).nodes if n.output.is_constant)


@pytest.mark.parametrize("code", [TensorProto.INT4, TensorProto.UINT4])
@pytest.mark.parametrize("rows", [32, 37])
def test_4_bit_blocks_including_a_short_last_one(code, rows):
    blocks = -(-rows // 16)
    constants = {"q": nibbles(code, rows, 3), "s": scales(blocks, 3), "z": nibbles(code, blocks, 3)}
    nodes = "w = DequantizeLinear<axis=0, block_size=16>(q, s, z)  y = MatMul(x, w)"
    agrees(nodes, {"x": normal(2, rows)}, constants)


@pytest.mark.parametrize("dtype", [np.int8, np.uint8, np.int16, np.uint16])
def test_quantizing_saturates_at_the_source_type(dtype):
    nodes = "q = QuantizeLinear<axis=-1>(x, s, z)  y = DequantizeLinear<axis=-1>(q, s, z)"
    x = normal(6, 3) * np.float32([[1], [10], [100], [1e3], [1e4], [1e5]])
    agrees(nodes, {"x": x}, {"s": scales(3), "z": integers(dtype, 3) // 4}, outputs="q, y")


@pytest.mark.parametrize("depth", [8, 3000])
def test_integer_products_are_exact_beyond_what_float32_holds(depth):
    inputs = {"a": integers(np.uint8, 3, depth) | 0xC1}
    constants = {
        "b": integers(np.uint8, depth, 4) | 0xC1,
        "za": np.uint8(3),
        "zb": np.uint8([1, 2, 3, 4]),
    }
    agrees("y = MatMulInteger(a, b, za, zb)", inputs, constants)


def test_integer_convolution_pads_with_the_zero_point():
    constants = {"w": integers(np.uint8, 4, 100, 3, 3), "zx": np.uint8(9), "zw": np.uint8(2)}
    node = "y = ConvInteger<pads=[1, 1, 1, 1], group=2>(x, w, zx, zw)"
    agrees(node, {"x": integers(np.uint8, 1, 200, 3, 3)}, constants)


def test_dynamic_quantization_keeps_the_weights_small():
    nodes = """q, s, z = DynamicQuantizeLinear(x)  p = MatMulInteger(q, w, z, wz)
        f = Cast<to=1>(p)  y = Mul(f, s)"""
    constants = {"w": integers(np.uint8, 96, 96), "wz": integers(np.uint8, 96)}
    assert stored_bytes(agrees(nodes, {"x": normal(2, 96)}, constants)) < 1.1 * 96 * 96


@pytest.mark.parametrize("bits", [4, 8])
@pytest.mark.parametrize("depth", [96, 70])
@pytest.mark.parametrize("zero_points", ["", "packed"])
def test_matmul_n_bits(bits, depth, zero_points):
    constants = {
        "w": integers(np.uint8, 128, 3, 4 * bits),
        "s": scales(128 * 3),
        "packed": integers(np.uint8, 128 * -(-3 * bits // 8)),
        "b": normal(128),
    }
    options = f"K={depth}, N=128, bits={bits}, block_size=32"
    node = f"y = com.microsoft.MatMulNBits<{options}>(x, w, s, {zero_points}, , b)"
    graph = agrees(node, {"x": normal(2, 3, depth)}, constants, atol=1e-4)
    assert stored_bytes(graph) < 1.05 * sum(x.nbytes for x in constants.values())


def test_matmul_n_bits_with_fractional_zero_points():
    constants = {"w": integers(np.uint8, 5, 2, 16), "s": scales(10), "z": normal(10) + 8}
    node = "y = com.microsoft.MatMulNBits<K=64, N=5, bits=4, block_size=32>(x, w, s, z)"
    agrees(node, {"x": normal(2, 64)}, constants)


@pytest.mark.parametrize("zero_points", ["", ", z"])
@pytest.mark.parametrize("storage", ["int4", "uint4", "bytes"])
def test_gather_block_quantized(storage, zero_points):
    if storage == "bytes":
        table, zeros = integers(np.uint8, 5, 16), integers(np.uint8, 5, 1)
    else:
        code = getattr(TensorProto, storage.upper())
        table, zeros = nibbles(code, 5, 32), nibbles(code, 5, 2, seed=1)
    node = f"y = com.microsoft.GatherBlockQuantized<block_size=16>(t, i, s{zero_points})"
    agrees(node, {"i": i64([4, 0, -2])}, {"t": table, "s": scales(5, 2), "z": zeros})


def test_fused_dynamic_quantization():
    constants = {
        "w": integers(np.uint8, 8, 4),
        "s": scales(4),
        "z": integers(np.uint8, 4),
        "b": normal(4),
    }
    agrees("y = com.microsoft.DynamicQuantizeMatMul(x, w, s, z, b)", {"x": normal(3, 8)}, constants)


@pytest.mark.parametrize(
    "node",
    [
        "com.microsoft.QLinearAdd(x, s, z, x, t, z, t, z)",
        "com.microsoft.QLinearMul(x, s, z, x, t, z, u, z)",
        "com.microsoft.QLinearSigmoid(x, s, z, s, z)",
        "com.microsoft.QLinearLeakyRelu<alpha=0.3>(x, s, z, t, z)",
        "com.microsoft.QLinearSoftmax<axis=1, opset=13>(x, s, z, share, none)",
        "com.microsoft.QLinearGlobalAveragePool<channels_last=1>(x, s, z, s, z)",
        "com.microsoft.QLinearAveragePool<kernel_shape=[3, 3], pads=[1, 1, 1, 1]>(x, s, z, t, z)",
        "com.microsoft.QLinearConcat<axis=1>(t, z, x, s, z, x, u, z)",
        "com.microsoft.QGemm<transB=1, alpha=0.5>(m, s, z, m, each, zeros, bias, u, z)",
        "QLinearConv<pads=[1, 1, 1, 1]>(x, s, z, w, each, zeros, u, z, bias)",
    ],
)
def test_static_quantization_differs_only_where_a_tie_rounds_the_other_way(node):
    inputs = {"x": integers(np.uint8, 2, 3, 5, 4), "m": integers(np.uint8, 3, 6)}
    constants = dict(zip(["s", "t", "u", "share"], f32(0.013, 0.037, 0.19, 1 / 256), strict=True))
    constants |= {"z": np.uint8(120), "none": np.uint8(0), "zeros": np.uint8([128] * 3)}
    constants |= {
        "w": integers(np.uint8, 3, 3, 3, 3),
        "each": scales(3),
        "bias": i32(900, -4000, 7),
    }
    model = build(f"y = {node}", inputs, constants)
    [found], [wanted] = evaluate(imported(model).graph, inputs).values(), expected(model, inputs)
    assert (found.dtype, found.shape) == (wanted.dtype, wanted.shape)
    steps = np.abs(found.astype(int) - wanted)
    assert steps.max() <= 1
    assert steps.mean() < 0.02


def test_quantized_attention():
    inputs = {"x": integers(np.uint8, 2, 3, 8), "mask": i32(3, 2)}
    constants = {"w": integers(np.uint8, 8, 24), "ws": scales(24) / 4, "wz": integers(np.uint8, 24)}
    constants |= {"b": normal(24), "xs": np.float32(0.01), "xz": np.uint8(120)}
    node = "y = com.microsoft.QAttention<num_heads=2>(x, w, b, xs, ws, mask, xz, wz)"
    agrees(node, inputs, constants)


def test_quantized_embedding():
    inputs = {"ids": i32([4, 0, 2]), "kinds": i32([0, 0, 1]), "mask": i32([1, 1, 0])}
    constants = {}
    for i, shape in enumerate([(5, 8), (6, 8), (2, 8), (8,), (8,)]):
        constants[f"t{i}"] = integers(np.uint8, *shape, seed=i)
        constants |= {f"s{i}": np.float32(0.01 + i / 100), f"z{i}": np.uint8(100 + 9 * i)}
    tables, steps, zeros = (", ".join(f"{kind}{i}" for i in range(5)) for kind in "tsz")
    operands = f"ids, kinds, {tables}, mask, {steps}, {zeros}"
    node = f"y, n = com.microsoft.QEmbedLayerNormalization({operands})"
    agrees(node, inputs, constants, outputs="y, n")
