"""The `webnn-bridge` command."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import bridge
from bridge.commands.source_flags import run_plugins
from bridge.errors import BridgeError, printable_lines
from bridge.extras import switch_off_telemetry
from bridge.progress import showing_progress

# Each is a module of bridge.commands with add_arguments(parser) and run(args).
COMMANDS = {
    "inspect": "show a model's inputs, dynamic axes, operators and weights",
    "convert": "convert a model for a target",
    "check": "report what each target would take to run a model",
    "verify": "compare a converted model with its source, and find the layer that diverges",
    "profile": "time a converted model by layer, on its real runtime",
    "serve": "try a bundle in a page on this computer",
    "polyfill": "give an older bundle this version's scripts and polyfill",
    "probe": "measure a backend, and write its profile",
    "targets": "list the targets, or describe one",
}
_INTERRUPTED = 130
_BROKEN_PIPE = 141
_INTERNAL_ERROR = 70


def build_parser(only: str = "") -> argparse.ArgumentParser:
    """With `only`, a command's name, the other commands are not imported."""
    parser = argparse.ArgumentParser(
        prog="webnn-bridge",
        description=bridge.__doc__,
        epilog="Exit status: 0 done; 1 the model does not fit or verify; 2 bad usage or input.",
    )
    parser.add_argument("--version", action="version", version=f"webnn-bridge {bridge.__version__}")
    debug_help = "show a traceback with errors"
    parser.add_argument("--debug", action="store_true", help=debug_help)
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name in [only] if only in COMMANDS else COMMANDS:
        summary = COMMANDS[name]
        module = import_module(f"bridge.commands.{name}")
        # Abbreviated flags would stop working whenever a new flag shared their start.
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        module.add_arguments(command)
        command.add_argument(
            "--debug", action="store_true", default=argparse.SUPPRESS, help=debug_help
        )
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    switch_off_telemetry()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    argv = sys.argv[1:] if argv is None else argv
    args = build_parser(*argv[:1]).parse_args(argv)
    try:
        run_plugins(args)
        with showing_progress():
            return int(args.run(args))
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _BROKEN_PIPE
    except (Exception, KeyboardInterrupt) as error:
        if args.debug:
            raise
        status, message = _explain(error)
        print(f"webnn-bridge: {printable_lines(message)}", file=sys.stderr)
        return status


def run_process() -> NoReturn:
    """The entry point of a process that does nothing else."""
    # Nearly every object of a conversion lives to its end, so frequent collections only cost time.
    gc.set_threshold(200_000)
    status = main()
    gc.freeze()
    sys.exit(status)


def _explain(error: BaseException) -> tuple[int, str]:
    if isinstance(error, BridgeError):
        return error.exit_status, str(error)
    if isinstance(error, KeyboardInterrupt):
        return _INTERRUPTED, "interrupted"
    if isinstance(error, MemoryError):
        return 2, "out of memory"
    if isinstance(error, OSError) and error.filename and error.strerror:
        return 2, f"{error.filename}: {error.strerror}"
    return _INTERNAL_ERROR, (
        f"internal error: {type(error).__name__}: {error}\n"
        "This is a bug in webnn-bridge. Run with --debug for a traceback to report."
    )
