"""What a verification found."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from bridge.errors import BridgeError, printable
from bridge.report.text import aligned
from bridge.verification.comparison import Difference

Stage = Literal["import", "rewrite", "backend", "file"]


@dataclass(frozen=True)
class Divergence:
    """The first layer that diverges, by its name in the source, and the stage that is to blame."""

    stage: Stage
    layer: str
    explanation: str


@dataclass(frozen=True)
class Verification:
    """Each output's worst difference. `flags` say why it proves nothing, `notes` its limits.

    `sizes` are those at which dynamic dimensions were tried, and `steps` ran in a row.
    """

    outputs: Mapping[str, Difference]
    tolerance: str
    flags: tuple[str, ...] = ()
    fault: Divergence | None = None
    notes: tuple[str, ...] = ()
    sizes: tuple[Mapping[str, int], ...] = ()
    steps: int = 1

    @staticmethod
    def of_parts(parts: Mapping[str, Verification]) -> Verification:
        """The verifications of a model's graphs as one. Several are told apart by their names."""
        named = [(f"{name}: " if len(parts) > 1 else "", part) for name, part in parts.items()]
        return Verification(
            {prefix + name: d for prefix, part in named for name, d in part.outputs.items()},
            named[-1][1].tolerance,
            tuple(prefix + flag for prefix, part in named for flag in part.flags),
            next((part.fault for _, part in named if part.fault), None),
            tuple(prefix + note for prefix, part in named for note in part.notes),
            tuple({format_sizes(x): x for _, part in named for x in part.sizes}.values()),
            min(part.steps for _, part in named),
        )

    @property
    def passed(self) -> bool:
        return not self.flags and all(difference.passed for difference in self.outputs.values())

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        rows = [
            [name, f"{d.largest:.3g}", f"{d.share:.3g}", f"{_verdict(d)} {d.remark}"]
            for name, d in self.outputs.items()
        ]
        lines = aligned([["output", "largest error", "share of tolerance", ""], *rows])
        lines.append(f"Tolerance for {self.tolerance}.")
        if self.sizes:
            lines.append(f"Sizes tried: {'; '.join(map(format_sizes, self.sizes))}.")
        if self.steps > 1:
            lines.append(f"Steps in a row, from the first state: {self.steps}.")
        lines += [f"Note: {note}" for note in self.notes]
        lines += [f"Not verified: {flag}" for flag in self.flags]
        if self.fault:
            where = f" at {self.fault.layer}" if self.fault.layer else ""
            lines.append(f"Fault in the {self.fault.stage}{where}: {self.fault.explanation}")
        if self.passed:
            lines.append("The converted model matches the source.")
        return "\n".join(map(printable, lines))


def format_sizes(sizes: Mapping[str, int]) -> str:
    return ", ".join(f"{name}={size}" for name, size in sizes.items())


def _verdict(difference: Difference) -> str:
    return "ok" if difference.passed else "rounding" if difference.is_rounding else "WRONG"


class VerificationError(BridgeError):
    """A conversion was not kept, because its result did not verify."""

    exit_status = 1

    def __init__(self, verification: Verification) -> None:
        super().__init__(f"verification failed, so nothing was written.\n{verification}")
        self.verification = verification
