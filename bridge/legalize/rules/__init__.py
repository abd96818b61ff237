"""The built-in rules. Importing this package registers those of every module in it."""

from bridge.extras import import_submodules

import_submodules(__name__)
