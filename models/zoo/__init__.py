"""Real models, with one module for each source framework. Each module has a list, `ENTRIES`."""
