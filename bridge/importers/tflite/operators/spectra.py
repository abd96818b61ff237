"""Fourier transforms of real signals, and the ways back to real numbers."""

from bridge.importers.tf_conventions import spectra
from bridge.importers.tflite.registry import handles
from bridge.lower.complex_numbers import Complex

handles("RFFT2D", note="its parts must be taken next, or after it is rearranged")(spectra.rfft)
handles("REAL")(lambda z: z.real)
handles("IMAG")(lambda z: z.imag)
handles("COMPLEX_ABS")(Complex.magnitude)
