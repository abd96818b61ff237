import argparse
import json
from dataclasses import asdict

from bridge.commands.source_flags import MODEL_HELP, add_source_flags, source_options
from bridge.importers.options import ImportOptions


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help=MODEL_HELP)
    parser.add_argument("--json", action="store_true", help="print JSON instead of text")
    add_source_flags(parser)


def run(args: argparse.Namespace) -> int:
    from bridge.importers.dispatch import describe_source
    from bridge.report.summary import render_summary

    summary = describe_source(args.model, ImportOptions.of(**source_options(args)))
    print(json.dumps(asdict(summary), indent=2) if args.json else render_summary(summary))
    return 0
