"""Finds the module or program that a source names. Only `trust_code` lets a file's pickles run."""

import importlib
import importlib.util
import operator
import sys
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import Any

import torch

from bridge.errors import BridgeError, InputError, did_you_mean
from bridge.importers.options import ImportOptions
from bridge.importers.torch.loading import exported, pt2, sources, torchscript
from bridge.importers.torch.loading.sources import ProgramSource
from bridge.importers.torch.patches import LOCK
from bridge.reads import note_code, note_read

# An exported program, or a module with its example inputs.
Opened = ProgramSource | tuple[torch.nn.Module, Any]

_PASS_MODULE = (
    "Build the module, call load_state_dict and .eval() on it, and pass the module; on the command "
    "line, name it as file.py:name."
)
TRUST = "If you trust the file, add --trust-code (in Python: trust_code=True)."


def open_source(source: Any, options: ImportOptions) -> Opened:
    if isinstance(source, Path):
        return _open_file(source, options)
    if isinstance(source, str):
        return _open_reference(source, options)
    return _open_object(source, "the model", options, options.example_inputs)


def _open_object(model: Any, name: str, options: ImportOptions, examples: Any) -> Opened:
    if isinstance(model, torch.export.ExportedProgram):
        return ProgramSource(exported.read(model))
    if isinstance(model, torch.jit.ScriptModule) and hasattr(model, "training"):
        sources.check_inference_mode(model)
    if isinstance(model, torch.jit.ScriptModule | torch.jit.ScriptFunction):
        model = torchscript.as_module(model)
    if isinstance(model, Mapping):
        return _open_checkpoint(model, name, options, examples)
    if not isinstance(model, torch.nn.Module):
        raise InputError(f"{name} is a {type(model).__name__}, not an nn.Module. {_PASS_MODULE}")
    model = getattr(model, "_orig_mod", model)  # under torch.compile
    for path, inner in model.named_modules():
        if isinstance(inner, torch.jit.ScriptModule):
            raise InputError(
                f"the submodule {path} of {name} is TorchScript. Put back the nn.Module that it "
                "was made from, or pass the whole model through torch.jit.script or trace."
            )
    sources.check_inference_mode(model)
    return model, examples


def _open_checkpoint(
    checkpoint: Mapping[Any, Any], name: str, options: ImportOptions, examples: Any
) -> Opened:
    """A training checkpoint may hold the module itself, beside its epoch and its optimizer."""
    modules = {key: x for key, x in checkpoint.items() if isinstance(x, torch.nn.Module)}
    if not modules:
        raise InputError(f"{name} is a state_dict: weights without a graph. {_PASS_MODULE}")
    if len(modules) > 1:
        raise InputError(
            f"{name} holds several modules: {', '.join(map(repr, modules))}. Load it in Python "
            "and pass one; on the command line, name a function that returns it as file.py:name."
        )
    [module] = modules.values()
    return _open_object(module, name, options, examples)


def _open_file(path: Path, options: ImportOptions) -> Opened:
    members: set[str] = set()
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as file:
            members = {Path(name).name for name in file.namelist()}
    if "constants.pkl" in members:
        if not options.trust_code:
            raise InputError(f"{path} is TorchScript, so loading it runs its code. {TRUST}")
        with users_code(f"loading {path}"):
            script = torch.jit.load(path, map_location="cpu").eval()  # type: ignore[no-untyped-call]
        return _open_object(script, str(path), options, options.example_inputs)
    if members & {"archive_format", "serialized_exported_program.json"}:
        try:
            return ProgramSource(pt2.read(path))
        except pt2.NeedsTrust as reason:
            if not options.trust_code:
                raise InputError(f"{path} {reason}, so loading it can run code. {TRUST}") from None
        with users_code(f"loading {path}"), path.open("rb") as stream:
            return ProgramSource(exported.read(torch.export.load(stream)))
    if not options.trust_code:
        raise InputError(
            f"{path} was written by torch.save. A state_dict has weights but no graph. "
            f"{_PASS_MODULE} If it is a whole pickled module, loading it runs its code. {TRUST}"
        )
    with users_code(f"loading {path}"):
        model = torch.load(path, map_location="cpu", weights_only=False)
    # A checkpoint is saved in the middle of training, and nobody else can call eval() on it.
    for part in model.values() if isinstance(model, Mapping) else ():
        if isinstance(part, torch.nn.Module):
            part.eval()
    return _open_object(model, str(path), options, options.example_inputs)


def _open_reference(reference: str, options: ImportOptions) -> Opened:
    """`name` is a module, a class, or a function that returns a module, alone or with examples."""
    place, _, name = reference.rpartition(":")
    if place.endswith(".py") and not Path(place).is_file():
        raise InputError(f"{place} does not exist")
    folder = Path(place).resolve().parent if place.endswith(".py") else Path.cwd()
    note_read(Path(place))
    note_code()
    with users_code(f"loading {reference}"), _importable(folder):
        namespace = _run_file(place) if place.endswith(".py") else importlib.import_module(place)
        try:
            model = operator.attrgetter(name)(namespace)
        except AttributeError:
            hint = did_you_mean(name, vars(namespace))
            raise InputError(f"{place} has no {name!r}.{hint}") from None
        if isinstance(model, type) and issubclass(model, torch.nn.Module):
            model = model().eval()
        elif callable(model) and not isinstance(model, torch.nn.Module):
            model = model()
    model, examples = model if isinstance(model, tuple) and len(model) == 2 else (model, None)
    given = options.example_inputs
    return _open_object(model, reference, options, examples if given is None else given)


def _run_file(file: str) -> ModuleType:
    name = f"_webnn_bridge_source_{Path(file).stem}"
    spec = importlib.util.spec_from_file_location(name, Path(file).resolve())
    assert spec is not None and spec.loader is not None
    # Dataclasses and pickles look their module up by name.
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@contextmanager
def _importable(folder: Path) -> Iterator[None]:
    sys.path.insert(0, str(folder))
    try:
        yield
    finally:
        sys.path.remove(str(folder))


@contextmanager
def users_code(doing: str) -> Iterator[None]:
    try:
        # Seeded, so that layers which it leaves random are the same each time that it loads.
        with LOCK, redirect_stdout(sys.stderr), torch.random.fork_rng(devices=[]):
            torch.default_generator.manual_seed(0)
            yield
    except BridgeError:
        raise
    except (Exception, SystemExit) as error:
        raise InputError(f"{doing} failed: {type(error).__name__}: {error}") from error
