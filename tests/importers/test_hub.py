"""hf:NAME with a revision and a path, against a small hub on this machine."""

import hashlib
import os
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

import bridge
from bridge.errors import UsageError
from bridge.importers.huggingface.hub import HubName
from tests.faults.checking import dense, saved
from tests.importers.onnx.building import assert_same, normal
from tests.suites.pitfalls import expected

pytest.importorskip("huggingface_hub")
COMMIT = "a" * 40


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("hf:gpt2", ("gpt2", None, "")),
        ("hf:gpt2:onnx/model.onnx", ("gpt2", None, "onnx/model.onnx")),
        ("hf:a/b.c@v1.0", ("a/b.c", "v1.0", "")),
        ("hf:a/b/text_encoder/", ("a/b", None, "text_encoder")),
        ("hf:a/b@refs/pr/3/onnx/model.onnx", ("a/b", "refs/pr/3", "onnx/model.onnx")),
        ("hf://a/b/model.onnx@team/next", ("a/b", "team/next", "model.onnx")),
    ],
)
def test_spellings(text, parts):
    assert HubName.of(text) == HubName(*parts)


@pytest.mark.parametrize("text", ["hf:", "hf:a/b@", "hf:a/b@x/c@y", "hf:a/b/../c.onnx", "hf:a b"])
def test_bad_spellings(text):
    with pytest.raises(UsageError, match="is not hf:OWNER/NAME"):
        HubName.of(text)


@pytest.fixture
def hub(tmp_path):
    """Serves the folder `files` as the revision v2 of open/model. Gives a way to convert."""

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            repository, _, rest = self.path[1:].partition("/resolve/")
            revision, _, name = rest.partition("/")
            file, data = tmp_path / "files" / name, b""
            if repository == "gated/model":
                status, headers = 401, {"X-Error-Code": "GatedRepo"}
            elif repository != "open/model":
                status, headers = 404, {"X-Error-Code": "RepoNotFound"}
            elif revision not in ("v2", COMMIT):
                status, headers = 404, {"X-Error-Code": "RevisionNotFound"}
            elif not file.is_file():
                status, headers = 404, {"X-Error-Code": "EntryNotFound"}
            else:
                status, data = 200, file.read_bytes()
                headers = {"ETag": hashlib.sha256(data).hexdigest(), "X-Repo-Commit": COMMIT}
            self.send_response(status)
            for header in {**headers, "Content-Length": str(len(data))}.items():
                self.send_header(*header)
            self.end_headers()
            return data

        def do_GET(self):
            self.wfile.write(self.do_HEAD())

    def convert(name, *flags, **variables):
        environment = {k: v for k, v in os.environ.items() if not k.startswith("HF_")} | variables
        environment |= {"HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}"}
        environment |= {"HF_HOME": str(tmp_path / "home"), "no_proxy": "127.0.0.1"}
        line = [
            sys.executable,
            "-m",
            "bridge",
            "convert",
            name,
            "-o",
            tmp_path / "out.onnx",
            *flags,
        ]
        return subprocess.run(line, env=environment, capture_output=True, text=True)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield convert
        server.shutdown()


def test_a_file_brings_its_external_data_and_then_works_offline(hub, tmp_path):
    (folder := tmp_path / "files" / "onnx").mkdir(parents=True)
    saved(dense(), folder / "model.onnx", data="weights.bin")
    feeds = {"x": normal(1, 64)}
    for offline in ("0", "1"):
        done = hub("hf:open/model@v2/onnx/model.onnx", "--verify", HF_HUB_OFFLINE=offline)
        assert done.returncode == 0, done.stderr
        assert_same(bridge.run(tmp_path / "out.onnx", feeds), expected(dense(), feeds))


@pytest.mark.long
def test_a_subfolder(hub, tmp_path):
    transformers = pytest.importorskip("transformers")
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 2, "vocab_size": 20}
    model = transformers.BertModel(transformers.BertConfig(num_hidden_layers=1, **sizes))
    model.save_pretrained(tmp_path / "files" / "encoder")
    done = hub("hf:open/model@v2/encoder", "--verify")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("path", ["/model.onnx", pytest.param("", marks=pytest.mark.long)])
@pytest.mark.parametrize(
    ("name", "offline", "message"),
    [
        ("gated/model", "0", "gated/model is gated. Accept its terms"),
        pytest.param("absent/model", "0", "the Hub has no model absent/", marks=pytest.mark.long),
        pytest.param("open/model@v3", "0", "no branch, tag or commit 'v3'", marks=pytest.mark.long),
        ("open/model@v2", "1", "HF_HUB_OFFLINE keeps this machine offline"),
    ],
)
def test_failures_say_what_to_do(hub, name, path, offline, message):
    done = hub(f"hf:{name}{path}", HF_HUB_OFFLINE=offline)
    assert done.returncode == 2
    assert message in done.stderr


@pytest.mark.long
def test_a_missing_file_is_named(hub):
    assert "open/model has no file m.onnx" in hub("hf:open/model@v2/m.onnx").stderr
