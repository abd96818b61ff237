"""What an operator's schema says about a call."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch

from bridge.errors import Unsupported
from bridge.importers.torch.internals import schema_of


def bind(
    op: Any, args: Sequence[Any], kwargs: Mapping[str, Any]
) -> tuple[list[Any], dict[str, Any]]:
    """Every argument in one form: by position if it can be, with defaults filled in."""
    positional, named = [], {}
    for index, parameter in enumerate(schema_of(op).arguments):
        if index < len(args):
            given = args[index]
        elif parameter.name in kwargs:
            given = kwargs[parameter.name]
        elif parameter.kwarg_only and parameter.name in PLACEMENT:
            continue
        else:
            given = parameter.default_value
        if isinstance(given, torch.device):
            given = torch.device("cpu")
        if parameter.kwarg_only:
            named[parameter.name] = given
        else:
            positional.append(given)
    return positional, named


# Options that the result's own type and strides already tell.
PLACEMENT = frozenset(
    {"dtype", "layout", "device", "pin_memory", "memory_format", "non_blocking", "generator"}
)


def out_names(op: Any) -> list[str]:
    return [parameter.name for parameter in schema_of(op).arguments if parameter.is_out]


def out_of_place(op: Any) -> Any:
    """The operator that returns what this one writes to its first argument or to `out=`."""
    name = op.overloadpacket.__name__
    if name.startswith("__i"):
        name = f"__{name[3:]}"
    elif not out_names(op):
        name = name.removesuffix("_")
    packet = getattr(getattr(torch.ops, op.namespace), name, None)
    for overload in packet.overloads() if packet else ():
        other = getattr(packet, overload)
        if not schema_of(other).is_mutable and _input_types(other) == _input_types(op):
            return other
    return None


def _input_types(op: Any) -> list[str]:
    parameters = schema_of(op).arguments
    return [str(p.type) for p in parameters if not (p.is_out or p.name in PLACEMENT)]


def check_deterministic(op: Any) -> None:
    if torch.Tag.nondeterministic_seeded in op.tags:
        raise Unsupported(
            "it draws random numbers of a kind that is not supported",
            "Call .eval() on the module, or pass the random numbers as an input.",
        )
