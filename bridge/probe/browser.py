"""Measures a browser's native WebNN: one that is driven, or one in which a user opens the page."""

import base64
import json
import secrets
import time
from collections import ChainMap
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import numpy as np

from bridge.bundle.scripts import FOLDER
from bridge.errors import InputError, RunError
from bridge.ir import Array, DataType, Graph, Node, Tensor, Type, Value, ops, rewrite
from bridge.ir.serialization import write_call
from bridge.ir.tensor import unpack_nibbles
from bridge.ir.types import PACKED, float32, int32
from bridge.legalize import Profile, load_profile
from bridge.legalize.reader import read_profile
from bridge.probe.cases import Case, Outcome
from bridge.probe.profile import Measurement
from bridge.runtimes.browser.find import find_browser
from bridge.runtimes.browser.session import BrowserSession
from bridge.serve.server import Content, Folder, Server

_POLL_SECONDS = 0.2
_CALL = "async ({ folder, step, job }) => (await import(`${folder}pages/probe.js`))[step](job)"


class _Exchange:
    """What goes to a browser once its claims are known, and what its replies mean."""

    def __init__(self, greeting: dict[str, Any], cases: Sequence[Case]) -> None:
        self._greeting = greeting
        self._claims = read_profile(greeting["limits"], Path("opSupportLimits()"), load_profile)
        fitted = {case: _runnable(case, self._claims) for case in cases}
        self._graphs = {case: graph for case, graph in fitted.items() if graph}
        self.jobs = [_job(graph, case.feeds) for case, graph in self._graphs.items()]

    def measurement(self, replies: Sequence[Any], constant_bytes: int | None) -> Measurement:
        outcomes = {
            case: _outcome(case, graph, reply)
            for (case, graph), reply in zip(self._graphs.items(), replies, strict=True)
        }
        if "right" not in outcomes.values():
            reason = next(
                (reply["error"] for reply in replies if "error" in reply), "all are wrong"
            )
            raise RunError(f"the browser ran no graph correctly: {reason}")
        fields = {
            "preferredInputLayout": self._claims.layout,
            "maxTensorByteLength": self._greeting["limits"].get("maxTensorByteLength"),
            "maxConstantByteLength": constant_bytes and int(constant_bytes),
        }
        known = {name: given for name, given in fields.items() if given}
        return Measurement(str(self._greeting["browser"]), self._claims, outcomes, known)


def measure_browser(cases: Sequence[Case], device: str | None) -> Measurement:
    """Measure the browser that `bridge.run` uses, in a process of its own."""
    with closing(_Driven(device)) as browser:
        exchange = _Exchange(browser.call("greet"), cases)
        constant_bytes = browser.call("largestConstant")
        return exchange.measurement(list(map(browser.run_case, exchange.jobs)), constant_bytes)


class _Driven:
    def __init__(self, device: str | None) -> None:
        self._device = device
        self._start()

    def _start(self) -> None:
        self._open = ExitStack()
        self._session = self._open.enter_context(closing(BrowserSession(find_browser())))
        self._folder = self._open.enter_context(self._session.serving(Folder(_files())))

    def close(self) -> None:
        self._open.close()

    def call(self, step: str, **job: Any) -> Any:
        argument = {"folder": self._folder, "step": step, "job": {"device": self._device, **job}}
        return self._session.call(_CALL, argument)

    def run_case(self, job: dict[str, Any]) -> Any:
        # The page catches what a graph throws. What is left is a crash, or a browser that has
        # switched WebNN off after several. A graph is to blame if a fresh browser fails too.
        for _ in range(2):
            try:
                return self.call("runCase", **job)
            except RunError as error:
                reason = str(error)
                self.close()
                self._start()
                self.call("greet")
        return {"error": reason}


