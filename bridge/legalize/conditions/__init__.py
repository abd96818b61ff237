"""What a profile can say about a node beyond its data types and ranks.

Importing this package registers the conditions of every module in it.
"""

from bridge.extras import import_submodules
from bridge.legalize.conditions.neighbours import Neighbours
from bridge.legalize.conditions.registry import CONDITIONS, FaultCondition, condition

import_submodules(__name__)

__all__ = ["CONDITIONS", "FaultCondition", "Neighbours", "condition"]
