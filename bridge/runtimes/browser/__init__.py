"""Runs a bundle in a headless Chrome, Edge or Chromium. See docs/browser.md."""

import logging
import math
import os
import re
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from bridge.errors import BridgeError, CheckError, RunError, UsageError
from bridge.generation.cache import LogitsAfter
from bridge.generation.settings import ENCODER
from bridge.importers.webnn import Bundle, read_bundle
from bridge.ir import Array, Graph, Model, Value, dynamic
from bridge.ir.evaluate import for_inputs
from bridge.runtimes.browser.find import find_browser
from bridge.runtimes.browser.session import BrowserSession, session_for
from bridge.runtimes.ports import (
    Port,
    Signature,
    check_inputs,
    input_ports,
    on_the_graph_that_takes,
)
from bridge.runtimes.profilers import Event, Run, recorder
from bridge.serve.server import Content, Folder
from bridge.serve.site import model_files

__all__ = ["keeping", "run", "session", "signatures", "stepping", "support_limits"]

_log = logging.getLogger(__name__)
_NO_WEBNN = re.compile("has no WebNN|WebNN is not supported")
_NO_WEBNN_ADVICE = (
    "\nSet BRIDGE_BROWSER to a browser that has WebNN. The polyfill runs bundles for the target "
    "webnn only."
)


def session() -> BrowserSession:
    """This process's page in the chosen browser."""
    return session_for(find_browser())


def support_limits() -> dict[str, Any]:
    """What the browser's native WebNN returns from `opSupportLimits()`."""
    return dict(session().call('async () => (await import("/pages/run.js")).supportLimits()'))


class _Kept:
    def __init__(self, path: Path) -> None:
        self.path, self.name = path, secrets.token_hex(16)

    @cached_property
    def bundle(self) -> Bundle:
        return read_bundle(self.path)


_kept: ContextVar[dict[Path, _Kept]] = ContextVar("kept")


@contextmanager
def keeping(path: Path) -> Iterator[None]:
    """During the block, `run` reads this bundle once, and its latest graph stays in the page."""
    token = _kept.set({path: (kept := _Kept(path))})
    try:
        yield
    finally:
        _kept.reset(token)
        with suppress(BridgeError):  # There may be no browser, which the block has said.
            release = 'async (job) => (await import("/pages/run.js")).release(job)'
            session().call(release, {"folder": kept.name})


def run(path: Path, inputs: Mapping[str, Any], graph: str | None = None) -> dict[str, Array]:
    """Run a graph: by default the first that takes these inputs."""
    kept = _kept.get({}).get(path)
    bundle = kept.bundle if kept else read_bundle(Path(path))
    bind = partial(_bind, bundle.model, inputs)
    name, chosen, arrays = on_the_graph_that_takes(bundle.model.graphs, graph, bind)
    with _in_page(Path(path), bundle, chosen, arrays) as (call, folder):
        keep = {"keep": kept.name} if kept else {}
        used = call("run", graph=name, outputs=list(chosen.outputs), **keep)
    for output, value in chosen.outputs.items():
        if not Port("", value.shape).takes(shape := used["shapes"][output]):
            raise RunError(f"the browser gave {output!r} the shape {shape}, not {value.shape}")
    return _split(folder.uploads["outputs"] or b"", chosen, used["shapes"])


def signatures(path: Path) -> dict[str, Signature]:
    graphs = read_bundle(path).model.graphs
    return {name: Signature(input_ports(g), dynamic.scope_of(g)) for name, g in graphs.items()}


@contextmanager
def stepping(path: Path, encoder_inputs: Mapping[str, Any] | None) -> Iterator[LogitsAfter]:
    """A generating model stays loaded during the block, with its cache in the page."""
    bundle = read_bundle(path)
    first, arrays = bundle.model.graph, dict[str, Array]()
    if encoder_inputs is not None and ENCODER not in bundle.model.components:
        arrays = dict(encoder_inputs)  # the features of the prompt's images
    elif encoder_inputs is not None:
        bind = partial(_bind, bundle.model, encoder_inputs)
        _, first, arrays = on_the_graph_that_takes(bundle.model.graphs_of(ENCODER), None, bind)
    with _in_page(path, bundle, first, arrays) as (call, folder):

        def logits_after(tokens: Sequence[int]) -> Array:
            call("step", tokens=list(tokens))
            return np.frombuffer(folder.uploads["outputs"] or b"", np.float32)

        try:
            call("startSteps")
            yield logits_after
        finally:
            call("release")


