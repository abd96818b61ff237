"""Branches, loops, sequences and functions, and the limits on expanding them."""

import numpy as np
import pytest

from bridge.errors import UnsupportedModelError
from tests.importers.onnx.building import LOCAL, agrees, build, i64, imported, normal

X = {"x": normal(2, 3)}
TRUE = np.array(True)


def branches(then, otherwise):
    return f"""y = If<then_branch = a () => (float[?,?] p) {{ p = {then} }},
                      else_branch = b () => (float[?,?] q) {{ q = {otherwise} }}>(c)"""


def loop(again="Identity(c)", scan=False, given="n, go"):
    return f"""y{", all" * scan} = Loop<body = body (int64 i, bool c, float[2,3] v) =>
        (bool d, float[2,3] w {", float[2,3] s" * scan}) {{
            f = Cast<to=1>(i)  t = Add(v, f)  w = Add(t, x)  s = Neg(w)
            m = ReduceMax<keepdims=0>(w)  d = {again}
        }}>({given}, x)"""


@pytest.mark.parametrize("condition", [True, False])
def test_a_run_time_branch(condition):
    agrees(branches("Relu(x)", "Neg(x)"), {**X, "c": np.array([condition])})


def test_the_branch_that_a_shape_rules_out_is_not_imported():
    nodes = "n = Size(x)  c = Equal(n, six)" + branches("Relu(x)", "Reshape(x, misfit)")
    agrees(nodes, X, {"six": np.int64(6), "misfit": np.array([7, 1])})


def test_run_time_branches_of_different_shapes_are_refused():
    with pytest.raises(UnsupportedModelError, match="depends on a condition"):
        imported(build(branches("Relu(x)", "Transpose(x)"), {**X, "c": TRUE}))


def test_a_failure_in_a_branch_names_the_inner_node_alone():
    with pytest.raises(UnsupportedModelError) as raised:
        imported(build(branches("Relu(x)", "ImageDecoder(x)"), {**X, "c": TRUE}))
    assert [(p.layer, p.op) for p in raised.value.problems] == [("q", "ImageDecoder")]


@pytest.mark.parametrize("trips", [0, 1, 4])
def test_a_counted_loop(trips):
    agrees(loop(scan=True), X, {"n": np.int64(trips), "go": TRUE}, outputs="y, all")


@pytest.mark.parametrize("given", ["n, go", '"", go'])
def test_a_loop_whose_counter_ends_it(given):
    constants = {"n": np.int64(2**63 - 1), "go": TRUE, "end": np.int64(3)}
    agrees(loop("Less(i, end)", True, given), X, constants, outputs="y, all")


@pytest.mark.parametrize("threshold", [-9, 6, 1000])
def test_a_bounded_loop_that_ends_at_run_time(threshold):
    constants = {"n": np.int64(6), "go": TRUE, "end": np.float32(threshold)}
    agrees(loop("Less(m, end)"), X, constants)


@pytest.mark.parametrize("threshold", [-9, 6, 1000])
def test_a_loop_whose_condition_holds_its_bound(threshold):
    constants = {"n": np.int64(4), "go": TRUE, "end": np.float32(threshold)}
    nodes = loop("And(p, q)", given='"", go').replace(
        "d = ", "p = Less(i, n) q = Less(m, end) d = "
    )
    agrees(nodes, X, constants)


@pytest.mark.parametrize(
    ("nodes", "trips", "message"),
    [
        (loop(), 10**12, "1,000,000,000,000 steps, and the limit is 4,096"),
        (loop("Less(m, end)", scan=True), 10**12, "nothing bounds the results that it collects"),
    ],
)
def test_loops_that_cannot_be_unrolled(nodes, trips, message):
    constants = {"n": np.int64(trips), "go": TRUE, "end": np.float32(5)}
    with pytest.raises(UnsupportedModelError, match=message):
        imported(build(nodes, X, constants))


