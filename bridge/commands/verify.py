import argparse

import bridge
from bridge.commands.source_flags import MODEL_HELP, add_source_flags, keywords


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help=MODEL_HELP)
    parser.add_argument("converted", metavar="CONVERTED", help="what `convert` wrote")
    parser.add_argument("--data", metavar="FILE.npz", help="inputs by name (default: generated)")
    parser.add_argument("--target", help="the profile file that it was converted for, if any")
    add_tolerance_flags(parser)
    add_source_flags(parser)


def add_tolerance_flags(parser: argparse.ArgumentParser) -> None:
    for flag, kind in (("--rtol", "relative"), ("--atol", "absolute")):
        text = f"verify with this {kind} tolerance, in place of the built-in ones"
        parser.add_argument(flag, type=float, metavar="NUMBER", help=text)


def run(args: argparse.Namespace) -> int:
    verification = bridge.verify(**keywords(bridge.verify, args))
    print(verification)
    return 0 if verification.passed else 1
