"""PyTorch's meaning where its own float32 samples do not reach: types, views and control flow."""

import itertools
import math

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from torch import nn

import bridge
from tests.harness import TARGETS, convert_and_run
from tests.importers.torch.checking import (
    Function,
    assert_same,
    check,
    eager,
    normal,
    op_names,
    run_graph,
)

TYPES = [torch.bool, torch.uint8, torch.int8, torch.int16, torch.int32, torch.int64, torch.float32]


def test_type_promotion():
    def mix(*tensors):
        results = []
        for a, b in itertools.product(tensors, repeat=2):
            results += [a + b.flip(0), a * b[1], a < b.flip(0), torch.cat([a, b])]
        for a in tensors:
            results += [a + 3, a * 1.5, a / 2, a == 1.0, a.sum(), a.cumsum(0), a.sin(), a.bool()]
            results += [torch.where(a > 0, a, 2.5), a.any(), torch.full_like(a, 2.7)]
        return results

    check(mix, *(torch.tensor([0, 1, 100, 127, -3]).to(element) for element in TYPES))


def test_16_bit_integers_wrap():
    check(
        lambda x: (x * x, x + x, x.float()), torch.tensor([300, -32768, 32767], dtype=torch.int16)
    )


@pytest.mark.parametrize("element", [torch.uint8, torch.int8, torch.int32, torch.int64])
def test_bitwise_operators(element):
    def bits(a, b, n):
        return a & b, a | b, a ^ b, ~a, a << n, a >> n, a & 5

    low, high = torch.iinfo(element).min, torch.iinfo(element).max
    random = torch.randint(low, high, (2, 16), generator=torch.Generator().manual_seed(0))
    a, b = torch.cat([random, torch.tensor([[low, high, 0], [low, low, high]])], 1).to(element)
    check(bits, a, b, (torch.arange(19) * 5 % torch.iinfo(element).bits).to(element))


def _through_slices(x):
    y = x * 2
    row, corner = y[1], y[1:, ::2]
    y[:, 1:3] += 1
    corner.mul_(3)
    y.t()[0].zero_()
    return y, row, corner


def _through_reshapes(x):
    y = x + 1
    alias, copy = y.reshape(-1), y.t().reshape(-1)
    alias[2:7].neg_()
    copy.add_(5)
    y.diagonal().fill_(7)
    return y, alias, copy


def _through_identities(x):
    y = x.clone()
    F.dropout(y, 0.5, training=False).relu_()
    y.float().contiguous().sub_(1)
    y.double().add_(9)
    return y


def _by_index_and_mask(x):
    y = x.clone()
    y[y > 0.5] = 2
    y[[0, 2], [1, 1]] = x[1, :2]
    y[:, torch.tensor([True, False, False, True, False])] = x[:, :2]
    y[x[:, 0] > 0] = x[0]
    torch.add(x[0], 1, out=y[3])
    return y


def _metadata_and_parts(x):
    y = x.clone()
    first, second = y.chunk(2)
    first.unsqueeze_(0).transpose_(1, 2)
    second.clamp_(min=0)
    first *= 2
    flags = x > 0
    flags[0] |= x[1] > 0
    return y, first, flags


@pytest.mark.parametrize(
    "function",
    [
        _through_slices,
        _through_reshapes,
        _through_identities,
        _by_index_and_mask,
        _metadata_and_parts,
    ],
)
def test_writes_are_seen_through_every_view(function):
    check(function, normal(4, 5))


def test_writes_add_no_scatter_where_slices_do():
    def write(x):
        y = x.relu()
        y += x
        y[:, 1:3] = 0
        return y

    assert not any("scatter" in name for name in op_names(check(write, normal(4, 5))))


def test_a_changed_input_is_reported():
    model = bridge.load(Function(lambda x: x.relu_() + 1), example_inputs=(normal(3),))
    assert any("changes its input" in sentence for sentence in model.assumptions)


def test_high_level_operators_stay_whole():
    model = nn.Sequential(
        nn.Conv2d(2, 4, 3),
        nn.BatchNorm2d(4),
        nn.GELU(),
        nn.AvgPool2d(2),
        nn.Upsample(scale_factor=2),
    )
    names = op_names(check(model, normal(1, 2, 6, 6)))
    assert names == ["conv2d", "batchNormalization", "gelu", "averagePool2d", "resample2d"]
    model = nn.Sequential(nn.Linear(3, 4), nn.LayerNorm(4), nn.Softmax(-1))
    assert op_names(check(model, normal(2, 3))) == ["gemm", "layerNormalization", "softmax"]
    assert op_names(check(nn.LSTM(3, 4), normal(5, 2, 3))).count("lstm") == 1


