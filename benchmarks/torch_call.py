"""Prints how long the first export call of a process takes: EXPORTER MODEL OUTPUT."""

import sys
from functools import partial
from typing import Any

import bridge
from benchmarks.measure import timed
from bridge.extras import require_module


def main(exporter: str, name: str, output: str) -> None:
    torch, transformers = (require_module(m, "The benchmark") for m in ("torch", "transformers"))
    if "gpt" in name:
        model = transformers.AutoModelForCausalLM.from_pretrained(name, use_cache=False)
        inputs = (torch.arange(64)[None],)
    else:
        model = transformers.AutoModelForImageClassification.from_pretrained(name)
        inputs = (torch.randn(1, 3, 224, 224),)
    calls: dict[str, Any] = {
        "ours": lambda: bridge.convert(model, output, "onnxruntime", example_inputs=inputs),
        "peer": partial(torch.onnx.export, model, inputs, output),
    }
    print(timed(calls[exporter]))


if __name__ == "__main__":
    main(*sys.argv[1:])
