"""Hands a source to its importer."""

import operator
import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from functools import partial
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from bridge.errors import UsageError, did_you_mean
from bridge.extras import framework_internals, switch_off_telemetry
from bridge.importers import fixing
from bridge.importers.detect import detect
from bridge.importers.huggingface.repository import Repository, opened
from bridge.importers.options import ImportOptions, with_sizes
from bridge.importers.preprocessing import with_preprocessing
from bridge.importers.preprocessing.settings import checked_preprocess
from bridge.importers.renaming import renamed
from bridge.importers.state import with_state
from bridge.importers.summary import Port, Summary
from bridge.ir import Graph, Model, flexible
from bridge.ir.scope import UNBOUNDED, Interval
from bridge.lower import rng
from bridge.reads import note_read

_FRAMEWORK_NAMES = {
    "onnx": "ONNX",
    "tensorflow": "TensorFlow",
    "tflite": "TFLite",
    "torch": "PyTorch",
    "webnn": "webnn-bridge JSON",
}


@framework_internals()
def importer_for(source: Any, part: str = "") -> tuple[ModuleType, Any]:
    """A source's importer, or that `part` of it, and the source as the importer takes it."""
    framework, source = detect(source)
    if isinstance(source, Path):
        # TensorFlow takes saved_model.pb for its folder.
        note_read(source.parent if source.stem == "saved_model" else source)
    switch_off_telemetry()
    return import_module(".".join(filter(None, ("bridge.importers", framework, part)))), source


@framework_internals()
def import_model(source: Any, options: ImportOptions) -> Model:
    source = opened(source, options.trust_code)
    load = partial(_with_its_state, source)
    model = with_preprocessing(source, options, load) if options.preprocess else load(options)
    model, seed = renamed(model, options.rename), options.seed
    return model if seed is None else model.map(lambda graph: rng.seeded(graph, seed))


def _with_its_state(source: Any, options: ImportOptions) -> Model:
    return with_state(_imported(source, options), options)


def _imported(source: Any, options: ImportOptions) -> Model:
    if options.kv_cache and (
        isinstance(source, Graph | Model) or detect(source)[0] not in ("torch", "onnx")
    ):
        raise UsageError(
            "--kv-cache needs a transformers causal language model or encoder-decoder, "
            "such as hf:NAME, or an ONNX decoder with a past"
        )
    if not isinstance(source, Graph | Model):
        importer, source = importer_for(source)
        model: Model = importer.load(source, options)
        return model.map(flexible.simplified)
    model = Model({"main": source}) if isinstance(source, Graph) else source
    if options.inputs or options.outputs:
        raise UsageError("a loaded model cannot be cut. Pass inputs= and outputs= to bridge.load.")
    if options.image_layout is not None:
        raise UsageError("a loaded model keeps its layout. Pass image_layout= to bridge.load.")
    if (wanted := options.signature) is not None:
        if wanted not in model.graphs:
            raise UsageError(
                f"the model has no graph {wanted!r}. It has: {', '.join(model.graphs)}."
            )
        model = model.with_variants(lambda name, graph: {name: graph} if name == wanted else {})
    has_sizes = options.dims or options.ranges or options.shapes
    sized = with_sizes(model, options) if has_sizes or len(model.graphs) == 1 else model
    return fixing.with_fixed_inputs(sized, options.fix)


@framework_internals()
def describe_source(source: Any, options: ImportOptions) -> Summary:
    """What a source declares. One that cannot be read without importing it is imported."""
    importer, source = importer_for(source)
    if hasattr(importer, "describe"):
        summary: Summary = importer.describe(source, options)
        return summary
    graph = importer.load(source, options).graph
    layers = {
        (node.origin.name, node.origin.op or node.op.name) for node in graph.nodes if node.operands
    }
    tensors = {n.args["tensor"].key: n.output.type for n in graph.nodes if n.output.is_constant}
    weight_bytes: Counter[str] = Counter()
    for type in tensors.values():
        weight_bytes[type.dtype] += type.nbytes
    return Summary(
        format=_FRAMEWORK_NAMES[detect(source)[0]],
        producer="",
        inputs=tuple(
            Port(n, graph.input_types[n], flexible.declared(v.shape))
            for n, v in graph.inputs.items()
        ),
        outputs=tuple(
            Port(n, graph.output_types[n], flexible.declared(v.shape))
            for n, v in graph.outputs.items()
        ),
        operators=dict(Counter(sorted(op for _, op in layers)).most_common()),
        unsupported=(),
        parameters=sum(type.size for type in tensors.values()),
        weight_bytes=dict(weight_bytes.most_common()),
    )


def source_path(source: Any) -> Path | None:
    """The file or folder that a source names, if it names one."""
    if not isinstance(source, str | os.PathLike):
        return None
    found = detect(source)[1]
    return found if isinstance(found, Path) else None


