"""The flags that say how a model may be compiled for a target."""

import argparse

TARGET_HELP = "a name from `webnn-bridge targets`, a profile file, or several joined by +"


def add_compile_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--no-emulate",
        dest="emulate",
        action="store_false",
        help="stop at what the target lacks, instead of rewriting it",
    )
    parser.add_argument(
        "--allow-lossy", action="store_true", help="accept rewrites that can change results"
    )
    parser.add_argument(
        "--weights", choices=["float16", "int8", "int4"], help="store the weights in fewer bits"
    )
    parser.add_argument(
        "--max-size", metavar="SIZE", help="fail if the files take more: 25MB, 1.5GiB, or 24 (MiB)"
    )
    parser.add_argument("--opset", type=int, metavar="N", help="the opset of an ONNX output")
    parser.add_argument(
        "--overwrite", action="store_true", help="replace files that webnn-bridge did not write"
    )
