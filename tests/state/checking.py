"""Runs a model with state over a stream of inputs."""

import numpy as np

import bridge
from bridge.ir import evaluate


def frames(*shape, count=6):
    return list(np.random.default_rng(0).standard_normal((count, *shape)).astype(np.float32))


def streamed(model, feeds, run=None):
    """The first output of each step, on the kernels unless `run` is given."""
    graph = model.graph
    state = {x: np.zeros(graph.inputs[x].shape, graph.input_types[x]) for x in model.state.values()}
    for feed in feeds:
        outputs = run(feed | state) if run else evaluate(graph, feed | state)
        state = {input: outputs[output] for output, input in model.state.items()}
        yield next(iter(outputs.values()))


def check_stream(source, inputs, run_source, atol=1e-5, **options):
    """The source runs last, so it also shows that importing left it as it was."""
    model = bridge.load(source, **options)
    name = next(iter(model.graph.inputs))
    actual = list(streamed(model, [{name: x} for x in inputs]))
    for got, x in zip(actual, inputs, strict=True):
        np.testing.assert_allclose(got, np.asarray(run_source(x)), rtol=1e-4, atol=atol)
    return model
