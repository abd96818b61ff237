"""Profiles as text, for the `targets` command."""

import json
import math
import textwrap
from collections.abc import Iterable, Mapping, Sequence

from bridge.errors import printable
from bridge.ir import OPS, DataType
from bridge.legalize import Profile
from bridge.legalize.profile import PORTS, Limits
from bridge.report.text import aligned
from bridge.report.wording import UNMEASURED, scaled


def _status(profile: Profile) -> str:
    return "measured" if profile.measured else UNMEASURED


def list_profiles(profiles: Sequence[Profile]) -> str:
    rows = [[p.name, p.default_format, _status(p), p.description] for p in profiles]
    return "\n".join(aligned([["target", "format", "profile", "description"], *rows]))


def describe_profile(profile: Profile) -> str:
    facts = [
        ["Target", profile.name],
        ["Description", profile.description],
        ["Profile", _status(profile)],
        ["Source", profile.source],
        ["Default format", profile.default_format],
        ["Layout", profile.layout or "either"],
        ["Largest tensor", _size(profile.max_tensor_bytes)],
        ["Largest constant", _size(min(profile.max_constant_bytes, profile.max_tensor_bytes))],
        *([f"Hints for the {place}", json.dumps(hints)] for place, hints in profile.hints.items()),
    ]
    lines = aligned([fact for fact in facts if fact[1]])
    alike: dict[str, list[str]] = {}
    for name, limits in profile.limits.items():
        alike.setdefault(_data_limits(name, limits), []).append(name)
    for limit, names in alike.items():
        lines += ["", limit, *_wrapped(names)]
    missing = [name for name, op in OPS.items() if name not in profile.limits and not op.extension]
    if missing:
        lines += ["", "Missing operators", *_wrapped(missing)]
    if profile.faults:
        lines += ["", "Known faults"]
        lines += [
            f"  {', '.join(f.ops)}: {f.violation} [{f.violation.source}]" for f in profile.faults
        ]
    return "\n".join(map(printable, lines))


def _data_limits(name: str, limits: Mapping[str, Limits]) -> str:
    """The types and rank of the operand that carries an operator's data."""
    data = next(limit for key, limit in limits.items() if key != "condition")
    allowed = OPS[name].dtypes if name in OPS.keys() - PORTS else DataType
    types = ", ".join(t for t in DataType if t in data.data_types and t in allowed) or "no type"
    return types if math.isinf(data.max_rank) else f"{types}, up to rank {data.max_rank:.0f}"


def _size(limit: float) -> str:
    return "" if math.isinf(limit) else scaled(limit, "B")


def _wrapped(names: Iterable[str]) -> list[str]:
    return textwrap.wrap(" ".join(sorted(names)), 100, initial_indent="  ", subsequent_indent="  ")
