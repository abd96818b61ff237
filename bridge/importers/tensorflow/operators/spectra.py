"""Fourier transforms of real signals, and the ways back to real numbers."""

from bridge.importers.tensorflow.registry import handles
from bridge.importers.tf_conventions import spectra

handles("RFFT", "RFFT2D", "RFFT3D", note="its parts must be taken next")(spectra.rfft)
handles("Real")(lambda z: z.real)
handles("Imag")(lambda z: z.imag)
handles("ComplexAbs")(spectra.magnitude)
