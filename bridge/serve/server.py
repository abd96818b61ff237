"""An HTTP server on the loopback address that serves listed files and nothing else."""

import io
import logging
import os
import shutil
import socketserver
import sys
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path, PurePosixPath
from typing import Any, BinaryIO
from urllib.parse import unquote

from bridge.errors import BridgeError, UsageError

_log = logging.getLogger(__name__)

HOST = "127.0.0.1"
_CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".wasm": "application/wasm",
}

# A callable is asked when the file is requested.
Content = bytes | Path | Callable[[], Path]


@dataclass
class Folder:
    """Files by relative path. A POST to a name in `uploads` replaces that entry.

    A POST to a name in `services`, by a page of this server, is answered by that function.
    """

    files: Mapping[str, Content]
    uploads: dict[str, bytes | None] = field(default_factory=dict)
    services: Mapping[str, Callable[[bytes], bytes]] = field(default_factory=dict)


class Server(socketserver.ThreadingTCPServer):
    """Serves `folders[name]` under /name/, and `folders[""]` under /, from a background thread."""

    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, port: int = 0) -> None:
        try:
            super().__init__((HOST, port), _Handler)
        except (OSError, OverflowError) as error:
            reason = getattr(error, "strerror", error)
            raise UsageError(f"cannot listen on port {port}: {reason}. Choose another.") from error
        self.folders: dict[str, Folder] = {}
        self.url = f"http://{HOST}:{self.server_address[1]}/"
        threading.Thread(target=self.serve_forever, args=(0.1,), daemon=True).start()

    def close(self) -> None:
        self.shutdown()
        self.server_close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A page that cancels a download or closes is no error.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        folder, name = self._route()
        try:
            file = _open(folder.files[name])
        except (KeyError, OSError, BridgeError) as error:
            if not isinstance(error, KeyError):
                _log.warning("Cannot serve %s: %s", name, error)
            self._send(HTTPStatus.NOT_FOUND, io.BytesIO())
            return
        with file:
            self._send(HTTPStatus.OK, file, _CONTENT_TYPES.get(PurePosixPath(name).suffix))

    def do_POST(self) -> None:
        folder, name = self._route()
        length = self.headers.get("Content-Length", "")
        is_own = self.headers["Origin"] == f"http://{self.headers['Host']}"
        if name in folder.uploads and length.isdecimal():
            folder.uploads[name] = self.rfile.read(int(length))
            self._send(HTTPStatus.OK, io.BytesIO())
        elif name in folder.services and length.isdecimal() and is_own:
            reply = folder.services[name](self.rfile.read(int(length)))
            self._send(HTTPStatus.OK, io.BytesIO(reply))
        else:
            self.close_connection = True
            self._send(HTTPStatus.NOT_FOUND, io.BytesIO())

    def _route(self) -> tuple[Folder, str]:
        # Another site's page can reach this port under its own name, by DNS rebinding.
        if self.headers.get("Host", "").partition(":")[0] not in (HOST, "localhost"):
            return Folder({}), ""
        path = unquote(self.path.partition("?")[0]).removeprefix("/")
        first, slash, rest = path.partition("/")
        if slash and (folder := self.server.folders.get(first)):
            return folder, rest or "index.html"
        return self.server.folders.get("", Folder({})), path or "index.html"

    def _send(self, status: HTTPStatus, body: BinaryIO, content_type: str | None = None) -> None:
        self.send_response(status)
        self.send_header("Content-Type", content_type or "application/octet-stream")
        self.send_header("Content-Length", str(body.seek(0, os.SEEK_END)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        # An isolated page may share memory, which the polyfill's threads need.
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        self.end_headers()
        body.seek(0)
        shutil.copyfileobj(body, self.wfile, 1 << 20)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged."""


def _open(content: Content) -> BinaryIO:
    if isinstance(content, bytes):
        return io.BytesIO(content)
    return (content() if callable(content) else content).open("rb")
