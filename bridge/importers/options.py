"""What a user can tell an importer.

Each field of `ImportOptions` declares an option: the keyword of the Python API, its check, its
flag, and its key in a converted file. This imports no library, since `--help` reads it.
"""

from __future__ import annotations

import itertools
import operator
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from bridge.errors import UsageError, did_you_mean

if TYPE_CHECKING:
    from bridge.ir import Array

_LARGEST_SIZE = 2**31 - 1


def _option(
    default: Any,
    read: Callable[[str, Any], Any],
    flag: str = "",
    metavar: str = "",
    help: str = "",
    **argparse: Any,
) -> Any:
    """`read` checks a value and gives it one form. A dict's flag repeats, once for each item."""
    about = {"read": read, "flag": flag, "argparse": {"metavar": metavar, "help": help, **argparse}}
    return field(
        default_factory=lambda: default.copy() if default == {} else default, metadata=about
    )


def _check(is_valid: Callable[[Any], Any], wanted: str, name: str, given: Any) -> Any:
    if not is_valid(given):
        raise UsageError(f"{name} must be {wanted}, not {given!r}")
    return given


def _whole(low: int, high: int, wanted: str, name: str, given: Any) -> Any:
    return _check(lambda n: isinstance(n, int) and low <= n <= high, wanted, name, given)


def _by_name(read: Callable[[str, Any], Any], name: str, given: Any) -> dict[str, Any]:
    if not isinstance(given, Mapping):
        raise UsageError(f"{name} must be a dict by name, not a {type(given).__name__}")
    return {key: read(key, item) for key, item in given.items()}


def _sizes(name: str, given: Any, named: bool = True) -> tuple[Any, ...]:
    def checked(size: Any) -> Any:
        if named and isinstance(size, str) and size.strip() and not size.isdigit():
            return size
        if hasattr(size, "__index__") and 0 <= size <= _LARGEST_SIZE:
            return operator.index(size)
        wanted = "whole sizes from 0 to 2^31 - 1" + (", or names" if named else "")
        raise UsageError(f"{name!r} needs {wanted}, not {given!r}")

    if isinstance(given, str):
        raise UsageError(
            f"{name!r} needs a list with a size or a name for each axis, not {given!r}"
        )
    return tuple(map(checked, given if isinstance(given, Iterable) else [given]))


def _dimension(name: str, given: Any) -> tuple[int, ...] | range:
    if not isinstance(given, str):
        if not (sizes := tuple(dict.fromkeys(_sizes(name, given, named=False)))):
            raise UsageError(f"the dimension {name!r} is given no size")
        return sizes
    found = re.fullmatch(r"\s*([0-9]{1,10})?\s*\.\.\s*([0-9]{1,10})?\s*", given)
    low, high = (int(found[1] or 1), int(found[2] or _LARGEST_SIZE)) if found else (0, 0)
    if not 1 <= low <= high <= _LARGEST_SIZE:
        raise UsageError(
            f"{name!r} needs whole sizes, or a rising range from 1 up such as 1..512, not {given!r}"
        )
    return range(low, high + 1) if low < high else (low,)


def _other_name(name: Any, given: Any) -> Any:
    if not (isinstance(name, str) and isinstance(given, str) and given):
        raise UsageError(f"{name!r} must be paired with a port's name, not {given!r}")
    return given


def _names(_: str, given: Any) -> Any:
    return (given,) if isinstance(given, str) else tuple(given)


def _methods(_: str, given: Any) -> dict[str, str]:
    listed = [given] if isinstance(given, str) or not isinstance(given, Iterable) else given
    pairs = [*given.items()] if isinstance(given, Mapping) else [(x, x) for x in listed]
    for text in (text for pair in pairs for text in pair):
        if not (isinstance(text, str) and re.fullmatch(r"\w[\w.-]*", text)):
            raise UsageError(f"a component needs the name of a method or submodule, not {text!r}")
    return dict(pairs)


def _examples(_: str, given: Any) -> Any:
    return given if isinstance(given, tuple | list | Mapping) else (given,)


def _constant(name: str, given: Any) -> Array:
    from bridge.importers.fixing import as_array

    return as_array(name, given)


def _preprocess(_: str, given: Any) -> Any:
    if given is False:
        return False
    from bridge.importers.preprocessing.settings import checked_preprocess

    return checked_preprocess(given)


