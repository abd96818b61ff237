"""Runs JavaScript against a bundle that is served as `write` left it."""

from bridge.exporters.webnn import write
from bridge.ir import Graph, Model
from bridge.runtimes import browser
from bridge.serve.server import Folder

_SCRIPT = """async ({{ base, given }}) => {{
  const {{ load }} = await import(base + "webnn-bridge.js");
  const open = (options) => load(base + "model.json", options);
  const failure = (promise) => promise.then(() => "no error", (error) => error.message);
  const list = (array) => Array.from(array, Number);
  {body}
}}"""


def bundle(folder, model, **options):
    model = Model({"main": model}) if isinstance(model, Graph) else model
    write(model, folder / "model.json", **options)
    return folder / "model.json"


def in_page(path, body, given=None):
    """`body` can use `open(options)`, `failure(promise)`, `list(array)`, `base` and `given`."""
    files = {f.relative_to(path.parent).as_posix(): f for f in path.parent.rglob("*")}
    page = browser.session()
    with page.serving(Folder(files)) as base:
        return page.call(_SCRIPT.format(body=body), {"base": base, "given": given})
