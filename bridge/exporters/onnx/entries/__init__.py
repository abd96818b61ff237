"""One entry for each IR operator. Importing a module registers its entries."""

from bridge.extras import import_submodules

import_submodules(__name__)
