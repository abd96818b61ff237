"""Background removal, by a segmentation model or by any model that gives a matte."""

from collections.abc import Mapping
from typing import Any

from bridge.importers.huggingface.repository import Repository, Unusable
from bridge.ir import Model, ops
from bridge.ir.shapes.dim import bounds, same


def has_one_class(repository: Repository) -> bool:
    return bool(repository.config.num_labels == 1)


def settings(source: Any, model: Model, ports: Mapping[str, str]) -> dict[str, Any]:
    """`output` is the matte's place among the outputs, and `background` its class if it has one."""
    graph = next(one for one in model.graphs.values() if ports["image"] in one.inputs)
    resizes = [node.args for node in graph.nodes if node.op is ops.resize_image]
    if not resizes or not all(same(tuple(x["size"]), tuple(x["window"])) for x in resizes):
        raise Unusable("its preprocessing cuts or pads an image, or takes only one size.")
    outputs = [*graph.outputs.items()]
    places = [i for i, (_, x) in enumerate(outputs) if x.dtype.is_float and x.rank in (3, 4)]
    mattes = [i for i in places if same(outputs[i][1].shape[-3], 1)]
    if mattes:
        # A network that is trained at several depths gives its best result first.
        place = max(mattes, key=lambda i: bounds(outputs[i][1].size)[0])
        return {"output": place, "isLogits": outputs[place][0] == ports.get("logits")}
    labels = (
        source.json("config.json").get("id2label", {}) if isinstance(source, Repository) else {}
    )
    found = [int(index) for index, name in labels.items() if name.lower() == "background"]
    if not (found and ports.get("logits") in graph.outputs):
        raise Unusable("it gives neither one value for each pixel, nor a class named background.")
    place = [*graph.outputs].index(ports["logits"])
    return {"output": place, "isLogits": True, "background": found[0]}
