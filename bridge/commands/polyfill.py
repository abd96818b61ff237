import argparse
import shutil
from pathlib import Path

from bridge.commands.serve import BUNDLE_HELP


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bundle", metavar="BUNDLE", type=Path, help=BUNDLE_HELP)
    parser.add_argument("--library", choices=["litert"], help="LiteRT.js is the only one")


def run(args: argparse.Namespace) -> int:
    from bridge.output import write_atomically
    from bridge.serve import litert
    from bridge.serve.site import main_json

    def write(staged: Path) -> None:
        for name in litert.FILES:
            shutil.copyfile(litert.cached_file(name), staged.with_name(name))

    folder = main_json(args.bundle).parent / "litert"
    write_atomically(folder / "LICENSE", write, overwrite=True)
    print(f"Wrote LiteRT.js to {folder}")
    return 0
