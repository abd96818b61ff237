"""Runs a generating model for several steps, against the source on the whole sequence."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from bridge.formats import runtime_for
from bridge.generation.settings import Settings
from bridge.generation.steps import trial
from bridge.importers.reference import Reference
from bridge.ir import Model, flexible
from bridge.runtimes.steps import stepping
from bridge.verification import samples, sizes
from bridge.verification.comparison import Tolerance, compare, tolerance_for
from bridge.verification.result import Fault, Verification


def verify_steps(
    model: Model,
    path: Path,
    source: Callable[[Sequence[int], Mapping[str, Any]], Reference],
    roundings: Sequence[str | None],
    given: Tolerance | None,
    encoder_inputs: Mapping[str, Any] | None,
) -> Verification:
    settings = Settings.of(model.metadata)
    tokens, lengths = trial(settings, model.graphs["prefill"].inputs["input_ids"].shape[1])
    if settings.start and encoder_inputs is None:
        encoder = model.graphs["encode"]
        encoder_inputs = samples.generate(flexible.at(encoder, sizes.to_try(encoder)[0]), seed=0)
    reference = source(tokens, encoder_inputs or {})
    expected = reference.outputs["logits"][np.subtract(lengths, 1)]
    tolerance = given or tolerance_for(model.graphs["decode"], [reference.rounding, *roundings])
    with stepping(runtime_for(path), path, settings, encoder_inputs) as logits_after:
        found = np.stack([logits_after(tokens[:length]) for length in lengths])
    whole, fault = compare(found, expected, tolerance), None
    if not whole.passed:
        shares = [compare(*pair, tolerance).share for pair in zip(found, expected, strict=True)]
        first = next((n for n, share in zip(lengths, shares, strict=True) if share > 1), lengths[0])
        why = f"after {first} tokens through its cache, its logits are not the source's."
        fault = Fault("file", "", why)
    return Verification({"logits": whole}, str(tolerance), fault=fault)
