"""PyTorch's layers with dynamic sizes, on each runtime."""

import numpy as np
import pytest
import torch
from torch import nn
from torch.nn import functional as F

import bridge
from tests.dynamic_shapes.checking import assert_right_at, floats
from tests.faults.checking import onnx_model, torch_module

IMAGE, TEXT = ["batch", 4, "h", "w"], ["batch", "n", 8]
IMAGE_SIZES = [
    {"batch": 1, "h": 4, "w": 4},
    {"batch": 3, "h": 7, "w": 10},
    {"batch": 2, "h": 33, "w": 21},
]
TEXT_SIZES = [
    {"batch": 1, "n": 1},
    {"batch": 2, "n": 2},
    {"batch": 3, "n": 8},
    {"batch": 1, "n": 37},
]
KERNEL = torch.linspace(-1, 1, 4 * 4 * 9).reshape(4, 4, 3, 3).sin()
TABLE = KERNEL.reshape(1, 1, 12, 12)


def same_padded(x):
    h, w = x.shape[2:]
    return F.conv2d(F.pad(x, (w % 2, 1, h % 2, 1)), KERNEL, stride=2)


def attention(x, **options):
    heads = x.unflatten(-1, (2, 4)).transpose(1, 2)
    return F.scaled_dot_product_attention(heads, heads, heads, **options).transpose(1, 2).flatten(2)


def written(x):
    y = torch.zeros(x.shape[0], x.shape[1] + 1, 8)
    y[:, 1:, :4] = x[..., 4:]
    y[:, 0] += 1
    return y


def windows(x):
    h, w = x.shape[2:]
    x = F.pad(x, (0, -w % 3, 0, -h % 3)).roll((1, -1), (2, 3))
    tiles = x.unflatten(2, (-1, 3)).unflatten(4, (-1, 3)).permute(0, 2, 4, 3, 5, 1)
    return tiles.reshape(-1, 9, 4).softmax(1)


def boxes(x):
    y = x.unflatten(1, (1, 4)).permute(0, 1, 3, 4, 2).sigmoid()
    y[..., :2] = y[..., :2] * 2
    y[..., 2] = y[..., 2] / x.shape[3]
    return y


class Recurrent(nn.Module):
    def __init__(self, kind):
        super().__init__()
        self.layer = kind(8, 5, batch_first=True, bidirectional=True)

    def forward(self, x):
        return self.layer(x)[0]


ON_IMAGES = {
    "strided convolutions": lambda x: F.conv2d(
        F.conv2d(F.conv2d(x, KERNEL, stride=2, padding=1), KERNEL, stride=2, padding=1),
        KERNEL[..., :1, :1],
        stride=2,
    ),
    "padding by parity": same_padded,
    "transposed convolution": lambda x: F.conv_transpose2d(x, KERNEL, None, 2, 1, 1),
    "pools": lambda x: (
        F.max_pool2d(x, 3, 2, 1),
        F.max_pool2d(x, 2, ceil_mode=True),
        F.avg_pool2d(x, 3, 2, 1, count_include_pad=False),
        F.avg_pool2d(x, 3, 2, 1, ceil_mode=True),
    ),
    "adaptive pools": lambda x: (
        F.adaptive_avg_pool2d(x, 1),
        F.adaptive_avg_pool2d(x, (3, 2)),
        F.adaptive_max_pool2d(x, 1),
    ),
    "nearest": lambda x: (
        F.interpolate(x, scale_factor=2),
        F.interpolate(x, scale_factor=1.5),
        F.interpolate(x, size=(13, 6)),
        F.interpolate(x, size=x.shape[:1:-1], mode="nearest-exact"),
    ),
    "interpolation": lambda x: (
        F.interpolate(x, scale_factor=2, mode="bilinear"),
        F.interpolate(x, scale_factor=0.5, mode="bilinear"),
        F.interpolate(x, size=(9, 5), mode="bilinear", align_corners=True),
        F.interpolate(KERNEL, size=x.shape[2:], mode="bicubic"),
    ),
    "antialiasing": lambda x: (
        F.interpolate(x, size=(5, 6), mode="bilinear", antialias=True),
        F.interpolate(TABLE, size=x.shape[2:], mode="bicubic", antialias=True),
    ),
    "normalizations": lambda x: (F.instance_norm(x), F.group_norm(x, 2), x.var((2, 3))),
    "reflection": lambda x: [F.pad(x, (2, 1, 1, 2), mode) for mode in ("reflect", "replicate")],
    "shuffles": lambda x: (F.pixel_shuffle(x, 2), x[..., ::2, 1::2].flip(3), F.unfold(x, 2)),
    "windows": windows,
    "boxes": boxes,
    "scattered": lambda x: x.scatter(1, x.argmax(1, keepdim=True), 1),
}
ON_TEXT = {
    "causal attention": lambda x: attention(x, is_causal=True),
    "masked attention": lambda x: attention(x, attn_mask=x[:, None, None, :, 0] > -1),
    "positions": lambda x: x + (torch.arange(x.shape[1])[:, None] / torch.arange(1, 9)).sin(),
    "scaled by its length": lambda x: (x * x.shape[1] ** -0.5, x.sum(1) / x.shape[1]),
    "a triangle": lambda x: (x @ x.mT).masked_fill(
        torch.ones(x.shape[1], x.shape[1]).triu(1) > 0, 0
    ),
    "ends": lambda x: (x[:, 0], x[:, -1], x[:, -3:], x[:, :5]),
    "written in place": written,
    "running sums": lambda x: (x.cumsum(1), (x > 0).cumsum(1) + 1),
    "reductions": lambda x: (x.norm(1, 1), x.amax(1), x.argmax(1), x.logsumexp(1), x.prod(1)),
    "sorted": lambda x: x.sort(1),
    "gathered": lambda x: (
        x.gather(1, x.argmin(1, True)),
        x[torch.arange(x.shape[0]), x[..., 0].argmax(1)],
    ),
    "repeated": lambda x: (x.repeat(2, 1, 1), x[:, :1].expand_as(x), x.repeat_interleave(2, 1)),
    "pooled": lambda x: (F.max_pool1d(x.mT, 3, 2, 1, ceil_mode=True), F.avg_pool1d(x.mT, 3, 2, 1)),
    "spaced": lambda x: x + torch.linspace(-1, 2, x.shape[1])[:, None],
    "einsum": lambda x: torch.einsum("bnd,bmd->bnm", x, x.tanh()),
}


