"""What a profile can say about a node beyond its data types and ranks.

Importing this package registers the conditions of every module in it.
"""

import importlib
import pkgutil

from bridge.legalize.conditions.neighbours import Neighbours
from bridge.legalize.conditions.registry import CONDITIONS, Condition, condition

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")

__all__ = ["CONDITIONS", "Condition", "Neighbours", "condition"]
