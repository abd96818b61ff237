"""Keras's recurrent layers become the IR's recurrent operators where they fit."""

import numpy as np
import pytest

import bridge
from bridge.ir import evaluate
from bridge.legalize import load_profile
from bridge.optimize import optimize
from bridge.optimize.recurrence import fuse_recurrences
from tests.suites.tensorflow_cases import assert_same, normal, seeded, tf

layers = tf.keras.layers
MASK = np.array([[1, 1, 0, 1, 0], [0, 1, 1, 1, 1]], bool)

CASES = {
    "lstm": (lambda: layers.LSTM(3), {"lstm": 1}),
    "lstm_states": (lambda: layers.LSTM(4, return_sequences=True, return_state=True), {"lstm": 1}),
    "lstm_relu": (lambda: layers.LSTM(2, "relu", use_bias=False, go_backwards=True), {"lstm": 1}),
    "lstm_by_gate": (lambda: layers.LSTM(2, recurrent_dropout=0.1), {"lstm": 1}),
    "lstm_unrolled": (lambda: layers.LSTM(2, unroll=True, return_sequences=True), {"lstm": 1}),
    "gru": (lambda: layers.GRU(3, return_sequences=True), {"gru": 1}),
    "gru_reset_before": (lambda: layers.GRU(2, reset_after=False), {"gru": 1}),
    "gru_by_gate": (lambda: layers.GRU(2, recurrent_dropout=0.1), {"gru": 1}),
    "bidirectional": (
        lambda: layers.Bidirectional(layers.GRU(2, return_sequences=True)),
        {"gru": 2},
    ),
    "stacked_cells": (
        lambda: layers.RNN([layers.LSTMCell(3), layers.GRUCell(3)]),
        {"lstm": 1, "gruCell": 5},
    ),
    "masked_lstm": (lambda: layers.LSTM(3, return_sequences=True), {"lstmCell": 5}),
    "masked_both_ways": (
        lambda: layers.Bidirectional(layers.GRU(2, return_sequences=True)),
        {"gruCell": 10},
    ),
    "other_gates": (lambda: layers.LSTM(2, recurrent_activation="hard_sigmoid"), {}),
    "simple": (lambda: layers.SimpleRNN(2), {}),
}


def fused(source, **options):
    return fuse_recurrences(bridge.load(source, **options).graph, lambda node: True)


def recurrent_operators(graph):
    names = [node.op.name for node in graph.nodes if node.op.name.startswith(("lstm", "gru"))]
    return {name: names.count(name) for name in names}


@pytest.mark.parametrize("name", CASES)
def test_layer(name):
    make, operators = CASES[name]
    x, mask = tf.keras.Input((5, 3), name="x"), tf.keras.Input((5,), dtype="bool", name="mask")
    y = make()(x, mask=mask if name.startswith("masked") else None)
    model = seeded(
        tf.keras.Model([x, mask], y) if name.startswith("masked") else tf.keras.Model(x, y)
    )
    graph = fused(model, dims={"batch_size": 2})
    feeds = {"x": normal(2, 5, 3), "mask": MASK}
    arguments = [feeds[port] for port in graph.inputs]
    expected = tf.nest.flatten(model(arguments if len(arguments) > 1 else arguments[0]))
    assert_same(evaluate(graph, feeds), dict(zip(graph.outputs, expected, strict=True)))
    assert recurrent_operators(graph) == operators


@pytest.mark.parametrize("batch", [1, 2])
def test_a_saved_stack_of_layers_keeps_no_step_of_its_loops(batch, tmp_path):
    stack = [layers.LSTM(4, return_sequences=True), layers.GRU(4, return_sequences=True)]
    model = seeded(tf.keras.Sequential([tf.keras.Input((None, 3), name="x"), *stack]))
    model.export(str(tmp_path), verbose=False)
    x = normal(batch, 40, 3)
    graph = fused(tmp_path, shapes={"x": x.shape})
    assert_same(evaluate(graph, {"x": x}), {"output_0": model(x)})
    assert recurrent_operators(graph) == {"lstm": 1, "gru": 1}
    assert sum(not node.is_static for node in graph.nodes) < 12


@pytest.mark.parametrize(("target", "operators"), [("webnn", {"lstm": 1}), ("xnnpack", {})])
def test_steps_are_fused_only_for_a_target_with_the_operator(target, operators):
    model = seeded(tf.keras.Sequential([tf.keras.Input((5, 3), batch_size=1), layers.LSTM(3)]))
    profile = load_profile(target)
    graph = optimize(bridge.load(model).graph, None, lambda node: not profile.violations(node))
    assert recurrent_operators(graph) == operators
