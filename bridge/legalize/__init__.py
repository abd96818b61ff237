"""What a target can do, and rewrites for the rest."""

from bridge.legalize import rules as _rules  # noqa: F401 (importing the rules registers them)
from bridge.legalize import workarounds as _workarounds  # noqa: F401
from bridge.legalize.driver import legalize
from bridge.legalize.findings import Finding, Legalized
from bridge.legalize.profile import Profile, Violation
from bridge.legalize.rule import Rule, rewrites
from bridge.legalize.targets import builtin_targets, load_profile

__all__ = [
    "Finding",
    "Legalized",
    "Profile",
    "Rule",
    "Violation",
    "builtin_targets",
    "legalize",
    "load_profile",
    "rewrites",
]