def check(folder, module, shape, sizes):
    model = bridge.load(module, shapes={"x": shape})
    assert_right_at(folder, module, model, [{"x": floats(shape, each)} for each in sizes])


@pytest.mark.parametrize("name", ON_IMAGES)
def test_images_of_any_size(name, tmp_path):
    check(tmp_path, torch_module(ON_IMAGES[name]), IMAGE, IMAGE_SIZES)


@pytest.mark.parametrize("name", ON_TEXT)
def test_sequences_of_any_length(name, tmp_path):
    check(tmp_path, torch_module(ON_TEXT[name]), TEXT, TEXT_SIZES)


@pytest.mark.parametrize("kind", [nn.LSTM, nn.GRU])
def test_recurrent_layers(kind, tmp_path):
    check(tmp_path, Recurrent(kind).eval(), TEXT, TEXT_SIZES)


def test_an_onnx_lstm_over_any_number_of_steps(tmp_path):
    source = onnx_model(
        """(float[length, batch, 3] x) => (float[length, 1, batch, 2] y) {
        y = LSTM<hidden_size=2>(x, w, r) }""",
        w=floats([1, 8, 3], {}),
        r=floats([1, 8, 2], {}),
    )
    feeds = [{"x": floats(shape, {})} for shape in ([1, 2, 3], [7, 1, 3])]
    assert_right_at(tmp_path, source, bridge.load(source), feeds)


def test_the_last_half_of_an_axis(tmp_path):
    source = onnx_model(
        """(float[n] x) => (float[m] y) {
        n = Shape(x) half = Div(n, two) start = Neg(half) y = Slice(x, start, end) }""",
        two=np.int64([2]),
        end=np.int64([2**63 - 1]),
    )
    feeds = [{"x": floats([n], {})} for n in (2, 11)]
    assert_right_at(tmp_path, source, bridge.load(source), feeds)


def test_audio_that_is_padded_to_whole_frames(tmp_path):
    """As a pitch tracker frames it: no layer narrows the length."""
    source = onnx_model(
        """(float[n] x) => (float[m, 256] y) {
        n = Shape(x) whole = Div(n, hop) frames = Max(whole, one) short = Sub(hop, n)
        lack = Max(short, zero) first = Concat<axis=0>(zero, lack) filled = Pad(x, first)
        least = Max(n, hop) below = Neg(least) rest = Mod(below, hop) more = Add(rest, hop)
        second = Concat<axis=0>(zero, more) padded = Pad(filled, second) rows = Reshape(padded, row)
        end = Add(frames, one) a = Slice(rows, zero, frames) b = Slice(rows, one, end)
        y = Add(a, b) }""",
        **{name: np.int64([n]) for name, n in (("zero", 0), ("one", 1), ("hop", 256))},
        row=np.int64([-1, 256]),
    )
    feeds = [{"x": floats([n], {})} for n in (1, 256, 1000)]
    assert_right_at(tmp_path, source, bridge.load(source), feeds)


@pytest.mark.parametrize("dims", [{}, {"n": "1..9", "m": "1..9"}])
@pytest.mark.parametrize(
    "steps",
    [
        "s = Mod(below, m)",
        "d = Sub(n, m) s = Mul(d, below)",
        "d = Sub(n, m) e = Min(d, above) s = Max(e, below)",
        "a = Mod(n, m) d = Add(n, above) b = Mod(m, d) e = Sub(a, b) s = Min(e, below)",
    ],
)
def test_a_length_that_is_computed_through_negative_numbers(steps, dims, tmp_path):
    source = onnx_model(
        f"""(float[n, m] x) => (int64[1] s, float[k] y) {{
        n = Shape<end=1>(x) m = Shape<start=1>(x) {steps}
        square = Mul(s, s) length = Add(square, above) y = ConstantOfShape(length) }}""",
        below=np.int64([-6]),
        above=np.int64([2]),
    )
    feeds = [{"x": floats(shape, {})} for shape in ([1, 1], [2, 7], [5, 3], [9, 1])]
    assert_right_at(tmp_path, source, bridge.load(source, dims), feeds)


def test_fake_quantization(tmp_path):
    model = torch_module(lambda x: torch.fake_quantize_per_tensor_affine(x, 0.0511, 3, -128, 127))
    check(tmp_path, model, TEXT, TEXT_SIZES)


def test_a_write_to_the_last_of_a_dynamic_number_of_rows(tmp_path):
    def forward(x):
        y = x[..., -1, None].clone()
        y[:, -1] = 1
        return y

    sizes = [size for size in TEXT_SIZES if size["n"] > 1]
    check(tmp_path, torch_module(forward), TEXT, sizes)


def test_the_padding_of_nothing_in_a_batch_of_any_size(tmp_path):
    module = torch_module(lambda x: x + F.pad(x[:, 1:], (0, 0, 0, 1), value=2.0))
    check(tmp_path, module, ["batch", 1, 8], [{"batch": 1}, {"batch": 3}])
