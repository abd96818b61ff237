"""Each entry against its kernel in ONNX Runtime, with only the workarounds in between."""

import itertools
from dataclasses import replace

import numpy as np
import onnx
import pytest
from onnx.reference import ReferenceEvaluator

import bridge
from bridge.errors import UnsupportedModelError
from bridge.exporters.onnx import write
from bridge.exporters.onnx.builder import ENTRIES
from bridge.formats import run_file as run
from bridge.ir import OPS, DataType, Graph, Model, Origin, evaluate, ops, originating
from bridge.ir.node import FUSED
from bridge.ir.op import STAGED
from bridge.ir.types import NUMBERS
from bridge.legalize import legalize, load_profile
from bridge.legalize.profile import Limits
from tests.faults.checking import onnx_model
from tests.legalize.random_nodes import RECURRENT, Case, assert_matches
from tests.suites import wpt

OPERATORS = [op for op in OPS.values() if op.operand_names]
# WebNN does not say what these make of NaN, or resampling of an infinity next to a zero weight.
OPEN_ON_SPECIALS = (
    ops.arg_max, ops.arg_min, ops.max_pool2d, ops.reduce_log_sum_exp, ops.resample2d, ops.top_k,
)  # fmt: skip

RUNTIME = load_profile("onnxruntime")
ANYTHING = replace(
    RUNTIME,
    limits={op: dict.fromkeys(tensors, Limits()) for op, tensors in RUNTIME.limits.items()},
    faults=tuple(fault for fault in RUNTIME.faults if fault.workaround),
)


@pytest.fixture
def exported(tmp_path):
    def check_and_run(graph, feeds):
        write(Model({"main": legalize(graph, ANYTHING).graph}), path := tmp_path / "model.onnx")
        onnx.checker.check_model(path, full_check=True)
        return run(path, feeds)

    return check_and_run


@pytest.fixture
def agrees(exported):
    def compare(outputs, **feeds):
        graph = Graph({f"y{i}": value for i, value in enumerate(outputs)})
        assert_matches(exported(graph, feeds), evaluate(graph, feeds), graph)

    return compare


def fed(array):
    return ops.input("x", DataType.of(array.dtype), array.shape)


def normal(*shape):
    return np.random.default_rng(0).normal(size=shape).astype(np.float32)


def test_every_operator_has_an_entry():
    staged = set(STAGED.values()) - {ops.resize_image}  # A rule decomposes it for ONNX.
    kernels = [op for name, op in FUSED.items() if name in RUNTIME.limits]
    assert set(ENTRIES) == {*OPERATORS, *kernels, *staged, ops.sizes, ops.iota}


@pytest.mark.parametrize("path", wpt.files())
def test_w3c_vectors(path, exported):
    for vector in wpt.vectors(path):
        vector.check(exported(vector.graph(), vector.feeds()))


@pytest.mark.parametrize(
    "op", [op for op in OPERATORS if op not in RECURRENT], ids=lambda o: o.name
)
def test_random_nodes_that_the_profile_accepts(op, exported):
    profile = load_profile("onnxruntime")
    options = {"specials": ()} if op in OPEN_ON_SPECIALS else {}
    cases = [Case(op, seed, **options) for seed in range(16)]
    accepted = [case for case in cases if not profile.violations(case.node)]
    assert accepted
    for case in accepted:
        assert_matches(exported(case.graph(), case.feeds), case.expected(), case)


@pytest.mark.parametrize("dtype", sorted(NUMBERS))
def test_casts_saturate_from_floats_and_wrap_from_integers(dtype, agrees):
    if dtype.is_float:
        x = np.array([0.9, -0.9, 7.5, -8.5, 300, -300, 6e4, np.nan, np.inf, -np.inf], dtype.numpy)
    else:
        x = np.array([*dtype.bounds, 0, 7, 100], dtype.numpy)
    value = fed(x)
    agrees([ops.cast(value, to) for to in DataType], x=x)


@pytest.mark.parametrize("dtype", ["int8", "int32", "int64"])
def test_divisions_that_would_trap(dtype, agrees):
    x = np.array([[np.iinfo(dtype).min, 7, -7], [-1, 0, 2]], dtype)
    a, b = ops.split(fed(x), 2)
    agrees([a / b, a / ops.constant(x[1])], x=x)


@pytest.mark.parametrize("dtype", ["int64", "uint64"])
def test_64_bit_integers_keep_every_bit(dtype, agrees):
    x = np.array([2**53 + 1, np.iinfo(dtype).max - 2**54, 2**32 + 2**31, 2**32 + 1], dtype)
    value = fed(x)
    sums = [ops.reduce_sum(value), ops.cumulative_sum(value, 0)]
    orders = [ops.reduce_max(value), ops.arg_min(value, 0), *ops.top_k(value, 3, 0)]
    agrees([*sums, *orders, ops.max(value, ops.reverse(value))], x=x)


