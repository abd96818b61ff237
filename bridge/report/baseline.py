"""Compares a report with an earlier one."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from bridge.errors import InputError, UsageError
from bridge.report.model import FORMAT, VERDICTS, VERSION, Report, TargetReport
from bridge.textfile import read_json


@dataclass(frozen=True)
class Baseline:
    """For each model and target, its verdict's place in `VERDICTS`, and whether it fitted."""

    path: Path
    results: dict[tuple[str, str], tuple[int, bool]]

    @staticmethod
    def read(path: Path) -> "Baseline":
        document = read_json(path)
        advice = "Write one with `webnn-bridge check MODEL -o REPORT.json`."
        if not isinstance(document, dict) or document.get("format") != FORMAT:
            raise InputError(f"{path} is JSON, but not a report. {advice}")
        if document.get("version") != VERSION:
            raise InputError(f"{path} is not in version {VERSION} of the format. {advice}")
        try:
            results = {
                (str(x["model"]), str(x["target"])): (VERDICTS.index(x["verdict"]), x["fits"])
                for x in document["results"]
            }
        except (LookupError, TypeError, ValueError):
            raise InputError(f"{path} has a damaged result. {advice}") from None
        return Baseline(path, results)

    @property
    def targets(self) -> list[str]:
        return [*dict.fromkeys(target for _, target in self.results)]

    def regressions(self, report: Report) -> Iterator[tuple[TargetReport, str]]:
        """What is worse than it was. A result that the baseline lacks must fit."""
        models = {result.model for result in report}
        earlier = [self.results.get((self._name(x.model, models), x.target)) for x in report]
        if not any(earlier):
            held = ", ".join(f"{model} on {target}" for model, target in self.results) or "none"
            raise UsageError(f"{self.path} has none of these models and targets. It has: {held}.")
        for result, found in zip(report, earlier, strict=True):
            if found is None:
                if not result.fits:
                    yield result, "does not fit, and is not in the baseline"
            elif VERDICTS.index(result.verdict) > found[0]:
                yield result, f"is {result.verdict}, but was {VERDICTS[found[0]]}"
            elif result.is_too_large or (found[1] and not result.fits):
                yield result, "does not fit"

    def _name(self, model: str, models: set[str]) -> str:
        """A model may have moved to another folder. A lone one may also have another name."""
        known = {name for name, _ in self.results}
        if len(known) == len(models) == 1:
            return known.pop()
        file = PureWindowsPath(model).name  # takes either separator
        alike = [name for name in known - models if PureWindowsPath(name).name == file]
        return alike[0] if model not in known and len(alike) == 1 else model
