"""The flags that say how to read a model, shared by the commands that read one."""

import argparse
import runpy
from pathlib import Path
from typing import Any

from bridge.errors import UsageError

MODEL_HELP = (
    "a .onnx, .pt2, .keras, .h5, .pb, .tflite or .json file, a SavedModel or Hugging Face folder, "
    "hf:NAME, or file.py:name"
)


def _named_sizes(text: str) -> tuple[str, tuple[int, ...]]:
    name, equals, sizes = text.rpartition("=")
    try:
        if name and equals:
            listed = sizes.strip("[]() ").replace("x", ",")
            return name, tuple(int(size) for size in listed.split(",") if listed)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not NAME=SIZE or NAME=SIZE,SIZE,...")


def add_source_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reading the model")
    group.add_argument(
        "--dim",
        action="append",
        default=[],
        type=_named_sizes,
        metavar="NAME=SIZE",
        help="bind a free dimension; several sizes, as in n=32,128, give one graph each",
    )
    group.add_argument(
        "--shape",
        action="append",
        default=[],
        type=_named_sizes,
        metavar="INPUT=SIZES",
        help="give an input's whole shape, as in x=1,3,224,224",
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
        "--signature", metavar="NAME", help="which signature of a SavedModel to take"
    )
    group.add_argument(
        "--image-layout", choices=["nchw", "nhwc"], help="the layout of TensorFlow image inputs"
    )
    group.add_argument(
        "--kv-cache",
        type=int,
        metavar="TOKENS",
        help="write a language model as prefill and decode graphs with a cache of this size",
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
    return {
        "dims": _once_each("--dim", args.dim),
        "shapes": _once_each("--shape", args.shape),
        "inputs": args.inputs,
        "outputs": args.outputs,
        "signature": args.signature,
        "image_layout": args.image_layout,
        "kv_cache": args.kv_cache,
        "trust_code": args.trust_code,
    }


def _once_each(flag: str, pairs: list[tuple[str, tuple[int, ...]]]) -> dict[str, tuple[int, ...]]:
    sizes_of: dict[str, tuple[int, ...]] = {}
    for name, sizes in pairs:
        if sizes_of.setdefault(name, sizes) != sizes:
            raise UsageError(f"{flag} {name} is given twice, with different sizes")
    return sizes_of
