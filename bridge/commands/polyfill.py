import argparse
import shutil
from pathlib import Path

from bridge.commands.serve import BUNDLE_HELP


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bundle", metavar="BUNDLE", type=Path, help=BUNDLE_HELP)


def run(args: argparse.Namespace) -> int:
    from bridge.output import write_atomically
    from bridge.web.site import main_json
    from bridge.web.tfjs import FILES, tfjs_file

    folder = main_json(args.bundle).parent / "tfjs"
    sources = [tfjs_file(name) for name in FILES]

    def write(staged: Path) -> None:
        for source in sources:
            shutil.copyfile(source, staged.with_name(source.name))

    write_atomically(folder / FILES[0], write, overwrite=True)
    print(f"Wrote TensorFlow.js to {folder}")
    return 0
