import argparse

from bridge.commands.target_flags import TARGET_HELP


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", nargs="?", metavar="TARGET", help=TARGET_HELP)


def run(args: argparse.Namespace) -> int:
    from bridge.legalize import builtin_targets, load_profile
    from bridge.report.profiles import describe_profile, list_profiles

    if args.target is None:
        print(list_profiles([load_profile(name) for name in builtin_targets()]))
    else:
        print(describe_profile(load_profile(args.target)))
    return 0
