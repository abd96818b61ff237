"""Keeps the sizes of a PyTorch model dynamic: symbols, guards and branches."""
