"""Each handler, against OpenVINO."""

import numpy as np
import pytest

import bridge
from bridge.importers.openvino.registry import REGISTRY
from bridge.ir import evaluate
from tests.importers.openvino.models import (
    assert_as_openvino,
    body,
    constant,
    named,
    node,
    normal,
    ov,
    parameter,
    saved,
    whole,
)

X, IMAGE = normal(2, 3, 4), normal(2, 4, 7, 6)
UNIT, INTS, FLAGS = np.tanh(X), whole(-9, 9, 2, 3, 4), X > 0
CASES = []


def case(kind, x, *constants, **attributes):
    """A node whose first input is the model's."""

    CASES.append(pytest.param(lambda x: node(kind, x, *constants, **attributes), [x], id=kind))


def composite(*arrays):
    return lambda function: CASES.append(pytest.param(function, arrays, id=function.__name__))


UNARY = """Abs Acos Asin Asinh Atan Atanh Ceiling Cos Cosh Erf Exp Floor HSigmoid HSwish Identity
Mish Negative Relu Sigmoid Sign Sin Sinh SoftPlus SoftSign Swish Tan Tanh"""
BINARY = """Add Divide Equal FloorMod Greater GreaterEqual Less LessEqual Maximum Minimum Mod
Multiply NotEqual SquaredDifference Subtract"""
for kind in UNARY.split():
    case(kind, UNIT)
for kind in ("Acosh", "Log", "Sqrt"):
    case(kind, UNIT + 2)
for kind in ("IsFinite", "IsInf", "IsNaN"):
    case(kind, np.float32([1, np.inf, -np.inf, np.nan]))
for kind in BINARY.split():
    case(kind, X, normal(4))
for kind in ("Divide", "FloorMod", "Mod", "BitwiseAnd", "BitwiseOr", "BitwiseXor"):
    case(kind, INTS, np.int32([2, -3, 4, -5]))
for kind in ("LogicalAnd", "LogicalOr", "LogicalXor", "BitwiseAnd", "BitwiseOr", "BitwiseXor"):
    case(kind, FLAGS, FLAGS[::-1])
for kind in ("L1", "L2", "Max", "Mean", "Min", "Prod", "Sum"):
    case(f"Reduce{kind}", X, [-1, 0], keep_dims=kind < "Mi")
for mode in ("half_to_even", "half_away_from_zero"):
    case("Round", np.float32([-2.5, -0.5, 0.4, 1.5, 2.5]), mode=mode)
for mode in ("constant", "edge", "reflect", "symmetric"):
    case("Pad", X, [0, 1, 2], [0, 2, 0], pad_mode=mode)
for mode in ("blocks_first", "depth_first"):
    case("DepthToSpace", normal(1, 8, 2, 3), mode=mode, block_size=2)
    case("SpaceToDepth", normal(1, 2, 4, 6), mode=mode, block_size=2)