def source_name(source: Any) -> str:
    """A name for reports. It has no folder in it, since a bundle carries its report."""
    source = source.name if isinstance(source, Repository) else source
    if isinstance(source, str) and source.startswith("hf:"):
        return source
    if isinstance(source, str | os.PathLike):
        return Path(os.path.abspath(source)).name
    return "model" if isinstance(source, Graph | Model) else type(source).__name__


def import_options(
    dims: Mapping[str, int | str | Sequence[int]] | None,
    shapes: Mapping[str, Sequence[int | str]] | None,
    example_inputs: Any,
    *,
    inputs: Sequence[str] = (),
    outputs: Sequence[str] = (),
    signature: str | None = None,
    image_layout: Any = None,
    trust_code: bool = False,
    kv_cache: int | None = None,
    rename: Mapping[str, str] | None = None,
    fix: Mapping[str, Any] | None = None,
    seed: int | None = None,
    state: Mapping[str, str] | None = None,
    preprocess: bool | Mapping[str, Any] | None = None,
    **unknown: object,
) -> ImportOptions:
    """Check a caller's arguments, and give each one spelling."""
    for name in unknown:
        hint = did_you_mean(name, (field.name for field in fields(ImportOptions)))
        raise UsageError(f"there is no argument {name!r}.{hint}")
    if image_layout not in (None, "nchw", "nhwc"):
        raise UsageError(f"image_layout must be nchw or nhwc, not {image_layout!r}")
    if kv_cache is not None and not (isinstance(kv_cache, int) and kv_cache > 0):
        raise UsageError(f"kv_cache must be a positive number of tokens, not {kv_cache!r}")
    for old, new in _by_name("rename", rename).items():
        if not (isinstance(new, str) and new):
            raise UsageError(f"the new name of {old!r} must be text, not {new!r}")
    for output, input in _by_name("state", state).items():
        if not (isinstance(output, str) and isinstance(input, str)):
            raise UsageError(f"state needs an input's name for {output!r}, not {input!r}")
    if seed is not None and not (isinstance(seed, int) and 0 <= seed < 2**32):
        raise UsageError(f"seed must be a whole number from 0 to 2^32 - 1, not {seed!r}")
    if not (example_inputs is None or isinstance(example_inputs, tuple | list | Mapping)):
        example_inputs = (example_inputs,)
    ends = {
        k: _range(k, text) for k, text in _by_name("dims", dims).items() if isinstance(text, str)
    }
    ranges = {name: (low, high) for name, (low, high) in ends.items() if low < high}
    fixed = {**(dims or {}), **{name: low for name, (low, _) in ends.items()}}
    sizes = {k: tuple(dict.fromkeys(_sizes(k, n))) for k, n in fixed.items() if k not in ranges}
    for name in (name for name, listed in sizes.items() if not listed):
        raise UsageError(f"the dimension {name!r} is given no size")
    return ImportOptions(
        dims=sizes,
        ranges=ranges,
        shapes={k: _sizes(k, axes, named=True) for k, axes in _by_name("shapes", shapes).items()},
        example_inputs=example_inputs,
        inputs=[inputs] if isinstance(inputs, str) else inputs,
        outputs=[outputs] if isinstance(outputs, str) else outputs,
        signature=signature,
        trust_code=trust_code,
        image_layout=image_layout,
        kv_cache=kv_cache,
        rename=dict(rename or {}),
        seed=seed,
        state=dict(state or {}),
        preprocess=checked_preprocess(preprocess),
        fix={name: fixing.as_array(name, x) for name, x in _by_name("fix", fix).items()},
    )


def _by_name(what: str, given: Any) -> Mapping[str, Any]:
    if not isinstance(given, Mapping | None):
        raise UsageError(f"{what} must be a dict by name, not a {type(given).__name__}")
    return given or {}


def _range(name: str, text: str) -> Interval:
    found = re.fullmatch(r"\s*([0-9]{1,10})?\s*\.\.\s*([0-9]{1,10})?\s*", text)
    low, high = (int(found[1] or 1), int(found[2] or UNBOUNDED)) if found else (0, 0)
    if not 1 <= low <= high <= UNBOUNDED:
        raise UsageError(
            f"{name!r} needs whole sizes, or a rising range from 1 up such as 1..512, not {text!r}"
        )
    return low, high


def _sizes(name: str, given: Any, named: bool = False) -> tuple[Any, ...]:
    def checked(size: Any) -> Any:
        if named and isinstance(size, str) and size.strip() and not size.isdigit():
            return size
        if hasattr(size, "__index__") and 0 <= size <= UNBOUNDED:
            return operator.index(size)
        wanted = "whole sizes from 0 to 2^31 - 1" + (", or names" if named else "")
        raise UsageError(f"{name!r} needs {wanted}, not {given!r}")

    if isinstance(given, str):
        raise UsageError(
            f"{name!r} needs a list with a size or a name for each axis, not {given!r}"
        )
    return tuple(map(checked, given if isinstance(given, Iterable) else [given]))
