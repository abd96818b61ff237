import argparse
from pathlib import Path

import bridge
from bridge.commands.check import style_of
from bridge.errors import UsageError, printable
from bridge.output import TEXT_SIGNATURE, check_replaceable, write_text
from bridge.reads import Reads


def _dimension(text: str) -> tuple[str, int]:
    name, _, size = text.rpartition("=")
    if not (name and size.strip().isdecimal()):
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=SIZE")
    return name, int(size)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("converted", metavar="CONVERTED", help="what `convert` wrote")
    add("--json", action="store_true", help="give JSON, with every layer")
    add("-o", "--output", type=Path, metavar="FILE", help="write a .html, .json or text file")
    add("--dim", action="append", type=_dimension, metavar="NAME=SIZE", help="size a dynamic axis")
    add("--data", metavar="FILE.npz", help="inputs by name (default: generated)")
    add("--graph", metavar="NAME", help="time only this graph or component")
    add("--runs", type=int, default=10, metavar="N", help="runs after the first (default: 10)")
    add("--tokens", type=int, default=128, metavar="N", help="a prompt's length (default: 128)")
    add("--overwrite", action="store_true", help="replace a file that webnn-bridge did not write")


def run(args: argparse.Namespace) -> int:
    from bridge.formats import format_of, main_file

    output, path = args.output, main_file(Path(args.converted))
    reads = Reads({path, *format_of(path).tools().sidecars(path), *[Path(args.data or path)]})
    style = "json" if args.json else style_of(output)
    if style == "markdown":
        raise UsageError("a profile has no Markdown form. Name a .html, .json or .txt file.")
    if output:
        check_replaceable(output, reads, args.overwrite)
    given = {name: getattr(args, name) for name in ("data", "graph", "runs", "tokens")}
    text = bridge.profile(path, dict(args.dim or ()), **given).render(style)
    if output:
        write_text(output, text + TEXT_SIGNATURE * (style == "table"), reads, args.overwrite)
    print(f"Wrote {printable(str(output))}\n" if output else text, end="")
    return 0
