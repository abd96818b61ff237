"""What `pipeline` in a page must know of a Hugging Face model. It goes in `metadata.task`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bridge.errors import MissingDependencyError
from bridge.importers.huggingface.repository import Repository, Unusable
from bridge.importers.huggingface.tasks.table import TASKS, Task
from bridge.ir import Model

_RAW_INPUTS = {"image": "an image", "audio": "audio"}


def with_task(model: Model, source: Any, rename: Mapping[str, str], format: str) -> Model:
    """A model that `pipeline` cannot serve converts all the same, and carries the reason."""
    metadata = dict(model.metadata)
    about = metadata.pop("task", None)
    if format != "webnn":
        return replace(model, metadata=metadata)
    try:
        # A model in memory may no longer be what its repository describes, so it has no task.
        if isinstance(source, Repository):
            task = _task_of(source, model, rename)
            ports = _ports(task, model, rename, {})
            about = {"kind": task.kind, **task.settings(source, model, ports), "ports": ports}
        elif isinstance(about, dict) and "ports" in about:
            key = about.get("kind"), "generation" in metadata
            if earlier := next((one for one in TASKS if (one.kind, one.generates) == key), None):
                about = about | {"ports": (ports := _ports(earlier, model, rename, about["ports"]))}
                if "padding" in about and "attention_mask" not in ports:
                    about["padding"] = None
    except (Unusable, MissingDependencyError) as reason:
        about = {"problem": str(reason)}
    return replace(model, metadata=metadata | ({} if about is None else {"task": about}))


def _task_of(repository: Repository, model: Model, rename: Mapping[str, str]) -> Task:
    config, ports = repository.config, {*model.graph.inputs, *model.graph.outputs, *rename}
    name = repository.class_name
    with repository.reading("its settings") as transformers:
        tables = vars(transformers.models.auto.modeling_auto)
    for task in TASKS:
        listed = tables.get(f"MODEL_FOR_{task.auto}_MAPPING_NAMES", {}).get(config.model_type, ())
        is_listed = name in ([listed] if isinstance(listed, str) else listed)
        if (is_listed or name.endswith(task.suffix)) and ports.issuperset(task.only_with):
            return task
    raise Unusable(f"it has no task for a {name or config.model_type}. Run it with load().")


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
    graph, main = model.graph, task.inputs[0]
    before = {role: earlier.get(role, role) for role in (*task.inputs, *task.outputs)}
    names = {role: rename.get(name, name) for role, name in before.items()}
    if names[main] not in graph.inputs:
        raise Unusable(
            f"it does not take {_RAW_INPUTS[main]} as it is. Convert it with --preprocess."
            if main in _RAW_INPUTS
            else f"it has no input {names[main]!r}."
        )
    if extra := graph.inputs.keys() - map(names.get, task.inputs):
        raise Unusable(f"{task.kind} has no value for its input {min(extra)!r}.")
    if lacking := {names[role] for role in task.outputs} - graph.outputs.keys():
        raise Unusable(f"{task.kind} needs the output {min(lacking)!r}, which it lacks.")
    return {role: n for role, n in names.items() if role in task.outputs or n in graph.inputs}
