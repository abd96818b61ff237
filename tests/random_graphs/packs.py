"""Runs many cases in one conversion, since starting a runtime costs more than a case does."""

import numpy as np

from bridge.ir import Graph, evaluate
from tests.harness import convert_and_run


def assert_right_together(cases, target, rtol, atol):
    """Each case's `results` on a real runtime, against the kernels."""
    graphs = [case.graph(case.results) for case in cases]
    pack = Graph(
        {name: value for graph in graphs for name, value in graph.outputs.items()},
        [value for case in cases for value in case.inputs],
    )
    feeds = {name: data for case in cases for name, data in case.feeds.items()}
    actual = convert_and_run(pack, feeds, target)
    for graph in graphs:
        for name, expected in evaluate(graph, feeds).items():
            np.testing.assert_allclose(
                actual[name], expected, rtol, atol, err_msg=str(graph), strict=True
            )
