"""ONNX's own operator suite: every case is right, or is one of the few that are refused."""

import re

import pytest

from bridge.errors import UnsupportedModelError
from bridge.ir import evaluate
from tests.harness import convert_and_run
from tests.importers.onnx.building import imported
from tests.suites.onnx_node import cases

CASES = list(cases())
REFUSED = (
    "test_averagepool_3d_dilations_large_count_include_pad_is_1_ceil_mode_is_True",
    "test_bitcast_2d_float32_to_int32",
    "test_bitcast_float32_to_int32",
    "test_bitcast_int32_to_float32",
    "test_bitcast_scalar_float32_to_int32",
    "test_dequantizepacked_",
)
IMPORTED = [case for case in CASES if not case.name.startswith(REFUSED)]
WIDE_INTEGERS = re.compile(r"test_(bit[a-z]+|mod|sub|pack|unpack)_.*(uint32|int64|ui64)")
# Each target, with one case in how many that runs on every change. The rest are `long`.
SAMPLING = {"onnxruntime": 1, "openvino": 23, "chromium-litert": 48, "webnn": 23}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_on_the_kernels(case):
    if case.name.startswith(REFUSED):
        with pytest.raises(UnsupportedModelError, match=case.model.graph.node[0].op_type):
            imported(case.model)
    else:
        case.check(evaluate(imported(case.model).graph, case.inputs))


@pytest.mark.parametrize(
    ("target", "case"),
    [
        pytest.param(
            target, case, id=f"{target}-{case.name}", marks=[pytest.mark.long] * bool(index % every)
        )
        for target, every in SAMPLING.items()
        for index, case in enumerate(IMPORTED)
    ],
)
def test_on_a_target(target, case):
    try:
        outputs = convert_and_run(case.model, case.inputs, target)
    except UnsupportedModelError as error:
        if target == "webnn" and re.search(r"a graph (in|out)put has rank [67]", str(error)):
            pytest.skip("refused: the target's ports have at most five axes")
        if target == "onnxruntime" or not WIDE_INTEGERS.match(case.name):
            raise
        pytest.skip("refused: the target lacks the whole range of this integer type")
    case.check(outputs)
