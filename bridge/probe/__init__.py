"""Writes a profile by measurement: small graphs run on a backend, and the kernels judge them."""
