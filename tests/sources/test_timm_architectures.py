"""timm's architectures, each in its smallest variant, with random weights."""

import time
from contextlib import nullcontext, suppress

import numpy as np
import pytest
import timm
import torch

import bridge
from bridge.errors import BridgeError
from tests.dynamic_shapes.checking import TARGETS
from tests.sources.weights import with_statistics

CONVOLUTIONAL = """
    convmixer_768_32 convnext_atto convnextv2_atto cs3darknet_focus_s cspresnet50 darknet17
    densenet121 dla46_c dpn68 ecaresnet26t efficientnet_b0 efficientnet_es efficientnet_lite0
    ese_vovnet19b_dw fasternet_t0 fbnetc_100 fbnetv3_b focalnet_tiny_srf gcresnet33ts gernet_s
    ghostnet_050 ghostnetv2_100 hardcorenas_a hgnetv2_b0 hrnet_w18_small inception_next_atto
    inception_v3 lcnet_050 legacy_seresnet18 legacy_xception mambaout_femto mixnet_s mnasnet_050
    mobilenet_edgetpu_v2_xs mobilenetv1_100 mobilenetv2_050 mobilenetv3_small_050
    mobilenetv4_conv_small_050 mobileone_s0 nf_regnet_b0 nf_resnet26 poolformer_s12
    poolformerv2_s12 rdnet_tiny regnetx_002 regnety_002 regnetz_005 repghostnet_050
    repvit_m0_9 res2net50_48w_2s resnest14d resnet18 resnetblur18 resnetv2_18 resnext26ts
    rexnet_100 selecsls42 semnasnet_050 seresnext26d_32x4d skresnet18 spnasnet_100 starnet_s050
    tf_efficientnet_b0 tf_efficientnetv2_b0 tf_mobilenetv3_small_minimal_100 tinynet_e tresnet_m
    vgg11 xception41"""
ATTENDING = """
    beit_base_patch16_224 botnet26t_256 caformer_s18 cait_xxs24_224 coat_lite_tiny
    coatnet_nano_rw_224 convit_tiny crossvit_tiny_240 davit_tiny deit3_small_patch16_224
    deit_tiny_distilled_patch16_224 edgenext_xx_small efficientformer_l1 efficientformerv2_s0
    efficientvit_b0 efficientvit_m0 eva02_tiny_patch14_224 fastvit_t8 gcvit_xxtiny gmlp_ti16_224
    halonet26t hiera_tiny_224 lambda_resnet26t levit_128s maxvit_pico_rw_256 mixer_s32_224
    mobilevit_xxs mobilevitv2_050 mvitv2_tiny nest_tiny pit_ti_224 pvt_v2_b0 resmlp_12_224
    sequencer2d_s shvit_s1 swiftformer_xs swin_tiny_patch4_window7_224 swinv2_tiny_window8_256
    tiny_vit_5m_224 tnt_s_patch16_224 twins_svt_small visformer_tiny vit_relpos_small_patch16_224
    vit_tiny_patch16_224 volo_d1_224 xcit_nano_12_p16_224"""
NAMES = sorted(f"{CONVOLUTIONAL} {ATTENDING}".split())
# These take other sizes only when they are told to.
ANY_SIZE = ("deit", "eva", "vit_tiny")
OTHER_SHAPES = [(2, 3, 128, 192), (1, 3, 131, 97)]
# With random weights, DaViT's first kind of channel attention magnifies rounding a hundredfold.
SETTINGS = {"davit_tiny": {"channel_attn_v2": True}}
# With dynamic sizes, these can take more than a minute: for seven graphs, and for nested padding.
SLOW = ("efficientvit_m0", "davit_tiny")
# What the refusal of dynamic sizes says.
REFUSED = {
    "gcresnet33ts": "it needs batch == 2",
    "mvitv2_tiny": "Fix height",
    "tiny_vit_5m_224": "branches on its sizes too often",
}


def built(name, **settings):
    torch.manual_seed(0)
    model = timm.create_model(name, num_classes=10, **SETTINGS.get(name, {}), **settings)
    return with_statistics(model, torch.randn(1, *model.pretrained_cfg["input_size"]))


def runs_of(model, shapes):
    """An input and its logits, for each of the shapes that timm itself takes."""
    runs = []
    for shape in shapes:
        x = torch.randn(shape)
        with suppress(AssertionError, RuntimeError, ValueError), torch.no_grad():
            runs.append((x.numpy(), model(x).numpy()))
    return runs


def check(model, shape, runs, folder, targets, is_slow=False):
    start = time.process_time()
    loaded = bridge.load(model, shapes={"x": shape}, example_inputs=torch.tensor(runs[0][0]))
    loading, longest = time.process_time() - start, 0
    for target in targets:
        start = time.process_time()
        path = bridge.convert(loaded, folder / target, target).path
        longest = max(longest, loading + time.process_time() - start)
        for x, wanted in runs:
            [found] = bridge.run(path, {"x": x}).values()
            scale = np.abs(wanted).max()
            assert np.isfinite(scale)
            np.testing.assert_allclose(found, wanted, 1e-3, 1e-4 * scale, err_msg=target)
    if is_slow and longest >= 60:
        pytest.xfail(f"it is right, but takes {longest:.0f} s to convert")
    assert longest < 60


@pytest.mark.long(samples=["lcnet_050"])
@pytest.mark.parametrize("name", NAMES)
def test_at_its_own_size(name, tmp_path, targets=TARGETS):
    model = built(name)
    shape = (1, *model.pretrained_cfg["input_size"])
    run, (_, other) = runs_of(model, [shape, shape])
    assert not np.allclose(other, run[1], 1e-3, 1e-4 * np.abs(other).max())
    check(model, shape, [run], tmp_path, targets)


@pytest.mark.long
@pytest.mark.parametrize("name", NAMES)
def test_with_dynamic_sizes(name, tmp_path, targets=TARGETS):
    """The batch is dynamic, and so are the height and width where timm takes others."""
    model = built(name, **{"dynamic_img_size": True} if name.startswith(ANY_SIZE) else {})
    own = model.pretrained_cfg["input_size"]
    shapes = [(2, 3, 112, 168)] if name.startswith("eva") else OTHER_SHAPES
    others = runs_of(model, shapes)
    runs = runs_of(model, [(1, *own)]) + (others or runs_of(model, [(2, *own)]))
    shape = ("batch", 3, "height", "width") if others else ("batch", *own)
    with pytest.raises(BridgeError, match=REFUSED[name]) if name in REFUSED else nullcontext():
        check(model, shape, runs, tmp_path, targets, name in SLOW)


def test_few_are_refused():
    assert len(NAMES) >= 100
    assert len(REFUSED) <= 0.15 * len(NAMES)
