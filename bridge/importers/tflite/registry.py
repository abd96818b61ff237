"""The handlers of TFLite's operators."""

from bridge.importers.handlers import Registry

REGISTRY = Registry()
handles = REGISTRY.handles
refuses = REGISTRY.refuses
