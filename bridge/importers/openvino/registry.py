"""The handlers of OpenVINO's operators, by the names in its specification."""

from bridge.importers.handlers import Registry

NEWEST_OPSET = 16

REGISTRY = Registry()
handles = REGISTRY.handles
