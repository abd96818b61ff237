"""Runs a program of ATen operators on fake tensors, and builds its IR graph."""
