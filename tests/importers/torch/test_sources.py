"""Every way to name a PyTorch model, and the names that its inputs and outputs get."""

import collections
import dataclasses
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch
from torch import nn

import bridge
from bridge.errors import InputError, UnsupportedModelError, UsageError
from bridge.importers import torch_sources
from bridge.importers.options import ImportOptions
from bridge.ir import evaluate
from tests.importers.torch.checking import Function, assert_same, eager, normal, run_graph

Pair = collections.namedtuple("Pair", ["left", "right"])


@dataclasses.dataclass
class Scores:
    logits: torch.Tensor
    extras: dict
    unused: None = None


class Nested(nn.Module):
    def forward(self, X, pair, *, options, gain=2.0):
        extras = {"parts": [pair.left * gain, pair.right], "size": X.shape[0]}
        return Scores(X + options["bias"] if options["add"] else X, extras)


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        torch.manual_seed(0)
        self.dense, self.tied = nn.Linear(3, 2000), nn.Linear(3, 2000)
        self.tied.weight = self.dense.weight
        self.register_buffer("gain", torch.tensor([2.0]), persistent=False)

    def forward(self, x, *, shift):
        y = (self.dense(x) * self.gain + self.tied(x))[:, :4].masked_fill(x[:, :1] > 1, -torch.inf)
        with torch.no_grad():
            top = y.topk(2)
        flat = torch.cond(shift.sum() > 0, lambda v: v + 1, lambda v: v - 1, (y,))
        return {"flat": flat.reshape(x.shape[0] * 4), "parts": (top.indices, *y.split(2, 1))}


@pytest.fixture(scope="module")
def program():
    batch = {0: torch.export.Dim("batch", max=16)}
    inputs = (normal(4, 3),), {"shift": normal(1)}
    return torch.export.export(Net().eval(), *inputs, dynamic_shapes={"x": batch, "shift": None})


@pytest.fixture(scope="module")
def saved(program, tmp_path_factory):
    path = tmp_path_factory.mktemp("saved") / "net.pt2"
    torch.export.save(program, path)
    return path


def _rewritten(source, target, change):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return target


def test_nested_inputs_and_outputs_keep_their_names():
    x, bias = normal(2), normal(2, seed=1)
    examples = {"X": x.numpy(), "pair": Pair(x, bias), "options": {"bias": bias, "add": True}}
    graph = bridge.load(Nested().eval(), example_inputs=examples).graph
    assert list(graph.inputs) == ["X", "pair.left", "pair.right", "options.bias"]
    outputs = run_graph(graph, [x, x, bias, bias])
    assert list(outputs) == ["logits", "extras.parts.0", "extras.parts.1", "extras.size"]
    assert_same(outputs, [(x + bias).numpy(), 2 * x.numpy(), bias.numpy(), np.array(2)])


def test_outputs_without_names():
    def names(function):
        return list(bridge.load(Function(function), example_inputs=(normal(2),)).graph.outputs)

    assert names(lambda x: x + 1) == ["output"]
    assert names(lambda x: (x + 1, [x])) == ["output_0", "output_1.0"]
    assert names(lambda x: x.max(0)) == ["values", "indices"]


@pytest.mark.parametrize("kind", ["program", "saved", "decomposed"])
def test_exported_programs_take_any_allowed_size(kind, request):
    if kind == "decomposed":
        source = request.getfixturevalue("program").run_decompositions()
    else:
        source = request.getfixturevalue(kind)
    x, shift = normal(7, 3).clamp(max=1), normal(1)
    graph = bridge.load(source, shapes={"x": (7, 3)}).graph
    assert list(graph.inputs) == ["x", "shift"]
    assert list(graph.outputs) == ["flat", "parts.0", "parts.1", "parts.2"]
    expected = eager(lambda x: Net()(x, shift=shift), [x])
    assert_same(run_graph(graph, [x, shift]), expected)
    weights = {
        n.args["tensor"].key for n in graph.nodes if n.output.is_constant and n.output.size == 6000
    }
    assert len(weights) == 1
    with pytest.raises(UsageError, match="does not allow 'x'"):
        bridge.load(source, shapes={"x": (17, 3)})
    dynamic_graph = bridge.load(source).graph
    assert_same(run_graph(dynamic_graph, [x, shift]), expected)


@pytest.mark.parametrize("saving", [False, True])
def test_a_size_that_would_take_another_branch_is_refused(saving, tmp_path):
    class Branching(nn.Module):
        def forward(self, x):
            return x + 1 if x.shape[0] % 3 == 0 else x - 1

    source = torch.export.export(
        Branching(), (normal(6),), dynamic_shapes=[[torch.export.Dim.AUTO]]
    )
    if saving:
        torch.export.save(source, tmp_path / "m.pt2")
        source = tmp_path / "m.pt2"
    assert bridge.load(source, shapes={"x": (9,)}).graph.outputs["output"].shape == (9,)
    with pytest.raises(bridge.BridgeError, match=r"% 3|Mod"):
        bridge.load(source, shapes={"x": (8,)})


