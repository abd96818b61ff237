"""Why `pipeline` cannot serve a model."""

from bridge.errors import BridgeError


class NotServed(BridgeError):
    """Completes "pipeline cannot serve this model: ...". A bundle carries it, so it has no path."""
