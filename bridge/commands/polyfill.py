import argparse
import shutil
from pathlib import Path

from bridge.commands.serve import BUNDLE_HELP


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bundle", metavar="BUNDLE", type=Path, help=BUNDLE_HELP)
    parser.add_argument("--library", choices=["litert"], help="LiteRT.js is the only one")


def run(args: argparse.Namespace) -> int:
    from bridge.web.engines import ENGINES
    from bridge.web.site import main_json

    bundle = main_json(args.bundle).parent
    for name in [args.library] if args.library else ENGINES:
        engine = ENGINES[name]
        _copy([engine.file(file) for file in engine.files], bundle / name)
        print(f"Wrote {engine.title} to {bundle / name}")
    return 0


def _copy(sources: list[Path], folder: Path) -> None:
    from bridge.output import write_atomically

    def write(staged: Path) -> None:
        for source in sources:
            shutil.copyfile(source, staged.with_name(source.name))

    write_atomically(folder / sources[0].name, write, overwrite=True)
