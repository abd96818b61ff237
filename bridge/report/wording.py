"""The sentences that every style of report shares."""

from collections.abc import Iterator, Sequence

from bridge.report.model import Cause, Cost, Loss, Report, TargetReport

UNMEASURED = "documented, not run"
_WIDER_LAYERS = 3


def count(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}{'' if amount == 1 else 's'}"


def scaled(amount: float, unit: str) -> str:
    """A quantity with an SI prefix, such as "1.5 MB"."""
    for prefix in ("", "k", "M", "G"):
        if abs(amount) < 999.5 or prefix == "G":
            break
        amount /= 1000
    return f"{amount:.3g} {prefix}{unit}"


def cost_text(cost: Cost) -> str:
    amounts = ((cost.arithmetic, "ops"), (cost.bytes, "B"))
    signed = [("+" if amount >= 0 else "") + scaled(amount, unit) for amount, unit in amounts]
    return f"{cost.nodes:+,} node{'' if abs(cost.nodes) == 1 else 's'}, {signed[0]}, {signed[1]}"


def summary(result: TargetReport) -> str:
    """How many layers are behind a verdict."""
    if result.is_too_large:
        return "too large"
    layers = {layer for c in result.findings if c.verdict == result.verdict for layer in c.layers}
    return count(len(layers), "layer") if layers else ""


def details(cause: Cause) -> Iterator[tuple[str, str]]:
    """A cause's labelled lines, apart from its layers."""
    if cause.rewrites:
        yield "Rewrite", " ".join(cause.rewrites)
    if cause.cost is not None:
        yield "Cost", cost_text(cause.cost)
    yield from (("Assumes", assumption) for assumption in cause.assumptions)
    if cause.advice:
        yield "What to do", cause.advice
    if cause.sources:
        yield "Source", "; ".join(cause.sources)


def notes(result: TargetReport) -> Iterator[tuple[str, str]]:
    """Labelled lines about the model as a whole."""
    yield from (("Assumes", assumption) for assumption in result.assumptions)
    before, after = result.source_weight_bytes, result.weight_bytes
    least = 0 if result.calibration else max((before or 0) / 20, 100_000)
    if before and after is not None and abs(after - before) > least:
        change = f"{abs(after - before) / before:.0%} {'saved' if after < before else 'more'}"
        yield "Weights", f"{scaled(after, 'B')} from {scaled(before, 'B')} ({change})"
    if result.size and result.max_size:
        yield "Size", size_text(result.size, result.max_size)
    if result.calibration:
        yield from _losses(result.calibration)


def size_text(size: int, most: int) -> str:
    text = f"{scaled(size, 'B')}, which is {scaled(abs(size - most), 'B')} "
    text += f"{'over' if size > most else 'under'} the budget of {scaled(most, 'B')}."
    return text + " --weights int8 or int4 makes the weights smaller." * (size > most)


def _losses(loss: Loss) -> Iterator[tuple[str, str]]:
    judged = f"{loss.held_back:,} more were held back" if loss.held_back else "none was held back"
    yield "Calibration", f"on {count(loss.samples, 'sample')}; {judged} to measure the error"
    for output in loss.outputs:
        text = f"{output.name} is off by {output.error:.2%} of its norm"
        if output.agreement is not None:
            text += f", and keeps {output.agreement:.1%} of its top answers"
        yield "Error", text
    for layer in loss.worst_layers:
        yield "Lost most", f"{layer.error:.2%} from the {layer.bits}-bit weights of {layer.layer}"
    if loss.wider_layers:
        yield "Kept more bits", "; ".join(abridged(loss.wider_layers, _WIDER_LAYERS))


def abridged(layers: Sequence[str], most: int) -> list[str]:
    hidden = len(layers) - most
    return [*layers[:most], f"and {hidden:,} more"] if hidden > 1 else list(layers)


def matrix(report: Report) -> tuple[list[str], dict[str, list[TargetReport]]]:
    """The models, and each target's results in that order."""
    rows: dict[str, list[TargetReport]] = {}
    for result in report:
        rows.setdefault(result.target, []).append(result)
    return [result.model for result in next(iter(rows.values()), [])], rows