case("Xor", FLAGS, FLAGS[::-1], opset=1)
case("Divide", INTS, np.int32(4), m_pythondiv=False)
case("BitwiseLeftShift", np.abs(INTS), np.int32(2))
case("BitwiseRightShift", np.abs(INTS), np.int32(2))
case("BitwiseNot", INTS)
case("BitwiseNot", FLAGS)
case("LogicalNot", FLAGS)
case("ReduceLogicalAnd", FLAGS, [1])
case("ReduceLogicalOr", FLAGS, [1])
case("Power", UNIT + 2, 1.5)
case("Select", FLAGS, X, 2.0)
case("IsInf", np.float32([1, np.inf, -np.inf]), detect_negative=False)
case("Clamp", X, min=-0.5, max=1.0)
case("Clamp", INTS, min=-2.5, max=3.5)
case("Clamp", INTS, min=2.5, max=6.5)
case("Elu", X, alpha=0.5)
case("Gelu", X, approximation_mode="TANH")
case("Gelu", X, opset=2)
case("HardSigmoid", X, 0.3, 0.4)
case("Selu", X, [1.6], [1.1])
case("Swish", X, 2.0)
case("PRelu", normal(2, 3, 3), normal(3))
case("PRelu", X, normal(4))
case("PRelu", X, [0.1])
case("Convert", X * 3, destination_type="i32")
case("Convert", INTS, destination_type="boolean")
case("ConvertLike", FLAGS, 1.0)
case("ShapeOf", X, output_type="i32")
case("Reshape", X, [0, -1], special_zero=True)
case("Squeeze", normal(1, 3, 1))
case("Squeeze", normal(1, 3, 1), [1, -1])
case("Unsqueeze", X, [0, -1])
case("Transpose", X, np.int64([]))
case("Broadcast", normal(3, 1), [2, 1, 4], mode="bidirectional")
case("Broadcast", normal(3), [2, 3, 4], [1], mode="explicit")
case("Tile", X, [2])
case("Tile", X, [2, 1, 1, 2])
case("Concat", X, X, axis=-1)
case("Split", X, -1, num_splits=2)
case("VariadicSplit", X, 2, [1, -1])
case("Slice", X, [-1, 1], [-(2**31), 2**62], [-2, 1], [2, 1])
case(
    "StridedSlice",
    X,
    [0, 0, 0, 3],
    [0, 0, 0, 0],
    [1, 1, 1, -2],
    begin_mask=[0, 0, 0, 0],
    end_mask=[0, 0, 0, 1],
    new_axis_mask=[0, 1, 0, 0],
    shrink_axis_mask=[1, 0, 0, 0],
    ellipsis_mask=[0, 0, 1, 0],
)
case("Pad", X, [0, -1, 2], [0, 2, -1], 3.0, pad_mode="constant")
case("Reverse", X, [1], mode="index", opset=1)
case("ReverseSequence", X, [3, 2], batch_axis=0, seq_axis=1)
case("Roll", X, [1, -3], [1, 2])
case("ShuffleChannels", normal(2, 6, 2), axis=1, group=3)
case("SpaceToBatch", IMAGE, [1, 1, 2, 3], [0, 0, 1, 0], [0, 0, 0, 0])
case("BatchToSpace", normal(6, 2, 3, 2), [1, 1, 2, 3], [0, 0, 1, 0], [0, 0, 0, 1])
case("Gather", X, [[0, -1], [2, 1]], 2, batch_dims=-1)
case("GatherElements", X, whole(0, 3, 2, 2, 4), axis=1)
case("GatherND", X, [[2], [0]], batch_dims=1)
for reduction in ("none", "sum", "prod", "max", "mean"):
    case("ScatterElementsUpdate", X[0], [[2, 0], [1, -1]], normal(2, 2), 1, reduction=reduction)
    case(
        "ScatterElementsUpdate",
        X[0],
        [[2, 0], [2, 2]],
        normal(2, 2),
        1,
        reduction=reduction,
        use_init_val=False,
    )
for reduction in ("none", "sum", "sub"):
    case("ScatterNDUpdate", X, [[1, 2], [0, 0]], normal(2, 4), reduction=reduction)
case("ScatterUpdate", X, [2, 0], normal(2, 2, 4), 1)
case("OneHot", INTS, 5, 2.0, -1.0, axis=1)
case("TopK", X, 3, axis=1, mode="min", sort="value")
case("TopK", X, 2, axis=-1, mode="max", sort="index", index_element_type="i64")
case("NonZero", FLAGS)
case("CumSum", X, 1, exclusive=True, reverse=True)
case("MatMul", X, normal(5, 3), transpose_a=True, transpose_b=True)
case("MatMul", X, normal(4), transpose_b=True)
case("Einsum", X, normal(4, 3), equation="aBc,cB->a")
case("Softmax", X, axis=-2)
case("LogSoftmax", X, axis=-2)
case("MVN", IMAGE, eps=0.1, across_channels=True, normalize_variance=True, opset=2)
for mode in ("inside_sqrt", "outside_sqrt"):
    case("MVN", X, [-1], eps=0.1, normalize_variance=True, eps_mode=mode)