class _Touches:
    """Makes a file when it is unpickled."""

    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return open, (str(self.path), "w")


def test_no_pickle_in_a_pt2_file_runs(saved, tmp_path):
    marker = tmp_path / "ran"
    torch.save(_Touches(marker), tmp_path / "payload")
    payload = (tmp_path / "payload").read_bytes()

    def in_samples(name, data):
        return payload if "sample_inputs" in name else data

    def in_weights(name, data):
        if name.endswith("weights_config.json"):
            return data.replace(b'"use_pickle": false', b'"use_pickle": true')
        return payload if "/weight_" in name else data

    shapes = {"x": (2, 3)}
    assert bridge.load(_rewritten(saved, tmp_path / "a.pt2", in_samples), shapes=shapes).graph.nodes
    with pytest.raises(InputError, match=r"pickled weights.*--trust-code"):
        bridge.load(_rewritten(saved, tmp_path / "b.pt2", in_weights), shapes=shapes)
    with pytest.raises(InputError, match="--trust-code"):
        bridge.load(tmp_path / "payload")
    assert not marker.exists()


def test_no_text_in_a_pt2_file_runs(saved, tmp_path):
    marker = tmp_path / "ran"
    code = f"open({str(marker)!r}, 'w')"

    def in_sizes(name, data):
        if not name.endswith("models/model.json"):
            return data
        return data.replace(b'"expr_str": "', f'"expr_str": "{code} and '.encode())

    def in_targets(name, data):
        return data.replace(b"torch.ops.aten.linear.default", b"torch.save")

    with pytest.raises(InputError, match="cannot evaluate"):
        bridge.load(_rewritten(saved, tmp_path / "a.pt2", in_sizes), shapes={"x": (2, 3)})
    with pytest.raises(UnsupportedModelError, match="does not know this operator"):
        bridge.load(_rewritten(saved, tmp_path / "b.pt2", in_targets), shapes={"x": (2, 3)})
    assert not marker.exists()


@pytest.mark.parametrize("member", ["model.json", "weight_0", "weights_config.json"])
def test_a_damaged_pt2_file(member, saved, tmp_path):
    def cut(name, data):
        return data[:40] if name.endswith(member) else data

    with pytest.raises(InputError, match="is damaged"):
        bridge.load(_rewritten(saved, tmp_path / "a.pt2", cut), shapes={"x": (2, 3)})


def test_a_pickled_module_needs_trust(tmp_path):
    module, x = nn.Linear(3, 2).eval(), normal(1, 3)
    torch.save(module, tmp_path / "m.pt")
    graph = bridge.load(tmp_path / "m.pt", shapes={"input": (1, 3)}, trust_code=True).graph
    assert_same(run_graph(graph, [x]), eager(module, [x]))


_FILE = """
import torch

class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.table = torch.nn.Embedding.from_pretrained(torch.arange(8.0).view(4, 2))

    def forward(self, x, token_ids):
        return x + self.table(token_ids)

net = Net().eval()

def with_examples():
    return net, (torch.zeros(2), torch.zeros(3, dtype=torch.int64))
"""


@pytest.mark.parametrize("source", ["nets.py:Net", "nets.py:net", "nets:with_examples"])
def test_python_references(source, tmp_path, monkeypatch):
    (tmp_path / "nets.py").write_text(_FILE)
    monkeypatch.chdir(tmp_path)
    shapes = {"token_ids": (3,), "x": (2,)} if ".py" in source else None
    graph = bridge.load(source, shapes=shapes).graph
    outputs = run_graph(graph, [torch.ones(2), torch.tensor([3, 0, 1])])
    assert_same(outputs, [np.array([[7, 8], [1, 2], [3, 4]], np.float32)])


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("absent.py:net", "absent.py does not exist"),
        ("nets.py:nett", "Did you mean 'net'"),
        ("absent.package:net", "No module named 'absent'"),
        ("nets.py:net", "missing a required argument: 'x'.*--shape"),
    ],
)
def test_bad_python_references(source, message, tmp_path, monkeypatch):
    (tmp_path / "nets.py").write_text(_FILE)
    monkeypatch.chdir(tmp_path)
    with pytest.raises(bridge.BridgeError, match=message):
        bridge.load(source)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    transformers = pytest.importorskip("transformers")
    sizes = {"hidden_size": 32, "intermediate_size": 8, "num_attention_heads": 4}
    config = transformers.LlamaConfig(
        vocab_size=50, num_hidden_layers=1, num_key_value_heads=2, **sizes
    )
    model = transformers.LlamaForCausalLM(config).eval()
    model.save_pretrained(path := tmp_path_factory.mktemp("llama"))
    return path, model


