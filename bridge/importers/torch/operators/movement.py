"""Operators that rearrange data. A view without a handler here is read by its strides."""

from collections.abc import Callable, Sequence
from typing import Any

import torch

from bridge.errors import Unsupported
from bridge.importers.torch.aten.registry import Call, aten, decomposes, handles
from bridge.importers.torch.dynamic_shapes.symbols import shape_of
from bridge.ir import Value, ops
from bridge.ir.shapes.dim import is_empty, maximum, minimum
from bridge.lower import padding, shapes


@handles(*aten("view.default _unsafe_view _reshape_alias squeeze unsqueeze"))
def reshape(x: Value, *_: Any, context: Call) -> Value:
    return shapes.reshape(x, context.shape)


@handles("aten.view.dtype", note="Only to the same type.")
def view_as_type(x: Value, dtype: torch.dtype, *, context: Call) -> Value:
    if dtype != context.args[0].dtype:
        raise Unsupported("WebNN cannot reinterpret the bits of one type as another")
    return x


handles("aten.permute")(shapes.transpose)
handles("aten.transpose")(lambda x, a, b: shapes.swap_axes(x, a, b) if x.rank else x)
handles("aten.t")(lambda x: shapes.transpose(x, reversed(range(x.rank))))
handles("aten.select")(shapes.select)
handles("aten.unbind")(shapes.unstack)
handles("aten.flip")(lambda x, dims: shapes.flip(x, dims) if x.rank else x)
handles("aten.repeat")(shapes.tile)
handles("aten.triu")(lambda x, diagonal: ops.triangular(x, upper=True, diagonal=diagonal))
handles("aten.tril")(lambda x, diagonal: ops.triangular(x, upper=False, diagonal=diagonal))
handles("aten.expand")(lambda x, size, *, implicit=False, context: shapes.expand(x, context.shape))


@handles("aten.slice")
def slice_(x: Value, dim: int, start: int | None, end: int | None, step: int) -> Value:
    return shapes.strided_slice(x, {dim: slice(start, end, step)})


@handles(*aten("split.Tensor split_with_sizes unsafe_split unsafe_split_with_sizes"))
def split(x: Value, sizes: Any, dim: int, *, context: Call) -> list[Value]:
    return shapes.split(x, [shape_of(part)[dim] for part in context.results], dim)


@handles("aten.cat")
def cat(parts: Sequence[Value], dim: int, *, context: Call) -> Value:
    return shapes.concat(
        (context.promoted(part) for part in parts if not is_empty(part.shape)), dim
    )


@handles("aten.stack")
def stack(parts: Sequence[Value], dim: int, *, context: Call) -> Value:
    return shapes.stack(map(context.promoted, parts), dim)


@handles("aten.roll")
def roll(x: Value, shifts: Sequence[int], dims: Sequence[int]) -> Value:
    y = x if dims and x.rank else shapes.flatten(x)
    for shift, dim in zip(shifts, dims or [0], strict=True):
        y = shapes.roll(y, shift, dim)
    return shapes.reshape(y, x.shape)


def _pairs(x: Value, widths: Sequence[int]) -> list[tuple[int, int]]:
    """PyTorch lists the last axis first."""
    pairs = list(zip(widths[0::2], widths[1::2], strict=True))
    return [(0, 0)] * (x.rank - len(pairs)) + pairs[::-1]


@handles("aten.constant_pad_nd")
def constant_pad(x: Value, widths: Sequence[int], value: float, *, context: Call) -> Value:
    return padding.pad(x, _pairs(x, widths), value=context.promoted(value))


@handles(*aten(" ".join(f"{m}_pad{n}d" for m in ("reflection", "replication") for n in (1, 2, 3))))
def repeating_pad(x: Value, widths: Sequence[int], *, context: Call) -> Value:
    """Negative widths crop last, so what they remove can still be reflected."""
    mode: padding.Mode = "reflect" if "reflection" in str(context.op) else "edge"
    padded = padding.pad(x, _pairs(x, [maximum(width, 0) for width in widths]), mode)
    return padding.pad(padded, _pairs(x, [minimum(width, 0) for width in widths]))


def _written_through(view: Any) -> Callable[..., torch.Tensor]:
    def scatter(x: torch.Tensor, source: torch.Tensor, *args: Any) -> torch.Tensor:
        result = x.clone()
        view(result, *args).copy_(source)
        return result

    return scatter


for _name in ("slice", "select", "diagonal"):
    decomposes(f"aten.{_name}_scatter")(_written_through(getattr(torch.ops.aten, _name)))
