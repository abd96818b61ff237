"""Interpolation and grid sampling."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from bridge.importers.torch.aten.registry import Call, aten, handles
from bridge.ir import Value, ops
from bridge.ir.shapes.dim import is_dynamic, same
from bridge.lower import resize, sampling
from bridge.lower import resize_dynamic as dynamic
from bridge.lower.resize import Axis

_GRID_MODES: list[resize.Mode] = ["linear", "nearest", "cubic"]
_GRID_PADDINGS: list[sampling.Padding] = ["zeros", "border", "reflection"]
# The scale at which every output cell's centre falls on the input's first edge.
_NO_EXTENT = 1e30


@handles(*aten(" ".join(f"upsample_nearest{n}d _upsample_nearest_exact{n}d" for n in (1, 2, 3))))
def nearest(x: Value, *options: Any, context: Call) -> Value:
    """PyTorch rounds in float32 and has shortcuts, so it is asked which cells it picks."""
    if is_dynamic((x.shape[2:], context.shape[2:])):
        return _nearest_dynamically(x, options[1:], context)
    cells = {}
    for axis, probe in enumerate(np.indices(x.shape[2:], np.float32), 2):
        picked = context.op(torch.from_numpy(probe)[None, None], *options)
        cells[axis] = picked.movedim(axis, 0).flatten(1)[:, 0].numpy()
    return resize.nearest(x, cells)


def _nearest_dynamically(x: Value, scales: Sequence[Any], context: Call) -> Value:
    centre, factors = 0.5 * ("exact" in str(context.op)), {}
    for a, axis in _axes(x, False, scales, context).items():
        if factor := dynamic.whole_factor(x.shape[a], axis):
            factors[a] = factor
            continue
        step = dynamic.number(1 / axis.scale if axis.scale else x.shape[a])
        step = step if axis.scale else step / axis.size
        x = dynamic.picked(x, a, ops.floor((dynamic.cell_indices(axis.size) + centre) * step))
    return dynamic.repeated(x, factors)


def _axes(x: Value, align_corners: bool, scales: Sequence[Any], context: Call) -> dict[int, Axis]:
    # The `vec` overloads have one list of scales, and the others one argument each.
    listed = (scales[0] or [None] * (x.rank - 2)) if str(context.op).endswith(".vec") else scales
    return {
        axis: Axis(context.shape[axis], None if align_corners else scale or None)
        for axis, scale in enumerate(listed, 2)
    }


@handles(*aten("upsample_linear1d upsample_bilinear2d upsample_trilinear3d"))
def linear(x: Value, sizes: Any, align_corners: bool, *scales: Any, context: Call) -> Value:
    axes = _axes(x, align_corners, scales, context)
    # An axis that keeps its size is copied, whatever its scale.
    axes = {a: axis for a, axis in axes.items() if not same(axis.size, x.shape[a])}
    return resize.resize(x, axes, "linear", coordinates=_coordinates(align_corners))


@handles("aten.upsample_bicubic2d")
def bicubic(x: Value, sizes: Any, align_corners: bool, *scales: Any, context: Call) -> Value:
    axes = _axes(x, align_corners, scales, context)
    return resize.resize(x, axes, "cubic", coordinates=_coordinates(align_corners))


@handles(*aten("_upsample_bilinear2d_aa _upsample_bicubic2d_aa"))
def antialiased(x: Value, sizes: Any, align_corners: bool, *scales: Any, context: Call) -> Any:
    axes = _axes(x, align_corners, scales, context)
    axes = {a: axis for a, axis in axes.items() if not same(axis.size, x.shape[a])}
    if align_corners:
        # PyTorch takes the scale from the corners, but still samples at half-pixel centres.
        scale = {a: (axis.size - 1) / max(x.shape[a] - 1, 1) for a, axis in axes.items()}
        axes = {a: Axis(axis.size, scale[a] or _NO_EXTENT) for a, axis in axes.items()}
    mode: resize.Mode = "cubic" if "cubic" in str(context.op) else "linear"
    return resize.resize(x, axes, mode, cubic_a=-0.5, exclude_outside=True, antialias=True)


def _coordinates(align_corners: bool) -> resize.Coordinates:
    return "align_corners" if align_corners else "half_pixel"


@handles(*aten("grid_sampler grid_sampler_2d grid_sampler_3d"))
def grid_sampler(x: Value, grid: Value, mode: int, padding: int, align_corners: bool) -> Value:
    return sampling.grid_sample(x, grid, _GRID_MODES[mode], _GRID_PADDINGS[padding], align_corners)


@handles("aten.affine_grid_generator")
def affine_grid(theta: Value, size: Sequence[int], align_corners: bool) -> Value:
    # PyTorch puts a lone cell at the centre even when the corners are aligned.
    return sampling.affine_grid(theta, size[2:], align_corners, lone_cell=0)