def test_nested_loops_are_refused_by_the_product_of_their_counts():
    nodes = f"""z = Loop<body = outer (int64 j, bool e, float[2,3] u) => (bool e, float[2,3] y)
        {{ {loop()} }}>(n, go, x)"""
    with pytest.raises(UnsupportedModelError, match="more than 500,000 nodes"):
        imported(build(nodes, X, {"n": np.int64(1000), "go": TRUE}, outputs="z"))


def test_a_scan_along_other_axes_and_backwards():
    nodes = """y, all = Scan<num_scan_inputs=1, scan_input_axes=[1], scan_input_directions=[1],
        scan_output_axes=[-1], scan_output_directions=[1],
        body = body (float[2] s, float[2] item) => (float[2] t, float[2] o)
        { t = Sub(item, s)  o = Mul(t, item) }>(first, x)"""
    agrees(nodes, {**X, "first": normal(2)}, outputs="y, all")


def test_sequences():
    nodes = """parts = SplitToSequence<axis=1, keepdims=0>(x)
        last = SequenceAt(parts, minus)  picked = SequenceAt(parts, at)
        fewer = SequenceErase(parts, minus)  more = SequenceInsert(fewer, last, minus)
        mapped = SequenceMap<body = body (float[2] a, float[2] b) => (float[2] c)
            { c = Mul(a, b) }>(more, picked)
        y = ConcatFromSequence<axis=-1, new_axis=1>(mapped)  n = SequenceLength(fewer)"""
    agrees(nodes, {**X, "at": np.array(-2)}, {"minus": np.int64(-1)}, outputs="y, n")


def test_a_sequence_cannot_be_an_output():
    with pytest.raises(UnsupportedModelError, match="only a tensor can be an output"):
        imported(build("y = SequenceConstruct(x, x)", X))


def test_functions_with_attributes_defaults_and_absent_inputs():
    functions = f"""{LOCAL} Inner <slope: float = 0.5> (x, top) => (y)
        {{ t = LeakyRelu<alpha: float = @slope>(x)  y = Clip(t, , top) }}
        {LOCAL} Outer <k> (x, top) => (y)
        {{ t = local.Inner<slope: float = @k>(x, top)  y = local.Inner(t) }}"""
    graph = agrees(
        "y = local.Outer<k=0.1>(x, top)", X, {"top": np.float32(0.3)}, functions=functions
    )
    assert "y/t/t" in {node.origin.name for node in graph.nodes}


def test_a_function_that_calls_itself_is_refused():
    model = build("y = local.F(x)", X, functions=f"{LOCAL} F (x) => (y) {{ y = local.F(x) }}")
    with pytest.raises(UnsupportedModelError, match="functions call themselves"):
        imported(model)


def test_functions_that_double_at_each_level_are_refused_without_expanding_them():
    functions = f"{LOCAL} F0 (x) => (y) {{ y = Relu(x) }}" + "".join(
        f"{LOCAL} F{i + 1} (x) => (y) {{ t = local.F{i}(x)  y = local.F{i}(t) }}" for i in range(30)
    )
    with pytest.raises(UnsupportedModelError, match="more than 500,000 nodes"):
        imported(build("y = local.F30(x)", X, functions=functions))


@pytest.mark.parametrize(
    "nodes",
    [
        "y = Range(zero, huge, one)",
        "e = Expand(one, shape)  a = Add(e, e)  s = ReduceSum(a)  y = Reshape(x, s)",
        "e = Expand(zero, shape)  a = Add(e, e)  y = Gather(x, a)",
        "y = OneHot(one, huge, shape)",
    ],
)
def test_huge_tensors_are_never_computed(nodes):
    constants = {
        "zero": np.int64(0),
        "one": np.int64(1),
        "huge": np.int64(10**13),
        "shape": i64(10**13),
    }
    with pytest.raises(UnsupportedModelError, match="at conversion, and the limit is"):
        imported(build(nodes, X, constants))


def test_a_long_chain_needs_no_recursion():
    nodes = " ".join(f"t{i + 1} = Neg(t{i})" for i in range(5000))
    assert len(imported(build(nodes, {"t0": normal(2)}, outputs="t5000")).graph.nodes) == 5001
