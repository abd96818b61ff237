import argparse

import bridge
from bridge.commands.source_flags import MODEL_HELP, add_source_flags, source_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help=MODEL_HELP)
    parser.add_argument("converted", metavar="CONVERTED", help="what `convert` wrote")
    parser.add_argument("--data", metavar="FILE.npz", help="inputs by name (default: generated)")
    parser.add_argument("--target", help="the profile file that it was converted for, if any")
    add_source_flags(parser)


def run(args: argparse.Namespace) -> int:
    verification = bridge.verify(
        args.source, args.converted, data=args.data, target=args.target, **source_options(args)
    )
    print(verification)
    return 0 if verification.passed else 1
