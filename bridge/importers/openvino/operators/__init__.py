"""The handlers, one family a module. Importing a module registers its operators."""

from bridge.extras import import_submodules

import_submodules(__name__)
