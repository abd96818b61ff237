"""A bundle runs under Node.js as `convert` left it."""

import json
import shutil
import subprocess

import numpy as np
import pytest
import torch
import transformers

import bridge
from bridge.ir import Graph, ops
from tests.generation.checking import in_pytorch
from tests.tasks.asking import assert_same_answer, by_transformers
from tests.web.hosts import Host

# A URL would read these signs otherwise.
FOLDER = "a #1 50% model"
TEXT = "a bridge is built"
WEIGHTS = np.arange(512, dtype=np.float32).reshape(2, 256)


def in_node(folder, body, address=None):
    """`body` has `load`, `address`, and `script(name)`, which imports one of the bundle's."""
    program = f"""
      const script = (name) => import({json.dumps(folder.as_uri())} + `/webnn-${{name}}.js`);
      const {{ load }} = await script("bridge");
      const address = {address or json.dumps(str(folder / "model.json"))};
      console.log(JSON.stringify(await (async () => {{ {body} }})()));"""
    line = ["node", "--input-type=module", "-e", program]
    done = subprocess.run(line, cwd=folder.parent, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


@pytest.fixture(params=["relative path", "absolute path", "file: string", "file: URL", "HTTP"])
def address(request, tmp_path):
    """JavaScript for the address of a model.json in FOLDER."""
    file = tmp_path / FOLDER / "model.json"
    with Host(file.parent) as host:
        yield {
            "relative path": json.dumps(f"{FOLDER}/model.json"),
            "absolute path": json.dumps(str(file)),
            "file: string": json.dumps(file.as_uri()),
            "file: URL": f"new URL({json.dumps(file.as_uri())})",
            "HTTP": json.dumps(f"{host.url}model.json"),
        }[request.param]


def product(folder):
    graph = Graph({"y": ops.input("x", "float32", [1, 2]) @ ops.constant(WEIGHTS)})
    return bridge.convert(graph, folder).path.parent


def test_load(tmp_path, address):
    body = """const model = await load(address);
      return [model.library, ...(await model.run({ x: [1, 2] })).y];"""
    assert in_node(product(tmp_path / FOLDER), body, address) == ["built-in", *([1, 2] @ WEIGHTS)]


@pytest.mark.parametrize("missing", ["model.json", "*.safetensors"])
def test_a_missing_file_is_named(tmp_path, missing):
    folder = product(tmp_path / "web")
    [file] = folder.glob(missing)
    file.unlink()
    message = in_node(folder, "return load(address).catch((error) => error.message);")
    assert file.name in message and "no such file" in message


def test_generate(converted):
    source, path = converted("text-generation")
    body = """const { generate } = await script("generate");
      const model = await load(address), options = { maxTokens: 5, stopTokens: [] }, tokens = [];
      for await (const token of generate(model, [5, 9, 7], options)) tokens.push(token);
      return tokens;"""
    model = transformers.AutoModelForCausalLM.from_pretrained(source, dtype=torch.float32)
    assert in_node(path.parent, body) == in_pytorch(model, [5, 9, 7], 5)


def test_pipeline(converted, tmp_path, address):
    source, path = converted("text-classification")
    folder = shutil.copytree(path.parent, tmp_path / FOLDER)
    body = f"""const {{ pipeline }} = await script("tasks");
      return (await pipeline(address))({json.dumps(TEXT)});"""
    expected = by_transformers("text-classification", source, TEXT)
    assert_same_answer(in_node(folder, body, address), expected)
