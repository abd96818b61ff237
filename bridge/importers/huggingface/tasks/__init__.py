"""What `pipeline` in a page must know of a Hugging Face model. It goes in `metadata.task`."""

import os
from dataclasses import replace
from typing import Any

from bridge.importers.huggingface.repository import Repository, Unreadable
from bridge.importers.huggingface.tasks.errors import NotServed
from bridge.importers.huggingface.tasks.kinds import describe
from bridge.importers.huggingface.tasks.ports import find_ports
from bridge.importers.options import ImportOptions
from bridge.ir import Model


def with_task(model: Model, source: Any, options: ImportOptions, format: str) -> Model:
    """A model that `pipeline` cannot serve converts all the same, and carries the reason."""
    metadata = dict(model.metadata)
    task = metadata.pop("task", None)
    if format == "webnn":
        try:
            # A model in memory may no longer be what its repository describes.
            if isinstance(source, str | os.PathLike) and (
                repository := Repository.of(source, options)
            ):
                task = describe(repository, model)
            if isinstance(task, dict) and "kind" in task:
                task = task | find_ports(task, model, options.rename)
        except (NotServed, Unreadable) as reason:
            task = {"problem": str(reason)}
        metadata |= {} if task is None else {"task": task}
    return replace(model, metadata=metadata)
