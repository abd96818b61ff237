"""Inputs for a file whose source is not at hand."""

from collections.abc import Mapping

import numpy as np

from bridge.errors import UsageError
from bridge.ir import Array, dynamic
from bridge.ir.shapes.scope import Scope
from bridge.runtimes.ports import Port

_LENGTH, _SIDE, _AUDIO_SAMPLES = 128, 224, 16000


def sizes_for(ports: Mapping[str, Port], scope: Scope, given: Mapping[str, int]) -> dict[str, int]:
    """The given sizes, and everyday ones for the other dimensions."""
    own = {name: size for name, size in given.items() if name in scope.given}
    for complaint in dynamic.complaints(scope, own):
        raise UsageError(complaint)
    wanted: dict[str, int] = {}
    for port in ports.values():
        for axis, name in enumerate(port.shape):
            wanted.setdefault(str(name), _everyday_size(port, axis))
    sizes = dynamic.nearest(scope, wanted | own)
    if sizes is None or sizes | own != sizes:
        raise UsageError(f"no sizes were found for {', '.join(scope.given)}. Give each with --dim.")
    return sizes


def _everyday_size(port: Port, axis: int) -> int:
    rank = len(port.shape)
    if port.dtype == "uint8" and rank == 3:  # an image as it is
        return _SIDE
    if axis == 0 and rank > 1:
        return 1
    if port.numpy.kind == "f" and rank < 3:
        return _AUDIO_SAMPLES
    return _SIDE if rank > 3 and port.numpy.kind in "fu" else _LENGTH


def generated(
    ports: Mapping[str, Port], sizes: Mapping[str, int], integer: int
) -> dict[str, Array]:
    """Random floats and pixels, and full masks. Other integers are all the same."""
    rng, feed = np.random.default_rng(0), dict[str, Array]()
    for name, port in ports.items():
        shape = [size if type(size) is int else sizes.get(str(size), 1) for size in port.shape]
        data: Array = np.full(
            shape, 1 if "mask" in name.lower() or port.dtype == "bool" else integer
        )
        if "mask" not in name.lower() and (port.numpy.kind == "f" or port.dtype == "uint8"):
            data = rng.uniform(0.1, 0.9, shape) * (255 if port.dtype == "uint8" else 1)
        feed[name] = np.asarray(data).astype(port.numpy)
    return feed
