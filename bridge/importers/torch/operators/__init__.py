"""The handlers, by family. Importing this package registers them."""

from bridge.extras import import_submodules

import_submodules(__name__)
