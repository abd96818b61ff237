"""Quantized weights that a bundle ships packed, and that its loader unpacks."""

import json

import numpy as np
import pytest

import bridge
from bridge.errors import InputError, RunError
from bridge.ir import DataType, Graph, evaluate, ops
from tests import browsers
from tests.web.pages import in_page
from tests.web.test_format import SCHEMA

RNG = np.random.default_rng(0)
X = {"x": RNG.standard_normal((3, 64), np.float32)}


def weight(shape, blocks, dtype, real="float32"):
    low, high = DataType(dtype).bounds
    steps, zero = (RNG.integers(low, high + 1, size) for size in (shape, blocks))
    scale = ops.constant(RNG.uniform(0.01, 0.02, blocks), real)
    return ops.dequantize_linear(ops.constant(steps, dtype), scale, ops.constant(zero, dtype))


def constants_of(path):
    return list(json.loads(path.read_text())["graphs"]["main"]["constants"].values())


@pytest.mark.parametrize("backend", ["native", "polyfill"])
def test_every_kind_of_grid_keeps_its_values(tmp_path, backend):
    grids = [((2, 48), "uint4"), ((1, 48), "int4"), ((64, 3), "int8"), ((4, 6), "uint8")]
    x = ops.input("x", "float32", [3, 64])
    outputs = {f"y{i}": x @ weight((64, 48), *grid) for i, grid in enumerate(grids)}
    outputs["half"] = ops.cast(x, "float16") @ weight((64, 48), (2, 48), "int4", "float16")
    outputs["half"] = ops.cast(outputs["half"], "float32")
    path = bridge.convert(graph := Graph(outputs), tmp_path).path
    types = [
        constant["steps"]["dataType"] for constant in constants_of(path) if "steps" in constant
    ]
    assert types == ["uint4", "int4", "int8", "uint8", "int4"]
    document = json.loads(path.read_text())
    assert SCHEMA.is_valid(document)
    with browsers.using(browsers.chromium("158"), backend):
        actual = bridge.run(path, X)
    again = evaluate(bridge.load(path).graph, X)
    for name, expected in evaluate(graph, X).items():
        for found in (actual, again):
            np.testing.assert_allclose(found[name], expected, 0, 5e-3 if name == "half" else 1e-4)


def dense(rows=64):
    matrix = ops.constant(RNG.standard_normal((64, rows), np.float32))
    return Graph({"y": ops.input("x", "float32", [3, 64]) @ matrix})


def test_the_default_target_ships_4_bits(tmp_path):
    result = bridge.convert(dense(1024), tmp_path, weights="int4", verify=True)
    assert (tmp_path / "model.safetensors").stat().st_size < 64 * 1024 * 4.75 / 8
    assert result.report["webnn"].weight_bytes == 64 * 1024 * 4.625 / 8


def test_8_bit_weights_beside_4_bit_ones_are_packed_too(tmp_path):
    x = ops.input("x", "float32", [3, 64])
    grids = {"narrow": ((2, 48), "uint4"), "wide": ((1, 48), "int8")}
    graph = Graph({name: x @ weight((64, 48), *grid) for name, grid in grids.items()})
    constants = constants_of(bridge.convert(graph, tmp_path).path)
    assert [constant["steps"]["dataType"] for constant in constants] == ["uint4", "int8"]


@pytest.mark.parametrize("weights", ["int8", "int4"])
@pytest.mark.parametrize("layout", ["nchw", "nhwc"])
def test_native_webnn_dequantizes_no_weight_whatever_its_layout(tmp_path, weights, layout):
    path = bridge.convert(dense(), tmp_path, weights=weights).path
    body = f"""
      const createContext = async (options) => {{
        const context = await navigator.ml.createContext(options);
        const limits = {{ ...context.opSupportLimits(), preferredInputLayout: "{layout}" }};
        return Object.assign(context, {{ opSupportLimits: () => limits }});
      }};
      let calls = 0;
      class Counting extends MLGraphBuilder {{
        dequantizeLinear(...args) {{ return calls++, super.dequantizeLinear(...args); }}
      }}
      await open({{ webnn: {{ ml: {{ createContext }}, MLGraphBuilder: Counting }} }});
      return calls;"""
    assert in_page(path, body) == 0


def test_a_weight_that_unpacks_too_large_is_cut_and_stored_once(tmp_path):
    target = tmp_path / "tight.json"
    target.write_text(
        json.dumps({"version": 1, "extends": "webnn", "maxConstantByteLength": 2**15})
    )
    path = bridge.convert(dense(301), tmp_path / "out", target, weights="int4", verify=True).path
    pieces = [constant for constant in constants_of(path) if "steps" in constant]
    assert [piece.get("firstRow", 0) for piece in pieces] == [0, 104, 208]
    assert len({piece["steps"]["tensor"] for piece in pieces}) == 1


def test_parts_that_do_not_fit_are_refused(tmp_path):
    path = bridge.convert(dense(), tmp_path, weights="int4").path
    path.write_text(path.read_text().replace('"steps":', '"firstRow":1,"steps":'))
    with pytest.raises(InputError, match="cannot be cut from its quantized values"):
        bridge.load(path)
    with pytest.raises(RunError, match="do not fit it"):
        in_page(path, "await open({ backend: 'native' })")


def many_weights(layers):
    """Each layer has 2^22 weights, and gives back its input."""
    y = ops.input("x", "float32", [1, 2048])
    for index in range(layers):
        steps = ops.constant(np.eye(2048, dtype=np.int8) * np.int8(index + 64))
        scale = ops.constant(np.full((2048, 1), 1 / (index + 64), np.float32))
        matrix = ops.dequantize_linear(steps, scale, ops.constant(np.zeros((2048, 1), np.int8)))
        y = ops.gemm(y, matrix, b_transpose=True)
    return Graph({"y": y})


def test_check_tells_of_the_crash():
    graph = many_weights(17)
    x, one, zero = graph.inputs["x"], ops.constant([[1.0]], "float32"), ops.constant([[0]], "uint8")
    rounded = ops.dequantize_linear(ops.quantize_linear(x, one, zero), one, zero)
    assert "the tab crashes" in str(bridge.check(Graph(graph.outputs | {"z": rounded}), "webnn"))


@pytest.mark.long
def test_the_tab_survives_2_to_the_27_weights(tmp_path):
    x = RNG.standard_normal((1, 2048), np.float32)
    path = bridge.convert(many_weights(33), tmp_path).path
    np.testing.assert_allclose(bridge.run(path, {"x": x})["y"], x, 1e-4)
