"""What a verification found."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from bridge.errors import BridgeError
from bridge.report.text import aligned
from bridge.report.wording import printable
from bridge.verification.comparison import Difference

Stage = Literal["import", "rewrite", "backend", "file"]


@dataclass(frozen=True)
class Fault:
    """The first layer that diverges, by its name in the source, and the stage that is to blame."""

    stage: Stage
    layer: str
    explanation: str


@dataclass(frozen=True)
class Verification:
    """Each output's worst difference. `flags` say why a match would prove nothing."""

    outputs: Mapping[str, Difference]
    tolerance: str
    flags: tuple[str, ...] = ()
    fault: Fault | None = None

    @property
    def passed(self) -> bool:
        return not self.flags and all(difference.passed for difference in self.outputs.values())

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        rows = [
            [
                name,
                f"{d.largest:.3g}",
                f"{d.share:.3g}",
                f"{'ok' if d.passed else 'WRONG'} {d.remark}",
            ]
            for name, d in self.outputs.items()
        ]
        lines = aligned([["output", "largest error", "share of tolerance", ""], *rows])
        lines.append(f"Tolerance for {self.tolerance}.")
        lines += [f"Not verified: {flag}" for flag in self.flags]
        if self.fault:
            where = f" at {self.fault.layer}" if self.fault.layer else ""
            lines.append(f"Fault in the {self.fault.stage}{where}: {self.fault.explanation}")
        if self.passed:
            lines.append("The converted model matches the source.")
        return "\n".join(map(printable, lines))


class VerificationError(BridgeError):
    """A conversion was not kept, because its result did not verify."""

    exit_status = 1

    def __init__(self, verification: Verification) -> None:
        super().__init__(f"verification failed, so nothing was written.\n{verification}")
        self.verification = verification
