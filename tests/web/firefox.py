"""A pytest plugin that sends every page to Debian's Firefox.

Playwright cannot drive that browser, so its page asks for each call.
"""

import json
import queue
import shutil
import subprocess

import pytest

from bridge.errors import RunError
from bridge.runtimes import browser
from bridge.runtimes.browser.session import BrowserSession
from bridge.serve.server import Folder, Server
from bridge.serve.site import script_files

_PAGE = b"""<!doctype html><script type="module">
  for (;;) {
    const [source, argument] = await (await fetch("/call")).json();
    const reply = await (async () => ({ result: await eval(source)(argument) }))().catch(
      (error) => ({ error: String(error?.message ?? error) }));
    await fetch("/reply", { method: "POST", body: JSON.stringify(reply) });
  }
</script>"""
# Firefox then reaches nothing but the loopback address, and waits there for as long as it takes.
_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.http.response.timeout": 0,
    "dom.max_script_run_time": 0,
}
_TIMEOUT = 600
# Firefox has no WebNN and no software WebGPU. A test that needs one has one of these in its name.
_NOT_HERE = (
    "native",
    "gpu",
    "test_a_device_is_asked_for",
    "test_errors_name_the_source_layer",
    "test_parts_that_do_not_fit",
    "test_the_polyfill_is_fetched_only_where_it_runs[auto",
)


class _Uploads(dict):
    def __init__(self):
        super().__init__(reply=None)
        self.arrived = queue.SimpleQueue()

    def __setitem__(self, name, content):
        self.arrived.put(content)


class Firefox:
    serving = BrowserSession.serving

    def __init__(self, executable, profile):
        self._calls, self._replies = queue.SimpleQueue(), _Uploads()
        self._file = profile / "call.json"
        self._server = Server()
        files = {**script_files(), "index.html": _PAGE, "call": self._calls.get}
        self._server.folders[""] = Folder(files, self._replies)
        lines = (f'user_pref("{k}", {json.dumps(v)});\n' for k, v in _PREFERENCES.items())
        (profile / "user.js").write_text("".join(lines))
        command = [executable, "--headless", "--no-remote", "--profile", profile, self._server.url]
        self._process = subprocess.Popen(command)

    def call(self, function, argument=None):
        self._file.write_text(json.dumps([function, argument]))
        self._calls.put(self._file)
        reply = json.loads(self._replies.arrived.get(timeout=_TIMEOUT))
        if "error" in reply:
            raise RunError(reply["error"])
        return reply.get("result")

    def close(self):
        self._process.terminate()
        self._process.wait()
        self._server.close()


def pytest_collection_modifyitems(config, items):
    left_out = [item for item in items if any(part in item.name for part in _NOT_HERE)]
    items[:] = [item for item in items if item not in left_out]
    config.hook.pytest_deselected(items=left_out)


@pytest.fixture(scope="session", autouse=True)
def _in_firefox(tmp_path_factory):
    executable = shutil.which("firefox-esr") or pytest.fail("firefox-esr is not installed")
    session = Firefox(executable, tmp_path_factory.mktemp("profile"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(browser, "session_for", lambda _: session)
        patch.setenv("BRIDGE_BROWSER_BACKEND", "polyfill")
        yield
    session.close()
