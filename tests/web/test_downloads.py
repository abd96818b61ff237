"""How the loader gets a bundle: through the HTTP cache, the Cache API and a bad connection."""

import shutil
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
import pytest

from bridge.cli import main
from bridge.ir import Graph, ops
from bridge.runtimes import browser
from tests import browsers
from tests.web.hosts import Host
from tests.web.pages import bundle
from tests.web.visits import visiting

WEIGHTS = "/model.safetensors"
_VISIT = """async ({ url, options }) => {
  const { load } = await import("/webnn-bridge.js");
  try {
    const model = await load(url, options);
    const { y } = await model.run({ x: new Float32Array(999) });
    model.dispose();
    return y.at(-1);
  } catch (error) {
    return error.message;
  }
}"""
_CACHED = """async (name) =>
  (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname).sort()"""


def deploy(folder, value):
    weights = ops.constant(np.full(999, value, np.float32))
    bundle(folder, Graph({"y": ops.input("x", "float32", [999]) + weights}))


def visit(host, folder="", **options):
    url = f"{host.url}{folder}model.json"
    return browser.session().call(_VISIT, {"url": url, "options": options})


def cached(name):
    return browser.session().call(_CACHED, name)


@pytest.fixture
def host(tmp_path):
    deploy(tmp_path, 1)
    with Host(tmp_path) as serving:
        yield serving


@pytest.fixture
def cache(tmp_path):
    """A cache of this test's own."""
    return tmp_path.name


def test_a_redeploy_is_not_paired_with_weights_from_the_http_cache(host, tmp_path):
    assert [visit(host), visit(host), host.requests.count(WEIGHTS)] == [1, 1, 1]
    deploy(tmp_path, 2)
    assert [visit(host), host.requests.count(WEIGHTS)] == [2, 2]


@pytest.mark.parametrize("worker", [False, True])
def test_a_second_visit_downloads_no_weights_and_works_offline(tmp_path, cache, worker):
    deploy(tmp_path, 1)
    with Host(tmp_path, cache_control="no-store") as host:
        for value in (1, 2):
            deploy(tmp_path, value)
            assert [visit(host, cache=cache, worker=worker) for _ in "12"] == [value, value]
            assert host.requests.count(WEIGHTS) == value
            assert cached(cache) == ["/model.json", WEIGHTS]
    assert visit(host, cache=cache, worker=worker) == 2
    assert "cannot fetch" in visit(host, worker=worker)


@pytest.mark.parametrize("fault", ["cut", "short", "flipped", 503])
def test_a_broken_download_is_tried_again(host, cache, fault):
    host.faults[WEIGHTS] = [fault, fault]
    assert [visit(host, cache=cache), visit(host, cache=cache)] == [1, 1]
    assert host.requests.count(WEIGHTS) == 3


@pytest.mark.parametrize(
    ("faults", "message"),
    [(["cut"] * 3, "is truncated"), ([404], "status 404"), (["flipped"] * 3, "checksum")],
)
def test_a_download_that_stays_broken_is_reported_and_not_cached(host, cache, faults, message):
    host.faults[WEIGHTS] = list(faults)
    assert message in visit(host, cache=cache)
    assert cached(cache) == []
    assert visit(host, cache=cache) == 1


@pytest.mark.parametrize("fault", ["holed", "flipped"])
def test_a_retry_resumes_at_the_shard_and_keeps_nothing_of_the_failed_try(tmp_path, fault):
    x = ops.input("x", "float32", [999])
    bundle(tmp_path, Graph({"y": x + ops.constant(np.arange(999, dtype="f"))}), shard_size=0.002)
    shards = sorted(f"/{file.name}" for file in tmp_path.glob("*.safetensors"))
    with Host(tmp_path) as host:
        host.faults[shards[-1]] = [fault]
        assert visit(host) == 998
    assert [host.requests.count(shard) for shard in shards] == [1, 1, 2]


@pytest.mark.parametrize("version", ["version1", "version2"])
def test_stored_bundles_are_checked_on_an_insecure_origin_too(tmp_path, version):
    deploy(tmp_path, 1)
    shutil.copytree(Path(__file__).parent / version, tmp_path, dirs_exist_ok=True)
    script = """async () => [isSecureContext, await (await import("/webnn-bridge.js"))
      .load("model.json")
      .then(() => "loaded", (error) => error.message)]"""
    assert main(["polyfill", str(tmp_path)]) == 0
    weights = tmp_path / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:-1] + b"\x43")
    with visiting("about:blank", browsers.debian_chromium()) as page:
        # The browser asks nobody for these: the test answers in its place.
        page.route("**/*", lambda route: route.fulfill(path=tmp_path / name_in(route.request.url)))
        (tmp_path / "index.html").write_text("<title>insecure</title>")
        page.goto("http://insecure.test/index.html")
        is_secure, message = page.evaluate(script)
    assert not is_secure and "its checksum is wrong" in message


def name_in(url):
    return urlsplit(url).path[1:]


@pytest.mark.parametrize("options", [{}, {"worker": True, "cache": "redirected"}], ids=str)
def test_files_are_looked_for_beside_a_redirected_manifest(host, options):
    host.redirects["/latest/model.json"] = "/model.json"
    assert visit(host, "latest/", **options) == 1
    assert f"/latest{WEIGHTS}" not in host.requests


def test_a_host_that_redirects_each_file_to_storage(host, tmp_path):
    (tmp_path / "blobs").mkdir()
    for number, name in enumerate(["model.json", "model.safetensors"]):
        (tmp_path / name).rename(tmp_path / "blobs" / str(number))
        host.redirects[f"/{name}"] = f"/blobs/{number}"
    assert visit(host) == 1


def test_credentials_do_not_follow_a_redirect_to_another_origin(host, tmp_path):
    script = f"""(job) => ({_VISIT})({{ ...job, options: {{ fetch: (url) => fetch(url) }} }})"""
    with Host(tmp_path) as other:
        host.redirects["/model.json"] = f"{other.url}model.json"
        assert browser.session().call(script, {"url": f"{host.url}model.json"}) == 1
    assert other.requests == ["/model.json"]


def test_a_damaged_cache_entry_is_replaced(host, cache):
    damage = """async (name) => {
      const cache = await caches.open(name);
      for (const key of await cache.keys()) await cache.put(key, new Response("damaged"));
    }"""
    assert visit(host, cache=cache) == 1
    browser.session().call(damage, cache)
    assert visit(host, cache=cache) == 1


def test_the_checksum_skips_padding(tmp_path, cache):
    odd = ops.cast(ops.constant(np.arange(999, dtype=np.int8)), "float32")
    x = ops.input("x", "float32", [999])
    bundle(tmp_path, Graph({"y": x * odd + ops.constant(np.full(999, 5, np.float32))}))
    assert b".padding" in (tmp_path / "model.safetensors").read_bytes()
    with Host(tmp_path) as host:
        assert visit(host, cache=cache) == 5


@pytest.mark.parametrize("worker", [False, True])
def test_the_fetch_option_can_add_credentials(host, worker):
    script = f"""async ({{ url, options }}) => {{
      options.fetch = (url, init) => fetch(url, {{ ...init, headers: {{ Authorization: "key" }} }});
      return ({_VISIT})({{ url, options }});
    }}"""
    host.authorization = "key"
    assert "status 401" in visit(host, worker=worker)
    job = {"url": f"{host.url}model.json", "options": {"worker": worker}}
    assert browser.session().call(script, job) == 1
