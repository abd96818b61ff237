"""Runs any values of a graph on ONNX Runtime."""

import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from bridge.errors import UnsupportedModelError
from bridge.exporters import onnx
from bridge.ir import Array, Graph, Model, Value
from bridge.legalize import legalize, load_profile
from bridge.quantization.samples import Feed, Sample
from bridge.runtimes import onnxruntime
from bridge.runtimes.ports import first_state


@dataclass(frozen=True)
class Runner:
    graph: Graph
    run: Callable[[Feed], Mapping[str, Array]]
    carried: Mapping[str, str]

    def steps(self, sample: Sample) -> Iterator[tuple[Feed, list[Array]]]:
        """Each run's whole feed, and the values that are watched."""
        state = first_state(self.graph, {}, self.carried)
        for feed in sample:
            results = self.run(whole := feed | state)
            state = {name: results[output] for name, output in self.carried.items()}
            yield whole, [x for name, x in results.items() if name not in self.carried.values()]


@contextmanager
def watching(graph: Graph, values: Sequence[Value], carried: Mapping[str, str]) -> Iterator[Runner]:
    """Only what the values and the carried state depend on is run."""
    outputs = {f"watched.{index}": value for index, value in enumerate(values)}
    part = graph.with_checks(()).with_outputs(
        outputs | {name: graph.outputs[name] for name in carried.values()}
    )
    legal = legalize(part, load_profile("onnxruntime"), allow_lossy=True)
    if legal.problems:
        headline = "calibration runs on ONNX Runtime, which cannot take this model"
        raise UnsupportedModelError(headline, legal.problems)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        onnx.write(Model({"main": legal.graph}), path := Path(folder, "part.onnx"))
        yield Runner(part, onnxruntime.RUNTIME.open_graph(path, "main").run, carried)