@dataclass(frozen=True)
class ImportOptions:
    """Importers know ports by their old names: `rename` applies after them."""

    dims: Mapping[str, Sequence[int]] = _option(
        {}, partial(_by_name, _dimension), "--dim", "NAME=SIZE",
        "a free dimension's range (n=1..512), its size (n=32), or a graph for each (n=32,128)",
    )  # fmt: skip
    shapes: Mapping[str, Sequence[int | str]] = _option(
        {}, partial(_by_name, _sizes), "--shape", "INPUT=SIZES",
        "an input's shape, with names for dynamic axes, as in x=batch,3,224,224",
    )  # fmt: skip
    example_inputs: Sequence[Any] | Mapping[str, Any] | None = _option(None, _examples)
    fix: Mapping[str, Array] = _option(
        {}, partial(_by_name, _constant), "--fix", "INPUT=VALUE",
        "make an input a constant, as in sr=16000, use_cache=true or scales=0.6,1,0.8",
    )  # fmt: skip
    state: Mapping[str, str] = _option(
        {}, partial(_by_name, _other_name), "--state", "OUTPUT=INPUT",
        "an output that feeds an input on the next run, as in new_h=h",
    )  # fmt: skip
    seed: int | None = _option(
        None, partial(_whole, 0, 2**32 - 1, "a whole number from 0 to 2^32 - 1"),
        "--seed", "N", "make the model's random numbers repeatable", type=int,
    )  # fmt: skip
    inputs: Sequence[str] = _option(
        (), _names, "--inputs", "TENSOR,...", "cut the graph to start at these tensors"
    )
    outputs: Sequence[str] = _option(
        (), _names, "--outputs", "TENSOR,...", "cut the graph to end at these tensors"
    )
    rename: Mapping[str, str] = _option(
        {}, partial(_by_name, _other_name), "--rename", "OLD=NEW",
        "another name for an input or output; the other flags take the old one",
    )  # fmt: skip
    signature: str | None = _option(
        None, partial(_check, lambda name: isinstance(name, str), "text"), "--signature", "NAME",
        "which signature of a SavedModel to take",
    )  # fmt: skip
    components: Mapping[str, str] = _option(
        {}, _methods, "--component", "[NAME=]METHOD",
        "convert this method or submodule of a PyTorch model; several share their weights",
    )  # fmt: skip
    image_layout: Literal["nchw", "nhwc"] | None = _option(
        None, partial(_check, ("nchw", "nhwc").__contains__, "nchw or nhwc"), "--image-layout",
        help="the layout of TensorFlow image inputs", choices=["nchw", "nhwc"],
    )  # fmt: skip
    kv_cache: int | None = _option(
        None, partial(_whole, 0, _LARGEST_SIZE, "a number of tokens, or 0 for no cache"),
        "--kv-cache", "TOKENS", "the size of a generating model's KV cache; 0 for none", type=int,
    )  # fmt: skip
    task: str | None = _option(
        None, partial(_check, lambda name: isinstance(name, str), "text"), "--task", "NAME",
        "the task that a Hugging Face model's bundle serves (default: from the model's class)",
    )  # fmt: skip
    trust_code: bool = _option(
        False, lambda _, given: bool(given), "--trust-code",
        help="let the model's file run its own code (pickles, Keras lambdas)",
    )  # fmt: skip
    # True or "optional" for the model's own processor, or the settings for an image.
    preprocess: bool | str | Mapping[str, Any] = _option(
        False, _preprocess, "--preprocess",
        help="put the transforms of a Hugging Face model's processor before the model",
    )  # fmt: skip
    # `convert` sets this for a target on which a new size costs nothing.
    dynamic_prefill: bool = _option(False, lambda _, given: bool(given))
    # The lowest and highest size of each dimension that was given a range in `dims`.
    ranges: Mapping[str, tuple[int, int]] = field(default_factory=dict)

    @staticmethod
    def of(**given: Any) -> ImportOptions:
        """A caller's keywords, checked. None leaves an option out."""
        readers = {one.name: one.metadata["read"] for one in OPTIONS}
        if unknown := [name for name in given if name not in readers]:
            raise UsageError(
                f"there is no argument {unknown[0]!r}.{did_you_mean(unknown[0], readers)}"
            )
        read = {name: readers[name](name, x) for name, x in given.items() if x is not None}
        dims = read.pop("dims", {})
        ranges = {name: (n[0], n[-1]) for name, n in dims.items() if isinstance(n, range)}
        return ImportOptions(
            {k: n for k, n in dims.items() if k not in ranges}, ranges=ranges, **read
        )

    @property
    def axis_names(self) -> set[str]:
        """The names that `shapes` gives to axes."""
        return {size for shape in self.shapes.values() for size in shape if isinstance(size, str)}

    def bindings(self) -> dict[str, dict[str, int]]:
        """The dimensions of each graph to import, by the graph's name."""
        varied = [name for name, sizes in self.dims.items() if len(sizes) > 1]
        bindings = {}
        for sizes in itertools.product(*self.dims.values()):
            dims = dict(zip(self.dims, sizes, strict=True))
            bindings[",".join(f"{name}={dims[name]}" for name in varied) or "main"] = dims
        return bindings


OPTIONS = [one for one in fields(ImportOptions) if one.metadata]
