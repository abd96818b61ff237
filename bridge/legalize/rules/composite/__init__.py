"""Decompositions of composite operators into primitives, which give them to small backends."""

from bridge.extras import import_submodules

import_submodules(__name__)
