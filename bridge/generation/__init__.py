"""Drives the graphs that `--kv-cache` makes. `bridge/web/generation` does the same in a page."""
