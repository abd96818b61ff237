import argparse
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

from bridge.errors import UsageError

BUNDLE_HELP = "a folder that `convert` wrote for a browser, or its .json file"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bundle", metavar="BUNDLE", type=Path, help=BUNDLE_HELP)
    parser.add_argument("--port", type=int, default=0, help="on 127.0.0.1 (default: a free one)")


def run(args: argparse.Namespace) -> int:
    from bridge.importers.webnn import read_bundle
    from bridge.web.server import Folder, Server
    from bridge.web.site import main_json, model_files, script_files

    bundle = read_bundle(main_json(args.bundle))
    try:
        server = Server(args.port)
    except (OSError, OverflowError) as error:
        reason = getattr(error, "strerror", error)
        raise UsageError(f"cannot listen on port {args.port}: {reason}. Choose another.") from error
    scripts = script_files()
    server.folders[""] = Folder({**scripts, "index.html": scripts["pages/try.html"]})
    server.folders["model"] = Folder(model_files(bundle.document, bundle.weights))
    with closing(server), suppress(KeyboardInterrupt):
        print(server.url, flush=True)
        print("Open this address in a browser. Ctrl-C stops the server.", file=sys.stderr)
        while True:
            time.sleep(3600)
    return 0
