import argparse
import sys
from collections import Counter
from pathlib import Path

from bridge.errors import UsageError
from bridge.output import check_replaceable, write_text
from bridge.progress import step
from bridge.reads import Reads

_BROWSERS = ("browser", "page")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "backend",
        choices=(*_BROWSERS, "onnxruntime", "openvino"),
        help="`browser` starts a headless one; `page` prints an address to open in your own",
    )
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="write the profile here")
    parser.add_argument("--device", choices=("cpu", "gpu", "npu"), help="WebNN's device type")
    parser.add_argument("--port", type=int, help="the page's port (default: any free one)")
    parser.add_argument(
        "--overwrite", action="store_true", help="replace a file that webnn-bridge did not write"
    )


def run(args: argparse.Namespace) -> int:
    from bridge.probe.browser import measure_browser, measure_visitor
    from bridge.probe.cases import all_cases
    from bridge.probe.native import measure_runtime
    from bridge.probe.profile import write_profile

    if args.device and args.backend not in _BROWSERS:
        raise UsageError(f"--device is for browsers. {args.backend} is measured on the CPU.")
    if args.port is not None and args.backend != "page":
        raise UsageError("--port is for `probe page`")
    if args.output:
        check_replaceable(args.output, Reads(), args.overwrite)
    cases = all_cases()
    if args.backend == "page":
        measurement = measure_visitor(cases, args.device, args.port or 0, _announce)
    else:
        with step(f"Probing {args.backend}"):
            if args.backend == "browser":
                measurement = measure_browser(cases, args.device)
            else:
                measurement = measure_runtime(args.backend, cases)
    profile = write_profile(measurement)
    if args.output:
        write_text(args.output, profile, overwrite=args.overwrite)
    else:
        print(profile, end="")
    counts = Counter(measurement.outcomes.values())
    tally = ", ".join(f"{counts[outcome]} {outcome}" for outcome in ("right", "wrong", "refused"))
    print(f"{measurement.backend}: {counts.total()} graphs, {tally}.", file=sys.stderr)
    if args.output:
        print(f"Use it with --target {args.output}", file=sys.stderr)
    return 0


def _announce(address: str) -> None:
    print(f"Open {address} in the browser to measure. Ctrl-C stops.", file=sys.stderr, flush=True)
