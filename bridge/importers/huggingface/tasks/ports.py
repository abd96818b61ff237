"""Whether a converted model still has the ports that its task uses, and what they are called."""

from collections.abc import Mapping
from typing import Any

from bridge.importers.huggingface.tasks.errors import NotServed
from bridge.ir import Model

_TEXT = ("input_ids", "attention_mask", "token_type_ids")
# The inputs, of which only the first must be there, and the outputs.
_PORTS = {
    "text-classification": (_TEXT, ("logits",)),
    "feature-extraction": (_TEXT, ("last_hidden_state",)),
    "image-classification": (("image",), ("logits",)),
    "object-detection": (("image",), ("logits", "pred_boxes")),
    "automatic-speech-recognition": (("audio",), ("logits",)),
}
_RAW = {"image": "a picture", "audio": "sound"}


def find_ports(task: Mapping[str, Any], model: Model, rename: Mapping[str, str]) -> dict[str, Any]:
    """The members of a task that depend on the ports."""
    if task["kind"] not in _PORTS:
        return {}
    inputs, outputs = _PORTS[task["kind"]]
    graph = model.graphs.get("encode", model.graph)
    if "generation" in model.metadata:
        outputs = ()
    earlier = {role: task.get("ports", {}).get(role, role) for role in (*inputs, *outputs)}
    names = {role: rename.get(name, name) for role, name in earlier.items()}
    main = inputs[0]
    if names[main] not in graph.inputs:
        if main in _RAW:
            raise NotServed(
                f"it does not take {_RAW[main]} as it is. Convert it with --preprocess."
            )
        raise NotServed(f"it has no input {names[main]!r}.")
    for name in (name for name in graph.inputs if name not in map(names.get, inputs)):
        raise NotServed(f"{task['kind']} has no value for its input {name!r}.")
    for name in (names[role] for role in outputs if names[role] not in graph.outputs):
        raise NotServed(f"{task['kind']} needs the output {name!r}, which it lacks.")
    ports = {role: name for role, name in names.items() if role in outputs or name in graph.inputs}
    is_unmasked = main == "input_ids" and "attention_mask" not in ports
    return {"ports": ports} | ({"padding": None} if is_unmasked else {})
