"""Finds LSTMs and GRUs in unrolled loops, by their arithmetic rather than by any name."""

from bridge.optimize.recurrence.chains import fuse_recurrences

__all__ = ["fuse_recurrences"]
