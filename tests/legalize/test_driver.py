"""The search for rules, and what it reports."""

import json

import numpy as np
import pytest

from bridge.errors import UsageError
from bridge.ir import Graph, Origin, evaluate, ops, originating
from bridge.legalize import legalize, load_profile, rewrites
from bridge.legalize.ranges import Range, Ranges
from bridge.legalize.rule import RULES
from tests.legalize.random_nodes import DRAWN, Case

X = ops.input("x", "float32", [1, 2, 6, 6])


@pytest.fixture
def own_rules():
    """Sets the built-in rules aside."""
    built_in = dict(RULES)
    RULES.clear()
    yield
    RULES.clear()
    RULES.update(built_in)


@pytest.fixture
def having(tmp_path):
    def profile(operators):
        (tmp_path / "target.json").write_text(json.dumps({"version": 1, operators: "float32"}))
        return load_profile(tmp_path / "target.json")

    return profile


def names(graph):
    return [node.op.name for node in graph.nodes if node.operands]


def dilated_pools():
    outputs = {}
    for name, pool in (("first", ops.max_pool2d), ("second", ops.average_pool2d)):
        with originating(Origin(name, "Pool")):
            outputs[name] = pool(X, window_dimensions=[2, 2], dilations=[2, 2])
    return Graph(outputs)


def test_a_legal_graph_is_returned_as_it_is():
    pooled = ops.max_pool2d(ops.relu(X), window_dimensions=[3, 3], padding=[1] * 4, strides=[2, 2])
    graph = Graph({"y": ops.softplus(ops.tanh(ops.resample2d(pooled, scales=[2, 2])))})
    result = legalize(graph, load_profile("webnn"))
    assert result.graph is graph
    assert not result.findings


def test_a_finding_tells_the_layer_the_limit_and_the_rewrite():
    _, finding = legalize(dilated_pools(), load_profile("webnn")).findings
    assert (finding.origin.name, finding.op, finding.verdict) == (
        "second",
        "averagePool2d",
        "emulated",
    )
    assert "dilations [2, 2]" in finding.reason
    assert [rule.name for rule in finding.rules] == ["average by convolution"]
    assert [node.op.name for node in finding.added] == ["constant", "conv2d"]
    assert finding.after[0].node.origin == Origin(
        "second", "Pool", rules=("average by convolution",)
    )


def test_without_emulation_every_offending_layer_is_listed_with_advice():
    problems = legalize(dilated_pools(), load_profile("webnn"), emulate=False).problems
    assert [problem.layer for problem in problems] == ["first (Pool)", "second (Pool)"]
    assert all("--no-emulate" in problem.advice for problem in problems)


def test_folding_is_not_emulation():
    mask = ops.triangular(ops.expand(X.scalar(-np.inf), [6, 6]), diagonal=1)
    result = legalize(Graph({"y": X + mask}), load_profile("webnn"), emulate=False)
    assert not result.findings
    assert names(result.graph) == ["add"]


def test_an_empty_tensor_is_a_finding_only_if_it_is_needed():
    empty = ops.slice(X, [0, 0, 0, 0], [1, 0, 6, 6])
    assert not legalize(Graph({"y": X + ops.reduce_sum(empty)}), load_profile("webnn")).findings
    (problem,) = legalize(Graph({"y": empty}), load_profile("webnn")).problems
    assert "empty" in problem.reason


def test_the_cheapest_rule_that_ends_legal_wins(own_rules, having):
    rewrites(ops.neg, cost=3)(lambda input: 0 - input)
    rewrites(ops.neg, cost=2)(lambda input: input / -1)
    rewrites(ops.neg, cost=1)(lambda input: input * -1)
    rewrites(ops.neg, cost=0.5)(lambda input: None)
    assert names(legalize(Graph({"y": -X}), having("sub div")).graph) == ["div"]


def test_rules_that_undo_each_other_terminate(own_rules, having):
    circle = (ops.abs, ops.ceil, ops.cos, ops.erf, ops.exp, ops.floor, ops.log, ops.sin, ops.tan)
    calls = []

    def to(other):
        return lambda input: calls.append(other) or other(input)

    for other in circle:
        rewrites(*circle)(to(other))
    (finding,) = legalize(Graph({"y": ops.abs(X)}), having("add")).findings
    assert finding.verdict == "unsupported"
    assert len(calls) <= 2 * len(circle) ** 2


def test_a_rule_that_keeps_growing_its_node_terminates(own_rules, having):
    rewrites(ops.abs)(
        lambda input: ops.reshape(ops.abs(ops.reshape(input, [1, *input.shape])), input.shape)
    )
    assert legalize(Graph({"y": ops.abs(X)}), having("reshape")).problems


def test_a_dead_end_is_tried_again_once_what_it_needed_is_solved(own_rules, having):
    rewrites(ops.sin)(lambda input: ops.exp(input) + ops.log(input))
    rewrites(ops.exp, cost=1)(lambda input: ops.log(input))
    rewrites(ops.exp, cost=2)(lambda input: input + input)
    rewrites(ops.log)(lambda input: ops.exp(input))
    assert not legalize(Graph({"y": ops.sin(X)}), having("add")).problems


def test_a_lossy_rule_needs_an_opt_in(own_rules, having):
    @rewrites(ops.sin, lossy=True, assumption="Angles are small.")
    def small_angles(input):
        return input * 1

    graph = Graph({"y": ops.sin(X)})
    (problem,) = legalize(graph, having("mul")).problems
    assert "--allow-lossy" in problem.advice
    assert "Angles are small." in problem.advice
    (finding,) = legalize(graph, having("mul"), allow_lossy=True).findings
    assert (finding.verdict, finding.assumptions) == ("lossy", ("Angles are small.",))


def test_a_rule_may_not_overlook_an_option(own_rules):
    with pytest.raises(UsageError, match=r"must take \(input, alpha\)"):
        rewrites(ops.elu)(lambda input: input)


def test_a_rule_that_changes_the_type_is_named(own_rules, having):
    @rewrites(ops.sin)
    def careless(input):
        return ops.reduce_sum(input)

    with pytest.raises(UsageError, match=r"'careless' gives float32\[\] for float32\[1,2,6,6\]"):
        legalize(Graph({"y": ops.sin(X)}), having("reduceSum"))


def test_a_deep_graph_needs_no_recursion():
    y = ops.tanh(X)
    for _ in range(3000):
        y = ops.triangular(y * 0.5)
    assert not legalize(Graph({"y": y}), load_profile("webnn")).findings


@pytest.mark.parametrize("op", DRAWN, ids=lambda op: op.name)
def test_ranges_hold_every_result(op):
    for seed in range(12):
        case, ranges = Case(op, seed), Ranges()
        for value, data in zip(case.inputs, case.feeds.values(), strict=True):
            known = data[data == data]
            if known.size:
                ranges.assume(value, Range(known.min().item(), known.max().item()))
        results = evaluate(case.graph(), case.feeds).values()
        for value, data in zip(case.node.outputs, results, strict=True):
            low, high = ranges.of(value)
            assert all(low <= n <= high for n in data[data == data].tolist()), case
