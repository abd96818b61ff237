"""What `pipeline` in a page must know of a Hugging Face model. It goes in `metadata.task`."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bridge.errors import InputError, MissingDependencyError, UsageError
from bridge.importers.huggingface.repository import Repository, Unusable
from bridge.importers.huggingface.tasks.table import TASKS, Task, labels_of, task_of
from bridge.importers.huggingface.tasks.text import tokenizer_of
from bridge.importers.libraries import LibraryModel
from bridge.importers.options import ImportOptions
from bridge.ir import Model

_RAW_INPUTS = {"image": "an image", "audio": "audio"}


def with_task(model: Model, source: Any, options: ImportOptions, format: str) -> Model:
    """A model that `pipeline` cannot serve converts all the same, and carries the reason."""
    metadata, rename = dict(model.metadata), options.rename
    about = metadata.pop("task", None)
    plain = next((x for x in TASKS if x.kind == options.task and x.is_for_any_source), None)
    if options.task and not (format == "webnn" and (plain or isinstance(source, Repository))):
        raise UsageError("--task is for a bundle that is made from a Hugging Face name or folder")
    if format != "webnn":
        return replace(model, metadata=metadata)
    # A model in memory may no longer be what its repository describes, so it has no task.
    present = {*model.graph.inputs, *model.graph.outputs, *rename}
    try:
        if isinstance(source, LibraryModel) and not plain:
            about = source.task(model, options)
        elif plain or isinstance(source, Repository):
            task = plain or task_of(source, present, options.task)
            ports = _ports(task, model, rename, {})
            about = {"kind": task.kind, **task.settings(source, model, ports), "ports": ports}
            model = task.extended(source, model, ports) if task.extended else model
        elif isinstance(about, dict) and "ports" in about:
            key = about.get("kind"), "generation" in metadata
            same = [one for one in TASKS if (one.kind, one.generates) == key]
            if earlier := max(
                same, key=lambda x: len(about["ports"].keys() & x.outputs), default=None
            ):
                about = about | {"ports": (ports := _ports(earlier, model, rename, about["ports"]))}
                if "padding" in about and "attention_mask" not in ports:
                    about["padding"] = None
    except (Unusable, MissingDependencyError) as reason:
        if options.task:
            raise UsageError(f"the model cannot serve {options.task}: {reason}") from reason
        kept = {k: x for k, x in (about or {}).items() if k in ("tokenizer", "labels")}
        if isinstance(source, Repository):
            kept = _tokenizer_and_labels(source, "input_ids" in present or bool(options.kv_cache))
        about = {"problem": str(reason), **kept}
    return replace(model, metadata=metadata | ({} if about is None else {"task": about}))


def _tokenizer_and_labels(repository: Repository, takes_text: bool) -> dict[str, Any]:
    """What a page needs to run a model without a task, as far as the repository has it."""
    found: dict[str, Any] = {}
    with suppress(InputError, MissingDependencyError):
        if repository.json("config.json").get("id2label"):
            found |= labels_of(repository.config)
        if takes_text:
            found["tokenizer"] = tokenizer_of(repository)
    return found


def _ports(
    task: Task, model: Model, rename: Mapping[str, str], earlier: Mapping[str, str]
) -> dict[str, str]:
    """The converted model's name for each port that the task uses, after an `earlier` renaming."""
    if task.generates and "generation" not in model.metadata:
        raise Unusable(
            f"{task.kind} needs a cache. Convert it with --kv-cache, as in --kv-cache 256."
        )
    if not task.inputs:
        return {}
    roles, main = (*task.inputs, *task.outputs, *task.optional), task.inputs[0]
    before = {role: earlier.get(role, role) for role in roles}
    names = {role: rename.get(name, name) for role, name in before.items()}
    graph = next((one for one in model.graphs.values() if names[main] in one.inputs), None)
    if graph is None:
        raise Unusable(
            f"it does not take {_RAW_INPUTS[main]} as it is. Convert it with --preprocess"
            f"{' or --image-size' * task.is_for_any_source}."
            if main in _RAW_INPUTS
            else f"it has no input {names[main]!r}."
        )
    if extra := graph.inputs.keys() - map(names.get, task.inputs):
        raise Unusable(f"{task.kind} has no value for its input {min(extra)!r}.")
    if lacking := {names[role] for role in task.outputs} - graph.outputs.keys():
        raise Unusable(f"{task.kind} needs the output {min(lacking)!r}, which it lacks.")
    present = {name for one in model.graphs.values() for name in (*one.inputs, *one.outputs)}
    return {role: name for role, name in names.items() if name in present}
