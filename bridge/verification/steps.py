"""Runs a generating model for several steps, against the source on the whole sequence."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from bridge.formats import exporter_for, format_of, runtime_for
from bridge.generation.settings import Settings
from bridge.generation.trial import Trial
from bridge.importers.reference import Reference
from bridge.ir import Model, flexible
from bridge.runtimes.steps import stepping
from bridge.verification import samples, sizes
from bridge.verification.comparison import Tolerance, compare, tolerance_for
from bridge.verification.result import Fault, Verification


def verify_steps(
    model: Model,
    path: Path,
    source: Callable[[Sequence[Sequence[int]], Mapping[str, Any]], list[Reference]],
    roundings: Sequence[str | None],
    given: Tolerance | None,
    encoder_inputs: Mapping[str, Any] | None,
) -> Verification:
    settings = Settings.of(model.metadata)
    trial = Trial.of(settings, model.graphs)
    if settings.start and encoder_inputs is None:
        encoder = model.graph
        encoder_inputs = samples.generate(flexible.at(encoder, sizes.to_try(encoder)[0]), seed=0)
    runs = source(trial.prompts, encoder_inputs or {})
    expected, lengths = trial.expected(run.outputs["logits"] for run in runs), trial.lengths
    tolerance = given or tolerance_for(model.graphs["decode"], [runs[0].rounding, *roundings])
    metadata = exporter_for(format_of(path)).read_metadata(path)
    with stepping(runtime_for(path), path, metadata, encoder_inputs) as logits_after:
        found = trial.found(logits_after)
    whole, fault = compare(found, expected, tolerance), None
    if not whole.passed:
        shares = [compare(*pair, tolerance).share for pair in zip(found, expected, strict=True)]
        first = next((n for n, share in zip(lengths, shares, strict=True) if share > 1), lengths[0])
        why = f"after {first} tokens through its cache, its logits are not the source's."
        fault = Fault("file", "", why)
    return Verification({"logits": whole}, str(tolerance), fault=fault)