def measure_visitor(
    cases: Sequence[Case], device: str | None, port: int, announce: Callable[[str], None]
) -> Measurement:
    """Serve the page, give `announce` its address, and wait for a browser to work through it."""
    server = Server(port)
    files = _files() | {"settings.json": json.dumps({"device": device}).encode()}
    # The page reads its progress back, so that it can go on after the browser has restarted.
    uploads: dict[str, Any] = {"greeting": b"", "progress": b"[]", "results": b""}

    def wait_for(name: str) -> Any:
        while not uploads[name]:
            time.sleep(_POLL_SECONDS)
        return json.loads(uploads[name])

    try:
        server.folders[name := secrets.token_hex(8)] = Folder(ChainMap(files, uploads), uploads)
        announce(f"{server.url}{name}/")
        exchange = _Exchange(wait_for("greeting"), cases)
        files["jobs.json"] = json.dumps(exchange.jobs).encode()
        results = wait_for("results")
        return exchange.measurement(results["replies"], results["constantBytes"])
    except (LookupError, TypeError, ValueError, InputError) as error:
        raise RunError(f"the page sent what a probe cannot use: {error}") from error
    finally:
        server.close()


def _files() -> dict[str, Content]:
    scripts = [*(FOLDER / "loader").iterdir(), *(FOLDER / "pages").glob("probe*.js")]
    files: dict[str, Content] = {f"{file.parent.name}/{file.name}": file for file in scripts}
    return files | {"index.html": FOLDER / "pages" / "probe.html"}


def _runnable(case: Case, claims: Profile) -> Graph | None:
    """The case, with casts at ports whose type the browser lacks; None if it is out of reach."""

    def port_type(kind: str, value: Value) -> DataType:
        fits = value.dtype in claims.port(kind).data_types or value.dtype.bits >= 32
        return value.dtype if fits else float32 if value.dtype.is_float else int32

    def cast(value: Value, dtype: DataType) -> Value:
        return value if value.dtype == dtype else ops.cast(value, dtype)

    def widen(node: Node) -> Value | None:
        if node.op is not ops.input:
            return None
        wide = node.with_args({"data_type": port_type("input", node.output)})
        return cast(wide.output, node.output.dtype)

    graph = rewrite(case.graph, widen)
    graph = Graph({name: cast(y, port_type("output", y)) for name, y in graph.outputs.items()})
    if any(claims.violations(node) for node in graph.nodes):
        return None
    return (
        None if any(claims.port_violations("output", y) for y in graph.outputs.values()) else graph
    )


def _job(graph: Graph, feeds: dict[str, Array]) -> dict[str, Any]:
    """A graph in the JSON form, in which inputs and constants carry their bytes."""
    names: dict[Value, str] = {}
    description: dict[str, Any] = {"inputs": {}, "constants": {}, "nodes": []}
    for node in graph.nodes:
        results = [names.setdefault(value, f"v{len(names)}") for value in node.outputs]
        if node.op is ops.input:
            dtype = node.output.dtype
            tensor = Tensor.of(feeds[node.args["name"]].astype(dtype.numpy), dtype)
            description["inputs"][results[0]] = _serialized(tensor)
        elif node.op is ops.stored:
            description["constants"][results[0]] = _serialized(node.args["tensor"])
        else:
            description["nodes"].append(write_call(node, names.__getitem__) | {"outputs": results})
    description["outputs"] = {name: {"operand": names[y]} for name, y in graph.outputs.items()}
    return {"description": description}


def _serialized(tensor: Tensor) -> dict[str, Any]:
    data = base64.b64encode(b"".join(tensor.chunks())).decode()
    return {
        "dataType": tensor.type.dtype,
        "shape": list(map(int, tensor.type.shape)),
        "bytes": data,
    }


def _outcome(case: Case, graph: Graph, reply: dict[str, Any]) -> Outcome:
    if "error" in reply:
        return "refused"
    pairs = zip(graph.outputs.values(), reply["outputs"], strict=True)
    return case.judge([_array(Type(y.dtype, tuple(o["shape"])), o["bytes"]) for y, o in pairs])


def _array(type: Type, encoded: str) -> Array:
    data = np.frombuffer(base64.b64decode(encoded), np.uint8)
    if type.dtype in PACKED:
        return unpack_nibbles(data, type)
    return data.view(type.dtype.numpy).reshape(type.shape)
