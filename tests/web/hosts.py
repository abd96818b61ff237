"""A static host on another origin, which can be told to misbehave."""

import mimetypes
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


class Host(ThreadingHTTPServer):
    """`faults` has, by path, what goes wrong with each of its next requests.

    That is a status, "cut" (the connection ends early), "short" (so does Content-Length), "flipped"
    (a byte is wrong) or "holed" (some are missing). `redirects` has paths to send elsewhere.
    """

    def __init__(self, folder, cache_control="max-age=3600"):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.cache_control = folder, cache_control
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.requests, self.faults, self.authorization = [], {}, None
        self.redirects = {}
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_OPTIONS(self):
        self._send(204, b"", {"Access-Control-Allow-Headers": "Authorization"})

    def do_GET(self):
        host, path = self.server, urlsplit(self.path).path
        host.requests.append(path)
        if path in host.redirects:
            return self._send(302, b"", {"Location": host.redirects[path]})
        file = host.folder / (path[1:] or "index.html")
        fault = host.faults[path].pop(0) if host.faults.get(path) else None
        if self.headers["Authorization"] != host.authorization:
            fault = 401
        if isinstance(fault, int) or not file.is_file():
            return self._send(fault or 404, b"", {})
        whole = file.read_bytes()
        damaged = {"cut": whole[:-9], "short": whole[:-9], "flipped": whole[:-1] + b"\x42"}
        damaged["holed"] = whole[:-99] + whole[-90:]
        body = damaged.get(fault, whole)
        headers = {
            "Cache-Control": host.cache_control,
            "Content-Type": mimetypes.guess_type(file)[0] or "application/octet-stream",
            "Content-Length": len(whole if fault == "cut" else body),
        }
        return self._send(200, body, headers)

    def _send(self, status, body, headers):
        self.send_response(status)
        for name, value in {"Access-Control-Allow-Origin": "*", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass
