"""The runtimes' own profilers. Whatever is opened while a `Recorder` is active reports to it."""

import json
import math
import os
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

# The nodes of their bodies have events of their own.
_NESTING = ("If", "Loop", "Scan")


class Event(NamedTuple):
    """One call of a kernel. `bytes` are those of its results, where the runtime tells."""

    node: str
    op: str
    seconds: float
    bytes: int | None = None
    reads_only_weights: bool = False


class Run(NamedTuple):
    runtime: str
    seconds: float
    events: list[Event]


@dataclass
class Recorder:
    """ONNX Runtime tells nothing until its last run, so each of the `runs` is read afterwards."""

    folder: Path
    # Whether a page must use the built-in engine on the CPU, whatever else it has.
    on_engine: bool = False
    runs: list[Callable[[], Run]] = field(default_factory=list)
    opened: dict[Hashable, Any] = field(default_factory=dict)


recorder: ContextVar[Recorder | None] = ContextVar("recorder", default=None)


@contextmanager
def recording() -> Iterator[Recorder]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        token = recorder.set(active := Recorder(Path(folder)))
        try:
            yield active
        finally:
            recorder.reset(token)


def onnxruntime_session(options: Any, create: Callable[[], Any]) -> Any:
    """The session that `create` makes with these options."""
    if not (active := recorder.get()):
        return create()
    options.enable_profiling = True
    options.profile_file_prefix = str(active.folder / os.urandom(8).hex())
    session, numbers = create(), count()
    runs = cache(lambda: _onnxruntime_runs(Path(session.end_profiling())))

    def recorded(run: Callable[..., Any], *given: Any) -> Any:
        active.runs.append(partial(lambda number: runs()[number], next(numbers)))
        return run(*given)

    session.run = partial(recorded, session.run)
    session.run_with_iobinding = partial(recorded, session.run_with_iobinding)
    return session


def _onnxruntime_runs(path: Path) -> list[Run]:
    runs, events = [], list[Event]()
    for entry in json.loads(path.read_text(encoding="utf-8", errors="replace"), strict=False):
        name, seconds, about = entry["name"], entry["dur"] / 1e6, entry.get("args", {})
        if name == "model_run":
            runs.append(Run("ONNX Runtime", seconds, events))
            events = []
        elif name.endswith("_kernel_time") and about["op_name"] not in _NESTING:
            node, size = name.removesuffix("_kernel_time"), int(about["output_size"])
            on_weights = int(about["parameter_size"]) > 0 == int(about["activation_size"])
            events.append(Event(node, about["op_name"], seconds, size, on_weights))
    return runs


def openvino_model(core: Any, model: Any, settings: dict[str, str]) -> Any:
    """The model, compiled for the CPU."""
    if not (active := recorder.get()):
        return core.compile_model(model, "CPU", settings)
    compiled = core.compile_model(model, "CPU", settings | {"PERF_COUNT": "YES"})
    # All its requests add to the same counters.
    create, numbers, totals = compiled.create_infer_request, count(1), Counter[str]()
    sizes = {
        node.friendly_name: sum(math.prod(y.shape) * y.element_type.size for y in node.outputs())
        for node in compiled.get_runtime_model().get_ops()
        if all(y.partial_shape.is_static for y in node.outputs())
    }

    def recorded(request: Any, *given: Any, **named: Any) -> Any:
        started = time.perf_counter()
        results = type(request).infer(request, *given, **named)
        run, number = Run("OpenVINO", time.perf_counter() - started, []), next(numbers)
        for node in request.profiling_info:
            # OpenVINO gives the mean of all runs so far, in whole microseconds.
            name, total = node.node_name, round(node.real_time.total_seconds() * 1e6) * number
            if total:
                seconds = max(total - totals[name], 0) / 1e6
                run.events.append(Event(name, node.node_type, seconds, sizes.get(name)))
                totals[name] = total
        active.runs.append(lambda: run)
        return results

    def new_request() -> Any:
        request = create()
        request.infer = partial(recorded, request)
        return request

    compiled.create_infer_request = new_request
    return compiled
