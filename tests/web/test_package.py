"""The loader in web projects: from the npm package through bundlers, and with no bundler."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

import bridge
from bridge.cli import main
from bridge.ir import Graph, ops
from bridge.runtimes.browser.session import FLAGS
from bridge.version import __version__
from tests import browsers
from tests.web.hosts import Host

ROOT = Path(__file__).parents[2]
TOOLS = ROOT / "node_modules" / ".bin"
_RUN = """async ([url, options]) => {
  const model = await load(url, options);
  const { y } = await model.run({ x: [1, 2] });
  model.dispose();
  return [model.backend, ...y];
}"""
_WEBPACK = """
  const options = { mode: "production", entry: process.cwd() + "/main.js" };
  options.performance = false; // It would warn of any file above 244 KiB, such as the engine.
  require(process.argv[1])(options, (error, stats) => {
    console.log(error ?? stats.toString());
    process.exitCode = Number(Boolean(error) || stats.hasErrors() || stats.hasWarnings());
  });"""


def call(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    bridge.convert(Graph({"y": ops.input("x", "float32", [2]) * 3}), folder)
    assert main(["polyfill", str(folder)]) == 0
    return folder


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project") / "application"
    shutil.copytree(Path(__file__).parent / "application", folder)
    (folder / "package.json").write_text('{"type": "module"}')
    archive = call(folder, "npm", "pack", "--silent", ROOT).stdout.strip()
    call(folder, "npm", "install", "--offline", "--no-audit", f"./{archive}")
    return folder


@pytest.fixture
def project(installed, tmp_path):
    return shutil.copytree(installed, tmp_path / "project")


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=browsers.chromium("158"), args=FLAGS)


def assert_runs_everywhere(chromium, page_url, model_url):
    """Natively and on the polyfill, on the page and in a worker."""
    with chromium.new_page() as page:
        page.goto(page_url)
        page.wait_for_function("() => Boolean(globalThis.load)")
        for backend in ("native", "polyfill"):
            for worker in (False, True):
                options = {"backend": backend, "worker": worker}
                assert page.evaluate(_RUN, [model_url, options]) == [backend, 3, 6], options


def assert_site_works(chromium, site, model):
    """With the bundle on the site itself, and on another origin."""
    with Host(site) as own, Host(model) as other:
        assert_runs_everywhere(chromium, own.url, f"{other.url}model.json")
        (site / "model").symlink_to(model)
        assert_runs_everywhere(chromium, own.url, "model/model.json")


def test_the_package_has_the_converters_version_and_no_dependencies(installed):
    package = json.loads((installed / "node_modules/webnn-bridge/package.json").read_text())
    assert package["version"] == __version__
    assert "dependencies" not in package


def test_the_types_pass_strict_typescript(installed):
    options = ["--strict", "--noEmit", "--target", "es2022", "--module", "nodenext"]
    call(installed, TOOLS / "tsc", *options, "--skipDefaultLibCheck", "types.ts")


def test_a_vite_build(project, model, chromium):
    assert call(project, TOOLS / "vite", "build").stderr == ""
    assert_site_works(chromium, project / "dist", model)


@pytest.mark.parametrize("format", ["esm", "iife"])
def test_an_esbuild_build(project, model, chromium, format):
    flags = ["--bundle", f"--format={format}", "--outdir=dist"]
    call(project, TOOLS / "esbuild", "main.js", *flags)
    shutil.copy(project / "index.html", project / "dist")
    assert_site_works(chromium, project / "dist", model)


def test_the_loader_inlined_in_a_worker_from_a_blob(model, chromium):
    script = f"""async (options) => {{
      const blob = (code) => URL.createObjectURL(new Blob([code], {{ type: "text/javascript" }}));
      const loader = blob(await (await fetch("/webnn-bridge.js")).text());
      const code = `import {{ load }} from "${{loader}}";
        ({_RUN})(["/model.json", ${{options}}]).catch(String).then(postMessage)`;
      const worker = new Worker(blob(code), {{ type: "module" }});
      return new Promise((done) => (worker.onmessage = ({{ data }}) => done(data)));
    }}"""
    with Host(model) as host, chromium.new_page() as page:
        page.goto(f"{host.url}model.json")
        for backend in ("native", "polyfill"):
            assert page.evaluate(script, json.dumps({"backend": backend})) == [backend, 3, 6]


def test_no_bundler_with_the_loader_on_another_origin(tmp_path, model, chromium):
    with Host(tmp_path) as own, Host(model) as other:
        script = f'import {{ load }} from "{other.url}webnn-bridge.js"; globalThis.load = load;'
        (tmp_path / "index.html").write_text(f'<script type="module">{script}</script>')
        assert_runs_everywhere(chromium, own.url, f"{other.url}model.json")


@pytest.mark.long
def test_a_vite_build_of_a_bundles_own_loader(project, model, chromium):
    shutil.copytree(model, project / "web", ignore=shutil.ignore_patterns("*.wasm"))
    entry = project / "main.js"
    entry.write_text(entry.read_text().replace('"webnn-bridge"', '"./web/webnn-bridge.js"'))
    call(project, TOOLS / "vite", "build")
    assert_site_works(chromium, project / "dist", model)


@pytest.mark.long
def test_a_webpack_build(project, model, chromium):
    call(project, "node", "--input-type=commonjs", "-e", _WEBPACK, ROOT / "node_modules/webpack")
    shutil.copy(project / "index.html", project / "dist")
    assert_site_works(chromium, project / "dist", model)
