"""Rules that a profile's faults name, beside the conditions that only they answer."""

from bridge.extras import import_submodules

import_submodules(__name__)
