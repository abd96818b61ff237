"""The one translation of older versions of the format. Nothing else knows of them."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from bridge.bundle.format import VERSION
from bridge.ir.links import Link


def upgraded(document: Mapping[str, Any]) -> dict[str, Any]:
    """A model.json in the latest version. State and a KV cache once had lists of their own."""
    if "links" in document or document.get("version") == VERSION:
        return {"links": [], **document}
    latest = {key: item for key, item in document.items() if key != "state"}
    links = [Link(*pair) for pair in document.get("state", {}).items()]
    if cache := document.get("metadata", {}).get("generation", {}).get("cache"):
        cross = [x for x in document["graphs"]["decode"]["inputs"] if x.startswith("cross.")]
        links = [Link(output, input, "decoder", "decoder") for input, output in cache.items()]
        links += [Link(name, name, "encoder", "decoder") for name in cross]
        encoder = {"encoder": ["encode"]} if cross else {}
        latest["components"] = encoder | {"decoder": ["prefill", "decode"]}
    return latest | {"links": [*map(asdict, links)]}