case("GroupNormalization", IMAGE, normal(4), normal(4) + 1, num_groups=2, epsilon=0.1)
case("BatchNormInference", IMAGE, *normal(3, 4), np.float32([1, 2, 3, 4]), epsilon=0.1)
case("NormalizeL2", X, [1], eps=0.9, eps_mode="max")
case("LRN", IMAGE, [1], alpha=0.5, beta=0.75, bias=2.0, size=3)
KEYS = normal(2, 5, 4), normal(2, 5, 4)[::-1]
case("ScaledDotProductAttention", X, *KEYS, causal=True)
case("ScaledDotProductAttention", X, *KEYS, normal(3, 5), 0.3, causal=False)
case("ScaledDotProductAttention", X, *KEYS, np.tri(3, 5, dtype=bool), causal=False)
PADS = {"strides": [2, 3], "pads_begin": [1, 0], "pads_end": [0, 1]}
for mode in ("explicit", "same_upper", "same_lower", "valid"):
    form = {**PADS, "dilations": [1, 2], "auto_pad": mode}
    case("Convolution", IMAGE, normal(3, 4, 2, 2), **form)
    case("GroupConvolution", IMAGE, normal(2, 3, 2, 2, 2), **form)
    case("ConvolutionBackpropData", IMAGE, normal(4, 3, 3, 3), **form, output_padding=[1, 0])
    case("GroupConvolutionBackpropData", IMAGE, normal(2, 2, 3, 3, 3), [14, 17], **form)
    case("MaxPool", IMAGE, **PADS, dilations=[1, 1], kernel=[2, 3], auto_pad=mode, axis=1)
    case("AvgPool", IMAGE, **PADS, kernel=[2, 3], auto_pad=mode, opset=14, **{"exclude-pad": False})
for rounding in ("ceil", "ceil_torch"):
    form = {"strides": [2, 2], "pads_begin": [1, 0], "pads_end": [1, 0], "rounding_type": rounding}
    case("MaxPool", IMAGE, **form, dilations=[1, 1], kernel=[4, 3])
    for excludes in (False, True):
        case("AvgPool", IMAGE, **form, kernel=[4, 3], opset=14, **{"exclude-pad": excludes})
case("AdaptiveAvgPool", IMAGE, [3, 4])
case("AdaptiveMaxPool", IMAGE, np.int32([3, 4]), index_element_type="i32")
for mode in ("nearest", "linear", "linear_onnx", "cubic", "bilinear_pillow", "bicubic_pillow"):
    for coordinates in ("half_pixel", "asymmetric", "align_corners"):
        form = {"mode": mode, "coordinate_transformation_mode": coordinates, "cube_coeff": -0.5}
        case("Interpolate", IMAGE, [4, 11], [2, 3], shape_calculation_mode="sizes", **form)
        case("Interpolate", IMAGE, [1.7, 0.6], [2, 3], shape_calculation_mode="scales", **form)
case(
    "Interpolate",
    IMAGE,
    [4, 11],
    [1.0, 1.0],
    [2, 3],
    opset=4,
    mode="nearest",
    nearest_mode="simple",
    shape_calculation_mode="sizes",
    pads_begin=[0, 0, 1, 0],
)
for mode in ("bilinear", "bicubic", "nearest"):
    case("GridSample", IMAGE, normal(2, 3, 3, 2), mode=mode, padding_mode="border")
for mode in ("asymmetric", "half_pixel_for_nn"):
    case(
        "ROIAlign",
        IMAGE,
        [[1.0, 2.0, 9.0, 8.0]],
        np.int32([1]),
        pooled_h=2,
        pooled_w=3,
        sampling_ratio=2,
        spatial_scale=0.5,
        mode="avg",
        aligned_mode=mode,
    )
for is_sorted in (False, True):
    case(
        "NonMaxSuppression",
        np.abs(normal(2, 9, 4)),
        normal(2, 2, 9),
        3,
        0.2,
        0.1,
        sort_result_descending=is_sorted,
        box_encoding="center",
    )
for levels, low, high in (
    (256, -1.28, 1.27),
    (256, -0.5, 2.05),
    (255, -1.0, 1.0),
    (7, 0.3, 1.1),
):
    case("FakeQuantize", X, low, high, low, high, levels=levels)
