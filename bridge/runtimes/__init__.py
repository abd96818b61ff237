"""Runs an exported file on its real runtime."""
