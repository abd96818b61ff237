"""Meanings that an importer once got wrong."""

import itertools
import subprocess
import sys

import pytest
import torch
import torch.nn.functional as F

import bridge
from tests.faults.checking import assert_right, onnx_model, torch_module
from tests.importers.onnx.building import normal
from tests.importers.torch.checking import check
from tests.importers.torch.checking import normal as random_tensor

CHANNELS_LAST = random_tensor(3, 3, 2, 2).contiguous(memory_format=torch.channels_last)
PRODUCERS = {
    "batch_norm": lambda x: F.batch_norm(x.transpose(1, 3), torch.zeros(4), torch.ones(4)),
    "batch_norm_3d": lambda x: F.batch_norm(x[0].transpose(1, 2), torch.zeros(4), torch.ones(4)),
    "group_norm": lambda x: F.group_norm(x.permute(0, 3, 1, 2), 2),
    "layer_norm": lambda x: F.layer_norm(x.transpose(1, 2), [4]),
    "softmax": lambda x: x.transpose(0, 2).softmax(1),
    "product": lambda x: x.transpose(0, 2) * 2,
    "prelu": lambda x: F.prelu(x.transpose(2, 3), torch.ones(3) / 4),
    "conv_weight": lambda x: F.conv2d(x, CHANNELS_LAST),
    "conv_input": lambda x: F.conv2d(x.permute(0, 3, 1, 2), torch.ones(2, 4, 2, 2)),
    "pad": lambda x: F.pad(x.permute(0, 3, 1, 2), [1, 1, 1, 1], "reflect"),
    "pool": lambda x: F.adaptive_avg_pool2d(x.permute(0, 3, 1, 2), 2),
    "shuffle": lambda x: F.pixel_shuffle(x.permute(0, 3, 1, 2), 2),
    "roll": lambda x: x.transpose(1, 3).roll(1, 2),
    "sort": lambda x: x.transpose(1, 3).sort(1).values,
    "index": lambda x: x.transpose(1, 3)[:, torch.tensor([2, 0])],
    "attention": lambda x: F.scaled_dot_product_attention(*[x.transpose(1, 2)] * 3),
}


def either_view_or_copy(y):
    y.reshape(-1).add_(10)
    y.contiguous().mul_(2)
    flat = y.flatten(1)
    y.sub_(1)
    return y, flat


@pytest.mark.parametrize("name", PRODUCERS)
def test_a_write_reaches_what_it_reaches_in_pytorch(name):
    check(lambda x: either_view_or_copy(PRODUCERS[name](x)), random_tensor(2, 3, 5, 4))


def test_a_write_through_reshape_after_batch_norm(tmp_path):
    def forward(x):
        y = F.batch_norm(x.transpose(1, 2), torch.zeros(3), torch.ones(3))
        y.reshape(-1).add_(10)
        return y

    assert_right(tmp_path, torch_module(forward), {"x": normal(2, 4, 3)}, "onnxruntime")


def test_as_strided_reads_pytorchs_own_memory():
    check(lambda x: PRODUCERS["batch_norm_3d"](x).as_strided([6], [5]), random_tensor(2, 3, 5, 4))


@pytest.mark.parametrize(
    ("side", "options"),
    itertools.product(
        ["UPPER", "LOWER"],
        ["", ", output_padding=[1, 0]", ", dilations=[1, 3]", ", output_shape=[9, 9]"],
    ),
)
def test_conv_transpose_same_with_a_stride_beyond_the_kernel(side, options, tmp_path):
    node = f'y = ConvTranspose<auto_pad="SAME_{side}", strides=[3, 3]{options}>(x, w)'
    model = onnx_model(
        f"(float[1,1,3,3] x) => (float[1,1,H,W] y) {{ {node} }}", w=normal(1, 1, 2, 2)
    )
    assert_right(tmp_path, model, {"x": normal(1, 1, 3, 3)}, "onnxruntime")


def test_same_padding_that_would_crop_is_refused():
    node = 'y = AveragePool<auto_pad="SAME_UPPER", strides=[3], kernel_shape=[1]>(x)'
    with pytest.raises(bridge.BridgeError, match="explicit pads"):
        bridge.load(onnx_model(f"(float[1,1,6] x) => (float[1,1,2] y) {{ {node} }}"))


def test_a_program_whose_conditions_on_sizes_cannot_be_read_is_refused():
    module = torch_module(lambda x: x * 2 if x.shape[0] > 4 else x + 1)
    free = ({0: torch.export.Dim.AUTO},)
    program = torch.export.export(module, (torch.zeros(6),), dynamic_shapes=free)
    program._guards_code = ["inputs[0].shape[0] > 4"]
    with pytest.raises(bridge.BridgeError, match="cannot evaluate"):
        bridge.load(program, shapes={"x": [7]})
    del program._guards_code
    with pytest.raises(bridge.BridgeError, match=r"lacks something .*_guards_code"):
        bridge.load(program, shapes={"x": [6]})


def test_a_private_module_that_has_moved_stops_with_a_message():
    script = (
        "import torch._decomp, bridge; del torch._decomp.decomposition_table\n"
        "try: bridge.load(torch.nn.ReLU().eval(), shapes={'input': [2]})\n"
        "except bridge.BridgeError as error: print(error)"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "lacks something" in run.stdout
    assert "decomposition_table" in run.stdout
