"""Compares a converted model, on its real runtime, with the source in its own framework."""
