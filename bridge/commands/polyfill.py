import argparse
from pathlib import Path

from bridge.commands.serve import BUNDLE_HELP


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bundle", metavar="BUNDLE", type=Path, help=BUNDLE_HELP)
    parser.add_argument("--library", choices=["litert"], help="has no effect")


def run(args: argparse.Namespace) -> int:
    from bridge.bundle.scripts import LOADER, bundled
    from bridge.output import write_atomically
    from bridge.serve.site import main_json

    folder = main_json(args.bundle).parent
    scripts = bundled(*((folder / f"webnn-{x}.js").exists() for x in ("generate", "tasks")))

    def write(staged: Path) -> None:
        for name, content in scripts.items():
            staged.with_name(name).write_bytes(content)

    write_atomically(folder / LOADER, write, overwrite=True)
    print(f"Wrote this version's scripts, with the polyfill, to {folder}")
    return 0
