"""The flags that say how to read a model, shared by the commands that read one."""

import argparse
import re
import runpy
from collections.abc import Callable
from contextlib import suppress
from functools import partial, reduce
from operator import truediv
from pathlib import Path
from typing import Any

from bridge.errors import UsageError

MODEL_HELP = (
    "a .onnx, .pt2, .keras, .h5, .pb, .tflite or .json file, a SavedModel or Hugging Face folder, "
    "hf:NAME[@REVISION][/PATH], or file.py:name"
)


def _shape(text: str) -> tuple[str, tuple[int | str, ...]]:
    name, equals, sizes = text.rpartition("=")
    # An x separates numbers, as in 224x224, and is a letter elsewhere.
    listed = re.sub(r"(?<=[0-9])\s*x\s*(?=[0-9])", ",", sizes.strip("[]() "))
    axes = [axis.strip() for axis in listed.split(",") if listed]
    if not (name and equals and all(re.fullmatch(r"[-+]?[0-9]+|[^\W\d].*", a) for a in axes)):
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=SIZE or NAME=SIZE,SIZE,...")
    return name, tuple(axis if axis[0].isidentifier() else int(axis) for axis in axes)


def _dimension(text: str) -> tuple[str, tuple[int | str, ...] | str]:
    name, _, sizes = text.rpartition("=")
    if name and ".." in sizes:
        return name, sizes
    with suppress(argparse.ArgumentTypeError):
        name, listed = _shape(text)
        if not any(isinstance(size, str) for size in listed):
            return name, listed
    raise argparse.ArgumentTypeError(
        f"{text!r} is not NAME=SIZE or NAME=SIZE,SIZE,... or NAME=LOW..HIGH"
    )


def _pair(form: str, text: str) -> tuple[str, str]:
    left, _, right = text.rpartition("=")
    if not (left and right):
        raise argparse.ArgumentTypeError(f"{text!r} is not {form}")
    return left, right


def _numbers(text: str) -> list[float]:
    try:
        words = re.split(r"\s*[,x]\s*|\s+", text.strip("[]() "))
        numbers = (reduce(truediv, map(float, word.split("/"))) for word in words)
        return [int(n) if n.is_integer() else n for n in numbers]
    except (ValueError, ArithmeticError):
        raise argparse.ArgumentTypeError(f"{text!r} is not a list of numbers") from None


_PICTURE_FLAGS: dict[str, tuple[Callable[[str], Any], str, str]] = {
    "size": (_numbers, "H,W", "the size that the model gets (default: that of its input)"),
    "resize": (_numbers, "SIDE", "resize the shorter side to this and cut out the middle"),
    "filter": (str, "NAME", "bilinear (the default), bicubic or lanczos, all antialiased"),
    "scale": (_numbers, "FACTOR", "multiply the levels, 0 to 255, by this (default: 1/255)"),
    "mean": (_numbers, "A,B,C", "then subtract this, in the model's order of channels"),
    "std": (_numbers, "A,B,C", "then divide by this"),
    "channels": (str, "ORDER", "the model's order of channels: rgb (the default) or bgr"),
}


def add_source_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reading the model")
    group.add_argument(
        "--dim",
        action="append",
        default=[],
        type=_dimension,
        metavar="NAME=SIZE",
        help="a free dimension's range (n=1..512), its size (n=32), or a graph for each (n=32,128)",
    )
    group.add_argument(
        "--shape",
        action="append",
        default=[],
        type=_shape,
        metavar="INPUT=SIZES",
        help="an input's shape, with names for flexible axes, as in x=batch,3,224,224",
    )
    group.add_argument(
        "--fix",
        action="append",
        default=[],
        type=partial(_pair, "INPUT=VALUE"),
        metavar="INPUT=VALUE",
        help="make an input a constant, as in sr=16000, use_cache=true or scales=0.6,1,0.8",
    )
    group.add_argument(
        "--state",
        action="append",
        default=[],
        type=partial(_pair, "OUTPUT=INPUT"),
        metavar="OUTPUT=INPUT",
        help="an output that feeds an input on the next run, as in new_h=h",
    )
    group.add_argument(
        "--seed", type=int, metavar="N", help="make the model's random numbers repeatable"
    )
    for flag, end in (("--inputs", "start"), ("--outputs", "end")):
        group.add_argument(
            flag,
            action="extend",
            default=[],
            type=lambda names: names.split(","),
            metavar="TENSOR,...",
            help=f"cut the graph to {end} at these tensors",
        )
    group.add_argument(
        "--rename",
        action="append",
        default=[],
        type=partial(_pair, "OLD=NEW"),
        metavar="OLD=NEW",
        help="another name for an input or output; the other flags take the old one",
    )
    group.add_argument(
        "--signature", metavar="NAME", help="which signature of a SavedModel to take"
    )
    group.add_argument(
        "--image-layout", choices=["nchw", "nhwc"], help="the layout of TensorFlow image inputs"
    )
    group.add_argument(
        "--kv-cache",
        type=int,
        metavar="TOKENS",
        help="write a generating model as prefill and decode graphs with a cache of this size",
    )
    group.add_argument(
        "--trust-code",
        action="store_true",
        help="let the model's file run its own code (pickles, Keras lambdas)",
    )
    group.add_argument(
        "--plugin",
        action="append",
        default=[],
        type=Path,
        metavar="FILE.py",
        help="run this file first, so that it can register handlers and rules",
    )
    group = parser.add_argument_group("taking a picture or a sound as it is")
    group.add_argument(
        "--preprocess",
        action="store_true",
        help="put the steps of a Hugging Face model's processor before the model",
    )
    for name, (parse, metavar, help) in _PICTURE_FLAGS.items():
        group.add_argument(f"--image-{name}", type=parse, metavar=metavar, help=help)


def run_plugins(args: argparse.Namespace) -> None:
    for path in getattr(args, "plugin", ()):
        try:
            runpy.run_path(str(path))
        except Exception as error:
            raise UsageError(
                f"the plugin {path} failed: {type(error).__name__}: {error}"
            ) from error


def source_options(args: argparse.Namespace) -> dict[str, Any]:
    """The flags as keyword arguments of `bridge.load`."""
    picture = {name: getattr(args, f"image_{name}") for name in _PICTURE_FLAGS}
    return {
        "preprocess": {k: x for k, x in picture.items() if x is not None} or args.preprocess,
        "dims": _once_each("--dim", args.dim),
        "shapes": _once_each("--shape", args.shape),
        "fix": _once_each("--fix", args.fix, "values"),
        "state": _once_each("--state", args.state, "inputs"),
        "seed": args.seed,
        "inputs": args.inputs,
        "outputs": args.outputs,
        "rename": _once_each("--rename", args.rename, "names"),
        "signature": args.signature,
        "image_layout": args.image_layout,
        "kv_cache": args.kv_cache,
        "trust_code": args.trust_code,
    }


def _once_each(flag: str, pairs: list[tuple[str, Any]], what: str = "sizes") -> dict[str, Any]:
    sizes_of: dict[str, Any] = {}
    for name, sizes in pairs:
        if sizes_of.setdefault(name, sizes) != sizes:
            raise UsageError(f"{flag} {name} is given twice, with different {what}")
    return sizes_of