def test_nearest_resampling_at_every_small_ratio(agrees):
    x = normal(1, 1, 6, 7)
    value = fed(x)
    agrees([ops.resample2d(value, sizes=(size, size)) for size in range(1, 50)], x=x)


def test_what_onnx_cannot_say_names_its_layer(exported):
    with originating(Origin("stem.pool", "MaxPool")):
        y = ops.max_pool2d(ops.input("x", "int64", (1, 1, 2, 2)))
    with pytest.raises(UnsupportedModelError, match=r"stem\.pool"):
        exported(Graph({"y": y}), {})


def requantized(x, dtype="int8", blocks=(1, 1, 1, 1)):
    scale = ops.constant(np.full(blocks, 0.25, np.float32))
    zero_point = ops.constant(np.ones(blocks), dtype)
    return ops.dequantize_linear(ops.quantize_linear(x, scale, zero_point), scale, zero_point)


def weighted(x):
    weight = ops.constant(np.ones((1, 1, 1, 1)), "int4")
    return x + ops.dequantize_linear(weight, ops.constant(np.ones_like(normal(1, 1, 1, 1))), weight)


STEPS = {
    "int8": requantized,
    "int4": lambda x: requantized(x, "int4"),
    "blocks": lambda x: requantized(x, "uint8", (1, 2, 1, 1)),
    "relu": ops.relu,
    "clamp": lambda x: ops.clamp(x, min_value=-1, max_value=0.5),
    "pad": lambda x: ops.pad(x, (0, 0, 3, 3), (0, 0, 3, 3)),
    "max": lambda x: ops.max_pool2d(x, window_dimensions=(3, 3), padding=(1, 1, 1, 1)),
    "average": lambda x: ops.average_pool2d(x, window_dimensions=(1, 1), dilations=(2, 2)),
    "transpose": lambda x: ops.transpose(x, permutation=(0, 3, 1, 2)),
    "half": lambda x: ops.cast(ops.cast(x, "float16"), "float32"),
}


@pytest.mark.parametrize("start", [ops.sin, weighted], ids=["opset 20", "opset 21"])
@pytest.mark.parametrize("first", STEPS)
def test_onnx_runtimes_optimizer_keeps_neighbours_right(start, first, agrees):
    x = normal(1, 4, 4, 4)
    for second, third in itertools.product(STEPS.values(), (ops.neg, requantized)):
        also_an_output = start(fed(x))
        agrees([third(second(STEPS[first](also_an_output))), also_an_output], x=x)


@pytest.mark.parametrize("dtype", ["int8", "uint8"])
@pytest.mark.parametrize("layer", [ops.matmul, ops.conv2d])
def test_products_of_large_quantized_numbers_do_not_saturate(layer, dtype, agrees):
    def parameters(scale, dtype):
        return ops.constant(np.full((1,) * 4, scale), "float32"), ops.constant([[[[0]]]], dtype)

    def rounded(x, scale, dtype):
        steps = parameters(scale, dtype)
        return ops.dequantize_linear(ops.quantize_linear(x, *steps), *steps)

    x = np.full((1, 16, 1, 16), 127 if dtype == "int8" else 255, np.float32)
    shape = (16, 16, 1, 1) if layer is ops.conv2d else (1, 1, 16, 16)
    weight = ops.constant(np.full(shape, 127), "int8")
    y = layer(rounded(fed(x), 1, dtype), ops.dequantize_linear(weight, *parameters(1, "int8")))
    agrees([rounded(y, 4096, "uint8")], x=x)


@pytest.mark.parametrize("rows", ["3", "n"])
@pytest.mark.parametrize(
    ("dtype", "top", "stored"),
    [("int8", 64, "INT8"), ("int8", 127, "UINT8"), ("uint8", 255, "UINT8")],
)
def test_dynamic_quantization_stays_in_integers(rows, dtype, top, stored, tmp_path):
    rng = np.random.default_rng(0)
    source = onnx_model(
        f"""(float[1, {rows}, 32] x) => (float[1, {rows}, 5] y) {{
        q, scale, zero = DynamicQuantizeLinear(x)  sums = MatMulInteger(q, w, zero, w_zero)
        real = Cast<to=1>(sums)  y = Mul(real, scale) }}""",
        w=rng.integers(0, top, (32, 5), dtype, endpoint=True),
        w_zero=np.full(5, 7 * (dtype == "uint8"), dtype),
    )
    path = bridge.convert(source, tmp_path, "onnxruntime").path
    graph = onnx.load(path).graph
    kinds = ["DynamicQuantizeLinear", "MatMulInteger", "Cast", "Mul"]
    assert [node.op_type for node in graph.node] == kinds
    assert {x.data_type for x in graph.initializer} == {getattr(onnx.TensorProto, stored)}
    feeds = {"x": rng.standard_normal((1, 3, 32), np.float32)}
    [wanted] = ReferenceEvaluator(source).run(None, feeds)
    np.testing.assert_allclose(bridge.run(path, feeds)["y"], wanted, 1e-6)