case("FakeQuantize", IMAGE, 0.0, np.abs(normal(4, 1, 1)), 0.0, 255.0, levels=256)
STATE, LENGTHS = normal(2, 2, 5), np.int32([3, 2])
for kind, gates, states, form in (
    ("RNN", 1, 1, {"activations": ["relu"]}),
    ("GRU", 3, 1, {"activations": ["sigmoid", "tanh"]}),
    ("GRU", 3, 1, {"activations": ["sigmoid", "tanh"], "linear_before_reset": True}),
    ("LSTM", 4, 2, {"activations": ["sigmoid", "tanh", "tanh"]}),
):
    bias = normal(2, 5 * (gates + ("linear_before_reset" in form)))
    weights, form = (
        (normal(2, 5 * gates, 4), normal(2, 5 * gates, 5), bias),
        {**form, "hidden_size": 5},
    )
    for lengths in (LENGTHS, np.int32([3, 3]), np.int32([0, 1])):
        case(
            f"{kind}Sequence",
            X,
            *[STATE] * states,
            lengths,
            *weights,
            direction="bidirectional",
            **form,
        )
    case(f"{kind}Cell", X[:, 0], *[STATE[0]] * states, *(w[0] for w in weights), **form)


@composite(np.float32(0.5), np.int32(7))
def Range(start, stop):
    return [node("Range", start, stop, 2, output_type=type) for type in ("f32", "i64")]


@composite(X)
def FakeQuantize(x):
    """A weight with a negative scale."""
    return node("Add", x, node("FakeQuantize", X, 1.0, -1.0, 1.0, -1.0, levels=256))


@composite(np.int32(1))
def Eye(diagonal):
    return node("Eye", 3, 4, diagonal, [2], output_type="f32")


@composite(X, np.int32([2, 0]))
def ScatterUpdate(x, at):
    return node("ScatterUpdate", x, at, normal(2, 2, 4), 1)


@composite(np.array(False), X)
def If(condition, x):
    made = ov.opset16.if_op(condition)
    bodies = [body(lambda x, k=k: [node(k, x), x], [parameter(X.shape)]) for k in ("Exp", "Abs")]
    made.set_then_body(bodies[0])
    made.set_else_body(bodies[1])
    made.set_input(x, *(one.get_parameters()[0] for one in bodies))
    outputs = [made.set_output(*(one.get_results()[at] for one in bodies)) for at in (1, 0)]
    made.validate_and_infer_types()
    return outputs


def running_sum(made, x, counts=False):
    """A loop that goes backward along axis 1."""

    def step(total, row, at):
        total = node("Add", total, node("Add", row, node("ConvertLike", at, row)))
        return [total, node("Exp", row), constant([True])]

    parameters = [parameter([2, 1, 4]), parameter([2, 1, 4]), parameter([], np.int64)]
    made.set_function(inner := body(step, parameters))
    total, last, _ = (result.output(0) for result in inner.get_results())
    if counts:
        made.set_special_body_ports([2, 2])
    else:
        made.set_invariant_input(parameters[2], constant(1))
    made.set_merged_input(parameters[0], constant(normal(2, 1, 4)), total)
    made.set_sliced_input(parameters[1], x, -1, -1, 1, 0, 1)
    outputs = [made.get_iter_value(y, -1) for y in (total, last)]
    order = (0, 1, 1, -1) if counts else (-1, -1, 1, 0)
    outputs.append(made.get_concatenated_slices(total, *order, 1))
    made.validate_and_infer_types()
    return outputs


@composite(X)
def TensorIterator(x):
    return running_sum(ov.op.tensor_iterator(), x)


@composite(X)
def Loop(x):
    return running_sum(ov.op.loop(constant([3]), constant([True])), x, counts=True)


@pytest.mark.parametrize(("function", "arrays"), CASES)
def test_an_operator_computes_what_openvino_does(function, arrays, tmp_path):
    path = saved(tmp_path, function, *arrays)
    assert_as_openvino(path, arrays, evaluate(bridge.load(path).graph, named(arrays)))


def test_every_handler_has_a_case():
    elsewhere = {"Assign", "Constant", "RandomUniform", "ReadValue"}
    assert REGISTRY.handlers.keys() - {one.id for one in CASES} == elsewhere