def test_a_hugging_face_folder_gives_a_graph_for_each_size(folder):
    path, module = folder
    model = bridge.load(path, dims={"sequence_length": [3, 6]})
    assert "batch_size=1" in model.assumptions[0]
    keys = []
    for length, graph in zip([3, 6], model.graphs.values(), strict=True):
        ids, mask = torch.arange(length)[None] * 7, (torch.arange(length) > 0).long()[None]
        outputs = run_graph(graph, [ids, mask])
        assert (list(graph.inputs), list(outputs)) == (["input_ids", "attention_mask"], ["logits"])
        assert_same(outputs, eager(lambda *x: module(*x).logits, [ids, mask]))
        constants = [node for node in graph.nodes if node.output.is_constant]
        keys.append({node.args["tensor"].key for node in constants if node.output.size > 1024})
    assert keys[0] == keys[1] != set()


def test_weights_that_a_checkpoint_lacks_are_refused(folder, tmp_path):
    config = json.loads((folder[0] / "config.json").read_text())
    config["architectures"] = ["LlamaForTokenClassification"]
    (tmp_path / "config.json").write_text(json.dumps(config))
    (tmp_path / "model.safetensors").symlink_to(folder[0] / "model.safetensors")
    with pytest.raises(UnsupportedModelError, match=r"would be random\n +at score.weight"):
        bridge.load(tmp_path, dims={"sequence_length": 2})


def test_a_sentence_encoder_that_is_labelled_a_language_model(tmp_path):
    transformers = pytest.importorskip("transformers")
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 2}
    module = transformers.MPNetModel(transformers.MPNetConfig(num_hidden_layers=1, **sizes))
    module.eval().save_pretrained(tmp_path)
    module.config.architectures = ["MPNetForMaskedLM"]
    module.config.save_pretrained(tmp_path)
    inputs = [torch.tensor([[5, 9, 3]]), torch.tensor([[1, 1, 0]])]
    model = bridge.load(tmp_path, dims={"sequence_length": 3})
    assert any("lacks the head" in sentence for sentence in model.assumptions)
    assert_same(run_graph(model.graph, inputs), eager(lambda *x: module(*x).to_tuple(), inputs))


def test_a_folder_with_its_own_code_needs_trust(tmp_path):
    config = {"model_type": "own", "auto_map": {"AutoConfig": "own.Config"}}
    (tmp_path / "config.json").write_text(json.dumps(config))
    (tmp_path / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    with pytest.raises(InputError, match="--trust-code"):
        bridge.load(tmp_path)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("saving", [False, True])
def test_the_reference_has_every_layer_by_its_origin(saving, tmp_path):
    source, x = nn.Sequential(nn.Linear(3, 4), nn.ReLU(inplace=True)).eval(), normal(2, 3)
    expected = {"linear": eager(source[0], [x])[0], "relu_": eager(source, [x])[0]}
    if saving:
        torch.export.save(torch.export.export(source, (x,)), tmp_path / "m.pt2")
        source = tmp_path / "m.pt2"
    options = ImportOptions(example_inputs=(x,))
    [result] = torch_sources.run(source, options, [{"input": x.numpy()}], layers=True)
    graph = bridge.load(source, example_inputs=(x,)).graph
    assert_same(result.outputs, [expected["relu_"]])
    for node in graph.nodes[-2:]:
        np.testing.assert_allclose(result.layers[node.origin.name][0], expected[node.origin.name])
    cut = bridge.load(source, example_inputs=(x,), outputs=["output"]).graph
    assert_same(evaluate(cut, {"input": x.numpy()}), [expected["relu_"]])


def test_only_a_whole_word_makes_an_input_an_integer():
    class Pair(torch.nn.Module):
        def forward(self, centroids, point_ids):
            return centroids[point_ids]

    graph = bridge.load(Pair().eval(), shapes={"centroids": [4], "point_ids": [2]}).graph
    assert graph.input_types == {"centroids": "float32", "point_ids": "int64"}


def test_a_checkpoint_that_holds_a_module_is_that_module(tmp_path):
    module, x = torch.nn.Sequential(torch.nn.Linear(3, 2), torch.nn.Dropout()), normal(1, 3)
    options = {"shapes": {"input": [1, 3]}, "trust_code": True}
    torch.save({"epoch": -1, "model": module, "ema": None}, tmp_path / "best.pt")
    graph = bridge.load(tmp_path / "best.pt", **options).graph
    assert_same(run_graph(graph, [x]), eager(module.eval(), [x]))
    assert bridge.load({"epoch": 3, "model": module}, **options).graph.inputs.keys() == {"input"}
    torch.save({"generator": module, "critic": module}, tmp_path / "both.pt")
    with pytest.raises(bridge.BridgeError, match="several modules: 'generator', 'critic'"):
        bridge.load(tmp_path / "both.pt", **options)


def test_modules_with_dynamic_shapes_are_imported_in_threads():
    def size(depth):
        module = torch.nn.Sequential(*(torch.nn.Tanh() for _ in range(depth))).eval()
        return len(bridge.load(module, shapes={"input": ["b", 4]}).graph.nodes)

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(size, range(20, 26))) == list(range(21, 27))
