"""The handlers of TensorFlow's operators."""

from bridge.importers.handlers import Registry

REGISTRY = Registry()
handles = REGISTRY.handles
refuses = REGISTRY.refuses
# What operators mean where an operand or a result is complex. The others in PARTWISE treat the
# two parts as two real tensors.
COMPLEX = Registry()
PARTWISE: set[str] = set()
