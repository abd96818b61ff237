"""Models to try webnn-bridge on: small samples that are built here, and a zoo of real ones."""
