"""Compatibility reports: what each target takes to run a model."""

from bridge.report.model import Cause, Cost, Report, TargetReport

__all__ = ["Cause", "Cost", "Report", "TargetReport"]