@pytest.mark.parametrize(
    "make",
    [
        lambda: nn.LSTM(3, 4, 2, bias=False, bidirectional=True, proj_size=2),
        lambda: nn.GRU(3, 4, 2, dropout=0.5, bidirectional=True),
        lambda: nn.RNN(3, 4, 2, nonlinearity="relu", batch_first=True),
        lambda: nn.Sequential(
            nn.Linear(3, 4), nn.TransformerEncoderLayer(4, 2, 8, batch_first=True)
        ),
        lambda: nn.utils.parametrizations.weight_norm(nn.Conv1d(2, 1500, 3)),
    ],
)
def test_layers(make):
    check(make(), normal(5, 2, 3))


def test_recurrent_cells():
    class Cells(nn.Module):
        def __init__(self):
            super().__init__()
            self.cells = nn.ModuleList([nn.LSTMCell(3, 4), nn.GRUCell(3, 4), nn.RNNCell(3, 4)])

        def forward(self, x):
            return [cell(x) for cell in self.cells]

    check(Cells(), normal(2, 3))


@pytest.mark.parametrize("mode", ["nearest", "nearest-exact", "bilinear", "bicubic"])
def test_interpolation(mode):
    def resize(x):
        sizes = [{"size": size} for size in [(1, 14), (3, 5), (7, 1), (21, 23)]]
        scales = [{"scale_factor": scale} for scale in [0.3, 1.05, (1.1, 2.0), 2.6]]
        options = [{}]
        if mode.startswith("bi"):
            flags = itertools.product([False, True], repeat=2)
            options = [{"align_corners": a, "antialias": b} for a, b in flags]
        return [F.interpolate(x, mode=mode, **s, **o) for s in sizes + scales for o in options]

    check(resize, normal(1, 2, 7, 10))


def test_grouped_attention_with_a_fully_masked_row():
    def attend(q, k, v, mask):
        return F.scaled_dot_product_attention(q, k, v, mask, enable_gqa=True)

    mask = normal(2, 1, 3, 5, seed=3).index_fill(2, torch.tensor([1]), -math.inf)
    check(attend, normal(2, 6, 3, 4), normal(2, 2, 5, 4, seed=1), normal(2, 2, 5, 7, seed=2), mask)


def test_complex_rotary_embedding_and_spectrogram():
    def model(x):
        turns = torch.polar(torch.ones(32), torch.arange(32.0))
        rotated = torch.view_as_real(torch.view_as_complex(x.reshape(2, 32, 2)) * turns[None])
        spectrum = torch.stft(x, 16, window=torch.hann_window(16), return_complex=True)
        back = torch.fft.irfft2(torch.fft.rfft2(x, norm="ortho").conj() / 2, norm="forward")
        return rotated, spectrum.abs() ** 2, spectrum[:, 1:].imag, back

    check(model, normal(2, 64), atol=1e-4)


def test_complex_matrix_products():
    weight = torch.view_as_complex(normal(5, 3, 2, seed=1))

    def model(x):
        spectrum = torch.fft.rfft(x)
        return torch.einsum("bi,io->bo", spectrum, weight).abs(), (spectrum @ weight).sum(1).imag

    check(model, normal(2, 8))


@pytest.mark.filterwarnings("ignore:Casting complex values")
def test_complex_sums():
    def model(x):
        z = torch.fft.fft(x)
        widened = x.sum(1, dtype=torch.complex64).imag, x.mean(1, dtype=torch.complex64).abs()
        return *widened, z.sum().imag, z.mean(-1, True).imag, z.sum(1, dtype=torch.float32) + 1

    check(model, normal(2, 8))


@pytest.mark.parametrize("target", TARGETS)
def test_a_long_running_sum_does_not_drift(target):
    module = Function(lambda x: (x.cumsum(1), x.T.cumsum(0)))
    x = torch.full((2, 24_001), 220 / 24_000)
    (name,) = bridge.load(module, example_inputs=(x,)).graph.inputs
    outputs = convert_and_run(module, {name: x.numpy()}, target, example_inputs=(x,))
    assert_same(outputs, eager(module, [x]), rtol=5e-6, atol=0)


@pytest.mark.parametrize("target", TARGETS)
def test_a_bit_mask_needs_no_64_bit_arithmetic(target):
    module = Function(lambda x: (x & 5, x & 0, 0x1FF & x, x | 16, x ^ 3))
    x = torch.tensor([0, 7, 1000, -1, -(2**31) + 20, 2**31 - 20])
    (name,) = bridge.load(module, example_inputs=(x,)).graph.inputs
    outputs = convert_and_run(module, {name: x.numpy()}, target, example_inputs=(x,))
    assert_same(outputs, eager(module, [x]))


class Masked(nn.Module):
    def __init__(self, **masks):
        super().__init__()
        self.masks, self.inner = masks, nn.Transformer(8, 2, 1, 1, 8, batch_first=True)

    def forward(self, x):
        return self.inner(x, x * 2, **self.masks)


