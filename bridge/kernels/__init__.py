"""The generator of the built-in engine's WebAssembly kernels. `make scripts` runs it."""
