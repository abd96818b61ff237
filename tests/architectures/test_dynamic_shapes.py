"""Transformers architectures, converted once with dynamic sizes and run at four others."""

from contextlib import nullcontext

import numpy as np
import pytest
import torch

import bridge
from bridge.errors import UnsupportedModelError
from bridge.importers.torch import structure
from tests.architectures.tiny import tiny
from tests.dynamic_shapes.checking import TARGETS

STAGES = {"hidden_sizes": [8, 16, 24, 32], "depths": [1, 1, 1, 1]}
CONVOLUTIONS = {"conv_dim": [16] * 3, "conv_stride": [5, 2, 2], "conv_kernel": [10, 3, 2]}
DECODERS = "bloom falcon gemma gemma2 gpt2 gpt_bigcode gpt_neox gptj llama mistral olmo2 opt phi"
ENCODERS = "albert bert convbert deberta-v2 distilbert electra mobilebert modernbert mpnet roberta"
OTHERS = "phi3 qwen2 qwen3 roformer stablelm starcoder2 xlm-roberta bart marian t5"
TEXT = {name: {} for name in f"{DECODERS} {ENCODERS} {OTHERS}".split()}
VISION = {
    "convnext": STAGES,
    "convnextv2": STAGES,
    "dinov2": {},
    "efficientnet": {"width_coefficient": 0.25, "depth_coefficient": 0.3, "hidden_dim": 320},
    "levit": {"depths": [1, 1, 1]},
    "mobilenet_v1": {"depth_multiplier": 0.25},
    "mobilenet_v2": {"depth_multiplier": 0.25},
    "poolformer": STAGES,
    "regnet": {**STAGES, "groups_width": 8},
    "resnet": STAGES,
    "segformer": {**STAGES, "num_attention_heads": [1, 2, 2, 4]},
    "swin": {"depths": [2, 1], "num_heads": [2, 4], "window_size": 4},
    "yolos": {"image_size": [64, 96], "num_detection_tokens": 4},
}
AUDIO = dict.fromkeys(("data2vec-audio", "hubert", "unispeech", "wav2vec2", "wavlm"), CONVOLUTIONS)
# LeViT has a bias for each pair of cells.
REFUSED = {"levit": (UnsupportedModelError, "== 196, so a fixed size")}

TEXT_SIZES = [
    {"batch_size": b, "sequence_length": n, "decoder_sequence_length": m}
    for b, n, m in [(1, 1, 1), (2, 4, 4), (3, 17, 1), (1, 150, 9)]
]
VISION_SIZES = [
    {"batch_size": b, "height": h, "width": w}
    for b, h, w in [(1, 64, 64), (2, 67, 45), (1, 97, 131), (3, 33, 80)]
]
AUDIO_SIZES = [
    {"batch_size": b, "num_samples": n} for b, n in [(1, 40), (2, 401), (3, 1000), (1, 3333)]
]
CASES = {
    name: (settings, sizes)
    for family, sizes in [(TEXT, TEXT_SIZES), (VISION, VISION_SIZES), (AUDIO, AUDIO_SIZES)]
    for name, settings in family.items()
}


def inputs_at(graph, sizes):
    random, feed = np.random.default_rng(0), {}
    for name, port in graph.inputs.items():
        shape = [sizes.get(str(axis), axis) for axis in port.shape]
        if port.dtype.is_float:
            feed[name] = random.standard_normal(shape).astype(np.float32)
        elif name == "attention_mask":
            # Later rows are shorter.
            lengths = np.maximum(shape[1] - np.arange(shape[0]), 1)
            feed[name] = (np.arange(shape[1]) < lengths[:, None]).astype(np.int64)
        else:
            feed[name] = random.integers(*(2, 99) if name.endswith("input_ids") else (0, 2), shape)
    return feed


def outputs_of(model, feed):
    with torch.no_grad():
        result = model(**{name: torch.from_numpy(x) for name, x in feed.items()})
    leaves = structure.leaves(result)
    return {structure.output_name(path): y.numpy() for path, y in leaves if torch.is_tensor(y)}


@pytest.mark.long(samples=["distilbert", "dinov2"])
@pytest.mark.parametrize("name", CASES)
def test_converts_once_for_every_size(name, tmp_path):
    kind, message = REFUSED.get(name, (None, None))
    with pytest.raises(kind, match=message) if kind else nullcontext():
        check(name, tmp_path)


def check(name, folder):
    settings, sizes = CASES[name]
    model = tiny(name, **settings)
    model.config.use_cache = False
    is_decoding = model.config.is_encoder_decoder
    ranges = {axis: "1.." for axis in sizes[0] if is_decoding or "decoder" not in axis}
    loaded = bridge.load(model, dims=ranges)
    feeds = [inputs_at(loaded.graph, each) for each in sizes]
    wanted = [outputs_of(model, feed) for feed in feeds]
    for target in TARGETS:
        path = bridge.convert(loaded, folder / target, target).path
        for feed, want in zip(feeds, wanted, strict=True):
            for port, found in bridge.run(path, feed).items():
                scale = np.abs(want[port]).max()
                np.testing.assert_allclose(found, want[port], 1e-3, 1e-4 * scale, strict=True)
