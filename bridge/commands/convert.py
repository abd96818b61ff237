import argparse
import json
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import bridge
from bridge.commands.source_flags import MODEL_HELP, add_source_flags, keywords
from bridge.commands.target_flags import TARGET_HELP, add_compile_flags
from bridge.commands.verify import add_tolerance_flags
from bridge.errors import printable
from bridge.formats import FORMATS

if TYPE_CHECKING:
    from bridge.report import Report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="MODEL", help=MODEL_HELP)
    parser.add_argument(
        "-o",
        "--output",
        required=True,
        metavar="OUT",
        help="a folder, or a .onnx, .xml or .json file",
    )
    parser.add_argument("--target", default="webnn", help=f"{TARGET_HELP} (default: webnn)")
    parser.add_argument("--format", choices=FORMATS, help="default: from OUT, or the target's")
    parser.add_argument(
        "--verify", action="store_true", help="compare the result, on its runtime, with the source"
    )
    add_tolerance_flags(parser)
    parser.add_argument(
        "--precision",
        choices=["float16", "int8"],
        help="compute in fewer bits; int8 is static with --calibrate, and otherwise dynamic",
    )
    parser.add_argument(
        "--calibrate",
        dest="calibration",
        metavar="FILE",
        help="typical inputs to round by: a .npz file, or text for a Hugging Face model",
    )
    parser.add_argument(
        "--shard-size", type=float, metavar="MIB", help="the largest file of a bundle (default: 24)"
    )
    parser.add_argument(
        "--dump-ir", action="store_true", help="print the graph after each pass, to standard error"
    )
    add_compile_flags(parser)
    add_source_flags(parser)


def run(args: argparse.Namespace) -> int:
    from bridge.report.wording import count, scaled

    result = bridge.convert(**keywords(bridge.convert, args))
    if not result.task:
        print(result.report)
    if result.verification is not None:
        print(f"{result.verification}\n")
    size = scaled(sum(file.stat().st_size for file in result.files), "B")
    print(f"Wrote {printable(str(result.path))} ({count(len(result.files), 'file')}, {size})")
    if result.task:
        print(_usage(result.task, result.path), *_remarks(result.report), sep="\n")
    elif result.task_problem:
        print(f"pipeline cannot serve it: {printable(result.task_problem)}")
    return 0


def _remarks(report: "Report") -> list[str]:
    """What bears on a task's results. How each layer was rewritten stays in the bundle's report."""
    from bridge.report.text import explained

    [result] = report
    lossy = tuple(cause for cause in result.findings if cause.verdict == "lossy")
    return explained(replace(result, findings=lossy), "Notes")


def _usage(kind: str, path: Path) -> str:
    from bridge.importers.huggingface.tasks.table import TASKS

    script, model = (
        printable(json.dumps(("" if file.is_absolute() else "./") + file.as_posix()))
        for file in (path.with_name("webnn-tasks.js"), path)
    )
    example = next((task.example for task in TASKS if task.kind == kind), '"A red boat"')
    return (
        f"It serves {kind}. Try it with `webnn-bridge serve`, or in a page:\n\n"
        f"  import {{ pipeline }} from {script};\n"
        f"  const task = await pipeline({model});\n"
        f"  const answer = await task({example});"
    )
