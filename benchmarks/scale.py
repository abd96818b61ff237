"""Very large weights, and very many nodes."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper

from benchmarks.measure import Row, interleave, print_table, run_python

_WIDTH, _LAYERS = 4096, 75


def _save(path: Path, nodes: list[onnx.NodeProto], weights: list[TensorProto], width: int) -> Path:
    x, y = (
        helper.make_tensor_value_info(f"v{i}", TensorProto.FLOAT, [1, width])
        for i in (0, len(nodes))
    )
    graph = helper.make_graph(nodes, "generated", [x], [y], weights)
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 21)]), path)
    return path


def _heavy_model(folder: Path) -> Path:
    """Dense layers with 5 GB of external data."""
    block = np.random.default_rng(0).standard_normal((_WIDTH, _WIDTH), np.float32) / 64
    nodes, weights = [], []
    with (folder / "heavy.data").open("wb") as data:
        for i in range(_LAYERS):
            weight = TensorProto(name=f"w{i}", data_type=TensorProto.FLOAT, dims=block.shape)
            weight.data_location = TensorProto.EXTERNAL
            place = {"location": "heavy.data", "offset": data.tell(), "length": block.nbytes}
            for key, value in place.items():
                weight.external_data.add(key=key, value=str(value))
            data.write(np.roll(block, i).data)
            weights.append(weight)
            nodes.append(helper.make_node("MatMul", [f"v{i}", weight.name], [f"v{i + 1}"]))
    return _save(folder / "heavy.onnx", nodes, weights, _WIDTH)


def _chain(folder: Path, length: int) -> Path:
    kinds = [("Sin", []), ("Add", ["v0"]), ("Relu", []), ("Mul", ["v0"])]
    nodes = [
        helper.make_node(kinds[i % 4][0], [f"v{i}", *kinds[i % 4][1]], [f"v{i + 1}"], f"n{i}")
        for i in range(length)
    ]
    return _save(folder / f"chain{length}.onnx", nodes, [], 8)


def _memory(folder: Path) -> Iterator[Row]:
    source = _heavy_model(folder)
    size = (folder / "heavy.data").stat().st_size / 1e6
    for target in ("onnxruntime", "webnn"):
        usage = run_python(
            "-m", "bridge", "convert", source, "--target", target, "-o", folder / target
        )
        yield Row(
            f"for {target}, in {usage.seconds:.0f} s", "MB", [usage.private_megabytes], [size]
        )


def _growth(folder: Path) -> Iterator[Row]:
    code = "import sys, time; from bridge import convert; t = time.perf_counter(); "
    code += "convert(*sys.argv[1:]); print(time.perf_counter() - t)"

    def seconds(source: Path, target: str) -> float:
        return float(run_python("-c", code, source, folder / "chain", target).output)

    long, short = _chain(folder, 100_000), _chain(folder, 10_000)
    for target in ("onnxruntime", "webnn"):
        jobs = {"long": partial(seconds, long, target), "short": partial(seconds, short, target)}
        times = interleave(jobs, 3)
        yield Row(f"for {target}", "s", times["long"], times["short"])


def main(folder: Path) -> None:
    print_table("Converting 100,000 nodes, against 10,000", _growth(folder))
    print_table("Private memory for a 5 GB model, against its size", _memory(folder))