@contextmanager
def _in_page(
    path: Path, bundle: Bundle, graph: Graph, arrays: Mapping[str, Array]
) -> Iterator[tuple[Callable[..., Any], Folder]]:
    """Serves a bundle and a graph's inputs. Gives a way to call the functions of run.js on them."""
    files: dict[str, Content] = {
        f"model/{file}": content
        for file, content in model_files(bundle.document, bundle.weights).items()
    }
    for index, (name, array) in enumerate(arrays.items()):
        _check_fits(name, array, graph.inputs[name])
        files[f"input/{index}"] = array.tobytes()
    job: dict[str, Any] = {
        "options": {
            "backend": _setting("BRIDGE_BROWSER_BACKEND", "auto", "native", "polyfill"),
            "relaxedSimd": _setting("BRIDGE_BROWSER_SIMD", "relaxed", "plain") == "relaxed",
            "deviceType": _setting("BRIDGE_BROWSER_DEVICE", "cpu", "gpu", "npu"),
        },
        "inputs": [[name, _typed_array(a.dtype), a.shape] for name, a in arrays.items()],
    }
    if active := recorder.get():
        job["isTimed"] = True
        job["options"] |= {"backend": "polyfill", "deviceType": "cpu"} if active.on_engine else {}
    folder = Folder(files, {"outputs": None})
    page = session()

    def call(function: str, **more: Any) -> Any:
        script = f'async (job) => (await import("/pages/run.js")).{function}(job)'
        try:
            used = page.call(script, job | more | {"folder": address})
        except RunError as error:
            CheckError.raise_if_in(error, r"\n|$")
            advice = _NO_WEBNN_ADVICE if _NO_WEBNN.search(str(error)) else ""
            raise RunError(f"the browser could not run {path}: {error}{advice}") from error
        if active and used:
            for runtime, seconds, events in used.get("runs", ()):
                active.runs.append(partial(Run, runtime, seconds, [Event(*x) for x in events]))
        if used and (reason := used.get("fallbackReason")):
            _warn_once(path, used["engine"], reason)
        return used

    with page.serving(folder) as address:
        yield call, folder


@cache
def _warn_once(bundle: Path, engine: str, reason: str) -> None:
    """Verification runs one bundle several times."""
    _log.warning("Ran on the polyfill (%s), not on native WebNN: %s", engine, reason)


def _bind(
    model: Model, inputs: Mapping[str, Any], name: str
) -> tuple[str, Graph, dict[str, Array]]:
    """The graph of that name at the inputs' sizes, and the inputs as checked arrays."""
    arrays = check_inputs(input_ports(model.graphs[name]), inputs)
    return name, for_inputs(model.graphs[name], arrays), arrays


def _check_fits(name: str, array: Array, value: Value) -> None:
    """The loader checks this too, but a caller's mistake should not look like a failed run."""
    if array.size and array.dtype.kind in "iu":
        low, high = value.dtype.bounds
        for extreme in (array.min().item(), array.max().item()):
            if not low <= extreme <= high:
                raise UsageError(
                    f"input {name!r} holds {extreme}, which does not fit the {value.dtype} "
                    "that the model was narrowed to for its target"
                )


def _setting(variable: str, *choices: str) -> str:
    chosen = os.environ.get(variable) or choices[0]
    if chosen not in choices:
        raise UsageError(f"{variable} must be one of {', '.join(choices)}, not {chosen!r}")
    return chosen


def _typed_array(dtype: np.dtype[Any]) -> str:
    name = "uint8" if dtype.kind == "b" else dtype.name
    return f"{'Big' if name.endswith('int64') else ''}{name.capitalize()}Array"


def _split(data: bytes, graph: Graph, shapes: Mapping[str, list[int]]) -> dict[str, Array]:
    types = {name: Port(type, ()).numpy for name, type in graph.output_types.items()}
    sizes = [math.prod(shapes[name]) * type.itemsize for name, type in types.items()]
    parts = np.split(np.frombuffer(data, np.uint8), np.cumsum(sizes[:-1], dtype=np.int64))
    return {
        name: part.copy().view(type).reshape(shapes[name])
        for (name, type), part in zip(types.items(), parts, strict=True)
    }
