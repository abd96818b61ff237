"""The flags that say how to read a model, shared by the commands that read one."""

import argparse
import inspect
import re
import runpy
from collections.abc import Callable
from contextlib import suppress
from functools import partial, reduce
from operator import truediv
from pathlib import Path
from typing import Any

from bridge.errors import UsageError
from bridge.importers.options import OPTIONS, ImportOptions

MODEL_HELP = (
    "a .onnx, .pt2, .keras, .h5, .pb, .tflite, .xml or .json file, a SavedModel or Hugging Face "
    "folder, hf:NAME[@REVISION][/PATH], or file.py:name"
)
_FLAGS = {option.name: option.metadata for option in OPTIONS if option.metadata["flag"]}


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


def _component(text: str) -> tuple[str, str]:
    return _pair("METHOD or NAME=METHOD", text) if "=" in text else (text, text)


def _numbers(text: str) -> list[float]:
    try:
        words = re.split(r"\s*[,x]\s*|\s+", text.strip("[]() "))
        numbers = (reduce(truediv, map(float, word.split("/"))) for word in words)
        return [int(n) if n.is_integer() else n for n in numbers]
    except (ValueError, ArithmeticError):
        raise argparse.ArgumentTypeError(f"{text!r} is not a list of numbers") from None


_IMAGE_FLAGS: dict[str, tuple[Callable[[str], Any], str, str]] = {
    "size": (_numbers, "H,W", "the size that the model gets (default: that of its input)"),
    "resize": (_numbers, "SIDE", "resize the shorter side to this and cut out the middle"),
    "crop": (str, "ROUNDING", "how an odd margin is halved: down (the default) or torchvision"),
    "fit": (str, "HOW", "stretch (the default), or keep proportions: letterbox, corner, inside"),
    "fill": (_numbers, "R,G,B", "the levels of a letterbox's bars (default: 0)"),
    "multiple": (_numbers, "N", "give the model the image's proportions, in multiples of this"),
    "filter": (str, "NAME", "bilinear (the default), bicubic, lanczos, nearest or linear"),
    "scale": (_numbers, "FACTOR", "multiply the levels, 0 to 255, by this (default: 1/255)"),
    "mean": (_numbers, "A,B,C", "then subtract this, in the model's order of channels"),
    "std": (_numbers, "A,B,C", "then divide by this"),
    "channels": (str, "ORDER", "the model's order of channels: rgb (the default) or bgr"),
}


def add_source_flags(parser: argparse.ArgumentParser) -> None:
    group, defaults = parser.add_argument_group("reading the model"), ImportOptions()
    for name, option in _FLAGS.items():
        settings = {key: given for key, given in option["argparse"].items() if given}
        match getattr(defaults, name):
            case dict():
                item = {"dims": _dimension, "shapes": _shape, "components": _component}.get(name)
                settings |= {
                    "action": "append",
                    "type": item or partial(_pair, settings["metavar"]),
                }
            case tuple():
                settings |= {"action": "extend", "type": lambda names: names.split(",")}
            case bool():
                settings |= {"action": "store_true"}
        group.add_argument(option["flag"], dest=name, **settings)
    group.add_argument(
        "--plugin",
        action="append",
        default=[],
        type=Path,
        metavar="FILE.py",
        help="run this file first, so that it can register handlers and rules",
    )
    group = parser.add_argument_group("preprocessing an image")
    for name, (parse, metavar, help) in _IMAGE_FLAGS.items():
        group.add_argument(f"--image-{name}", type=parse, metavar=metavar, help=help)


def run_plugins(args: argparse.Namespace) -> None:
    for path in getattr(args, "plugin", ()):
        try:
            runpy.run_path(str(path))
        except Exception as error:
            raise UsageError(
                f"the plugin {path} failed: {type(error).__name__}: {error}"
            ) from error


def keywords(function: Callable[..., Any], args: argparse.Namespace) -> dict[str, Any]:
    """The flags as arguments of a function of the API, whose parameters have their names."""
    taken = inspect.signature(function).parameters
    return {name: x for name, x in vars(args).items() if name in taken} | source_options(args)


def source_options(args: argparse.Namespace) -> dict[str, Any]:
    """The flags as keyword arguments of `bridge.load`."""
    given, defaults = {name: getattr(args, name) for name in _FLAGS}, ImportOptions()
    for name, pairs in given.items():
        if getattr(defaults, name) == {}:
            given[name] = {}
            for key, value in pairs or ():
                if given[name].setdefault(key, value) != value:
                    raise UsageError(
                        f"{_FLAGS[name]['flag']} {key} is given twice, with different values"
                    )
    image = {name: getattr(args, f"image_{name}") for name in _IMAGE_FLAGS}
    return given | {
        "preprocess": {k: x for k, x in image.items() if x is not None} or args.preprocess
    }