def test_a_transformer_takes_causal_masks_without_hints():
    causal = nn.Transformer.generate_square_subsequent_mask(5)
    module = Masked(src_mask=causal, tgt_mask=causal)
    check(module, normal(2, 5, 8))
    assert not any(inner._forward_pre_hooks for inner in module.modules())


@pytest.mark.filterwarnings("ignore:The PyTorch API of nested tensors")
def test_an_encoder_treats_its_padding_as_in_inference():
    module = nn.Transformer(8, 2, 1, 1, 8, batch_first=True).encoder
    nn.init.normal_(module.norm.bias)
    forward = Function(lambda x, padding: module(x, src_key_padding_mask=padding))
    forward.encoder, x = module, normal(2, 5, 8)
    last = torch.arange(5) >= torch.tensor([[5], [3]])
    graph = check(forward, x, last)
    assert_same(run_graph(graph, [x, last.flip(1)]), eager(forward, [x, last.flip(1)]))


def test_distributions_are_traced_without_their_checks():
    torch.distributions.Distribution.set_default_validate_args(True)  # Dynamo turns it off
    check(lambda x: torch.distributions.Normal(x, x.exp()).log_prob(x * 2), normal(4))
    with pytest.raises(ValueError, match="scale"):
        torch.distributions.Normal(0.0, -1.0)


def test_tables_keep_the_precision_that_pytorch_gave_them():
    def model(x):
        return x + (torch.arange(5000, dtype=torch.float64) * 1234.56789).sin().float()

    check(model, normal(5000))


def test_repeats_whose_total_is_known():
    def repeat(x, counts):
        fixed = x.repeat_interleave(torch.tensor([1, 0, 2]), 0)
        return x.repeat_interleave(counts, 0, output_size=5), fixed

    check(repeat, normal(3, 2), torch.tensor([2, 0, 3]))


def test_control_flow():
    def model(x):
        with torch.no_grad(), torch.autocast("cpu", enabled=False):
            y = x + 1
        chosen = torch.cond(y.sum() > 0, lambda v: v.sin(), lambda v: v.cos(), (y,))
        _, doubled = torch.while_loop(
            lambda i, v: i < 3, lambda i, v: (i + 1, v * 2), (torch.tensor(0), chosen)
        )
        return doubled

    graph = check(model, normal(3) + 5)
    negative = [normal(3) - 5]
    assert_same(run_graph(graph, negative), [(negative[0] + 1).cos().numpy() * 8])


@pytest.mark.parametrize("start", [0.01, 3.0, 50.0])
def test_a_bounded_loop_that_ends_at_run_time(start):
    def model(x):
        return torch.while_loop(
            lambda i, v: (i < 6) & (v.sum() < 40),
            lambda i, v: (i + 1, v * 2),
            (torch.tensor(0), x),
        )

    check(model, torch.full((3,), start))


def test_bfloat16_weights():
    module, x = nn.Linear(80, 60).bfloat16().eval(), normal(2, 80).bfloat16()
    model = bridge.load(module, example_inputs=(x,))
    assert any("bfloat16" in sentence for sentence in model.assumptions)
    assert_same(run_graph(model.graph, [x.float()]), eager(module.float(), [x.float()]))


def test_verification_allows_for_bfloat16_rounding(tmp_path):
    module = nn.Sequential(nn.Linear(80, 60), nn.GELU(), nn.Linear(60, 5)).bfloat16().eval()
    result = bridge.convert(module, tmp_path, "onnxruntime", shapes={"input": (2, 80)}, verify=True)
    assert result.path.is_file()


def test_float16_with_a_number_beyond_its_range():
    check(lambda x: (x * 1e5, x / 1e5), (normal(8) / 8).half(), rtol=1e-3)


@pytest.mark.parametrize("element", [torch.float32, torch.bfloat16])
def test_tied_weights_are_stored_once(element, tmp_path):
    model = nn.Sequential(nn.Embedding(500, 64), nn.Linear(64, 500, bias=False)).to(element).eval()
    model[1].weight = model[0].weight
    bridge.convert(model, tmp_path, example_inputs=(np.zeros((1, 3), np.int64),))
    weights = sum(file.stat().st_size for file in tmp_path.glob("*.safetensors"))
    assert 500 * 64 * 4 <= weights < 1.1 * 500 * 64 * 4


def test_the_rounding_of_quantization_aware_training():
    x, scales, zeros = normal(8, 3), torch.tensor([0.1, 0.01, 0.5]), torch.tensor([0, 9, 3]).int()
    check(lambda x: torch.fake_quantize_per_tensor_affine(x, 0.01, 3, -128, 127), x)
    check(lambda x: torch.fake_quantize_per_tensor_affine(x, scales[1], zeros[1], 0, 255), x)
    check(lambda x: torch.fake_quantize_per_channel_affine(x, scales, zeros, 1, 0, 255), x)
