"""Loads a detector's ResNet from timm, such as DETR's, as transformers' own, which is the same.

timm needs torchvision, which is compiled for one build of PyTorch.
"""

from copy import copy
from typing import Any

_BASIC = {"layer_type": "basic", "hidden_sizes": [64, 128, 256, 512]}
_RESNETS: dict[str, dict[str, Any]] = {
    "resnet18": _BASIC | {"depths": [2, 2, 2, 2]},
    "resnet34": _BASIC | {"depths": [3, 4, 6, 3]},
    "resnet50": {"depths": [3, 4, 6, 3]},
    "resnet101": {"depths": [3, 4, 23, 3]},
}
# A convolution and its normalization in timm's block, by their place in transformers'.
_UNITS = {f"layer.{n}": (f"conv{n + 1}", f"bn{n + 1}") for n in range(3)}
_UNITS["shortcut"] = (r"downsample\.0", r"downsample\.1")
_PARTS = ("convolution", "normalization")


def without_timm(transformers: Any, config: Any) -> dict[str, Any]:
    """More arguments for `from_pretrained`. Any other backbone, or a dilated one, gets none."""
    old: Any = getattr(config, "backbone_config", None)
    if getattr(old, "model_type", "") != "timm_backbone" or old.backbone not in _RESNETS:
        return {}
    if getattr(old, "output_stride", None) not in (None, 32) or 0 in old.out_indices:
        return {}
    config = copy(config)
    config.backbone_config = transformers.ResNetConfig(
        num_channels=old.num_channels, out_indices=old.out_indices, **_RESNETS[old.backbone]
    )
    names = {
        rf"model\.{name}\.": f"model.embedder.embedder.{part}."
        for name, part in zip(_UNITS["layer.0"], _PARTS, strict=True)
    }
    names |= {
        rf"layer{stage + 1}\.(\d+)\.{name}\.": rf"encoder.stages.{stage}.layers.\1.{unit}.{part}."
        for stage in range(4)
        for unit, pair in _UNITS.items()
        for name, part in zip(pair, _PARTS, strict=True)
    }
    return {"config": config, "key_mapping": names}
