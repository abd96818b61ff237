import argparse
import sys
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any

import bridge
from bridge.commands.source_flags import MODEL_HELP, add_source_flags, keywords
from bridge.commands.target_flags import TARGET_HELP, add_compile_flags
from bridge.errors import UnknownNameError, UsageError, printable
from bridge.output import TEXT_SIGNATURE, check_replaceable, write_text
from bridge.reads import Reads, recording
from bridge.report import Report, TargetReport
from bridge.report.model import STYLES
from bridge.report.text import explained, verdicts

_STYLE_OF_SUFFIX = {".json": "json", ".md": "markdown", ".markdown": "markdown"}
_STYLE_OF_SUFFIX |= {".html": "html", ".htm": "html"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("models", nargs="+", metavar="MODEL", help=MODEL_HELP)
    parser.add_argument(
        "--target", action="append", help=f"{TARGET_HELP}; may repeat (default: every built-in one)"
    )
    parser.add_argument("--report", choices=STYLES, help="default: from FILE's ending, or table")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="write the report here")
    parser.add_argument(
        "--baseline",
        type=Path,
        metavar="REPORT.json",
        help="fail only where a verdict is worse than in this report",
    )
    add_compile_flags(parser)
    add_source_flags(parser)


def run(args: argparse.Namespace) -> int:
    from bridge.legalize import builtin_targets
    from bridge.report.baseline import Baseline

    output: Path | None = args.output
    reads = Reads({*map(Path, (*args.models, *(args.target or ()), *args.plugin))})
    with recording(reads):
        baseline, targets = args.baseline and Baseline.read(args.baseline), args.target
    if baseline and not targets:
        targets = [name for name in baseline.targets if {*name.split("+")} <= {*builtin_targets()}]
        if missing := [name for name in baseline.targets if name not in targets]:
            raise UsageError(f"{args.baseline} has the target {missing[0]}. Give it with --target.")
    if output:
        check_replaceable(output, reads, args.overwrite)
    options = keywords(bridge.check, args)
    with recording(reads):
        report = _check_all(list(dict.fromkeys(args.models)), targets, options)
    misfits = ((result, "does not fit") for result in report if not result.fits)
    failures = list(baseline.regressions(report) if baseline else misfits)
    style = args.report or style_of(output)
    if output:
        signature = TEXT_SIGNATURE if style == "table" else ""
        write_text(output, report.render(style) + signature, reads, args.overwrite)
        if sys.stdout.isatty():
            print(*verdicts(report), f"Wrote {printable(str(output))}", sep="\n")
    else:
        print(report.render(style), end="")
    for result, why in failures if output or baseline else ():
        title = f"webnn-bridge: {result.model} on {result.target} {why}"
        # Only the worst findings decide a verdict.
        worst = tuple(cause for cause in result.findings if cause.verdict == result.verdict)
        reasons = replace(result, findings=() if result.is_too_large else worst, assumptions=())
        lines = explained(reasons, title)[1:] if output else ()
        print(*lines or [printable(title)], sep="\n", file=sys.stderr)
    return 1 if failures else 0


def style_of(output: Path | None) -> str:
    return _STYLE_OF_SUFFIX.get(output.suffix.lower() if output else "", "table")


def _check_all(models: list[str], targets: list[str] | None, options: dict[str, Any]) -> Report:
    """A dimension or a shape applies to the models that have it, and at least one must."""
    results: list[TargetReport] = []
    misses: Counter[tuple[str, str]] = Counter()
    for model in models:
        own = deepcopy(options)
        while True:
            try:
                results += [replace(r, model=model) for r in bridge.check(model, targets, **own)]
                break
            except UnknownNameError as error:
                misses[error.argument, error.name] += 1
                if misses[error.argument, error.name] == len(models):
                    raise
                del own[error.argument][error.name]
    return Report(tuple(results))
