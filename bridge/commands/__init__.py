"""One module a command. Libraries load inside `run`, which keeps `--help` quick."""
