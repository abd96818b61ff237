"""The private names and the process-wide patches that the importer relies on."""

import ast
from pathlib import Path

import pytest
import torch

import bridge
from bridge.importers.huggingface.tasks.chat_templates import COMPILE_TEMPLATE
from bridge.importers.torch import internals, patches
from tests.importers.torch.checking import Function

NAMES = (value for name, value in vars(patches).items() if name.isupper())
LISTS = (value if isinstance(value, list) else [value] for value in NAMES)
TARGETS = [x for listed in LISTS for x in listed if isinstance(x, str) and "." in x]


@pytest.mark.parametrize("target", [*TARGETS, COMPILE_TEMPLATE])
def test_a_patched_name_exists_and_is_put_back(target):
    pytest.importorskip(target.partition(".")[0])
    before = patches.original(target)
    with patches.patched({target: "another"}):
        assert patches.original(target) == "another"
    assert patches.original(target) is before


def test_a_configuration_chooses_its_experts_implementation():
    config = pytest.importorskip("transformers").MixtralConfig()
    with patches.attribute(config, patches.EXPERTS_IMPLEMENTATION, "batched_mm"):
        assert config._experts_implementation == "batched_mm"


def test_the_private_attributes_mean_what_they_did():
    x, layer = torch.ones(4, 3), torch.nn.BatchNorm1d(3)
    assert internals.storage_id(x) == internals.storage_id(x[1:]) != internals.storage_id(x + 1)
    assert internals.writes_to(x) + 1 == internals.writes_to(x.add_(1))
    assert internals.schema_of(torch.ops.aten.add_.Tensor).is_mutable
    assert internals.is_composite(torch.ops.aten.linear.default)
    assert [len(table) for table in internals.tables_of(layer)] == [2, 3, 0]
    assert not internals.has_hooks(layer)
    with layer.register_forward_hook(print):
        assert internals.has_hooks(layer)
    for kind, member in [
        ("DTYPE", torch.int8),
        ("LAYOUT", torch.strided),
        ("MEMORY_FORMAT", torch.channels_last),
    ]:
        assert member in internals.serialized_enum(kind).values()


def test_a_failed_import_leaves_pytorch_as_it_was():
    targets = [target for target in TARGETS if target.startswith("torch.")]
    before = [*map(patches.original, targets), dict(internals.decomposition_table)]
    with pytest.raises(bridge.BridgeError, match="cannot trace"):
        bridge.load(
            torch.nn.Sequential(Function(lambda x: x.nothing)).eval(), shapes={"input": ["n"]}
        )
    assert [*map(patches.original, targets), dict(internals.decomposition_table)] == before


def private_names(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module.startswith(
            ("torch", "transformers", "unittest")
        ):
            parts = [*node.module.split("."), *(alias.name for alias in node.names)]
            yield from (x for x in parts if x.startswith("_") or x in ("experimental", "mock"))
        elif isinstance(node, ast.Attribute) and node.attr[0] == "_" != node.attr[1]:
            # Every exported program holds operators' names. The Hub's client documents its own.
            is_exempt = ast.unparse(node.value).endswith(("self", "aten", "client"))
            yield from () if is_exempt else [node.attr]


def test_no_other_file_patches_or_reads_a_private_name():
    home = Path(internals.__file__).parent
    files = {*home.rglob("*.py"), *home.with_name("huggingface").rglob("*.py")}
    files -= {home / "internals.py", home / "patches.py"}
    found = {(file.name, x) for file in files for x in private_names(ast.parse(file.read_bytes()))}
    assert not found
