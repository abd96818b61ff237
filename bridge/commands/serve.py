import argparse
import json
import sys
import time
from collections import UserDict
from contextlib import closing, suppress
from pathlib import Path

from bridge.errors import BridgeError
from bridge.serve.server import Content, Folder, Server
from bridge.serve.site import main_json, model_files, script_files

BUNDLE_HELP = "a folder that `convert` wrote for a browser, or its .json file"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bundle", metavar="BUNDLE", type=Path, help=BUNDLE_HELP)
    parser.add_argument("--port", type=int, default=0, help="on 127.0.0.1 (default: a free one)")


class _CurrentBundle(UserDict[str, Content]):
    """A bundle's files. The page asks for `version` before each run, which reads it anew."""

    def __init__(self, place: Path) -> None:
        super().__init__()
        self._place, self._version = place, ""
        self._refresh()

    def _refresh(self) -> None:
        from bridge.importers.webnn import read_bundle

        path = main_json(self._place)
        status = path.stat()
        if (version := f"{status.st_mtime_ns} {status.st_size}") != self._version:
            bundle = read_bundle(path)
            self.data, self._version = model_files(bundle.document, bundle.files), version

    def __getitem__(self, name: str) -> Content:
        if name != "version":
            return self.data[name]
        try:
            self._refresh()
        except BridgeError as error:
            return json.dumps({"error": str(error)}).encode()
        return json.dumps({"version": self._version}).encode()


def run(args: argparse.Namespace) -> int:
    from bridge.serve.arrays import unpack_arrays

    bundle = _CurrentBundle(args.bundle)
    server = Server(args.port)
    scripts = script_files()
    page = {**scripts, "index.html": scripts["pages/try.html"]}
    server.folders[""] = Folder(page, services={"arrays": unpack_arrays})
    server.folders["model"] = Folder(bundle)
    with closing(server), suppress(KeyboardInterrupt):
        print(server.url, flush=True)
        print("Open this address in a browser. Ctrl-C stops the server.", file=sys.stderr)
        while True:
            time.sleep(3600)
    return 0
