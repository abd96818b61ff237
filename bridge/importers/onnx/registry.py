"""The handlers of ONNX operators."""

from collections.abc import Sequence

from onnx import defs

from bridge.errors import InputError, Unsupported
from bridge.importers.handlers import Registry
from bridge.ir import Value

# Many attributes became inputs in a later opset. One parameter of this type takes either.
IntList = Value | Sequence[int]

OLDEST_OPSET, NEWEST_OPSET = 7, 29

REGISTRY = Registry()
handles = REGISTRY.handles
refuses = REGISTRY.refuses


def check_version(op: str, opset: int) -> None:
    """Refuse a standard operator that may mean something else in this opset than here."""
    if OLDEST_OPSET <= opset <= NEWEST_OPSET:
        return
    if opset < 1:
        raise InputError("the model does not say which ONNX opset it uses")
    nearest = min(max(opset, OLDEST_OPSET), NEWEST_OPSET)
    if opset <= defs.onnx_opset_version() and _revision(op, opset) == _revision(op, nearest):
        return
    if opset < OLDEST_OPSET:
        advice = "Upgrade the model with onnx.version_converter."
    else:
        advice = "Export the model with an older opset, or upgrade onnx and webnn-bridge."
    raise Unsupported(
        f"it is supported in opsets {OLDEST_OPSET} to {NEWEST_OPSET}, not {opset}", advice
    )


def _revision(op: str, opset: int) -> int | None:
    try:
        return int(defs.get_schema(op, opset).since_version)
    except defs.SchemaError:
        return None
