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
from bridge.errors import UnknownNameError, printable
from bridge.output import TEXT_SIGNATURE, check_replaceable, write_text
from bridge.reads import Reads, recording
from bridge.report import Report, TargetReport
from bridge.report.model import STYLES
from bridge.report.text import verdicts

_STYLE_OF_SUFFIX = {".json": "json", ".md": "markdown", ".html": "html"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("models", nargs="+", metavar="MODEL", help=MODEL_HELP)
    parser.add_argument(
        "--target", action="append", help=f"{TARGET_HELP}; may repeat (default: every built-in one)"
    )
    parser.add_argument("--report", choices=STYLES, help="default: from FILE's ending, or table")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="write the report here")
    add_compile_flags(parser)
    add_source_flags(parser)


def run(args: argparse.Namespace) -> int:
    output: Path | None = args.output
    reads = Reads({*map(Path, (*args.models, *(args.target or ()), *args.plugin))})
    if output:
        check_replaceable(output, reads, args.overwrite)
    options = keywords(bridge.check, args)
    with recording(reads):
        report = _check_all(list(dict.fromkeys(args.models)), args.target, options)
    style = args.report or _STYLE_OF_SUFFIX.get(output.suffix.lower() if output else "", "table")
    if output:
        signature = TEXT_SIGNATURE if style == "table" else ""
        write_text(output, report.render(style) + signature, reads, args.overwrite)
        if sys.stdout.isatty():
            print(*verdicts(report), f"Wrote {printable(str(output))}", sep="\n")
    else:
        print(report.render(style), end="")
    return 0 if report.fits else 1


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
